//! New killers.

use quadrille::explain::{Difficulty, Explainer};
use quadrille::generate::{Generator, Request, Symmetry};
use quadrille::sudoku::{Grid, Rules};
use std::collections::BTreeSet;

type Place = (usize, usize);

fn killer(size: usize, symmetry: Symmetry, request: Request) -> Grid {
    let generator = Generator::new(Rules::new(size).unwrap(), 1).unwrap().with_symmetry(symmetry);
    let killer = generator.puzzle_for(&request.killer(), 0).unwrap();
    let sizes: Vec<usize> = cages(&killer, |place| place).iter().map(BTreeSet::len).collect();
    assert!(sizes.iter().all(|&cells| cells > 1) && sizes.iter().sum::<usize>() == size * size);
    assert_eq!((killer.givens().count(), killer.solutions().take(2).count()), (0, 1));
    killer
}

fn cages(killer: &Grid, moved: impl Fn(Place) -> Place) -> BTreeSet<BTreeSet<Place>> {
    let cages = killer.rules().constraints().iter().map(|cage| cage.cells().iter());
    cages.map(|cells| cells.map(|cell| moved((cell.row(), cell.column()))).collect()).collect()
}

#[test]
fn cages_have_the_symmetry_that_was_asked_for() {
    type Image = fn(Place, usize) -> Place;
    let images: [(usize, Symmetry, Image); 6] = [
        (6, Symmetry::None, |place, _| place),
        (6, Symmetry::Rotate180, |(row, column), last| (last - row, last - column)),
        (9, Symmetry::Rotate90, |(row, column), last| (column, last - row)),
        (6, Symmetry::Mirror, |(row, column), last| (row, last - column)),
        (6, Symmetry::Flip, |(row, column), last| (last - row, column)),
        (6, Symmetry::Diagonal, |(row, column), _| (column, row)),
    ];
    for (size, symmetry, image) in images {
        let killer = killer(size, symmetry, Request::new());
        let moved = cages(&killer, |place| image(place, size - 1));
        assert_eq!(moved, cages(&killer, |place| place), "{symmetry:?}");
    }
}

fn make_symmetric(size: usize, difficulties: &[Difficulty]) {
    for &difficulty in difficulties {
        let killer = killer(size, Symmetry::Rotate180, Request::new().with_difficulty(difficulty));
        assert_eq!(Explainer::new().rate(&killer).unwrap().difficulty(), difficulty);
    }
}

#[test]
fn there_are_easy_and_extreme_killers() {
    make_symmetric(6, &[Difficulty::Easy]);
    make_symmetric(9, &[Difficulty::Easy, Difficulty::Extreme]);
}

#[test]
#[ignore = "slow"]
fn there_are_killers_of_each_difficulty_between() {
    make_symmetric(9, &[Difficulty::Medium, Difficulty::Hard, Difficulty::Expert]);
}
