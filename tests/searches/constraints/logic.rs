//! Every step of logic is sound, under every layout and kind, in drafts too.

use super::agree::draw;
use super::drawing::{Setter, cells};
use quadrille::explain::{Error, Explainer, Judgement, Step};
use quadrille::sudoku::{Candidate, Declaration, Grid};

/// `QUADRILLE_LOGIC_CASES` sets another number.
const CASES: u64 = 120;

#[test]
fn every_step_holds_in_every_solution_that_the_naive_checker_finds() {
    let kinds: Vec<&Declaration> = Declaration::all().collect();
    let cases = std::env::var("QUADRILLE_LOGIC_CASES").map_or(CASES, |n| n.parse().unwrap());
    // By the number of solutions: none, one, several.
    let mut tried = [0; 3];
    for seed in 0..cases {
        let (kind, mut setter) = (kinds[seed as usize % kinds.len()], Setter::new(!seed));
        let Some((puzzle, all)) = (0..200).find_map(|_| draw(&mut setter, kind, &kinds)) else {
            continue;
        };
        let solutions: Vec<Vec<u8>> = all.into_iter().collect();
        tried[solutions.len().min(2)] += 1;
        check(&puzzle, &solutions, &format!("seed {seed}: {}", puzzle.to_constraint_string()));
    }
    assert!(tried[1] >= cases / 10 && tried[2] >= cases / 10, "{tried:?}");
}

fn check(puzzle: &Grid, solutions: &[Vec<u8>], case: &str) {
    let (explainer, size) = (Explainer::new(), puzzle.rules().size());
    if solutions.is_empty() {
        return assert_eq!(explainer.explain(puzzle), Err(Error::NoSolution), "{case}");
    }
    let holding = |one: &Candidate| {
        let cell = one.cell().row() * size + one.cell().column();
        solutions.iter().filter(|solution| solution[cell] == one.digit()).count()
    };
    let is_sound = |step: &Step| {
        step.remove().iter().all(|one| holding(one) == 0)
            && step.place().iter().all(|one| holding(one) == solutions.len())
    };
    let coach = explainer.coach(puzzle).unwrap();
    let (explanation, hint) = (coach.explain().unwrap(), coach.hint().unwrap());
    for step in explanation.steps().iter().chain(hint.steps().iter().map(|one| one.step())) {
        assert!(is_sound(step), "{case}: {}", step.text());
    }

    assert_eq!(explanation.candidates().is_some(), solutions.len() > 1, "{case}");
    if let Some(left) = explanation.candidates() {
        assert_eq!(left.solutions().count(), solutions.len(), "{case}");
    } else {
        let placed = explanation.steps().iter().flat_map(Step::place);
        assert_eq!(puzzle.givens().count() + placed.count(), size * size, "{case}");
        assert_eq!(explainer.rate(puzzle), Ok(explanation.rating()), "{case}");
    }

    let Some(blank) = cells(size).find(|&cell| puzzle.get(cell).is_none()) else { return };
    for question in (1..=size.min(4) as u8).map(|digit| Candidate::new(blank, digit)) {
        let is_right = coach.judge(question).unwrap() == Judgement::Right;
        assert_eq!(is_right, holding(&question) > 0, "{case}: {question}");
    }
}
