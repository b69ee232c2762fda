//! Making a grid of rows, from lines, a string or a list, or saying why they make none.

use super::cell::number;
use super::cells::{self, LONGEST_ROW, SAMURAI};
use super::line::Span;
use super::record::{Parsed, Record};
use super::row::{self, Row};
use super::settings::Settings;
use crate::ReadError;
use crate::sudoku::{MAX_SIZE, MIN_SIZE};
use crate::text::counted;

/// Reads rows that have no labels or margins. `whole` is where the grid starts.
pub(super) fn read(rows: &[Row<'_>], whole: Span<'_>, settings: &Settings) -> Parsed {
    let widths = || rows.iter().map(|row| row.cells.len());
    let size = settings.size().unwrap_or_else(|| usual_width(widths()));
    if rows.len() != size || widths().any(|width| width != size) {
        return Err(fault(rows, size, "the grid", settings));
    }
    let cells: Vec<_> = rows.iter().flat_map(|row| &row.cells).copied().collect();
    cells::read(&cells, whole, settings)
}

/// Reads a text that has a row on each line, perhaps in a frame or below its size.
pub(super) fn read_lines(text: Span<'_>, settings: &Settings) -> Option<Parsed> {
    let lines = text.pieces(|c| c == '\n' || c == '\r');
    let mut lines = lines.filter(|line| !line.is_empty() && !row::is_rule(line)).peekable();
    lines.next_if(|line| {
        let size = line.trim().text;
        let (rows, columns) = size.split_once([' ', 'x']).unwrap_or((size, size));
        rows == columns && number(rows).is_some()
    });
    let rows: Vec<_> = lines.map(|line| row::split(line, settings)).collect::<Option<_>>()?;
    let layout = rows.get(MIN_SIZE - 1).and(rows.first())?.layout;
    Some(read(&rows, text, settings).map(|record| Record { layout, ..record }))
}

/// The width that most rows have, if any does.
pub(super) fn usual_width(widths: impl Iterator<Item = usize>) -> usize {
    let mut widths: Vec<usize> = widths.filter(|&width| width > 0).collect();
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().unwrap_or(0)
}

/// The first thing wrong with rows that make no grid of `size`. `what` ends where they do.
pub(super) fn fault(rows: &[Row<'_>], size: usize, what: &str, settings: &Settings) -> ReadError {
    let widths = || rows.iter().map(|row| row.cells.len());
    let (width, height, first) = (usual_width(widths()), rows.len(), rows[0].text);
    if widths().eq([18, 18, 21, 9, 21, 18, 18].into_iter().flat_map(|width| [width; 3])) {
        return first.error(SAMURAI);
    }
    if height == 9 && width.is_multiple_of(9) && width > 9 {
        let advice = "put grids one below another, not side by side";
        return first.error(format!("{width} cells, expected 9; {advice}"));
    }
    if width > LONGEST_ROW {
        let limit = format!("the largest grid is {MAX_SIZE}x{MAX_SIZE}");
        return first.error(format!("a row of {width} cells; {limit}"));
    }
    if let Some(Row { text, cells, .. }) = rows.iter().find(|row| row.cells.len() != width) {
        let place = cells.get(width).copied().unwrap_or(text.trim().end());
        return match cells.len() {
            0 => text.error(format!("not a row of {size} cells")),
            count => place.error(format!("{count} cells, expected {width}")),
        };
    }
    let below: Vec<&str> =
        rows.iter().skip(size).flat_map(|row| &row.cells).map(|cell| cell.text).collect();
    let found = counted(height as u64, "row");
    let cause = if height == 1 && settings.size().is_none() && !matches!(size, 4 | 6 | 9 | 16 | 25)
    {
        format!("{width} cells, expected 81, or 9 for a row")
    } else if width < size || width > size + 1 || (height == 9 && size != 9 && size < 12) {
        format!("{width} cells, expected {}", settings.size().unwrap_or(height))
    } else if height < size {
        let end = rows[height - 1].text.trim().end();
        return end.error(format!("{what} ends after {found}, expected {size}"));
    } else if height == 2 * size && cells::is_map(&below, size) {
        format!("a {size}x{size} jigsaw above its region map; give the map with --regions")
    } else if height > size {
        format!("the grid has {found}, expected {size}")
    } else {
        format!("{found} of {width} cells are not a grid")
    };
    first.error(cause)
}
