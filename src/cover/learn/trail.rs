//! What is chosen and struck so far, in order, and why.

use crate::cover::links::Index;
use crate::cover::literal::Literal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Value {
    Open = 0,
    True = 1,
    False = 2,
}

/// Why a literal is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    /// It was guessed or assumed.
    Guess,
    /// It is a clause by itself.
    Fact,
    /// This rival was chosen.
    Rival(Index),
    /// Every other option of this primary item was struck.
    Item(Index),
    /// Every other literal of this clause was false.
    Clause(ClauseId),
}

/// Where a clause begins in the store.
pub(super) type ClauseId = u32;

/// A literal that is false, though `reason` says that it must be true.
#[derive(Clone, Copy, Debug)]
pub(super) struct DeadEnd {
    pub literal: Literal,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug)]
struct Origin {
    level: u32,
    reason: Reason,
}

#[derive(Clone, Debug)]
pub(super) struct Trail {
    /// By literal.
    values: Vec<Value>,
    /// By option. An open option's entry is stale.
    origins: Vec<Origin>,
    /// The first `length` are the true literals, oldest first.
    literals: Vec<Literal>,
    length: usize,
    /// Where each level above 0 begins.
    level_starts: Vec<usize>,
    /// How many literals the items have acted on, and how many the clauses.
    pub seen_by_items: usize,
    pub seen_by_clauses: usize,
}

impl Trail {
    pub fn new(options: usize) -> Self {
        Self {
            values: vec![Value::Open; 2 * options],
            origins: vec![Origin { level: 0, reason: Reason::Fact }; options],
            // `assign_all` writes one place past the end.
            literals: vec![Literal::default(); options + 1],
            length: 0,
            level_starts: Vec::new(),
            seen_by_items: 0,
            seen_by_clauses: 0,
        }
    }

    /// Makes an open literal true.
    #[inline(always)]
    pub fn assign(&mut self, literal: Literal, reason: Reason) {
        self.literals[self.length] = literal;
        self.length += 1;
        self.record(literal, reason);
    }

    /// Makes the open ones among some distinct literals true. Returns a false one, if any.
    #[inline(always)]
    pub fn assign_all(&mut self, literals: &[Literal], reason: Reason) -> Option<Literal> {
        // No processor can predict which are open, so they are picked out without a branch.
        let (start, mut end, mut met) = (self.length, self.length, 0);
        for &literal in literals {
            let value = self.value(literal);
            self.literals[end] = literal;
            end += usize::from(value == Value::Open);
            met |= value as u8;
        }
        if met & Value::False as u8 != 0 {
            return literals.iter().copied().find(|&literal| self.value(literal) == Value::False);
        }
        self.length = end;
        (start..end).for_each(|at| self.record(self.literals[at], reason));
        None
    }

    #[inline(always)]
    fn record(&mut self, literal: Literal, reason: Reason) {
        self.values[literal.index()] = Value::True;
        self.values[(!literal).index()] = Value::False;
        self.origins[literal.option() as usize] = Origin { level: self.level(), reason };
    }

    pub fn begin_level(&mut self) {
        self.level_starts.push(self.length);
    }

    /// How many literals there are up to the end of `level`.
    pub fn end_of(&self, level: u32) -> usize {
        self.level_starts.get(level as usize).copied().unwrap_or(self.length)
    }

    /// Opens every literal above `level` again.
    pub fn cut_to(&mut self, level: u32) {
        let end = self.end_of(level);
        for &literal in &self.literals[end..self.length] {
            let first = Literal::chosen(literal.option()).index();
            self.values[first..first + 2].fill(Value::Open);
        }
        self.length = end;
        self.level_starts.truncate(level as usize);
        self.seen_by_items = self.seen_by_items.min(end);
        self.seen_by_clauses = self.seen_by_clauses.min(end);
    }

    #[inline(always)]
    pub fn value(&self, literal: Literal) -> Value {
        self.values[literal.index()]
    }

    /// Whether a literal is true whatever is guessed or assumed.
    #[inline(always)]
    pub fn is_fact(&self, literal: Literal) -> bool {
        self.value(literal) == Value::True && self.level_of(literal) == 0
    }

    #[inline(always)]
    pub fn level(&self) -> u32 {
        self.level_starts.len() as u32
    }

    #[inline(always)]
    pub fn level_of(&self, literal: Literal) -> u32 {
        self.origins[literal.option() as usize].level
    }

    #[inline(always)]
    pub fn reason(&self, literal: Literal) -> Reason {
        self.origins[literal.option() as usize].reason
    }

    /// Follows a clause that has been moved.
    pub fn set_reason(&mut self, literal: Literal, reason: Reason) {
        self.origins[literal.option() as usize].reason = reason;
    }

    #[inline(always)]
    pub fn literals(&self) -> &[Literal] {
        &self.literals[..self.length]
    }

    /// The guesses and the assumptions, latest first.
    pub fn guesses(&self) -> impl Iterator<Item = Literal> + '_ {
        self.literals()
            .iter()
            .rev()
            .copied()
            .filter(|&literal| self.reason(literal) == Reason::Guess)
    }
}
