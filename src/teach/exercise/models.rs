//! Marking the exercises whose answer is a model. Any model that does the job is right.

use crate::cover::Problem;
use crate::text::{counted, listed};
use std::collections::BTreeSet;

const ROWS: [&str; 2] = ["r1", "r2"];
const COLUMNS: [&str; 3] = ["c1", "c2", "c3"];

/// No model of the rooks needs more, and with so few its search is short.
const MAX_OPTIONS: usize = 20;

/// The cage's digits go from 1 to this.
const TOP_DIGIT: u32 = 5;
const CAGE_TOTAL: u32 = 6;

/// The cells `a` and `b` of a cage, with an option for each digit in each.
pub(super) fn cage_without_sets() -> String {
    let digits: String = (1..=TOP_DIGIT).map(|digit| format!(" d{digit}")).collect();
    let options = |cell| (1..=TOP_DIGIT).map(move |digit| format!("{cell} d{digit}\n"));
    format!("a b cage{digits}\n{}", options('a').chain(options('b')).collect::<String>())
}

/// The lessons write an option as `{a b}`, and nobody expects a `|` to need spaces.
fn tidied(answer: &str) -> String {
    let lines = answer.to_lowercase().replace("} {", "\n").replace("}, {", "\n");
    lines.replace(['{', '}', ','], " ").replace('|', " | ")
}

fn read(text: &str) -> Result<Problem, String> {
    text.parse().map_err(|error| format!("That cannot be read: {error}."))
}

fn items_of(problem: &Problem, option: usize) -> BTreeSet<&str> {
    problem.option(option).map(|(item, _)| item).collect()
}

pub(super) fn rooks(answer: &str) -> Result<String, String> {
    let problem = read(&tidied(answer))?;
    let items: Vec<&str> = problem.primary_items().chain(problem.secondary_items()).collect();
    if let Some(missing) = ROWS.iter().chain(&COLUMNS).find(|name| !items.contains(name)) {
        return Err(format!("The first line names the items, and {missing} is not among them."));
    }
    if problem.option_count() > MAX_OPTIONS {
        return Err("That is far more options than there are moves.".into());
    }
    let squares = (0..problem.option_count()).map(|option| square_of(&problem, option));
    let squares: Vec<Option<[&str; 2]>> = squares.collect::<Result<_, _>>()?;
    let offered = BTreeSet::from_iter(squares.iter().flatten()).len();
    let all = ROWS.len() * COLUMNS.len();
    if offered < all {
        return Err(format!("A rook can stand on {all} squares, and you have {offered} of them."));
    }
    let rooks_of = |options: &[usize]| options.iter().filter_map(|&one| squares[one]).collect();
    let boards: Vec<BTreeSet<[&str; 2]>> =
        problem.solutions().map(|solution| rooks_of(solution.options())).collect();
    let found = format!("The search finds {}", counted(boards.len() as u64, "solution"));
    let ways = COLUMNS.len() * (COLUMNS.len() - 1);
    if let Some(row) = problem.secondary_items().find(|item| ROWS.contains(item)) {
        Err(format!("{found}, but lets {row} stay empty. It goes before the |."))
    } else if BTreeSet::from_iter(&boards).len() < boards.len() {
        Err(format!("{found}, but some place the same rooks. Is an option there twice?"))
    } else if boards.len() == ways {
        Ok(format!("{found}: one for each way to place the rooks."))
    } else {
        Err(format!(
            "{found}, and there are {ways} ways. Two rooks leave a column empty: can your matrix \
             let any of the three be that one? Items that may stay empty go after a |."
        ))
    }
}

/// The square of an option's rook. One that names no row has none: it may stand for an empty column.
fn square_of(problem: &Problem, option: usize) -> Result<Option<[&'static str; 2]>, String> {
    let (items, text) = (items_of(problem, option), problem.option_text(option));
    if problem.option(option).any(|(_, colour)| colour.is_some()) {
        return Err(format!("{{{text}}} has a colon, and this matrix needs none."));
    }
    let among = |names: &[&'static str]| -> Vec<&'static str> {
        names.iter().copied().filter(|name| items.contains(name)).collect()
    };
    match (among(&ROWS).as_slice(), among(&COLUMNS).as_slice()) {
        (&[row], &[column]) => Ok(Some([row, column])),
        ([], _) => Ok(None),
        _ => Err(format!("{{{text}}} is no move: a rook uses one row and one column.")),
    }
}

pub(super) fn cage(answer: &str) -> Result<String, String> {
    let (given, added) = (cage_without_sets(), tidied(answer));
    let mut sets: Vec<Vec<u32>> = Vec::new();
    for line in added.lines().filter(|line| !line.trim().is_empty()) {
        let set = set_of(&line.split_whitespace().collect::<Vec<_>>())?;
        if sets.contains(&set) {
            return Err(format!("The set {} is there twice.", listed(set)));
        }
        sets.push(set);
    }
    let count = read(&(given + &added))?.solutions().count();
    let fits =
        |digit: &u32| 2 * digit != CAGE_TOTAL && (1..=TOP_DIGIT).contains(&(CAGE_TOTAL - digit));
    match (sets.len(), count == (1..=TOP_DIGIT).filter(fits).count()) {
        (0, _) => Err("No option covers the item cage yet, so there is no solution.".into()),
        (_, false) => Err(format!("So far so good, but another set also makes {CAGE_TOTAL}.")),
        (_, true) => Ok(format!(
            "The search finds {count} solutions, each set in both orders, and it never adds \
             two numbers."
        )),
    }
}

/// The digits that an option leaves to the cage's cells, if they make its total.
fn set_of(items: &[&str]) -> Result<Vec<u32>, String> {
    let option = format!("{{{}}}", items.join(" "));
    let (left_out, set): (Vec<u32>, Vec<u32>) =
        (1..=TOP_DIGIT).partition(|digit| items.contains(&format!("d{digit}").as_str()));
    let makes_total =
        |digits: &[u32]| digits.len() == 2 && digits.iter().sum::<u32>() == CAGE_TOTAL;
    if items.contains(&"a") || items.contains(&"b") {
        Err(format!("{option} covers a cell, but the cells have their options already."))
    } else if !items.contains(&"cage") {
        Err(format!("{option} must cover the item cage, so that just one set is chosen."))
    } else if items.len() != 1 + left_out.len() {
        Err(format!("{option} may name only cage and d1 to d{TOP_DIGIT}, each once."))
    } else if makes_total(&left_out) {
        Err(format!(
            "{option} covers {}, so then no cell could hold them. Cover the digits that the set \
             leaves out.",
            listed(left_out)
        ))
    } else if set.len() != 2 {
        let digits = counted(set.len() as u64, "digit");
        Err(format!("{option} leaves {digits} for the cells to cover, and there are 2 cells."))
    } else if !makes_total(&set) {
        Err(format!("{option} leaves {} for the cells, which is not {CAGE_TOTAL}.", listed(set)))
    } else {
        Ok(set)
    }
}
