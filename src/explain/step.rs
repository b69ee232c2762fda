//! A deduction as the public sees it: its sentences, and the same as data.

use super::deduction::Deduction;
use super::diagram::{Diagram, DiagramLink, Inference};
use super::distinct::distinct;
use super::incidence::OptionId;
use super::position::Position;
use super::technique::Technique;
use super::wording::Wording;
use crate::sudoku::{Candidate, Cell, House};

/// One deduction.
///
/// ```
/// use quadrille::explain::{Explainer, Inference, Technique};
///
/// let puzzle =
///     "....7...4.3........98...1.71...9.6.8......95...365..1..6...8...5.1.6.......7...2.".parse()?;
/// let explanation = Explainer::new().explain(&puzzle)?;
/// let step = explanation.steps().iter().find(|step| step.technique() == Technique::Skyscraper).unwrap();
/// assert_eq!(step.houses()[0].to_string(), "row 3");
/// assert_eq!(step.cells().len(), 4);
/// assert_eq!(step.links()[0].inference(), Inference::Strong);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    technique: Technique,
    text: String,
    matrix_text: String,
    place: Vec<Candidate>,
    remove: Vec<Candidate>,
    candidates: Vec<Candidate>,
    cells: Vec<Cell>,
    houses: Vec<House>,
    links: Vec<ChainLink>,
    focus: Vec<Cell>,
}

impl Step {
    /// `position` is as the reader has it, just before the step.
    pub(super) fn new(
        deduction: &Deduction,
        position: &Position<'_>,
        wording: &Wording<'_>,
    ) -> Self {
        let named = |options: &[OptionId]| -> Vec<Candidate> {
            options.iter().map(|&option| wording.candidate(option)).collect()
        };
        let diagram = Diagram::of(&deduction.reason, position);

        let (incidence, size) = (position.incidence, position.incidence.tables.size);
        let candidates = distinct(named(&diagram.options));
        let cell_items = diagram.items.iter().filter(|item| incidence.cells().contains(item));
        let cells = (candidates.iter().map(|candidate| candidate.cell()))
            .chain(cell_items.map(|&cell| Cell::at(cell as usize, size)));
        let houses = diagram.items.iter().filter_map(|&item| incidence.house_of(item));
        let link = |arrow: &DiagramLink| ChainLink {
            inference: arrow.inference,
            from: named(&arrow.from),
            to: named(&arrow.to),
        };
        let start = diagram.start.as_ref().unwrap_or(&diagram.items);
        let spanned = start.iter().flat_map(|&item| incidence.options_of(item));
        Self {
            focus: distinct(spanned.map(|&option| wording.candidate(option).cell())),
            technique: deduction.technique,
            text: wording.reasoning(deduction),
            matrix_text: wording.in_matrix_terms(deduction),
            place: named(deduction.placement().as_slice()),
            remove: named(&deduction.remove),
            cells: distinct(cells),
            candidates,
            houses: distinct(houses).into_iter().cloned().collect(),
            links: diagram.links.iter().map(link).collect(),
        }
    }

    /// The kind of reasoning.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The reasoning, in English. A nested proof takes several indented lines.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The same reasoning in terms of items and options.
    pub fn matrix_text(&self) -> &str {
        &self.matrix_text
    }

    /// The digits that it writes in.
    pub fn place(&self) -> &[Candidate] {
        &self.place
    }

    /// The candidates that it rules out, besides those that a placed digit does.
    pub fn remove(&self) -> &[Candidate] {
        &self.remove
    }

    /// The candidates that its pattern is made of. In a proof by contradiction, they
    /// are the one that is supposed and those that it forces, in order.
    pub fn candidates(&self) -> &[Candidate] {
        &self.candidates
    }

    /// The cells that its pattern is made of.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The houses that it reasons about. For a proof, that is where the dead end is.
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// Where to look for it: whole houses or single cells, which do not give it away.
    #[cfg(feature = "render")]
    pub(crate) fn focus(&self) -> &[Cell] {
        &self.focus
    }

    /// The links of a chain, a wing or a proof, in the order that its text follows them.
    pub fn links(&self) -> &[ChainLink] {
        &self.links
    }
}

/// One link in a [`Step`]. Each end is a candidate, or a group that holds if any of its members does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ChainLink {
    inference: Inference,
    from: Vec<Candidate>,
    to: Vec<Candidate>,
}

impl ChainLink {
    /// What it says about its ends.
    pub fn inference(&self) -> Inference {
        self.inference
    }

    /// The end that the reasoning comes from.
    pub fn from(&self) -> &[Candidate] {
        &self.from
    }

    /// The end that it goes to.
    pub fn to(&self) -> &[Candidate] {
        &self.to
    }
}
