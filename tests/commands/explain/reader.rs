//! A sceptical reader: it checks every sentence of an explanation against the
//! pencil marks of the moment. It shares no code with the library, and does not
//! know the solution.

mod patterns;

use quadrille::explain::{Step, Technique};
use quadrille::sudoku::{self, Candidate, Grid, Variant};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// A row and a column, from 0.
type Cell = (usize, usize);
type Mark = (Cell, u8);
type Marks = BTreeSet<Mark>;

#[derive(Clone)]
pub struct Reader {
    houses: Rc<BTreeMap<String, Vec<Cell>>>,
    /// Pairs of cells that must differ.
    peers: Rc<BTreeSet<(Cell, Cell)>>,
    /// What may still hold. A placed digit stays, alone in its cell.
    pub marks: Marks,
    placed: Marks,
    /// What the puzzle itself allows in its blanks, before any reasoning.
    open: Rc<Marks>,
}

impl Reader {
    /// For grids with boxes, and the diagonal, anti-knight and anti-king rules.
    pub fn new(puzzle: &Grid) -> Self {
        let (size, (high, wide)) = (puzzle.rules().size(), puzzle.rules().box_shape().unwrap());
        let has = |variant: Variant| puzzle.rules().variants().any(|own| own == variant);
        let cells: Vec<Cell> = (0..size * size).map(|n| (n / size, n % size)).collect();
        let mut houses: BTreeMap<String, Vec<Cell>> = BTreeMap::new();
        for &(row, column) in &cells {
            let mut join = |name: String| houses.entry(name).or_default().push((row, column));
            join(format!("row {}", row + 1));
            join(format!("column {}", column + 1));
            join(format!("box {}", row / high * high + column / wide + 1));
            if has(Variant::Diagonal) && row == column {
                join("the falling diagonal".into());
            }
            if has(Variant::Diagonal) && row + column + 1 == size {
                join("the rising diagonal".into());
            }
        }
        let differ = |&(a, b): &(Cell, Cell)| {
            let distance = (a.0.abs_diff(b.0) * a.1.abs_diff(b.1), a == b);
            (distance == (2, false) && has(Variant::AntiKnight))
                || (distance == (1, false) && has(Variant::AntiKing))
                || (a != b && houses.values().any(|house| house.contains(&a) && house.contains(&b)))
        };
        let pairs = cells.iter().flat_map(|&a| cells.iter().map(move |&b| (a, b)));
        let peers = Rc::new(pairs.filter(differ).collect());
        let allowed = |&(row, column): &Cell| {
            let marks = puzzle.pencil_marks(sudoku::Cell::new(row, column));
            marks
                .unwrap_or_else(|| (1..=size as u8).collect())
                .into_iter()
                .map(move |d| ((row, column), d))
        };
        let marks: Marks = cells.iter().flat_map(allowed).collect();
        let is_open = |((row, column), _): &Mark| puzzle.digits()[row * size + column] == 0;
        let open = Rc::new(marks.iter().copied().filter(is_open).collect());
        let mut reader = Self { houses: Rc::new(houses), peers, marks, placed: Marks::new(), open };
        puzzle.givens().for_each(|given| reader.place(mark_of(&given)));
        reader
    }

    pub fn is_full(&self) -> bool {
        self.placed.len() == self.houses["row 1"].len().pow(2)
    }

    fn clash(&self, a: Mark, b: Mark) -> bool {
        if a.0 == b.0 { a.1 != b.1 } else { a.1 == b.1 && self.peers.contains(&(a.0, b.0)) }
    }

    pub fn place(&mut self, mark: Mark) {
        assert!(self.marks.contains(&mark) && self.placed.insert(mark), "cannot place {mark:?}");
        self.marks = self.marks.iter().copied().filter(|&other| !self.clash(mark, other)).collect();
    }

    fn in_cell(&self, (row, column): Cell) -> Marks {
        self.marks.range(((row, column), 0)..((row, column + 1), 0)).copied().collect()
    }

    fn in_house(&self, house: &str, digit: u8) -> Marks {
        let all = self.houses[house].iter().map(|&cell| (cell, digit));
        all.filter(|mark| self.marks.contains(mark)).collect()
    }

