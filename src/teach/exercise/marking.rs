//! Working out each exercise, and saying where an answer departs from it.

use super::models;
use crate::cover::Index;
use crate::teach::position::Position;
use crate::teach::race::{self, TEXTBOOK, TUNED};
use crate::teach::replay::Replay;
use crate::teach::trace::Event;
use crate::text::{counted, listed};
use std::collections::BTreeSet;

const HEAD: &str = "the head of the list";

/// Options and items are given by the names that a trace has for them.
#[derive(Clone, Copy, Debug)]
pub(super) enum Task {
    FindCover,
    RuledOutBy(&'static str),
    ItemsOf {
        option: &'static str,
        among: &'static [&'static str],
    },
    ForcedAmong(&'static [&'static str]),
    Relink {
        option: &'static str,
        item: &'static str,
    },
    Count,
    Rooks,
    Cage,
    /// Puzzles, each after its name.
    Race(&'static [(&'static str, &'static str)]),
}

/// Why an answer is right, or else what is wrong with it.
type Marked = Result<String, String>;

pub(super) fn choices(task: Task, replay: &Replay<'_>) -> Vec<String> {
    let options = (0..replay.trace.rows.len()).map(|row| option_name(replay, row));
    match task {
        Task::FindCover => options.collect(),
        Task::RuledOutBy(chosen) => options.filter(|name| name != chosen).collect(),
        Task::ItemsOf { among, .. } | Task::ForcedAmong(among) => among
            .iter()
            .map(|code| replay.subject.item(item_coded(replay, code)).name.clone())
            .collect(),
        Task::Relink { option, item } => {
            let list = replay.trace.start.list(item_coded(replay, item));
            let others = list.map(|node| node_name(replay, node)).filter(|name| name != option);
            std::iter::once(HEAD.into()).chain(others).collect()
        }
        Task::Count => (1..=6).map(|count| count.to_string()).collect(),
        Task::Race(puzzles) => puzzles.iter().map(|&(name, _)| name.into()).collect(),
        Task::Rooks | Task::Cage => Vec::new(),
    }
}

pub(super) fn mark(task: Task, replay: &Replay<'_>, answer: &str) -> Marked {
    let offered = choices(task, replay);
    let chosen: BTreeSet<&str> = answer.lines().map(str::trim).filter(|l| !l.is_empty()).collect();
    let stray = chosen.iter().find(|&name| !offered.iter().any(|choice| choice == name));
    match (task, stray) {
        (Task::Rooks, _) => models::rooks(answer),
        (Task::Cage, _) => models::cage(answer),
        (_, Some(stray)) => Err(format!("{stray:?} is not one of the choices.")),
        _ if chosen.is_empty() => Err("Nothing is chosen yet.".into()),
        (Task::FindCover, _) => cover(replay, &chosen),
        (Task::RuledOutBy(option), _) => ruled_out(replay, option, &chosen),
        (Task::ItemsOf { option, .. }, _) => items_of(replay, option, &chosen),
        (Task::ForcedAmong(among), _) => forced(replay, among, &chosen),
        (Task::Relink { option, item }, _) => relink(replay, option, item, &chosen),
        (Task::Count, _) => count(replay, &chosen),
        (Task::Race(puzzles), _) => race_won(puzzles, &chosen),
    }
}

/// Checks that just the `right` names are chosen. `why_not` words a wrong one.
fn compare(
    chosen: &BTreeSet<&str>,
    right: &[String],
    why_not: impl Fn(&str) -> String,
) -> Result<(), String> {
    if let Some(wrong) = chosen.iter().find(|&name| !right.iter().any(|good| good == name)) {
        return Err(why_not(wrong));
    }
    match right.len() - chosen.len() {
        0 => Ok(()),
        1 => Err("So far so good, but there is 1 more.".into()),
        missing => Err(format!("So far so good, but there are {missing} more.")),
    }
}

fn cover(replay: &Replay<'_>, chosen: &BTreeSet<&str>) -> Marked {
    let mut uncovered = Vec::new();
    for item in 0..replay.trace.primary_count() as Index {
        let code = &replay.subject.item(item).code;
        let names = replay.trace.start.list(item).map(|node| node_name(replay, node));
        let covering: Vec<String> = names.filter(|name| chosen.contains(name.as_str())).collect();
        match covering.len() {
            0 => uncovered.push(code),
            1 => {}
            _ => return Err(format!("Item {code} is covered by {}.", listed(covering))),
        }
    }
    match uncovered.as_slice() {
        [] => Ok("Each column now has exactly one 1: that is an exact cover.".into()),
        [item] => Err(format!("Item {item} is not covered.")),
        items => Err(format!("Items {} are not covered.", listed(items))),
    }
}

fn ruled_out(replay: &Replay<'_>, option: &str, chosen: &BTreeSet<&str>) -> Marked {
    let node = replay.trace.rows[row_named(replay, option)].nodes.start;
    let rows = Position::new(&replay.trace).apply(Event::Choose { node, way: 1, ways: 1 });
    let right: Vec<String> = rows.into_iter().map(|row| option_name(replay, row)).collect();
    compare(chosen, &right, |name| format!("{name} shares no item with {option}, so it stays."))?;
    Ok(format!("{} each share an item with {option}.", listed(right)))
}

