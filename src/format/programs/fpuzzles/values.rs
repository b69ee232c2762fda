//! The switches and the loosely typed values of f-puzzles JSON.

use crate::sudoku::Variant;
use serde_json::Value;

pub const VARIANTS: [(&str, Variant); 5] = [
    ("diagonal+", Variant::RisingDiagonal),
    ("diagonal-", Variant::FallingDiagonal),
    ("antiknight", Variant::AntiKnight),
    ("antiking", Variant::AntiKing),
    ("disjointgroups", Variant::Disjoint),
];

/// Keys whose meaning, if they have any, is in the text of the rules.
pub const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

/// Why the JSON is no puzzle, in words.
pub type Fault = Box<dyn std::error::Error>;

pub fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(elements) => elements.is_empty(),
        _ => false,
    }
}

/// A clue is a number, or more often a string, and may be blank.
pub fn number<Number: std::str::FromStr>(value: &Value) -> Result<Option<Number>, Fault> {
    if is_empty(value) {
        return Ok(None);
    }
    let text = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().into());
    let fault = |_| format!("{:?} is not a number that fits here", shortened(&text)).into();
    text.parse().map(Some).map_err(fault)
}

pub fn shortened(text: &str) -> String {
    text.chars().take(30).collect()
}
