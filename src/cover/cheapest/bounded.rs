//! Algorithm X with a budget: branch and bound, on the same links.
//!
//! An option's net cost is split evenly among its primary items, as *shares*. Each open item
//! will pay at least the least share in its list, so those add up to a bound on all that
//! is still to be paid, as Knuth suggests in DLX5. The lists are sorted by share: the top
//! of each gives the bound, and options that cannot be afforded are withdrawn from the bottom.

use super::best::Best;
use super::taxes::Taxes;
use crate::cover::links::walk::{Coloured, Plain, Walk};
use crate::cover::links::{COVERED, Index, Links, Mark};
use crate::cover::problem::Problem;
use crate::cover::solutions::Solution;
use crate::limits::Watch;
use crate::{Stats, Stop};

/// The limits are looked at after about this many looks at an item.
const ITEMS_PER_LOOK: usize = 1 << 14;

/// An item whose options are being tried, from the cheapest on.
struct Branch {
    item: Index,
    /// The option being tried, or at first the item's header.
    node: Index,
    mark: Mark,
    /// The net cost of the options above.
    spent: f64,
}

pub(super) struct BoundedSearch<'a> {
    problem: &'a Problem,
    taxes: Taxes,
    links: Links,
    /// For each option, its share.
    shares: Vec<f64>,
    /// For each open item, the least share in its list.
    least: Vec<f64>,
    branches: Vec<Branch>,
    /// The most that a solution's net cost may be, if it is to be among the best.
    budget: f64,
    stats: Stats,
}

impl<'a> BoundedSearch<'a> {
    pub fn new(problem: &'a Problem, taxes: Taxes) -> Self {
        let share = |(option, net): (usize, &f64)| {
            net / problem.primary_items_of(option).count().max(1) as f64
        };
        let shares: Vec<f64> = taxes.net.iter().enumerate().map(share).collect();
        let mut order: Vec<usize> = (0..shares.len()).collect();
        order.sort_by(|&one, &other| shares[one].total_cmp(&shares[other]));
        let mut links = problem.some_to_links(order.into_iter());
        links.finish();
        let (least, branches) = (vec![0.0; problem.primary_count], Vec::new());
        let (budget, stats) = (f64::INFINITY, Stats::default());
        Self { problem, taxes, links, shares, least, branches, budget, stats }
    }

    pub fn stats(&self) -> Stats {
        Stats { updates: self.links.updates(), ..self.stats }
    }

    /// Offers `best` every solution that could be among them.
    pub fn run(&mut self, best: &mut Best, watch: &Watch) -> Result<(), Stop> {
        self.set_budget(best);
        if self.links.has_colours() {
            self.search::<Coloured>(best, watch)
        } else {
            self.search::<Plain>(best, watch)
        }
    }

    fn search<W: Walk>(&mut self, best: &mut Best, watch: &Watch) -> Result<(), Stop> {
        let nodes_per_look = ITEMS_PER_LOOK.div_ceil(self.least.len() + 1) as u64;
        self.descend::<W>(0.0);
        while let Some(branch) = self.branches.last_mut() {
            self.links.undo::<W>(branch.mark, &mut ());
            branch.node = self.links.down(branch.node);
            if branch.node == branch.item {
                self.branches.pop();
                continue;
            }
            let spent = branch.spent + self.taxes.net[self.links.option_of(branch.node) as usize];
            if spent > self.budget {
                continue;
            }
            self.stats.nodes += 1;
            if !self.links.choose::<W>(branch.node, &mut ()) {
                // A dead end.
            } else if self.links.open_count() == 0 {
                best.offer(self.problem, Solution::new(self.links.chosen_options()));
                self.set_budget(best);
            } else {
                self.descend::<W>(spent);
            }
            if self.stats.nodes.is_multiple_of(nodes_per_look) {
                watch.spend(nodes_per_look);
                watch.check()?;
            }
        }
        Ok(())
    }

    /// Costs are whole numbers, so a solution has to save at least 1. The margin is more
    /// than floats can lose in rounding: it may cost time, but never a solution.
    fn set_budget(&mut self, best: &Best) {
        let Some(cutoff) = best.cutoff().map(|cutoff| cutoff as f64) else { return };
        let taxes = &self.taxes.taxes;
        let size = cutoff + 1.0 + taxes.iter().map(|tax| tax.abs()).sum::<f64>();
        let margin = size * f64::EPSILON * 8.0 * (taxes.len() + 1) as f64;
        self.budget = cutoff - 1.0 - self.taxes.total() + margin;
    }

    /// Opens a branch on the item with the fewest options that can be afforded, unless
    /// some item has none.
    #[inline]
    fn descend<W: Walk>(&mut self, spent: f64) {
        let items = 0..self.least.len() as Index;
        let mut slack = self.budget - spent;
        for item in items.clone().filter(|&item| self.links.length(item) < COVERED) {
            let top = self.links.down(item);
            if top == item {
                return;
            }
            self.least[item as usize] = self.shares[self.links.option_of(top) as usize];
            slack -= self.least[item as usize];
        }
        if slack < 0.0 {
            return;
        }
        for item in items.clone() {
            while self.links.length(item) < COVERED {
                let bottom = self.links.up(item);
                if bottom == item {
                    return;
                } else if self.excess(bottom) <= slack {
                    break;
                }
                self.links.withdraw::<W>(bottom);
            }
        }
        let item = items.min_by_key(|&item| self.links.length(item)).expect("an item is open");
        self.stats.guesses += u64::from(self.links.length(item) > 1);
        self.links.hide_options::<W>(item, &mut ());
        self.branches.push(Branch { item, node: item, mark: self.links.mark(), spent });
    }

    /// How much more an option costs than the bound has allowed for its items.
    #[inline]
    fn excess(&self, node: Index) -> f64 {
        let option = self.links.option_of(node) as usize;
        let allowed = self.problem.primary_items_of(option).map(|item| self.least[item]);
        self.taxes.net[option] - allowed.sum::<f64>()
    }
}
