//! A line with the numbers of items and of options, and then the problem.

use super::layout::{Draft, KeptLine, Layout, Line, Size, no_items};
use crate::ReadError;
use crate::cover::builder::is_space;
use crate::limits::Watch;

#[derive(Default)]
pub(super) struct AfterSizes<R> {
    sizes: Option<KeptLine>,
    rest: R,
}

/// The two numbers of a line that has nothing else.
pub(super) fn sizes(line: Line<'_>) -> Option<Size> {
    let mut words = line.text.split(|c| is_space(c) || c == ',').filter(|word| !word.is_empty());
    let size = Size { items: words.next()?.parse().ok()?, options: words.next()?.parse().ok()? };
    words.next().is_none().then_some(size)
}

impl<R: Layout> Layout for AfterSizes<R> {
    fn add(&mut self, line: Line<'_>, watch: &Watch) -> Result<(), ReadError> {
        if self.sizes.is_some() {
            return self.rest.add(line, watch);
        }
        sizes(line).ok_or_else(|| line.fault(line.text, "this is not a line of sizes"))?;
        self.sizes = Some(KeptLine::new(line));
        Ok(())
    }

    fn finish(&mut self) -> Result<Draft, ReadError> {
        let line = self.sizes.as_ref().ok_or_else(no_items)?.get();
        let draft = self.rest.finish()?;
        let Size { items, options } = draft.size();
        // A matrix's rows, which are its options, usually come before its columns.
        if [draft.size(), Size { items: options, options: items }].map(Some).contains(&sizes(line))
        {
            return Ok(draft);
        }
        let cause =
            format!("the sizes do not match what follows (items: {items}, options: {options})");
        Err(line.fault(line.text, cause))
    }

    fn evidence(&self) -> usize {
        // Two numbers prove nothing: they could as well be the names of two items.
        self.rest.evidence()
    }
}
