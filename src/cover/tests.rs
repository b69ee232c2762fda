//! The tuned search against the textbook's, and properties of the links themselves.
//! `tests/searches/cover.rs` has those of the public API.

use super::search::{AlgorithmX, Pause};
use super::{Builder, Problem, textbook};
use crate::CountOptions;
use quickcheck::{Gen, QuickCheck, Testable};

fn check_property(property: impl Testable) {
    QuickCheck::new().rng(Gen::from_size_and_seed(60, 1)).tests(1000).quickcheck(property);
}

/// The three kinds of matrix that the search is compiled for.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Quads,
    Plain,
    Coloured,
}

/// Eight primary and three secondary items. A seed's digits in base 4 pick an option's.
fn problem(seeds: &[u32], kind: Kind) -> Problem {
    let names = ["a", "b", "c", "d", "e", "f", "g", "h", "x", "y", "z"];
    let mut builder = Builder::new(&names[..8], &names[8..]).unwrap();
    for seed in seeds {
        let word = |item: usize| match (seed >> (2 * item) & 3, item, kind) {
            (0, _, _) | (1, ..8, Kind::Quads) => Some(names[item].to_owned()),
            (colour @ (1 | 2), 8.., Kind::Coloured) => Some(format!("{}:{colour}", names[item])),
            _ => None,
        };
        let words: Vec<String> = (0..names.len()).filter_map(word).collect();
        if kind != Kind::Quads {
            builder.add_option(words).unwrap();
        } else if let Some(four) = words.get(..4) {
            builder.add_option(four).unwrap();
        }
    }
    builder.build()
}

fn sorted(mut solutions: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
    solutions.iter_mut().for_each(|solution| solution.sort_unstable());
    solutions.sort();
    solutions
}

fn textbook_solutions(problem: &Problem) -> Vec<Vec<usize>> {
    let items = |option| problem.entries(option).map(|at| problem.items[at] as usize).collect();
    let options: Vec<Vec<usize>> = (0..problem.option_count()).map(items).collect();
    sorted(textbook::solve(problem.primary_count, problem.names.len(), &options))
}

fn agrees_with_the_textbook(problem: &Problem) -> bool {
    let expected = textbook_solutions(problem);
    let found = problem.solutions().map(|solution| solution.options().to_vec());
    sorted(found.collect()) == expected
        && problem.count(&CountOptions::new()).exact() == Some(expected.len() as u128)
}

#[test]
fn the_textbook_solves_known_problems() {
    let toy: Problem = include_str!("../../tests/data/cover/toy7.dlx").parse().unwrap();
    assert_eq!(textbook_solutions(&toy), [[0, 3, 4]]);
    let grids: Problem = include_str!("../../tests/data/cover/sudoku4.dlx").parse().unwrap();
    assert_eq!(textbook_solutions(&grids).len(), 288);
    assert!(agrees_with_the_textbook(&grids));
}

#[test]
fn the_tuned_search_agrees_with_the_textbook() {
    fn property(seeds: Vec<u32>) -> bool {
        [Kind::Quads, Kind::Plain]
            .iter()
            .all(|&kind| agrees_with_the_textbook(&problem(&seeds, kind)))
    }
    check_property(property as fn(Vec<u32>) -> bool);
}

#[test]
fn the_links_are_sound_after_every_move_and_are_restored_exactly() {
    fn property(seeds: Vec<u32>, moves: u8) -> bool {
        [Kind::Quads, Kind::Plain, Kind::Coloured].iter().all(|&kind| {
            let mut search = AlgorithmX::default();
            search.load(problem(&seeds, kind).to_links());
            let before = search.links().snapshot();
            for _ in 0..moves {
                search.links().check();
                if search.run(1, &mut ()) == Pause::Finished {
                    break;
                }
            }
            search.rewind(&mut ());
            search.links().snapshot() == before
        })
    }
    check_property(property as fn(Vec<u32>, u8) -> bool);
}

#[test]
fn the_tutorial_quotes_the_textbook_as_it_is() {
    let unindented = |text: &str| text.lines().map(str::trim).collect::<Vec<&str>>().join("\n");
    let source = unindented(include_str!("textbook.rs"));
    let blocks = include_str!("../../docs/tutorial.md").split("```rs\n").skip(1);
    let quotations: Vec<&str> = blocks.map(|block| block.split("```").next().unwrap()).collect();
    assert_eq!(quotations.len(), 2);
    for quotation in quotations {
        assert!(source.contains(&unindented(quotation)), "not in textbook.rs:\n{quotation}");
    }
}
