//! A trace told in words, indented by the guesses in force.

use super::matrix;
use super::subject::{Subject, closing};
use crate::cover::Index;
use crate::cover::trace::{Event, Trace};
use crate::sudoku::encode::meaning;
use crate::text::counted;
use crate::text::printable;
use rustc_hash::FxHashSet;

/// A list of options names this many, and counts the rest.
const MAX_NAMED: usize = 6;

/// Past this depth the lines move no further to the right.
const MAX_INDENT: usize = 16;

/// How to tell a run of forced choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Forced {
    /// In one sentence.
    Folded,
    /// Each by itself, naming every option that drops out.
    Unfolded,
}

/// Calls `out` on each line.
pub(crate) fn narrate(
    subject: &Subject<'_>,
    trace: &Trace,
    forced: Forced,
    out: &mut dyn FnMut(&str),
) {
    let small = matrix::draw(subject, trace, &[]).is_some();
    let (chosen, guesses, run, unlinked) = Default::default();
    let mut narrator =
        Narrator { out, subject, trace, forced, small, chosen, guesses, run, unlinked };
    narrator.say(&subject.opening(trace));
    narrator.show_matrix();
    (0..trace.events.len()).for_each(|at| narrator.tell(at));
    narrator.end_run();
    (narrator.out)(&closing(trace));
}

struct Narrator<'a> {
    out: &'a mut dyn FnMut(&str),
    subject: &'a Subject<'a>,
    trace: &'a Trace,
    forced: Forced,
    small: bool,
    /// The rows of the partial solution.
    chosen: Vec<usize>,
    /// The nodes of those that were guesses.
    guesses: Vec<Index>,
    /// Forced rows that are not yet told.
    run: Vec<usize>,
    unlinked: FxHashSet<Index>,
}

