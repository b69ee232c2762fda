//! A trace as lines of text, indented by the guesses in force.

use super::position::Position;
use super::story::{self, Detail, StepKind};
use super::subject::Subject;
use super::trace::Trace;
use super::{text_matrix, wording};
use crate::text::printable;

/// Past this depth the lines move no further to the right.
const MAX_INDENT: usize = 16;

/// Calls `out` on each line.
pub(super) fn narrate(
    subject: &Subject<'_>,
    trace: &Trace,
    unfolded: bool,
    out: &mut dyn FnMut(&str),
) {
    let mut say = |depth: usize, line: &str| {
        let indent = 2 * depth.min(MAX_INDENT);
        out(&format!("{:indent$}{}", "", printable(line)));
    };
    say(0, &wording::opening(subject, trace));
    let first_matrix = text_matrix::draw(subject, trace, &Position::new(trace));
    first_matrix.iter().flatten().for_each(|line| say(0, line));

    let detail = Detail { each_forced: unfolded, whole_lists: unfolded };
    story::tell(subject, trace, detail, |step, position| {
        if step.kind == StepKind::Solution {
            let solution = subject.solution(position.chosen().iter().map(|&row| trace.option(row)));
            return say(step.depth, &format!("{} Solution: {solution}", step.text));
        }
        say(step.depth, &step.text);
        if first_matrix.is_some() && matches!(step.kind, StepKind::Guess | StepKind::Forced) {
            let depth = step.depth + usize::from(step.kind == StepKind::Guess);
            let lines = text_matrix::draw(subject, trace, position).unwrap_or_default();
            lines.iter().for_each(|line| say(depth, line));
        }
    });
    let closing = wording::closing(trace);
    if !closing.is_empty() {
        say(0, &closing);
    }
}
