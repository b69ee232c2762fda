//! Opening inputs, and reading their puzzles in batches.

use super::args::{InputArgs, RuleArgs};
use super::puzzle::Batch;
use super::{console, progress};
use anyhow::{Context, Result, bail};
use quadrille::format::{Reader, Record};
use quadrille::sudoku::Rules;
use quadrille::text::printable;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A file, standard input, or text typed as an argument.
pub struct Source {
    /// As the user gave it. Pass it through `printable` for a terminal.
    pub name: Arc<str>,
    pub bytes: Box<dyn Read + Send>,
    /// Whether a read can wait for someone to write more.
    may_wait: bool,
}

impl Source {
    /// `what` names the thing that a terminal is asked for, such as "a puzzle".
    pub fn open(argument: &OsStr, what: &str) -> Result<Self> {
        if argument == "-" {
            if io::stdin().is_terminal() {
                console::say(&format!("Type or paste {what}. Ctrl-D ends the input."));
            }
            return Ok(Self {
                name: "<stdin>".into(),
                bytes: Box::new(io::stdin()),
                may_wait: true,
            });
        }
        let name = argument.to_string_lossy();
        let file = match File::open(argument) {
            Err(_) if is_typed_input(&name) => {
                let bytes = Box::new(Cursor::new(name.into_owned()));
                return Ok(Self { name: "<argument>".into(), bytes, may_wait: false });
            }
            file => file.with_context(|| printable(&name))?,
        };
        let metadata = file.metadata().with_context(|| printable(&name))?;
        if metadata.is_dir() {
            bail!("{}: is a folder; name the files in it", printable(&name));
        }
        Ok(Self { name: name.into(), bytes: Box::new(file), may_wait: !metadata.is_file() })
    }
}

/// Whether an argument that names no file is the input itself, not a mistyped path.
fn is_typed_input(text: &str) -> bool {
    let has_extension = text.rsplit_once('.').is_some_and(|(_, end)| {
        (2..=10).contains(&end.len())
            && end.bytes().all(|byte| byte.is_ascii_lowercase() && byte != b'x')
            || ["txt", "sdx", "dlx", "xml", "xlsx"].contains(&end)
    });
    let words = text.chars().filter(|&c| c.is_lowercase() && c != 'x').count();
    let length = text.chars().count();
    text.contains('\n')
        || text.contains("://")
        || (!has_extension && length >= 12 && (length >= 81 || 4 * words < length))
}

/// The inputs that were named, or else standard input.
pub fn or_stdin(inputs: &[OsString]) -> Vec<OsString> {
    if inputs.is_empty() { vec!["-".into()] } else { inputs.to_vec() }
}

/// Counts the bytes that pass through, for the progress bar.
struct Metered(Box<dyn Read + Send>, Arc<AtomicU64>);

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&length| _ = self.1.fetch_add(length as u64, Relaxed))
    }
}

struct Open {
    name: Arc<str>,
    reader: Reader<Metered>,
    may_wait: bool,
}

/// The puzzles of all inputs, in order.
pub struct Puzzles<'a> {
    flags: &'a RuleArgs,
    shape: Option<Rules>,
    waiting: std::vec::IntoIter<OsString>,
    open: Option<Open>,
    /// How many records have been read, and whether each came by itself.
    count: u64,
    one_by_one: bool,
    bytes_read: Arc<AtomicU64>,
    /// 0 unless all inputs are files.
    total_bytes: u64,
    /// 9x9 puzzles come at least this many at a time, to fill the vector lanes.
    pub lane_load: usize,
}

impl<'a> Puzzles<'a> {
    pub fn new(args: &'a InputArgs) -> Result<Self> {
        Self::from_inputs(or_stdin(&args.inputs), &args.rules)
    }

    pub fn from_inputs(inputs: Vec<OsString>, flags: &'a RuleArgs) -> Result<Self> {
        let shape = flags.shape()?;
        shape.clone().map(|rules| flags.add_variants(rules)).transpose()?;
        let sizes = inputs.iter().map(|input| Some(std::fs::metadata(input).ok()?.len()));
        Ok(Self {
            flags,
            shape,
            open: None,
            count: 0,
            lane_load: 0,
            one_by_one: inputs.len() == 1,
            bytes_read: Arc::default(),
            total_bytes: sizes.sum::<Option<u64>>().unwrap_or(0),
            waiting: inputs.into_iter(),
        })
    }

    /// The one puzzle of the input, for a command that takes no more.
    pub fn only(mut self) -> Result<Record> {
        let mut batch = self.next_batch(2).context("no puzzle in the input")?;
        batch.failure.map_or(Ok(()), Err)?;
        let name = printable(&batch.source);
        let record = batch.records.remove(0).with_context(|| name.clone())?;
        let typed = batch.source.as_ref() == "<stdin>" && io::stdin().is_terminal();
        if !batch.records.is_empty() || (!typed && self.next_batch(1).is_some()) {
            bail!("{name}: this command takes one puzzle, and there are several");
        }
        Ok(record)
    }

    /// About `most` records of one input. It waits for the first, never for more.
    pub fn next_batch(&mut self, most: usize) -> Option<Batch> {
        loop {
            let Some(open) = &mut self.open else {
                match Source::open(&self.waiting.next()?, "a puzzle") {
                    Ok(source) => self.open = Some(self.start(source)),
                    Err(failure) => {
                        return Some(Batch { failure: Some(failure), ..Batch::default() });
                    }
                }
                continue;
            };
            let mut records = Vec::with_capacity(most);
            while let Some(record) = open.reader.next() {
                let for_lanes =
                    record.as_ref().is_ok_and(|record| record.grid().rules().size() == 9);
                let wanted = if for_lanes { most.max(self.lane_load) } else { most };
                records.push(record);
                if records.len() >= wanted || (open.may_wait && !open.reader.is_ready()) {
                    break;
                }
            }
            if records.is_empty() {
                self.open = None;
                continue;
            }
            let (source, more) = (Arc::clone(&open.name), open.reader.is_ready());
            self.one_by_one &= records.len() == 1 && !more;
            let first = self.count;
            self.count += records.len() as u64;
            if self.total_bytes > 1 << 20 {
                progress::set_share(self.bytes_read.load(Relaxed) as f64 / self.total_bytes as f64);
            }
            return Some(Batch { source, records, first, alone: self.one_by_one, failure: None });
        }
    }

    fn start(&self, Source { name, bytes, may_wait }: Source) -> Open {
        let mut reader = Reader::new(Metered(bytes, Arc::clone(&self.bytes_read)))
            .with_variants(self.flags.variants.iter().copied());
        if let Some(rules) = &self.shape {
            reader = reader.with_rules(rules.clone());
        }
        if let Some(symbols) = &self.flags.symbols {
            reader = reader.with_symbols(symbols.clone());
        }
        Open { name, reader, may_wait }
    }
}
