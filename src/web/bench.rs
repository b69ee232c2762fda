//! What the bench asks, none of which is a search: a puzzle's parts, and its edits.

use crate::input::{Content, Input, Unreadable};
use crate::{Result, json};
use quadrille::cover::Problem;
use quadrille::edit::Edit;

use quadrille::render::svg;
use quadrille::sudoku::Grid;
use serde::Serialize;
use serde_json::{Value, json};

#[derive(Serialize)]
struct Description {
    /// How many puzzles the text holds, readable or not.
    puzzles: usize,
    /// What was passed over in reading.
    warnings: Vec<String>,
    #[serde(flatten)]
    content: Described,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Described {
    Sudoku {
        #[serde(flatten)]
        parts: Value,
        /// Of the rules alone. The page writes the digits.
        picture: String,
    },
    Cover {
        primary: usize,
        secondary: usize,
        options: usize,
    },
    Unreadable(Unreadable),
}

pub fn describe(input: &Input) -> String {
    let (document, mut warnings) = (input.document(), Vec::new());
    let content = match input.read_from(&document) {
        Ok(Content::Puzzle(record)) => {
            warnings.extend_from_slice(record.warnings());
            let bare = Grid::empty(record.grid().rules().clone());
            let picture = svg::picture(&bare, record.symbols(), None);
            Described::Sudoku { parts: json!(document.describe(&record)), picture }
        }
        Ok(Content::Problem(problem)) => {
            _ = Problem::read_with_warnings(input.text.as_bytes(), |text| warnings.push(text));
            Described::Cover {
                primary: problem.primary_items().len(),
                secondary: problem.secondary_items().len(),
                options: problem.option_count(),
            }
        }
        Err(unreadable) => Described::Unreadable(unreadable),
    };
    let records = document.records();
    let puzzles = if records.iter().any(|record| record.is_ok()) { records.len() } else { 0 };
    json(&Description { puzzles, warnings, content })
}

pub fn edit(input: &Input, edit: &Edit) -> Result<String> {
    let mut document = input.document();
    let changed = document.apply(input.number, edit)?;
    Ok(json(&json!({ "changed": changed, "text": document.text(), "entries": document.saved() })))
}
