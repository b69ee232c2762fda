//! The records about an exact-cover problem.

use super::joined::Joined;
use crate::Stop;
use crate::cover::{Problem, Solution};
use serde::Serialize;

/// Makes the records about one exact-cover problem.
///
/// ```
/// use quadrille::cover::Problem;
/// use quadrille::report::{ProblemReport, json_line};
///
/// let problem: Problem = "a b\n a b".parse()?;
/// let solution = problem.solutions().next().unwrap();
/// let line = json_line(&ProblemReport::new("toy.dlx").solved(&problem, &solution));
/// assert!(line.ends_with(r#""options":[1],"items":[["a","b"]]}"#));
/// # Ok::<(), quadrille::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Serialize)]
pub struct ProblemReport<'a> {
    source: &'a str,
    line: u64,
}

#[derive(Serialize)]
struct Covered {
    verdict: &'static str,
    /// Numbered from 1.
    options: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    items: Option<Vec<Vec<String>>>,
}

impl<'a> ProblemReport<'a> {
    /// `source` names the input that held the problem.
    pub fn new(source: &'a str) -> Self {
        // A problem fills its file, so its line is always the first.
        Self { source, line: 1 }
    }

    /// One of the problem's solutions.
    pub fn solved(self, problem: &Problem, solution: &Solution) -> impl Serialize {
        let options = solution.options().iter();
        let word = |(name, colour): (&str, Option<&str>)| {
            colour.map_or_else(|| name.to_owned(), |colour| format!("{name}:{colour}"))
        };
        let items = |&option| problem.option(option).map(word).collect();
        self.with(Covered {
            verdict: "solvable",
            options: Some(options.clone().map(|option| option + 1).collect()),
            items: Some(options.map(items).collect()),
        })
    }

    /// One of the cheapest solutions or, after a `stop`, of the best that were found.
    pub fn priced(
        self,
        problem: &Problem,
        solution: &Solution,
        cost: u64,
        stop: Option<Stop>,
    ) -> impl Serialize {
        #[derive(Serialize)]
        struct Priced {
            cost: u64,
            proved: bool,
        }
        let second = Priced { cost, proved: stop.is_none() };
        Joined { first: self.solved(problem, solution), second }
    }

    /// A search that ended, or was cut short by `stop`, with no solution.
    pub fn unsolved(self, stop: Option<Stop>) -> impl Serialize {
        let verdict = if stop.is_some() { "unknown" } else { "none" };
        self.with(Covered { verdict, options: None, items: None })
    }

    pub(super) fn with<Fields>(self, fields: Fields) -> Joined<Self, Fields> {
        Joined { first: self, second: fields }
    }
}
