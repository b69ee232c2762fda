//! Finding proofs by contradiction: assume an option, and follow it to a dead end.
//!
//! Consequences are drawn in *waves*: all the singles on the board at once, then
//! all that those make. The number of waves does not depend on which single is
//! looked at first, so it can serve as a rating.

use super::board::Board;
use super::deduction::{Deduction, Reason};
use super::incidence::{Choice, ItemId};
use super::refutation::{Move, Refutation};
use super::{Rating, Technique};
use crate::Stop;
use crate::limits::Watch;

/// Ratings by the waves of singles, from one.
const BY_WAVES: [u8; 6] = [76, 83, 88, 90, 91, 92];
/// Ratings by the rounds of inner proofs, from one.
const BY_ROUNDS: [u8; 8] = [95, 101, 105, 108, 110, 112, 114, 115];
const CASE_SPLIT: Rating = Rating::tenths(120);

/// Nested proofs are slow to find, so take the shortest of the first few.
const NESTED_PROOFS_COMPARED: usize = 6;

/// A board under an assumption, with the moves made since.
struct Trial<'a> {
    board: Board<'a>,
    assumed: Choice,
    moves: Vec<Move>,
    /// Items that have fallen to one option or none. The first `handled` are done with.
    urgent: Vec<ItemId>,
    handled: usize,
}

impl<'a> Trial<'a> {
    fn new(start: &Board<'a>, assumed: Choice) -> Self {
        let urgent = start.open_items().filter(|&item| start.count(item) <= 1).collect();
        let mut trial =
            Self { board: start.clone(), assumed, moves: Vec::new(), urgent, handled: 0 };
        trial.board.place(assumed, &mut |item| trial.urgent.push(item));
        trial
    }

    /// Starts again in the same memory, from a board that has no singles.
    fn restart(&mut self, start: &Board<'a>, assumed: Choice) {
        self.board.copy_from(start);
        self.moves.clear();
        self.urgent.clear();
        (self.assumed, self.handled) = (assumed, 0);
        self.board.place(assumed, &mut |item| self.urgent.push(item));
    }

    fn dead_ends(&self) -> impl Iterator<Item = ItemId> + '_ {
        self.urgent[self.handled..].iter().copied().filter(|&item| self.board.is_dead_end(item))
    }

    fn has_failed(&self) -> bool {
        self.dead_ends().next().is_some()
    }

    fn force(&mut self, item: ItemId) {
        if let Some(choice) = self.board.only_option(item) {
            self.board.place(choice, &mut |item| self.urgent.push(item));
            self.moves.push(Move::Forced { item, choice });
        }
    }

    fn strike(&mut self, proof: Refutation) {
        self.board.remove(proof.assumed, &mut |item| self.urgent.push(item));
        self.moves.push(Move::Refuted(Box::new(proof)));
    }

    /// Places singles. Gives the number of waves if at most `most` reach a dead end.
    fn waves_to_fail(&mut self, most: usize) -> Option<usize> {
        let mut waves = 0;
        while !self.has_failed() {
            let wave = self.handled..self.urgent.len();
            if wave.is_empty() || waves == most {
                return None;
            }
            (self.handled, waves) = (wave.end, waves + 1);
            wave.for_each(|n| self.force(self.urgent[n]));
        }
        Some(waves)
    }

    /// Places singles to the end, and says whether that is a dead end.
    fn fails(&mut self) -> bool {
        self.waves_to_fail(usize::MAX).is_some()
    }

    /// The shortest proof among the dead ends that it has come to, if any.
    fn proof(&self, start: &Board<'_>) -> Option<Refutation> {
        let proof = |dead_end| Refutation::trimmed(start, self.assumed, &self.moves, dead_end);
        self.dead_ends().map(proof).min_by_key(Refutation::length)
    }

    /// One round: strikes at once every option that fails by singles. False if none does.
    fn strike_failing_options(&mut self, watch: &Watch) -> Result<bool, Stop> {
        watch.check()?;
        let Some(first) = self.board.options().next() else { return Ok(false) };
        let mut inner = Self::new(&self.board, first);
        let mut survives: Vec<bool> = self.board.incidence.per_option(false);
        let mut proofs: Vec<Refutation> = Vec::new();
        for choice in self.board.options() {
            if survives[choice as usize] {
                continue;
            }
            inner.restart(&self.board, choice);
            if inner.fails() {
                proofs.extend(inner.proof(&self.board));
                continue;
            }
            // What a surviving option forces leads to no more than it did.
            for step in &inner.moves {
                if let Move::Forced { choice, .. } = *step {
                    survives[choice as usize] = true;
                }
            }
        }
        let struck = !proofs.is_empty();
        proofs.into_iter().for_each(|proof| self.strike(proof));
        Ok(struck)
    }
}

/// The shortest proof by singles alone that `choice` fails.
fn flat_proof(board: &Board<'_>, choice: Choice) -> Option<Refutation> {
    let mut trial = Trial::new(board, choice);
    trial.fails().then(|| trial.proof(board))?
}

