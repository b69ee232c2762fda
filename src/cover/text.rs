//! Problems as text.
//!
//! A file does not say which layout it is in, and its first line may suit several:
//! `1 0` names two items, and is also a row of a matrix. So every line goes to a
//! reader for each layout, until that reader finds a fault. The first one that
//! takes the whole file is right, and Knuth's format comes first.

mod knuth;
mod layout;
mod matrix;
mod sized;

use super::builder::is_space;
use super::problem::Problem;
use crate::limits::Watch;
use crate::text::Lines;
use crate::{Limits, ReadError, Stop};
use knuth::Knuth;
use layout::{Draft, Layout, Line};
use matrix::Matrix;
use sized::AfterSizes;
use std::fmt;
use std::io::Read;
use std::str::FromStr;

/// Room for a million items with long names.
const MAX_LINE: usize = 64 << 20;

/// The limits are looked at once in this many lines.
const LINES_PER_LOOK: u64 = 256;

/// Reads a problem that may be so large that reading it needs limits too.
#[derive(Debug)]
pub struct Reader<R> {
    input: R,
    limits: Limits,
}

impl<R: Read> Reader<R> {
    /// A reader with no limits.
    pub fn new(input: R) -> Self {
        Self { input, limits: Limits::new() }
    }

    /// Gives up at these limits.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// What [`Problem::read_with_warnings`] gives, unless the limits are reached first.
    pub fn read(self, warn: impl FnMut(String)) -> Result<Result<Problem, ReadError>, Stop> {
        let watch = &self.limits.start();
        let draft = read_draft(self.input, watch);
        watch.check()?;
        Ok(draft.inspect(|draft| draft.warnings().for_each(warn)).map(Draft::build))
    }
}

impl Problem {
    /// Reads Knuth's DLX format or a 0/1 matrix, either of which may follow a line
    /// of sizes. `docs/exact-cover.md` describes them.
    ///
    /// ```
    /// use quadrille::cover::Problem;
    ///
    /// assert_eq!(Problem::read("1,0,1\n0,1,0\n".as_bytes())?, "1 2 3\n1 3\n2".parse()?);
    /// let error = Problem::read("a b\na c\n".as_bytes()).unwrap_err();
    /// assert_eq!(error.to_string(), "line 2, column 3: unknown item \"c\"");
    /// # Ok::<(), quadrille::ReadError>(())
    /// ```
    pub fn read(input: impl Read) -> Result<Self, ReadError> {
        read_draft(input, &Watch::default()).map(Draft::build)
    }

    /// [`Problem::read`], which also calls `warn` on whatever is legal but probably
    /// a slip: each option with no primary item, and once if options are repeated.
    ///
    /// ```
    /// use quadrille::cover::Problem;
    ///
    /// let mut warnings: Vec<String> = Vec::new();
    /// Problem::read_with_warnings("a b\na b\nb a".as_bytes(), |warning| warnings.push(warning))?;
    /// assert!(warnings[0].starts_with("warning: option 2 repeats option 1"));
    /// # Ok::<(), quadrille::ReadError>(())
    /// ```
    pub fn read_with_warnings(
        input: impl Read,
        warn: impl FnMut(String),
    ) -> Result<Self, ReadError> {
        Reader::new(input).read(warn).expect("there is no limit to reach")
    }

    /// An option as a line of the format, with its cost if the problem has costs.
    ///
    /// # Panics
    /// If there is no option with that number.
    pub fn option_text(&self, option: usize) -> String {
        let word = |(name, colour): (&str, Option<&str>)| match colour {
            Some(colour) => format!("{name}:{colour}"),
            None => name.to_owned(),
        };
        let cost = self.costs.get(option).map(|cost| format!("|{cost}"));
        self.option(option).map(word).chain(cost).collect::<Vec<String>>().join(" ")
    }
}

