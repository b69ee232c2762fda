//! The words for a trace. The text and the page both tell it in these.

use super::subject::Subject;
use crate::cover::Index;
use crate::teach::trace::{Ending, Event, Position, Trace};
use crate::text::{counted, listed};
use serde::Serialize;

/// A brief list names this many things at the most, and counts the rest.
const MAX_NAMED: usize = 6;

/// It also takes no further name once it is this many characters long.
const MAX_LIST_LENGTH: usize = 48;

/// How much of a search to spell out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Detail {
    /// Whether each forced choice is told by itself, rather than a run of them at once.
    pub each_forced: bool,
    /// Whether a list of options names them all.
    pub whole_lists: bool,
}

/// What a step of the story is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Deed {
    Branch,
    Guess,
    Forced,
    DeadEnd,
    Solution,
    Undo,
}

/// Some events that belong together, and what there is to say of them.
#[derive(Clone, Debug)]
pub(super) struct Step {
    pub deed: Deed,
    /// How many events are behind us after this step.
    pub end: usize,
    /// How many guesses were in force before it.
    pub depth: usize,
    pub text: String,
}

/// Tells a trace from start to end, with the position after each step.
pub(super) fn tell(
    subject: &Subject<'_>,
    trace: &Trace,
    detail: Detail,
    mut listen: impl FnMut(Step, &Position<'_>),
) {
    let position = Position::new(trace);
    let mut teller = Teller { subject, trace, detail, position, at: 0, guesses: Vec::new() };
    while let Some(&event) = trace.events.get(teller.at) {
        let depth = teller.guesses.len();
        let (deed, text) = teller.step(event);
        listen(Step { deed, end: teller.at, depth, text }, &teller.position);
    }
}

struct Teller<'a> {
    subject: &'a Subject<'a>,
    trace: &'a Trace,
    detail: Detail,
    position: Position<'a>,
    /// The first event that is not yet told.
    at: usize,
    /// The nodes of the chosen options that were guesses.
    guesses: Vec<Index>,
}

