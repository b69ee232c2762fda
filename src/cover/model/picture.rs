//! Reading pictures of `#` and `.`.
//!
//! A blank line ends a picture, and so does a line of words, which is the
//! heading of the next one. A line of `-` starts a picture's next layer, and may
//! have blank lines round it. A line that starts with `|` is a comment.

use super::square::Square;
use crate::ReadError;
use crate::cover::error::{Error, MAX_ENTRIES};
use crate::cover::text::for_each_line;
use std::fmt::Display;
use std::io::Read;

pub(super) const WHAT_IS_DRAWN: &str = "a picture has `#` for a square and `.` for none";

pub(super) struct Picture {
    pub heading: Option<Line>,
    pub first_row: Line,
    pub squares: Vec<Square>,
}

/// A line that is kept, so that a later fault can point at it.
pub(super) struct Line {
    number: u64,
    pub text: String,
}

impl Line {
    pub fn fault(&self, offset: usize, cause: impl Display) -> ReadError {
        ReadError::at(self.number, &self.text, offset, cause)
    }
}

pub(super) fn is_drawn(character: char) -> bool {
    matches!(character, '#' | '.' | ' ' | '\t')
}

/// Every picture of the input, which must have at least one.
pub(super) fn read(input: impl Read) -> Result<Vec<Picture>, ReadError> {
    let mut reader = Reader::default();
    for_each_line(input, |number, text| reader.add(Line { number, text: text.trim_end().into() }))?;
    reader.end_picture()?;
    reader.check_no_heading()?;
    if reader.pictures.is_empty() {
        return Err(ReadError::new(format_args!("no picture in the input: {WHAT_IS_DRAWN}")));
    }
    Ok(reader.pictures)
}

#[derive(Default)]
struct Reader {
    pictures: Vec<Picture>,
    heading: Option<Line>,
    rows: Vec<Line>,
    /// Where each layer but the first starts among the rows.
    layer_starts: Vec<usize>,
    /// Whether a blank line has followed the last row.
    is_after_gap: bool,
    characters: usize,
}

impl Reader {
    fn add(&mut self, line: Line) -> Result<(), ReadError> {
        self.characters += line.text.len();
        if self.characters > MAX_ENTRIES {
            return Err(line.fault(0, Error::LargeModel));
        }
        match line.text.trim_start().chars().next() {
            None => self.is_after_gap = self.layer_starts.last() != Some(&self.rows.len()),
            Some('-') if line.text.trim_start().bytes().all(|byte| byte == b'-') => {
                if self.layer_starts.last().unwrap_or(&0) == &self.rows.len() {
                    return Err(line
                        .fault(0, "no layer comes before this line; draw an empty one with `.`"));
                }
                self.layer_starts.push(self.rows.len());
                self.is_after_gap = false;
            }
            Some('|') => {}
            Some(first) if first.is_alphanumeric() && !line.text.contains(['#', '.']) => {
                self.end_picture()?;
                self.check_no_heading()?;
                self.heading = Some(line);
            }
            Some(_) => match line.text.find(|character| !is_drawn(character)) {
                Some(stray) => return Err(line.fault(stray, WHAT_IS_DRAWN)),
                None => {
                    if std::mem::take(&mut self.is_after_gap) {
                        self.end_picture()?;
                    }
                    self.rows.push(line);
                }
            },
        }
        Ok(())
    }

    fn check_no_heading(&self) -> Result<(), ReadError> {
        let cause = format_args!("no picture follows this line: {WHAT_IS_DRAWN}");
        self.heading.as_ref().map_or(Ok(()), |heading| Err(heading.fault(0, cause)))
    }

    fn end_picture(&mut self) -> Result<(), ReadError> {
        let rows = std::mem::take(&mut self.rows);
        let squares = squares(&rows, &std::mem::take(&mut self.layer_starts))?;
        let Some(first_row) = rows.into_iter().next() else { return Ok(()) };
        if squares.is_empty() {
            return Err(first_row.fault(0, format_args!("no square is drawn: {WHAT_IS_DRAWN}")));
        }
        self.pictures.push(Picture { heading: self.heading.take(), first_row, squares });
        Ok(())
    }
}

/// A space is a missing square, unless every other column is blank, as in `# # .`.
fn squares(rows: &[Line], layer_starts: &[usize]) -> Result<Vec<Square>, ReadError> {
    let mut columns = rows.iter().flat_map(|row| row.text.match_indices(['#', '.']));
    let first = columns.next().map_or(0, |(column, _)| column);
    let is_spaced = columns.all(|(column, _)| column % 2 == first % 2);
    let width = if is_spaced { 2 } else { 1 };

    let indent = |row: &Line| row.text.bytes().take_while(|&byte| byte == b'\t').count();
    let margin = rows.iter().map(indent).min().unwrap_or(0);
    let mut squares: Vec<Square> = Vec::new();
    for (row, line) in rows.iter().enumerate() {
        if let Some(tab) = line.text[margin..].find('\t').filter(|_| !is_spaced) {
            return Err(line.fault(margin + tab, "a tab has no fixed width; draw a gap with `.`"));
        }
        let drawn = line.text.match_indices('#');
        let layer = layer_starts.partition_point(|&start| start <= row);
        let row = row - layer_starts[..layer].last().unwrap_or(&0);
        squares.extend(drawn.map(|(column, _)| [layer, row, column / width]));
    }
    Ok(squares)
}
