//! Knuth's DLX text format: a line of items, then one option a line.

use super::builder::{Builder, is_space};
use super::problem::Problem;
use crate::ReadError;
use crate::text::Lines;
use std::fmt;
use std::io::Read;
use std::str::FromStr;

/// Room for a million items with long names.
const MAX_LINE: usize = 64 << 20;

impl Problem {
    /// Reads Knuth's DLX format, as `docs/exact-cover.md` describes it.
    ///
    /// ```
    /// use quadrille::cover::Problem;
    ///
    /// let error = Problem::read("a b\na c\n".as_bytes()).unwrap_err();
    /// assert_eq!(error.to_string(), "line 2, column 3: unknown item \"c\"");
    /// ```
    pub fn read(input: impl Read) -> Result<Self, ReadError> {
        Self::read_with_warnings(input, |_| {})
    }

    /// [`Problem::read`], which also calls `warn` on whatever is legal but probably
    /// a slip, such as an option with no primary item.
    pub fn read_with_warnings(
        input: impl Read,
        mut warn: impl FnMut(String),
    ) -> Result<Self, ReadError> {
        let mut lines = Lines::new(input, MAX_LINE);
        let mut builder: Option<Builder> = None;
        let mut read_line = |(number, line): (u64, &str)| {
            if line.trim_start_matches(is_space).chars().next().is_none_or(|first| first == '|') {
                return Ok(());
            }
            let locate = |(word, cause): Fault<'_>| {
                ReadError::at(number, line, word.as_ptr().addr() - line.as_ptr().addr(), cause)
            };
            match &mut builder {
                None => builder = Some(read_items(line).map_err(locate)?),
                Some(builder) => {
                    let option = read_option(builder, line).map_err(locate)?;
                    if builder.problem().is_ignored(option) {
                        let option = option + 1;
                        warn(format!(
                            "line {number}: warning: option {option} has no primary item and is ignored"
                        ));
                    }
                }
            }
            Ok(())
        };
        let mut fault: Option<ReadError> = None;
        let mut more = true;
        while more && fault.is_none() {
            more = lines.pump(&mut |line| {
                if fault.is_none() {
                    fault = line.and_then(&mut read_line).err();
                }
            });
        }
        fault.map_or(Ok(()), Err)?;
        builder.map(Builder::build).ok_or_else(|| ReadError::new("no items in the input"))
    }
}

/// The word of a line that is wrong, and why.
type Fault<'a> = (&'a str, String);

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_space).filter(|word| !word.is_empty())
}

fn read_items(line: &str) -> Result<Builder, Fault<'_>> {
    let mut builder = Builder::default();
    let mut primary = true;
    for mut word in words(line) {
        // Knuth's programs need no space after the bar.
        if let Some(name) = word.strip_prefix('|') {
            if !std::mem::take(&mut primary) {
                return Err((word, "the line of items has a second `|`".into()));
            }
            word = name;
        }
        let is_bounds = |text: &str| text.chars().all(|c| c.is_ascii_digit() || c == ':');
        if word.split_once('|').is_some_and(|(bounds, _)| is_bounds(bounds)) {
            return Err((word, format!("multiplicities, as in {word:?}, are not supported")));
        }
        if !word.is_empty() {
            builder.declare(word, primary).map_err(|error| (word, error.to_string()))?;
        }
    }
    Ok(builder)
}

fn read_option<'a>(builder: &mut Builder, line: &'a str) -> Result<usize, Fault<'a>> {
    let mut current = line;
    let added = builder.add_option(words(line).inspect(|word| current = word));
    added.map_err(|error| (current, error.to_string()))
}

impl FromStr for Problem {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text.as_bytes())
    }
}

impl Problem {
    /// An option as a line of the format.
    ///
    /// # Panics
    /// If there is no option with that number.
    pub fn option_text(&self, option: usize) -> String {
        let word = |(name, colour): (&str, Option<&str>)| match colour {
            Some(colour) => format!("{name}:{colour}"),
            None => name.to_owned(),
        };
        self.option(option).map(word).collect::<Vec<String>>().join(" ")
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bar = (self.secondary_items().len() > 0).then_some("|");
        let names: Vec<&str> =
            self.primary_items().chain(bar).chain(self.secondary_items()).collect();
        writeln!(f, "{}", names.join(" "))?;
        (0..self.option_count()).try_for_each(|option| writeln!(f, "{}", self.option_text(option)))
    }
}
