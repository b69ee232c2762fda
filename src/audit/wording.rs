//! An audit in words.

use super::cause::PlainCause;
use super::diagnosis::Audit;
use crate::sudoku::{Candidate, Grid, Rules, Solver, Symbols, Verdict, digits_in};
use crate::text::{counted, listed};
use crate::{Limits, Stop};

/// No classic 9x9 with fewer is unique (McGuire, Tugemann and Civario, 2012).
const FEWEST_CLUES: usize = 17;

const MAX_CLASHES_SHOWN: usize = 8;

/// How long to search under each other shape of box.
const NODES_FOR_OTHER_BOXES: u64 = 1_000_000;

/// How long to search for a sign that the rules themselves are at fault.
const NODES_FOR_EMPTY_GRID: u64 = 100_000;

impl Solver {
    /// For a puzzle that has no solution: why, as far as that is quick to see.
    /// An [`Audit`] finds out more.
    pub fn why_unsolvable(&self, puzzle: &Grid, symbols: &Symbols) -> String {
        let cause = plain_cause(puzzle, symbols)
            .or_else(|| {
                has_impossible_rules(puzzle, self.limits())
                    .then(|| format!("no grid {}", what_no_grid_does(puzzle.rules())))
            })
            .unwrap_or_else(|| {
                let what = if puzzle.rules().constraints().is_empty() {
                    "givens"
                } else {
                    "givens and constraints"
                };
                format!("the {what} cannot all hold; `quadrille check` says which")
            });
        match other_boxes(puzzle, self.limits()) {
            Some(advice) => format!("{cause}. {advice}"),
            None => cause,
        }
    }
}

/// For a puzzle with no solution: whether it is soon clear that an empty grid has none either.
fn has_impossible_rules(puzzle: &Grid, limits: &Limits) -> bool {
    !puzzle.rules().is_classic() && {
        let empty = Grid::empty(puzzle.rules().clone());
        let limits = limits.clone().with_node_budget(NODES_FOR_EMPTY_GRID);
        *puzzle == empty || Solver::new().with_limits(limits).solve(&empty) == Verdict::None
    }
}

/// The end of a sentence that begins "no grid", for rules that are impossible.
fn what_no_grid_does(rules: &Rules) -> &'static str {
    match (rules.box_shape(), rules.variants().next()) {
        _ if !rules.constraints().is_empty() => "obeys these constraints",
        (Some(_), _) => "of this size obeys these rules",
        (None, None) => "fits these regions",
        (None, Some(_)) => "fits these regions and obeys these rules",
    }
}

fn plain_cause(grid: &Grid, symbols: &Symbols) -> Option<String> {
    Some(match grid.plain_cause()? {
        PlainCause::Clash(one, other) => clash(grid, symbols, one, other),
        PlainCause::NoCandidate(cell) => format!("no digit fits in {}", grid.cell(cell)),
        PlainCause::Crowded(crowd) => {
            let house = &grid.rules().tables().houses[crowd.house];
            let digits = listed(digits_in(crowd.digits).map(|digit| symbols.text(digit)));
            match listed(crowd.cells.iter().map(|&cell| grid.cell(cell))) {
                cells if cells.is_empty() => format!("{house} has no place for {digits}"),
                cells => format!("in {house}, the digits {digits} fit only in {cells}"),
            }
        }
    })
}

fn clash(grid: &Grid, symbols: &Symbols, one: usize, other: usize) -> String {
    let tables = grid.rules().tables();
    let digit = symbols.text(grid.digits()[one]);
    let how = match tables.shared_house(one, other) {
        Some(house) => format!("in {house}"),
        None => {
            let pair = tables.pairs.iter().find(|pair| pair.cells == [one, other]);
            format!("a {}'s move apart", pair.map_or("piece", |pair| pair.piece))
        }
    };
    format!("{digit} twice {how}, at {} and {}", grid.cell(one), grid.cell(other))
}

/// Most forms do not say which way the boxes lie, so that may be the whole fault.
fn other_boxes(grid: &Grid, limits: &Limits) -> Option<String> {
    let rules = grid.rules();
    let (size, shape) = (rules.size(), rules.box_shape()?);
    let mut solver =
        Solver::new().with_limits(limits.clone().with_node_budget(NODES_FOR_OTHER_BOXES));
    let shapes = (2..size).filter(|&rows| size.is_multiple_of(rows) && rows != shape.0);
    shapes.map(|rows| (rows, size / rows)).find_map(|(rows, columns)| {
        let other = rules
            .variants()
            .try_fold(Rules::boxes(rows, columns).ok()?, Rules::with_variant)
            .and_then(|other| other.with_constraints(rules.constraints().to_vec()))
            .ok()?;
        let how_many = match solver.check(&grid.clone().with_rules(other).ok()?) {
            Verdict::Unique(_) => "one solution",
            Verdict::Multiple(_) => "several solutions",
            _ => return None,
        };
        Some(format!("With {rows}x{columns} boxes it has {how_many}: try --box {rows}x{columns}"))
    })
}

