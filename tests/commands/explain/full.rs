//! The full set of techniques.

use super::reader::{Reader, mark_of};
use super::{checked_with, disguised, minimal, uses};
use crate::common::{check_property, grid, run};
use quadrille::explain::Technique::{self, *};
use quadrille::explain::{Explainer, Explanation, Techniques};
use quadrille::sudoku::{Cell, Grid, Rules, Solver, Variant};

/// Random minimal puzzles, a technique that each needs, and some of its words.
#[rustfmt::skip]
pub const EXAMPLES: &[(&str, Technique, &str)] = &[
    ("6.8......7...8.4..3..1...5..52...8..1...782......12.495.3....1.............7.63.4", DirectPointing, "Then in box"),
    ("..4....5.9.....483........22...9...837146....8..7.5..47.39...1......1...1..53....", DirectHiddenPair, "Then in row"),
    ("3...........7...8.....156..9.......5...2...7.7..94.2..5..4....9.4...1....29..8.1.", DirectHiddenTriple, "Then in column"),
    (".415...3....16942....3.....57.....9...4..7..5.19..2....5...68....8...2......8..73", FinnedXWing, "the fin r1c1"),
    ("5..4..68.2.4..53............2...9.658.9............7...4.59.......76.....17.8..2.", FinnedSwordfish, "the fin r3c6"),
    ("....56.......3.1.7.4..1....8......31.5.9..4......2365.3.1....4.........3.89...2..", FinnedJellyfish, "the fin r9c5"),
    (".9...61.7.7....2.6.......9..125...4....32......7.....1...9.4.7..6........452...6.", EmptyRectangle, "last place in box 3"),
    ("..6...5...4.9...1.7..6.52...2....4.6...35..2.6.3.9..8.3..4.........83.......7...9", GroupedXChain, "last places in row"),
    (".6.8....19...1...6..7....5..........1..4..89..4...95....3..76.55..94...7..1.3..2.", GroupedChain, "Either way"),
    (".......3..53.7.....28.5..9..8.9.4......2.....2.....58..4...3..18..7.1..99...2..63", WWing, "last candidate"),
    ("5.......61...7..8......8.95.1.95.83.24......7...23....7.8..5...92.7...13.........", WxyzWing, "need them all"),
    ("5.3.9..68...36.........51....94....1.1......7..6...2..2.5..837....9....5.9.5.3...", VwxyzWing, "need them all"),
    (".....4.787..1..6.....2...3.5....6.2.8...1...4....3.9...2.....9...1........3..7.8.", UniqueRectangle, "r5c3=6, so remove"),
    ("157.9....8....3......17..8..1.8...72......5.......91.8.364..8..............73..65", UniqueRectangle, "use those digits up"),
    (".5........8......9..69.7..1.2..4..3...7..91..3......8...86....416..54...2..3.....", UniqueRectangle, "fills both cells"),
    ("2..9....35......1...1....29.68.27.....43......1...8....3....7.....49..6.1.6......", UniqueLoop, "could swap"),
    ("5..129.6..9....3.........21.6...31.......6.4...3.5..8.1743.............4..6.1.7..", BugPlusOne, "So r9c6=5"),
];

fn full() -> Explainer {
    Explainer::new().with_techniques(Techniques::Full)
}

fn relies_on_uniqueness(explanation: &Explanation) -> bool {
    [UniqueRectangle, UniqueLoop, BugPlusOne].iter().any(|&one| uses(explanation, one))
}

#[test]
fn each_further_technique_is_found_and_holds() {
    for &(puzzle, technique, words) in EXAMPLES {
        let explanation = checked_with(&full(), &grid(puzzle));
        let mut steps = explanation.steps().iter();
        let found = steps.any(|step| step.technique() == technique && step.text().contains(words));
        assert!(found, "{technique} in {puzzle}");
    }
}

#[test]
fn the_standard_set_lacks_only_the_steps_that_assume_one_solution() {
    let standard = Explainer::new().with_techniques(Techniques::Standard);
    for &(puzzle, ..) in EXAMPLES {
        let [all, fewer] = [&full(), &standard].map(|set| checked_with(set, &grid(puzzle)));
        assert!(!relies_on_uniqueness(&fewer) && fewer.rating() >= all.rating());
        assert!(relies_on_uniqueness(&all) || fewer.rating() == all.rating(), "{puzzle}");
    }
}

#[test]
fn the_default_does_not_overrate_a_puzzle_that_needs_grouped_links() {
    let puzzle =
        "2...4..7.6..2....9.5.....4......1...18..3......6.5.7..3....8.5.4..3..9.6..2..93..";
    assert_eq!(Explainer::new().rate(&grid(puzzle)).unwrap().value(), 4.3);
    assert_eq!(run(&["rate", puzzle], "").out, "4.3 hard\n");
    assert_eq!(run(&["rate", "--techniques", "standard", puzzle], "").out, "4.3 hard\n");
}

