//! Alphabets: which symbol stands for which digit.

use super::{Candidate, MAX_SIZE, MIN_SIZE, SYMBOLS};
use crate::ReadError;
use std::str::FromStr;
use std::sync::Arc;

/// The symbols for a grid's digits. The default is `1`-`9`, then `A` onward.
///
/// ```
/// use quadrille::sudoku::Symbols;
///
/// let hex: Symbols = "0123456789ABCDEF".parse()?;
/// assert_eq!(hex.symbol(1), Some('0'));
/// # Ok::<(), quadrille::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Symbols {
    /// Each digit's symbol, unless they are the usual ones.
    pub(crate) own: Option<Arc<[char]>>,
    /// Whether the input wrote `10`, `11`, ... for the digits past 9.
    pub(crate) numbers: bool,
}

impl Symbols {
    /// The one character for a digit, which counts from 1.
    pub fn symbol(&self, digit: u8) -> Option<char> {
        let index = usize::from(digit).checked_sub(1)?;
        match &self.own {
            Some(own) => own.get(index).copied(),
            None => SYMBOLS.get(index + 1).copied().map(char::from),
        }
    }

    /// A digit as the input would write it. 0 is a blank.
    pub fn text(&self, digit: u8) -> String {
        match self.symbol(digit) {
            Some(symbol) if self.numbers => symbol.to_digit(36).unwrap_or(digit.into()).to_string(),
            symbol => symbol.unwrap_or('.').to_string(),
        }
    }

    /// `r1c2=3`, in these symbols.
    pub fn name(&self, candidate: Candidate) -> String {
        format!("{}={}", candidate.cell(), self.text(candidate.digit()))
    }

    /// The digit, up to `size`, that is written as `text`, or failing that in the other letter case.
    pub fn digit_named(&self, text: &str, size: usize) -> Option<u8> {
        let digits = || 1..=size.min(MAX_SIZE) as u8;
        (digits().find(|&digit| self.text(digit) == text))
            .or_else(|| digits().find(|&digit| self.text(digit).eq_ignore_ascii_case(text)))
    }

    /// How many digits there are. `None` for the usual symbols, which suit any size.
    pub fn size(&self) -> Option<usize> {
        Some(self.own.as_ref()?.len())
    }

    /// Whether these are `1`-`9`, then `A` onward.
    pub(crate) fn is_usual(&self) -> bool {
        let own = self.own.iter().flat_map(|own| own.iter());
        own.zip(&SYMBOLS[1..]).all(|(&own, &usual)| own == char::from(usual))
    }

    /// The digit that a character stands for, in either letter case.
    pub(crate) fn digit(&self, symbol: char) -> Option<u8> {
        if self.own.is_none() {
            let digit = symbol.to_digit(MAX_SIZE as u32 + 1)?;
            return (digit > 0).then_some(digit as u8);
        }
        let digits = || 1..=MAX_SIZE as u8;
        let alike = |own: char| own.to_lowercase().eq(symbol.to_lowercase());
        (digits().find(|&digit| self.symbol(digit) == Some(symbol)))
            .or_else(|| digits().find(|&digit| self.symbol(digit).is_some_and(alike)))
    }
}

/// Parses the symbols written out in order.
impl FromStr for Symbols {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let own: Vec<char> = text.chars().collect();
        if let Some(bad) = own.iter().find(|symbol| !symbol.is_alphanumeric()) {
            return Err(ReadError::new(format_args!("{bad:?} is not a letter or a digit")));
        }
        if let Some(twice) = own.iter().find(|&&symbol| text.matches(symbol).count() > 1) {
            return Err(ReadError::new(format_args!("{twice:?} is there twice")));
        }
        if !(MIN_SIZE..=MAX_SIZE).contains(&own.len()) {
            return Err(ReadError::new(format_args!("{} symbols, expected 4 to 25", own.len())));
        }
        Ok(Self { own: Some(own.into()), numbers: false })
    }
}
