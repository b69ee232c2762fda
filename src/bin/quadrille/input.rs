//! Opening inputs, and reading their puzzles in batches.

use super::args::{InputArgs, RuleArgs, RunArgs};
use super::puzzle::{Batch, warning_about};
use super::{console, progress};
use anyhow::{Context, Result, anyhow, bail};

use quadrille::cover::Problem;
use quadrille::format::{Reader, Record};
use quadrille::sudoku::Rules;
use quadrille::text::{printable, read_to_string};
use quadrille::{Limits, ReadError};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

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
    // A game ID of Solo's, such as `3x3:a2b...`, is mostly letters.
    let is_game_id = text.starts_with(char::is_numeric) && text.contains(':') && !has_extension;
    let is_constraint_string = text.strip_prefix('.').is_some_and(|rest| {
        rest.trim_start_matches('.').starts_with(|c: char| c == '~' || c.is_uppercase())
            && !has_extension
            && !rest.contains('/')
    });
    text.contains('\n')
        || is_game_id
        || is_constraint_string
        || text.contains("://")
        || (!has_extension && length >= 12 && (length >= 81 || 4 * words < length))
}

/// The text that `--constraints` stands for, which must read as constraints.
fn read_constraints(argument: &OsStr) -> Result<String> {
    let read = || {
        let text = read_to_string(Source::open(argument, "the constraints")?.bytes, 4 << 20)?;
        Reader::new(io::empty()).with_constraints(&text)?;
        anyhow::Ok(text)
    };
    read().context("--constraints")
}

/// The inputs that were named, or else standard input.
pub fn or_stdin(inputs: &[OsString]) -> Vec<OsString> {
    if inputs.is_empty() { vec!["-".into()] } else { inputs.to_vec() }
}

/// The first bytes of an input, which are kept until its first error.
type Opening = Mutex<Option<Vec<u8>>>;
const LONGEST_OPENING: usize = 1 << 16;

/// Counts the bytes that pass through, for the progress bar, and keeps the first.
struct Metered {
    bytes: Box<dyn Read + Send>,
    count: Arc<AtomicU64>,
    opening: Arc<Opening>,
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.bytes.read(buffer)?;
        self.count.fetch_add(length as u64, Relaxed);
        if let Ok(Some(opening)) = self.opening.lock().as_deref_mut()
            && opening.len() < LONGEST_OPENING
        {
            opening.extend(&buffer[..length]);
        }
        Ok(length)
    }
}

struct Open {
    name: Arc<str>,
    reader: Reader<Metered>,
    opening: Arc<Opening>,
    may_wait: bool,
}

impl Open {
    /// A pointer to the right command, if the input reads as a problem. It answers once.
    fn wrong_kind(&self) -> Option<anyhow::Error> {
        let opening = self.opening.lock().ok()?.take()?;
        let whole_lines = &opening[..opening.iter().rposition(|&byte| byte == b'\n')?];
        let problem = Problem::read(whole_lines).ok()?;
        (problem.primary_items().len() > 1 && problem.option_count() > 1).then(|| {
            anyhow!(
                "{}: this looks like an exact-cover problem, not a Sudoku; \
                 use `quadrille cover` or `quadrille trace --cover`",
                printable(&self.name)
            )
        })
    }
}

/// The puzzles of all inputs, in order.
pub struct Puzzles<'a> {
    flags: &'a RuleArgs,
    shape: Option<Rules>,
    constraints: Option<String>,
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
    /// Whether records keep the other columns of their table.
    pub keeps_columns: bool,
    /// Memory for the next batch. Fresh memory costs as much as easy puzzles do.
    pub spare: Vec<Result<Record, ReadError>>,
    limits: Limits,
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
            constraints: flags.constraints.as_deref().map(read_constraints).transpose()?,
            open: None,
            count: 0,
            lane_load: 0,
            keeps_columns: false,
            spare: Vec::new(),
            limits: Limits::new(),
            one_by_one: inputs.len() == 1,
            bytes_read: Arc::default(),
            total_bytes: sizes.sum::<Option<u64>>().unwrap_or(0),
            waiting: inputs.into_iter(),
        })
    }

    /// A puzzle with unread parts is solved as it is read, and that heeds the timeout too.
    pub fn within(self, run: &RunArgs) -> Self {
        Self { limits: run.limits(), ..self }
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
        for warning in record.warnings() {
            console::say(&warning_about(&batch.source, &record, warning));
        }
        Ok(record)
    }

    /// About `most` records of one input. It waits for the first, never for more.
    pub fn next_batch(&mut self, most: usize) -> Option<Batch> {
        let mut records = std::mem::take(&mut self.spare);
        records.clear();
        records.reserve(most.max(self.lane_load));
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
            let mut time_spent = Duration::ZERO;
            while time_spent.is_zero()
                && let Some(record) = open.reader.next()
            {
                time_spent = open.reader.take_solving_time();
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
            let first_error = records.iter().position(Result::is_err);
            let failure = first_error.and_then(|_| open.wrong_kind());
            let (source, more) = (Arc::clone(&open.name), open.reader.is_ready());
            // A pipe is read on, since how much of it has been seen is a matter of timing.
            if let Some(at) = first_error.filter(|_| failure.is_some() && !open.may_wait) {
                records.truncate(at + 1);
                self.open = None;
            }
            self.one_by_one &= records.len() == 1 && !more;
            let first = self.count;
            self.count += records.len() as u64;
            if self.total_bytes > 1 << 20 {
                progress::set_share(self.bytes_read.load(Relaxed) as f64 / self.total_bytes as f64);
            }
            return Some(Batch {
                source,
                records,
                first,
                alone: self.one_by_one,
                failure,
                time_spent,
                ..Batch::default()
            });
        }
    }

    fn start(&self, Source { name, bytes, may_wait }: Source) -> Open {
        let opening = Arc::new(Mutex::new(Some(Vec::new())));
        let count = Arc::clone(&self.bytes_read);
        let mut reader = Reader::new(Metered { bytes, count, opening: Arc::clone(&opening) })
            .with_limits(self.limits.clone())
            .with_variants(self.flags.variants.iter().copied());
        if let Some(rules) = &self.shape {
            reader = reader.with_rules(rules.clone());
        }
        if let Some(symbols) = &self.flags.symbols {
            reader = reader.with_symbols(symbols.clone());
        }
        if let Some(constraints) = &self.constraints {
            reader = reader.with_constraints(constraints).expect("they have been read once");
        }
        if self.flags.ignore_unread {
            reader = reader.ignoring_unread();
        }
        if self.keeps_columns {
            reader = reader.keeping_columns();
        }
        Open { name, reader, opening, may_wait }
    }
}
