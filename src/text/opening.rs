//! A look at the first bytes of an input, to refuse what is not text by name.

use super::ReadError;
use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};

const SIGNATURE_LENGTH: usize = 4;

const SIGNATURES: [(&[u8], &str); 8] = [
    (b"\x89PNG", "a PNG picture"),
    (b"\xff\xd8\xff", "a JPEG picture"),
    (b"GIF8", "a GIF picture"),
    (b"%PDF", "a PDF document"),
    (b"PK\x03\x04", "a ZIP archive or a workbook; unpack it, or save the sheet as CSV"),
    (b"\xd0\xcf\x11\xe0", "an Office file; save the sheet as CSV"),
    (b"\x1f\x8b", "gzip data; pipe it through zcat"),
    (b"\xff\xfe\0\0", "UTF-32; save it as UTF-8"),
];

/// Binary data soon shows itself: within this many bytes, more than one in twenty are controls.
const SAMPLE: usize = 1024;

/// Passes bytes on, until it finds that they are not text. Its errors hold a [`ReadError`].
pub(super) struct Opening<R> {
    input: R,
    /// The first bytes, once they have been read and until they are passed on.
    first: Option<VecDeque<u8>>,
    /// How much of the sample has been seen, and the controls in that.
    seen: usize,
    controls: usize,
}

impl<R: Read> Opening<R> {
    pub fn new(input: R) -> Self {
        Self { input, first: None, seen: 0, controls: 0 }
    }

    fn read_first(&mut self) -> io::Result<VecDeque<u8>> {
        let mut first = Vec::new();
        self.input.by_ref().take(SIGNATURE_LENGTH as u64).read_to_end(&mut first)?;
        if let Some((_, kind)) =
            SIGNATURES.iter().find(|(signature, _)| first.starts_with(signature))
        {
            return Err(not_text(kind));
        }
        // The decoder knows UTF-16 only by its byte-order mark, which some programs leave out.
        let mark: &[u8] = match first[..] {
            [1..=127, 0, 1..=127, 0] => b"\xff\xfe",
            [0, 1..=127, 0, 1..=127] => b"\xfe\xff",
            _ => b"",
        };
        let first = [mark, &first].concat();
        if matches!(first[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
            self.seen = SAMPLE;
        }
        Ok(first.into())
    }

    fn is_binary(&self) -> bool {
        self.controls > 2 + self.seen / 20
    }
}

impl<R: Read> Read for Opening<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.first.is_none() {
            self.first = Some(self.read_first()?);
        }
        if self.is_binary() {
            return Err(not_text("binary data"));
        }
        let length = match self.first.as_mut().filter(|first| !first.is_empty()) {
            Some(first) => first.read(buffer)?,
            None => self.input.read(buffer)?,
        };
        // Stopping at the very byte makes the result the same wherever the reads end.
        for (at, byte) in buffer[..length].iter().take(SAMPLE - self.seen).enumerate() {
            self.seen += 1;
            self.controls += usize::from(matches!(byte, 0..=8 | 14..=26 | 28..=31));
            if self.is_binary() {
                return Ok(at + 1);
            }
        }
        Ok(length)
    }
}

fn not_text(kind: &str) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, ReadError::new(format_args!("not text ({kind})")))
}
