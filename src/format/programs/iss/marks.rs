//! The clauses that stand for cages, lines, dots and outside clues. The declaration of
//! each kind has its clause's name and form.

use super::words::{Clause, cell, cell_within, digit, expected, lane, quoted};
use crate::ReadError;
use crate::format::line::Span;
use crate::sudoku::{Cell, Constraint, Declaration, Kind, Shape};
use crate::text::printable;
use crate::variants::codes::BASE64;
use crate::variants::declaration::Form;
use crate::variants::value::{Takes, Value};
use base64::Engine;
use percent_encoding::percent_decode_str;

/// The most characters of code that one clause's groups may have between them.
const MAX_CODE: usize = 4_000_000;

/// The constraints that a clause stands for. A name that is not known is a fault.
pub(super) fn constraints(clause: &Clause<'_>, size: usize) -> Result<Vec<Constraint>, ReadError> {
    let (declaration, words) = declaration(clause)?;
    let reading = Reading { clause, declaration, size };
    let first_and_rest = || words.split_first().ok_or_else(|| reading.misspelled());
    match declaration.iss.form {
        Form::Usual | Form::EveryOther(_) => reading.usual(words),
        Form::Loop => reading.usual(&words[..words.len() - 1]),
        Form::Weighted => {
            let (numbers, rest) = first_and_rest()?;
            let kind = reading.parsed(*numbers, &numbers.text.replacen("_=", "", 1))?;
            Ok(vec![Constraint::new(kind, cells(rest)?)])
        }
        Form::Runs => {
            let runs: Vec<&[Span<'_>]> = words.split(|word| word.text == "-").collect();
            let kind = reading.with(&Value::of(runs.iter().map(|run| run.len() as i32)))?;
            Ok(vec![Constraint::new(kind, cells(&runs.concat())?)])
        }
        Form::Encoded | Form::Labelled => {
            first_and_rest().and_then(|(code, rest)| reading.groups(*code, rest))
        }
        Form::Moves => {
            let (name, layers) = first_and_rest()?;
            let places: Vec<Span<'_>> =
                layers.iter().filter_map(|layer| layer.pieces(|c| c == '_').next()).collect();
            let moves: Vec<&str> = layers
                .iter()
                .zip(&places)
                .map(|(layer, cell)| &layer.text[cell.text.len()..])
                .collect();
            let text = format!("{}: {}", name.text, moves.join("/")).replace('_', " ");
            Ok(vec![Constraint::new(reading.parsed(*name, &text)?, cells(&places)?)])
        }
    }
}

/// The kind that a clause names, and the arguments after its name.
fn declaration<'a>(
    clause: &'a Clause<'a>,
) -> Result<(&'static Declaration, &'a [Span<'a>]), ReadError> {
    let words = clause.arguments.as_slice();
    let name = match clause.name.text {
        "Binary" => "Pair",
        "BinaryX" => "PairX",
        name => name,
    };
    let form = match words {
        [first, ..] if first.text.contains("_=") => Form::Weighted,
        [.., last] if last.text == "LOOP" => Form::Loop,
        _ => Form::Usual,
    };
    // A name may include an argument, as `Indexing~C` does.
    let named = Declaration::all().filter_map(|one| match one.iss.name.strip_prefix(name)? {
        "" => Some((one, words)),
        rest => words
            .split_first()
            .filter(|(first, _)| rest.strip_prefix('~') == Some(first.text))
            .map(|(_, words)| (one, words)),
    });
    // Of those with one name, the best has the clause's form, and takes any value.
    let distance =
        |(one, _): &(&Declaration, _)| (one.iss.form != form, matches!(one.takes, Takes::Only(_)));
    named
        .min_by_key(distance)
        .ok_or_else(|| clause.name.error(format!("unknown rule {}", quoted(&clause.name))))
}

struct Reading<'a> {
    clause: &'a Clause<'a>,
    declaration: &'static Declaration,
    size: usize,
}

