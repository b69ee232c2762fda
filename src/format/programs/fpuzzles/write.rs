//! Writing a puzzle as f-puzzles JSON, but for the text of its rules.

use super::keys;
use super::values::VARIANTS;
use crate::format::record::Record;
use crate::sudoku::{Cell, Constraint, Grid, HouseKind, Kind, Rules, Variant};
use serde_json::{Map, Value, json};

/// Fails, naming it, if f-puzzles cannot hold a rule.
pub(in crate::format) fn write(record: &Record) -> Result<Map<String, Value>, String> {
    let (grid, rules, size) = (&record.grid, record.grid.rules(), record.grid.size());
    let has_usual_boxes = Rules::new(size).is_ok_and(|usual| usual == rules.layout());
    let squares = (0..size * size).map(|cell| square(grid, Cell::at(cell, size), has_usual_boxes));
    let squares: Vec<Value> = squares.collect::<Result<_, _>>()?;

    // With the size first, the packed data starts as other programs expect.
    let mut json = Map::from_iter([("size".into(), size.into())]);
    json.extend(record.id().map(|title| ("title".into(), title.into())));
    json.insert("grid".into(), squares.chunks(size).collect());
    // Its disjoint groups go by the regions, and ours by the boxes.
    let has_key = |variant: Variant| variant != Variant::Disjoint || has_usual_boxes;
    for (key, variant) in VARIANTS {
        if rules.variants().any(|own| own.includes(variant)) && has_key(variant) {
            json.insert(key.into(), true.into());
        }
    }
    let houses = rules.houses().iter().filter(|house| match house.kind() {
        HouseKind::Group => !has_usual_boxes,
        kind => kind == HouseKind::Window,
    });
    let regions = houses.map(|house| Constraint::new(Kind::Region, house.cells()));
    let rules = rules.clone().with_constraints(regions);
    json.extend(keys::write(&rules.map_err(|error| error.to_string())?)?);
    json.extend(record.key().map(|key| ("solution".into(), key.digits().into())));
    Ok(json)
}

fn square(grid: &Grid, cell: Cell, has_usual_boxes: bool) -> Result<Value, String> {
    let mut square = match (grid.get(cell), grid.pencil_marks(cell)) {
        (Some(digit), _) => json!({ "value": digit, "given": true }),
        (_, Some(marks)) if marks.is_empty() => {
            return Err(format!(
                "an f-puzzles or SudokuPad link cannot hold {cell}, which has no candidate"
            ));
        }
        // SudokuPad draws only the second.
        (_, Some(marks)) => json!({ "givenPencilMarks": marks, "centerPencilMarks": marks }),
        _ => json!({}),
    };
    if !has_usual_boxes {
        let region = grid.rules().tables().region_of(cell.index(grid.size()));
        square["region"] = json!((region < grid.size()).then_some(region));
    }
    Ok(square)
}
