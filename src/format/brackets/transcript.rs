//! The latest lines inside brackets, for a format that is parsed whole once it has closed.

use super::value::Token;
use crate::format::line::Line;
use crate::format::settings::Settings;
use crate::format::{Parsed, programs, variant};
use std::collections::VecDeque;
use std::sync::Arc;

const MOST_BYTES: usize = 4 << 20;

#[derive(Default)]
pub(super) struct Transcript {
    lines: VecDeque<Arc<Line>>,
    bytes: usize,
}

impl Transcript {
    pub fn clear(&mut self) {
        self.lines.clear();
        self.bytes = 0;
    }

    pub fn push(&mut self, line: &Arc<Line>) {
        let size = |line: &Line| line.text.len() + 1;
        self.bytes += size(line);
        self.lines.push_back(Arc::clone(line));
        while self.bytes > MOST_BYTES
            && let Some(oldest) = self.lines.pop_front()
        {
            self.bytes -= size(&oldest);
        }
    }

    /// Reads what lies from the bracket `open` to the bracket `close` as f-puzzles JSON.
    pub fn read_fpuzzles(&self, open: &Token, close: &Token, settings: &Settings) -> Parsed {
        let first = self.lines.iter().position(|line| Arc::ptr_eq(line, &open.line));
        let too_long =
            || format!("f-puzzles JSON is longer than the limit of {} MiB", MOST_BYTES >> 20);
        let lines = self.lines.range(first.ok_or_else(|| open.raw().error(too_long()))?..);
        let inside = lines.map(|line| {
            let start = if Arc::ptr_eq(line, &open.line) { open.range.start } else { 0 };
            let end =
                if Arc::ptr_eq(line, &close.line) { close.range.end } else { line.text.len() };
            line.all().slice(start..end).written()
        });
        let json = inside.collect::<Vec<&str>>().join("\n");
        let record = programs::fpuzzles::read(&json, open.line.number);
        variant::fitted(record.map_err(|fault| open.raw().error(fault))?, open.raw(), settings)
    }
}