fn items_of(replay: &Replay<'_>, option: &str, chosen: &BTreeSet<&str>) -> Marked {
    let nodes = replay.trace.rows[row_named(replay, option)].nodes.clone();
    let words = nodes.map(|node| replay.subject.item(replay.trace.item_of(node)));
    let (right, codes): (Vec<String>, Vec<String>) =
        words.map(|item| (item.name.clone(), item.code.clone())).unzip();
    compare(chosen, &right, |name| format!("{option} does nothing for \"{name}\"."))?;
    Ok(format!("Its row of the matrix has just those four 1s: for short, {}.", listed(codes)))
}

fn forced(replay: &Replay<'_>, among: &[&str], chosen: &BTreeSet<&str>) -> Marked {
    let mut moves = Vec::new();
    for item in among.iter().map(|code| item_coded(replay, code)) {
        let name = replay.subject.item(item).name.clone();
        let list = replay.trace.start.list(item);
        let options: Vec<String> = list.map(|node| node_name(replay, node)).collect();
        if let [only] = options.as_slice() {
            moves.push((name, only.clone()));
        } else if chosen.contains(name.as_str()) {
            return Err(format!("\"{name}\" has {} options: {}.", options.len(), listed(options)));
        }
    }
    let (right, moves): (Vec<String>, Vec<String>) = moves.into_iter().unzip();
    compare(chosen, &right, str::to_owned)?;
    Ok(format!("They force {}, with no guess.", listed(moves)))
}

fn relink(replay: &Replay<'_>, option: &str, item: &str, chosen: &BTreeSet<&str>) -> Marked {
    let (node, item) = (node_named(replay, option, item), item_coded(replay, item));
    // An unlinked node keeps pointing at the neighbours that it had when it left.
    let mut list: Vec<Index> = std::iter::once(item).chain(replay.trace.start.list(item)).collect();
    for &event in replay.trace.events.iter().take_while(|&&event| event != Event::Unlink(node)) {
        list.retain(|&other| event != Event::Unlink(other));
    }
    let place = list.iter().position(|&other| other == node).expect("it has not yet left");
    let [up, down] = [place - 1, (place + 1) % list.len()].map(|at| node_name(replay, list[at]));
    compare(chosen, &[up.clone(), down.clone()], |name| {
        format!("Neither of the pointers that {option} has kept leads to {name}.")
    })?;
    Ok(format!("It still points up at {up} and down at {down}, so that is where it goes back."))
}

fn count(replay: &Replay<'_>, chosen: &BTreeSet<&str>) -> Marked {
    let mut solutions = Vec::new();
    let mut position = Position::new(&replay.trace);
    for &event in &replay.trace.events {
        position.apply(event);
        if event == Event::Solved {
            solutions.push(listed(position.chosen().iter().map(|&row| option_name(replay, row))));
        }
    }
    let count = solutions.len();
    let guess = chosen.first().filter(|_| chosen.len() == 1).and_then(|one| one.parse().ok());
    match guess.ok_or("Choose just one number.")? {
        guess if guess == count => Ok(format!(
            "The search finds {}, and then has no option left to try.",
            counted(count as u64, "solution")
        )),
        1 => Err(format!("{} is one, but the search undoes that and goes on.", solutions[0])),
        guess if guess < count => Err(format!(
            "Here are {guess}: {}. One choice can lead to several, and there is more to find.",
            solutions[..guess].join("; ")
        )),
        guess if guess % count == 0 => {
            Err("Too many. The same dominoes in another order are the same solution.".into())
        }
        guess => Err(format!(
            "There are fewer than {guess}. Square a has only two options: take each in turn, and \
             count the ways to finish."
        )),
    }
}

fn race_won(puzzles: &[(&str, &str)], chosen: &BTreeSet<&str>) -> Marked {
    let mut wins = Vec::new();
    for (puzzle, digits) in puzzles {
        let textbook = race::run(digits, TEXTBOOK);
        let (plain, tuned) = (textbook.nodes, race::run(digits, TUNED).nodes);
        if tuned < plain {
            wins.push(puzzle.to_string());
        } else if chosen.contains(puzzle) {
            let why = match textbook.guesses {
                0 => "Every move is forced, so there is no dead end to learn from",
                _ => "So short a search has too few dead ends to learn from",
            };
            return Err(format!("On the {puzzle} one it tries {tuned} against {plain}. {why}."));
        }
    }
    compare(chosen, &wins, str::to_owned)?;
    Ok("Remembering dead ends pays only where they are many.".into())
}

fn option_name(replay: &Replay<'_>, row: usize) -> String {
    replay.subject.option(replay.trace.option(row)).name.clone()
}

fn node_name(replay: &Replay<'_>, node: Index) -> String {
    if replay.trace.is_header(node) {
        HEAD.into()
    } else {
        option_name(replay, replay.trace.row_of(node))
    }
}

fn row_named(replay: &Replay<'_>, option: &str) -> usize {
    let mut rows = 0..replay.trace.rows.len();
    rows.find(|&row| option_name(replay, row) == option).expect("the option exists")
}

fn item_coded(replay: &Replay<'_>, code: &str) -> Index {
    let mut items = 0..replay.trace.start.item_count() as Index;
    items.find(|&item| replay.subject.item(item).code == code).expect("the item exists")
}

pub(super) fn node_named(replay: &Replay<'_>, option: &str, item: &str) -> Index {
    let mut list = replay.trace.start.list(item_coded(replay, item));
    list.find(|&node| node_name(replay, node) == option).expect("the option has the item")
}
