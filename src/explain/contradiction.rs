//! Finding proofs by contradiction: simple, nested, and by cases.

use super::deduction::{Deduction, Reason};
use super::incidence::OptionId;
use super::position::Position;
use super::rating::Rating;
use super::refutation::{Consequence, Refutation};
use super::technique::Technique;
use super::trial::{Round, Trial};
use crate::Stop;
use crate::limits::Watch;

/// Ratings by the waves, from one.
pub(super) const BY_WAVES: [u8; 6] = [76, 83, 88, 90, 91, 92];
/// Ratings by the rounds of inner proofs, from one.
pub(super) const BY_ROUNDS: [u8; 8] = [95, 101, 105, 108, 110, 112, 114, 115];
pub(super) const CASE_SPLIT: Rating = Rating::tenths(120);

pub(super) const BELOW_PROOFS: Rating = Rating::tenths(BY_WAVES[0] - 1);
pub(super) const BELOW_NESTED_PROOFS: Rating = Rating::tenths(BY_ROUNDS[0] - 1);

/// Local rules make each wave dear, and leave so many options open that to find the fewest
/// rounds would take minutes. So with them, any nested proof will do, and all get this rating.
pub(super) const ANY_NESTING: Rating = Rating::tenths(BY_ROUNDS[0]);

/// Nested proofs are slow to find, so take the shortest of the first few.
const NESTED_PROOFS_COMPARED: usize = 6;

/// One round: strikes at once every option that fails by waves alone. False if none does.
fn strike_failing_options(trial: &mut Trial<'_>, watch: &Watch) -> Result<bool, Stop> {
    let mut round = Round::new(&trial.position);
    let mut proofs: Vec<Refutation> = Vec::new();
    while let Some((_, failed)) = round.next_failure(|_| true, watch)? {
        proofs.extend(failed.proof(&trial.position));
    }
    let struck = !proofs.is_empty();
    proofs.into_iter().for_each(|proof| trial.strike(proof));
    Ok(struck)
}

/// The shortest proof by waves alone that `option` fails.
fn flat_proof(position: &Position<'_>, option: OptionId) -> Option<Refutation> {
    let mut trial = Trial::new(position, option);
    trial.fails().then(|| trial.proof(position))?
}

fn deduction(technique: Technique, rating: Rating, proof: Refutation) -> Deduction {
    Deduction { technique, rating, remove: vec![proof.assumed], reason: Reason::Refutation(proof) }
}

/// Refutes the one of `suspects` that fails in the fewest waves.
pub(super) fn simple(
    position: &Position<'_>,
    suspects: &[OptionId],
    watch: &Watch,
) -> Result<Option<Deduction>, Stop> {
    let mut fewest = usize::MAX;
    let mut quickest: Vec<Trial<'_>> = Vec::new();
    for &suspect in suspects {
        watch.check()?;
        let mut trial = Trial::new(position, suspect);
        let Some(waves) = trial.waves_to_fail(fewest) else { continue };
        if waves < std::mem::replace(&mut fewest, waves) {
            quickest.clear();
        }
        quickest.push(trial);
    }
    let proof =
        quickest.iter().filter_map(|trial| trial.proof(position)).min_by_key(Refutation::length);
    let rating = Rating::on_scale(&BY_WAVES, fewest.saturating_sub(1));
    Ok(proof.map(|proof| deduction(Technique::Contradiction, rating, proof)))
}

/// Refutes one of `suspects`, none of which fails by waves alone, in the
/// fewest rounds of inner proofs.
fn nested(
    position: &Position<'_>,
    suspects: &[OptionId],
    watch: &Watch,
) -> Result<Option<Deduction>, Stop> {
    let mut trials: Vec<Trial<'_>> = suspects.iter().map(|&s| Trial::new(position, s)).collect();
    trials.retain_mut(|trial| !trial.fails());
    let mut rounds = 0;
    while !trials.is_empty() {
        // The trial with the fewest options left is the likeliest to fail soon.
        trials.sort_by_cached_key(|trial| trial.position.options().count());
        let mut proofs: Vec<Refutation> = Vec::new();
        for mut trial in std::mem::take(&mut trials) {
            if proofs.len() == NESTED_PROOFS_COMPARED {
                break;
            }
            if !strike_failing_options(&mut trial, watch)? {
                continue;
            }
            if trial.fails() {
                proofs.extend(trial.proof(position).map(|proof| retold(position, proof)));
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
fn retold(position: &Position<'_>, proof: Refutation) -> Refutation {
    let mut trial = Trial::new(position, proof.assumed);
    for step in &proof.consequences {
        match step {
            _ if trial.has_failed() => break,
            Consequence::Forced { item, .. } => trial.force(*item),
            Consequence::Refuted(inner) if trial.position.is_live(inner.assumed) => {
                flat_proof(&trial.position, inner.assumed)
                    .into_iter()
                    .for_each(|p| trial.strike(p));
            }
            _ => {}
        }
    }
    trial.proof(position).unwrap_or(proof)
}

/// Refutes the one of `suspects` that leaves the fewest options, however deep
/// the cases go. It finds nothing only if that option is part of a solution.
fn case_split(
    position: &Position<'_>,
    suspects: &[OptionId],
    rating: Rating,
    watch: &Watch,
) -> Result<Option<Deduction>, Stop> {
    let Some(suspect) = most_telling(position, suspects.iter().copied()) else { return Ok(None) };
    let proof = by_cases(position, suspect, watch)?;
    Ok(proof.map(|proof| deduction(Technique::CaseSplit, rating, proof)))
}

/// The option that fails at once or, if none does, settles the most.
fn most_telling(
    position: &Position<'_>,
    options: impl Iterator<Item = OptionId>,
) -> Option<OptionId> {
    options.min_by_key(|&option| {
        let mut trial = Trial::new(position, option);
        if trial.fails() { 0 } else { trial.position.options().count() + 1 }
    })
}

fn by_cases(
    position: &Position<'_>,
    assumed: OptionId,
    watch: &Watch,
) -> Result<Option<Refutation>, Stop> {
    let mut trial = Trial::new(position, assumed);
    while !trial.fails() {
        watch.check()?;
        let now = &trial.position;
        let fewest = now.open_items().map(|item| now.count(item)).min();
        let narrowest = now.open_items().filter(|&item| Some(now.count(item)) == fewest);
        let cases = narrowest.flat_map(|item| now.options_of(item));
        let Some(case) = most_telling(now, cases) else { return Ok(None) };
        let Some(proof) = by_cases(now, case, watch)? else { return Ok(None) };
        trial.strike(proof);
    }
    Ok(trial.proof(position))
}

/// The simplest proof against one of `suspects`, none of which fails by waves alone.
pub(super) fn deep(
    position: &Position<'_>,
    suspects: &[OptionId],
    watch: &Watch,
) -> Result<Option<Deduction>, Stop> {
    if !position.incidence.rules.is_empty() {
        return case_split(position, suspects, ANY_NESTING, watch);
    }
    match nested(position, suspects, watch)? {
        None => case_split(position, suspects, CASE_SPLIT, watch),
        found => Ok(found),
    }
}
