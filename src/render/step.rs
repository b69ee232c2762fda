//! A step of logic, drawn on the grid of candidates.

mod svg;
mod terminal;

use crate::explain::{Advice, ChainLink, Step};
use crate::sudoku::{Candidate, Cell, Grid};

/// A step on the grid of candidates, showing no more than a hint of its level tells.
#[derive(Clone, Copy)]
struct StepPicture<'a> {
    position: &'a Grid,
    step: &'a Step,
    level: u8,
}

/// The part that a candidate plays in a step.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Pattern,
    Removed,
    Placed,
}

impl Part {
    const ALL: [Self; 3] = [Self::Pattern, Self::Removed, Self::Placed];

    fn caption(self) -> &'static str {
        match self {
            Self::Pattern => "reason",
            Self::Removed => "remove",
            Self::Placed => "write in",
        }
    }
}

impl<'a> StepPicture<'a> {
    fn new(advice: &'a Advice, level: u8) -> Self {
        Self { position: &advice.position, step: advice.step(), level }
    }

    /// The cell whose digit is being kept back, once the hint has named that cell.
    /// Its candidates could give the digit away, so it shows a question mark.
    fn secret(self) -> Option<Cell> {
        let cell = self.step.place().first()?.cell();
        (self.level == 2 || self.level < 2 && self.step.focus() == [cell]).then_some(cell)
    }

    fn is_shaded(self, cell: Cell) -> bool {
        let in_house =
            || self.step.houses().iter().any(|house| house.cells().any(|own| own == cell));
        if self.level < 2 {
            self.step.focus().contains(&cell)
        } else {
            in_house() || self.is_in_pattern(cell)
        }
    }

    fn is_in_pattern(self, cell: Cell) -> bool {
        self.level >= 2 && self.step.cells().contains(&cell)
    }

    /// Whether single candidates are marked. Those of a step that places a digit would tell it.
    fn marks_candidates(self) -> bool {
        self.level > 2 || self.level == 2 && self.step.place().is_empty()
    }

    fn part(self, candidate: Candidate) -> Option<Part> {
        let lists = [
            (Part::Placed, self.step.place()),
            (Part::Removed, self.step.remove()),
            (Part::Pattern, self.step.candidates()),
        ];
        let (part, _) = lists.into_iter().find(|(_, list)| list.contains(&candidate))?;
        self.marks_candidates().then_some(part)
    }

    /// The parts that the legend has to explain.
    fn parts(self) -> impl Iterator<Item = Part> {
        let step = self.step;
        let named = move || step.candidates().iter().chain(step.remove()).chain(step.place());
        Part::ALL.into_iter().filter(move |&part| named().any(|&one| self.part(one) == Some(part)))
    }

    fn links(self) -> &'a [ChainLink] {
        if self.marks_candidates() { self.step.links() } else { &[] }
    }
}
