//! Adding constraints to rules, and taking them away.

use super::{Error, Rules};
use crate::variants::encoding::{Encoding, MAX_ENTRIES, TooLarge};
use crate::variants::{Constraint, Kind, Meaning};

/// The most constraints that one puzzle may have.
pub(crate) const MAX_CONSTRAINTS: usize = 10_000;

/// Some rules' constraints, worked out.
pub(super) struct Constrained {
    constraints: Vec<Constraint>,
    meanings: Vec<Meaning>,
    encoding: Encoding,
}

impl Rules {
    /// These rules and some cages, lines, dots or outside clues. The matrix is
    /// worked out afresh on each call, so it is cheaper to add many at once.
    ///
    /// Fails, naming the constraint, if one is misshapen or off the grid, has a
    /// total that its cells cannot reach, or takes the matrix past 4,000,000 entries.
    ///
    /// ```
    /// use quadrille::sudoku::{Cell, Constraint, Kind, Rules};
    ///
    /// let cage = Constraint::new(Kind::Cage(Some(18)), [Cell::new(0, 0), Cell::new(0, 1)]);
    /// let error = Rules::default().with_constraints([cage]).unwrap_err();
    /// assert_eq!(error.to_string(), "the cage at r1c1 cannot have a total of 18, only 3 to 17");
    /// ```
    pub fn with_constraints(
        self,
        constraints: impl IntoIterator<Item = Constraint>,
    ) -> Result<Self, Error> {
        let mut all = self.constraints().to_vec();
        for constraint in constraints {
            constraint.check(self.size())?;
            if all.len() == MAX_CONSTRAINTS {
                return Err(Error(format!("a puzzle has at most {MAX_CONSTRAINTS} constraints")));
            }
            all.push(constraint);
        }
        if all.len() == self.constraints().len() {
            return Ok(self);
        }
        let meanings = self.meanings_of(&all, MAX_ENTRIES)?;
        self.constrained(all, meanings, MAX_ENTRIES)
    }

    /// The cages, lines, dots and outside clues, in the order that they were added.
    pub fn constraints(&self) -> &[Constraint] {
        self.worked_out().map_or(&[], |own| &own.constraints)
    }

    /// These rules without the constraint at `index` of [`Rules::constraints`], if
    /// there is one. A negative rule then covers the edge where a dot was.
    #[must_use]
    pub fn without_constraint(&self, index: usize) -> Self {
        let rest = kept(self.constraints(), |at| at != index);
        let meanings = self.meanings_of(&rest, usize::MAX);
        let rules = meanings.and_then(|meanings| self.constrained(rest, meanings, usize::MAX));
        rules.expect("there is no limit")
    }

    /// These rules with only the constraints that `keep` picks by index. A negative
    /// rule still skips the edges of dots that go, so no solution is ever lost.
    pub(crate) fn relaxed(&self, keep: impl Fn(usize) -> bool) -> Self {
        let (rest, meanings) = (kept(self.constraints(), &keep), kept(self.meanings(), &keep));
        self.constrained(rest, meanings, usize::MAX).expect("there is no limit")
    }

    /// What each of [`Rules::constraints`] means.
    pub(crate) fn meanings(&self) -> &[Meaning] {
        self.worked_out().map_or(&[], |own| &own.meanings)
    }

    /// The matrix, if there are constraints.
    #[inline]
    pub(crate) fn encoding(&self) -> Option<&Encoding> {
        self.worked_out().map(|own| &own.encoding)
    }

    #[inline]
    fn worked_out(&self) -> Option<&Constrained> {
        self.custom.as_ref()?.constrained.as_ref()
    }

    /// Gives up as soon as the meanings alone would take the matrix past `limit` entries.
    fn meanings_of(&self, all: &[Constraint], limit: usize) -> Result<Vec<Meaning>, Error> {
        let mut entries: usize = 0;
        let meaning = |constraint| {
            let meaning = Meaning::new(constraint, all, self.tables());
            entries += meaning.rough_entries();
            if entries > limit { Err(too_large(constraint)) } else { Ok(meaning) }
        };
        all.iter().map(meaning).collect()
    }

    /// The same layout and variants, with these constraints in place of their own.
    fn constrained(
        &self,
        constraints: Vec<Constraint>,
        meanings: Vec<Meaning>,
        limit: usize,
    ) -> Result<Self, Error> {
        let mut custom = self.custom_part(self.variants().collect());
        if !constraints.is_empty() {
            let regions = constraints.iter().filter(|one| *one.kind() == Kind::Region);
            custom.tables.add_extra_houses(regions.map(Constraint::cells));
            let encoding = Encoding::new(&custom.tables, &meanings, limit)
                .map_err(|TooLarge(at)| too_large(&constraints[at]))?;
            custom.constrained = Some(Constrained { constraints, meanings, encoding });
        }
        Ok(self.with_custom(custom))
    }
}

fn too_large(constraint: &Constraint) -> Error {
    Error(format!("{constraint} takes the matrix past {MAX_ENTRIES} entries"))
}

fn kept<T: Clone>(all: &[T], keep: impl Fn(usize) -> bool) -> Vec<T> {
    (0..all.len()).filter(|&at| keep(at)).map(|at| all[at].clone()).collect()
}
