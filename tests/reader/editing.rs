//! An edit changes what it names, and nothing else in the text.

use quadrille::edit::{Changed, Document, Edit, Layer};
use quadrille::format::Record;
use quadrille::sudoku::{Cell, Declaration, Grid, Variant};
use std::fs;

const SMALL: &str = "1...243......1.2";

fn write(layer: Layer, cell: usize, digit: u8, pencil: bool) -> Edit {
    Edit::Write { layer, cells: vec![cell], digit, pencil }
}

fn constrain(kind: &str, cells: &[usize], value: &str, replacing: Option<usize>) -> Edit {
    Edit::Constrain { kind: kind.into(), cells: cells.into(), value: value.into(), replacing }
}

fn edited(text: &str, number: usize, edit: &Edit) -> String {
    let mut document = Document::new(text, &[], "");
    document.apply(number, edit).unwrap();
    document.text().into()
}

fn grid(document: &Document) -> &Grid {
    document.puzzle(1).unwrap().grid()
}

#[test]
fn a_digit_is_written_into_the_text_as_it_stands() {
    for (before, after) in [
        ("# mine\n1000243000000102 easy\n", "# mine\n1300243000000102 easy\n"),
        (
            "Grid 1\r\n1.|..\r\n24|3.\r\n--+--\r\n..|..\r\n.1|.2\r\n",
            "Grid 1\r\n13|..\r\n24|3.\r\n--+--\r\n..|..\r\n.1|.2\r\n",
        ),
        ("id,puzzle,level\n12,1...243......1.2,3\n", "id,puzzle,level\n12,13..243......1.2,3\n"),
        ("[[1,0,0,0],[2,4,3,0],[0,0,0,0],[0,1,0,2]]", "[[1,3,0,0],[2,4,3,0],[0,0,0,0],[0,1,0,2]]"),
    ] {
        assert_eq!(edited(before, 1, &write(Layer::Givens, 1, 3, false)), after);
    }
    let text = format!("{SMALL}\n{SMALL}\n# broken\n{SMALL}1\n");
    let wanted = format!(
        "{SMALL}\n.Shape~4x4.V~R1C2~R1C3.~R1C1_1~R2C1_2~R2C2_4~R2C3_3~R4C2_1~R4C4_2\n# broken\n{SMALL}1\n"
    );
    assert_eq!(edited(&text, 2, &constrain("V", &[1, 2], "", None)), wanted);
}

#[test]
fn every_form_can_be_edited_with_nothing_else_lost() {
    let folders =
        ["forms", "saved"].map(|name| fs::read_dir(format!("tests/data/{name}")).unwrap());
    let mut edits = 0;
    for path in folders.into_iter().flatten().map(|file| file.unwrap().path()) {
        let Ok(text) = fs::read_to_string(&path) else { continue };
        let old = Document::new(&text, &[], "");
        let number = old.records().len();
        let Ok(last) = old.puzzle(number) else { continue };
        let Some(blank) = last.grid().digits().iter().position(|&digit| digit == 0) else {
            continue;
        };
        if path.ends_with("expected.tsv") {
            continue;
        }
        for edit in [write(Layer::Givens, blank, 1, false), constrain("V", &[0, 1], "", None)] {
            let mut document = old.clone();
            let changed = document.apply(number, &edit);
            assert_eq!(changed, Ok(Changed::Puzzle), "{path:?} {edit:?}");
            let new = Document::new(document.text(), &[], &document.saved());
            let all = |document: &Document| -> Vec<_> {
                let parts = |one: &Record| {
                    (
                        one.grid().clone(),
                        one.id().map(String::from),
                        serde_json::json!(document.describe(one)),
                    )
                };
                document.records().iter().map(|record| record.as_ref().ok().map(parts)).collect()
            };
            assert_eq!(all(&new)[..number - 1], all(&old)[..number - 1], "{path:?}");
            let now = new.puzzle(number).unwrap();
            assert_eq!(
                (now.grid(), now.id()),
                (document.puzzle(number).unwrap().grid(), last.id())
            );
            assert_ne!(now.grid(), last.grid());
            edits += 1;
        }
    }
    assert!(edits > 100, "{edits}");
}

