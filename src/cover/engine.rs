//! The choice of a search.

/// Which search starts on a puzzle or problem. All find the same solutions, though
/// perhaps in another order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Algorithm X on dancing links. If they prove slow, the lanes and the learner take over.
    #[default]
    Dlx,
    /// Vector lanes from the start: one lane for each puzzle of a batch of classic
    /// 9x9, and otherwise one for each of many nodes of one search tree. The links
    /// take a matrix that is very large.
    Simd,
    /// Knuth's plain dancing links, with none of the tuning. They know no colours,
    /// so the tuned links take a problem that has some.
    Textbook,
    /// Plain backtracking over the cells of a grid, with no matrix at all. A problem
    /// that is not a grid gets [`Engine::Textbook`].
    Backtrack,
    /// Clause learning from the start.
    Learn,
}

impl Engine {
    /// Every engine.
    pub const ALL: [Self; 5] =
        [Self::Dlx, Self::Simd, Self::Textbook, Self::Backtrack, Self::Learn];

    /// What `--engine` calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Dlx => "dlx",
            Self::Simd => "simd",
            Self::Textbook => "textbook",
            Self::Backtrack => "backtrack",
            Self::Learn => "learn",
        }
    }
}

/// Whether a slow search gets help.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Learning {
    /// The engine that starts does all the work, however long it takes.
    Never,
    /// The lanes and the learner join a search that proves slow.
    #[default]
    WhenSlow,
    /// The learner does the work from the start, as with [`Engine::Learn`].
    AtOnce,
}
