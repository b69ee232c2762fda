//! What logic sees in cages, lines and dots. `constraints/logic.rs` checks that it is sound.

use crate::common::run;
use quadrille::explain::{Difficulty, Explainer, Explanation, Technique};
use quadrille::sudoku::{Cell, Constraint, Grid, Kind, Rules};

fn explained(puzzle: &str) -> Explanation {
    Explainer::new().explain(&puzzle.parse().unwrap()).unwrap()
}

/// The candidates that a draft's explanation leaves a cell, and whether it needed no proof.
fn left(explanation: &Explanation, cell: &str) -> (String, bool) {
    let (grid, cell): (_, Cell) = (explanation.candidates().unwrap(), cell.parse().unwrap());
    let digits = grid.get(cell).map(|digit| vec![digit]).or(grid.pencil_marks(cell));
    let is_plain = explanation.rating().difficulty() < Difficulty::Extreme;
    (digits.unwrap_or_default().iter().map(u8::to_string).collect(), is_plain)
}

#[test]
fn constraints_respect_their_houses_and_clear_them() {
    for (draft, cell, digits) in [
        // Three cells of a box make at least 6.
        (".Arrow~R1C1~R2C2~R2C3~R1C2", "r1c1", "6789"),
        // Both neighbours of a 3 or a 4 would be 6.
        (".Shape~6x6.Whisper~3~R1C1~R1C2~R1C3", "r1c2", "1256"),
        (".Shape~6x6.Between~R1C1~R1C2~R1C3~R1C4~R1C5", "r1c1", "1256"),
        // A digit that a constraint needs leaves the rest of its house.
        (".Shape~6x6.Cage~7~R1C1~R1C2~R1C3", "r1c6", "356"),
        (".Shape~6x6.Renban~R1C1~R1C2~R1C3~R1C4", "r1c6", "1256"),
    ] {
        assert_eq!(left(&explained(draft), cell), (digits.into(), true), "{draft}");
    }
}

#[test]
fn sums_combine_with_houses_and_with_each_other() {
    for (draft, cell, digits, technique) in [
        (".Shape~6x6.V~R1C1~R1C2.Cage~12~R2C1~R2C2~R2C3", "r1c3", "4", Technique::InniesAndOuties),
        (
            ".Shape~6x6.Sum~9~R1C1~R2C4~R3C6.Sum~15~R1C1~R2C4~R3C6~R5C2",
            "r5c2",
            "6",
            Technique::CombinedSums,
        ),
    ] {
        let explanation = explained(draft);
        assert_eq!(left(&explanation, cell), (digits.into(), true), "{draft}");
        assert!(explanation.steps().iter().any(|step| step.technique() == technique), "{draft}");
    }
}

#[test]
fn a_sum_too_long_to_try_is_bounded_by_its_boxes() {
    let cells =
        (0..3).flat_map(|n| (0..7).map(move |at| Cell::new(3 * n + at / 3, 3 * n + at % 3)));
    let rules = Rules::default().with_constraints([Constraint::new(Kind::Sum(85), cells)]).unwrap();
    let hint = Explainer::new().coach(&Grid::empty(rules)).unwrap().hint().unwrap();
    let text = hint.steps()[0].step().text();
    assert!(text.starts_with("No way to make 85 in the sum at r1c1 uses 9,"), "{text}");
}

#[test]
fn a_digit_leaves_the_rest_of_its_cage() {
    let ran = run(&["hint", ".Cage~0~R3C3~R3C4~R4C4.~R3C3_5", "--why", "r4c4=5"], "");
    assert_eq!(ran.out, "r4c4 is not 5: the cage at r3c3 already has one, in r3c3.\n");
}

#[test]
fn a_killer_of_small_cages_is_easy() {
    let killer = explained(
        ".Shape~6x6.Cage~12~R1C1~R2C1~R2C2~R2C3.Cage~10~R1C2~R1C3~R1C4.Cage~15~R1C5~R1C6~R2C4~R2C5\
         .Cage~15~R2C6~R3C6~R4C6.Cage~14~R3C1~R4C1~R5C1.Cage~7~R3C2~R3C3~R3C4.Cage~9~R3C5~R4C4~R4C5\
         .Cage~10~R4C2~R4C3~R5C2.Cage~8~R5C3~R5C4.Cage~10~R5C5~R5C6~R6C5~R6C6\
         .Cage~16~R6C1~R6C2~R6C3~R6C4",
    );
    assert_eq!((killer.candidates(), killer.rating().difficulty()), (None, Difficulty::Easy));
    assert_eq!(
        killer.steps()[0].text(),
        "No way to make 8 in the cage at r5c3 uses 1 or 4, so remove 1 and 4 from r5c3 and r5c4."
    );
}
