//! Knuth's DLX format: a line of items, then one option a line.

use super::reader::{Draft, Line, Reader, no_items};
use crate::ReadError;

#[derive(Default)]
pub(super) struct Knuth {
    draft: Option<Draft>,
    lines: usize,
}

impl Reader for Knuth {
    fn add(&mut self, line: Line<'_>) -> Result<(), ReadError> {
        match &mut self.draft {
            None => self.draft = Some(Draft::with_items(line, line.words())?),
            Some(draft) => {
                let mut current = line.text;
                let added = draft.add_option(line, line.words().inspect(|word| current = word));
                added.map_err(|error| line.fault(current, error))?;
            }
        }
        self.lines += 1;
        Ok(())
    }

    fn finish(&mut self) -> Result<Draft, ReadError> {
        self.draft.take().ok_or_else(no_items)
    }

    fn evidence(&self) -> usize {
        self.lines
    }
}
