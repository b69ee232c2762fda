//! Hints that stay small, pencil marks, and drafts.

use super::reader::Reader;
use super::{TWO_SOLUTIONS, minimal};
use crate::common::{B, grid, run};
use quadrille::explain::{Explainer, Technique};
use quadrille::sudoku::{Candidate, Cell, Grid, Rules, Solver};

const SMALL: &str = "1...243......1.2";

/// Its first digit after the singles is many steps away.
const HARD: &str =
    "6.2....35..31...461.......94...3.....9...18....7.4..6....429.......179.3...3.....";

/// Strikes a pencil mark, which must be there.
pub fn strike(grid: &mut Grid, gone: Candidate) {
    let marks = grid.pencil_marks(gone.cell()).unwrap_or_else(|| (1..=9).collect());
    assert!(marks.contains(&gone.digit()), "{gone}");
    grid.set_pencil_marks(gone.cell(), marks.into_iter().filter(|&own| own != gone.digit()))
        .unwrap();
}

#[test]
fn small_hints_lead_a_player_with_pencil_marks_to_the_end() {
    let puzzle = grid(HARD);
    let (mut coach, mut without_digit) = (Explainer::new().coach(&puzzle).unwrap(), 0);
    while coach.position().digits().contains(&0) {
        let (hint, mut mine) = (coach.hint().unwrap(), coach.candidates());
        assert!((1..=5).contains(&hint.steps().len()));
        for step in hint.steps().iter().map(|one| one.step()) {
            step.place().iter().for_each(|one| mine.set(one.cell(), Some(one.digit())).unwrap());
            step.remove().iter().for_each(|&gone| strike(&mut mine, gone));
        }
        without_digit += usize::from(mine.digits() == coach.position().digits());
        assert_eq!(coach.enter(&mine).unwrap().wrong(), []);
    }
    assert!(without_digit > 0);
}

#[test]
fn marks_that_lack_the_true_digit_are_named_and_left_out() {
    // The true digits of r1c2 and r1c3 are 3 and 2.
    let marks = format!("1....2.4.2.4{}", "1234".repeat(13));
    for command in ["hint", "explain", "odds"] {
        let said = run(&[command, SMALL, "--entries", &marks], "").out.replace('\n', " ");
        assert!(said.starts_with("The puzzle is sound, but your pencil marks in r1c2 lack the"));
        let json = run(&[command, SMALL, "--entries", &marks, "--format", "json"], "").json();
        assert_eq!(json[0]["wrong"].to_string(), "[\"r1c2\"]");
    }
    let even = run(&["hint", SMALL, "--entries", ".Shape~4x4.~R1C2_2_4"], "").out;
    assert!(even.contains("pencil marks in r1c2"), "{even}");
}

#[test]
fn check_names_the_cell_whose_marks_lack_its_digit() {
    let solution = Solver::new().solve(&grid(B)).solution().unwrap().clone();
    let (mut marked, slip) =
        (Explainer::new().coach(&grid(B)).unwrap().candidates(), Cell::new(0, 4));
    let kept = (1..=9).filter(|&digit| Some(digit) != solution.get(slip));
    marked.set_pencil_marks(slip, kept).unwrap();
    let ran = run(&["check", &marked.to_constraint_string()], "");
    assert!(ran.code == 1 && ran.out.contains("the pencil marks in r1c5"), "{}", ran.out);
    let json = run(&["check", "--format", "json", &marked.to_constraint_string()], "").json();
    assert_eq!(json[0]["wrong_marks"].to_string(), "[\"r1c5\"]");
}

#[test]
fn every_sentence_holds_in_a_classic_draft() {
    for seed in 0..4 {
        let mut draft = minimal(&Rules::new(if seed == 0 { 9 } else { 6 }).unwrap(), seed);
        let spare = draft.givens().next().unwrap();
        draft.set(spare.cell(), None).unwrap();
        let (explanation, mut reader) =
            (Explainer::new().explain(&draft).unwrap(), Reader::new(&draft));
        for step in explanation.steps() {
            assert!(!step.text().contains("unique"));
            reader.follow(step);
        }
        let left = explanation.candidates().unwrap();
        assert_eq!(Reader::new(left).marks, reader.marks);
        assert_eq!(left.solutions().count(), draft.solutions().count());
    }
}

#[test]
fn a_draft_gets_its_steps_and_then_its_candidates() {
    let ran = run(&["explain", TWO_SOLUTIONS], "");
    assert!(ran.code == 3 && ran.out.contains("1. Hidden single") && ran.err.contains("several"));
    assert!(ran.out.contains("Logic stops here") && !ran.out.contains("Rating"));
    for command in ["explain", "hint"] {
        let ran = run(&[command, "..343412..434321", "--format", "json"], "");
        let record = &ran.json()[0];
        assert_eq!((ran.code, record["verdict"].as_str()), (3, Some("multiple")));
        assert!(record["candidates"].as_str().unwrap().starts_with("12..12....3....4"));
    }
}

#[test]
fn entries_in_a_draft_must_fit_one_solution_together() {
    let mut coach = Explainer::new().coach(&grid("..343412..434321")).unwrap();
    let review = coach.enter(&grid("2.......2.......")).unwrap();
    assert_eq!(review.wrong(), [Cell::new(2, 0)]);
    assert_eq!(coach.explain().unwrap().candidates().unwrap().to_string(), "2134341212434321");
}

/// Easier steps nearly always come first in a real puzzle, so these are set out in pencil marks.
#[test]
fn rare_patterns_are_found_and_hold() {
    let in_row = |marks: &[&[u8]]| -> Vec<(Cell, Vec<u8>)> {
        let columns = [0, 3, 6, 1, 4, 7, 2, 5, 8].into_iter();
        columns.zip(marks).map(|(column, own)| (Cell::new(0, column), own.to_vec())).collect()
    };
    let (all, high): (&[u8], &[u8]) = (&[1, 2, 3, 4, 5, 6, 7, 8, 9], &[4, 5, 6, 7, 8, 9]);
    let lines = [0, 3, 6, 7];
    let fish = lines.iter().flat_map(|&row| (0..9).map(move |column| Cell::new(row, column)));
    let fish = fish.filter(|cell| ![0, 3, 6, 7].contains(&cell.column()));
    let ring = [(0, 0, [1, 2]), (0, 4, [2, 3]), (4, 4, [3, 4]), (4, 8, [4, 5]), (8, 8, [5, 1])];
    for (technique, marks) in [
        (Technique::NakedQuad, in_row(&[&[1, 2, 3, 4][..]; 4])),
        (Technique::HiddenTriple, in_row(&[all, all, all, high, high, high, high, high, high])),
        (Technique::Jellyfish, fish.map(|cell| (cell, (2..=9).collect())).collect()),
        (Technique::XyChain, ring.map(|(r, c, own)| (Cell::new(r, c), own.to_vec())).into()),
    ] {
        let mut draft = Grid::empty(Rules::default());
        marks.into_iter().for_each(|(cell, own)| draft.set_pencil_marks(cell, own).unwrap());
        let hint = Explainer::new().coach(&draft).unwrap().hint().unwrap();
        assert_eq!(hint.steps()[0].step().technique(), technique);
        Reader::new(&draft).follow(hint.steps()[0].step());
    }
}
