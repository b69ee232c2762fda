//! Building a problem from named items, and refusing what the links could not take.

use super::error::{Error, MAX_SIZE};
use super::links::{Index, NO_COLOUR};
use super::problem::Problem;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::ops::RangeInclusive;

/// Makes a [`Problem`] from named items.
///
/// ```
/// use quadrille::cover::Builder;
///
/// let mut builder = Builder::new(["p", "q"], ["x"])?;
/// builder.add_option(["p", "x:red"])?;
/// builder.add_option(["q", "x:blue"])?;
/// builder.add_option(["q", "x:red"])?;
/// let solution = builder.build().solutions().next().unwrap();
/// assert_eq!(solution.options(), [0, 2]);
/// # Ok::<(), quadrille::cover::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Builder {
    problem: Problem,
    /// Short names are kept inline, which saves a huge problem a cache miss on each.
    item_numbers: FxHashMap<SmallVec<[u8; 16]>, Index>,
    colour_numbers: FxHashMap<String, Index>,
    /// For each item, the last call of `add_option` that named it.
    last_named: Vec<u64>,
    calls: u64,
}

/// One word of an option that has been checked, but not yet added.
struct Entry {
    item: Index,
    colour: Colour,
}

enum Colour {
    Numbered(Index),
    /// It gets a number only once its whole option is accepted.
    New(String),
}

impl Builder {
    /// Starts a problem with these primary and secondary items. A primary item is
    /// covered once, unless a multiplicity comes before its name: `"2|a"` is covered
    /// twice, and `"0:3|a"` up to three times. Options use the bare name.
    ///
    /// ```
    /// use quadrille::cover::Builder;
    ///
    /// let mut builder = Builder::new(["1:2|guest"], ["ann", "bob", "cy"])?;
    /// for name in ["ann", "bob", "cy"] {
    ///     builder.add_option(["guest", name])?;
    /// }
    /// assert_eq!(builder.build().solutions().count(), 6);
    /// # Ok::<(), quadrille::cover::Error>(())
    /// ```
    pub fn new<Name: AsRef<str>>(
        primary: impl IntoIterator<Item = Name>,
        secondary: impl IntoIterator<Item = Name>,
    ) -> Result<Self, Error> {
        let mut builder = Self::default();
        primary.into_iter().try_for_each(|name| builder.declare(name.as_ref(), true))?;
        secondary.into_iter().try_for_each(|name| builder.declare(name.as_ref(), false))?;
        Ok(builder)
    }

    /// Primary items must all come before the first secondary one.
    pub(super) fn declare(&mut self, word: &str, primary: bool) -> Result<(), Error> {
        let problem = &mut self.problem;
        let (multiplicity, name) = split_multiplicity(word)?;
        if multiplicity.is_some() && !primary {
            return Err(Error::SecondaryMultiplicity(name.into()));
        }
        if name.is_empty() || name.contains(|c| is_space(c) || c == ':' || c == '|') {
            return Err(Error::BadName(name.into()));
        }
        if problem.names.len() == MAX_SIZE {
            return Err(Error::TooLarge);
        }
        if self.item_numbers.contains_key(name.as_bytes()) {
            return Err(Error::RepeatedItem(name.into()));
        }
        self.item_numbers.insert(name.as_bytes().into(), problem.names.len() as Index);
        problem.names.push(name.into());
        problem.primary_count += usize::from(primary);
        problem.multiplicities.extend(primary.then(|| multiplicity.unwrap_or(1..=1)));
        self.last_named.push(0);
        Ok(())
    }

