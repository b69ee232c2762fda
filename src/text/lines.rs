//! Bytes in, numbered lines of text out, in bounded memory.

use super::ReadError;
use super::opening::Opening;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::io::{ErrorKind, Read};

const CHUNK: usize = 1 << 16;

/// Takes each line with its number, or the reason why one could not be read.
type Sink<'a> = dyn FnMut(Result<(u64, &str), ReadError>) + 'a;

pub(crate) struct Lines<R> {
    input: DecodeReaderBytes<Opening<R>, Vec<u8>>,
    chunk: Vec<u8>,
    splitter: Splitter,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R, max_line: usize) -> Self {
        let mut decoder = DecodeReaderBytesBuilder::new();
        let input = decoder.utf8_passthru(true).strip_bom(true).build(Opening::new(input));
        Self {
            input,
            chunk: vec![0; CHUNK],
            splitter: Splitter { max_line, ..Splitter::default() },
        }
    }

    /// Reads once, and passes on the lines that are then complete. Returns
    /// false when the input has ended, or failed.
    pub fn pump(&mut self, sink: &mut Sink<'_>) -> bool {
        match self.input.read(&mut self.chunk) {
            Ok(0) if self.splitter.partial.is_empty() => {}
            Ok(0) => self.splitter.split(b"\n", sink),
            Ok(length) => {
                self.splitter.split(&self.chunk[..length], sink);
                return true;
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => return true,
            Err(error) => sink(Err(error
                .downcast()
                .unwrap_or_else(|error| ReadError::new(format_args!("cannot read: {error}"))))),
        }
        false
    }
}

/// Splits at LF, CRLF or CR, wherever the reads happen to end.
#[derive(Default)]
struct Splitter {
    max_line: usize,
    line: u64,
    partial: Vec<u8>,
    after_return: bool,
    /// Whether the present line is too long, and has been reported.
    skipping: bool,
}

impl Splitter {
    fn split(&mut self, bytes: &[u8], sink: &mut Sink<'_>) {
        // Checking a whole chunk at once is much quicker than line by line.
        let text = std::str::from_utf8(bytes).ok();
        let mut start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', bytes) {
            let range = std::mem::replace(&mut start, end + 1)..end;
            let after_return = std::mem::replace(&mut self.after_return, bytes[end] == b'\r');
            if after_return && bytes[end] == b'\n' && range.is_empty() {
                continue;
            }
            match text {
                Some(text) if self.partial.is_empty() && !self.skipping => {
                    sink(Ok((self.line + 1, &text[range])));
                }
                _ => {
                    self.keep(&bytes[range], sink);
                    if !std::mem::take(&mut self.skipping) {
                        sink(Ok((self.line + 1, &decode(&self.partial))));
                    }
                    self.partial.clear();
                }
            }
            self.line += 1;
        }
        self.after_return &= start == bytes.len();
        self.keep(&bytes[start..], sink);
    }

    fn keep(&mut self, bytes: &[u8], sink: &mut Sink<'_>) {
        if self.skipping {
            return;
        }
        if self.partial.len() + bytes.len() <= self.max_line {
            return self.partial.extend_from_slice(bytes);
        }
        let start = String::from_utf8_lossy(&self.partial[..self.partial.len().min(60)]);
        let cause = format!("the line is longer than the limit of {} MiB", self.max_line >> 20);
        sink(Err(ReadError::at(self.line + 1, &start, 0, cause)));
        self.partial = Vec::new();
        self.skipping = true;
    }
}

/// A line that is not UTF-8 most likely comes from a Western copy of Windows.
fn decode(line: &[u8]) -> std::borrow::Cow<'_, str> {
    std::str::from_utf8(line)
        .map_or_else(|_| encoding_rs::WINDOWS_1252.decode_without_bom_handling(line).0, Into::into)
}
