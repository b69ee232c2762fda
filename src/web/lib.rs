//! The library as WebAssembly, for the playground. The page sends a request as JSON,
//! and gets JSON back; `assets/engine.js` has the types of both.

mod bench;
mod input;
mod solve;
mod teach;

use input::{Input, ModelName};
use quadrille::edit::Edit;
use quadrille::teach::Decision;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
enum Request {
    Read { input: Input },
    Edit { input: Input, edit: Edit },
    Write { input: Input, format: String },
    Kinds,
    Model { model: ModelName },
    Check { input: Input, diagnose: bool },
    Candidates { input: Input },
    Count { input: Input, seconds: Option<u64> },
    Odds { input: Input, exact: bool },
    Hint { input: Input, level: u8 },
    Trace { input: Input, all: bool },
    Practise { input: Input, moves: Vec<Decision> },
    Exercise { number: usize },
    Race { number: usize },
    Mark { number: usize, answer: String },
}

#[derive(Serialize)]
struct Failure {
    error: String,
}

#[wasm_bindgen]
extern "C" {
    /// Tells the page how far a count has come. `assets/worker.js` defines it.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(share: f64, digits: &str);
}

/// Answers one request. A failure is an object with an `error`.
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    dispatch(request).unwrap_or_else(|error| json(&Failure { error: error.to_string() }))
}

fn dispatch(request: &str) -> Result<String> {
    match serde_json::from_str(request)? {
        Request::Read { input } => Ok(bench::describe(&input)),
        Request::Edit { input, edit } => bench::edit(&input, &edit),
        Request::Write { input, format } => solve::write(input.read()?.puzzle()?, &format),
        Request::Kinds => Ok(json(&quadrille::edit::kinds())),
        Request::Model { model } => Ok(json(&model.text()?)),
        Request::Check { input, diagnose } => Ok(solve::check(&input.read()?, diagnose)),
        Request::Candidates { input } => Ok(solve::candidates(input.read()?.puzzle()?)),
        Request::Count { input, seconds } => Ok(solve::count(&input.read()?, seconds)),
        Request::Odds { input, exact } => solve::odds(input.read()?.puzzle()?, exact),
        Request::Hint { input, level } => solve::hint(&input, level),
        Request::Trace { input, all } => teach::trace(&input.read()?, all),
        Request::Practise { input, moves } => teach::practise(&input.read()?, &moves),
        Request::Exercise { number } => teach::exercise(number),
        Request::Race { number } => teach::race(number),
        Request::Mark { number, answer } => teach::mark(number, &answer),
    }
}

fn json(record: &impl Serialize) -> String {
    serde_json::to_string(record).expect("the records suit JSON")
}