fn deduction(technique: Technique, rating: Rating, proof: Refutation) -> Deduction {
    Deduction { technique, rating, remove: vec![proof.assumed], reason: Reason::Refutation(proof) }
}

/// Refutes the one of `suspects` that fails in the fewest waves of singles.
pub(super) fn contradiction(board: &Board<'_>, suspects: &[Choice]) -> Option<Deduction> {
    let mut fewest = usize::MAX;
    let proofs = suspects.iter().filter_map(|&suspect| {
        let mut trial = Trial::new(board, suspect);
        fewest = trial.waves_to_fail(fewest)?;
        Some((fewest, trial.proof(board)?))
    });
    let (waves, proof) = proofs.min_by_key(|(waves, proof)| (*waves, proof.length()))?;
    let rating = Rating::on_scale(&BY_WAVES, waves.saturating_sub(1));
    Some(deduction(Technique::Contradiction, rating, proof))
}

/// Refutes one of `suspects`, none of which fails by singles alone, in the
/// fewest rounds of inner proofs.
fn nested(
    board: &Board<'_>,
    suspects: &[Choice],
    watch: &Watch,
) -> Result<Option<Deduction>, Stop> {
    let mut trials: Vec<Trial<'_>> = suspects.iter().map(|&s| Trial::new(board, s)).collect();
    trials.retain_mut(|trial| !trial.fails());
    let mut rounds = 0;
    while !trials.is_empty() {
        // The trial with the fewest options left is the likeliest to fail soon.
        trials.sort_by_cached_key(|trial| trial.board.options().count());
        let mut proofs: Vec<Refutation> = Vec::new();
        for mut trial in std::mem::take(&mut trials) {
            if proofs.len() == NESTED_PROOFS_COMPARED {
                break;
            }
            if !trial.strike_failing_options(watch)? {
                continue;
            }
            if trial.fails() {
                proofs.extend(trial.proof(board).map(|proof| retold(board, proof)));
            } else {
                trials.push(trial);
            }
        }
        if let Some(proof) = proofs.into_iter().min_by_key(Refutation::length) {
            let rating = Rating::on_scale(&BY_ROUNDS, rounds);
            return Ok(Some(deduction(Technique::NestedContradiction, rating, proof)));
        }
        rounds += 1;
    }
    Ok(None)
}

/// A round's inner proofs were found side by side, but are read one after another.
/// Finding each again in its turn lets it use the ones before, and stop sooner.
fn retold(board: &Board<'_>, proof: Refutation) -> Refutation {
    let mut trial = Trial::new(board, proof.assumed);
    for step in &proof.moves {
        match step {
            _ if trial.has_failed() => break,
            Move::Forced { item, .. } => trial.force(*item),
            Move::Refuted(inner) if trial.board.is_live(inner.assumed) => {
                flat_proof(&trial.board, inner.assumed).into_iter().for_each(|p| trial.strike(p));
            }
            Move::Refuted(_) => {}
        }
    }
    trial.proof(board).unwrap_or(proof)
}

/// Refutes the one of `suspects` that leaves the fewest options, however deep
/// the cases go. It finds nothing only if that option is part of a solution.
fn case_split(
    board: &Board<'_>,
    suspects: &[Choice],
    watch: &Watch,
) -> Result<Option<Deduction>, Stop> {
    let Some(suspect) = most_telling(board, suspects.iter().copied()) else { return Ok(None) };
    let proof = by_cases(board, suspect, watch)?;
    Ok(proof.map(|proof| deduction(Technique::CaseSplit, CASE_SPLIT, proof)))
}

/// The option that fails at once or, if none does, settles the most.
fn most_telling(board: &Board<'_>, choices: impl Iterator<Item = Choice>) -> Option<Choice> {
    choices.min_by_key(|&choice| {
        let mut trial = Trial::new(board, choice);
        if trial.fails() { 0 } else { trial.board.options().count() + 1 }
    })
}

fn by_cases(board: &Board<'_>, assumed: Choice, watch: &Watch) -> Result<Option<Refutation>, Stop> {
    let mut trial = Trial::new(board, assumed);
    while !trial.fails() {
        watch.check()?;
        let now = &trial.board;
        let fewest = now.open_items().map(|item| now.count(item)).min();
        let narrowest = now.open_items().filter(|&item| Some(now.count(item)) == fewest);
        let cases = narrowest.flat_map(|item| now.options_of(item));
        let Some(case) = most_telling(now, cases) else { return Ok(None) };
        let Some(proof) = by_cases(now, case, watch)? else { return Ok(None) };
        trial.strike(proof);
    }
    Ok(trial.proof(board))
}

/// The simplest proof against one of `suspects`, none of which fails by singles alone.
pub(super) fn deep_contradiction(
    board: &Board<'_>,
    suspects: &[Choice],
    watch: &Watch,
) -> Result<Option<Deduction>, Stop> {
    match nested(board, suspects, watch)? {
        None => case_split(board, suspects, watch),
        found => Ok(found),
    }
}
