//! A trace as steps, each with its sentence. The text and the page both tell it in these.
//!
//! A sentence counts only what is on the grid. The sets and ways of a puzzle's constraints
//! are named when they are chosen, and not when they drop out.

use super::position::Position;
use super::subject::{Source, Subject};
use super::trace::{Event, Trace};
use super::wording::{brief, why_picked};
use crate::cover::Index;
use crate::text::{counted, listed};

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
pub(super) enum StepKind {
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
    pub kind: StepKind,
    /// How many events are behind us after this step.
    pub end: usize,
    /// How many guesses were in force before it.
    pub depth: usize,
    pub text: String,
    /// The constraints that the text names.
    pub constraints: Vec<usize>,
}

/// Tells a trace from start to end, with the position after each step.
pub(super) fn tell(
    subject: &Subject<'_>,
    trace: &Trace,
    detail: Detail,
    mut listen: impl FnMut(Step, &Position<'_>),
) {
    let (position, guesses, named) = (Position::new(trace), Vec::new(), Vec::new());
    let mut teller = Teller { subject, trace, detail, position, at: 0, guesses, named };
    while let Some(&event) = trace.events.get(teller.at) {
        let depth = teller.guesses.len();
        let (kind, text) = teller.step(event);
        let constraints = distinct(std::mem::take(&mut teller.named));
        listen(Step { kind, end: teller.at, depth, text, constraints }, &teller.position);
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
    /// The constraints that the present step has named.
    named: Vec<usize>,
}

impl Teller<'_> {
    fn step(&mut self, first: Event) -> (StepKind, String) {
        match first {
            Event::Pick { item, ways: 1, .. } if self.detail.each_forced => {
                let need = self.need(item);
                self.advance();
                let (row, outcome) = self.choose();
                (StepKind::Forced, format!("{need}; take {}.{outcome}", self.name(row)))
            }
            Event::Pick { ways: 1, .. } => (StepKind::Forced, self.forced_run()),
            Event::Pick { item, ways, fewest, failures } => {
                self.advance();
                let options = self.names(&self.position.live_rows(item));
                let why = why_picked(ways, fewest, failures);
                (StepKind::Branch, format!("{} ({options}); {why}.", self.need(item)))
            }
            Event::Choose { node, way, ways } => {
                let (row, outcome) = self.choose();
                self.guesses.push(node);
                let name = self.full_name(row);
                (StepKind::Guess, format!("Try {name} ({way} of {ways}).{outcome}"))
            }
            Event::DeadEnd(item) => {
                self.advance();
                let (need, blame) = (self.need(item), self.blame(item));
                (StepKind::DeadEnd, format!("Dead end. {need}.{blame}{}", self.broken_off()))
            }
            Event::Solved => {
                self.advance();
                let all_primary = self.trace.primary_count() == self.trace.start.item_count();
                let items = if all_primary { "item" } else { "primary item" };
                (StepKind::Solution, format!("Every {items} is covered."))
            }
            _ => (StepKind::Undo, self.undo(first == Event::Restart)),
        }
    }

    /// Where the event at `at` ends, with the work on the links that follows from it.
    fn end_of(&self, at: usize) -> usize {
        at + 1 + self.trace.events[at + 1..].iter().take_while(|one| one.is_link_work()).count()
    }

    /// Passes one such event. Returns the shown rows that were ruled out or brought back.
    fn advance(&mut self) -> Vec<usize> {
        let events = &self.trace.events[self.at..self.end_of(self.at)];
        self.at += events.len();
        let mut changed = Vec::new();
        for &event in events {
            changed.extend(self.position.apply(event));
            self.guesses.pop_if(|guess| event == Event::Retract(*guess));
        }
        changed.retain(|&row| self.is_shown(row));
        changed
    }

    /// Passes a choice. Returns its row, and sentences on what it did.
    fn choose(&mut self) -> (usize, String) {
        let dropped = self.advance();
        let row = self.latest_choice();
        let outcome = self.colours(row) + &self.out_go(&dropped) + &self.credit(row, &dropped);
        self.pass_bookkeeping();
        (row, outcome)
    }

    /// Passes the forced choices that change nothing on the grid, as that of a full cage's set.
    fn pass_bookkeeping(&mut self) {
        while !self.trace.is_by_hand
            && let Some(Event::Pick { ways: 1, .. }) = self.trace.events.get(self.at)
            && let choice = self.end_of(self.at)
            && let Event::Choose { node, .. } = self.trace.events[choice]
            && let row = self.trace.row_of(node)
            && !self.is_shown(row)
            && !self.position.would_rule_out(row).any(|rival| self.is_shown(rival))
            && !matches!(self.trace.events.get(self.end_of(choice)), Some(Event::DeadEnd(_)))
        {
            self.advance();
            self.advance();
        }
    }

    fn forced_run(&mut self) -> String {
        let (mut taken, mut dropped) = (Vec::new(), Vec::new());
        while let Some(Event::Pick { ways: 1, .. }) = self.trace.events.get(self.at) {
            self.advance();
            dropped.extend(self.advance());
            taken.push(self.latest_choice());
            self.pass_bookkeeping();
        }
        let whole = self.detail.whole_lists;
        let taken = brief(taken.into_iter().map(|row| self.full_name(row)), whole);
        match dropped.len() {
            0 | 1 => format!("Forced: {taken}.{}", self.out_go(&dropped)),
            count => format!("Forced: {taken}. Out go {}.", self.count(count)),
        }
    }

    fn undo(&mut self, restart: bool) -> String {
        let before = self.position.chosen().len();
        let back = self.advance().len();
        let choices = counted((before - self.position.chosen().len()) as u64, "choice");
        let undo = format!("Undo {choices}, which brings back {}", self.count(back));
        match self.position.picked().map(|item| self.subject.item(item)) {
            Some(item) => {
                self.named.extend(item.constraint);
                format!("{undo}, and return to {}.", item.name)
            }
            None if restart => {
                format!("Too little progress. {undo}, and restart with the items that failed most.")
            }
            None => format!("No option is left to try. {undo}."),
        }
    }

    /// The colours that a choice gives. Those in a puzzle's matrix are not the player's concern.
    fn colours(&self, row: usize) -> String {
        let give = |node: Index| {
            let colour = self.subject.colour(self.trace.start.colour_of(node))?;
            Some(format!(
                "{} the colour {colour}",
                self.subject.item(self.trace.item_of(node)).code
            ))
        };
        let given: Vec<String> = self.trace.rows[row].nodes.clone().filter_map(give).collect();
        if given.is_empty() || matches!(self.subject.source, Source::Puzzle { .. }) {
            return String::new();
        }
        format!(
            " It gives {}; options that agree may stay.",
            brief(given.into_iter(), self.detail.whole_lists)
        )
    }

    fn out_go(&self, rows: &[usize]) -> String {
        match rows.len() {
            0 => String::new(),
            1 => format!(" Out goes {}.", self.names(rows)),
            count => format!(" Out go {}: {}.", self.count(count), self.names(rows)),
        }
    }

    /// Names the constraints by which a digit rules out more than its cell and houses do.
    fn credit(&mut self, chosen: usize, dropped: &[usize]) -> String {
        let culprits: Vec<usize> = dropped.iter().filter_map(|&row| self.culprit(row)).collect();
        if culprits.is_empty() || !self.is_shown(chosen) {
            return String::new();
        }
        let share = match (culprits.len(), dropped.len()) {
            (1, 1) => "It goes".into(),
            (1, _) => "1 of them goes".into(),
            (count, _) => format!("{count} of them go"),
        };
        format!(" {share} because of {}.", self.constraints(culprits))
    }

    /// Names the other constraints that took options from an item.
    fn blame(&mut self, item: Index) -> String {
        let words = self.subject.item(item);
        let rows = self.trace.start.list(item).map(|node| self.trace.row_of(node));
        let culprits = rows.filter_map(|row| self.culprit(row)).chain(words.thinned_by.clone());
        let others: Vec<usize> = culprits.filter(|&one| Some(one) != words.constraint).collect();
        if others.is_empty() {
            return String::new();
        }
        format!(" It lost options to {}.", self.constraints(others))
    }

    /// The constraint that rules out a row, unless a digit in its cell or houses does.
    fn culprit(&self, row: usize) -> Option<usize> {
        let constraint_of = |node: Index| {
            let option = self.subject.option(self.trace.start.option_of(node));
            option.constraint.or(self.subject.item(self.trace.item_of(node)).constraint)
        };
        // `None` is the least.
        self.position.causes(row).map(constraint_of).min()?
    }

    /// What the search left undone when it met a dead end in the middle of a move.
    fn broken_off(&mut self) -> String {
        let left = self.position.unfinished();
        let linked = left.linked_rows.iter().filter(|&&row| self.is_shown(row)).count();
        let is_plain = self.subject.constraints.is_empty();
        if left.items.is_empty() || (!is_plain && linked == 0) {
            return String::new();
        }
        // Unquoted, "3 in box 8 and 3 in row 9" is hard to take apart.
        let names = left.items.iter().map(|&item| match self.subject.source {
            Source::Puzzle { .. } => format!("\"{}\"", self.subject.item(item).name),
            Source::Problem(_) => self.subject.item(item).name.clone(),
        });
        let undone = match left.items.len() {
            _ if !is_plain => "half-way".into(),
            ..=3 => format!("without covering {}", listed(names)),
            count => format!("without covering {count} of its items"),
        };
        let linked = match linked {
            0 => String::new(),
            1 => format!(", so {} that it rules out is still linked", self.count(1)),
            count => format!(", so {} that it rules out are still linked", self.count(count)),
        };
        format!(" The search breaks off {} {undone}{linked}.", self.full_name(self.latest_choice()))
    }

    /// "Row 3 needs a 7 and has 2 places left".
    fn need(&mut self, item: Index) -> String {
        let (words, rows) = (self.subject.item(item), self.position.live_rows(item));
        self.named.extend(words.constraint);
        let some = |count: usize, noun: &str| match count {
            0 => format!("no {noun}"),
            _ => counted(count as u64, noun),
        };
        let places = rows.iter().filter(|&&row| self.is_shown(row)).count();
        let sentence = match (&words.optional_digit, words.constraint) {
            (Some(digit), Some(owner)) if places == 0 || places < rows.len() => {
                let (places, sets) = (some(places, "place"), some(rows.len() - places, "set"));
                let owner = &self.subject.constraints[owner];
                format!("{owner} has {places} left for {digit}, and {sets} without it")
            }
            _ => format!("{} and has {} left", words.need, some(rows.len(), words.way)),
        };
        let (first, rest) = sentence.split_at(1);
        first.to_uppercase() + rest
    }

    fn latest_choice(&self) -> usize {
        *self.position.chosen().last().expect("an option is chosen")
    }

    fn is_shown(&self, row: usize) -> bool {
        self.subject.is_shown(self.trace.option(row))
    }

    /// "3 options", of those that are shown.
    fn count(&self, count: usize) -> String {
        counted(count as u64, self.subject.shown_noun())
    }

    fn name(&self, row: usize) -> &str {
        &self.subject.option(self.trace.option(row)).name
    }

    fn names(&self, rows: &[usize]) -> String {
        brief(rows.iter().map(|&row| self.name(row).to_owned()), self.detail.whole_lists)
    }

    /// "{1 2} for the cage at r1c1".
    fn full_name(&mut self, row: usize) -> String {
        let words = self.subject.option(self.trace.option(row));
        match words.constraint {
            Some(owner) => format!("{} for {}", words.name, self.constraints(vec![owner])),
            None => words.name.clone(),
        }
    }

    fn constraints(&mut self, constraints: Vec<usize>) -> String {
        let constraints = distinct(constraints);
        self.named.extend(&constraints);
        listed(constraints.iter().map(|&one| &self.subject.constraints[one]))
    }
}

fn distinct(mut numbers: Vec<usize>) -> Vec<usize> {
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}
