//! The short cuts for clean 9x9 input, which nearly all bulk input is: a line with an ID or
//! a key, and nine rows of digits. Whatever they decline takes the long way, to the same end.

use super::cells::plain_9x9;
use super::layout::Layout;
use super::prose;
use super::record::Record;
use super::settings::{Role, Settings};
use super::table::Header;
use crate::sudoku::{Grid, PerCell};

/// A UUID fits. Anything longer could be a puzzle.
const LONGEST_ID: usize = 36;
/// A rating fits, and no answer key does.
const LONGEST_REMARK: usize = 15;

#[inline]
pub(super) fn grid(digits: PerCell<u8>, settings: &Settings) -> Grid {
    Grid::from_parts(settings.rules.clone().unwrap_or_default(), digits)
}

/// Reads `ID PUZZLE KEY REMARK`, where all but the puzzle may be missing.
pub(super) fn listed(
    number: u64,
    text: &str,
    header: Option<&Header>,
    settings: &Settings,
) -> Option<Record> {
    let is_gap = |byte: u8| match header {
        Some(header) => byte == header.delimiter,
        None => matches!(byte, b' ' | b'\t' | b',' | b';'),
    };
    let is_in_id = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
    let length = text.bytes().take(LONGEST_ID + 1).take_while(is_in_id).count();
    let id = (length > 0 && is_gap(*text.as_bytes().get(length)?)).then(|| &text[..length]);
    let cells = |text| {
        let (cells, rest) = str::split_at_checked(text, 81)?;
        let digits = plain_9x9(cells).filter(|_| rest.bytes().next().is_none_or(is_gap))?;
        Some((digits, rest.get(1..).unwrap_or("")))
    };
    let (digits, rest) = cells(&text[id.map_or(0, |id| id.len() + 1)..])?;
    let (key, rest) = cells(rest).map_or((None, rest), |(key, rest)| (Some(key), rest));
    let remark = rest.trim_ascii();
    let is_plain = remark.len() <= LONGEST_REMARK
        && remark.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".,;=/-_ \t".contains(&byte))
        && remark.trim_matches(char::is_alphanumeric).len() + 2 <= remark.len().max(2)
        // Otherwise the first grid may be the key of a puzzle that was cut short, or the second no key.
        && (length <= 13 || digits.contains(&0))
        && key.as_ref().is_none_or(|key| !key.contains(&0));
    if !is_plain
        || header.is_some_and(|header| !fits(&header.roles, id.is_some(), key.is_some(), settings))
    {
        return None;
    }
    let mut record = Record::bare(grid(digits, settings), number);
    record.id = id.or((header.is_none() && !remark.is_empty()).then_some(remark)).map(Box::from);
    if let Some(key) = key {
        record.extras().key = Some(Ok(grid(key, settings)));
    }
    Some(record)
}

/// Whether a table's columns are just these, and then others that mean nothing.
fn fits(roles: &[Option<Role>], has_id: bool, has_key: bool, settings: &Settings) -> bool {
    let mut roles = roles.iter().copied();
    (!has_id || matches!(roles.next(), Some(None | Some(Role::Id))))
        && roles.next() == Some(Some(Role::Puzzle))
        && (!has_key || roles.next() == Some(Some(Role::Key)))
        && roles.all(|role| role.is_none())
        && !settings.keeps_columns
}

/// The rows so far of a grid of digits and dots, with one space between them or none.
#[derive(Default)]
pub(super) struct CleanRows {
    /// The lines, in case they must take the long way after all.
    pub text: String,
    pub first_line: u64,
    rows: [[u8; 9]; 9],
    count: usize,
    is_spaced: bool,
}

impl CleanRows {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn is_full(&self) -> bool {
        self.count == 9
    }

    pub fn clear(&mut self) {
        self.count = 0;
        self.text.clear();
    }

    /// Takes the line if it is a clean row.
    pub fn push(&mut self, number: u64, line: &str) -> bool {
        let (bytes, is_spaced) = (line.as_bytes(), line.len() != 9);
        let (cells, mut is_clean): ([u8; 9], bool) = match bytes.len() {
            9 => (std::array::from_fn(|at| bytes[at]), true),
            17 | 18 => (
                std::array::from_fn(|at| bytes[2 * at]),
                (0..8).fold(line.len() == 17 || line.ends_with(' '), |all, at| {
                    all & (bytes[2 * at + 1] == b' ')
                }),
            ),
            _ => return false,
        };
        cells.iter().for_each(|&cell| is_clean &= cell.is_ascii_digit() | (cell == b'.'));
        if self.is_empty() {
            (self.first_line, self.is_spaced) = (number, is_spaced);
            // These may stand above a grid, rather than in it.
            let may_be_date = cells.iter().filter(|&&cell| cell == b'.').count() == 2;
            is_clean &= !matches!(&cells, b"123456789" | b"012345678")
                && !(may_be_date && prose::is_date(line));
        }
        is_clean &= is_spaced == self.is_spaced;
        if is_clean {
            self.rows[self.count] = cells.map(|cell| cell.saturating_sub(b'0'));
            self.count += 1;
            self.text.push_str(line);
            self.text.push('\n');
        }
        is_clean
    }

    /// The grid, unless givens clash: then a row may be missing, which the long way finds out.
    pub fn record(&self, settings: &Settings) -> Option<Record> {
        // The digits of a house, as bits, add up to their union only if none is there twice.
        let (mut sum, mut unions, mut columns) = (0, 0, [0u32; 9]);
        for band in self.rows.chunks(3) {
            let mut boxes = [0; 3];
            for row in band {
                let bits = row.map(|digit| (1u32 << digit) >> 1);
                sum += bits.iter().sum::<u32>();
                unions += bits.iter().fold(0, |union, bit| union | bit);
                (0..9).for_each(|at| {
                    (columns[at], boxes[at / 3]) =
                        (columns[at] | bits[at], boxes[at / 3] | bits[at])
                });
            }
            unions += boxes.iter().sum::<u32>();
        }
        let digits = PerCell::from_slice(self.rows.as_flattened());
        let layout = Layout::Rows(self.is_spaced.then_some(' '));
        (3 * sum == unions + columns.iter().sum::<u32>())
            .then(|| Record { layout, ..Record::bare(grid(digits, settings), self.first_line) })
    }
}
