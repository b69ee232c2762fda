//! Cages, lines and dots in a player's words.

use super::Wording;
use crate::explain::distinct::distinct;
use crate::explain::incidence::{ItemId, OptionId, cell_of, digit_of};
use crate::explain::local::rule::{Answer, Origin};
use crate::explain::local::sums::{Combination, Source};
use crate::sudoku::{Mask, digits_in};
use crate::text::list;
use crate::variants::condition::Sum;

/// More constraints than this are named by their kinds.
const MOST_NAMED: usize = 2;

impl Wording<'_> {
    /// "the cage at r1c1", or "the innies and outies of row 1 to row 3".
    pub(super) fn rule(&self, number: usize) -> String {
        let rule = &self.incidence.rules[number];
        match &rule.origin {
            Origin::Constraint(constraint) => constraint.to_string(),
            Origin::Global(constraint) => {
                format!("{constraint} at {}", self.cell_list(&rule.cells, "and"))
            }
            Origin::Combined(Combination { whole, taken, .. }) => match whole[0] {
                Source::House(_) => format!("the innies and outies of {}", self.sources(whole)),
                Source::Constraint(one) => format!("{one} less {}", self.sources(taken)),
            },
        }
    }

    fn cell_list(&self, cells: &[usize], conjunction: &str) -> String {
        list(cells.iter().map(|&cell| self.place(cell as ItemId)), conjunction)
    }

    /// "row 1 to row 3", "box 1 and the cage at r1c4", or "the cages".
    fn sources(&self, sources: &[Source<'_>]) -> String {
        let houses = &self.incidence.tables.houses;
        if let [Source::House(first), _, .., Source::House(last)] = *sources
            && last + 1 == first + sources.len()
        {
            return format!("{} to {}", houses[first], houses[last]);
        }
        let name = |source: &Source<'_>| match *source {
            Source::House(house) => houses[house].to_string(),
            Source::Constraint(one) if sources.len() <= MOST_NAMED => one.to_string(),
            Source::Constraint(one) => format!("the {}s", one.kind().name()),
        };
        list(distinct(sources.iter().map(name)), "and")
    }

    /// "r1c1 + r1c2 - r2c3 = 7"
    fn equation(&self, sum: &Sum) -> String {
        let side = |sign: i32| -> Vec<String> {
            let terms = sum.terms.iter().filter(|term| term.weight.signum() == sign);
            let terms =
                terms.map(|term| match (term.weight.abs(), self.place(term.cell as ItemId)) {
                    (1, cell) => cell,
                    (times, cell) => format!("{times} × {cell}"),
                });
            terms.collect()
        };
        let taken: String = side(-1).iter().map(|term| format!(" - {term}")).collect();
        format!("{}{taken} = {}", side(1).join(" + "), sum.total)
    }

    /// What a rule asks, to follow "no way to": "make 17 in the cage at r1c1".
    pub(super) fn goal(&self, number: usize) -> String {
        match &self.incidence.rules[number].origin {
            Origin::Constraint(constraint) => constraint.goal(),
            Origin::Global(_) => format!("satisfy {}", self.rule(number)),
            Origin::Combined(Combination { sum, .. }) => {
                format!("make {} ({})", self.equation(sum), self.rule(number))
            }
        }
    }

    /// Where a rule comes from if it is not drawn on the grid, and then its goal.
    fn introduction(&self, number: usize) -> (String, String) {
        let Origin::Combined(Combination { whole, taken, sum }) =
            &self.incidence.rules[number].origin
        else {
            return (String::new(), self.goal(number));
        };
        let (names, taken, left) = (self.sources(whole), self.sources(taken), self.equation(sum));
        let size = self.incidence.tables.size;
        let preface = match whole[0] {
            Source::House(_) => format!(
                "The digits of {names} add up to {}. Taking away {taken} leaves {left}. ",
                whole.len() * size * (size + 1) / 2,
            ),
            Source::Constraint(_) => format!("Taking {taken} from {names} leaves {left}. "),
        };
        (preface, "make that".into())
    }

    /// A rule can use only some of its candidates. It names those that stay or those that go,
    /// whichever are fewer.
    pub(super) fn unused(&self, number: usize, answer: &Answer, removal: &str) -> String {
        let (rule, (preface, goal)) = (&self.incidence.rules[number], self.introduction(number));
        let lost: Vec<(usize, Mask)> = distinct(rule.unused(answer));
        let cells = rule.cells.iter().copied().zip(answer.kept.iter().copied());
        let kept = distinct(cells.filter(|(cell, _)| lost.iter().any(|(own, _)| own == cell)));
        let count = |cells: &[(usize, Mask)]| -> u32 {
            cells.iter().map(|(_, digits)| digits.count_ones()).sum()
        };
        let all_lost = lost.iter().fold(0, |all, (_, digits)| all | digits);
        let claim = if count(&kept) < count(&lost) {
            let kept = self.digits_by_cell(&kept, "and");
            format!("Every way to {goal} has {kept}, so remove the other candidates there")
        } else if answer.kept.iter().all(|digits| digits & all_lost == 0) {
            format!(
                "No way to {goal} uses {}, so {removal}",
                self.digits(digits_in(all_lost), "or")
            )
        } else {
            let them = if count(&lost) > 1 { "those" } else { "it" };
            format!("No way to {goal} has {}, so remove {them}", self.digits_by_cell(&lost, "or"))
        };
        format!("{preface}{claim}.")
    }

    /// "1 or 2 in r1c1 and r1c2, and 3 in r1c3"
    fn digits_by_cell(&self, cells: &[(usize, Mask)], conjunction: &str) -> String {
        let part = |digits: Mask| {
            let alike = cells.iter().filter(|&&(_, own)| own == digits).map(|&(cell, _)| cell);
            let alike = self.cell_list(&alike.collect::<Vec<usize>>(), conjunction);
            format!("{} in {alike}", self.digits(digits_in(digits), "or"))
        };
        let mut parts: Vec<String> =
            distinct(cells.iter().map(|&(_, digits)| digits)).into_iter().map(part).collect();
        if let [_, .., last] = &mut parts[..] {
            *last = format!("{conjunction} {last}");
        }
        parts.join(if parts.len() > 2 { "; " } else { ", " })
    }

    pub(super) fn required(&self, number: usize, places: &[OptionId]) -> String {
        let (preface, goal) = self.introduction(number);
        let digits = distinct(places.iter().copied().map(digit_of));
        format!(
            "{preface}Every way to {goal} has {} in {}. No cell that sees all of those can be {}",
            self.digits(digits.clone(), "and"),
            self.cell_list(&distinct(places.iter().copied().map(cell_of)), "or"),
            self.digits(digits, "or"),
        )
    }

    /// In a proof: "r1c2 is not 3 or 4 (the cage at r1c1)".
    pub(super) fn ruled_out(&self, number: usize, cell: usize, digits: Mask) -> String {
        let rule = &self.incidence.rules[number];
        let mut cause = self.rule(number);
        if !rule.cells.contains(&cell) {
            cause = format!("needed in {cause}");
        }
        if let Origin::Combined(Combination { sum, .. }) = &rule.origin {
            cause = format!("{cause}: {}", self.equation(sum));
        }
        let digits = self.digits(digits_in(digits), "or");
        format!("{} is not {digits} ({cause})", self.place(cell as ItemId))
    }
}
