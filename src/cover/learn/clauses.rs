//! The store of clauses, which is bounded.
//!
//! A clause forces nothing while two of its literals are not false. So each
//! *watches* two, its first two, and is looked at only when one of those turns
//! false. Backing up needs no work at all.
//!
//! A clause's *glue* is the number of levels among its literals when it was
//! learned. Clauses of low glue act soonest, and are the last to be forgotten.

use super::trail::{ClauseId, DeadEnd, Reason, Trail, Value};
use crate::cover::literal::Literal;
use std::ops::Range;

/// The glue of a clause that does not follow from the matrix, and must never be forgotten.
pub(super) const PERMANENT: u32 = 0;

/// The store is thinned when it has this many learned clauses, and then has room
/// for a few more than before, up to the most.
const FIRST_ROOM: usize = 6_000;
const MORE_ROOM: usize = 300;
const MOST_ROOM: usize = 100_000;

/// It is also thinned when the learned clauses have this many literals: 64 MB.
const MOST_LITERALS: usize = 1 << 24;

/// Each clause comes after three words: its length, its glue, and when it last
/// had a part in a dead end. Next to its literals, they cost no cache miss of their own.
const LENGTH: usize = 0;
const GLUE: usize = 1;
const LAST_USED: usize = 2;
const HEADER: usize = 3;

#[derive(Clone, Copy, Debug)]
struct Watcher {
    clause: ClauseId,
    /// Another literal of the clause. If it is true, the clause need not be fetched.
    blocker: Literal,
}

#[derive(Clone, Debug)]
pub(super) struct Clauses {
    /// Headers and literals. A header's words are numbers, kept as literals.
    words: Vec<Literal>,
    /// For each literal, the clauses that watch it.
    watchers: Vec<Vec<Watcher>>,
    learned: usize,
    learned_literals: usize,
    room: usize,
    most_room: usize,
    thinnings: u32,
}

impl Clauses {
    pub fn new(options: usize) -> Self {
        Self {
            words: Vec::new(),
            watchers: vec![Vec::new(); 2 * options],
            learned: 0,
            learned_literals: 0,
            room: FIRST_ROOM,
            most_room: MOST_ROOM,
            thinnings: 0,
        }
    }

    #[cfg(test)]
    pub fn set_room(&mut self, room: usize) {
        (self.room, self.most_room) = (room, room);
    }

    #[cfg(test)]
    pub fn learned(&self) -> usize {
        self.learned
    }

    /// Stores a clause, unless it is a single literal, which needs no watching.
    pub fn add(&mut self, literals: &[Literal], glue: u32) -> Option<ClauseId> {
        if literals.len() < 2 {
            return None;
        }
        let clause = self.words.len() as ClauseId;
        self.words.extend([literals.len() as u32, glue, self.thinnings].map(Literal));
        self.words.extend(literals);
        self.enrol(clause);
        Some(clause)
    }

    fn enrol(&mut self, clause: ClauseId) {
        let (first, second) = (self.literals(clause)[0], self.literals(clause)[1]);
        self.watchers[first.index()].push(Watcher { clause, blocker: second });
        self.watchers[second.index()].push(Watcher { clause, blocker: first });
        if self.header(clause, GLUE) != PERMANENT {
            self.learned += 1;
            self.learned_literals += self.literals(clause).len();
        }
    }

    #[inline(always)]
    fn header(&self, clause: ClauseId, field: usize) -> u32 {
        self.words[clause as usize + field].0
    }

    #[inline(always)]
    fn span(&self, clause: ClauseId) -> Range<usize> {
        let start = clause as usize + HEADER;
        start..start + self.header(clause, LENGTH) as usize
    }

    /// A clause that is some literal's reason has that literal first.
    #[inline(always)]
    pub fn literals(&self, clause: ClauseId) -> &[Literal] {
        &self.words[self.span(clause)]
    }

    pub fn note_use(&mut self, clause: ClauseId) {
        self.words[clause as usize + LAST_USED].0 = self.thinnings;
    }

