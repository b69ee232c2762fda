//! A long array that knows where its runs of equal words begin.

use std::collections::BTreeSet;

pub(super) struct Runs {
    words: Vec<u32>,
    /// The places whose word differs from the one before. Before the first is a zero.
    starts: BTreeSet<usize>,
}

impl Runs {
    pub fn zeros(length: usize) -> Self {
        Self { words: vec![0; length], starts: BTreeSet::new() }
    }

    pub fn get(&self, at: usize) -> u32 {
        self.words[at]
    }

    pub fn set(&mut self, at: usize, word: u32) {
        if std::mem::replace(&mut self.words[at], word) == word {
            return;
        }
        for at in at..self.words.len().min(at + 2) {
            if self.words[at] == at.checked_sub(1).map_or(0, |before| self.words[before]) {
                self.starts.remove(&at);
            } else {
                self.starts.insert(at);
            }
        }
    }

    /// Each run's place and word, which between them tell the whole array.
    pub fn runs(&self) -> impl Iterator<Item = [u32; 2]> {
        self.starts.iter().map(|&at| [at as u32, self.words[at]])
    }
}