impl Teller<'_> {
    fn step(&mut self, first: Event) -> (Deed, String) {
        match first {
            Event::Pick { item, ways: 1, .. } if self.detail.each_forced => {
                let mut dropped = self.advance();
                dropped.extend(self.advance());
                let take = format!("{}; take {}.", self.need(item, 1), self.latest_choices(1));
                (Deed::Forced, take + &self.colours() + &self.out_go(&dropped))
            }
            Event::Pick { ways: 1, .. } => (Deed::Forced, self.forced_run()),
            Event::Pick { item, ways, fewest, failures } => {
                self.advance();
                let options = self.options(&self.position.live_rows(item));
                let why = why_picked(ways, fewest, failures);
                (Deed::Branch, format!("{} ({options}); {why}.", self.need(item, ways)))
            }
            Event::Choose { node, way, ways } => {
                let dropped = self.advance();
                self.guesses.push(node);
                let guess = format!("Try {} ({way} of {ways}).", self.latest_choices(1));
                (Deed::Guess, guess + &self.colours() + &self.out_go(&dropped))
            }
            Event::DeadEnd(item) => {
                self.advance();
                (Deed::DeadEnd, format!("Dead end. {}.{}", self.need(item, 0), self.broken_off()))
            }
            Event::Solved => {
                self.advance();
                let all_primary = self.trace.primary_count() == self.trace.start.item_count();
                let items = if all_primary { "item" } else { "primary item" };
                (Deed::Solution, format!("Every {items} is covered."))
            }
            _ => (Deed::Undo, self.undo(first == Event::Restart)),
        }
    }

    /// Passes one event, and the work on the links that follows from it.
    /// Returns the rows that were ruled out or brought back.
    fn advance(&mut self) -> Vec<usize> {
        let follows = self.trace.events[self.at + 1..].iter().take_while(|event| event.follows());
        let events = &self.trace.events[self.at..=self.at + follows.count()];
        self.at += events.len();
        let mut changed = Vec::new();
        for &event in events {
            changed.extend(self.position.apply(event));
            self.guesses.pop_if(|guess| event == Event::Retract(*guess));
        }
        changed
    }

    fn forced_run(&mut self) -> String {
        let before = self.position.chosen().len();
        let mut dropped = Vec::new();
        while let Some(Event::Pick { ways: 1, .. } | Event::Choose { ways: 1, .. }) =
            self.trace.events.get(self.at)
        {
            dropped.extend(self.advance());
        }
        let taken = self.latest_choices(self.position.chosen().len() - before);
        match dropped.len() {
            0 | 1 => format!("Forced: {taken}.{}", self.out_go(&dropped)),
            count => format!("Forced: {taken}. Out go {count} options."),
        }
    }

    fn undo(&mut self, restart: bool) -> String {
        let before = self.position.chosen().len();
        let back = counted(self.advance().len() as u64, "option");
        let choices = counted((before - self.position.chosen().len()) as u64, "choice");
        let undo = format!("Undo {choices}, which brings back {back}");
        match self.position.picked() {
            Some(item) => format!("{undo}, and return to {}.", self.subject.item(item).name),
            None if restart => {
                format!("Too little progress. {undo}, and restart with the items that failed most.")
            }
            None => format!("No option is left to try. {undo}."),
        }
    }

    /// The colours that the latest choice gives.
    fn colours(&self) -> String {
        let Some(&row) = self.position.chosen().last() else { return String::new() };
        let row = &self.trace.rows[row];
        let give = |(node, colour): (Index, Option<&str>)| {
            let item = self.subject.item(self.trace.item_of(node));
            Some(format!("{} the colour {}", item.code, colour?))
        };
        let given: Vec<String> =
            row.nodes.clone().zip(self.subject.colours(row)).filter_map(give).collect();
        if given.is_empty() {
            return String::new();
        }
        let given = self.brief(given.into_iter());
        format!(" It gives {given}; options that agree may stay.")
    }

    fn out_go(&self, rows: &[usize]) -> String {
        match rows.len() {
            0 => String::new(),
            1 => format!(" Out goes {}.", self.options(rows)),
            count => format!(" Out go {count} options: {}.", self.options(rows)),
        }
    }

    /// What the search left undone when it met a dead end in the middle of a move.
    fn broken_off(&self) -> String {
        let left = self.position.unfinished();
        if left.items.is_empty() {
            return String::new();
        }
        // Unquoted, "3 in box 8 and 3 in row 9" is hard to take apart.
        let names = left.items.iter().map(|&item| match self.subject {
            Subject::Sudoku { .. } => format!("\"{}\"", self.subject.item(item).name),
            Subject::Cover { .. } => self.subject.item(item).name,
        });
        let items = match left.items.len() {
            ..=3 => listed(names),
            count => format!("{count} of its items"),
        };
        let linked = match left.linked_rows.len() {
            0 => String::new(),
            1 => ", so 1 option that it rules out is still linked".into(),
            count => format!(", so {count} options that it rules out are still linked"),
        };
        let option = self.latest_choices(1);
        format!(" The search breaks off {option} without covering {items}{linked}.")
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

    fn latest_choices(&self, count: usize) -> String {
        let chosen = self.position.chosen();
        self.options(&chosen[chosen.len() - count..])
    }

    fn options(&self, rows: &[usize]) -> String {
        self.brief(rows.iter().map(|&row| self.subject.option(&self.trace.rows[row])))
    }

    /// "a, b, c", or "a, b and 20 more".
    fn brief(&self, mut names: impl ExactSizeIterator<Item = String>) -> String {
        let mut list = names.next().unwrap_or_default();
        for named in 1.. {
            let is_full = named >= MAX_NAMED || list.chars().count() >= MAX_LIST_LENGTH;
            if is_full && names.len() > 1 && !self.detail.whole_lists {
                return format!("{list} and {} more", names.len());
            }
            let Some(name) = names.next() else { break };
            list.extend([", ", &name]);
        }
        list
    }
}