    /// For "r1c2=3 (last place in row 1)": that mark, and all that the reason is about.
    fn claim(&self, text: &str) -> (Mark, Marks) {
        let (claimed, reason) = text.trim_end_matches(')').split_once(" (").unwrap();
        let claimed = mark(claimed);
        match reason.strip_prefix("last place in ") {
            Some(house) => (claimed, self.in_house(house, claimed.1)),
            None => (claimed, self.in_cell(claimed.0)),
        }
    }

    /// The claim holds once `off` is gone.
    fn link(&self, off: Mark, text: &str) -> Mark {
        let (on, options) = self.claim(text);
        assert_eq!(options, Marks::from([off, on]), "{text}");
        on
    }

    /// Checks a step, and makes its changes.
    pub fn follow(&mut self, step: &Step) {
        let remove: Marks = step.remove().iter().map(mark_of).collect();
        assert!(remove.is_subset(&self.marks), "{}", step.text());
        if self.follows_by_pattern(step) {
            step.place().iter().for_each(|placed| self.place(mark_of(placed)));
            return self.marks.retain(|mark| !remove.contains(mark));
        }
        let sentences = sentences(step.text());
        let first = sentences[0];
        if first.starts_with("Suppose") {
            return assert_eq!(Marks::from([self.proof(step.text())]), remove);
        }
        if let [placed] = step.place() {
            assert_eq!(self.listed_options(first), Marks::from([mark_of(placed)]), "{first}");
            return self.place(mark_of(placed));
        }
        assert_eq!(removal(step.text()), remove);
        let ends = match step.technique() {
            Technique::Pointing | Technique::Claiming => Some(self.listed_options(first)),
            Technique::XyWing | Technique::XyzWing => Some(self.wing(&sentences)),
            _ if first.starts_with("If") => Some(self.chain(&sentences)),
            _ => None,
        };
        for &gone in &remove {
            let holds = match &ends {
                Some(ends) => ends.iter().all(|&end| self.clash(end, gone)),
                None => self.subset_excludes(first, gone),
            };
            assert!(holds, "{gone:?} does not follow from: {}", step.text());
        }
        self.marks.retain(|mark| !remove.contains(mark));
    }

    /// "In row 1, 3 fits only in r1c2 or r1c3", or "The only candidate left in r1c2 is 3".
    fn listed_options(&self, sentence: &str) -> Marks {
        if let Some(rest) = sentence.strip_prefix("The only candidate left in ") {
            let only = mark(&rest.replace(" is ", "="));
            assert_eq!(self.in_cell(only.0), Marks::from([only]));
            return self.in_cell(only.0);
        }
        let (house, rest) = sentence["In ".len()..].split_once(", ").unwrap();
        let (symbol, cells) = rest.split_once(" fits only in ").unwrap();
        let listed: Marks = words(cells).map(|name| (cell(name), digit(symbol))).collect();
        assert_eq!(self.in_house(house, digit(symbol)), listed, "{sentence}");
        listed
    }

    /// Whether the needs that a sentence lists cannot all be met alongside `gone`.
    fn subset_excludes(&self, sentence: &str, gone: Mark) -> bool {
        let text = &sentence["In ".len()..];
        let (house, rest) = text.split_once(", ").unwrap();
        let needs: Vec<Marks> = if let Some((cells, _)) = rest.split_once(" can hold only ") {
            words(cells).map(|name| self.in_cell(cell(name))).collect()
        } else if let Some((digits, _)) = rest.split_once(" fit only in ") {
            words(digits).map(|symbol| self.in_house(house, digit(symbol))).collect()
        } else {
            let lines = text.split_once(" fits only in ").unwrap().0;
            let (lines, symbol) = lines.rsplit_once(", ").unwrap();
            let (kind, numbers) = lines.split_once("s ").unwrap();
            words(numbers).map(|n| self.in_house(&format!("{kind} {n}"), digit(symbol))).collect()
        };
        !self.can_meet(&needs, &[gone])
    }

    fn can_meet(&self, needs: &[Marks], chosen: &[Mark]) -> bool {
        let Some((need, rest)) = needs.split_first() else { return true };
        let mut free = need.iter().filter(|&&a| chosen.iter().all(|&b| !self.clash(a, b)));
        free.any(|&pick| self.can_meet(rest, &[chosen, &[pick]].concat()))
    }

