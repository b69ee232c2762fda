//! Rating a hard puzzle without writing its proofs.
//!
//! An explanation looks for the easiest step each time. A rating needs only the
//! hardest, and no step spoils another. So once some depth of proof has been
//! needed, any option that fails within that depth may go, and with no record of
//! why. The depth grows only when none does.

use super::Rating;
use super::board::Board;
use super::contradiction::{BY_ROUNDS, BY_WAVES, CASE_SPLIT};
use super::incidence::Choice;
use super::trial::{Sweep, Trial};
use super::walkthrough::Walkthrough;
use crate::Stop;
use crate::limits::Watch;
use std::collections::VecDeque;

/// The rating of the hardest step on the way to the solution.
pub(super) fn rate(mut walkthrough: Walkthrough<'_>) -> Result<Rating, Stop> {
    let mut hardest = walkthrough.advance(below_proofs())?;
    for (depth, &tenths) in BY_WAVES.iter().enumerate() {
        if walkthrough.is_finished() {
            break;
        }
        // The last rating of a scale serves for any depth.
        let waves = if depth + 1 == BY_WAVES.len() { usize::MAX } else { depth + 1 };
        if remove_by_waves(&mut walkthrough, waves)? {
            hardest = Rating::tenths(tenths);
        }
    }
    if walkthrough.is_finished() { Ok(hardest) } else { rate_by_rounds(walkthrough) }
}

fn below_proofs() -> Rating {
    Rating::tenths(BY_WAVES[0] - 1)
}

/// Goes as far as proofs of so many waves, and all easier steps, will lead.
/// Says whether it needed any such proof.
fn remove_by_waves(walkthrough: &mut Walkthrough<'_>, waves: usize) -> Result<bool, Stop> {
    let mut was_needed = false;
    loop {
        walkthrough.advance(below_proofs())?;
        let (position, mut has_removed) = (&mut walkthrough.position, false);
        for suspect in position.suspects() {
            walkthrough.watch.check()?;
            if Trial::new(&position.board, suspect).waves_to_fail(waves).is_some() {
                position.board.remove(suspect, &mut |_| ());
                has_removed = true;
            }
        }
        if !has_removed {
            return Ok(was_needed);
        }
        was_needed = true;
    }
}

/// The rating of a puzzle in which no option fails by waves alone.
fn rate_by_rounds(mut walkthrough: Walkthrough<'_>) -> Result<Rating, Stop> {
    let board = &walkthrough.position.board;
    let attempt = |suspect: Choice| Attempt::new(board, suspect);
    let mut attempts: Vec<Attempt<'_>> =
        walkthrough.position.suspects().into_iter().map(attempt).collect();
    for depth in 0..BY_ROUNDS.len() {
        let rounds = if depth + 1 == BY_ROUNDS.len() { usize::MAX } else { depth + 1 };
        // The trial with the fewest options left is the likeliest to fail soon.
        attempts.sort_by_cached_key(|attempt| attempt.trial.board.options().count());
        let mut waiting = VecDeque::from(std::mem::take(&mut attempts));
        while let Some(mut attempt) = waiting.pop_front() {
            if !attempt.fails_within(rounds, walkthrough.watch)? {
                attempts.push(attempt);
                continue;
            }
            walkthrough.position.board.remove(attempt.suspect, &mut |_| ());
            remove_by_waves(&mut walkthrough, usize::MAX)?;
            if walkthrough.is_finished() {
                return Ok(Rating::on_scale(&BY_ROUNDS, depth));
            }
            // The board has changed, so all must start again. Those just tried go last.
            let board = &walkthrough.position.board;
            let suspects = waiting.into_iter().chain(attempts.drain(..)).map(|old| old.suspect);
            waiting =
                suspects.filter(|&s| board.is_live(s)).map(|s| Attempt::new(board, s)).collect();
        }
    }
    Ok(CASE_SPLIT)
}

/// A nested proof in the making, which can be taken further later.
struct Attempt<'a> {
    suspect: Choice,
    trial: Trial<'a>,
    rounds: usize,
    /// Whether a round has found nothing, so that no more will.
    is_stuck: bool,
}

impl<'a> Attempt<'a> {
    /// The suspect must not fail by waves alone.
    fn new(board: &Board<'a>, suspect: Choice) -> Self {
        let mut trial = Trial::new(board, suspect);
        trial.fails();
        Self { suspect, trial, rounds: 0, is_stuck: false }
    }

    fn fails_within(&mut self, rounds: usize, watch: &Watch) -> Result<bool, Stop> {
        while self.rounds < rounds && !self.is_stuck {
            (self.rounds, self.is_stuck) = (self.rounds + 1, true);
            // A round judges every option by the board as it began.
            let start = self.trial.board.clone();
            let mut sweep = Sweep::new(&start);
            while let Some((choice, _)) =
                sweep.next_failure(|c| self.trial.board.is_live(c), watch)?
            {
                self.is_stuck = false;
                self.trial.remove(choice);
                if self.trial.fails() {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}