impl Reading<'_> {
    fn usual(&self, words: &[Span<'_>]) -> Result<Vec<Constraint>, ReadError> {
        let (shape, size) = (self.declaration.shape, self.size);
        let one = |kind: Kind, cells: Vec<Cell>| Ok(vec![Constraint::new(kind, cells)]);
        match (shape, words) {
            (Shape::Square, [corner, digits @ ..]) => {
                let digits = digits.iter().map(|&word| digit(word, size).map(i32::from));
                let value = Value::Numbers(digits.collect::<Result<_, _>>()?);
                return one(self.with(&value)?, cell(*corner)?.square().to_vec());
            }
            (Shape::Sightline, [line, clues @ ..]) if clues.len() <= 2 => {
                let cells = lane(*line, size)?;
                let views = [cells.clone(), cells.into_iter().rev().collect()];
                let seen = clues.iter().zip(views).filter(|(clue, _)| !clue.text.is_empty());
                return seen
                    .map(|(clue, view)| Ok(Constraint::new(self.parsed(*clue, clue.text)?, view)))
                    .collect();
            }
            _ => {}
        }
        let (kind, words) = self.kind_and_rest(words)?;
        match (shape, words) {
            (Shape::Grid, []) => one(kind, Vec::new()),
            (Shape::Lane, [line]) => one(kind, lane(*line, size)?),
            (Shape::Diagonal, [end]) => one(kind, diagonal(*end, size)?),
            (Shape::Diagonal, [end, again]) if end.text == again.text => {
                one(kind, vec![cell(*end)?])
            }
            (Shape::Grid | Shape::Square | Shape::Lane | Shape::Sightline | Shape::Diagonal, _) => {
                Err(self.misspelled())
            }
            (Shape::Cell, [_, ..]) => {
                words.iter().map(|word| Ok(Constraint::new(kind.clone(), [cell(*word)?]))).collect()
            }
            (_, [_, _, _, ..]) if shape.is_edge() => self.on_each_edge(&kind, words),
            _ => one(kind, cells(words)?),
        }
    }

    /// Takes the value off the front, if the clause has one.
    fn kind_and_rest<'a, 'w>(
        &self,
        words: &'a [Span<'w>],
    ) -> Result<(Kind, &'a [Span<'w>]), ReadError> {
        match (self.declaration.prompt(), self.declaration.usual, words) {
            (None, ..) => Ok((self.parsed(self.clause.name, "")?, words)),
            // ISS has the usual value of a 9x9 on every grid.
            (_, Some(usual), _)
                if words.first().is_none_or(|first| first.starts_with(['R', 'r'])) =>
            {
                Ok((self.with(&Value::of([usual(9)]))?, words))
            }
            (_, _, [value, rest @ ..]) => Ok((self.parsed(*value, value.text)?, rest)),
            _ => Err(self.misspelled()),
        }
    }

    /// A dot that lists many cells binds every two of them that share an edge.
    fn on_each_edge(&self, kind: &Kind, words: &[Span<'_>]) -> Result<Vec<Constraint>, ReadError> {
        let (mut cells, mut constraints) = (Vec::new(), Vec::new());
        for word in words {
            // Only the first place of a cell counts.
            let cell = cell_within(*word, self.size)?;
            cells.extend(Some(cell).filter(|cell| !cells.contains(cell)));
        }
        for (at, &cell) in cells.iter().enumerate() {
            let neighbours = cells[at + 1..].iter().filter(|later| later.is_beside(cell));
            constraints
                .extend(neighbours.map(|&later| Constraint::new(kind.clone(), [cell, later])));
        }
        let fault = || {
            self.clause.name.error(format!("no two cells of this {} share an edge", kind.name()))
        };
        Some(constraints).filter(|constraints| !constraints.is_empty()).ok_or_else(fault)
    }

    /// One code for several groups of cells. An empty word or a `_LABEL` starts a group.
    fn groups(&self, code: Span<'_>, words: &[Span<'_>]) -> Result<Vec<Constraint>, ReadError> {
        let code = self.decoded(code)?;
        let (mut label, mut constraints) = (String::new(), Vec::new());
        for mut group in
            words.chunk_by(|_, next| !next.text.is_empty() && !next.text.starts_with('_'))
        {
            if let Some(written) = group[0].text.strip_prefix('_') {
                let written = percent_decode_str(written).decode_utf8_lossy();
                label = printable(format!("{written:.100}").trim());
            }
            if group[0].text.is_empty() || group[0].text.starts_with('_') {
                group = &group[1..];
            }
            // A `-` among the cells is kept in the code, by the number of cells before it.
            let (mut text, mut own) = (code.clone(), Vec::new());
            for word in group {
                match word.text {
                    "-" => text += &format!("/{}", own.len()),
                    _ => own.push(cell(*word)?),
                }
            }
            if !own.is_empty() {
                constraints.push(Constraint::new(self.with(&Value::labelled(&label, &text))?, own));
            }
            if constraints.len() * code.len() > MAX_CODE {
                return Err(self.clause.name.error("this rule is too large for so many groups"));
            }
        }
        Some(constraints)
            .filter(|constraints| !constraints.is_empty())
            .ok_or_else(|| self.misspelled())
    }

    fn decoded(&self, code: Span<'_>) -> Result<String, ReadError> {
        let bytes = match self.declaration.iss.form {
            Form::Encoded if code.text.contains('%') => {
                Some(percent_decode_str(code.text).collect())
            }
            Form::Encoded => BASE64.decode(code.text).ok(),
            _ if code.text.contains([':', '/']) => None,
            // The older name of a pair rule has two symbols the other way round.
            _ if self.clause.name.text.starts_with("Binary") => {
                let swapped =
                    |byte: u8| if b"-_".contains(&byte) { b'-' + b'_' - byte } else { byte };
                Some(code.text.bytes().map(swapped).collect())
            }
            _ => Some(code.text.into()),
        };
        bytes
            .and_then(|bytes| String::from_utf8(bytes).ok())
            .ok_or_else(|| expected(code, "base64"))
    }

    /// The kind with the value that `text` spells. A fault is placed at `word`.
    fn parsed(&self, word: Span<'_>, text: &str) -> Result<Kind, ReadError> {
        let value = self.declaration.takes.parse(text, self.size);
        value.and_then(|value| self.declaration.with(&value)).map_err(|fault| word.error(fault))
    }

    fn with(&self, value: &Value) -> Result<Kind, ReadError> {
        self.declaration.with(value).map_err(|fault| self.clause.name.error(fault))
    }

    fn misspelled(&self) -> ReadError {
        let value = if self.declaration.prompt().is_some() { "~VALUE" } else { "" };
        self.clause.misspelled(&match self.declaration.shape {
            Shape::Grid => value.into(),
            Shape::Square => "~CELL~DIGIT~DIGIT...".into(),
            Shape::Lane => "~TOTAL~R3, or with C3 for a column".into(),
            Shape::Sightline => "~R3~LEFT~RIGHT, or with C3 for a column".into(),
            Shape::Diagonal => "~TOTAL~CELL".into(),
            _ => format!("{value}~CELL~CELL..."),
        })
    }
}

fn cells(words: &[Span<'_>]) -> Result<Vec<Cell>, ReadError> {
    words.iter().map(|word| cell(*word)).collect()
}

/// The diagonal that a little killer names by one end.
fn diagonal(end: Span<'_>, size: usize) -> Result<Vec<Cell>, ReadError> {
    let (cell, last) = (cell_within(end, size)?, size - 1);
    let (down, across) = match (cell.row(), cell.column()) {
        (row, 0) if row < last => (1, 1),
        (0, _) => (1, -1),
        (row, column) if column == last && row < last => (-1, -1),
        (row, column) if row == last && (1..last).contains(&column) => (-1, 1),
        _ => return Err(end.error(format!("no little killer's diagonal starts at {cell}"))),
    };
    Ok(cell.ray(down, across, size).collect())
}
