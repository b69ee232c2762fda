//! Algorithm X on dancing links, as plainly as it can be written. Read this first.
//!
//! Each 1 of the matrix is a *node* with four neighbours. Up and down, the nodes of an
//! item form a ring through the item's *header*. Left and right, the nodes of an option
//! form a ring, and so do the headers of the primary items that are still to be covered.
//!
//! `--engine textbook` runs it. The tuned search is tested against this one, and
//! `docs/search.md` leads from here to there.

pub(super) mod stepper;

/// Every solution, as its options' numbers in the order that they were chosen. Items
/// below `primary` must be covered exactly once, and the others at most once.
///
/// ```
/// use quadrille::cover::textbook;
///
/// let options = [vec![0], vec![1, 2], vec![0, 1], vec![2]];
/// assert_eq!(textbook::solve(3, 3, &options), [[0, 1], [2, 3]]);
/// ```
pub fn solve(primary: usize, items: usize, options: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut matrix = Matrix::new(primary, items);
    for (number, option) in options.iter().enumerate() {
        matrix.add_option(number, option);
    }
    let mut solutions = Vec::new();
    matrix.search(&mut Vec::new(), &mut solutions);
    solutions
}

/// Pointers are indices. Node `i` is the header of item `i`, and the root comes next.
#[derive(Clone, Debug, Default)]
struct Matrix {
    up: Vec<usize>,
    down: Vec<usize>,
    left: Vec<usize>,
    right: Vec<usize>,
    /// The column and the row that each node lies in.
    item: Vec<usize>,
    option: Vec<usize>,
    /// How many options each item has left.
    length: Vec<usize>,
    /// The way into the ring of items that are still to be covered.
    root: usize,
}

impl Matrix {
    fn search(&mut self, chosen: &mut Vec<usize>, solutions: &mut Vec<Vec<usize>>) {
        // The item with the fewest options makes the fewest branches.
        let open = ring(&self.right, self.root);
        let Some(item) = open.into_iter().min_by_key(|&item| self.length[item]) else {
            solutions.push(chosen.clone());
            return;
        };
        self.cover(item);
        for node in ring(&self.down, item) {
            chosen.push(self.option[node]);
            for other in ring(&self.right, node) {
                self.cover(self.item[other]);
            }
            self.search(chosen, solutions);
            for other in ring(&self.left, node) {
                self.uncover(self.item[other]);
            }
            chosen.pop();
        }
        self.uncover(item);
    }

    /// Takes an item off the list of those to cover, and its options out of all other items.
    fn cover(&mut self, item: usize) {
        unlink(&mut self.left, &mut self.right, item);
        for node in ring(&self.down, item) {
            for other in ring(&self.right, node) {
                unlink(&mut self.up, &mut self.down, other);
                self.length[self.item[other]] -= 1;
            }
        }
    }

    /// `cover` run backwards: up for down, left for right, and the last step first.
    fn uncover(&mut self, item: usize) {
        for node in ring(&self.up, item) {
            for other in ring(&self.left, node) {
                self.length[self.item[other]] += 1;
                relink(&mut self.up, &mut self.down, other);
            }
        }
        relink(&mut self.left, &mut self.right, item);
    }

    fn new(primary: usize, items: usize) -> Self {
        let mut matrix = Self { length: vec![0; items], root: items, ..Self::default() };
        for header in 0..=matrix.root {
            matrix.add_node(header, usize::MAX);
        }
        // A secondary item stays out of the ring, so the search never picks it.
        for item in 0..primary {
            insert(&mut matrix.left, &mut matrix.right, item, matrix.root);
        }
        matrix
    }

    fn add_option(&mut self, option: usize, items: &[usize]) {
        let first = self.item.len();
        for &item in items {
            let node = self.add_node(item, option);
            insert(&mut self.left, &mut self.right, node, first);
            insert(&mut self.up, &mut self.down, node, item);
            self.length[item] += 1;
        }
    }

    /// A new node is its own neighbour on every side.
    fn add_node(&mut self, item: usize, option: usize) -> usize {
        let node = self.item.len();
        for pointers in [&mut self.up, &mut self.down, &mut self.left, &mut self.right] {
            pointers.push(node);
        }
        self.item.push(item);
        self.option.push(option);
        node
    }
}

/// Makes a node's neighbours point past it. Its own pointers do not change...
fn unlink(previous: &mut [usize], next: &mut [usize], node: usize) {
    next[previous[node]] = next[node];
    previous[next[node]] = previous[node];
}

/// ...so they still say where it belongs, once all that left after it are back.
fn relink(previous: &mut [usize], next: &mut [usize], node: usize) {
    next[previous[node]] = node;
    previous[next[node]] = node;
}

/// Puts a new node into a ring, just before `end`.
fn insert(previous: &mut [usize], next: &mut [usize], node: usize, end: usize) {
    previous[node] = previous[end];
    next[node] = end;
    relink(previous, next, node);
}

/// The nodes met on following `next` from `start` until it comes round again.
fn ring(next: &[usize], start: usize) -> Vec<usize> {
    let onward = std::iter::successors(Some(next[start]), |&node| Some(next[node]));
    onward.take_while(|&node| node != start).collect()
}
