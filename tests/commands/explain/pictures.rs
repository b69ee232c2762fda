//! Steps drawn on the grid of candidates.

use super::full::EXAMPLES;
use super::hints::strike;
use crate::common::{grid, run};
use quadrille::explain::{Advice, Explainer, Inference, Techniques};

use quadrille::sudoku::Symbols;

const STUCK: &str = "docs/playing/stuck.txt";

fn count(svg: &str, class: &str) -> usize {
    svg.matches(&format!("class=\"{class}\"")).count()
}

#[test]
fn a_picture_shows_each_link_and_removal_of_its_step() {
    let explainer = Explainer::new().with_techniques(Techniques::Full);
    for &(puzzle, ..) in EXAMPLES {
        let mut coach = explainer.coach(&grid(puzzle)).unwrap();
        loop {
            let hint = coach.hint().unwrap();
            if hint.steps().is_empty() {
                break;
            }
            let eliminations = hint.steps().iter().filter(|one| one.step().place().is_empty());
            eliminations.for_each(check_picture);
            // The player takes every step, though the last may only strike pencil marks.
            let mut mine = coach.candidates();
            for step in hint.steps().iter().map(Advice::step) {
                step.place()
                    .iter()
                    .for_each(|one| mine.set(one.cell(), Some(one.digit())).unwrap());
                step.remove().iter().for_each(|&gone| strike(&mut mine, gone));
            }
            coach.enter(&mine).unwrap();
        }
    }
}

fn check_picture(advice: &Advice) {
    let svg = |level| advice.figure(level, &Symbols::default(), "");
    let (step, whole) = (advice.step(), svg(2));
    let kinds = [("strong", Inference::Strong), ("weak", Inference::Weak)];
    for (class, inference) in kinds {
        let links = step.links().iter().filter(|link| link.inference() == inference);
        assert_eq!(count(&whole, class), links.count());
    }
    assert_eq!(count(&whole, "removed"), step.remove().len() + 1, "the legend has one");
    assert!(!whole.contains("NaN") && !svg(1).contains("<circle"));
}

#[test]
fn below_level_3_a_single_keeps_its_digit_back() {
    let picture = |level: &str, format: &str| {
        run(&["hint", "1.34341221434321", "--level", level, "--format", format], "").out
    };
    assert!(picture("2", "svg").contains(">?</text>") && picture("2", "grid").contains("? ?"));
    assert!(!picture("2", "grid").contains("2!") && picture("3", "grid").contains("2!"));
}

#[test]
fn the_command_draws_one_figure_for_each_step() {
    let svg = run(&["hint", STUCK, "--level", "2", "--format", "svg"], "").out;
    assert!(svg.starts_with("<svg") && count(&svg, "shading") == 3 && svg.contains("2. XY-Wing"));
    let why = run(&["hint", STUCK, "--why", "r7c8=7", "--format", "svg"], "").out;
    assert_eq!(count(&why, "forcing"), 3);
}

#[test]
fn a_title_stays_text() {
    let hint = Explainer::new().coach(&grid("1...243......1.2")).unwrap().hint().unwrap();
    let svg = hint.steps()[0].figure(1, &Symbols::default(), "<b>&");
    assert!(svg.contains("&lt;b&gt;&amp;") && !svg.contains("<b>"));
}
