//! A constraint string that ISS itself can read, with none of our own clauses.
//!
//! A kind that it lacks is spelled by its meaning, in the general clauses that it has.

use super::write::{clause, entry, list, string};
use crate::sudoku::{
    Cell, Constraint, Grid, HouseKind, Kind, Rules, Shape, Variant, digits_in, mask_of,
};
use crate::variants::codes::{Nfa, key};
use crate::variants::condition::Condition;
use crate::variants::declaration::Known;
use crate::variants::machine::{Layers, unroll};
use crate::variants::value::Value;

const MAX_SIZE: usize = 16;
const MAX_MOVES: usize = 200_000;

/// Fails, naming it, if ISS cannot hold a rule.
pub fn portable(grid: &Grid) -> Result<String, String> {
    let (rules, size) = (grid.rules(), grid.size());
    if size > MAX_SIZE {
        return Err(format!("ISS has no {size}x{size} grid"));
    }
    let bare = bare(rules).and_then(|bare| grid.clone().with_rules(bare));
    let mut text = string(&bare.map_err(|error| error.to_string())?);
    for (constraint, meaning) in rules.constraints().iter().zip(rules.meanings()) {
        if is_known(constraint, size) {
            text += &clause(constraint, size);
            continue;
        }
        for condition in &meaning.0 {
            let general = general(condition, constraint.kind().name(), size);
            text += &general.ok_or_else(|| format!("ISS cannot hold {constraint}"))?;
        }
    }
    Ok(text)
}

/// The rules without their constraints. Unusual boxes become regions.
fn bare(rules: &Rules) -> Result<Rules, crate::sudoku::Error> {
    let usual = Rules::new(rules.size()).ok().and_then(|usual| usual.box_shape());
    if rules.box_shape().is_none_or(|shape| Some(shape) == usual) {
        return rules.variants().try_fold(rules.layout(), Rules::with_variant);
    }
    let regions = (0..rules.cell_count()).map(|cell| Some(rules.tables().region_of(cell)));
    let layout = Rules::from_regions(&regions.collect::<Vec<Option<usize>>>())?;
    let groups = rules.houses().iter().filter(|house| house.kind() == HouseKind::Group);
    (rules.variants().filter(|&variant| variant != Variant::Disjoint))
        .try_fold(layout, Rules::with_variant)?
        .with_constraints(groups.map(|group| Constraint::new(Kind::Region, group.cells())))
}

fn is_known(constraint: &Constraint, size: usize) -> bool {
    let (declaration, cells) = (constraint.kind().declaration(), constraint.cells());
    let is_awkward = match declaration.shape {
        Shape::Diagonal => cells.len() == 1,
        // ISS fails on some lines that are very short, or cross themselves.
        Shape::Line => {
            cells.len() < 3 || (1..cells.len()).any(|at| cells[..at].contains(&cells[at]))
        }
        _ => false,
    };
    let known = declaration.iss.known;
    !is_awkward && (known == Known::Everywhere || (known == Known::At9x9 && size == 9))
}

/// A condition as pencil marks, a weighted sum, a pair rule or an automaton.
fn general(condition: &Condition, name: &str, size: usize) -> Option<String> {
    let cells: Vec<Cell> = condition.cells().into_iter().map(|cell| Cell::at(cell, size)).collect();
    let labelled = |kind: fn(std::sync::Arc<str>) -> Kind, code: &str| {
        let kind = kind(Value::labelled(name, code).text().into());
        clause(&Constraint::new(kind, cells.iter().copied()), size)
    };
    let automaton = |layers: &Layers| Some(labelled(Kind::Nfa, &Nfa::encode(layers, size)?));
    match condition {
        Condition::Digits { digits: 0, .. } => None,
        Condition::Digits { digits, .. } => {
            Some(format!(".{}", entry(cells[0], digits_in(*digits))))
        }
        Condition::Pair { relation, .. } => {
            let row =
                |&partners| (1..=size as u8).map(move |digit| mask_of(digit) & partners != 0u32);
            Some(labelled(Kind::Pair, &key(&relation.iter().flat_map(row).collect::<Vec<bool>>())))
        }
        Condition::Different { set, .. } => {
            automaton(&unroll(set, &vec![(1 << size) - 1; cells.len()], MAX_MOVES)?)
        }
        Condition::Sum(sum) if sum.terms.is_empty() => (sum.total == 0).then(String::new),
        Condition::Sum(sum) => {
            let weights: String =
                sum.terms.iter().map(|term| format!("_{}", term.weight)).collect();
            Some(format!(".Sum~{}_={weights}{}", sum.total, list(&cells)))
        }
        Condition::Path { layers, .. } => automaton(layers),
    }
}
