//! Knuth's DLX format: a line of items, then one option a line.

use super::layout::{Draft, Layout, Line, no_items};
use crate::ReadError;
use crate::limits::Watch;

/// One line may name millions of items, so the limits are looked at along it.
const ITEMS_PER_LOOK: usize = 4_096;

#[derive(Default)]
pub(super) struct Knuth {
    draft: Option<Draft>,
    lines: usize,
}

impl Layout for Knuth {
    fn add(&mut self, line: Line<'_>, watch: &Watch) -> Result<(), ReadError> {
        match &mut self.draft {
            None => {
                let in_time = |&(number, _): &(usize, &str)| {
                    (number + 1) % ITEMS_PER_LOOK != 0 || watch.check().is_ok()
                };
                let words = line.words().enumerate().take_while(in_time);
                self.draft = Some(Draft::with_items(line, words.map(|(_, word)| word))?);
                watch.check().map_err(ReadError::new)?;
            }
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
