//! The learner against brute force and the links, alone and in the scheduler.

use super::Learner;
use crate::cover::links::{Index, Links};
use crate::cover::scheduler::Turn;
use crate::cover::{Builder, Learning, Pause, Problem, Scheduler};
use crate::limits::Watch;
use crate::random::Random;

type Solution = Vec<Index>;

/// A problem whose options have `width` primary items, and perhaps a secondary one,
/// with or without a colour.
fn random_problem(seed: u64, items: usize, options: usize, width: usize) -> Problem {
    let mut random = Random::new(seed, 0);
    let names = |letter: char, count| (0..count).map(move |number| format!("{letter}{number}"));
    let mut primary: Vec<String> = names('p', items).collect();
    let secondary: Vec<String> = names('s', items / 3).collect();
    let mut builder = Builder::new(&primary, &secondary).unwrap();
    for _ in 0..options {
        random.shuffle(&mut primary);
        let mut words = primary[..width - usize::from(random.below(8) == 0)].to_vec();
        if let Some(item) = secondary.get(random.below(2 * secondary.len())) {
            words.push(format!("{item}{}", ["", ":a", ":a", ":b"][random.below(4)]));
        }
        builder.add_option(words).unwrap();
    }
    builder.build()
}

/// Large enough for hundreds of dead ends, and with a few solutions or none.
fn knotty_problem(seed: u64) -> Problem {
    random_problem(seed, 28, 105 + seed as usize % 40, 4)
}

fn learner_for(problem: &Problem) -> Learner {
    let mut links = Links::default();
    problem.encode(&mut links);
    Learner::new(&links)
}

fn sorted(solutions: impl IntoIterator<Item = Solution>) -> Vec<Solution> {
    let mut solutions: Vec<Solution> = solutions.into_iter().collect();
    solutions.iter_mut().for_each(|solution| solution.sort_unstable());
    solutions.sort();
    solutions
}

fn next_solution(learner: &mut Learner) -> Option<Solution> {
    let found = learner.run(u64::MAX, &Watch::default()) == Pause::Solution;
    found.then(|| learner.chosen_options().collect())
}

fn by_learner(learner: &mut Learner) -> Vec<Solution> {
    sorted(std::iter::from_fn(|| next_solution(learner).map(|_| learner.take_solution())))
}

fn by_search(problem: &Problem, learning: Learning) -> Vec<Solution> {
    let solutions = problem.solutions().with_learning(learning);
    sorted(solutions.map(|found| found.options().iter().map(|&option| option as Index).collect()))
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
        let expected = by_search(&problem, Learning::Never);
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
        let all = by_search(&problem, Learning::Never);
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

#[test]
fn no_solution_is_lost_or_repeated_however_the_turns_fall() {
    let mut found_by = [0; 2];
    for seed in 0..120 {
        let problem = knotty_problem(seed);
        let (mut matrix, mut scheduler) = (Links::default(), Scheduler::default());
        problem.encode(&mut matrix);
        scheduler.load(matrix);
        let mut random = Random::new(seed, 2);
        let mut found = Vec::new();
        loop {
            let turn = random.below(2);
            let watch = crate::Limits::new().with_node_budget(1 + random.below(300) as u64).start();
            match scheduler.take_turn([Turn::Links, Turn::Learner][turn], &watch) {
                Pause::Solution => {
                    found.push(scheduler.solution().to_vec());
                    found_by[turn] += 1;
                }
                Pause::OutOfTries => {}
                Pause::Finished => break,
            }
        }
        assert_eq!(sorted(found), by_search(&problem, Learning::Never), "{problem}");
    }
    assert!(found_by.iter().all(|&count| count >= 20), "{found_by:?}");
}

#[test]
fn the_links_finish_a_long_list_that_the_learner_began() {
    let problem: Problem = include_str!("../../../tests/data/cover/latin5.dlx").parse().unwrap();
    let mut search = problem.solutions().with_learning(Learning::AtOnce);
    let found: std::collections::HashSet<_> = search.by_ref().take(3_000).collect();
    assert_eq!(found.len(), 3_000);
    assert!(search.stats().learned() > 0 && search.stats().updates() > 0);

    let problem = random_problem(1, 16, 75, 2);
    let expected = by_search(&problem, Learning::Never);
    assert!(expected.len() > 1_000, "{}", expected.len());
    assert_eq!(by_search(&problem, Learning::AtOnce), expected);
}