impl Audit<'_> {
    /// The verdict in a few words, such as "no solution".
    pub fn headline(&self) -> &'static str {
        match self.verdict() {
            Verdict::Unique(_) if self.is_sound() => "one solution",
            Verdict::Unique(_) => "wrong answer key",
            Verdict::Multiple(_) => "several solutions",
            Verdict::None => "no solution",
            Verdict::Solvable(..) => "unknown: time ran out after one solution",
            Verdict::Unknown(_) => "unknown: time ran out",
        }
    }

    /// What has been found, in whole sentences: the cause first, then the repair.
    pub fn findings(&self, symbols: &Symbols) -> Vec<String> {
        let mut said = match self.verdict() {
            Verdict::None => self.on_no_solution(symbols),
            Verdict::Multiple(_) => self.on_several_solutions(symbols),
            _ => Vec::new(),
        };
        let wrong_key = self.wrong_key().filter(|cells| !cells.is_empty());
        said.extend(
            wrong_key.map(|cells| format!("The answer key is wrong at {}.", listed(cells))),
        );
        said.extend(self.key_error().map(|error| format!("Unreadable {}.", error.cause())));
        said.extend(self.spare_clues().map(|spare| match spare {
            [] if self.puzzle().rules().constraints().is_empty() => {
                "It is minimal: every clue is needed.".into()
            }
            [] => "No given could be dropped.".into(),
            _ => format!("Any one of these clues could be dropped: {}.", names(spare, symbols)),
        }));
        let constraints =
            self.spare_constraints().filter(|_| !self.puzzle().rules().constraints().is_empty());
        said.extend(constraints.map(|spare| match spare {
            [] => "No constraint could be dropped.".into(),
            _ => format!("Any one of these constraints could be dropped: {}.", listed(spare)),
        }));
        said.extend(self.stop().map(|stop| match stop {
            Stop::Timeout => "Time ran out before the diagnosis was complete.".into(),
            _ => format!("The diagnosis is not complete: {stop}."),
        }));
        said
    }

    fn on_no_solution(&self, symbols: &Symbols) -> Vec<String> {
        let (grid, clashes) = (self.puzzle(), self.puzzle().clashes());
        let mut said: Vec<String> = (clashes.iter().take(MAX_CLASHES_SHOWN))
            .map(|&(one, other)| format!("Clash: {}.", clash(grid, symbols, one, other)))
            .collect();
        if clashes.len() > MAX_CLASHES_SHOWN {
            said.push(format!("There are {} clashes in all.", clashes.len()));
        }
        if clashes.is_empty() {
            said.extend(plain_cause(grid, symbols).map(|cause| format!("Cause: {cause}.")));
        }
        said.extend(self.wrong_marks().filter(|cells| !cells.is_empty()).map(|cells| {
            format!(
                "A struck digit would explain it: look at the pencil marks in {}.",
                listed(cells)
            )
        }));
        let constraints = self.conflicting_constraints().unwrap_or_default();
        let marks = if grid.has_marks() { ", given the pencil marks" } else { "" };
        match self.conflict() {
            Some(givens) if !constraints.is_empty() => {
                let names = givens.iter().map(|&given| symbols.name(given));
                let all = listed(names.chain(constraints.iter().map(ToString::to_string)));
                said.push(format!("These cannot all hold{marks}: {all}."));
                let typos = self.typos.as_deref().filter(|typos| !typos.is_empty());
                said.extend(typos.map(|typos| describe_typos(typos, symbols)));
            }
            Some([]) if grid.has_marks() && !has_impossible_rules(grid, &self.limits) => {
                said.push("The pencil marks alone allow no solution.".into());
            }
            Some([]) => said.push(format!("No grid {}.", what_no_grid_does(grid.rules()))),
            Some(conflict) => {
                if clashes.is_empty() {
                    said.push(format!(
                        "These givens cannot all hold{marks}: {}.",
                        names(conflict, symbols)
                    ));
                }
                said.extend(self.typos.as_deref().map(|typos| describe_typos(typos, symbols)));
            }
            None => {}
        }
        said.extend(other_boxes(grid, &self.limits).map(|advice| advice + "."));
        said
    }

    fn on_several_solutions(&self, symbols: &Symbols) -> Vec<String> {
        let mut said = vec![format!("Two of them differ at {}.", listed(self.differences()))];
        let (grid, clues) = (self.puzzle(), self.puzzle().givens().count());
        if grid.rules().is_classic_9x9() && !grid.has_marks() && clues < FEWEST_CLUES {
            let clues = counted(clues as u64, "clue");
            said.push(format!(
                "It has {clues}; a classic 9x9 needs at least {FEWEST_CLUES} to be unique."
            ));
        }
        said.extend(self.settling_clues().map(|add| match add {
            [] => "No single clue would make it unique.".into(),
            _ => format!("Any one of these clues would make it unique: {}.", names(add, symbols)),
        }));
        said
    }
}

fn names(list: &[Candidate], symbols: &Symbols) -> String {
    list.iter().map(|&one| symbols.name(one)).collect::<Vec<String>>().join(" ")
}

fn describe_typos(typos: &[(Candidate, Verdict)], symbols: &Symbols) -> String {
    if typos.is_empty() {
        return "No single given is the typo: without any one, there is still no solution.".into();
    }
    let suspects: Vec<String> = typos.iter().map(|&(given, _)| symbols.name(given)).collect();
    let mends = typos.iter().filter_map(|(given, rest)| {
        let Verdict::Unique(solution) = rest else { return None };
        Some(symbols.name(Candidate::new(given.cell(), solution.get(given.cell())?)))
    });
    let suspects = format!("The typo could be: {}.", suspects.join(" "));
    match mends.collect::<Vec<String>>().join(" or ") {
        mends if mends.is_empty() => suspects,
        mends => format!("{suspects} With {mends} instead, it has one solution."),
    }
}