    /// The marks of which the wing shows one to hold.
    fn wing(&self, sentences: &[&str]) -> Marks {
        let pivot = cell(sentences[0].split(' ').next().unwrap());
        let mut ends = self.in_cell(pivot);
        for sentence in &sentences[1..3] {
            let (symbol, claim) = sentence["If it is ".len()..].split_once(", then ").unwrap();
            let (case, off) = ((pivot, digit(symbol)), (self.claim(claim).0.0, digit(symbol)));
            assert!(ends.remove(&case) && self.clash(case, off), "{sentence}");
            ends.insert(self.link(off, claim));
        }
        ends
    }

    /// The two marks of which the chain shows one to hold.
    fn chain(&self, sentences: &[&str]) -> Marks {
        let (start, claim) = sentences[0]["If ".len()..].split_once(", then ").unwrap();
        let mut on = self.link(mark(start), claim);
        for sentence in sentences.iter().filter_map(|sentence| sentence.strip_prefix("Then ")) {
            let (off, claim) = sentence.split_once(", so ").unwrap();
            assert!(self.clash(on, mark(off)), "{sentence}");
            on = self.link(mark(off), claim);
        }
        Marks::from([mark(start), on])
    }

    /// Follows a proof of any depth, and gives the mark that it removes.
    pub fn proof(&mut self, text: &str) -> Mark {
        let mut outer: Vec<(Self, Mark)> = Vec::new();
        let (mut stuck, mut refuted) = (false, None);
        for sentence in sentences(text) {
            match sentence.split_once(' ').unwrap() {
                ("Suppose", rest) => {
                    let assumed = mark(rest.trim_start_matches("also "));
                    outer.push((self.clone(), assumed));
                    self.place(assumed);
                    stuck = false;
                }
                ("Then", rest) => {
                    for claim in rest.split(", then ") {
                        let (forced, options) = self.claim(claim);
                        assert_eq!(options, Marks::from([forced]), "{claim}");
                        self.place(forced);
                    }
                }
                ("Now", rest) => {
                    stuck = match rest.split_once(" has no place for ") {
                        Some((house, symbol)) => self.in_house(house, digit(symbol)).is_empty(),
                        None => self.in_cell(cell(rest.split(' ').next().unwrap())).is_empty(),
                    };
                }
                ("So", rest) => {
                    let (before, assumed) = outer.pop().unwrap();
                    assert!(std::mem::take(&mut stuck) && mark(rest) == assumed, "{sentence}");
                    (*self, refuted) = (before, Some(assumed));
                    self.marks.remove(&assumed);
                }
                _ => panic!("cannot follow: {sentence}"),
            }
        }
        assert!(outer.is_empty(), "an assumption is left open");
        refuted.unwrap()
    }
}

fn sentences(text: &str) -> Vec<&str> {
    text.split_terminator('.').map(str::trim).collect()
}

/// The members of "a, b and c".
fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split([' ', ',']).filter(|word| !["", "and", "or"].contains(word))
}

/// What "remove 3 from r1c2; 4 and 5 from r1c4." names.
fn removal(text: &str) -> Marks {
    let groups = text.trim_end_matches('.').split_once("remove ").unwrap().1.split("; ");
    let groups = groups.map(|group| group.split_once(" from ").unwrap());
    groups
        .flat_map(|(digits, cells)| {
            words(cells).flat_map(move |name| words(digits).map(move |d| (cell(name), digit(d))))
        })
        .collect()
}

fn digit(symbol: &str) -> u8 {
    u8::from_str_radix(symbol, 36).unwrap()
}

fn cell(name: &str) -> Cell {
    let (row, column) = name[1..].split_once('c').unwrap();
    (row.parse::<usize>().unwrap() - 1, column.parse::<usize>().unwrap() - 1)
}

/// "r1c2=3" or "r1c2 is not 3".
fn mark(text: &str) -> Mark {
    let (name, symbol) = text.split_once('=').or_else(|| text.split_once(" is not ")).unwrap();
    (cell(name), digit(symbol))
}

pub fn mark_of(candidate: &Candidate) -> Mark {
    ((candidate.cell().row(), candidate.cell().column()), candidate.digit())
}
