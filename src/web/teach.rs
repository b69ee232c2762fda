//! The answers of the parts that teach: Watch, Be the algorithm, and Learn.

use crate::input::Content;
use crate::{Result, json};
use quadrille::teach::{Decision, Exercise, Practice, Tracer};
use serde_json::json;

pub fn trace(content: &Content, all: bool) -> Result<String> {
    let tracer = Tracer::new().with_solutions(if all { u64::MAX } else { 1 });
    let mut replay = match content {
        Content::Puzzle(record) => tracer.puzzle(record.grid(), record.symbols())?,
        Content::Problem(problem) => tracer.problem(problem)?,
    };
    Ok(replay.recording()?)
}

pub fn practise(content: &Content, moves: &[Decision]) -> Result<String> {
    let practice = match content {
        Content::Puzzle(record) => Practice::puzzle(record.grid(), record.symbols())?,
        Content::Problem(problem) => Practice::problem(problem)?,
    };
    Ok(json(&practice.play(moves)?))
}

fn numbered(number: usize) -> Result<Exercise> {
    Ok(Exercise::all().into_iter().nth(number).ok_or("there is no such exercise")?)
}

pub fn exercise(number: usize) -> Result<String> {
    Ok(json(&numbered(number)?.asked()))
}

pub fn race(number: usize) -> Result<String> {
    Ok(json(&numbered(number)?.races()))
}

pub fn mark(number: usize, answer: &str) -> Result<String> {
    let marked = numbered(number)?.mark(answer);
    let (Ok(text) | Err(text)) = &marked;
    Ok(json(&json!({ "right": marked.is_ok(), "text": text })))
}
