//! Items that are named as places on a board.

/// The layer, row and column in a name like `r1c2z3`. A name like `r1c2` has layer 0.
pub(crate) fn cell_named(name: &str) -> Option<[usize; 3]> {
    let (row, rest) = name.split_at(name.find(['c', 'C'])?);
    let (column, layer) = rest.split_at(rest.find(['z', 'Z']).unwrap_or(rest.len()));
    let layer = if layer.is_empty() { 0 } else { numbered(layer, 'z')? };
    Some([layer, numbered(row, 'r')?, numbered(column, 'c')?])
}

/// The number in a name like `r1`, for the letter `r` in either case.
pub(crate) fn numbered(name: &str, letter: char) -> Option<usize> {
    let digits = name.strip_prefix([letter, letter.to_ascii_uppercase()])?;
    digits.parse().ok().filter(|_| !digits.starts_with('+'))
}