impl Narrator<'_> {
    fn tell(&mut self, at: usize) {
        match self.trace.events[at] {
            Event::Pick { item, ways: ways @ 2.., fewest, failures } => {
                self.end_run();
                let dead_ends = counted(failures.into(), "dead end");
                let why = match (failures, ways == fewest) {
                    (0, true) => "no item has fewer".into(),
                    (0, false) => "no item near it has fewer".into(),
                    (_, true) => format!("no item has fewer, and it had a part in {dead_ends}"),
                    (_, false) => {
                        format!("another has {fewest}, but this had a part in {dead_ends}")
                    }
                };
                let left = self.trace.start.list(item).filter(|node| !self.unlinked.contains(node));
                let rows: Vec<usize> = left.map(|node| self.trace.row_of(node)).collect();
                self.say(&format!("{} ({}); {why}.", self.need(item, ways), self.list(&rows)))
            }
            Event::Choose { node, way, ways } => self.choose(at, node, way, ways),
            Event::DeadEnd(item) => {
                self.end_run();
                self.say(&format!("Dead end. {}.", self.need(item, 0)))
            }
            Event::Solved => {
                self.end_run();
                self.say(&format!("Every item is covered. Solution: {}", self.solution()))
            }
            Event::Backtrack => self.backtrack(at),
            Event::Restart => {
                self.end_run();
                self.say(
                    "Too little progress. Undo all, and restart with the items that failed most.",
                )
            }
            Event::Retract(node) => {
                self.chosen.pop();
                self.guesses.pop_if(|guess| *guess == node);
            }
            Event::Unlink(node) => _ = self.unlinked.insert(node),
            Event::Relink(node) => _ = self.unlinked.remove(&node),
            Event::Pick { .. } | Event::Cover(_) | Event::Uncover(_) => {}
        }
    }

    fn choose(&mut self, at: usize, node: Index, way: Index, ways: Index) {
        let row = self.trace.row_of(node);
        self.chosen.push(row);
        if ways == 1 && self.forced == Forced::Folded {
            self.run.push(row);
            return;
        }
        let item = self.trace.start.item_of(node);
        let deed = match ways {
            1 => format!("{}; take {}.", self.need(item, 1), self.list(&[row])),
            _ => format!("Try {} ({way} of {ways}).", self.list(&[row])),
        };
        let covers = self.trace.events[at + 1..]
            .iter()
            .take_while(|event| matches!(event, Event::Cover(_) | Event::Unlink(_)));
        let dropped = self.rows_moved(covers);
        match dropped.len() {
            0 => self.say(&deed),
            1 => self.say(&format!("{deed} Out goes {}.", self.list(&dropped))),
            _ => self.say(&format!("{deed} Out go {}.", self.list(&dropped))),
        }
        if ways > 1 {
            self.guesses.push(node);
        }
        self.show_matrix()
    }

    fn backtrack(&mut self, at: usize) {
        let mut after = self.trace.events[at + 1..].iter();
        let undo = after.clone().take_while(|event| !matches!(event, Event::Choose { .. }));
        let choices = undo.clone().filter(|event| matches!(event, Event::Retract(_))).count();
        let returning = self.rows_moved(undo).len();
        let undone = counted(choices as u64, "choice");
        let Some(&Event::Choose { node, .. }) = after.find(|e| matches!(e, Event::Choose { .. }))
        else {
            return self.say(&format!("No option is left to try. Undo {undone}."));
        };
        let name = self.subject.item(self.trace.start.item_of(node)).name;
        let back = counted(returning as u64, "option");
        let name = match self.subject {
            Subject::Sudoku { .. } => name,
            Subject::Cover { .. } => format!("item {name}"),
        };
        self.say(&format!("Undo {undone}, which brings back {back}, and return to {name}."))
    }

    /// The rows that these events take out or put back.
    fn rows_moved<'e>(&self, events: impl Iterator<Item = &'e Event>) -> Vec<usize> {
        let row = |event: &Event| match *event {
            Event::Unlink(node) | Event::Relink(node) => Some(self.trace.row_of(node)),
            _ => None,
        };
        let mut rows: Vec<usize> = events.filter_map(row).collect();
        rows.dedup();
        rows
    }

    fn end_run(&mut self) {
        let run = std::mem::take(&mut self.run);
        if run.is_empty() {
            return;
        }
        self.say(&format!("Forced: {}.", self.list(&run)));
        self.show_matrix()
    }

    /// "Row 3 needs a 7 and has 2 places left".
    fn need(&self, item: Index, ways: Index) -> String {
        let words = self.subject.item(item);
        let (first, rest) = words.need.split_at(1);
        let left = match ways {
            0 => format!("no {}", words.way),
            _ => counted(ways.into(), words.way),
        };
        format!("{}{rest} and has {left} left", first.to_uppercase())
    }

    fn names(&self, rows: &[usize]) -> String {
        let name = |&row: &usize| self.subject.option(&self.trace.rows[row]);
        rows.iter().map(name).collect::<Vec<String>>().join(", ")
    }

    fn list(&self, rows: &[usize]) -> String {
        if rows.len() <= MAX_NAMED || self.forced == Forced::Unfolded {
            return self.names(rows);
        }
        format!("{} and {} more", self.names(&rows[..MAX_NAMED]), rows.len() - MAX_NAMED)
    }

    fn solution(&self) -> String {
        let Subject::Sudoku { grid, symbols } = self.subject else {
            return self.names(&self.chosen);
        };
        let mut digits = grid.digits().to_vec();
        for (cell, digit) in self.chosen.iter().map(|&row| meaning(self.trace.rows[row].option)) {
            digits[cell] = digit;
        }
        let texts: Vec<String> = digits.into_iter().map(|digit| symbols.text(digit)).collect();
        texts.join(if symbols.numbers { " " } else { "" })
    }

    fn show_matrix(&mut self) {
        if self.small {
            let lines = matrix::draw(self.subject, self.trace, &self.chosen).unwrap_or_default();
            lines.iter().for_each(|line| self.say(&format!("  | {line}")));
        }
    }

    fn say(&mut self, line: &str) {
        let indent = 2 * self.guesses.len().min(MAX_INDENT);
        (self.out)(&format!("{:indent$}{}", "", printable(line)));
    }
}