    /// Visits the clauses that watch a literal that has turned false. Each finds
    /// another to watch, or else forces its other watched literal.
    #[inline(always)]
    pub fn propagate(
        &mut self,
        turned: Literal,
        trail: &mut Trail,
        steps: &mut u64,
    ) -> Result<(), DeadEnd> {
        if self.watchers[turned.index()].is_empty() {
            return Ok(());
        }
        let mut watchers = std::mem::take(&mut self.watchers[turned.index()]);
        let (mut at, mut outcome) = (0, Ok(()));
        *steps += watchers.len() as u64;
        while let Some(watcher) = watchers.get_mut(at) {
            at += 1;
            if trail.value(watcher.blocker) == Value::True {
                continue;
            }
            *steps += 4;
            let span = self.span(watcher.clause);
            let [first, second, rest @ ..] = &mut self.words[span] else { unreachable!() };
            let other = Literal(first.0 ^ second.0 ^ turned.0);
            watcher.blocker = other;
            if trail.value(other) == Value::True {
                continue;
            }
            (*first, *second) = (other, turned);
            if let Some(next) = rest.iter_mut().find(|next| trail.value(**next) != Value::False) {
                if trail.value(*next) == Value::True {
                    watcher.blocker = *next;
                    continue;
                }
                std::mem::swap(second, next);
                at -= 1;
                self.watchers[second.index()].push(watchers.swap_remove(at));
            } else if trail.value(other) == Value::Open {
                trail.assign(other, Reason::Clause(watcher.clause));
            } else {
                outcome = Err(DeadEnd { literal: other, reason: Reason::Clause(watcher.clause) });
                break;
            }
        }
        self.watchers[turned.index()] = watchers;
        outcome
    }

    pub fn is_full(&self) -> bool {
        self.learned >= self.room || self.learned_literals >= MOST_LITERALS
    }

    /// Forgets the worse half of the learned clauses, and any that a fact satisfies.
    /// A clause that is the reason for a literal on the trail stays.
    pub fn thin(&mut self, trail: &mut Trail, mut forgotten: impl FnMut(&[Literal])) {
        let (mut kept, mut learned): (Vec<ClauseId>, Vec<ClauseId>) =
            self.all().partition(|&clause| {
                self.header(clause, GLUE) == PERMANENT || self.is_reason(clause, trail)
            });
        learned.sort_by_cached_key(|&clause| self.badness(clause));
        for (rank, &clause) in learned.iter().enumerate() {
            let literals = self.literals(clause);
            if rank < learned.len() / 2 && !literals.iter().any(|&literal| trail.is_fact(literal)) {
                kept.push(clause);
            } else {
                forgotten(literals);
            }
        }
        kept.sort_unstable();
        self.keep_only(&kept, trail);
        self.thinnings += 1;
        self.room = self.most_room.min(self.room + MORE_ROOM);
    }

    fn all(&self) -> impl Iterator<Item = ClauseId> + '_ {
        let begins_at = |word: usize| (word < self.words.len()).then_some(word as ClauseId);
        std::iter::successors(begins_at(0), move |&clause| begins_at(self.span(clause).end))
    }

    fn is_reason(&self, clause: ClauseId, trail: &Trail) -> bool {
        let first = self.literals(clause)[0];
        trail.value(first) == Value::True && trail.reason(first) == Reason::Clause(clause)
    }

    /// Glue counts against a clause, and so does each thinning since it was last of use.
    fn badness(&self, clause: ClauseId) -> impl Ord + use<> {
        let idle = self.thinnings - self.header(clause, LAST_USED);
        (self.header(clause, GLUE) + 2 * idle, self.header(clause, LENGTH))
    }

    /// Moves these clauses, which are in order, to the front, and drops the rest.
    fn keep_only(&mut self, kept: &[ClauseId], trail: &mut Trail) {
        self.watchers.iter_mut().for_each(Vec::clear);
        (self.learned, self.learned_literals) = (0, 0);
        let mut end = 0;
        for &clause in kept {
            if self.is_reason(clause, trail) {
                trail.set_reason(self.literals(clause)[0], Reason::Clause(end as ClauseId));
            }
            let words = clause as usize..self.span(clause).end;
            self.words.copy_within(words.clone(), end);
            self.enrol(end as ClauseId);
            end += words.len();
        }
        self.words.truncate(end);
    }
}
