//! The pieces of a tiling, and how many of each it uses.

use super::picture::{self, Picture};
use super::shape::Shape;
use crate::ReadError;
use crate::cover::cells::cell_named;
use std::collections::HashSet;
use std::fmt;
use std::io::Read;
use std::str::FromStr;

/// The polyominoes of one square, two squares and so on. Each has its usual
/// letter and its picture, with `/` between rows.
const SETS: [(&str, &str); 5] = [
    ("monominoes", "O/#"),
    ("dominoes", "I/##"),
    ("trominoes", "I/### L/##/#."),
    ("tetrominoes", "I/#### L/###/#.. O/##/## S/.##/##. T/###/.#."),
    (
        "pentominoes",
        "F/.##/##./.#. I/##### L/####/#... N/##../.### P/###/##. T/###/.#./.#. U/#.#/### \
         V/#../#../### W/#../##./.## X/.#./###/.#. Y/####/.#.. Z/##./.#./.##",
    ),
];

/// The seven pieces of Piet Hein's Soma cube. `A` and `B` are each other's mirror images.
const SOMA: &str =
    "V/##/#. L/###/#.. T/###/.#. Z/##./.## A/##/#./-/.#/.. B/##/#./-/../#. P/##/#./-/#./..";

/// How many copies of a piece a tiling uses. It is parsed from `2`, `1-3` or `any`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Copies {
    pub(super) least: u32,
    pub(super) most: u32,
}

impl Copies {
    /// As many as fit, or none.
    pub(super) const ANY: Self = Self { least: 0, most: u32::MAX };

    /// From `least` to `most`. `None` if `most` is 0, or less than `least`.
    fn new(least: u32, most: u32) -> Option<Self> {
        (least.max(1) <= most).then_some(Self { least, most })
    }
}

impl FromStr for Copies {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let text = text.trim();
        let (least, most) = text.split_once(['-', ':']).unwrap_or((text, text));
        let range = || Self::new(least.trim().parse().ok()?, most.trim().parse().ok()?);
        let copies = if text.eq_ignore_ascii_case("any") { Some(Self::ANY) } else { range() };
        copies.ok_or_else(|| {
            let forms = "a number from 1, a range such as 0-3, or `any`";
            ReadError::new(format_args!("{text:?} is not a number of copies: give {forms}"))
        })
    }
}

impl fmt::Display for Copies {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::ANY => f.write_str("any"),
            Self { least, most } if least == most => write!(f, "{least}"),
            Self { least, most } => write!(f, "{least}-{most}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Piece {
    pub name: String,
    pub shape: Shape,
    /// `None` leaves it to the size of the board.
    pub copies: Option<Copies>,
}

/// The pieces of a tiling, which may be turned and flipped. The default is the
/// twelve pentominoes.
///
/// It is parsed from pictures, as [`Pieces::read`] takes them, or from a list.
/// The list names sets, from `monominoes` to `pentominoes` and `soma`, and single
/// pieces by letter and size. [`Copies`] may follow a colon.
///
/// ```
/// use quadrille::cover::model::{Model, Pieces};
///
/// let pieces: Pieces = "L3:2,dominoes:any".parse()?;
/// assert_eq!(Model::tiling(&"2x3".parse()?, &pieces)?.problem().solutions().count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pieces {
    pub(super) list: Vec<Piece>,
    pub(super) are_one_sided: bool,
}