    /// Adds an option and returns its number. `"x:c"` gives secondary item `x`
    /// the colour `c`, and `"|25"` adds 25 to the option's cost. If the option is
    /// refused, or `items` panics, the problem stays as it was.
    pub fn add_option(
        &mut self,
        items: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<usize, Error> {
        // The caller's code runs only in this first loop, which leaves the problem
        // alone. The links index unchecked, and rely on every option being whole.
        self.calls += 1;
        let room = MAX_SIZE - self.problem.names.len() - self.problem.items.len();
        let mut entries: SmallVec<[Entry; 8]> = SmallVec::new();
        let mut cost: Option<u64> = None;
        for word in items {
            let word = word.as_ref();
            if word.starts_with('|') {
                cost = Some(add_cost(cost.unwrap_or(0), word)?);
                continue;
            }
            entries.push(self.check_entry(word)?);
            if entries.len() > room {
                return Err(Error::TooLarge);
            }
        }

        for Entry { item, colour } in entries {
            let colour = match colour {
                Colour::Numbered(number) => number,
                Colour::New(name) => self.colour_number(&name),
            };
            self.problem.items.push(item);
            self.problem.colours.push(colour);
        }
        if cost.is_some() || !self.problem.costs.is_empty() {
            self.problem.costs.resize(self.problem.ends.len(), 0);
            self.problem.costs.push(cost.unwrap_or(0));
        }
        self.problem.ends.push(self.problem.items.len() as Index);
        Ok(self.problem.ends.len() - 1)
    }

    fn check_entry(&mut self, word: &str) -> Result<Entry, Error> {
        let (name, colour) = word.split_once(':').map_or((word, None), |(n, c)| (n, Some(c)));
        let item = self.item_numbers.get(name.as_bytes());
        let item = *item.ok_or_else(|| Error::UnknownItem(name.into()))?;
        if std::mem::replace(&mut self.last_named[item as usize], self.calls) == self.calls {
            return Err(Error::RepeatedItem(name.into()));
        }
        let colour = match colour {
            None => Colour::Numbered(NO_COLOUR),
            Some(_) if (item as usize) < self.problem.primary_count => {
                return Err(Error::ColouredPrimary(name.into()));
            }
            Some(colour) if colour.is_empty() || colour.contains(is_space) => {
                return Err(Error::BadName(word.into()));
            }
            Some(colour) => match self.colour_numbers.get(colour) {
                Some(&number) => Colour::Numbered(number),
                None => Colour::New(colour.into()),
            },
        };
        Ok(Entry { item, colour })
    }

    fn colour_number(&mut self, colour: &str) -> Index {
        self.colour_numbers.get(colour).copied().unwrap_or_else(|| {
            self.problem.colour_names.push(colour.into());
            let number = self.problem.colour_names.len() as Index;
            self.colour_numbers.insert(colour.into(), number);
            number
        })
    }

    pub(super) fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The finished problem.
    pub fn build(self) -> Problem {
        self.problem
    }
}

/// Adds a word like `|25` to a cost, as Knuth's DLX5 does.
fn add_cost(cost: u64, word: &str) -> Result<u64, Error> {
    let more = word[1..].parse::<u64>().ok().filter(|_| !word.contains('+'));
    more.and_then(|more| cost.checked_add(more)).ok_or_else(|| Error::BadCost(word.into()))
}

/// Splits `1:3|a` into its bounds and its name, as Knuth's DLX3 does.
fn split_multiplicity(word: &str) -> Result<(Option<RangeInclusive<u32>>, &str), Error> {
    let is_numeric = |text: &str| text.contains(|c: char| c.is_ascii_digit() || c == ':');
    let Some((bounds, name)) = word.split_once('|').filter(|&(bounds, _)| is_numeric(bounds))
    else {
        return Ok((None, word));
    };
    // No digits make 0. A number too large to hold is as good as any other large one.
    let number = |digits: &str| {
        digits.chars().try_fold(0_u32, |number, digit| {
            Some(number.saturating_mul(10).saturating_add(digit.to_digit(10)?))
        })
    };
    let (least, most) = bounds.split_once(':').unwrap_or((bounds, bounds));
    match number(least).zip(number(most)) {
        Some((least, most)) if least.max(1) <= most && !name.is_empty() => {
            Ok((Some(least..=most), name))
        }
        _ => Err(Error::BadMultiplicity(word.into())),
    }
}

/// White space as C knows it, so that Knuth's files split into the same words.
pub(super) fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t'..='\r')
}
