//! Gathers SVG figures, since their document must start by saying how tall it is.

use super::console;
use anyhow::{Context, Result};
use quadrille::render::svg;
use std::io::{self, BufRead, BufReader, Seek, Write};
use std::sync::{Mutex, PoisonError};
use tempfile::SpooledTempFile;

/// Ends each figure. No SVG holds it.
pub const END_OF_FIGURE: u8 = 0;

/// More figures than this wait in a temporary file.
const MAX_BYTES_IN_MEMORY: usize = 8 << 20;

pub struct Sheet(Mutex<Spool>);

struct Spool {
    file: io::Result<SpooledTempFile>,
    figures: usize,
}

impl Sheet {
    pub fn new() -> Self {
        Self(Mutex::new(Spool { file: Ok(SpooledTempFile::new(MAX_BYTES_IN_MEMORY)), figures: 0 }))
    }

    /// Keeps whole figures, each with its [`END_OF_FIGURE`].
    pub fn keep(&self, figures: &[u8]) {
        let spool = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        spool.figures += figures.iter().filter(|&&byte| byte == END_OF_FIGURE).count();
        if let Ok(Err(error)) = spool.file.as_mut().map(|file| file.write_all(figures)) {
            spool.file = Err(error);
        }
    }

    /// Prints the document, if there is anything to put in it.
    pub fn print(self) -> Result<()> {
        let spool = self.0.into_inner().unwrap_or_else(PoisonError::into_inner);
        spool.print().context("cannot keep the figures in a temporary file")
    }
}

impl Spool {
    fn print(self) -> io::Result<()> {
        let mut file = self.file?;
        file.rewind()?;
        let mut kept = BufReader::new(file).split(END_OF_FIGURE);
        let mut outcome = Ok(());
        let figures = (0..self.figures).map(|_| {
            let figure = kept.next().transpose().map_err(|error| outcome = Err(error));
            String::from_utf8_lossy(&figure.ok().flatten().unwrap_or_default()).into_owned()
        });
        if self.figures > 0 {
            svg::sheet(figures).for_each(|piece| console::print(piece.as_bytes()));
        }
        if self.figures > svg::FIGURES_ON_A_PAGE {
            console::say("note: this picture is longer than a page; `quadrille book` makes pages");
        }
        outcome
    }
}
