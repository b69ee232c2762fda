//! Tiling a board with pieces.

use super::assemble::assemble;
use super::pieces::{Copies, Piece, Pieces};
use super::shape::Shape;
use super::square::Square;
use super::symmetry::{self, Placed, Way};
use crate::Limits;
use crate::cover::error::{Error, check_size};
use crate::cover::problem::Problem;
use crate::text::{listed, printable};

/// The work allowed for showing that no tiling is left as it is by some symmetry.
const NODES_TO_REFUTE: u64 = 20_000;

pub(super) struct Tiling<'a> {
    board: &'a Shape,
    pieces: &'a Pieces,
    /// For each piece, its copies and where it can lie.
    placed: Vec<Placed>,
}

impl<'a> Tiling<'a> {
    pub fn new(board: &'a Shape, pieces: &'a Pieces) -> Result<Self, Error> {
        if pieces.are_one_sided && !board.is_flat() {
            return Err(Error::OneSidedInBox);
        }
        let orientations = |piece: &Piece| {
            let mut shapes = piece.shape.orientations(pieces.are_one_sided);
            shapes.retain(|shape| shape.is_flat() || !board.is_flat());
            shapes
        };
        let orientations: Vec<Vec<Shape>> = pieces.list.iter().map(orientations).collect();
        let entries: usize = orientations.iter().flatten().map(|shape| shape.area() + 1).sum();
        check_size(board.area().saturating_mul(entries.max(1)))?;

        let usual = usual_copies(board, &pieces.list);
        let placed = |(piece, shapes): (&Piece, Vec<Shape>)| Placed {
            copies: piece.copies.unwrap_or(usual),
            placings: shapes.iter().flat_map(|shape| placings(shape, board)).collect(),
        };
        Ok(Self {
            board,
            pieces,
            placed: pieces.list.iter().zip(orientations).map(placed).collect(),
        })
    }

    pub fn every_way(&self) -> Problem {
        self.problem(&Vec::from_iter(self.placed.iter().map(Placed::every_way)), &[])
    }

    /// The problem, and the words that say how symmetry was removed.
    pub fn up_to_symmetry(&self) -> Result<(Problem, String), Error> {
        let may_be_tiled = |ways: &[Vec<Way>]| {
            let limits = Limits::new().with_node_budget(NODES_TO_REFUTE);
            let mut search = self.problem(ways, &[]).solutions().with_limits(limits);
            self.misfit().is_none() && (search.next().is_some() || search.stop().is_some())
        };
        let removal = symmetry::remove(self.board, &self.placed, may_be_tiled)?;
        let names = removal.pieces.iter().map(|&piece| printable(&self.pieces.list[piece].name));
        let mut how = format!(
            "Tilings count as one if a symmetry of the board and pieces (there are {}) turns one into the other.\n",
            removal.symmetries
        );
        if !removal.pieces.is_empty() {
            how += &format!("To that end, some placings of {} are left out.\n", listed(names));
        }
        if !removal.items.is_empty() {
            how += "The colour of each `sym` item tells the next piece which symmetries are left.";
        }
        Ok((self.problem(&removal.ways, &removal.items), how))
    }

    /// Each piece with its copies.
    fn stock(&self) -> impl Iterator<Item = (&Piece, Copies)> + Clone {
        self.pieces.list.iter().zip(self.placed.iter().map(|placed| placed.copies))
    }

    /// A piece that may be used any number of times needs no item, and one that may be
    /// used at most once is secondary.
    fn problem(&self, ways: &[Vec<Way>], more_items: &[String]) -> Problem {
        let name = |&[layer, row, column]: &Square| match self.board.is_flat() {
            true => format!("r{}c{}", row + 1, column + 1),
            false => format!("r{}c{}z{}", row + 1, column + 1, layer + 1),
        };
        let squares: &Vec<String> = &self.board.squares().iter().map(name).collect();
        let counted = self.stock().filter(|&(_, copies)| copies != Copies::ANY);
        let (optional, needed): (Vec<_>, Vec<_>) =
            counted.partition(|&(_, copies)| copies == Copies { least: 0, most: 1 });
        let primary = needed
            .iter()
            .map(|(piece, Copies { least, most })| format!("{least}:{most}|{}", piece.name));
        let secondary = optional.iter().map(|(piece, _)| piece.name.clone());
        let pieces = self.pieces.list.iter().zip(&self.placed).zip(ways);
        let options = pieces.flat_map(|((piece, placed), ways)| {
            ways.iter().map(move |way| {
                let name = (placed.copies != Copies::ANY).then_some(&piece.name);
                let under = placed.placings[way.placing].iter().map(|&square| &squares[square]);
                name.into_iter().chain(under).chain(&way.words).cloned()
            })
        });
        assemble(primary.chain(squares.clone()), secondary.chain(more_items.to_vec()), options)
    }

    pub fn explanation(&self) -> String {
        let copies =
            |(piece, copies): (&Piece, Copies)| format!("{}:{copies}", printable(&piece.name));
        let (moves, example) = match (self.board.is_flat(), self.pieces.are_one_sided) {
            (false, _) => ("turned", "r1c2z3 is in row 1, column 2 and layer 3"),
            (true, false) => ("turned and flipped", "r1c2 is in row 1 and column 2"),
            (true, true) => ("turned, but not flipped", "r1c2 is in row 1 and column 2"),
        };
        let (area, square) = (self.board.area(), self.square());
        let mut text = format!(
            "Tilings of a board of {area} {square}s, by pieces that may be {moves}.\n\
             The pieces, and the copies of each: {}\n\
             Each {square} is an item: {example}.\n",
            self.stock().map(copies).collect::<Vec<String>>().join(" "),
        );
        if self.stock().any(|(_, copies)| copies != Copies::ANY) {
            text += "Each piece whose copies are counted is an item too.\n";
        }
        text + "Each option lays one piece on the board.\n"
    }

    fn square(&self) -> &'static str {
        if self.board.is_flat() { "square" } else { "cube" }
    }

    /// Says so if the pieces' area cannot be the board's.
    pub fn misfit(&self) -> Option<String> {
        let squares = self.board.area() as u64;
        let least: u64 = self.stock().map(|(piece, copies)| area(piece, copies.least)).sum();
        let most: u64 = self.stock().map(|(piece, copies)| area(piece, copies.most)).sum();
        let size = area(&self.pieces.list[0], 1);
        let one_size = self.pieces.list.iter().all(|piece| area(piece, 1) == size);
        let covered = if least == most {
            (least != squares).then(|| least.to_string())
        } else if least > squares {
            Some(format!("at least {least}"))
        } else if most < squares {
            Some(format!("at most {most}"))
        } else {
            (one_size && !squares.is_multiple_of(size)).then(|| format!("a multiple of {size}"))
        }?;
        let square = self.square();
        Some(format!(
            "no solution: the board has {squares} {square}s, and the pieces cover {covered}"
        ))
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

/// The numbers of the squares under `shape`, wherever the board has them all.
fn placings(shape: &Shape, board: &Shape) -> impl Iterator<Item = Vec<usize>> {
    let anchor = shape.squares()[0];
    board.squares().iter().filter_map(move |first| {
        let moved = |square: &Square| {
            std::array::from_fn(|axis| (square[axis] + first[axis]).wrapping_sub(anchor[axis]))
        };
        shape.squares().iter().map(|square| board.number_of(moved(square))).collect()
    })
}
