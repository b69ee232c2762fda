//! The squares of a board, which in a box are cubes, and the ways to turn and mirror them.

/// Its layer, row and column, counted from 0.
pub(super) type Square = [usize; 3];

/// The same squares, pushed up against layer 0, row 0 and column 0.
pub(super) fn pushed_up(mut squares: Vec<Square>) -> Vec<Square> {
    for axis in 0..3 {
        let least = squares.iter().map(|square| square[axis]).min().unwrap_or(0);
        squares.iter_mut().for_each(|square| square[axis] -= least);
    }
    squares
}

/// One of the 48 symmetries of a cube: the axes change places, and some are reversed.
#[derive(Clone, Copy)]
pub(super) struct Symmetry {
    axes: [usize; 3],
    reversed: [bool; 3],
}

impl Symmetry {
    /// The identity comes first.
    pub fn all() -> impl Iterator<Item = Self> {
        let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        orders.into_iter().flat_map(|axes| {
            (0..8).map(move |bits| Self { axes, reversed: [4, 2, 1].map(|bit| bits & bit != 0) })
        })
    }

    /// Whether a hand can do it to a solid piece. Reversing an axis mirrors a piece,
    /// and so does swapping two.
    pub fn is_turn(self) -> bool {
        let [a, b, c] = self.axes;
        let mirrors = [a > b, a > c, b > c].into_iter().chain(self.reversed);
        mirrors.filter(|&mirrors| mirrors).count() % 2 == 0
    }

    pub fn keeps_face_up(self) -> bool {
        self.axes[0] == 0 && !self.reversed[0]
    }

    /// Where each of the squares goes.
    pub fn images(self, squares: &[Square]) -> Vec<Square> {
        let image = |square: &Square| {
            std::array::from_fn(|axis| match self.reversed[axis] {
                true => usize::MAX - square[self.axes[axis]],
                false => square[self.axes[axis]],
            })
        };
        pushed_up(squares.iter().map(image).collect())
    }
}
