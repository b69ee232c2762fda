//! Why a search cannot be shown.

/// Why there is no trace, or no page of it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The givens break a rule, and so make no matrix. It has the name of the cage or line, if any.
    #[error("the givens clash{}, so there is no search", with(.0.as_deref()))]
    Clash(Option<String>),
    /// A problem with multiplicities has a search of its own, which is not traced.
    #[error("a trace follows Algorithm X, and a problem with multiplicities needs another search")]
    Multiplicities,
    /// The constraint of this name takes too many rows when it is written plainly.
    #[error("{0} makes the matrix too large to trace")]
    LargeConstraint(String),
    /// The matrix alone would fill a page.
    #[error(
        "{items} items and {options} options do not fit in a page of 5 MB; \
         `quadrille trace` without --html tells the search in words"
    )]
    LargePage {
        /// The columns of the matrix.
        items: usize,
        /// Its rows.
        options: usize,
    },
}

fn with(constraint: Option<&str>) -> String {
    constraint.map(|name| format!(" with {name}")).unwrap_or_default()
}
