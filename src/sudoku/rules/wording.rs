//! Rules in words, for someone who meets them for the first time.

use super::Rules;
use crate::sudoku::Kind;

impl Rules {
    /// One sentence for each rule besides those of rows, columns, and boxes or regions. They
    /// speak of the marks as the SVG pictures draw them.
    ///
    /// ```
    /// use quadrille::sudoku::{Rules, Variant};
    ///
    /// let rules = Rules::default().with_variant(Variant::AntiKing)?;
    /// assert_eq!(rules.sentences(), ["Cells that touch, even at a corner, hold different digits."]);
    /// # Ok::<(), quadrille::sudoku::Error>(())
    /// ```
    pub fn sentences(&self) -> Vec<String> {
        let variants = self.variants().map(|variant| variant.sentence().into());
        let constraints = self.constraints().iter().map(|one| one.kind().sentence());
        let mut sentences: Vec<String> = Vec::new();
        for sentence in variants.chain(constraints) {
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        sentences
    }
}

impl Kind {
    fn sentence(&self) -> String {
        let text: &str = match self {
            Self::Cage(_) => {
                "The digits in a dashed cage differ, and add up to its total if it has one."
            }
            Self::Sum(_) => "The digits in a dotted outline add up to its Σ, and may repeat.",
            Self::Region => "The digits in a tinted region differ.",
            Self::Thermometer => "Digits rise along a thermometer from its bulb.",
            Self::Arrow(1) => "The digits along an arrow add up to the one in its circle.",
            Self::Arrow(_) => "The digits along an arrow add up to the number in its pill.",
            Self::Difference(1) => "Digits joined by a white dot are consecutive.",
            Self::Difference(_) => "Digits joined by a numbered white dot differ by that number.",
            Self::Ratio(2) => "Of two digits joined by a black dot, one is double the other.",
            Self::Ratio(_) => "Digits joined by a numbered black dot are in that ratio.",
            Self::X => "Digits joined by an X add up to 10.",
            Self::V => "Digits joined by a V add up to 5.",
            Self::GreaterThan => "A sign between two cells points to the smaller digit.",
            Self::Whisper(gap) => &format!("Neighbours on a green line differ by at least {gap}."),
            Self::Renban => "The digits on a purple line are consecutive, in any order.",
            Self::Palindrome => "A thin grey line reads the same from both ends.",
            Self::Between => {
                "The digits on a line between two circles lie strictly between theirs."
            }
            Self::RegionSum => "A blue line has the same total in each box that it passes through.",
            Self::Quadruple(_) => "The digits in a small circle appear in the four cells round it.",
            Self::Sandwich(_) => {
                "A number beside a row or column is the total between its lowest and highest digits."
            }
            Self::LittleKiller(_) => {
                "A number with an arrow is the total of the diagonal that it points along."
            }
            Self::Odd => "A grey circle holds an odd digit.",
            Self::Even => "A grey square holds an even digit.",
            Self::NonConsecutive => "Cells that share an edge never hold consecutive digits.",
            Self::StrictKropki => {
                "Neighbours with no dot are not consecutive, and neither is double the other."
            }
            Self::StrictXv => "Neighbours with no X or V add up to neither 10 nor 5.",
            Self::NegativeDifference(gap) => {
                &format!("Neighbours with no dot do not differ by {gap}.")
            }
            Self::NegativeRatio(ratio) => {
                &format!("Neighbours with no dot are not in a ratio of {ratio}.")
            }
            Self::Custom(_) => &format!("An orange line follows the rule \"{}\".", self.name()),
        };
        text.into()
    }
}
