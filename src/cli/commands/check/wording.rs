//! An audit in words.

use super::audit::Audit;
use crate::cli::args::Format;
use crate::cli::console;
use crate::cli::output::Output;
use crate::cli::puzzle::{Puzzle, place};
use crate::render::terminal::{MARKED, STRONG, WRONG};
use crate::sudoku::{Candidate, Cell, PlainCause, Rules, Solver, Verdict, digits_in};
use crate::text::{counted, listed};
use crate::{Limits, ReadError};
use std::time::Duration;

/// No classic 9x9 with fewer is unique (McGuire, Tugemann and Civario, 2012).
const FEWEST_CLUES: usize = 17;

const MAX_CLASHES_SHOWN: usize = 8;

/// Why a puzzle has no solution, as far as that is quick to see.
pub fn short_cause(puzzle: &Puzzle<'_>) -> String {
    let cause = plain_cause(puzzle)
        .unwrap_or_else(|| "the givens cannot all hold; `quadrille check` says which".into());
    match other_boxes(puzzle) {
        Some(advice) => format!("{cause}. {advice}"),
        None => cause,
    }
}

fn plain_cause(puzzle: &Puzzle<'_>) -> Option<String> {
    let grid = puzzle.grid();
    Some(match grid.plain_cause()? {
        PlainCause::Clash(one, other) => clash(puzzle, one, other),
        PlainCause::NoCandidate(cell) => format!("no digit fits in {}", grid.cell(cell)),
        PlainCause::Crowded(crowd) => {
            let house = &grid.rules().tables().houses[crowd.house];
            let digits =
                listed(digits_in(crowd.digits).map(|digit| puzzle.record.symbols().text(digit)));
            match listed(crowd.cells.iter().map(|&cell| grid.cell(cell))) {
                cells if cells.is_empty() => format!("{house} has no place for {digits}"),
                cells => format!("in {house}, the digits {digits} fit only in {cells}"),
            }
        }
    })
}

