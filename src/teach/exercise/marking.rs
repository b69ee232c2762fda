//! Working out each exercise, and saying where an answer departs from it.

use super::Task;
use crate::cover::{Index, Problem};
use crate::teach::Replay;
use crate::teach::subject::Subject;
use crate::teach::trace::{Event, Position};
use crate::text::{counted, listed};
use std::collections::BTreeSet;

const HEAD: &str = "the head of the list";

/// Why an answer is right, or else what is wrong with it.
type Marked = Result<String, String>;

pub(super) fn choices(task: Task, replay: &Replay<'_>) -> Vec<String> {
    let options = (0..replay.trace.rows.len()).map(|row| option_name(replay, row));
    match task {
        Task::FindCover => options.collect(),
        Task::RuledOutBy(chosen) => options.filter(|name| name != chosen).collect(),
        Task::ItemsOf { among, .. } | Task::ForcedAmong(among) => {
            among.iter().map(|code| replay.subject.item(item_coded(replay, code)).name).collect()
        }
        Task::Relink { option, item } => {
            let list = replay.trace.start.list(item_coded(replay, item));
            let others = list.map(|node| node_name(replay, node)).filter(|name| name != option);
            std::iter::once(HEAD.into()).chain(others).collect()
        }
        Task::Count => (1..=6).map(|count| count.to_string()).collect(),
        Task::Model => Vec::new(),
    }
}

pub(super) fn mark(task: Task, replay: &Replay<'_>, answer: &str) -> Marked {
    let offered = choices(task, replay);
    let chosen: BTreeSet<&str> = answer.lines().map(str::trim).filter(|l| !l.is_empty()).collect();
    let stray = chosen.iter().find(|&name| !offered.iter().any(|choice| choice == name));
    match (task, stray) {
        (Task::Model, _) => model(replay, answer),
        (_, Some(stray)) => Err(format!("{stray:?} is not one of the choices.")),
        _ if chosen.is_empty() => Err("Nothing is chosen yet.".into()),
        (Task::FindCover, _) => cover(replay, &chosen),
        (Task::RuledOutBy(option), _) => ruled_out(replay, option, &chosen),
        (Task::ItemsOf { option, .. }, _) => items_of(replay, option, &chosen),
        (Task::ForcedAmong(among), _) => forced(replay, among, &chosen),
        (Task::Relink { option, item }, _) => relink(replay, option, item, &chosen),
        (Task::Count, _) => count(replay, &chosen),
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
        let code = replay.subject.item(item).code;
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
    let (right, codes): (Vec<String>, Vec<String>) = words.map(|w| (w.name, w.code)).unzip();
    compare(chosen, &right, |name| format!("{option} does nothing for \"{name}\"."))?;
    Ok(format!("Its row of the matrix has 1s under {}, and nowhere else.", listed(codes)))
}

fn forced(replay: &Replay<'_>, among: &[&str], chosen: &BTreeSet<&str>) -> Marked {
    let mut moves = Vec::new();
    for item in among.iter().map(|code| item_coded(replay, code)) {
        let name = replay.subject.item(item).name;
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
    let count = replay.solution_count();
    match Vec::from_iter(chosen).as_slice() {
        [guess] if guess.parse() == Ok(count) => Ok(format!(
            "The search finds {}, and then has no option left to try.",
            counted(count as u64, "solution")
        )),
        _ => {
            Err("Not quite. Take each option of item a in turn, and count the ways to finish."
                .into())
        }
    }
}

fn model(replay: &Replay<'_>, answer: &str) -> Marked {
    let Subject::Cover { problem: wanted, names } = &replay.subject else {
        unreachable!("a model is a problem")
    };
    let problem: Problem =
        answer.parse().map_err(|error| format!("That cannot be read: {error}."))?;
    let items: Vec<&str> = problem.primary_items().chain(problem.secondary_items()).collect();
    if BTreeSet::from_iter(&items) != BTreeSet::from_iter(names) {
        return Err(format!("The first line should name just the items {}.", listed(names)));
    }
    if problem.has_multiplicities() {
        return Err("Here each primary item is covered exactly once, so it takes no number.".into());
    }
    let (written, right) = (options_of(&problem), options_of(wanted));
    for (number, option) in written.iter().enumerate() {
        let text = problem.option_text(number);
        if !right.contains(option) {
            return Err(format!("{{{text}}} is no move: a rook uses one row and one column."));
        }
        if written[..number].contains(option) {
            return Err(format!("{{{text}}} is there twice, so its solutions count twice."));
        }
    }
    if written.len() < right.len() {
        let options = counted(written.len() as u64, "option");
        return Err(format!(
            "A rook can stand on {} squares, and you have {options}.",
            right.len()
        ));
    }
    let found = counted(problem.solutions().count() as u64, "solution");
    let is_needed = |name: &str| wanted.primary_items().any(|item| item == name);
    if let Some(name) = problem.primary_items().find(|name| !is_needed(name)) {
        Err(format!(
            "The search finds {found}. Must {name} hold a rook? Items that may stay empty go after a |."
        ))
    } else if let Some(name) = problem.secondary_items().find(|name| is_needed(name)) {
        Err(format!("The search finds {found}, but lets {name} stay empty. It goes before the |."))
    } else {
        Ok(format!("The search finds {found}: one for each way to place the rooks."))
    }
}

fn options_of(problem: &Problem) -> Vec<BTreeSet<(&str, Option<&str>)>> {
    (0..problem.option_count()).map(|option| problem.option(option).collect()).collect()
}

fn option_name(replay: &Replay<'_>, row: usize) -> String {
    replay.subject.option(&replay.trace.rows[row])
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
