//! One shard's record, read back from its JSON.

use crate::Shard;
use crate::report::position::Position;
use crate::text::printable;
use num_bigint::BigUint;
use serde_json::{Map, Value};
use std::fmt;

/// What must be the same in all the shards of one count.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Division {
    pub problem: String,
    method: String,
    pub shards: usize,
}

#[derive(Debug)]
pub(super) struct ShardRecord {
    pub shard: Shard,
    pub division: Division,
    /// `None` if its run had nothing else to count, or was made by release 0.1.
    pub position: Option<Position>,
    /// `None` if the count was cut short.
    pub solutions: Option<BigUint>,
    /// The input that held this record, and how many records were read before it.
    pub input: String,
    pub order: usize,
    /// Where the puzzle or problem was, in words.
    pub subject: String,
    /// The fields that a count with no shards has too.
    pub fields: Map<String, Value>,
}

impl ShardRecord {
    pub fn parse(line: &str, input: &str, order: usize) -> Result<Self, String> {
        let mut fields: Map<String, Value> = serde_json::from_str(line)
            .map_err(|_| "this record is cut short or damaged; count its shard again")?;
        if let Some(error) = fields.get("error").and_then(Value::as_str) {
            return Err(format!("this shard could not read its input: {}", printable(error)));
        }
        if fields.contains_key("at_least") && !fields.contains_key("shard") {
            return Err("this count was cut short; count its shard again".into());
        }
        let mut take = |name: &str| match fields.shift_remove(name) {
            Some(Value::String(text)) => Ok(text),
            _ => Err(format!("this record has no {name:?}; count with --shard to get one")),
        };
        let shard: Shard = take("shard")?.parse().map_err(|error| format!("{error}"))?;
        let (problem, method) = (take("fingerprint")?, take("method")?);
        let position = take("position").ok().map(|text| text.parse::<Position>());
        let position = position.transpose().map_err(|error| error.to_string())?;

        let text = |name: &str| fields.get(name).and_then(Value::as_str);
        let solutions = match fields.get("exact").and_then(Value::as_bool) {
            Some(true) => {
                let count = text("count").and_then(|digits| digits.parse().ok());
                Some(count.ok_or("the \"count\" of this record is not a string of digits")?)
            }
            _ => None,
        };
        let source = printable(text("source").unwrap_or("the input"));
        // An exact-cover problem fills its file, so only a puzzle needs its line.
        let subject = match fields.get("line").and_then(Value::as_u64).zip(text("puzzle")) {
            Some((line, _)) => format!("{source} (line {line})"),
            None => source,
        };
        let division = Division { problem, method, shards: shard.count };
        Ok(Self {
            shard,
            division,
            position,
            solutions,
            input: input.into(),
            order,
            subject,
            fields,
        })
    }

    pub fn in_words(&self) -> String {
        format!("shard {} in {}", self.shard, self.input)
    }
}

/// The start of a message about this record.
impl fmt::Display for ShardRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: shard {} of {}", self.input, self.shard, self.subject)
    }
}
