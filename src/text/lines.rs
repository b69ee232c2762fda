//! Bytes in, numbered lines of text out, in bounded memory.

use super::ReadError;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::io::{ErrorKind, Read};

const CHUNK: usize = 1 << 16;

/// What is not text soon shows itself: within this many bytes, it has a signature or several controls.
const OPENING: usize = 1024;
const SIGNATURES: [(&[u8], &str); 7] = [
    (b"\x89PNG", "a PNG picture"),
    (b"\xff\xd8\xff", "a JPEG picture"),
    (b"GIF8", "a GIF picture"),
    (b"%PDF", "a PDF document"),
    (b"PK\x03\x04", "a ZIP archive or a workbook; unpack it, or save the sheet as CSV"),
    (b"\xd0\xcf\x11\xe0", "an Office file; save the sheet as CSV"),
    (b"\x1f\x8b", "gzip data; pipe it through zcat"),
];

/// Takes each line with its number, or the reason why one could not be read.
type Sink<'a> = dyn FnMut(Result<(u64, &str), ReadError>) + 'a;

/// All of an input, as puzzle files are decoded: UTF-8, or UTF-16 with its byte-order mark.
/// Other bytes become U+FFFD. More than `most_bytes` is an error.
pub fn read_to_string(input: impl Read, most_bytes: usize) -> Result<String, ReadError> {
    let mut bytes = Vec::new();
    decoder(input).take(most_bytes as u64 + 1).read_to_end(&mut bytes).map_err(ReadError::new)?;
    if bytes.len() > most_bytes {
        return Err(ReadError::new(format_args!("longer than the limit of {most_bytes} bytes")));
    }
    Ok(String::from_utf8_lossy(&bytes).into())
}

fn decoder<R: Read>(input: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

pub(crate) struct Lines<R> {
    input: DecodeReaderBytes<R, Vec<u8>>,
    chunk: Vec<u8>,
    opening: Vec<u8>,
    splitter: Splitter,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R, max_line: usize) -> Self {
        let splitter = Splitter { max_line, ..Splitter::default() };
        Self { input: decoder(input), chunk: vec![0; CHUNK], opening: Vec::new(), splitter }
    }

    /// Reads once, and passes on the lines that are then complete. Returns
    /// false when the input has ended, or failed.
    pub fn pump(&mut self, sink: &mut Sink<'_>) -> bool {
        match self.input.read(&mut self.chunk) {
            Ok(0) if self.splitter.partial.is_empty() => {}
            Ok(0) => self.splitter.split(b"\n", sink),
            Ok(length) => {
                let (bytes, seen) = (&self.chunk[..length], self.opening.len());
                self.opening.extend(bytes.iter().take(OPENING - seen));
                let fault = (seen < OPENING).then(|| not_text(&self.opening)).flatten();
                // Stopping at the very byte makes the result the same wherever the reads end.
                let end = fault.map_or(length, |(at, _)| at.saturating_sub(seen));
                self.splitter.split(&bytes[..end], sink);
                let Some((_, kind)) = fault else { return true };
                sink(Err(ReadError::new(format_args!("not text ({kind})"))));
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => return true,
            Err(error) => sink(Err(ReadError::new(format_args!("cannot read: {error}")))),
        }
        false
    }
}

/// The byte at which an input shows that it is not text, and what it is.
fn not_text(opening: &[u8]) -> Option<(usize, &'static str)> {
    let known = SIGNATURES.iter().find(|(signature, _)| opening.starts_with(signature));
    let mut controls = (0..opening.len()).filter(|&at| matches!(opening[at], 0..=8 | 14..=25));
    let binary = "binary data, or text that must be saved as UTF-8";
    known.map(|&(_, kind)| (0, kind)).or_else(|| Some((controls.nth(2)?, binary)))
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
                        sink(Ok((self.line + 1, &String::from_utf8_lossy(&self.partial))));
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
