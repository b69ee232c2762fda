//! The boxes, regions and windows of a constraint string.

use crate::ReadError;
use crate::format::line::Span;
use crate::sudoku::{Cell, Constraint, Kind, Rules};

/// The boxes or regions, and the extra regions that these jigsaws leave over.
///
/// With no `boxes` the jigsaws' regions take their place, the later first, as far as
/// they do not overlap.
pub(super) fn layout(
    boxes: Option<Rules>,
    jigsaws: &[Span<'_>],
    sums_regions: bool,
    whole: Span<'_>,
    size: usize,
) -> Result<(Rules, Vec<Constraint>), ReadError> {
    let mut region_of: Vec<Option<usize>> = vec![None; size * size];
    let mut extra = Vec::new();
    for (number, &map) in jigsaws.iter().enumerate().rev() {
        let regions = regions(map, size)?;
        for region in 0..size {
            let cells: Vec<usize> =
                (0..size * size).filter(|&cell| regions[cell] == Some(region)).collect();
            let free =
                cells.iter().filter(|&&cell| boxes.is_none() && region_of[cell].is_none()).count();
            if free == cells.len() {
                cells.iter().for_each(|&cell| region_of[cell] = Some(number * size + region));
            } else if free > 0 && sums_regions {
                return Err(map.error("a region-sum line cannot go by regions that partly overlap"));
            } else {
                extra.push(Constraint::new(
                    Kind::Region,
                    cells.iter().map(|&cell| Cell::at(cell, size)),
                ));
            }
        }
    }
    let rules = boxes.map_or_else(|| Rules::from_regions(&region_of), Ok);
    Ok((rules.map_err(|error| whole.error(error))?, extra))
}

/// Windows in the shape of the usual boxes, one cell apart and one cell from the edge.
pub(super) fn windows(size: usize) -> Vec<Constraint> {
    let Some((high, wide)) = Rules::new(size).ok().and_then(|rules| rules.box_shape()) else {
        return Vec::new();
    };
    let starts = |length: usize| (1..size - length).step_by(length + 1);
    let window = |top: usize, left: usize| {
        Constraint::new(
            Kind::Region,
            (0..size).map(|at| Cell::new(top + at / wide, left + at % wide)),
        )
    };
    starts(high).flat_map(|top| starts(wide).map(move |left| window(top, left))).collect()
}

/// Each cell's region. One label may have another number of cells: those have no region.
fn regions(map: Span<'_>, size: usize) -> Result<Vec<Option<usize>>, ReadError> {
    let labels: Vec<char> = map.text.chars().collect();
    if labels.len() != size * size {
        let (found, cells) = (labels.len(), size * size);
        return Err(map.error(format!("the jigsaw has {found} labels for {cells} cells")));
    }
    let count = |label: char| labels.iter().filter(|&&other| other == label).count();
    let mut names: Vec<char> = Vec::new();
    labels.iter().for_each(|label| names.extend(Some(label).filter(|l| !names.contains(l))));
    let (whole, odd): (Vec<char>, Vec<char>) = names.iter().partition(|&&name| count(name) == size);
    if let [one, other, ..] = odd[..] {
        let found = format!("{one:?} has {} and {other:?} has {}", count(one), count(other));
        return Err(map.error(format!("each region needs {size} cells, but {found}")));
    }
    Ok(labels.iter().map(|label| whole.iter().position(|name| name == label)).collect())
}
