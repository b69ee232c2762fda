//! A short proof that `n + 1` pigeons do not fit in `n` holes (Cook, 1976).
//!
//! Take away the last pigeon and the last hole. Whichever pigeon sat in that hole
//! moves to where the last pigeon sat, so `n` pigeons now fit in `n - 1` holes. The
//! proof names the new seating with new variables, and repeats until no hole is left.

use crate::cover::cnf::{Signed, variable, write_clause};
use crate::cover::links::Index;
use crate::cover::problem::Problem;
use std::io::{self, Write};

/// Primary items, whose options each use up one of a smaller number of other items.
pub(crate) struct Crowd {
    pub pigeons: Vec<Index>,
    pub holes: Vec<Index>,
}

/// For each pigeon and each hole, the option that puts the one in the other.
type Seats = Vec<Vec<Option<Index>>>;

impl Crowd {
    /// `None` if the problem is not crowded in just this way.
    pub(super) fn seats(&self, problem: &Problem) -> Option<Seats> {
        let mut seats = vec![vec![None; self.holes.len()]; self.pigeons.len()];
        for option in 0..problem.option_count() {
            let items = &problem.items[problem.entries(option)];
            let used = |among: &[Index]| -> Vec<usize> {
                (0..among.len()).filter(|&at| items.contains(&among[at])).collect()
            };
            match (&used(&self.pigeons)[..], &used(&self.holes)[..]) {
                ([], _) => {}
                (&[pigeon], &[hole]) if seats[pigeon][hole].is_none() => {
                    seats[pigeon][hole] = Some(option as Index);
                }
                _ => return None,
            }
        }
        (self.pigeons.len() == self.holes.len() + 1).then_some(seats)
    }
}

/// Writes all but the empty clause that ends the proof. `variables` are in use already.
pub(super) fn refute(seats: &Seats, mut variables: Signed, out: &mut impl Write) -> io::Result<()> {
    let mut fresh = || {
        variables += 1;
        variables
    };
    let mut sits: Vec<Vec<Signed>> = vec![Vec::new(); seats.len()];
    for (pigeon, options) in seats.iter().enumerate() {
        for option in options {
            let seat = option.map_or_else(&mut fresh, variable);
            sits[pigeon].push(seat);
            if option.is_none() {
                write_clause(out, &[-seat])?;
            }
        }
    }
    for holes in (1..sits.len() - 1).rev() {
        let leaver = sits.pop().expect("there are more pigeons than holes");
        let next: Vec<Vec<Signed>> =
            sits.iter().map(|_| (0..holes).map(|_| fresh()).collect()).collect();
        for (pigeon, (old, new)) in sits.iter().zip(&next).enumerate() {
            for hole in 0..holes {
                // It sits here if it did before, or if it has moved into the leaver's place.
                write_clause(out, &[new[hole], -old[hole]])?;
                write_clause(out, &[new[hole], -old[holes], -leaver[hole]])?;
                write_clause(out, &[-new[hole], old[hole], old[holes]])?;
                write_clause(out, &[-new[hole], old[hole], leaver[hole]])?;
                // It shares the hole with no earlier pigeon.
                for other in &next[..pigeon] {
                    write_clause(out, &[-new[hole], -other[hole], old[hole]])?;
                    write_clause(out, &[-new[hole], -other[hole]])?;
                }
            }
            // It sits somewhere.
            write_clause(out, new)?;
        }
        sits = next;
    }
    Ok(())
}