fn clash(puzzle: &Puzzle<'_>, one: usize, other: usize) -> String {
    let (grid, tables) = (puzzle.grid(), puzzle.grid().rules().tables());
    let digit = puzzle.record.symbols().text(grid.digits()[one]);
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
fn other_boxes(puzzle: &Puzzle<'_>) -> Option<String> {
    let rules = puzzle.grid().rules();
    let (size, shape) = (rules.size(), rules.box_shape()?);
    let mut solver = Solver::new().with_limits(Limits::new().with_timeout(Duration::from_secs(1)));
    let shapes = (2..size).filter(|&rows| size.is_multiple_of(rows) && rows != shape.0);
    shapes.map(|rows| (rows, size / rows)).find_map(|(rows, columns)| {
        let other = rules
            .variants()
            .try_fold(Rules::boxes(rows, columns).ok()?, Rules::with_variant)
            .ok()?;
        let how_many = match solver.check(&puzzle.grid().clone().with_rules(other).ok()?) {
            Verdict::Unique(_) => "one solution",
            Verdict::Multiple(_) => "several solutions",
            _ => return None,
        };
        Some(format!("With {rows}x{columns} boxes it has {how_many}: try --box {rows}x{columns}"))
    })
}

/// Whole sentences: the cause first, then the repair.
pub fn findings(audit: &Audit<'_>, puzzle: &Puzzle<'_>) -> Vec<String> {
    let grid = puzzle.grid();
    let names =
        |list: &[Candidate]| list.iter().map(|&one| puzzle.name(one)).collect::<Vec<_>>().join(" ");
    let mut said: Vec<String> = Vec::new();
    if *audit.verdict == Verdict::None {
        let clashes = grid.clashes();
        let shown = clashes.iter().take(MAX_CLASHES_SHOWN);
        said.extend(shown.map(|&(one, other)| format!("Clash: {}.", clash(puzzle, one, other))));
        if clashes.len() > MAX_CLASHES_SHOWN {
            said.push(format!("There are {} clashes in all.", clashes.len()));
        }
        if clashes.is_empty() {
            said.extend(plain_cause(puzzle).map(|cause| format!("Cause: {cause}.")));
            said.extend(audit.conflict.as_deref().map(|conflict| match conflict {
                [] if grid.has_marks() => "The pencil marks alone allow no solution.".into(),
                [] => "No grid of this size obeys these rules.".into(),
                _ => format!("These givens cannot all hold: {}.", names(conflict)),
            }));
        }
        said.extend(audit.typos.as_deref().map(|typos| describe_typos(typos, puzzle)));
        said.extend(other_boxes(puzzle).map(|advice| advice + "."));
    }
    if !audit.differ.is_empty() {
        said.push(format!("Two of them differ at {}.", listed(&audit.differ)));
        let clues = grid.givens().count();
        if grid.rules().is_classic_9x9() && !grid.has_marks() && clues < FEWEST_CLUES {
            let clues = counted(clues as u64, "clue");
            said.push(format!(
                "It has {clues}; a classic 9x9 needs at least {FEWEST_CLUES} to be unique."
            ));
        }
    }
    said.extend(audit.add.as_deref().map(|add| match add {
        [] => "No single clue would make it unique.".into(),
        _ => format!("Any one of these clues would make it unique: {}.", names(add)),
    }));
    if !audit.wrong_key.is_empty() {
        said.push(format!("The answer key is wrong at {}.", listed(&audit.wrong_key)));
    }
    said.extend(puzzle.record.key_error().map(|error| format!("Unreadable {}.", error.cause())));
    said.extend(audit.spare.as_deref().map(|spare| match spare {
        [] => "It is minimal: every clue is needed.".into(),
        _ => format!("Any one of these clues could be dropped: {}.", names(spare)),
    }));
    if audit.cut_short {
        said.push("Time ran out before the diagnosis was complete.".into());
    }
    said
}

fn describe_typos(typos: &[(Candidate, Verdict)], puzzle: &Puzzle<'_>) -> String {
    if typos.is_empty() {
        return "No single given is the typo: without any one, there is still no solution.".into();
    }
    let suspects: Vec<String> = typos.iter().map(|&(given, _)| puzzle.name(given)).collect();
    let mends = typos.iter().filter_map(|(given, rest)| {
        let Verdict::Unique(solution) = rest else { return None };
        Some(puzzle.name(Candidate::new(given.cell(), solution.get(given.cell())?)))
    });
    let suspects = format!("The typo could be: {}.", suspects.join(" "));
    match mends.collect::<Vec<String>>().join(" or ") {
        mends if mends.is_empty() => suspects,
        mends => format!("{suspects} With {mends} instead, it has one solution."),
    }
}

/// The report is whole even if standard error goes elsewhere.
pub fn print_unreadable(source: &str, error: &ReadError, out: &mut Output<'_>) {
    if let Some(line) = error.line().filter(|_| !console::is_terminal()) {
        out.line(format_args!("{}: error\n  {}", place(source, line, error.id()), error.cause()));
    }
}

pub fn print(audit: &Audit<'_>, puzzle: &Puzzle<'_>, format: Format, out: &mut Output<'_>) {
    let palette = console::palette();
    let headline = match audit.verdict {
        Verdict::Unique(_) if audit.wrong_key.is_empty() && puzzle.record.key_error().is_none() => {
            "one solution"
        }
        Verdict::Unique(_) => "wrong answer key",
        Verdict::Multiple(_) => "several solutions",
        Verdict::None => "no solution",
        Verdict::Solvable(_) => "unknown: time ran out after one solution",
        Verdict::Unknown => "unknown: time ran out",
    };
    out.line(palette.paint(STRONG, &format!("{}: {headline}", puzzle.place())));
    findings(audit, puzzle).iter().for_each(|sentence| out.line(format_args!("  {sentence}")));
    if format == Format::Grid || console::is_terminal() {
        let grid = puzzle.grid();
        let cells = |list: &Option<Vec<Candidate>>| {
            list.iter().flatten().map(|one| one.cell()).collect::<Vec<Cell>>()
        };
        let clashing =
            grid.clashes().into_iter().flat_map(|(one, other)| [grid.cell(one), grid.cell(other)]);
        let wrong: Vec<Cell> = cells(&audit.conflict)
            .into_iter()
            .chain(clashing)
            .chain(audit.wrong_key.clone())
            .collect();
        let marked = [audit.differ.clone(), cells(&audit.spare)].concat();
        let style = |cell: usize| {
            let cell = grid.cell(cell);
            (wrong.contains(&cell).then_some(WRONG)).or(marked.contains(&cell).then_some(MARKED))
        };
        out.text(&palette.marked_grid(grid, puzzle.record.symbols(), &style));
    }
}
