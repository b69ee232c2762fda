//! Rating a hard puzzle without writing its proofs.
//!
//! An explanation looks for the easiest step each time. A rating needs only the
//! hardest, and no step spoils another. So once some depth of proof has been
//! needed, any option that fails within that depth may go, and with no record of
//! why. The depth grows only when none does.

use super::contradiction::{ANY_NESTING, BELOW_PROOFS, BY_ROUNDS, BY_WAVES, CASE_SPLIT};
use super::incidence::OptionId;
use super::position::Position;
use super::rating::Rating;
use super::trial::{Round, Trial};
use super::walkthrough::Walkthrough;
use crate::Stop;
use crate::limits::Watch;
use std::collections::VecDeque;

/// The rating of the hardest step on the way to the solution.
pub(super) fn rate(mut walkthrough: Walkthrough<'_>) -> Result<Rating, Stop> {
    walkthrough.advance(BELOW_PROOFS)?;
    for (depth, &tenths) in BY_WAVES.iter().enumerate() {
        // The last rating of a scale serves for any depth.
        let waves = if depth + 1 == BY_WAVES.len() { usize::MAX } else { depth + 1 };
        remove_by_waves(&mut walkthrough, waves, Rating::tenths(tenths))?;
    }
    if walkthrough.is_finished() {
        Ok(walkthrough.hardest)
    } else if walkthrough.position.incidence.rules.is_empty() {
        rate_by_rounds(walkthrough)
    } else {
        Ok(ANY_NESTING)
    }
}

/// Goes on as far as proofs of so many waves, which have this `rating`, and easier steps lead.
fn remove_by_waves(
    walkthrough: &mut Walkthrough<'_>,
    waves: usize,
    rating: Rating,
) -> Result<(), Stop> {
    loop {
        let (position, mut has_removed) = (&mut walkthrough.position, false);
        for suspect in position.options_outside(walkthrough.ladder.solution) {
            walkthrough.ladder.watch.check()?;
            if position.is_live(suspect)
                && Trial::new(position, suspect).waves_to_fail(waves).is_some()
            {
                position.remove(suspect, &mut |_| ());
                position.place_singles();
                has_removed = true;
            }
        }
        if !has_removed {
            return Ok(());
        }
        walkthrough.hardest = walkthrough.hardest.max(rating);
        walkthrough.advance(BELOW_PROOFS)?;
    }
}

/// The rating of a puzzle in which no option fails by waves alone.
fn rate_by_rounds(mut walkthrough: Walkthrough<'_>) -> Result<Rating, Stop> {
    let position = &walkthrough.position;
    let attempt = |suspect: OptionId| Attempt::new(position, suspect);
    let mut attempts: Vec<Attempt<'_>> =
        position.options_outside(walkthrough.ladder.solution).into_iter().map(attempt).collect();
    for depth in 0..BY_ROUNDS.len() {
        let rounds = if depth + 1 == BY_ROUNDS.len() { usize::MAX } else { depth + 1 };
        // The trial with the fewest options left is the likeliest to fail soon.
        attempts.sort_by_cached_key(|attempt| attempt.trial.position.options().count());
        let mut waiting = VecDeque::from(std::mem::take(&mut attempts));
        while let Some(mut attempt) = waiting.pop_front() {
            if !attempt.fails_within(rounds, walkthrough.ladder.watch)? {
                attempts.push(attempt);
                continue;
            }
            walkthrough.position.remove(attempt.suspect, &mut |_| ());
            walkthrough.hardest = Rating::on_scale(&BY_ROUNDS, depth);
            walkthrough.advance(BELOW_PROOFS)?;
            remove_by_waves(&mut walkthrough, usize::MAX, BELOW_PROOFS)?;
            if walkthrough.is_finished() {
                return Ok(walkthrough.hardest);
            }
            // The position has changed, so all must start again. Those just tried go last.
            let position = &walkthrough.position;
            let suspects = waiting.into_iter().chain(attempts.drain(..)).map(|old| old.suspect);
            waiting = suspects
                .filter(|&s| position.is_live(s))
                .map(|s| Attempt::new(position, s))
                .collect();
        }
    }
    Ok(CASE_SPLIT)
}

/// A nested proof in the making, which can be taken further later.
struct Attempt<'a> {
    suspect: OptionId,
    trial: Trial<'a>,
    rounds: usize,
    /// Whether a round has found nothing, so that no more will.
    is_stuck: bool,
}

impl<'a> Attempt<'a> {
    /// The suspect must not fail by waves alone.
    fn new(position: &Position<'a>, suspect: OptionId) -> Self {
        let mut trial = Trial::new(position, suspect);
        trial.fails();
        Self { suspect, trial, rounds: 0, is_stuck: false }
    }

    fn fails_within(&mut self, rounds: usize, watch: &Watch) -> Result<bool, Stop> {
        while self.rounds < rounds && !self.is_stuck {
            (self.rounds, self.is_stuck) = (self.rounds + 1, true);
            // A round judges every option by the position as it began.
            let start = self.trial.position.clone();
            let mut round = Round::new(&start);
            while let Some((option, _)) =
                round.next_failure(|c| self.trial.position.is_live(c), watch)?
            {
                self.is_stuck = false;
                self.trial.remove(option);
                if self.trial.fails() {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}
