//! A plain checker of DRAT proofs. It keeps every clause.

use std::collections::HashMap;

type Clause = Vec<i32>;

/// The clauses of a formula, or those that a proof adds.
pub fn clauses(text: &[u8]) -> Vec<Clause> {
    let lines = std::str::from_utf8(text).unwrap().lines();
    let literals = |line: &str| {
        line.split_whitespace()
            .map(|word| word.parse().unwrap())
            .take_while(|&literal| literal != 0)
            .collect()
    };
    lines.filter(|line| !line.starts_with(['c', 'p', 'd'])).map(literals).collect()
}

/// Whether each step follows from the clauses before it, and the last is the empty clause.
pub fn refutes(formula: Vec<Clause>, proof: &[Clause]) -> bool {
    let mut known = Known::default();
    formula.into_iter().for_each(|clause| known.add(clause));
    let follows = |step: &Clause| {
        let is_sound = known.implies(step) || known.allows(step);
        known.add(step.clone());
        is_sound
    };
    proof.iter().all(follows) && proof.last().is_some_and(Vec::is_empty)
}

#[derive(Default)]
struct Known {
    clauses: Vec<Clause>,
    /// The clauses that have each literal.
    with: HashMap<i32, Vec<usize>>,
    variables: usize,
}

impl Known {
    fn add(&mut self, clause: Clause) {
        for &literal in &clause {
            self.with.entry(literal).or_default().push(self.clauses.len());
            self.variables = self.variables.max(literal.unsigned_abs() as usize);
        }
        self.clauses.push(clause);
    }

    fn clauses_with(&self, literal: i32) -> impl Iterator<Item = &Clause> {
        self.with.get(&literal).into_iter().flatten().map(|&at| &self.clauses[at])
    }

    /// Whether denying the clause leads to a contradiction by forced moves alone.
    fn implies(&self, clause: &[i32]) -> bool {
        let variable = |literal: i32| literal.unsigned_abs() as usize;
        let mut values =
            vec![0; clause.iter().map(|&own| variable(own)).fold(self.variables, usize::max) + 1];
        let units = self.clauses.iter().filter(|own| own.len() == 1).map(|own| own[0]);
        let mut forced: Vec<i32> = clause.iter().map(|own| -own).chain(units).collect();
        while let Some(literal) = forced.pop() {
            match std::mem::replace(&mut values[variable(literal)], literal) {
                0 => {}
                old if old == literal => continue,
                _ => return true,
            }
            for shortened in self.clauses_with(-literal) {
                let mut open = shortened.iter().filter(|&&own| values[variable(own)] != -own);
                match (open.next(), open.next()) {
                    (None, _) => return true,
                    (Some(&last), None) => forced.push(last),
                    _ => {}
                }
            }
        }
        self.clauses.iter().any(Vec::is_empty)
    }

    /// Whether every resolvent on the clause's first literal is implied.
    fn allows(&self, clause: &[i32]) -> bool {
        let Some(&pivot) = clause.first() else { return false };
        self.clauses_with(-pivot).all(|other| {
            let rest = other.iter().filter(|&&own| own != -pivot);
            self.implies(&clause.iter().chain(rest).copied().collect::<Clause>())
        })
    }
}
