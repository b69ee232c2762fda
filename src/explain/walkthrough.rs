//! A solve by logic in progress.

use super::deduction::Deduction;
use super::ladder::Ladder;
use super::patterns::NAKED_SINGLE;
use super::position::Position;
use super::rating::Rating;
use crate::Stop;

pub(super) struct Walkthrough<'a> {
    pub position: Position<'a>,
    pub ladder: Ladder<'a>,
    /// The rating of the hardest step so far.
    pub hardest: Rating,
}

impl<'a> Walkthrough<'a> {
    pub fn new(position: Position<'a>, ladder: Ladder<'a>) -> Self {
        Self { position, ladder, hardest: Rating::tenths(0) }
    }

    pub fn is_finished(&self) -> bool {
        self.position.open_items().next().is_none()
    }

    /// Takes the easiest step, unless its rung is above `ceiling`.
    pub fn step(&mut self, ceiling: Rating) -> Result<Option<Deduction>, Stop> {
        if self.is_finished() {
            return Ok(None);
        }
        Ok(self.ladder.first(&self.position, ceiling)?.inspect(|deduction| {
            deduction.apply(&mut self.position);
            self.hardest = self.hardest.max(deduction.rating);
        }))
    }

    /// Goes as far as steps up to `ceiling` lead, by the quickest way that needs no harder
    /// step than the easiest way does.
    pub fn advance(&mut self, ceiling: Rating) -> Result<(), Stop> {
        let mut allowed = Rating::tenths(0);
        loop {
            if self.hardest > allowed {
                allowed = self.hardest;
                self.ladder.hurry_up_to(allowed.min(ceiling));
            }
            if allowed >= NAKED_SINGLE {
                self.position.place_singles();
            }
            if self.step(ceiling)?.is_none() {
                return Ok(());
            }
        }
    }
}
