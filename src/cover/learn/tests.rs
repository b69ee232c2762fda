//! The learner against brute force and the links.

use super::Learner;
use crate::cover::links::Index;
use crate::cover::samples::{Solution, by_search, knotty_problem, random_problem, sorted};
use crate::cover::{Engine, Pause, Problem};
use crate::limits::Watch;
use crate::random::Random;

fn learner_for(problem: &Problem) -> Learner {
    let links = problem.to_links();
    Learner::new(&links)
}

fn next_solution(learner: &mut Learner) -> Option<Solution> {
    let found = learner.run(u64::MAX, &Watch::default()) == Pause::Solution;
    found.then(|| learner.chosen_options().collect())
}

fn by_learner(learner: &mut Learner) -> Vec<Solution> {
    sorted(std::iter::from_fn(|| next_solution(learner).map(|_| learner.take_solution())))
}

/// Tries every set of options against the definition of a solution.
fn by_brute_force(problem: &Problem) -> Vec<Solution> {
    let is_solution = |set: &Solution| {
        let uses: Vec<_> = set.iter().flat_map(|&option| problem.option(option as usize)).collect();
        let colours =
            |item| uses.iter().filter(move |(name, _)| *name == item).map(|entry| entry.1);
        problem.primary_items().all(|item| colours(item).count() == 1)
            && problem.secondary_items().all(|item| {
                colours(item)
                    .zip(colours(item).skip(1))
                    .all(|(one, next)| one.is_some() && one == next)
            })
    };
    let options = problem.option_count() as Index;
    let set = |bits: u32| (0..options).filter(|option| bits >> option & 1 == 1).collect();
    sorted((0..1 << options).map(set).filter(is_solution))
}

#[test]
fn the_learner_agrees_with_brute_force() {
    let mut solutions = 0;
    for seed in 0..200 {
        let problem = random_problem(seed, 6, seed as usize % 13, 2);
        let expected = by_brute_force(&problem);
        assert_eq!(by_learner(&mut learner_for(&problem)), expected, "{problem}");
        solutions += expected.len();
    }
    assert!(solutions > 100, "{solutions}");
}

#[test]
fn the_learner_agrees_with_the_links_however_few_clauses_it_may_keep() {
    let (mut solutions, mut learned) = (0, 0);
    for seed in 0..90 {
        let (problem, room) = (knotty_problem(seed), [1, 8, 10_000][seed as usize % 3]);
        let mut learner = learner_for(&problem);
        learner.clauses.set_room(room);
        let expected = by_search(&problem, Engine::Dlx);
        assert_eq!(by_learner(&mut learner), expected, "{problem}");
        // Beyond its room, the store keeps only clauses that were reasons.
        assert!(learner.clauses.learned() <= room + problem.option_count());
        solutions += expected.len();
        learned += learner.stats().learned();
    }
    assert!(solutions > 100 && learned > 10_000, "{solutions} and {learned}");
}

#[test]
fn assumptions_narrow_each_question_and_explain_each_refusal() {
    let mut answers = [0; 2];
    for seed in 0..60 {
        let problem = knotty_problem(seed);
        let all = by_search(&problem, Engine::Dlx);
        let holds =
            |solution: &Solution, options: &[Index]| options.iter().all(|o| solution.contains(o));
        let mut learner = learner_for(&problem);
        learner.clauses.set_room([4, 10_000][seed as usize % 2]);
        let mut random = Random::new(seed, 1);
        for _ in 0..20 {
            // Part of a solution, and a few options at random.
            let mut assumed = all.get(random.below(all.len())).cloned().unwrap_or_default();
            assumed.truncate(random.below(4));
            let strays = random.below(3);
            assumed.extend((0..strays).map(|_| random.below(problem.option_count()) as Index));
            assert!(learner.assume(&assumed));
            let found = sorted(next_solution(&mut learner));
            if let [solution] = &found[..] {
                assert!(all.contains(solution) && holds(solution, &assumed));
            } else {
                let failed = learner.failed_assumptions().unwrap();
                assert!(holds(&assumed, &failed) && !all.iter().any(|one| holds(one, &failed)));
            }
            answers[found.len()] += 1;
        }
    }
    assert!(answers.iter().all(|&count| count > 100), "{answers:?}");
}
