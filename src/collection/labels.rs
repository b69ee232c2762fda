//! One record for a puzzle with all that a data set wants to know of it.

use crate::explain::{self, Explainer, Rating, Techniques};
use crate::format::{Record, layout};
use crate::sudoku::{Error, Solver, Verdict};
use crate::text::listed;
use serde::Serialize;
use serde_json::{Map, Value, json};
use std::str::FromStr;

/// The fields that name a puzzle. Every record starts with them.
pub(crate) const HEADING: [&str; 6] = ["source", "line", "id", "box", "symbols", "puzzle"];

/// Something to put beside a puzzle. It parses from its [name](Label::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Label {
    /// The solution, if there is exactly one.
    Solution,
    /// `unique`, `multiple`, `none` or `unknown`.
    Verdict,
    /// The [`Rating`].
    Rating,
    /// The rating's band.
    Difficulty,
    /// How many givens there are.
    Clues,
    /// The [minlex form](crate::sudoku::Grid::canonical).
    Canonical,
    /// The input's [own columns](Record::columns). They come last, and one whose name
    /// is taken gets `input_` in front.
    Columns,
}

impl Label {
    /// Every label.
    pub const ALL: &[Self] = &[
        Self::Solution,
        Self::Verdict,
        Self::Rating,
        Self::Difficulty,
        Self::Clues,
        Self::Canonical,
        Self::Columns,
    ];

    /// Its name in lower case, which its field has too.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solution => "solution",
            Self::Verdict => "verdict",
            Self::Rating => "rating",
            Self::Difficulty => "difficulty",
            Self::Clues => "clues",
            Self::Canonical => "canonical",
            Self::Columns => "columns",
        }
    }
}

impl FromStr for Label {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let mut known = Self::ALL.iter().copied();
        known.find(|label| label.name().eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let names = listed(Self::ALL.iter().map(|label| label.name()));
            Error(format!("unknown label {name:?}; the labels are {names}"))
        })
    }
}

/// Labels puzzles, and does only the work that the labels need.
///
/// ```
/// use quadrille::collection::{Label, Labeller};
/// use quadrille::format::Reader;
/// use quadrille::report::{PuzzleReport, json_line};
/// use quadrille::sudoku::Solver;
///
/// let record = Reader::new("1...243......1.2".as_bytes()).next().unwrap()?;
/// let labeller = Labeller::new([Label::Clues, Label::Difficulty]);
/// let labels = labeller.label(&mut Solver::new(), [&record]).next().unwrap();
/// let line = json_line(&PuzzleReport::new("book.txt", &record).labelled(&labels));
/// assert!(line.ends_with(r#""clues":6,"difficulty":"easy"}"#));
/// # Ok::<(), quadrille::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Labeller {
    labels: Vec<Label>,
    keeps_keys: bool,
    techniques: Techniques,
}

/// What a [`Labeller`] found for one puzzle. A label that the puzzle cannot have is null.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Labels {
    #[serde(flatten)]
    fields: Map<String, Value>,
    #[serde(skip)]
    unsolved: Option<explain::Error>,
    #[serde(skip)]
    formless: Option<Error>,
    #[serde(skip)]
    overrules_key: bool,
}

impl Labeller {
    /// Gives these labels, in this order.
    pub fn new(labels: impl IntoIterator<Item = Label>) -> Self {
        let labels = labels.into_iter().collect();
        Self { labels, keeps_keys: false, techniques: Techniques::default() }
    }

    /// Starts each record with `solution`. Without [`Label::Solution`], that holds the
    /// answer key that came with the puzzle.
    #[must_use]
    pub fn keeping_keys(self) -> Self {
        Self { keeps_keys: true, ..self }
    }

    /// Rates with this set of techniques.
    #[must_use]
    pub fn with_techniques(self, techniques: Techniques) -> Self {
        Self { techniques, ..self }
    }

    /// The names of the fields, as columns for a [`Table`](crate::report::Table). The input's own
    /// are those that `sample` has.
    pub fn names(&self, sample: Option<&Record>) -> Vec<String> {
        let fields = self.fields(sample, |_| Value::Null);
        fields.into_iter().map(|(name, _)| name).collect()
    }