#[test]
fn entries_stay_with_their_puzzle() {
    let game = "[Puzzle]\n1...\n243.\n....\n.1.2\n[State]\n13..\n243.\n....\n.1.2\n";
    let mut document = Document::new(game, &[], "");
    let edits = [
        (write(Layer::Entries, 0, 4, false), Changed::Nothing),
        (write(Layer::Entries, 8, 3, true), Changed::Entries),
        (write(Layer::Entries, 8, 4, true), Changed::Entries),
        (write(Layer::Entries, 8, 2, false), Changed::Entries),
        (constrain("V", &[14, 15], "", None), Changed::Puzzle),
        (write(Layer::Entries, 8, 0, false), Changed::Entries),
    ];
    for (edit, changed) in edits {
        assert_eq!(document.apply(1, &edit), Ok(changed), "{edit:?}");
        document = Document::new(document.text(), &[], &document.saved());
    }
    let both = Document::new(&format!("{SMALL}\n{}", document.text()), &[], &document.saved());

    let entries = |number| both.entries(both.puzzle(number).unwrap()).unwrap();
    assert_eq!(entries(1), None);
    assert_eq!(entries(2).unwrap().get(Cell::new(0, 1)), Some(3));
    assert_eq!(entries(2).unwrap().pencil_marks(Cell::new(2, 0)), Some(vec![3, 4]));
}

#[test]
fn a_paste_fills_rows_or_cells_or_brings_a_puzzle() {
    let paste = |cell, text: &str| {
        let mut document = Document::new(&".".repeat(81), &[], "");
        let edit = Edit::Paste { layer: Layer::Givens, cell, text: text.into() };
        document.apply(1, &edit).map(|_| document.text().trim().to_owned())
    };
    for row in ["1.3.....9", "| 1 0 3 | 0 0 0 | 0 0 9 |\r\n", "1\t\t3\t\t\t\t\t\t9\n"] {
        assert_eq!(paste(76, row).unwrap(), format!("{:.>81}", "1.3.....9"));
    }
    assert_eq!(
        paste(0, &"1........\n".repeat(4)).unwrap(),
        format!("{:.<81}", "1........".repeat(4))
    );
    assert_eq!(paste(1, "45").unwrap(), format!("{:.<81}", ".45"));
    assert_eq!(paste(5, SMALL).unwrap(), SMALL);
    assert!(paste(80, "45").is_err() && paste(0, "hello").is_err());
}

#[test]
fn rules_are_added_changed_and_removed() {
    let mut document = Document::new(&".".repeat(16), &[Variant::Diagonal], "");
    let off = |name: &str| Edit::Variant { name: name.into(), on: false };
    for (edit, clauses) in [
        (off("rising-diagonal"), ".Diagonal~-1"),
        (constrain("cage", &[1, 0], "3", None), ".Diagonal~-1.Cage~3~R1C1~R1C2"),
        (off("falling-diagonal"), ".Cage~3~R1C1~R1C2"),
        (constrain("cage", &[0, 4], "7", Some(0)), ".Cage~7~R1C1~R2C1"),
        (write(Layer::Givens, 5, 2, true), ".Cage~7~R1C1~R2C1.~R2C2_2_2"),
        (write(Layer::Givens, 5, 0, false), ".Cage~7~R1C1~R2C1"),
        (constrain("negative XV rule", &[5], "", None), ".Cage~7~R1C1~R2C1.StrictXV"),
        (Edit::Remove(1), ".Cage~7~R1C1~R2C1"),
    ] {
        document.apply(1, &edit).unwrap();
        assert_eq!(document.text(), format!(".Shape~4x4{clauses}\n"));
    }
    let before = document.text().to_owned();
    for kind in Declaration::all() {
        // Whatever is refused must change nothing.
        let mut tried = document.clone();
        let outcome = tried.apply(1, &constrain(kind.name(), &[0, 99], "x", Some(0)));
        assert!(outcome.is_ok() || tried.text() == before, "{}", kind.name());
    }
    assert!(document.apply(1, &constrain("cage", &[0, 4], "7", None)).is_err());
    assert!(document.apply(2, &Edit::Remove(0)).is_err());
    document.apply(1, &Edit::Remove(0)).unwrap();
    assert!(grid(&document).rules().constraints().is_empty());
}
