//! Trying an option: assume it, and draw its consequences.
//!
//! Consequences are drawn in *waves*: all the singles there are at once, and then
//! all that the local rules rule out. The number of waves does not depend on which
//! single is looked at first, so it can serve as a rating.

use super::incidence::{ItemId, OptionId, options_in};
use super::local::rule::{Answer, LocalRule};
use super::position::Position;
use super::refutation::{Consequence, DeadEnd, Refutation};
use crate::Stop;
use crate::limits::Watch;
use crate::sudoku::Mask;
use std::rc::Rc;

/// A combined sum whose cells do not all see each other joins a proof only once so few
/// of them are unsettled. Before that it seldom tells, and is slow to ask.
const FEW_UNSETTLED: usize = 4;

/// A position under an assumption, with the consequences drawn so far.
pub(super) struct Trial<'a> {
    pub position: Position<'a>,
    assumed: OptionId,
    consequences: Vec<Consequence>,
    /// Items that have fallen to one option or none. The first `handled` are done with.
    urgent: Vec<ItemId>,
    handled: usize,
    /// Each cell's digits when the local rules were last asked. Empty if there are none.
    asked: Vec<Mask>,
    /// A local rule that can no longer be met.
    broken: Option<usize>,
}

impl<'a> Trial<'a> {
    pub fn new(start: &Position<'a>, assumed: OptionId) -> Self {
        let incidence = start.incidence;
        let mut trial = Self {
            position: start.clone(),
            assumed,
            consequences: Vec::new(),
            urgent: start.open_items().filter(|&item| start.has_at_most_one(item)).collect(),
            handled: 0,
            asked: vec![0; if incidence.rules.is_empty() { 0 } else { incidence.cells().len() }],
            broken: None,
        };
        trial.position.place(assumed, &mut |item| trial.urgent.push(item));
        trial
    }

    /// Starts again in the same memory, from a position with no single and no local rule.
    fn restart(&mut self, start: &Position<'a>, assumed: OptionId) {
        self.position.copy_from(start);
        self.consequences.clear();
        self.urgent.clear();
        (self.assumed, self.handled) = (assumed, 0);
        self.position.place(assumed, &mut |item| self.urgent.push(item));
    }

