//! What a search found out about a puzzle.

use super::grid::Grid;
use crate::Stop;

/// What a search found out about a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It has this solution and no other.
    Unique(Grid),
    /// It has these two solutions, and perhaps more.
    Multiple(Box<[Grid; 2]>),
    /// It has this solution, and the search for others ended for this reason. That
    /// is [`Stop::Limit`] if they were not asked for.
    Solvable(Grid, Stop),
    /// It has no solution.
    None,
    /// The search was cut short before it found anything out.
    Unknown(Stop),
}

impl Verdict {
    /// The verdict of a search that found these solutions, and then ended or was stopped.
    #[inline]
    pub(crate) fn new(solutions: impl IntoIterator<Item = Grid>, stop: Option<Stop>) -> Self {
        let mut solutions = solutions.into_iter();
        let Some(first) = solutions.next() else { return stop.map_or(Self::None, Self::Unknown) };
        match (solutions.next(), stop) {
            (Some(second), _) => Self::Multiple(Box::new([first, second])),
            (None, Some(stop)) => Self::Solvable(first, stop),
            (None, None) => Self::Unique(first),
        }
    }

    /// A solution, if one was found.
    #[inline]
    pub fn solution(&self) -> Option<&Grid> {
        match self {
            Self::Unique(solution) | Self::Solvable(solution, _) => Some(solution),
            Self::Multiple(solutions) => Some(&solutions[0]),
            Self::None | Self::Unknown(_) => None,
        }
    }

    /// What cut the search short before it had done what was asked, if anything did.
    #[inline]
    pub fn stop(&self) -> Option<Stop> {
        match *self {
            Self::Solvable(_, stop) | Self::Unknown(stop) if stop != Stop::Limit => Some(stop),
            _ => None,
        }
    }

    /// `unique`, `multiple`, `none`, `solvable` if no more was asked, or `unknown`.
    pub fn word(&self) -> &'static str {
        match self {
            Self::Unique(_) => "unique",
            Self::Multiple(_) => "multiple",
            Self::None => "none",
            Self::Solvable(_, Stop::Limit) => "solvable",
            Self::Solvable(..) | Self::Unknown(_) => "unknown",
        }
    }
}