#[test]
fn every_step_holds_at_each_size_and_in_variants() {
    let variant = |size: usize, variant| Rules::new(size).unwrap().with_variant(variant).unwrap();
    let cases = [
        (Rules::new(6).unwrap(), 20),
        (Rules::default(), 20),
        (Rules::new(10).unwrap(), 3),
        (variant(9, Variant::Diagonal), 5),
        (variant(6, Variant::AntiKnight), 10),
    ];
    for (rules, puzzles) in cases {
        for seed in 0..puzzles {
            let puzzle = minimal(&rules, seed);
            let explanation = checked_with(&full(), &puzzle);
            assert_eq!(Ok(explanation.rating()), full().rate(&puzzle));
            assert!(rules.variants().count() == 0 || !relies_on_uniqueness(&explanation));
        }
    }
}

/// A puzzle can be unique only because a pencil mark forbids a swap. Then a
/// rectangle is harmless, and to avoid it would be to lose the solution.
#[test]
fn a_rectangle_that_pencil_marks_settle_is_not_avoided() {
    fn property(seed: u64) -> bool {
        let rules = Rules::new(6).unwrap();
        let source = minimal(&rules, seed);
        let solution = Solver::new().solve(&source).solution().unwrap().clone();
        // Strike wrong candidates, one from each other solution, until none is left.
        let mut puzzle = Grid::empty(rules);
        source.givens().skip(4).for_each(|one| puzzle.set(one.cell(), Some(one.digit())).unwrap());
        while let Some(other) = puzzle.solutions().find(|one| one.digits() != solution.digits()) {
            let wrong =
                other.givens().find(|one| solution.get(one.cell()) != Some(one.digit())).unwrap();
            let marks = puzzle.pencil_marks(wrong.cell()).unwrap_or_else(|| (1..=6).collect());
            let marks = marks.into_iter().filter(|&digit| digit != wrong.digit());
            puzzle.set_pencil_marks(wrong.cell(), marks).unwrap();
        }
        let explanation = checked_with(&full(), &puzzle);
        let mut placed = explanation.steps().iter().flat_map(|step| step.place());
        placed.all(|one| solution.get(one.cell()) == Some(one.digit()))
    }
    check_property(40, property as fn(u64) -> bool);
}

#[test]
fn one_pencil_mark_rules_a_rectangle_out() {
    let (puzzle, ..) = EXAMPLES.iter().find(|example| example.1 == UniqueRectangle).unwrap();
    let mut puzzle = grid(puzzle);
    puzzle.set_pencil_marks(Cell::new(4, 2), (1..=9).filter(|&digit| digit != 7)).unwrap();
    let explanation = checked_with(&full(), &puzzle);
    let rectangle = "If r4c3, r4c4, r5c3 and r5c4 held only";
    assert!(!explanation.steps().iter().any(|step| step.text().contains(rectangle)));
}

#[test]
fn steps_hold_whatever_the_player_has_entered() {
    fn property(example: usize, entries: Vec<u8>) -> bool {
        let puzzle = grid(EXAMPLES[example % EXAMPLES.len()].0);
        let (mut coach, mut reader) = (full().coach(&puzzle).unwrap(), Reader::new(&puzzle));
        // Most of these are wrong, and must be left out.
        let mut mine = Grid::empty(Rules::default());
        for n in entries {
            let cell = Cell::new(usize::from(n / 9 % 9), usize::from(n % 9));
            mine.set(cell, Some(1 + n % 7)).unwrap();
        }
        coach.enter(&mine).unwrap();
        let entered = coach.position().givens().filter(|one| puzzle.get(one.cell()).is_none());
        entered.for_each(|one| reader.place(mark_of(&one)));
        coach.explain().unwrap().steps().iter().for_each(|step| reader.follow(step));
        reader.is_full()
    }
    check_property(12, property as fn(usize, Vec<u8>) -> bool);
}

#[test]
fn ratings_survive_symmetry() {
    fn property(example: usize, disguise: u64) -> bool {
        let puzzle = grid(EXAMPLES[example % EXAMPLES.len()].0);
        full().rate(&puzzle) == full().rate(&disguised(&puzzle, disguise))
    }
    check_property(50, property as fn(usize, u64) -> bool);
}

#[test]
fn the_flag_reaches_each_command() {
    let (puzzle, ..) = EXAMPLES.iter().find(|example| example.1 == UniqueRectangle).unwrap();
    let with = |command: &str, set: &str| run(&[command, puzzle, "--techniques", set], "").out;
    assert_eq!(with("rate", "full"), "4.5 hard\n");
    assert_ne!(with("rate", "standard"), "4.5 hard\n");
    assert!(with("explain", "full").contains("Unique rectangle: This step relies on the solution"));
    assert!(!with("explain", "standard").contains("unique"));
    assert_eq!(run(&["hint", puzzle, "--techniques", "most"], "").code, 2);
}
