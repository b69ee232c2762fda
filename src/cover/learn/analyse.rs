//! From a dead end to the clause that prevents it.
//!
//! A dead end is some true literals that cannot all hold: its *causes*. Replace
//! the latest cause by the causes of that, again and again, until just one is
//! left from the present level (the "first unique implication point"). The
//! clause says that one of the causes must be false. Back at the latest level of
//! the others it forces that one's opposite, however many guesses lay between.

use super::causes::{Analysis, Role};
use super::clauses::Clauses;
use super::log::Change;
use super::state::{ASSUMED, Learner, State};
use super::trail::{DeadEnd, Reason, Trail};
use crate::cover::literal::Literal;
use crate::cover::matrix::Matrix;

/// How far back to look for a proof that a cause follows from the others.
const MAX_DEPTH: u32 = 30;

/// Whether `test` holds for each true literal by which `reason` forces `literal`.
#[inline(always)]
fn all_causes(
    matrix: &Matrix,
    clauses: &Clauses,
    literal: Literal,
    reason: Reason,
    mut test: impl FnMut(Literal) -> bool,
) -> bool {
    match reason {
        Reason::Guess | Reason::Fact => true,
        Reason::Rival(rival) => test(Literal::chosen(rival)),
        Reason::Item(item) => (matrix.options_of(item).iter())
            .all(|&option| option == literal.option() || test(Literal::struck(option))),
        Reason::Clause(clause) => clauses.literals(clause)[1..].iter().all(|&other| test(!other)),
    }
}

impl Learner {
    /// Learns a clause, goes back to where it first forces a literal, and makes that true.
    pub(super) fn learn_from(&mut self, dead_end: DeadEnd) {
        if self.trail.level() <= ASSUMED {
            let mut causes = vec![!dead_end.literal];
            all_causes(&self.matrix, &self.clauses, dead_end.literal, dead_end.reason, |cause| {
                causes.push(cause);
                true
            });
            self.state = State::Refuted(self.assumptions_behind(causes));
            return;
        }
        let last_cause = self.trace_back(dead_end);
        let mut clause = std::mem::take(&mut self.analysis.causes);
        let glue = self.shorten(&mut clause);
        self.stats.steps += 4 * self.analysis.marked.len() as u64;
        self.analysis.unmark_all();

        clause.insert(0, last_cause);
        clause.iter_mut().for_each(|cause| *cause = !*cause);
        if self.clauses.is_full() {
            self.clauses.thin(&mut self.trail, |clause| self.log.note(Change::Forgotten, clause));
        }
        self.jump_and_force(&mut clause, glue);
        self.analysis.causes = clause;

        self.order.decay();
        self.stats.learned += 1;
        self.run_left = self.run_left.saturating_sub(1);
    }

    /// Stores a clause that is false, and has only its first literal at the present
    /// level. Goes back to the latest level of the others, and makes that one true.
    pub(super) fn jump_and_force(&mut self, clause: &mut [Literal], glue: u32) {
        // The two watched literals must be the last to have turned false.
        clause[1..].sort_unstable_by_key(|&other| std::cmp::Reverse(self.trail.level_of(other)));
        self.backjump(clause.get(1).map_or(0, |&other| self.trail.level_of(other)));
        self.log.note(Change::Added, clause);
        let reason = self.clauses.add(clause, glue).map_or(Reason::Fact, Reason::Clause);
        self.trail.assign(clause[0], reason);
    }

