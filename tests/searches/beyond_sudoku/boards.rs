use super::problem;
use quadrille::cover::Problem;
use quadrille::cover::model::{Model, Pieces};
use quadrille::render::Palette;
use quadrille::render::board::{Board, Error};
use std::collections::HashSet;

fn text(problem: &Problem) -> String {
    let solution = problem.solutions().next().unwrap();
    format!("\n{}", Board::new(problem).unwrap().text(&solution, Palette::new(false)))
}

fn svg(problem: &Problem) -> String {
    Board::new(problem).unwrap().svg(&[problem.solutions().next().unwrap()])
}

#[test]
fn pieces_holes_and_empty_squares_differ_without_colour() {
    let problem = problem("L r1c1 r1c2 r2c1 r1c3 r2c3 | r1c4 r2c4 / L r1c1 r1c2 r2c1 / r1c3 r2c3");
    let expected = "
┌───────┬───┬───┐
│ L   L │   │ · │
│   ┌───┤   │   │
│ L │ ░ │   │ · │
└───┘   └───┴───┘
";
    assert_eq!(text(&problem), expected);
}

#[test]
fn rows_and_columns_cross_in_dots() {
    let expected = "
┌───────┐
│ ·   ● │
│       │
│ ●   · │
└───────┘
";
    assert_eq!(text(&problem("r0 r1 c0 c1 / r0 c1 / r1 c0")), expected);
}

#[test]
fn a_cell_shows_its_colour_or_how_many_options_share_it() {
    let problem = problem("a b 2|r1c2 | r1c1 / a r1c1:日 r1c2 / b r1c1:日 r1c2");
    assert_eq!(text(&problem), "\n┌────┬────┐\n│ 日 │ ×2 │\n└────┴────┘\n");
}

#[test]
fn each_pentomino_has_a_colour_of_its_own() {
    let model = Model::tiling(&"6x10".parse().unwrap(), &Pieces::default()).unwrap();
    let svg = svg(model.problem());
    let fills: HashSet<&str> = svg.split("fill=\"#").skip(1).map(|rest| &rest[..6]).collect();
    assert_eq!(fills.len(), 12);
}

#[test]
fn names_stay_text() {
    let problem = problem("<b>& \u{1b}[m r1c1 r1c2 / <b>& r1c1 / \u{1b}[m r1c2");
    assert!(svg(&problem).contains(">&lt;b&gt;&amp;</text>"));
    assert!(!(svg(&problem) + &text(&problem)).contains('\u{1b}'));
}

#[test]
fn a_problem_with_no_board_is_refused() {
    for (text, error) in [
        ("a b", Error::NoCells),
        ("r1 r3 c1", Error::NoCells),
        ("r1 r2 c1 / r1 r2 c1", Error::NoCells),
        ("r0c0 r18446744073709551615c9999", Error::TooLarge),
    ] {
        assert_eq!(Board::new(&problem(text)).unwrap_err(), error);
    }
}
