//! A trace as lines of text, indented by the guesses in force.

use super::matrix;
use super::story::{self, Deed, Detail};
use super::subject::Subject;
use crate::teach::trace::{Position, Trace};
use crate::text::printable;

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
pub(super) fn narrate(
    subject: &Subject<'_>,
    trace: &Trace,
    forced: Forced,
    out: &mut dyn FnMut(&str),
) {
    let mut say = |depth: usize, line: &str| {
        let indent = 2 * depth.min(MAX_INDENT);
        out(&format!("{:indent$}{}", "", printable(line)));
    };
    say(0, &story::opening(subject, trace));
    let first_matrix = matrix::draw(subject, trace, &Position::new(trace));
    first_matrix.iter().flatten().for_each(|line| say(0, line));

    let unfolded = forced == Forced::Unfolded;
    let detail = Detail { each_forced: unfolded, whole_lists: unfolded };
    story::tell(subject, trace, detail, |step, position| {
        if step.deed == Deed::Solution {
            let solution = subject.solution(position.chosen().iter().map(|&row| &trace.rows[row]));
            return say(step.depth, &format!("{} Solution: {solution}", step.text));
        }
        say(step.depth, &step.text);
        if first_matrix.is_some() && matches!(step.deed, Deed::Guess | Deed::Forced) {
            let depth = step.depth + usize::from(step.deed == Deed::Guess);
            let lines = matrix::draw(subject, trace, position).unwrap_or_default();
            lines.iter().for_each(|line| say(depth, line));
        }
    });
    let closing = story::closing(trace);
    if !closing.is_empty() {
        say(0, &closing);
    }
}
