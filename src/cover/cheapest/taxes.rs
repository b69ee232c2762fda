//! Taxes on items, as in Knuth's DLX5, but raised as far as they go.
//!
//! Take a *tax* off the cost of every option of a primary item. Each solution has just one
//! of those options, so all get cheaper by the same amount, and the cheapest stays the
//! cheapest. If no *net* cost is then below zero, no solution costs less than the taxes.
//!
//! A secondary item is used at most once, so its tax may only be negative: its options get
//! dearer, which leaves room for higher taxes on their other items. One that is given a
//! colour may be used many times, and is not taxed in those options.
//!
//! The highest total is the dual of a linear program. Taxing each item in turn by its
//! cheapest option gets stuck far below that. So we tax by a soft minimum, in which the
//! near rivals of the cheapest have a say, and slowly harden it (Sinkhorn's scaling).

use crate::Stop;
use crate::cover::links::NO_COLOUR;
use crate::cover::problem::Problem;
use crate::limits::Watch;

/// Each softness gets this many sweeps over the items at the most, and fewer if no
/// item's options then weigh further from 1 than this factor.
const MAX_SWEEPS: usize = 40;
const SETTLED: f64 = 1.02;

/// The softness halves until it is this share of the mean tax.
const LEAST_SOFTNESS: f64 = 0.004;

pub(super) struct Taxes {
    /// For each item, its tax, and the options that pay it.
    pub taxes: Vec<f64>,
    payers: Vec<Vec<u32>>,
    /// For each option, its cost less its taxes.
    pub net: Vec<f64>,
    primary_count: usize,
}

impl Taxes {
    /// For a problem that has a solution.
    pub fn raised(problem: &Problem, watch: &Watch) -> Result<Self, Stop> {
        let mut payers = vec![Vec::new(); problem.names.len()];
        for option in (0..problem.option_count()).filter(|&option| !problem.is_ignored(option)) {
            for entry in problem.entries(option).filter(|&at| problem.colours[at] == NO_COLOUR) {
                payers[problem.items[entry] as usize].push(option as u32);
            }
        }
        let (taxes, primary_count) = (vec![0.0; payers.len()], problem.primary_count);
        let mut this = Self { taxes, payers, net: Vec::new(), primary_count };
        this.work_out_net(problem);

        // Not the largest cost, which may be a huge penalty that would swamp the taxes' digits.
        let mut costs: Vec<f64> = this.net.iter().copied().filter(|&cost| cost > 0.0).collect();
        costs.sort_unstable_by(f64::total_cmp);
        let mut softness = costs.get(costs.len() / 2).copied().unwrap_or(0.0);
        while softness > LEAST_SOFTNESS * this.total().max(1.0) / primary_count as f64 {
            this.settle(softness, watch)?;
            this.work_out_net(problem);
            softness /= 2.0;
        }
        this.harden();
        this.work_out_net(problem);
        Ok(this)
    }

    pub fn total(&self) -> f64 {
        self.taxes.iter().sum()
    }

    /// Always from the costs themselves, so that no rounding errors pile up.
    fn work_out_net(&mut self, problem: &Problem) {
        self.net = (0..problem.option_count()).map(|option| problem.cost(option) as f64).collect();
        for (payers, tax) in self.payers.iter().zip(&self.taxes) {
            payers.iter().for_each(|&option| self.net[option as usize] -= tax);
        }
    }

    /// An option weighs `exp(-net / softness)`. Sets each item's tax in turn so that its
    /// options weigh 1 between them.
    fn settle(&mut self, softness: f64, watch: &Watch) -> Result<(), Stop> {
        let weight = |net: &f64| (-net / softness).min(0.0).exp();
        let mut weights: Vec<f64> = self.net.iter().map(weight).collect();
        for _ in 0..MAX_SWEEPS {
            watch.check()?;
            let mut is_settled = true;
            for (item, (payers, tax)) in self.payers.iter().zip(&mut self.taxes).enumerate() {
                let sum: f64 = payers.iter().map(|&option| weights[option as usize]).sum();
                let mut rise = -softness * sum.max(1e-100).ln();
                if item >= self.primary_count {
                    rise = rise.min(-*tax);
                }
                *tax += rise;
                let factor = (rise / softness).exp();
                payers.iter().for_each(|&option| weights[option as usize] *= factor);
                is_settled &= (1.0 / SETTLED..SETTLED).contains(&factor);
            }
            if is_settled {
                break;
            }
        }
        Ok(())
    }

    /// Raises each tax by the least net cost among its options.
    fn harden(&mut self) {
        for (item, (payers, tax)) in self.payers.iter().zip(&mut self.taxes).enumerate() {
            let room = if item < self.primary_count { f64::INFINITY } else { -*tax };
            let rise = payers.iter().map(|&option| self.net[option as usize]).fold(room, f64::min);
            *tax += rise;
            payers.iter().for_each(|&option| self.net[option as usize] -= rise);
        }
    }
}
