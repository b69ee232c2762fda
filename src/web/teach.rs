//! The answers of the parts that teach: Watch, Be the algorithm, and Learn.

use crate::input::Content;
use crate::{Result, json};
use quadrille::teach::{Decision, Exercise, Practice, Replay, Tracer, Turn};
use serde::Serialize;
use serde_json::value::RawValue;

fn replay(content: &Content, solutions: u64) -> Result<Replay<'_>> {
    let tracer = Tracer::new().with_solutions(solutions);
    Ok(match content {
        Content::Puzzle(record) => tracer.puzzle(record.grid(), record.symbols())?,
        Content::Problem(problem) => tracer.problem(problem)?,
    })
}

pub fn trace(content: &Content, all: bool) -> Result<String> {
    Ok(replay(content, if all { u64::MAX } else { 1 })?.recording()?)
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Search {
    recording: Box<RawValue>,
    nodes: usize,
    dead_ends: usize,
    solutions: usize,
}

impl Search {
    fn new(mut replay: Replay<'_>) -> Result<Self> {
        Ok(Self {
            recording: RawValue::from_string(replay.recording()?)?,
            nodes: replay.node_count(),
            dead_ends: replay.dead_end_count(),
            solutions: replay.solution_count(),
        })
    }
}

#[derive(Serialize)]
struct Practised {
    /// The moves that were allowed, and why the last was not.
    made: Vec<Decision>,
    refusal: Option<String>,
    turn: Turn,
    allowed: Vec<Decision>,
    yours: Search,
    /// The engine's search as far as the same point, once there is something to compare.
    engine: Option<Search>,
}

pub fn practise(content: &Content, moves: &[Decision]) -> Result<String> {
    let mut practice = match content {
        Content::Puzzle(record) => Practice::puzzle(record.grid(), record.symbols())?,
        Content::Problem(problem) => Practice::problem(problem)?,
    };
    let (mut made, mut refusal) = (Vec::new(), None);
    for &wanted in moves {
        refusal = practice.make(wanted).err().map(|refusal| refusal.to_string());
        made.extend(refusal.is_none().then_some(wanted));
    }
    let (turn, yours) = (practice.turn(), Search::new(practice.replay())?);
    let solutions = if turn == Turn::Finished { u64::MAX } else { yours.solutions as u64 };
    let engine = (solutions > 0).then(|| Search::new(replay(content, solutions)?)).transpose()?;
    Ok(json(&Practised { made, refusal, turn, allowed: practice.allowed(), yours, engine }))
}

#[derive(Serialize)]
struct Asked<'a> {
    question: &'a str,
    choices: Vec<String>,
    single: bool,
    recording: Box<RawValue>,
    moment: usize,
}

fn numbered(number: usize) -> Result<Exercise> {
    Ok(Exercise::all().into_iter().nth(number).ok_or("there is no such exercise")?)
}

pub fn exercise(number: usize) -> Result<String> {
    let exercise = numbered(number)?;
    Ok(json(&Asked {
        question: exercise.question(),
        choices: exercise.choices(),
        single: exercise.takes_one_choice(),
        recording: RawValue::from_string(exercise.replay().recording()?)?,
        moment: exercise.moment(),
    }))
}

pub fn race(number: usize) -> Result<String> {
    Ok(json(&numbered(number)?.races()))
}

pub fn mark(number: usize, answer: &str) -> Result<String> {
    Ok(json(&numbered(number)?.mark(answer)))
}
