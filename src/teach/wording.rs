//! The story's words that need no position: its opening, its closing, and its stock phrases.

use super::subject::{Source, Subject};
use super::trace::{Ending, Trace};
use crate::cover::Index;
use crate::text::counted;
use serde::Serialize;

/// A brief list names this many things at the most, and counts the rest.
const MAX_NAMED: usize = 6;

/// It also takes no further name once it is this many characters long.
const MAX_LIST_LENGTH: usize = 48;

const PLAIN_FORM: &str =
    " Its marks are only more items and options, in a plainer form than the solver's.";

/// "a, b, c", or unless it must be `whole`, "a, b and 20 more".
pub(super) fn brief(mut names: impl ExactSizeIterator<Item = String>, whole: bool) -> String {
    let mut list = names.next().unwrap_or_default();
    for named in 1.. {
        let is_full = named >= MAX_NAMED || list.chars().count() >= MAX_LIST_LENGTH;
        if is_full && names.len() > 1 && !whole {
            return format!("{list} and {} more", names.len());
        }
        let Some(name) = names.next() else { break };
        list.extend([", ", &name]);
    }
    list
}

pub(super) fn why_picked(ways: Index, fewest: Index, failures: u32) -> String {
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
    let Source::Problem(problem) = subject.source else {
        let (start, form) = match subject.constraints.len() {
            0 => ("The givens leave", ""),
            _ => ("The puzzle has", PLAIN_FORM),
        };
        return format!("{start} {task}.{form}");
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
