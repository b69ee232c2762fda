//! Finding the square of cells in some rows, among their labels, margins and spacers.

use super::waiting::{Gap, Sort, Waiting, are_labels};
use crate::ReadError;
use crate::format::grid::usual_width;
use crate::format::layout::Layout;
use crate::format::record::{Parsed, Record};
use crate::format::settings::Settings;
use crate::format::{cell, cells};
use crate::sudoku::{MAX_SIZE, MIN_SIZE, Rules};

/// `None` if the rows do not make a square, even without labels and margins.
pub fn grid(rows: &[Waiting], settings: &Settings) -> Option<Parsed> {
    if rows.len() < MIN_SIZE || rows.iter().any(|row| row.width() != rows[0].width()) {
        return None;
    }
    // A rule under the first row alone makes it a table's heading.
    let is_heading = rows[1].gap == Gap::Rule && rows[2..].iter().all(|row| row.gap == Gap::None);
    if rows[0].sort == Sort::Labels && is_heading {
        return None;
    }
    let spaced_out = without_spacers(rows.len(), |row| rows[row].sort == Sort::Filler);
    let fewer = spaced_out.map(|kept| kept.into_iter().map(|row| &rows[row]).collect::<Vec<_>>());
    let all = || square(&rows.iter().collect::<Vec<_>>(), settings);
    fewer.and_then(|rows| square(&rows, settings)).or_else(all)
}

/// The indices left when a spacer after each band, or each line, is taken out.
fn without_spacers(count: usize, is_spacer: impl Fn(usize) -> bool) -> Option<Vec<usize>> {
    let fits = |period: &usize| {
        (count + 1).is_multiple_of(*period)
            && count >= 2 * period - 1
            && (period - 1..count).step_by(*period).all(&is_spacer)
    };
    let period = (2..=6).find(fits)?;
    Some((0..count).filter(|index| index % period != period - 1).collect())
}

fn square(rows: &[&Waiting], settings: &Settings) -> Option<Parsed> {
    let (size, width) = (rows.len(), rows[0].width());
    if !(MIN_SIZE..=MAX_SIZE.min(width)).contains(&size)
        || settings.size().is_some_and(|own| own != size)
    {
        return None;
    }
    let is_empty = |column: usize| rows.iter().all(|row| row.cell(column).is_empty());
    if width == size {
        let record = read(rows, &(0..size).collect::<Vec<usize>>(), settings);
        let highest = record
            .as_ref()
            .map_or(0, |record| record.grid.digits().iter().fold(0, |a, &b| b.max(a)));
        // Sixteen small puzzles, or a 9x9 grid with margins, only look like one large grid.
        let are_small = highest <= 4
            && rows[0].layout == Layout::Rows(None)
            && rows.iter().all(|row| row.is_small_puzzle());
        let has_margin =
            (1..=9).contains(&highest) && size > 9 && (is_empty(0) || is_empty(size - 1));
        return (settings.size().is_some() || !(are_small || has_margin)).then_some(record);
    }
    // A common size that has lost rows is not a smaller grid with margins.
    if matches!(width, 9 | 16 | 25) && settings.size().is_none() {
        return None;
    }
    let is_margin = |column: usize| {
        let texts = || rows.iter().map(|row| row.cell(column).text);
        are_labels(texts()) || texts().all(|text| text.is_empty() || !cell::is_cell(text))
    };
    let is_margin: Vec<bool> = (0..width).map(is_margin).collect();
    let windows = (0..=width - size)
        .filter(|&start| is_margin[..start].iter().chain(&is_margin[start + size..]).all(|&is| is))
        .map(|start| (start..start + size).collect());
    let spaced_out = without_spacers(width, is_empty).filter(|kept| kept.len() == size);
    // With room to spare on both sides, the leftmost place where no givens clash.
    let readings = spaced_out.into_iter().chain(windows).map(|kept| read(rows, &kept, settings));
    readings.min_by_key(|reading| (reading.is_err(), !is_sound(reading)))
}

/// Whether it was read, and no givens clash. Those of rows from two grids nearly always do.
pub fn is_sound(read: &Parsed) -> bool {
    read.as_ref().is_ok_and(|record| record.grid.candidates().is_some())
}

fn read(rows: &[&Waiting], columns: &[usize], settings: &Settings) -> Parsed {
    let mut settings = settings.clone();
    if settings.rules.is_none() {
        settings.rules = drawn_boxes(rows, columns[0])?;
    }
    let cells: Vec<_> =
        rows.iter().flat_map(|row| columns.iter().map(|&column| row.cell(column))).collect();
    Ok(Record { layout: rows[0].layout, ..cells::read(&cells, cells[0], &settings)? })
}

/// The boxes that bars, spaces or rules show, if they show any.
fn drawn_boxes(rows: &[&Waiting], margin: usize) -> Result<Option<Rules>, ReadError> {
    let size = rows.len();
    let inner = |walls: u64| walls & ((1 << size) - 2);
    let walls = |row: &Waiting| inner(row.walls >> margin);
    let every = |step: usize| (step..size).step_by(step).fold(0, |walls, at| walls | 1 << at);
    let step =
        |walls: u64| (2..=size / 2).find(|&step| size.is_multiple_of(step) && every(step) == walls);
    let is_crooked = |row: &Waiting| {
        row.layout == Layout::Framed
            && ![0, every(1)].contains(&walls(row))
            && step(walls(row)).is_none()
    };
    if let Some(row) = rows.iter().filter(|row| is_crooked(row)).nth(1) {
        let cause = "the frame does not draw boxes; a jigsaw needs its map (--regions)";
        return Err(row.line.all().error(cause));
    }
    // Where blanks are spaces, only the bars show which column a digit is in.
    let has_gaps =
        |row: &&Waiting| row.layout == Layout::Framed && row.cells().any(|cell| cell.is_empty());
    let usual = walls(rows[usize::from(walls(rows[1]) == walls(rows[2]))]);
    if usual != 0
        && rows.iter().any(has_gaps)
        && let Some(row) = rows.iter().find(|row| walls(row) != usual)
    {
        return Err(row.line.all().error("this row's bars are out of line with the others"));
    }
    let breaks = rows.iter().zip(0..).filter(|(row, _)| row.gap > Gap::None);
    let height = step(inner(breaks.fold(0, |breaks, (_, at)| breaks | 1 << at)));
    let width = step(walls(rows[0])).or(height.map(|height| size / height));
    Ok(width.and_then(|width| Rules::boxes(size / width, width).ok()))
}

/// How many rows there should be, going by their width less any labels or last comma.
pub fn expected_size(rows: &[Waiting], settings: &Settings) -> usize {
    let width = usual_width(rows.iter().map(Waiting::width));
    let has_margin = || {
        let usual = || rows.iter().filter(|row| row.width() == width);
        usual().all(|row| row.cell(width - 1).is_empty())
            || usual().all(|row| row.cell(0).is_empty())
            || usual().all(|row| row.walls & 2 != 0)
            || are_labels(usual().take(MIN_SIZE).map(|row| row.cell(0).text))
    };
    let guess = || width - usize::from(matches!(width, 10 | 17 | 26) && has_margin());
    settings.size().unwrap_or_else(guess)
}
