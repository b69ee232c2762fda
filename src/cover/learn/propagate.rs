//! Forced moves: following each new literal to all that it implies, and back.

use super::state::Learner;
use super::tally::Tally;
use super::trail::{DeadEnd, Reason, Value};
use crate::cover::links::Index;
use crate::cover::literal::Literal;

impl Learner {
    /// Makes every forced move. The items go first, being cheaper than the clauses.
    pub(super) fn propagate(&mut self) -> Result<(), DeadEnd> {
        loop {
            while let Some(&literal) = self.trail.literals().get(self.trail.seen_by_items) {
                self.trail.seen_by_items += 1;
                self.update_items(literal)?;
                if literal.is_chosen() {
                    self.strike_rivals(literal.option())?;
                }
            }
            let Some(&literal) = self.trail.literals().get(self.trail.seen_by_clauses) else {
                return Ok(());
            };
            self.trail.seen_by_clauses += 1;
            self.clauses.propagate(!literal, &mut self.trail, &mut self.stats.steps)?;
        }
    }

    /// Chooses the last option of each item that `literal` leaves with one. Even at
    /// a dead end it updates all the tallies, so that `backjump` can undo them all.
    #[inline(always)]
    fn update_items(&mut self, literal: Literal) -> Result<(), DeadEnd> {
        let (items, change) = (self.matrix.items_of(literal.option()), Tally::change(literal));
        self.stats.steps += items.len() as u64;
        let mut outcome = Ok(());
        for &item in items {
            let tally = &mut self.tallies[item as usize];
            tally.0 = tally.0.wrapping_add(change);
            if let Some(last) = tally.last_option() {
                let (literal, reason) = (Literal::chosen(last), Reason::Item(item));
                match self.trail.value(literal) {
                    Value::Open => self.trail.assign(literal, reason),
                    Value::False => outcome = Err(DeadEnd { literal, reason }),
                    Value::True => {}
                }
            }
        }
        outcome
    }

    #[inline(always)]
    fn strike_rivals(&mut self, option: Index) -> Result<(), DeadEnd> {
        let (rivals, reason) =
            (self.rivals.of(option, &self.matrix, &self.trail), Reason::Rival(option));
        self.stats.nodes += 1;
        self.stats.steps += rivals.len() as u64 / 4;
        self.trail
            .assign_all(rivals, reason)
            .map_or(Ok(()), |literal| Err(DeadEnd { literal, reason }))
    }

    /// Undoes everything above `level`.
    pub(super) fn backjump(&mut self, level: u32) {
        let (start, literals) = (self.trail.end_of(level), self.trail.literals());
        for &literal in &literals[start..self.trail.seen_by_items.max(start)] {
            let change = Tally::change(literal);
            for &item in self.matrix.items_of(literal.option()) {
                let tally = &mut self.tallies[item as usize];
                tally.0 = tally.0.wrapping_sub(change);
            }
        }
        literals[start..].iter().for_each(|literal| self.order.insert(literal.option()));
        self.trail.cut_to(level);
    }
}
