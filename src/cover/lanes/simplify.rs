//! Making the matrix smaller before the lanes sweep it a million times.
//!
//! A primary item with two options says that one is chosen just when the other is struck.
//! So an item here lists *literals*, and the two options become one and its negation.
//! The item itself can then go, as can all that is settled before the first guess.

use crate::cover::links::{Index, NO_COLOUR};
use crate::cover::literal::Literal;
use crate::cover::matrix::Matrix;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};

/// Options are numbered on from one that stands for all that are always chosen.
pub(super) const ALWAYS: Literal = Literal(0);
const NEVER: Literal = Literal(1);

/// Nearly every matrix is at its simplest within five passes.
const MAX_PASSES: usize = 100;

/// At most one of its literals holds, and if it is primary, exactly one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Item {
    pub literals: SmallVec<[Literal; 10]>,
    pub is_primary: bool,
}

pub(super) struct Simplified {
    /// No item names an option twice. One with no literals means that there is no solution.
    pub items: Vec<Item>,
    /// For each option of the matrix, the literal that says that it is chosen.
    pub literals: Vec<Literal>,
    /// How many options the literals speak of.
    pub option_count: usize,
}

/// `None` for the rare matrix that would take too long.
pub(super) fn simplify(matrix: &Matrix) -> Option<Simplified> {
    let (mut items, option_count) = items_of(matrix);
    let mut equals = Equals::new(option_count);
    (0..MAX_PASSES).find(|_| {
        let before = equals.joins;
        items.retain_mut(|item| equals.reduce(item));
        // What each item tells the next then travels far in either direction.
        items.reverse();
        equals.joins == before
    })?;
    if equals.is_impossible {
        items = vec![Item { literals: SmallVec::new(), is_primary: true }];
    }
    let mut seen: FxHashSet<Item> = FxHashSet::default();
    seen.reserve(items.len());
    items.retain(|item| seen.insert(item.clone()));

    // Numbering the options that are left with no gaps keeps their planes together.
    let mut numbers: Vec<Option<Index>> = vec![None; option_count];
    let mut next: Index = 0;
    let mut renumbered = |literal: Literal| {
        let number = numbers[literal.option() as usize].get_or_insert_with(|| {
            next += 1;
            next - 1
        });
        literal.with_option(*number)
    };
    renumbered(ALWAYS);
    let options = 1..=matrix.option_count() as Index;
    let literals = options.map(|option| renumbered(equals.find(Literal::chosen(option)))).collect();
    for literal in items.iter_mut().flat_map(|item| &mut item.literals) {
        *literal = renumbered(*literal);
    }
    Some(Simplified { items, literals, option_count: next as usize })
}

/// The items as they stand, and how many options they speak of. Each colour of a secondary
/// item becomes an option, which the options that use that colour cannot do without.
fn items_of(matrix: &Matrix) -> (Vec<Item>, usize) {
    let chosen = |option: Index| Literal::chosen(option + 1);
    let primary = matrix.primary_items().map(|options| options.iter().copied().map(chosen));
    let mut items: Vec<Item> =
        primary.map(|literals| Item { literals: literals.collect(), is_primary: true }).collect();
    let mut option_count = matrix.option_count() as Index + 1;
    for users in matrix.secondary_items() {
        let mut colours: FxHashMap<Index, Literal> = FxHashMap::default();
        let mut literals = SmallVec::new();
        for user in users {
            if user.colour == NO_COLOUR {
                literals.push(chosen(user.other));
                continue;
            }
            let colour = *colours.entry(user.colour).or_insert_with(|| {
                literals.push(Literal::chosen(option_count));
                option_count += 1;
                Literal::chosen(option_count - 1)
            });
            items
                .push(Item { literals: smallvec![chosen(user.other), !colour], is_primary: false });
        }
        items.push(Item { literals, is_primary: false });
    }
    (items, option_count as usize)
}

/// Which literals are known to be equal, as a union-find forest.
struct Equals {
    /// For each option, a literal that holds just when it is chosen.
    parents: Vec<Literal>,
    joins: usize,
    is_impossible: bool,
}

impl Equals {
    fn new(option_count: usize) -> Self {
        let parents = (0..option_count as Index).map(Literal::chosen).collect();
        Self { parents, joins: 0, is_impossible: false }
    }

    fn parent(&self, literal: Literal) -> Literal {
        let parent = self.parents[literal.option() as usize];
        if literal.is_chosen() { parent } else { !parent }
    }

    fn set_parent(&mut self, literal: Literal, parent: Literal) {
        self.parents[literal.option() as usize] =
            if literal.is_chosen() { parent } else { !parent };
    }

    /// The first of the literals that equal this one.
    fn find(&mut self, mut literal: Literal) -> Literal {
        while self.parent(literal) != literal {
            self.set_parent(literal, self.parent(self.parent(literal)));
            literal = self.parent(literal);
        }
        literal
    }

    fn join(&mut self, one: Literal, other: Literal) {
        let (one, other) = (self.find(one), self.find(other));
        if one == !other {
            self.is_impossible = true;
        } else if one != other {
            self.set_parent(one.max(other), one.min(other));
            self.joins += 1;
        }
    }

    /// Rewrites an item by what is known, and notes what it adds. False if it has no more to say.
    fn reduce(&mut self, item: &mut Item) -> bool {
        let literals = &mut item.literals;
        literals.iter_mut().for_each(|literal| *literal = self.find(*literal));
        literals.retain(|literal| *literal != NEVER);
        literals.sort_unstable();
        let twins = literals.windows(2).position(|two| two[0].option() == two[1].option());
        match (&literals[..], twins) {
            ([ALWAYS, others @ ..], _) => others.iter().for_each(|&other| self.join(other, NEVER)),
            (_, Some(at)) if literals[at] == literals[at + 1] => {
                self.join(literals[at], NEVER);
                return true;
            }
            // One of a literal and its negation holds.
            (_, Some(at)) => {
                let others = literals[..at].iter().chain(&literals[at + 2..]);
                others.for_each(|&other| self.join(other, NEVER));
            }
            ([] | [_], _) if !item.is_primary => {}
            ([], _) => self.is_impossible = true,
            (&[only], _) => self.join(only, ALWAYS),
            (&[one, other], _) if item.is_primary => self.join(one, !other),
            _ => return true,
        }
        false
    }
}