impl Pieces {
    /// Reads pictures of `#` and `.`, with blank lines between them. A line
    /// above a picture may give its name, and its [`Copies`] after a colon.
    pub fn read(input: impl Read) -> Result<Self, ReadError> {
        let pictures = picture::read(input)?;
        let mut taken: HashSet<String> = HashSet::new();
        let mut pieces: Vec<Piece> = Vec::new();
        for Picture { heading, first_row, squares } in pictures {
            let shape = Shape::new(squares);
            if !shape.is_connected() {
                let cause = "this piece is in several parts; put a blank line between pieces";
                return Err(first_row.fault(0, cause));
            }
            let mut piece = Piece { name: String::new(), shape, copies: None };
            if let Some(heading) = heading {
                let (name, copies) = split_copies(&heading.text).map_err(|error| {
                    heading.fault(heading.text.find(':').unwrap_or(0) + 1, error.cause())
                })?;
                if name.contains(|c: char| c.is_whitespace() || c == '|') {
                    return Err(heading.fault(0, "a heading is one word, as in `L` or `L:2`"));
                }
                if cell_named(name).is_some() || !taken.insert(name.into()) {
                    return Err(heading.fault(0, format_args!("the name {name:?} is taken")));
                }
                (piece.name, piece.copies) = (name.into(), copies);
            }
            pieces.push(piece);
        }
        let letters = ('A'..='Z').map(String::from).chain((27_u64..).map(|n| format!("P{n}")));
        let unnamed = pieces.iter_mut().filter(|piece| piece.name.is_empty());
        unnamed.zip(letters.filter(|name| !taken.contains(name))).for_each(|(p, n)| p.name = n);
        Ok(Self { list: pieces, are_one_sided: false })
    }

    /// Sets the copies of every piece for which none were given.
    #[must_use]
    pub fn with_copies(mut self, copies: Copies) -> Self {
        self.list.iter_mut().for_each(|piece| piece.copies = piece.copies.or(Some(copies)));
        self
    }

    /// Lets the pieces be turned but not flipped, so each lies face up as it was drawn.
    #[must_use]
    pub fn one_sided(self) -> Self {
        Self { are_one_sided: true, ..self }
    }
}

impl Default for Pieces {
    fn default() -> Self {
        "pentominoes".parse().expect("it is one of the sets")
    }
}

impl FromStr for Pieces {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        if text.contains('#') {
            return Self::read(text.as_bytes());
        }
        let mut pieces: Vec<Piece> = Vec::new();
        for entry in text.split(',') {
            let (name, copies) = split_copies(entry)?;
            for piece in standard(name)? {
                // So that `tetrominoes:2,T4:4` makes an exception of one piece.
                pieces.retain(|earlier| earlier.shape != piece.shape);
                pieces.push(Piece { copies, ..piece });
            }
        }
        // A letter alone is enough only among pieces of one size.
        if pieces.iter().any(|piece| piece.shape.area() != pieces[0].shape.area()) {
            pieces.iter_mut().for_each(|piece| piece.name += &piece.shape.area().to_string());
        }
        Ok(Self { list: pieces, are_one_sided: false })
    }
}

fn split_copies(text: &str) -> Result<(&str, Option<Copies>), ReadError> {
    match text.split_once(':') {
        Some((name, copies)) => Ok((name.trim(), Some(copies.parse()?))),
        None => Ok((text.trim(), None)),
    }
}

/// The set that has this name, or the one piece.
fn standard(name: &str) -> Result<Vec<Piece>, ReadError> {
    let wanted = name.to_ascii_lowercase();
    let mut pieces: Vec<Piece> = Vec::new();
    let sets = SETS.into_iter().chain([("soma", SOMA)]);
    for (size, (set, pictures)) in (1..).zip(sets.clone()) {
        for (letter, rows) in pictures.split(' ').filter_map(|piece| piece.split_once('/')) {
            let own_name = format!("{letter}{size}").to_ascii_lowercase();
            let is_named = wanted == own_name && size <= SETS.len();
            if is_named || [set, set.trim_end_matches("es")].contains(&wanted.as_str()) {
                let shape = rows.replace('/', "\n").parse()?;
                pieces.push(Piece { name: letter.into(), shape, copies: None });
            }
        }
    }
    if pieces.is_empty() {
        let sets = Vec::from_iter(sets.map(|(set, _)| set)).join(", ");
        let cause = format!("{name:?} is not a set of pieces ({sets}) or a piece such as L4");
        return Err(ReadError::new(cause));
    }
    Ok(pieces)
}