fn why_picked(ways: Index, fewest: Index, failures: u32) -> String {
    let dead_ends = counted(failures.into(), "dead end");
    match (failures, ways == fewest) {
        (0, true) => "no item has fewer".into(),
        (0, false) => format!("another has only {fewest}"),
        (_, true) => format!("no item has fewer, and it had a part in {dead_ends}"),
        (_, false) => format!("another has {fewest}, but this had a part in {dead_ends}"),
    }
}

/// What there is to do, before the first step.
pub(super) fn opening(subject: &Subject<'_>, trace: &Trace) -> String {
    let open = (0..trace.primary_count() as Index).filter(|&item| !trace.is_settled(item));
    let items = counted(open.count() as u64, "item");
    let options = counted(trace.rows.len() as u64, "option");
    let task = format!("{items} to cover, each exactly once, and {options} to choose from");
    let Subject::Cover { problem, .. } = subject else {
        return format!("The givens leave {task}.");
    };
    let secondary = match problem.secondary_items().len() as u64 {
        0 => String::new(),
        count => format!("; {} may stay uncovered", counted(count, "secondary item")),
    };
    let ignored = match problem.ignored_options().count() as u64 {
        0 => String::new(),
        count => format!(" The search ignores {} with no primary item.", counted(count, "option")),
    };
    format!("The problem has {task}{secondary}.{ignored}")
}

/// How the trace ends, and what that proves.
pub(super) fn closing(trace: &Trace) -> String {
    let found = trace.solution_count();
    let solutions = counted(found as u64, "solution");
    match trace.ending {
        Ending::Enough if found == 1 => "The trace stops at the first solution.".into(),
        Ending::Enough => format!("The trace stops after {solutions}."),
        Ending::Exhausted if found == 0 => "The search is complete: there is no solution.".into(),
        Ending::Exhausted => format!("The search is complete: exactly {solutions}."),
        Ending::Cut(events) => format!(
            "The search goes on, but the trace is cut at its limit of {}, with {solutions} so far.",
            counted(events as u64, "event")
        ),
        Ending::Waiting => String::new(),
    }
}

/// Sentences for the steps inside a move, which only the page shows. There are too
/// many such steps to word each, so it fills in `{item}`, `{option}` and `{colour}`.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Phrases {
    pick_forced: &'static str,
    cover_picked: &'static str,
    cover: &'static str,
    colour: &'static str,
    unlink: &'static str,
    relink: &'static str,
    before_unlink: &'static str,
    before_relink: &'static str,
    undo: &'static str,
    uncover: &'static str,
    uncolour: &'static str,
    retract: &'static str,
}

pub(super) const PHRASES: Phrases = Phrases {
    pick_forced: "Pick {item}, which has only one option left, so there is nothing to guess.",
    cover_picked: "Cover {item}: its options leave all other lists, but stay in its own, \
                   to be tried.",
    cover: "Cover {item}, which {option} takes care of: any other option in its list is hidden.",
    colour: "{option} gives {item} the colour {colour}: any option that disagrees is hidden.",
    unlink: "To hide {option}, unlink it from {item}: its neighbours now point past it, \
             but it still points at them.",
    relink: "Relink {option} into {item}: its own two pointers say exactly where it belongs.",
    before_unlink: "Rewound to just before {option} is unlinked from {item}.",
    before_relink: "Rewound to just before {option} is relinked into {item}.",
    undo: "Now undo, last change first.",
    uncover: "Uncover {item}: what it hid comes back, in reverse order.",
    uncolour: "Take back the colour that {option} gave {item}: what it hid comes back.",
    retract: "Take back {option}, now that all it hid is restored.",
};
