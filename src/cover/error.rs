//! What is refused: an item, an option, a model or a problem's costs.

/// The most items and entries that one problem can have between them.
pub(super) const MAX_SIZE: usize = 1 << 28;
/// The most entries that a model's options may have between them.
pub(super) const MAX_ENTRIES: usize = 10_000_000;

/// Why an item, an option, a model or a search for the cheapest solutions was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An item's name is empty, or holds white space, `:` or `|`; or a colour is
    /// empty or holds white space.
    #[error("{0:?} is not a name: names are not empty and have no space, `:` or `|`")]
    BadName(String),
    /// An item is declared twice, or named twice by one option.
    #[error("item {0:?} is repeated")]
    RepeatedItem(String),
    /// An option names an item that was not declared.
    #[error("unknown item {0:?}")]
    UnknownItem(String),
    /// Only secondary items take colours.
    #[error("primary item {0:?} cannot have a colour")]
    ColouredPrimary(String),
    /// The problem has more than 2^28 items and entries.
    #[error("the problem has more than {MAX_SIZE} items and entries")]
    TooLarge,
    /// What stands before an item's `|` is not a number or a range, or allows no
    /// number from 1 up.
    #[error(
        "{0:?} has a bad multiplicity: write it like 2|a or 0:3|a, low to high, with a top of at least 1"
    )]
    BadMultiplicity(String),
    /// Only primary items take multiplicities.
    #[error("secondary item {0:?} cannot have a multiplicity")]
    SecondaryMultiplicity(String),
    /// What follows a `|` in an option is not a whole number, or the option's costs add
    /// up to more than 64 bits hold.
    #[error("{0:?} is not a cost: write a whole number like |25, up to {most} for one option", most = u64::MAX)]
    BadCost(String),
    /// The cheapest solutions were asked for, and this item is covered other than once.
    #[error("the cheapest solution cannot be found with multiplicities, and item {0:?} has one")]
    CostsWithMultiplicity(String),
    /// The costs are so large that a solution's total might not fit in 64 bits.
    #[error("the costs are too large: a solution's total could pass {}", u64::MAX)]
    CostOverflow,
    /// A model's size is 0.
    #[error("the size must be at least 1")]
    EmptyModel,
    /// A model's options could have more than ten million entries between them.
    #[error("the model is too large: its options could have more than {MAX_ENTRIES} entries")]
    LargeModel,
    /// In a box, a piece can always be turned over.
    #[error("one-sided pieces need a flat board: in a box, any piece can be turned over")]
    OneSidedInBox,
    /// No problem was found that has just one solution for each class.
    #[error(
        "these tilings cannot be counted up to symmetry: the pieces that are used exactly once \
         may not tell a tiling from its mirror images and turns"
    )]
    SymmetryRemains,
}

/// Refuses a model before any of it is built.
pub(super) fn check_size(entries: usize) -> Result<(), Error> {
    match entries {
        0 => Err(Error::EmptyModel),
        1..=MAX_ENTRIES => Ok(()),
        _ => Err(Error::LargeModel),
    }
}
