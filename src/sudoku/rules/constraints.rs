//! Adding constraints to rules, and taking them away.

use super::Rules;
use crate::limits::{Stop, Watch};
use crate::sudoku::cell::Mask;
use crate::sudoku::error::Error;
use crate::sudoku::tables::Tables;
use crate::variants::encoding::Encoding;
use crate::variants::{Constrained, Constraint, Kind, MAX_CONSTRAINTS, Meaning};

impl Rules {
    /// These rules and some cages, lines, dots or outside clues. Their meanings are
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
        self.constrained(all, Constrained::new)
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
        let rules = self.constrained(rest, |rest, tables| Ok(Constrained::fewer(rest, tables)));
        rules.expect("nothing is checked")
    }

    /// These rules with only the constraints that `keep` picks by index. A negative
    /// rule still skips the edges of dots that go, so no solution is ever lost.
    pub(crate) fn relaxed(&self, keep: impl Fn(usize) -> bool) -> Self {
        let (rest, meanings) = (kept(self.constraints(), &keep), kept(self.meanings(), &keep));
        let work_out =
            |rest, tables: &Tables| Ok(Constrained::with_meanings(rest, meanings, tables));
        self.constrained(rest, work_out).expect("nothing is checked")
    }

    /// What each of [`Rules::constraints`] means.
    pub(crate) fn meanings(&self) -> &[Meaning] {
        self.worked_out().map_or(&[], |own| &own.meanings)
    }

    /// For each cell, the digits that dots, lines and marked cells leave it from the start.
    #[inline]
    pub(crate) fn first_digits(&self) -> Option<&[Mask]> {
        self.worked_out().map(|own| own.digits.as_slice())
    }

    /// The matrix, if there are constraints. The first search builds it, on its own clock.
    #[inline]
    pub(crate) fn build_encoding(&self, watch: &Watch) -> Result<Option<&Encoding>, Stop> {
        self.worked_out().map(|own| own.encoding(self.tables(), watch)).transpose()
    }

    /// The same, however long it takes.
    pub(crate) fn encoding(&self) -> Option<&Encoding> {
        self.build_encoding(&Watch::default()).expect("there are no limits")
    }

    /// One sentence for each rule besides those of rows, columns, and boxes or regions. They
    /// speak of the marks as the SVG pictures draw them.
    pub(crate) fn sentences(&self) -> Vec<String> {
        let variants = self.variants().map(|variant| variant.sentence().into());
        let constraints = self.constraints().iter().map(Constraint::sentence);
        let mut sentences: Vec<String> = Vec::new();
        for sentence in variants.chain(constraints) {
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        sentences
    }

    #[inline]
    fn worked_out(&self) -> Option<&Constrained> {
        self.custom.as_ref()?.constrained.as_ref()
    }

    /// The same layout and variants, with these constraints in place of their own.
    fn constrained(
        &self,
        constraints: Vec<Constraint>,
        work_out: impl FnOnce(Vec<Constraint>, &Tables) -> Result<Constrained, Error>,
    ) -> Result<Self, Error> {
        let mut custom = self.custom_part(self.variants().collect());
        if !constraints.is_empty() {
            let regions = constraints.iter().filter(|one| *one.kind() == Kind::Region);
            custom.tables.add_extra_houses(regions.map(Constraint::cells));
            custom.constrained = Some(work_out(constraints, &custom.tables)?);
        }
        Ok(self.with_custom(custom))
    }
}

fn kept<T: Clone>(all: &[T], keep: impl Fn(usize) -> bool) -> Vec<T> {
    (0..all.len()).filter(|&at| keep(at)).map(|at| all[at].clone()).collect()
}
