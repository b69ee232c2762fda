//! Items that are named as places on a board.

/// The row and column in a name like `r1c2`.
pub(crate) fn cell_named(name: &str) -> Option<(usize, usize)> {
    let (row, column) = name.split_at(name.find(['c', 'C'])?);
    numbered(row, 'r').zip(numbered(column, 'c'))
}

/// The number in a name like `r1`, for the letter `r` in either case.
pub(crate) fn numbered(name: &str, letter: char) -> Option<usize> {
    let digits = name.strip_prefix([letter, letter.to_ascii_uppercase()])?;
    digits.parse().ok().filter(|_| !digits.starts_with('+'))
}