    /// The labels of each record, in order. They are solved together, to fill the vector
    /// lanes, and then rated one by one. The solver's limits apply to each.
    pub fn label<'a, Records: IntoIterator<Item = &'a Record>>(
        &'a self,
        solver: &mut Solver,
        records: Records,
    ) -> impl Iterator<Item = Labels> + use<'a, Records> {
        let records: Vec<&Record> = records.into_iter().collect();
        let must_solve = self.wants(Label::Solution) || self.wants(Label::Verdict);
        let grids = records.iter().map(|record| record.grid()).filter(|_| must_solve);
        let mut verdicts = solver.check_batch(grids).into_iter();
        let explainer =
            Explainer::new().with_techniques(self.techniques).with_limits(solver.limits().clone());
        records.into_iter().map(move |record| {
            let must_rate = self.wants(Label::Rating) || self.wants(Label::Difficulty);
            let rating = must_rate.then(|| explainer.rate(record.grid()));
            self.label_one(record, verdicts.next(), rating)
        })
    }

    fn wants(&self, label: Label) -> bool {
        self.labels.contains(&label)
    }

    fn label_one(
        &self,
        record: &Record,
        verdict: Option<Verdict>,
        rating: Option<Result<Rating, explain::Error>>,
    ) -> Labels {
        let (grid, wants_solution) = (record.grid(), self.wants(Label::Solution));
        let (solution, unsolved) = match &verdict {
            None => (None, None),
            Some(Verdict::Unique(solution)) => (Some(solution), None),
            Some(Verdict::None) => (None, wants_solution.then_some(explain::Error::NoSolution)),
            Some(Verdict::Multiple(_)) => {
                (None, wants_solution.then_some(explain::Error::SeveralSolutions))
            }
            Some(undecided) => (None, undecided.stop().map(Into::into)),
        };
        let solution = if wants_solution { solution } else { record.key() };
        let unsolved = unsolved.or(rating.and_then(Result::err));
        let rating = rating.and_then(Result::ok);
        let form = self.wants(Label::Canonical).then(|| grid.canonical());
        let fields = self.fields(Some(record), |label| match label {
            Label::Solution => json!(solution.map(|grid| layout::one_line(grid, record.symbols()))),
            Label::Verdict => json!(verdict.as_ref().map(Verdict::word)),
            Label::Rating => json!(rating.map(Rating::value)),
            Label::Difficulty => json!(rating.map(|rating| rating.difficulty().to_string())),
            Label::Clues => json!(grid.givens().count()),
            Label::Canonical => json!(form.iter().flatten().next().map(|form| form.to_string())),
            Label::Columns => Value::Null,
        });
        let overrules_key =
            solution.zip(record.key()).is_some_and(|(own, key)| own.digits() != key.digits());
        Labels { fields, unsolved, formless: form.and_then(Result::err), overrules_key }
    }

    fn fields(
        &self,
        record: Option<&Record>,
        value: impl Fn(Label) -> Value,
    ) -> Map<String, Value> {
        let key = self.keeps_keys.then_some(Label::Solution);
        let own = key.iter().chain(&self.labels).filter(|&&label| label != Label::Columns);
        let mut fields: Map<_, _> = own.map(|&label| (label.name().into(), value(label))).collect();
        let columns = record.filter(|_| self.wants(Label::Columns)).map(Record::columns);
        for (name, text) in columns.into_iter().flatten() {
            let mut name = name.to_owned();
            while fields.contains_key(&name) || HEADING.contains(&name.as_str()) {
                name.insert_str(0, "input_");
            }
            fields.insert(name, text.into());
        }
        fields
    }
}

impl Labels {
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.fields.keys().map(String::as_str)
    }

    /// A field as text, which is empty for a null.
    pub(crate) fn text(&self, name: &str) -> String {
        match self.fields.get(name) {
            None | Some(Value::Null) => String::new(),
            Some(Value::String(text)) => text.clone(),
            Some(number) => number.to_string(),
        }
    }

    /// Why a solution, verdict or rating that was asked for is missing.
    pub fn unsolved(&self) -> Option<explain::Error> {
        self.unsolved
    }

    /// Why a canonical form that was asked for is missing.
    pub fn formless(&self) -> Option<&Error> {
        self.formless.as_ref()
    }

    /// Whether the solution takes the place of an answer key that was wrong.
    pub fn overrules_key(&self) -> bool {
        self.overrules_key
    }
}
