//! Deductions in a player's words.

use super::Technique;
use super::board::{Choice, ItemId, Matrix};
use super::deduction::{Deduction, Link, Reason};
use super::proof::{Move, Proof};
use crate::sudoku::encode::{Item, meaning};
use crate::sudoku::{Candidate, Cell, Symbols};
use crate::text::list;
use std::collections::BTreeMap;

pub(super) struct Words<'a> {
    pub matrix: &'a Matrix<'a>,
    pub symbols: &'a Symbols,
}

impl Words<'_> {
    pub fn candidate(&self, choice: Choice) -> Candidate {
        let (cell, digit) = meaning(choice);
        Candidate::new(Cell::at(cell, self.matrix.tables.size), digit)
    }

    /// "r1c2"
    pub fn cell(&self, choice: Choice) -> String {
        self.candidate(choice).cell().to_string()
    }

    /// "3"
    pub fn digit(&self, choice: Choice) -> String {
        self.symbols.text(meaning(choice).1)
    }

    /// "r1c2=3"
    pub fn holds(&self, choice: Choice) -> String {
        format!("{}={}", self.cell(choice), self.digit(choice))
    }

    /// "r1c2 is not 3"
    pub fn fails(&self, choice: Choice) -> String {
        format!("{} is not {}", self.cell(choice), self.digit(choice))
    }

    /// Where an item is: "r1c2" or "row 1".
    pub fn place(&self, item: ItemId) -> String {
        match self.matrix.house_of(item) {
            Some(house) => house.to_string(),
            None => self.cell(self.matrix.options_of(item)[0]),
        }
    }

    /// The digit of an item such as "row 1 has 3".
    pub fn digit_of(&self, item: ItemId) -> String {
        self.digit(self.matrix.options_of(item)[0])
    }

    /// "r1c2 and r1c3", or "rows 1 and 4".
    pub fn places(&self, items: &[ItemId]) -> String {
        let number = |&item: &ItemId| Some(self.matrix.house_of(item)?.label.clone());
        match items.iter().map(number).collect::<Option<Vec<String>>>() {
            Some(numbers) => {
                let first = self.place(items[0]);
                let kind = first.split(' ').next().unwrap_or_default();
                format!("{kind}s {}", list(numbers, "and"))
            }
            None => list(items.iter().map(|&item| self.place(item)), "and"),
        }
    }

    /// The whole reasoning of a deduction, with its conclusion.
    pub fn reasoning(&self, deduction: &Deduction) -> String {
        let removal = self.removal(&deduction.remove);
        match &deduction.reason {
            Reason::Single { item, choice } => {
                let (cell, digit) = (self.cell(*choice), self.digit(*choice));
                match self.matrix.house_of(*item) {
                    Some(house) => format!("In {house}, {digit} fits only in {cell}."),
                    None => format!("The only candidate left in {cell} is {digit}."),
                }
            }
            Reason::Locked { item, choices } => {
                format!("{}, so {removal}.", self.locked(*item, choices))
            }
            Reason::Subset { bases, covers } => {
                format!("{}, so {removal}.", self.subset(deduction.technique, bases, covers))
            }
            Reason::Wing { pivot, choices, wings } => {
                format!("{}, so {removal}.", self.wing(*pivot, choices, wings))
            }
            Reason::Chain(links) => format!("{} Either way, {removal}.", self.chain(links)),
            Reason::Proof(proof) => self.proof(proof, 0),
        }
    }

    /// "remove 3 from r1c2 and r1c3; 4 and 5 from r1c4"
    fn removal(&self, choices: &[Choice]) -> String {
        let mut digits_of: BTreeMap<Cell, Vec<u8>> = BTreeMap::new();
        for candidate in choices.iter().map(|&choice| self.candidate(choice)) {
            digits_of.entry(candidate.cell()).or_default().push(candidate.digit());
        }
        let mut cells_of: BTreeMap<Vec<u8>, Vec<String>> = BTreeMap::new();
        for (cell, digits) in digits_of {
            cells_of.entry(digits).or_default().push(cell.to_string());
        }
        let groups = cells_of.into_iter().map(|(digits, cells)| {
            let digits = list(digits.into_iter().map(|digit| self.symbols.text(digit)), "and");
            format!("{digits} from {}", list(cells, "and"))
        });
        format!("remove {}", groups.collect::<Vec<String>>().join("; "))
    }

    fn locked(&self, item: ItemId, choices: &[Choice]) -> String {
        let (house, digit) = (self.place(item), self.digit_of(item));
        let cells = list(choices.iter().map(|&choice| self.cell(choice)), "or");
        let in_all = |&other: &ItemId| {
            other != item && choices.iter().all(|&choice| self.matrix.covers(choice, other))
        };
        let consequence = match self.matrix.items_of(choices[0]).find(in_all) {
            Some(other) if self.matrix.house_of(other).is_some() => {
                format!("That is also the {digit} of {}", self.place(other))
            }
            _ => format!("No cell that sees all of those can be {digit}"),
        };
        format!("In {house}, {digit} fits only in {cells}. {consequence}")
    }

    fn subset(&self, technique: Technique, bases: &[ItemId], covers: &[ItemId]) -> String {
        let digits = |items: &[ItemId]| list(items.iter().map(|&item| self.digit_of(item)), "and");
        match technique {
            Technique::NakedPair | Technique::NakedTriple | Technique::NakedQuad => format!(
                "In {}, {} can hold only {}. They use those digits up",
                self.place(covers[0]),
                self.places(bases),
                digits(covers),
            ),
            Technique::HiddenPair | Technique::HiddenTriple | Technique::HiddenQuad => format!(
                "In {}, {} fit only in {}. They fill those cells",
                self.place(bases[0]),
                digits(bases),
                self.places(covers),
            ),
            _ => format!(
                "In {}, {digit} fits only in {crossing}. That uses up the {digit}s of {crossing}",
                self.places(bases),
                digit = self.digit_of(bases[0]),
                crossing = self.places(covers),
            ),
        }
    }

    fn wing(&self, pivot: ItemId, choices: &[Choice], wings: &[Link; 2]) -> String {
        let digits = list(choices.iter().map(|&choice| self.digit(choice)), "or");
        let [one, other] = wings
            .map(|wing| format!("If it is {}, then {}.", self.digit(wing.off), self.forced(&wing)));
        let itself = (choices.len() > wings.len()).then(|| self.place(pivot));
        let ends = list(itself.into_iter().chain(wings.map(|wing| self.cell(wing.on))), "or");
        let (pivot, digit) = (self.place(pivot), self.digit(wings[0].on));
        format!("{pivot} is {digits}. {one} {other} In every case {ends} is {digit}")
    }

    fn chain(&self, links: &[Link]) -> String {
        let (first, last) = (&links[0], &links[links.len() - 1]);
        let mut text = format!("If {}, then {}.", self.fails(first.off), self.forced(first));
        for link in &links[1..] {
            text += &format!(" Then {}, so {}.", self.fails(link.off), self.forced(link));
        }
        format!("{text} So {} or {}.", self.holds(first.off), self.holds(last.on))
    }

    fn forced(&self, link: &Link) -> String {
        self.last_option(link.item, link.on)
    }

    /// "r1c2=3 (last place in row 1)"
    fn last_option(&self, item: ItemId, choice: Choice) -> String {
        match self.matrix.house_of(item) {
            Some(house) => format!("{} (last place in {house})", self.holds(choice)),
            None => format!("{} (last candidate)", self.holds(choice)),
        }
    }

    fn dead_end(&self, item: ItemId) -> String {
        match self.matrix.tables.item(item) {
            Item::Cell(_) => format!("{} has no candidate left", self.place(item)),
            _ => format!("{} has no place for {}", self.place(item), self.digit_of(item)),
        }
    }

    /// A proof of singles is one paragraph. Any other is a block, indented by `depth`.
    fn proof(&self, proof: &Proof, depth: usize) -> String {
        let indent = "  ".repeat(depth);
        let (assumed, dead_end) = (self.holds(proof.assumed), self.dead_end(proof.dead_end));
        let opening = format!("{indent}Suppose {}{assumed}.", if depth > 0 { "also " } else { "" });
        let conclusion = format!("So {}.", self.fails(proof.assumed));

        let are_forced =
            |a: &Move, b: &Move| matches!((a, b), (Move::Forced { .. }, Move::Forced { .. }));
        let runs = proof.moves.chunk_by(are_forced);
        if proof.is_flat() {
            let singles: String = runs.map(|run| self.singles(run) + " ").collect();
            return format!("{opening} {singles}Now {dead_end}. {conclusion}");
        }
        let mut lines: Vec<String> = vec![opening];
        lines.extend(runs.map(|run| match run {
            [Move::Refuted(inner)] => self.proof(inner, depth + 1),
            _ => format!("{indent}  {}", self.singles(run)),
        }));
        lines.push(format!("{indent}  Now {dead_end}."));
        lines.push(format!("{indent}{conclusion}"));
        lines.join("\n")
    }

    fn singles(&self, moves: &[Move]) -> String {
        let singles = moves.iter().filter_map(|step| match *step {
            Move::Forced { item, choice } => Some(self.last_option(item, choice)),
            Move::Refuted(_) => None,
        });
        format!("Then {}.", singles.collect::<Vec<String>>().join(", then "))
    }
}
