//! Making one grid of some rows, or saying why they are not one.

use super::{Gap, Kept};
use crate::ReadError;
use crate::format::line::Span;
use crate::format::settings::Settings;
use crate::format::{Layout, Parsed, Record, cells, likeness};
use crate::sudoku::{MAX_SIZE, MIN_SIZE, Rules};
use smallvec::SmallVec;

/// `None` if the rows do not make a square, even without labels and margins.
pub(super) fn grid(rows: &[Kept<'_>], settings: &Settings) -> Option<Parsed> {
    let width = rows[0].width();
    if rows.len() < MIN_SIZE || rows.iter().any(|row| row.width() != width) {
        return None;
    }
    // A rule under the first row alone makes it a table's heading.
    if rows[0].is_labels && rows[1].gap == Gap::Rule && rows[2..].iter().all(|r| r.gap == Gap::None)
    {
        return None;
    }
    let spaced_out = without_spacers(rows.len(), |row| rows[row].is_filler);
    let fewer = spaced_out.map(|kept| kept.into_iter().map(|row| rows[row]).collect::<Vec<_>>());
    fewer.and_then(|rows| square(&rows, settings)).or_else(|| square(rows, settings))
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

fn square(rows: &[Kept<'_>], settings: &Settings) -> Option<Parsed> {
    let (size, width) = (rows.len(), rows[0].width());
    if !(MIN_SIZE..=MAX_SIZE.min(width)).contains(&size)
        || settings.size().is_some_and(|s| s != size)
    {
        return None;
    }
    let is_empty = |column: usize| rows.iter().all(|row| row.cell(column).is_empty());
    if width == size {
        let record = read(rows, &(0..size).collect::<Vec<usize>>(), settings);
        let highest = record.as_ref().map(|record| record.grid.digits().iter().max().copied());
        // Sixteen small puzzles, or a 9x9 grid with margins, only look like one large grid.
        let is_illusion = settings.size().is_none()
            && match highest {
                Ok(Some(..=4)) if size == 16 => rows[0].layout == Layout::Rows(None),
                Ok(Some(1..=9)) => size > 9 && (is_empty(0) || is_empty(size - 1)),
                _ => false,
            };
        return (!is_illusion).then_some(record);
    }
    // A common size that has lost rows is not a smaller grid with margins.
    if matches!(width, 9 | 16 | 25) && settings.size().is_none() {
        return None;
    }

    let is_labels = |column: usize| {
        likeness::are_labels(rows.iter().map(|row| row.cell(column).text))
            || rows
                .iter()
                .all(|row| !cells::is_cell(&row.cell(column)) || row.cell(column).is_empty())
    };
    let is_margin: Vec<bool> = (0..width).map(|c| is_empty(c) || is_labels(c)).collect();
    let windows = (0..=width - size)
        .filter(|&start| is_margin[..start].iter().chain(&is_margin[start + size..]).all(|&m| m))
        .map(|start| (start..start + size).collect());
    let spaced_out = without_spacers(width, is_empty).filter(|kept| kept.len() == size);
    // With room to spare on both sides, the leftmost place where no givens clash.
    let readings = spaced_out.into_iter().chain(windows).map(|kept| read(rows, &kept, settings));
    readings.min_by_key(|reading| match reading {
        Ok(record) => usize::from(record.grid.candidates().is_none()),
        Err(_) => 2,
    })
}

fn read(rows: &[Kept<'_>], columns: &[usize], settings: &Settings) -> Parsed {
    let mut settings = settings.clone();
    if settings.rules.is_none() {
        settings.rules = drawn_boxes(rows, columns[0])?;
    }
    let cells: Vec<Span<'_>> =
        rows.iter().flat_map(|row| columns.iter().map(|&column| row.cell(column))).collect();
    Ok(Record { layout: rows[0].layout, ..cells::read(&cells, cells[0], &settings)? })
}

/// The boxes that bars, spaces or rules show, if they show any.
fn drawn_boxes(rows: &[Kept<'_>], margin: usize) -> Result<Option<Rules>, ReadError> {
    let size = rows.len();
    let inner = |walls: u64| walls & ((1 << size) - 2);
    let walls = |row: &Kept<'_>| inner(row.walls >> margin);
    let every = |step: usize| (step..size).step_by(step).fold(0, |walls, at| walls | 1 << at);
    let step =
        |walls: u64| (2..=size / 2).find(|&step| size.is_multiple_of(step) && every(step) == walls);
    let is_crooked = |row: &&Kept<'_>| {
        row.layout == Layout::Framed
            && ![0, every(1)].contains(&walls(row))
            && step(walls(row)).is_none()
    };
    if let Some(row) = rows.iter().filter(is_crooked).nth(1) {
        let cause = "the frame does not draw boxes; a jigsaw needs its map (--regions)";
        return Err(row.line.all().error(cause));
    }
    // Where blanks are spaces, only the bars show which column a digit is in.
    let has_gaps = |row: &Kept<'_>| row.layout == Layout::Framed && row.texts().any(str::is_empty);
    let usual = walls(&rows[usize::from(walls(&rows[1]) == walls(&rows[2]))]);
    if usual != 0
        && rows.iter().any(has_gaps)
        && let Some(row) = rows.iter().find(|row| walls(row) != usual)
    {
        return Err(row.line.all().error("this row's bars are out of line with the others"));
    }
    let breaks = rows.iter().zip(0..).filter(|(row, _)| row.gap > Gap::None);
    let height = step(inner(breaks.fold(0, |breaks, (_, at)| breaks | 1 << at)));
    let width = step(walls(&rows[0])).or(height.map(|height| size / height));
    Ok(width.and_then(|width| Rules::boxes(size / width, width).ok()))
}

/// Reads one row as a whole puzzle.
pub(super) fn alone(row: &Kept<'_>, settings: &Settings) -> Parsed {
    cells::read(&row.spans().collect::<Vec<_>>(), row.cell(0), settings)
}

pub(super) fn usual_width(rows: &[Kept<'_>]) -> usize {
    let mut widths: SmallVec<[usize; 64]> =
        rows.iter().map(|row| row.width()).filter(|&width| width > 0).collect();
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().unwrap_or(0)
}

/// How many rows there should be, going by their width less any labels or last comma.
pub(super) fn expected_size(rows: &[Kept<'_>], settings: &Settings) -> usize {
    let width = usual_width(rows);
    let has_margin = || {
        let usual = || rows.iter().filter(|row| row.width() == width);
        usual().all(|row| row.cell(width - 1).is_empty())
            || usual().all(|row| row.cell(0).is_empty())
            || usual().all(|row| row.walls & 2 != 0)
            || likeness::are_labels(usual().take(MIN_SIZE).map(|row| row.cell(0).text))
    };
    settings
        .size()
        .unwrap_or_else(|| width - usize::from(matches!(width, 10 | 17 | 26) && has_margin()))
}

/// The first thing wrong with rows that make no grid.
pub(super) fn explain(rows: &[Kept<'_>], ends_input: bool, settings: &Settings) -> ReadError {
    if let [row] = rows
        && likeness::is_damaged_small_puzzle(row.texts(), settings)
        && let Err(error) = alone(row, settings)
    {
        return error;
    }
    let (size, width) = (expected_size(rows, settings), usual_width(rows));
    let (first, last, height) = (&rows[0], &rows[rows.len() - 1], rows.len());
    if let Some(row) = rows.iter().find(|row| row.width() != width) {
        if row.is_title() {
            return row.line.all().error(format_args!("not a row of {size} cells"));
        }
        let place = if row.width() > width { row.cell(width) } else { row.end() };
        return place.error(format_args!("{} cells, expected {width}", row.width()));
    }
    if height == 1 && settings.size().is_none() && !matches!(size, 4 | 6 | 9 | 16 | 25) {
        return first.line.all().error(format_args!("{width} cells, expected 81, or 9 for a row"));
    }
    if width < size || width > size + 1 || (height == 9 && size != 9 && size < 12) {
        let expected = settings.size().unwrap_or(height);
        return first.line.all().error(format_args!("{width} cells, expected {expected}"));
    }
    if height == 9 && width.is_multiple_of(9) && width > 9 {
        let cause =
            format!("{width} cells, expected 9; put grids one below another, not side by side");
        return first.cell(9).error(cause);
    }
    let counted = crate::text::counted(height as u64, "row");
    if height < size {
        let what = if ends_input { "input" } else { "the grid" };
        last.end().error(format_args!("{what} ends after {counted}, expected {size}"))
    } else if height > size {
        first.line.all().error(format_args!("the grid has {counted}, expected {size}"))
    } else {
        first.line.all().error(format_args!("{counted} of {width} cells are not a grid"))
    }
}
