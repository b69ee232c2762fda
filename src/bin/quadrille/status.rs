//! Exit codes.

/// How things went, from best to worst. A batch exits with its worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Done,
    /// Several solutions, or a wrong answer key.
    Unsound,
    NoSolution,
    /// A timeout left something undecided.
    Undecided,
    /// Unreadable input, wrong usage, or an I/O error.
    BadInput,
}

impl Status {
    pub fn code(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::NoSolution => 1,
            Self::BadInput => 2,
            Self::Unsound => 3,
            Self::Undecided => 4,
        }
    }
}
