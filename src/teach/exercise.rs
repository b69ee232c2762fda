//! The exercises of the tutorial. No answer is stored: each is checked on the matrix.

mod marking;
mod models;

use super::race::{self, RUNNERS};
use super::replay::{Replay, Tracer};
use super::trace::Event;
use crate::cover::Problem;
use crate::sudoku::{Grid, Symbols};
use marking::Task;
use serde::Serialize;
use serde_json::value::RawValue;

const SEVEN_ITEMS: &str = "a b c d e f g\n c e\n a d g\n b c f\n a d f\n b g\n d e g";
const SMALL_SUDOKU: &str = "1...243......1.2";
const DOMINOES: &str = "a b c d e f\n a b\n b c\n d e\n e f\n a d\n b e\n c f";
const ROOKS: &str = "r1 r2 | c1 c2 c3\n r1 c1\n r1 c2\n r1 c3\n r2 c1\n r2 c2\n r2 c3";
const RACES: &[(&str, &str)] = &[
    (
        "everyday",
        "4......71..8..2..61...74..2.4.6.......1.4...398....74.8.5.2....6...9..2......1857",
    ),
    ("tricky", ".3..17..59..5.3.6...7....1427.......1.......2.6.8...5.5.917.....8.2.9....1.3....9"),
    (
        "very hard",
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    ),
];

/// A question about exact cover, which the engine marks.
///
/// ```
/// use quadrille::teach::Exercise;
///
/// let exercise = &Exercise::all()[0];
/// assert_eq!(exercise.mark("{a d f}\n{b g}").unwrap_err(), "Items c and e are not covered.");
/// assert!(exercise.mark("{a d f}\n{b g}\n{c e}").is_ok());
/// ```
#[derive(Clone, Debug)]
pub struct Exercise {
    question: &'static str,
    material: Material,
    task: Task,
}

#[derive(Clone, Debug)]
enum Material {
    Problem(Problem),
    Puzzle(Grid, Symbols),
}

impl Exercise {
    /// The exercises, in the order of the tutorial.
    pub fn all() -> Vec<Self> {
        let problem = |text: &str| Material::Problem(text.parse().expect("the problem is sound"));
        let grid: Grid = SMALL_SUDOKU.parse().expect("the puzzle is sound");
        let puzzle = || Material::Puzzle(grid.clone(), Symbols::default());
        vec![
            Self {
                question: "Which options cover each of the seven items exactly once?",
                material: problem(SEVEN_ITEMS),
                task: Task::FindCover,
            },
            Self {
                question: "Suppose that the search chooses {b c f}. Which options drop out?",
                material: problem(SEVEN_ITEMS),
                task: Task::RuledOutBy("{b c f}"),
            },
            Self {
                question: "Which four items does the option r3c2=2 cover?",
                material: puzzle(),
                task: Task::ItemsOf {
                    option: "r3c2=2",
                    among: &["p23", "p32", "r22", "r32", "c22", "c32", "b22", "b32"],
                },
            },
            Self {
                question: "The search is about to relink {d e g} into the list of item g. \
                           Which two nodes will then point at it?",
                material: problem(SEVEN_ITEMS),
                task: Task::Relink { option: "{d e g}", item: "g" },
            },
            Self {
                question: "Which of these items have just one option, and so force a move?",
                material: puzzle(),
                task: Task::ForcedAmong(&["p12", "p13", "r12", "r33", "c31", "c44"]),
            },
            Self {
                question: "A board has the squares a b c above d e f, and each option is a \
                           domino. How many ways are there to tile it?",
                material: problem(DOMINOES),
                task: Task::Count,
            },
            Self {
                question: "A board has two rows, r1 and r2, and three columns, c1 to c3. Put a \
                           rook in each row, with no two in one column. Write this as an \
                           exact-cover problem.",
                material: problem(ROOKS),
                task: Task::Rooks,
            },
            Self {
                question: "The cells a and b make a cage with a total of 6, and digits go from 1 \
                           to 5. The items, and the options of the two cells, are written. Add \
                           an option for each set of digits that the cage may hold.",
                material: problem(&models::cage_without_sets()),
                task: Task::Cage,
            },
            Self {
                question: "On which of these puzzles does the tuned search try fewer options \
                           than the textbook one?",
                material: puzzle(),
                task: Task::Race(RACES),
            },
        ]
    }

    /// The `question`, and the `choices` for its answer, of which a `single` one may be wanted.
    /// With none, the answer is lines of a problem in Knuth's format. The question is about
    /// a [`recording`](Replay::recording), once `moment` of its events have passed.
    pub fn asked(&self) -> impl Serialize + use<> {
        #[derive(Serialize)]
        struct Asked {
            question: &'static str,
            choices: Vec<String>,
            single: bool,
            recording: Box<RawValue>,
            moment: usize,
        }
        Asked {
            question: self.question,
            choices: marking::choices(self.task, &self.replay()),
            single: matches!(self.task, Task::Count),
            recording: self.replay().summary().expect("it fits in a page").recording,
            moment: self.moment(),
        }
    }

    /// Marks an answer, which has each of its choices on a line. It gives why that is right,
    /// or else the first thing that is wrong with it.
    pub fn mark(&self, answer: &str) -> Result<String, String> {
        marking::mark(self.task, &self.replay(), answer)
    }

    /// The whole search of the problem or puzzle that the question is about.
    fn replay(&self) -> Replay<'_> {
        let tracer = Tracer::new().with_solutions(u64::MAX);
        match &self.material {
            Material::Problem(problem) => {
                tracer.problem(problem).expect("it has no multiplicities")
            }
            Material::Puzzle(grid, symbols) => tracer.puzzle(grid, symbols).expect("none clash"),
        }
    }

    /// If the question is about a race, runs it: each puzzle's name, and how each search did.
    pub fn races(&self) -> impl Serialize + use<> {
        let Task::Race(puzzles) = self.task else { return Vec::new() };
        let run = |&(name, puzzle)| (name, RUNNERS.map(|runner| race::run(puzzle, runner)));
        puzzles.iter().map(run).collect()
    }

    /// How many events of [`Exercise::replay`] have passed when the question is asked.
    fn moment(&self) -> usize {
        let Task::Relink { option, item } = self.task else { return 0 };
        let replay = self.replay();
        let relink = Event::Relink(marking::node_named(&replay, option, item));
        replay.trace.events.iter().position(|&event| event == relink).expect("it is relinked")
    }
}
