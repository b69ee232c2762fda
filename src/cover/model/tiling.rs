//! Tiling a board with pieces.

use super::pieces::{Copies, Piece, Pieces};
use super::shape::{Shape, Square};
use super::{Error, Model, assemble, check_size};
use crate::text::printable;

impl Model {
    /// Covers each square of `board` with one of the pieces.
    ///
    /// A piece whose [`Copies`] were not given is used as the board's area
    /// suggests: any number of times if it is the only such piece, at most once
    /// if the board is too small for them all, and otherwise as often as each other.
    ///
    /// ```
    /// use quadrille::CountOptions;
    /// use quadrille::cover::model::Model;
    ///
    /// let model = Model::tiling(&"8x8".parse()?, &"dominoes".parse()?)?;
    /// assert_eq!(model.problem().count(&CountOptions::new()).exact(), Some(12_988_816));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tiling(board: &Shape, pieces: &Pieces) -> Result<Self, Error> {
        let usual = usual_copies(board, &pieces.0);
        let stock: Vec<Stock<'_>> = pieces
            .0
            .iter()
            .map(|piece| Stock {
                piece,
                copies: piece.copies.unwrap_or(usual),
                orientations: piece.shape.orientations(),
            })
            .collect();
        let entries = |stock: &Stock<'_>| stock.orientations.len() * (stock.piece.shape.area() + 1);
        check_size(board.area().saturating_mul(stock.iter().map(entries).sum()))?;

        let primary = stock.iter().filter_map(Stock::primary_item);
        let primary = primary.chain(board.squares().iter().map(Square::to_string));
        let secondary = stock.iter().filter(|stock| stock.is_secondary());
        let secondary = secondary.map(|stock| stock.piece.name.clone());
        let options = stock.iter().flat_map(|stock| stock.options(board));
        Ok(Self {
            problem: assemble(primary, secondary, options),
            explanation: explanation(board, &stock),
            warning: misfit(board, &stock),
        })
    }
}

/// The copies of each piece for which none were given.
fn usual_copies(board: &Shape, pieces: &[Piece]) -> Copies {
    let uncounted = || pieces.iter().filter(|piece| piece.copies.is_none());
    if uncounted().count() <= 1 {
        return Copies::ANY;
    }
    let needed = |piece: &Piece| area(piece, piece.copies.map_or(0, |copies| copies.least));
    let left = (board.area() as u64).saturating_sub(pieces.iter().map(needed).sum());
    let one_each: u64 = uncounted().map(|piece| area(piece, 1)).sum();
    let each = (left / one_each) as u32;
    // Pieces with a range of their own take up whatever is left over.
    let has_range = |piece: &Piece| piece.copies.is_some_and(|copies| copies.least < copies.most);
    let each = if pieces.iter().any(has_range) { each.min(1) } else { each };
    Copies { least: each, most: each.max(1) }
}

fn area(piece: &Piece, copies: u32) -> u64 {
    piece.shape.area() as u64 * u64::from(copies)
}

/// A piece, with all that the model needs to know of it.
struct Stock<'a> {
    piece: &'a Piece,
    copies: Copies,
    orientations: Vec<Shape>,
}

impl Stock<'_> {
    /// A piece that may be used any number of times needs no item.
    fn has_item(&self) -> bool {
        self.copies != Copies::ANY
    }

    fn is_secondary(&self) -> bool {
        self.copies == Copies { least: 0, most: 1 }
    }

    fn primary_item(&self) -> Option<String> {
        let Copies { least, most } = self.copies;
        let declared = || format!("{least}:{most}|{}", self.piece.name);
        (self.has_item() && !self.is_secondary()).then(declared)
    }

    /// Each way to lay the piece on the board.
    fn options(&self, board: &Shape) -> impl Iterator<Item = Vec<String>> {
        let placings = self.orientations.iter().flat_map(move |shape| {
            board.squares().iter().filter_map(move |&first| placed(shape, first, board))
        });
        placings.map(|squares| {
            let name = self.has_item().then(|| self.piece.name.clone());
            name.into_iter().chain(squares.iter().map(Square::to_string)).collect()
        })
    }
}

/// The squares under `shape` when its first lies on `first`, if the board has them all.
fn placed(shape: &Shape, first: Square, board: &Shape) -> Option<Vec<Square>> {
    let across = first.column.checked_sub(shape.squares()[0].column)?;
    let moved = |square: &Square| {
        let square = Square { row: square.row + first.row, column: square.column + across };
        board.contains(square).then_some(square)
    };
    shape.squares().iter().map(moved).collect()
}

fn explanation(board: &Shape, stock: &[Stock<'_>]) -> String {
    let copies = |stock: &Stock<'_>| format!("{}:{}", printable(&stock.piece.name), stock.copies);
    let mut text = format!(
        "Tilings of a board of {} squares, by pieces that may be turned and flipped.\n\
         The pieces, and the copies of each: {}\n\
         Each square is an item: r1c2 is in row 1 and column 2.\n",
        board.area(),
        stock.iter().map(copies).collect::<Vec<String>>().join(" "),
    );
    if stock.iter().any(Stock::has_item) {
        text += "Each piece whose copies are counted is an item too.\n";
    }
    text + "Each option lays one piece on the board."
}

/// Says so if the pieces' area cannot be the board's.
fn misfit(board: &Shape, stock: &[Stock<'_>]) -> Option<String> {
    let squares = board.area() as u64;
    let least: u64 = stock.iter().map(|stock| area(stock.piece, stock.copies.least)).sum();
    let most: u64 = stock.iter().map(|stock| area(stock.piece, stock.copies.most)).sum();
    let size = area(stock[0].piece, 1);
    let one_size = stock.iter().all(|stock| area(stock.piece, 1) == size);
    let covered = if least == most {
        (least != squares).then(|| least.to_string())
    } else if least > squares {
        Some(format!("at least {least}"))
    } else if most < squares {
        Some(format!("at most {most}"))
    } else {
        (one_size && !squares.is_multiple_of(size)).then(|| format!("a multiple of {size}"))
    }?;
    Some(format!("no solution: the board has {squares} squares, and the pieces cover {covered}"))
}
