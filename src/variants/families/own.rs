//! Rules that setters write themselves: tables, patterns and machines.

use crate::sudoku::cell::{Mask, digits_in};
use crate::variants::codes::{Nfa, Pattern, flags};
use crate::variants::condition::Condition;
use crate::variants::declaration::{BLANK, Clause, Declaration, Form};
use crate::variants::look::Part;
use crate::variants::shape::Shape;
use crate::variants::site::{Refusal, Site};
use crate::variants::value::{Takes, Value};

const FAMILY: Declaration = Declaration {
    family: "Rules of your own",
    shape: Shape::Line,
    sentence: "An orange line follows the rule \"{label}\".",
    look: &[Part::line("#f5be78", 0.22), Part::top("{label}", "#8a4d00")],
    ..BLANK
};

const A_TABLE: Takes = Takes::Text { what: "name, a colon, and ISS's key", example: "" };

pub static PAIR: Declaration = Declaration {
    name: "pair rule",
    iss: Clause::named("Pair").in_form(Form::Labelled),
    takes: A_TABLE,
    meaning: |it| it.steps(table(it)?),
    sentence: "Each digit on an orange line and the next follow the rule \"{label}\".",
    ..FAMILY
};

pub static ALL_PAIRS: Declaration = Declaration {
    name: "all-pairs rule",
    iss: Clause::named("PairX").in_form(Form::Labelled),
    takes: A_TABLE,
    meaning: |it| {
        let allows = table(it)?;
        let digits = || 1..=it.top();
        if !digits().all(|a| digits().all(|b| allows(a, b) == allows(b, a))) {
            return Err(Refusal::Fault("needs a key that is the same both ways round".into()));
        }
        // If no digit may meet itself, then the sets of digits say more than the pairs.
        let is_allowed =
            |set: Mask| digits_in(set).all(|a| digits_in(set).all(|b| a == b || allows(a, b)));
        let pairs = || it.nearby(it.cells.len(), &allows);
        let repeats = |at: usize| it.cells[..at].contains(&it.cells[at]);
        match digits().any(|a| allows(a, a)) || (0..it.cells.len()).any(repeats) {
            true => pairs(),
            false => it.sets(is_allowed).or_else(|_| pairs()),
        }
    },
    sentence: "Any two digits on an orange line follow the rule \"{label}\".",
    ..FAMILY
};

/// Whether the key allows two digits.
fn table(it: &Site<'_>) -> Result<impl Fn(u8, u8) -> bool, Refusal> {
    let key = it.value.label_and_code().1;
    it.spend(key.len())?;
    let (flags, size) = (flags(key).map_err(Refusal::Fault)?, it.size);
    Ok(move |a: u8, b: u8| flags.get(usize::from(a - 1) * size + usize::from(b - 1)) == Some(&true))
}

pub static REGEX: Declaration = Declaration {
    name: "pattern line",
    iss: Clause::named("Regex").in_form(Form::Encoded),
    takes: Takes::Text { what: "regular expression", example: ".*12.*" },
    meaning: |it| {
        let pattern = Pattern::new(it.value.text(), it.size).map_err(Refusal::Fault)?;
        let next = |&state: &_, digit: u8| pattern.next(state, digit);
        let conditions =
            it.machine(it.cells, pattern.start(), next, |&state| pattern.accepts(state));
        it.spend(pattern.memory().ok_or(Refusal::TooLarge)? / 16)?;
        conditions
    },
    sentence: "The digits on an orange line, from its label, match the regular expression {}.",
    look: &[Part::line("#f5be78", 0.22), Part::top("{}", "#8a4d00")],
    ..FAMILY
};

pub static NFA: Declaration = Declaration {
    name: "automaton line",
    iss: Clause::named("NFA").in_form(Form::Labelled),
    takes: Takes::Text { what: "name, a colon, and ISS's code", example: "" },
    meaning: |it| {
        let code = it.value.label_and_code().1;
        it.spend(code.len())?;
        let nfa = Nfa::decode(code, it.size, it.cells.len()).map_err(Refusal::Fault)?;
        let starts = nfa.start();
        // Before the first cell, it is in all its starting states at once.
        let next = |&(read, state): &(usize, Option<u16>), digit: u8| {
            let states = if state.is_some() { state.as_slice() } else { starts.as_slice() };
            let targets = it.spend(nfa.work(states)).map(|()| nfa.next(states, digit, read + 1));
            targets.unwrap_or_default().into_iter().map(move |target| (read + 1, Some(target)))
        };
        it.in_one_way(
            it.machine(it.cells, (0, None), next, |(_, state)| nfa.accepts(state.as_slice())),
        )
    },
    ..FAMILY
};

pub static MACHINE: Declaration = Declaration {
    name: "machine line",
    iss: Clause::own("Machine").in_form(Form::Moves),
    takes: Takes::Machine,
    check: |value, count, size| match value {
        Value::Machine(machine) => machine.check(count, size),
        _ => Ok(()),
    },
    meaning: |it| {
        let Value::Machine(machine) = it.value else { return Ok(Vec::new()) };
        it.spend(machine.layers().iter().map(Vec::len).sum())?;
        Ok(vec![Condition::Path { cells: it.cells.to_vec(), layers: machine.layers().clone() }])
    },
    ..FAMILY
};
