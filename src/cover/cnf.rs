//! A problem as a formula for SAT solvers, in DIMACS form.
//!
//! Variable `n` says that the `n`th option is chosen. Each primary item needs one of
//! its options, and no item allows two that clash. Forced moves in the formula do all
//! that they do in the matrix, so a checker can follow the learner's proofs.

use super::links::{Index, NO_COLOUR};
use super::problem::Problem;
use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};

/// An item with more options gets variables of its own, rather than a clause for each pair.
const MAX_PAIRWISE: usize = 32;

/// A variable's number, or minus that for its opposite.
pub(super) type Signed = i32;

pub(super) fn variable(option: Index) -> Signed {
    option as Signed + 1
}

/// Writes a clause as DIMACS and DRAT both have it.
pub(super) fn write_clause(out: &mut impl Write, clause: &[Signed]) -> io::Result<()> {
    clause.iter().try_for_each(|literal| write!(out, "{literal} "))?;
    out.write_all(b"0\n")
}

impl Problem {
    /// Writes the problem in DIMACS form, for a SAT solver. The first variables are
    /// the options, from 1, and each solution is exactly one model of the formula.
    /// A problem with multiplicities is refused, as [`io::ErrorKind::Unsupported`].
    ///
    /// ```
    /// use quadrille::cover::Problem;
    ///
    /// let problem: Problem = "a b\n a\n a b".parse()?;
    /// let mut cnf = Vec::new();
    /// problem.write_cnf(&mut cnf)?;
    /// assert_eq!(cnf, b"c 1: a\nc 2: a b\np cnf 2 3\n1 2 0\n-1 -2 0\n2 0\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write_cnf(&self, out: impl Write) -> io::Result<()> {
        self.check_cnf_applies()?;
        Formula::new(self).write(self, out)
    }

    pub(super) fn check_cnf_applies(&self) -> io::Result<()> {
        if self.has_multiplicities() {
            let cause = "a problem with multiplicities cannot be written as CNF";
            return Err(io::Error::new(io::ErrorKind::Unsupported, cause));
        }
        Ok(())
    }
}

pub(super) struct Formula {
    pub variables: Signed,
    /// The clauses, each followed by a 0.
    literals: Vec<Signed>,
}

#[derive(Clone, Copy)]
struct Entry {
    option: Signed,
    colour: Index,
}

impl Formula {
    pub fn new(problem: &Problem) -> Self {
        let mut formula =
            Self { variables: problem.option_count() as Signed, literals: Vec::new() };
        let mut items: Vec<Vec<Entry>> = vec![Vec::new(); problem.names.len()];
        for number in 0..problem.option_count() {
            let option = variable(number as Index);
            if problem.is_ignored(number) {
                formula.add([-option]);
            }
            for at in problem.entries(number) {
                items[problem.items[at] as usize]
                    .push(Entry { option, colour: problem.colours[at] });
            }
        }
        for (item, entries) in items.iter().enumerate() {
            if item < problem.primary_count && entries.is_empty() {
                // Not every checker takes an empty clause, so this says the same in two.
                let never = formula.any_of(&[]);
                formula.add([never]);
            } else if item < problem.primary_count {
                formula.add(entries.iter().map(|entry| entry.option));
            }
            if entries.len() <= MAX_PAIRWISE {
                formula.forbid_each_clash(entries);
            } else {
                formula.allow_one_user(entries);
            }
        }
        formula
    }

    pub fn add(&mut self, clause: impl IntoIterator<Item = Signed>) {
        self.literals.extend(clause.into_iter().chain([0]));
    }

    fn forbid_each_clash(&mut self, entries: &[Entry]) {
        for (at, one) in entries.iter().enumerate() {
            for other in &entries[at + 1..] {
                if one.colour == NO_COLOUR || one.colour != other.colour {
                    self.add([-one.option, -other.option]);
                }
            }
        }
    }

    /// A user is an option with no colour, or all those of one colour. Each
    /// clashes with a variable that says "one of the users before me".
    fn allow_one_user(&mut self, entries: &[Entry]) {
        let mut by_colour: BTreeMap<Index, Vec<Signed>> = BTreeMap::new();
        entries
            .iter()
            .for_each(|entry| by_colour.entry(entry.colour).or_default().push(entry.option));
        let mut users = by_colour.remove(&NO_COLOUR).unwrap_or_default();
        users.extend(by_colour.values().map(|options| self.any_of(options)));
        let mut earlier = users[0];
        for &user in &users[1..] {
            self.add([-earlier, -user]);
            earlier = self.any_of(&[earlier, user]);
        }
    }

    /// A new variable that is true just when one of these is.
    fn any_of(&mut self, variables: &[Signed]) -> Signed {
        self.variables += 1;
        let any = self.variables;
        variables.iter().for_each(|&one| self.add([-one, any]));
        self.add(variables.iter().copied().chain([-any]));
        any
    }

    pub fn write(&self, problem: &Problem, out: impl Write) -> io::Result<()> {
        let mut out = BufWriter::new(out);
        for option in 0..problem.option_count() {
            let text = crate::text::printable(&problem.option_text(option));
            writeln!(out, "c {}: {text}", option + 1)?;
        }
        let clauses = self.literals.split_inclusive(|&literal| literal == 0);
        writeln!(out, "p cnf {} {}", self.variables, clauses.clone().count())?;
        for clause in clauses {
            write_clause(&mut out, &clause[..clause.len() - 1])?;
        }
        out.flush()
    }
}
