//! The textbook's search with its recursion unrolled, as in Knuth's own programs, so
//! that `--engine textbook` can stop at a time limit and go to any depth.

use super::{Matrix, ring};
use crate::Stats;
use crate::cover::links::Index;
use crate::cover::matrix;
use crate::cover::search::Pause;

#[derive(Clone, Debug)]
pub(in crate::cover) struct Stepper {
    lists: matrix::Matrix,
    matrix: Matrix,
    /// The node that each call of the textbook's `search` would be trying.
    trying: Vec<usize>,
    /// Whether the latest of those calls is on its way back.
    is_returning: bool,
}

impl Stepper {
    pub fn new(lists: matrix::Matrix) -> Self {
        let primary = lists.primary_items().len();
        let mut matrix = Matrix::new(primary, primary + lists.secondary_items().len());
        for option in 0..lists.option_count() {
            let secondary = lists.uses_of(option as Index).iter();
            let items: Vec<usize> = (lists.items_of(option as Index).iter())
                .map(|&item| item as usize)
                .chain(secondary.map(|used| primary + used.other as usize))
                .collect();
            matrix.add_option(option, &items);
        }
        Self { lists, matrix, trying: Vec::new(), is_returning: false }
    }

    /// Searches on, trying at most `tries` more options. Also gives the work that it did.
    pub fn run(&mut self, tries: u64) -> (Pause, Stats) {
        let mut done = Stats::default();
        while done.nodes < tries {
            let last = if self.is_returning {
                let Some(node) = self.trying.pop() else { return (Pause::Finished, done) };
                for other in ring(&self.matrix.left, node) {
                    self.matrix.uncover(self.matrix.item[other]);
                }
                node
            } else if let Some(item) = self.shortest_item() {
                done.guesses += u64::from(self.matrix.length[item] > 1);
                self.cover(item, &mut done);
                item
            } else {
                self.is_returning = true;
                return (Pause::Solution, done);
            };

            let node = self.matrix.down[last];
            self.is_returning = node == self.matrix.item[last];
            if self.is_returning {
                self.matrix.uncover(node);
            } else {
                done.nodes += 1;
                self.trying.push(node);
                for other in ring(&self.matrix.right, node) {
                    self.cover(self.matrix.item[other], &mut done);
                }
            }
        }
        (Pause::OutOfTries, done)
    }

    fn shortest_item(&self) -> Option<usize> {
        let open = ring(&self.matrix.right, self.matrix.root);
        open.into_iter().min_by_key(|&item| self.matrix.length[item])
    }

    /// Covers an item, and counts the nodes that this unlinks.
    fn cover(&mut self, item: usize, done: &mut Stats) {
        for node in ring(&self.matrix.down, item) {
            let option = self.matrix.option[node] as Index;
            let nodes = self.lists.items_of(option).len() + self.lists.uses_of(option).len();
            done.updates += nodes as u64 - 1;
        }
        self.matrix.cover(item);
    }

    /// The options of the solution just found.
    pub fn chosen_options(&self) -> impl Iterator<Item = Index> + '_ {
        self.trying.iter().map(|&node| self.lists.label(self.matrix.option[node] as Index))
    }
}