    fn empty_items(&self) -> impl Iterator<Item = ItemId> + '_ {
        self.urgent[self.handled..].iter().copied().filter(|&item| self.position.is_dead_end(item))
    }

    pub fn has_failed(&self) -> bool {
        self.broken.is_some() || self.empty_items().next().is_some()
    }

    /// Places an item's option, if it has only one.
    pub fn force(&mut self, item: ItemId) {
        if let Some(option) = self.position.only_option(item) {
            self.position.place(option, &mut |item| self.urgent.push(item));
            self.consequences.push(Consequence::Forced { item, option });
        }
    }

    /// Removes an option with no record of why, for a caller that wants no proof.
    pub fn remove(&mut self, option: OptionId) {
        self.position.remove(option, &mut |item| self.urgent.push(item));
    }

    pub fn strike(&mut self, proof: Refutation) {
        self.remove(proof.assumed);
        self.consequences.push(Consequence::Refuted(Box::new(proof)));
    }

    /// Removes what the local rules rule out, asking them all about the same position.
    fn ask_rules(&mut self) {
        let rules = &self.position.incidence.rules;
        let now: Vec<Mask> = (0..self.asked.len()).map(|c| self.position.digits_left(c)).collect();
        let before = std::mem::replace(&mut self.asked, now);
        let now = &self.asked;
        let is_worth_asking = |rule: &LocalRule<'_>| {
            let unsettled = rule.cells.iter().filter(|&&cell| !now[cell].is_power_of_two());
            rule.cells.iter().any(|&cell| before[cell] != now[cell])
                && (!rule.is_combined() || rule.is_like_cage || unsettled.count() <= FEW_UNSETTLED)
        };
        let mut answers: Vec<(usize, Rc<Answer>)> = Vec::new();
        for (number, rule) in rules.iter().enumerate().filter(|(_, rule)| is_worth_asking(rule)) {
            match rule.ask(&rule.cells.iter().map(|&cell| now[cell]).collect()) {
                Some(answer) => answers.push((number, answer)),
                None => return self.broken = Some(number),
            }
        }
        for (rule, answer) in answers {
            rules[rule].ruled_out(&answer).for_each(|(cell, digits)| {
                let digits = digits & self.position.mask(cell as ItemId);
                if digits != 0 {
                    options_in(cell, digits).for_each(|option| self.remove(option));
                    let answer = Rc::clone(&answer);
                    self.consequences.push(Consequence::RuledOut { rule, answer, cell, digits });
                }
            });
        }
    }

    /// Gives the number of waves if at most `most` reach a dead end.
    pub fn waves_to_fail(&mut self, most: usize) -> Option<usize> {
        let mut waves = 0;
        while !self.has_failed() {
            if waves == most {
                return None;
            }
            let (singles, drawn) = (self.handled..self.urgent.len(), self.consequences.len());
            (self.handled, waves) = (singles.end, waves + 1);
            singles.for_each(|n| self.force(self.urgent[n]));
            if !self.asked.is_empty() && !self.has_failed() {
                self.ask_rules();
            }
            if self.consequences.len() == drawn && self.broken.is_none() {
                return None;
            }
        }
        Some(waves)
    }

    /// Draws the consequences to the end, and says whether that is a dead end.
    pub fn fails(&mut self) -> bool {
        self.waves_to_fail(usize::MAX).is_some()
    }

    /// The options that it has had to place. If it has not failed, none of them can, since
    /// each leads to no more than the assumption did.
    pub fn forced(&self) -> impl Iterator<Item = OptionId> + '_ {
        self.consequences.iter().filter_map(|consequence| match *consequence {
            Consequence::Forced { option, .. } => Some(option),
            _ => None,
        })
    }

    /// The shortest proof among the dead ends that it has come to, if any.
    pub fn proof(&self, start: &Position<'_>) -> Option<Refutation> {
        let broken = self.broken.map(|rule| DeadEnd::Broken {
            rule,
            masks: self.position.masks_of(&self.position.incidence.rules[rule]),
        });
        let proof = |end| Refutation::trimmed(start, self.assumed, &self.consequences, end);
        let dead_ends = self.empty_items().map(DeadEnd::Empty).chain(broken);
        dead_ends.map(proof).min_by_key(Refutation::length)
    }
}

/// Tries each option of a position in turn, and stops at each that fails. The position
/// must have no single and no local rule.
pub(super) struct Round<'a, 'b> {
    position: &'b Position<'a>,
    untried: std::vec::IntoIter<OptionId>,
    survives: Vec<bool>,
    trial: Option<Trial<'a>>,
}

impl<'a, 'b> Round<'a, 'b> {
    pub fn new(position: &'b Position<'a>) -> Self {
        let untried = position.options().collect::<Vec<OptionId>>().into_iter();
        let trial = position.options().next().map(|first| Trial::new(position, first));
        Self { position, untried, survives: position.incidence.per_option(false), trial }
    }

    /// The next option that `matters` and fails, with its trial.
    pub fn next_failure(
        &mut self,
        matters: impl Fn(OptionId) -> bool,
        watch: &Watch,
    ) -> Result<Option<(OptionId, &Trial<'a>)>, Stop> {
        let Some(trial) = &mut self.trial else { return Ok(None) };
        for option in self.untried.by_ref() {
            if self.survives[option as usize] || !matters(option) {
                continue;
            }
            watch.spend(1);
            watch.check()?;
            trial.restart(self.position, option);
            if trial.fails() {
                return Ok(Some((option, trial)));
            }
            trial.forced().for_each(|forced| self.survives[forced as usize] = true);
        }
        Ok(None)
    }
}