    /// Returns the one cause at the present level, and lists those of earlier levels.
    fn trace_back(&mut self, dead_end: DeadEnd) -> Literal {
        let Self { matrix, clauses, trail, order, analysis, .. } = self;
        analysis.causes.clear();
        let mut latest_first = trail.literals().iter().rev();
        let DeadEnd { mut literal, mut reason } = dead_end;
        let mut opposite = Some(!literal);
        let mut at_this_level = 0;
        loop {
            let mut note = |cause: Literal| {
                if analysis.role_of(cause) == Role::Unseen && trail.level_of(cause) > 0 {
                    analysis.mark(cause, Role::Cause);
                    order.bump(cause.option());
                    if trail.level_of(cause) == trail.level() {
                        at_this_level += 1;
                    } else {
                        analysis.causes.push(cause);
                    }
                }
                true
            };
            opposite.take().map(&mut note);
            all_causes(matrix, clauses, literal, reason, note);
            if let Reason::Clause(clause) = reason {
                clauses.note_use(clause);
            }
            let latest = latest_first.find(|&&literal| analysis.role_of(literal) == Role::Cause);
            literal = *latest.expect("a dead end has a cause at its own level");
            reason = trail.reason(literal);
            at_this_level -= 1;
            if at_this_level == 0 {
                return literal;
            }
        }
    }

    /// Makes the list of causes from earlier levels shorter. Returns the clause's glue.
    fn shorten(&mut self, causes: &mut Vec<Literal>) -> u32 {
        let mut levels = Vec::new();
        for &cause in causes.iter() {
            let level = self.trail.level_of(cause) as usize;
            if self.analysis.per_level[level] == 0 {
                levels.push(level);
            }
            self.analysis.per_level[level] += 1;
        }
        let Self { matrix, clauses, trail, analysis, .. } = self;
        let mut graph = Graph { matrix, clauses, trail, analysis };
        causes.retain(|&cause| !graph.follows(cause, 0));
        self.name_strikers(causes);
        levels.iter().for_each(|&level| self.analysis.per_level[level] = 0);
        levels.len() as u32 + 1
    }

    /// Where one chosen option struck several of the causes, names it instead of them.
    fn name_strikers(&mut self, causes: &mut Vec<Literal>) {
        let strikes = &mut self.analysis.strikes;
        let striker = |cause: Literal| match self.trail.reason(cause) {
            Reason::Rival(rival) => Some(rival),
            _ => None,
        };
        causes
            .iter()
            .filter_map(|&cause| striker(cause))
            .for_each(|rival| strikes[rival as usize] += 1);
        causes.retain_mut(|cause| {
            let Some(rival) = striker(*cause) else { return true };
            // The first of its victims takes the count, and the others find none.
            let victims = std::mem::take(&mut strikes[rival as usize]);
            if victims > 1 {
                *cause = Literal::chosen(rival);
            }
            victims > 0
        });
    }

    /// The assumptions from which these true literals follow.
    pub(super) fn assumptions_behind(&mut self, mut causes: Vec<Literal>) -> Vec<Literal> {
        let mut assumptions = Vec::new();
        while let Some(cause) = causes.pop() {
            if self.trail.level_of(cause) > 0 && self.analysis.role_of(cause) == Role::Unseen {
                self.analysis.mark(cause, Role::Cause);
                let reason = self.trail.reason(cause);
                if reason == Reason::Guess {
                    assumptions.push(cause);
                }
                all_causes(&self.matrix, &self.clauses, cause, reason, |earlier| {
                    causes.push(earlier);
                    true
                });
            }
        }
        self.analysis.unmark_all();
        assumptions
    }
}

/// The true literals, each linked to those that forced it.
struct Graph<'a> {
    matrix: &'a Matrix,
    clauses: &'a Clauses,
    trail: &'a Trail,
    analysis: &'a mut Analysis,
}

impl Graph<'_> {
    /// Whether a true literal is forced by the causes that came before it.
    fn follows(&mut self, literal: Literal, depth: u32) -> bool {
        let reason = self.trail.reason(literal);
        reason != Reason::Guess
            && all_causes(self.matrix, self.clauses, literal, reason, |cause| {
                let level = self.trail.level_of(cause);
                match self.analysis.role_of(cause) {
                    Role::Unseen if level == 0 => true,
                    Role::Unseen => {
                        // With no cause at its level, it goes back to a guess that is not one.
                        let follows = self.analysis.per_level[level as usize] > 0
                            && depth < MAX_DEPTH
                            && self.follows(cause, depth + 1);
                        self.analysis
                            .mark(cause, if follows { Role::Cause } else { Role::Independent });
                        follows
                    }
                    mark => mark == Role::Cause,
                }
            })
    }
}
