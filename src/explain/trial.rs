//! Trying an option: assume it, and draw its consequences.
//!
//! Consequences are drawn in *waves*: all the singles on the board at once, and
//! then all that the clues rule out. The number of waves does not depend on which
//! single is looked at first, so it can serve as a rating.

use super::board::Board;
use super::incidence::{Choice, ItemId};
use super::refutation::{DeadEnd, Move, Refutation};
use crate::Stop;
use crate::limits::Watch;
use crate::sudoku::encode::option;
use crate::sudoku::{Mask, digits_in};

/// A board under an assumption, with the moves made since.
pub(super) struct Trial<'a> {
    pub board: Board<'a>,
    assumed: Choice,
    moves: Vec<Move>,
    /// Items that have fallen to one option or none. The first `handled` are done with.
    urgent: Vec<ItemId>,
    handled: usize,
    /// Each cell's digits when the clues were last asked. Empty if there are no clues.
    asked: Vec<Mask>,
    /// A clue that can no longer be met.
    broken: Option<usize>,
}

impl<'a> Trial<'a> {
    pub fn new(start: &Board<'a>, assumed: Choice) -> Self {
        let incidence = start.incidence;
        let mut trial = Self {
            board: start.clone(),
            assumed,
            moves: Vec::new(),
            urgent: start.open_items().filter(|&item| start.count(item) <= 1).collect(),
            handled: 0,
            asked: vec![0; if incidence.clues.is_empty() { 0 } else { incidence.cells().len() }],
            broken: None,
        };
        trial.board.place(assumed, &mut |item| trial.urgent.push(item));
        trial
    }

    /// Starts again in the same memory, from a board on which no wave would do anything.
    fn restart(&mut self, start: &Board<'a>, assumed: Choice) {
        self.board.copy_from(start);
        self.moves.clear();
        self.urgent.clear();
        (self.assumed, self.handled, self.broken) = (assumed, 0, None);
        self.note_asked();
        self.board.place(assumed, &mut |item| self.urgent.push(item));
    }

    fn note_asked(&mut self) {
        for (cell, digits) in self.asked.iter_mut().enumerate() {
            *digits = self.board.digits_left(cell);
        }
    }

    fn empty_items(&self) -> impl Iterator<Item = ItemId> + '_ {
        self.urgent[self.handled..].iter().copied().filter(|&item| self.board.is_dead_end(item))
    }

    pub fn has_failed(&self) -> bool {
        self.broken.is_some() || self.empty_items().next().is_some()
    }

    /// Places an item's option, if it has only one.
    pub fn force(&mut self, item: ItemId) {
        if let Some(choice) = self.board.only_option(item) {
            self.board.place(choice, &mut |item| self.urgent.push(item));
            self.moves.push(Move::Forced { item, choice });
        }
    }

    /// Removes an option with no record of why, for a caller that wants no proof.
    pub fn remove(&mut self, choice: Choice) {
        self.board.remove(choice, &mut |item| self.urgent.push(item));
    }

    pub fn strike(&mut self, proof: Refutation) {
        self.remove(proof.assumed);
        self.moves.push(Move::Refuted(Box::new(proof)));
    }

    /// Removes what these clues cannot use, asking them all about the same board.
    pub fn ask(&mut self, clues: impl IntoIterator<Item = usize>) {
        let mut moves: Vec<Move> = Vec::new();
        for number in clues {
            let clue = &self.board.incidence.clues[number];
            let masks = self.board.masks_of(clue);
            let Some(kept) = clue.usable(&masks) else {
                self.broken = Some(number);
                return;
            };
            for (n, &cell) in clue.cells.iter().enumerate().filter(|&(n, _)| kept[n] != masks[n]) {
                let digits = masks[n] & !kept[n];
                moves.push(Move::Unused {
                    clue: number,
                    masks: Box::new(masks.clone()),
                    cell,
                    digits,
                });
            }
        }
        for step in moves {
            if let Move::Unused { cell, digits, .. } = step {
                digits_in(digits).for_each(|digit| self.remove(option(cell, digit)));
            }
            self.moves.push(step);
        }
    }

    /// The clues that have lost a digit since they were last asked.
    fn changed_clues(&self) -> Vec<usize> {
        let has_changed = |&cell: &usize| self.asked[cell] != self.board.digits_left(cell);
        let clues = &self.board.incidence.clues;
        (0..clues.len()).filter(|&clue| clues[clue].cells.iter().any(has_changed)).collect()
    }

    /// Gives the number of waves if at most `most` reach a dead end.
    pub fn waves_to_fail(&mut self, most: usize) -> Option<usize> {
        let mut waves = 0;
        while !self.has_failed() {
            if waves == most {
                return None;
            }
            let (singles, moves) = (self.handled..self.urgent.len(), self.moves.len());
            (self.handled, waves) = (singles.end, waves + 1);
            singles.for_each(|n| self.force(self.urgent[n]));
            if !self.asked.is_empty() && !self.has_failed() {
                let clues = self.changed_clues();
                self.note_asked();
                self.ask(clues);
            }
            if self.moves.len() == moves && self.broken.is_none() {
                return None;
            }
        }
        Some(waves)
    }

    /// Draws the consequences to the end, and says whether that is a dead end.
    pub fn fails(&mut self) -> bool {
        self.waves_to_fail(usize::MAX).is_some()
    }

    /// The shortest proof among the dead ends that it has come to, if any.
    pub fn proof(&self, start: &Board<'_>) -> Option<Refutation> {
        let broken = self.broken.map(|clue| DeadEnd::Broken {
            clue,
            masks: self.board.masks_of(&self.board.incidence.clues[clue]),
        });
        let proof = |dead_end| Refutation::trimmed(start, self.assumed, &self.moves, dead_end);
        self.empty_items()
            .map(DeadEnd::Empty)
            .chain(broken)
            .map(proof)
            .min_by_key(Refutation::length)
    }
}

/// One round: tries each option of a board in turn, and stops at each that fails.
/// No wave may have anything left to do on that board.
pub(super) struct Sweep<'a, 'b> {
    board: &'b Board<'a>,
    untried: std::vec::IntoIter<Choice>,
    survives: Vec<bool>,
    trial: Option<Trial<'a>>,
}

impl<'a, 'b> Sweep<'a, 'b> {
    pub fn new(board: &'b Board<'a>) -> Self {
        let untried = board.options().collect::<Vec<Choice>>().into_iter();
        let trial = board.options().next().map(|first| Trial::new(board, first));
        Self { board, untried, survives: board.incidence.per_option(false), trial }
    }

    /// The next option that `matters` and fails, with its trial.
    pub fn next_failure(
        &mut self,
        matters: impl Fn(Choice) -> bool,
        watch: &Watch,
    ) -> Result<Option<(Choice, &Trial<'a>)>, Stop> {
        let Some(trial) = &mut self.trial else { return Ok(None) };
        for choice in self.untried.by_ref() {
            if self.survives[choice as usize] || !matters(choice) {
                continue;
            }
            watch.spend(1);
            watch.check()?;
            trial.restart(self.board, choice);
            if trial.fails() {
                return Ok(Some((choice, trial)));
            }
            // What a surviving option forces leads to no more than it did.
            for step in &trial.moves {
                if let Move::Forced { choice, .. } = *step {
                    self.survives[choice as usize] = true;
                }
            }
        }
        Ok(None)
    }
}
