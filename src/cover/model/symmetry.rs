//! Leaving one tiling of each class that the board's symmetries turn into each other.
//!
//! Take a piece that is used once. The symmetries sort its placings into classes, and we
//! keep the first of each. That is enough unless some symmetry leaves a placing as it is,
//! as when a flat piece lies in the middle layer of a box. Then such a placing says so, by
//! the colour of a secondary item, and the next piece does the same with the symmetries
//! that are left. We stop when no tiling can have any left, or no piece remains to differ.

use super::pieces::Copies;
use super::shape::Shape;
use super::square::Symmetry;
use crate::cover::error::Error;
use std::collections::BTreeSet;

pub(super) struct Placed {
    pub copies: Copies,
    /// The numbers of the squares under each placing, in order.
    pub placings: Vec<Vec<usize>>,
}

/// An option: a placing, and any coloured items that go with it.
#[derive(Clone)]
pub(super) struct Way {
    pub placing: usize,
    pub words: Vec<String>,
}

pub(super) struct Removal {
    /// For each piece, its options.
    pub ways: Vec<Vec<Way>>,
    /// The pieces that have lost placings, and the items that pass colours between them.
    pub pieces: Vec<usize>,
    pub items: Vec<String>,
    /// How many there are, with the identity.
    pub symmetries: usize,
}

/// A symmetry of the board, as the number of the square to which each square goes.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Mapping(Vec<usize>);

/// Some of the mappings, a bit for each.
type Set = u64;

impl Placed {
    pub fn every_way(&self) -> Vec<Way> {
        (0..self.placings.len()).map(|placing| Way { placing, words: Vec::new() }).collect()
    }

    /// Whether `mapping` turns this piece into `other`. One placing is enough to tell.
    fn turns_into(&self, other: &Self, mapping: &Mapping) -> bool {
        match self.placings.first() {
            Some(placing) => other.placings.contains(&mapping.image(placing)),
            None => other.placings.is_empty(),
        }
    }
}

impl Mapping {
    fn image(&self, placing: &[usize]) -> Vec<usize> {
        let mut image: Vec<usize> = placing.iter().map(|&square| self.0[square]).collect();
        image.sort_unstable();
        image
    }

    fn fixes(&self, placing: &[usize]) -> bool {
        self.image(placing) == placing
    }
}

/// `may_be_tiled` may say true when it does not know.
pub(super) fn remove(
    board: &Shape,
    pieces: &[Placed],
    may_be_tiled: impl Fn(&[Vec<Way>]) -> bool,
) -> Result<Removal, Error> {
    let mappings = mappings(board, pieces)?;
    let members =
        |set: Set| mappings.iter().enumerate().filter(move |(bit, _)| set >> bit & 1 == 1);
    let fixing = |set: Set, placing: &[usize]| -> Set {
        members(set).map(|(bit, mapping)| Set::from(mapping.fixes(placing)) << bit).sum()
    };
    let every_way = || Vec::from_iter(pieces.iter().map(Placed::every_way));
    let (mut ways, mut done, mut items) = (every_way(), Vec::new(), Vec::<String>::new());
    // The symmetries that the pieces so far may have left, and each set that they come in.
    let mut left: Set = (1 << mappings.len()) - 1;
    let mut sets = BTreeSet::from([left]);

    while left != 0 && done.len() < pieces.len() {
        let is_fit = |(number, piece): &(usize, &Placed)| {
            piece.copies == Copies { least: 1, most: 1 }
                && !done.contains(number)
                && members(left).all(|(_, mapping)| piece.turns_into(piece, mapping))
        };
        // Among equals, the piece with the fewest placings helps the search the most.
        let best = pieces.iter().enumerate().filter(is_fit).min_by_key(|(_, piece)| {
            let fixed = piece.placings.iter().filter(|placing| fixing(left, placing) != 0);
            (fixed.count(), piece.placings.len())
        });
        let (number, Placed { placings, .. }) = best.ok_or(Error::SymmetryRemains)?;
        done.push(number);

        let is_first = |set: Set, placing: &Vec<usize>| {
            members(set).all(|(_, mapping)| mapping.image(placing) >= *placing)
        };
        let all =
            sets.iter().flat_map(|&set| (0..placings.len()).map(move |placing| (set, placing)));
        let kept: Vec<(Set, usize)> =
            all.filter(|&(set, at)| is_first(set, &placings[at])).collect();
        left = kept.iter().fold(0, |left, &(set, at)| left | fixing(set, &placings[at]));
        for (bit, mapping) in members(left) {
            let mut fixed = every_way();
            for &piece in &done {
                fixed[piece].retain(|way| mapping.fixes(&pieces[piece].placings[way.placing]));
            }
            left ^= Set::from(done.len() == pieces.len() || !may_be_tiled(&fixed)) << bit;
        }

        let (before, after) = (items.last().cloned(), format!("sym.{}", done.len()));
        let passed_on = |&(set, at): &(Set, usize)| fixing(set & left, &placings[at]);
        let way = |kept: &(Set, usize)| {
            let told = before.as_ref().map(|item| format!("{item}:{}", kept.0));
            let tells = (left != 0).then(|| format!("{after}:{}", passed_on(kept)));
            Way { placing: kept.1, words: told.into_iter().chain(tells).collect() }
        };
        ways[number] = kept.iter().map(way).collect();
        sets = kept.iter().map(passed_on).collect();
        items.extend((left != 0).then_some(after));
    }
    Ok(Removal { ways, pieces: done, items, symmetries: mappings.len() + 1 })
}

/// The board's symmetries that turn tilings into tilings, but for the identity. A mirror
/// does that only if the pieces include each other's mirror images.
fn mappings(board: &Shape, pieces: &[Placed]) -> Result<Vec<Mapping>, Error> {
    let mapping = |symmetry: Symmetry| {
        let images = symmetry.images(board.squares()).into_iter();
        images.map(|square| board.number_of(square)).collect::<Option<_>>().map(Mapping)
    };
    let all: BTreeSet<Mapping> = Symmetry::all().filter_map(mapping).collect();
    let mut all = all.into_iter();
    let identity = all.next().expect("the identity sorts first");

    let mut kept: Vec<Mapping> = Vec::new();
    for mapping in all {
        let stock = |piece: &Placed, mapping: &Mapping| {
            let alike = pieces.iter().filter(|other| piece.turns_into(other, mapping));
            let mut copies = Vec::from_iter(alike.map(|one| (one.copies.least, one.copies.most)));
            copies.sort_unstable();
            copies
        };
        let pairs =
            || pieces.iter().map(|piece| [&identity, &mapping].map(|way| stock(piece, way)));
        let least = |stock: &[(u32, u32)]| stock.iter().map(|one| u64::from(one.0)).sum::<u64>();
        let most = |stock: &[(u32, u32)]| stock.iter().map(|one| u64::from(one.1)).sum::<u64>();
        if pairs().all(|[own, image]| own == image) {
            kept.push(mapping);
        } else if pairs().all(|[own, image]| least(&own) <= most(&image)) {
            // The images of some tilings may be tilings, and those of others not.
            return Err(Error::SymmetryRemains);
        }
    }
    Ok(kept)
}
