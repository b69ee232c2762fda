//! In a file of mixed forms, damage to one line costs one puzzle at most, and is never silent.

use crate::common::check_property;
use crate::properties::{FORMS, grids, puzzle, rows_of};
use quadrille::sudoku::Grid;
use quickcheck::{Arbitrary, Gen};

#[derive(Clone, Debug)]
struct Damaged {
    text: String,
    puzzles: Vec<Grid>,
    /// The puzzle that the damaged line belongs to.
    victim: usize,
}

/// Never a change of one cell for another, which no reader could know of.
fn damaged(line: &str, kind: usize, at: usize) -> String {
    let (before, after) = line.split_at(at);
    match kind {
        0 => format!("{before}%{after}"),
        1 => format!("{before}\u{fffd}{after}"),
        2 => format!("{before}\"{after}"),
        3 => format!("{before}[{after}"),
        // Cut to a stub it is only a title, and in a sheet the last cell alone is only a blank.
        4 => line[..at.max(2 * line.len() / 3).min(line.len() - 2)].into(),
        _ => format!("{line}\n{line}"),
    }
}

impl Arbitrary for Damaged {
    fn arbitrary(rng: &mut Gen) -> Self {
        let below = |rng: &mut Gen, bound: usize| *rng.choose(&Vec::from_iter(0..bound)).unwrap();
        let puzzles: Vec<Grid> = (0..4).map(|_| puzzle(9, rng)).collect();
        let write = |grid: &Grid| rng.choose(&FORMS).unwrap().1(&rows_of(grid));
        let mut pages: Vec<String> = puzzles.iter().map(write).collect();
        let victim = below(rng, pages.len());
        let mut lines: Vec<String> = pages[victim].lines().map(String::from).collect();
        let filled: Vec<usize> = (0..lines.len()).filter(|&at| !lines[at].is_empty()).collect();
        let line = *rng.choose(&filled).unwrap();
        let kind = below(rng, if lines.len() > 1 { 6 } else { 5 });
        lines[line] = damaged(&lines[line], kind, 1 + below(rng, lines[line].len() - 1));
        pages[victim] = lines.join("\n") + "\n";
        Self { text: pages.concat(), puzzles, victim }
    }
}

#[test]
fn every_other_puzzle_is_intact_and_the_damage_is_harmless_or_reported() {
    fn property(Damaged { text, mut puzzles, victim }: Damaged) {
        let results = grids(&text);
        let mut found: Vec<Grid> = results.iter().flatten().cloned().collect();
        let is_reported = found.len() < results.len();
        let original = puzzles.remove(victim);
        assert!(is_reported || found.contains(&original), "lost in silence:\n{text}");
        found.retain(|grid| *grid != original);
        assert_eq!(found, puzzles, "\n{text}");
    }
    let tests = std::env::var("DAMAGE_TESTS").map_or(600, |tests| tests.parse().unwrap());
    check_property(tests, property as fn(Damaged));
}
