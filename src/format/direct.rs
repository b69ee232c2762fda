//! The short cuts for clean 9x9 input, which nearly all bulk input is: a line with an ID or
//! a key, and nine rows of digits. Whatever they decline takes the long way, to the same end.
//! A bare line of 81 cells has a shorter cut still, in `parser.rs`.

use super::cells::{plain_9x9, plain_grid};
use super::layout::Layout;
use super::record::Record;
use super::settings::{Role, Settings};
use super::table::Header;
use super::{entry, prose};

/// A UUID fits. Anything longer could be a puzzle.
const LONGEST_ID: usize = 36;
/// A rating fits, and no answer key does.
const LONGEST_REMARK: usize = 15;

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
    let is_in_id = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_' | b'.');
    // `#12` is an ID, and any other `#` a comment.
    let start = usize::from(matches!(text.as_bytes(), [b'#', b'0'..=b'9', ..]));
    let length = start + text.bytes().skip(start).take(LONGEST_ID + 1).take_while(is_in_id).count();
    let id = (length > 0 && !text.starts_with('.') && is_gap(*text.as_bytes().get(length)?))
        .then(|| &text[..length]);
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
        && (id.is_none() || digits.contains(&0) || (length <= 13 && !text[..length].contains("..")))
        && key.as_ref().is_none_or(|key| !key.contains(&0));
    if !is_plain
        || entry::names_cell(remark)
        || header.is_some_and(|header| !fits(&header.roles, id.is_some(), key.is_some(), settings))
    {
        return None;
    }
    let mut record = Record::bare(plain_grid(digits, settings), number);
    record.id = id.or((header.is_none() && !remark.is_empty()).then_some(remark)).map(Box::from);
    if let Some(key) = key {
        record.extras().key = Some(Ok(plain_grid(key, settings)));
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
    /// As written. Past the first row they are checked all at once, which is quicker.
    rows: [[u8; 9]; 9],
    count: usize,
    first_line: u64,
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
    }

    /// Takes the line if it has the shape of a row.
    #[inline]
    pub fn push(&mut self, number: u64, line: &str) -> bool {
        let (bytes, is_spaced) = (line.as_bytes(), line.len() != 9);
        let is_space = |at: usize| bytes[2 * at + 1] == b' ';
        let cells: [u8; 9] = match bytes.len() {
            9 => std::array::from_fn(|at| bytes[at]),
            17 | 18 if (0..bytes.len() / 2).all(is_space) => {
                std::array::from_fn(|at| bytes[2 * at])
            }
            _ => return false,
        };
        if self.is_empty() {
            (self.first_line, self.is_spaced) = (number, is_spaced);
            let dots = cells.iter().filter(|&&cell| cell == b'.').count();
            // Labels and dates may stand above a grid, rather than in it.
            if dots + cells.iter().filter(|cell| cell.is_ascii_digit()).count() < 9
                || matches!(&cells, b"123456789" | b"012345678")
                || (dots == 2 && prose::is_date(line))
            {
                return false;
            }
        }
        self.rows[self.count] = cells;
        self.count += usize::from(is_spaced == self.is_spaced);
        is_spaced == self.is_spaced
    }

    /// The numbered lines, for when they must take the long way after all.
    pub fn lines(&self) -> impl Iterator<Item = (u64, String)> {
        let line = |row: &[u8; 9]| match self.is_spaced {
            true => row.map(|cell| char::from(cell).to_string()).join(" "),
            false => String::from_utf8_lossy(row).into(),
        };
        (self.first_line..).zip(self.rows[..self.count].iter().map(line))
    }

    /// The grid, unless givens clash: then a row may be missing, which the long way finds out.
    pub fn record(&self, settings: &Settings) -> Option<Record> {
        let digits = plain_9x9(str::from_utf8(self.rows.as_flattened()).ok()?)?;
        // A house's tally has four bits to count each digit, after four for its blanks.
        const MORE_THAN_ONCE: u64 = 0xee_eeee_eee0;
        let (mut columns, mut others) = ([0u64; 9], 0);
        for band in digits.as_chunks::<9>().0.as_chunks::<3>().0 {
            let mut boxes = [0; 3];
            for row in band {
                let tallies = row.map(|digit| 1u64 << (4 * digit));
                (0..9).for_each(|at| columns[at] += tallies[at]);
                (0..9).for_each(|at| boxes[at / 3] += tallies[at]);
                others |= tallies.iter().sum::<u64>();
            }
            others |= boxes[0] | boxes[1] | boxes[2];
        }
        let layout = Layout::Rows(self.is_spaced.then_some(' '));
        (columns.iter().fold(others, |all, column| all | column) & MORE_THAN_ONCE == 0).then(|| {
            Record { layout, ..Record::bare(plain_grid(digits, settings), self.first_line) }
        })
    }
}