/// One layout's reader, and the fault that stopped it.
struct Attempt {
    reader: Box<dyn Layout>,
    outcome: Result<(), ReadError>,
}

fn read_draft(input: impl Read, watch: &Watch) -> Result<Draft, ReadError> {
    let readers: [Box<dyn Layout>; 4] = [
        Box::<Knuth>::default(),
        Box::<Matrix>::default(),
        Box::<AfterSizes<Knuth>>::default(),
        Box::<AfterSizes<Matrix>>::default(),
    ];
    let mut attempts = readers.map(|reader| Attempt { reader, outcome: Ok(()) });
    // `#` may start a name, so a line that it starts is suspect only once there is a fault.
    let mut first_hash: Option<u64> = None;
    for_each_line(input, |number, text| {
        if number % LINES_PER_LOOK == 0 {
            watch.check().map_err(ReadError::new)?;
        }
        match text.trim_start_matches(is_space).chars().next() {
            None | Some('|') => return Ok(()),
            Some('#') => first_hash = first_hash.or(Some(number)),
            Some(_) => {}
        }
        for attempt in attempts.iter_mut().filter(|attempt| attempt.outcome.is_ok()) {
            attempt.outcome = attempt.reader.add(Line { number, text }, watch);
        }
        let is_hopeless = attempts.iter().all(|attempt| attempt.outcome.is_err());
        if is_hopeless { Err(likeliest_fault(&attempts, first_hash)) } else { Ok(()) }
    })?;

    let mut drafts: Vec<Draft> = Vec::new();
    for attempt in attempts.iter_mut().filter(|attempt| attempt.outcome.is_ok()) {
        attempt.outcome = attempt.reader.finish().map(|draft| drafts.push(draft));
    }
    let mut drafts = drafts.into_iter();
    match (drafts.next(), drafts.next()) {
        // A list of lists on one line would pass for items with no options.
        (Some(items), Some(matrix)) if items.size().options == 0 && matrix.size().options > 1 => {
            Ok(matrix)
        }
        (Some(first), second) => Ok(first.or_perhaps(second)),
        (None, _) => Err(likeliest_fault(&attempts, first_hash)),
    }
}

/// The fault of the first of the readers that had the most reason to go on.
fn likeliest_fault(attempts: &[Attempt], first_hash: Option<u64>) -> ReadError {
    let best = attempts.iter().rev().max_by_key(|attempt| attempt.reader.evidence());
    let fault =
        best.and_then(|attempt| attempt.outcome.clone().err()).expect("every reader has failed");
    match first_hash {
        Some(line) => {
            fault.advising(format_args!("if line {line} is a comment, start it with `|`, not `#`"))
        }
        None => fault,
    }
}

/// Passes on each line with its number, until the first fault.
pub(super) fn for_each_line(
    input: impl Read,
    mut read_line: impl FnMut(u64, &str) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut lines = Lines::new(input, MAX_LINE);
    let mut outcome: Result<(), ReadError> = Ok(());
    let mut more = true;
    while more && outcome.is_ok() {
        more = lines.pump(&mut |line| {
            if outcome.is_ok() {
                outcome = line.and_then(|(number, text)| read_line(number, text));
            }
        });
    }
    outcome
}

impl FromStr for Problem {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text.as_bytes())
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let primary = self.primary_items().zip(self.multiplicities()).map(|(name, times)| {
            match times.into_inner() {
                (1, 1) => name.to_owned(),
                (least, most) if least == most => format!("{most}|{name}"),
                (least, most) => format!("{least}:{most}|{name}"),
            }
        });
        let bar = (self.secondary_items().len() > 0).then_some("|");
        let secondary = bar.into_iter().chain(self.secondary_items()).map(String::from);
        writeln!(f, "{}", primary.chain(secondary).collect::<Vec<String>>().join(" "))?;
        (0..self.option_count()).try_for_each(|option| writeln!(f, "{}", self.option_text(option)))
    }
}
