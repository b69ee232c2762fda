//! Links to f-puzzles and SudokuPad. Only what the link itself holds is read.

use super::fpuzzles;
use crate::format::line::{Span, word_length};
use crate::format::record::Parsed;
use percent_encoding::percent_decode_str;

const HOSTS: [&str; 3] = ["f-puzzles.com", "sudokupad.app", "crackingthecryptic.com"];
const MAX_HOST: usize = 253;

/// How SudokuPad marks f-puzzles data, and how that data always starts.
const PREFIXES: [&str; 2] = ["fpuzzles", "fpuz"];
const DATA_START: &str = "N4Ig";

/// Unpacked text can grow with the square of its packed length, so both are bounded.
const MAX_PACKED: usize = 20_000;
const MAX_UNPACKED: usize = 1_000_000;

pub(super) fn length(text: &str) -> Option<usize> {
    let is_data = without_prefix(text).starts_with(DATA_START);
    (is_data || after_host(text).is_some()).then(|| word_length(text))
}

fn without_prefix(id: &str) -> &str {
    PREFIXES.iter().find_map(|prefix| id.strip_prefix(prefix)).unwrap_or(id)
}

/// What follows the slash after a known host, if anything does.
fn after_host(link: &str) -> Option<&str> {
    let address = link.strip_prefix("https://").or(link.strip_prefix("http://")).unwrap_or(link);
    let end = memchr::memchr(b'/', &address.as_bytes()[..address.len().min(MAX_HOST + 1)])?;
    let (host, rest) = (&address[..end], &address[end + 1..]);
    let is_name = || host.chars().all(|c| c.is_ascii_alphanumeric() || ".-".contains(c));
    let is_known = |known: &&str| {
        host.strip_suffix(known).is_some_and(|sub| sub.is_empty() || sub.ends_with('.'))
    };
    (HOSTS.iter().any(is_known) && is_name() && word_length(rest) > 0).then_some(rest)
}

pub(super) fn read(link: Span<'_>) -> Parsed {
    let json = unpack(id(&link)).map_err(|cause| link.error(cause))?;
    fpuzzles::read(&json, link)
}

/// The part of a link that names the puzzle, or holds it.
fn id(link: &str) -> &str {
    let path = after_host(link).unwrap_or(link);
    let asked = ["load=", "puzzleid="].iter().find_map(|key| Some(path.split_once(key)?.1));
    let id = asked.unwrap_or(path.strip_prefix("sudoku/").unwrap_or(path));
    id.split(['?', '&', '#']).next().unwrap_or(id)
}

fn unpack(id: &str) -> Result<String, String> {
    let id = percent_decode_str(id).decode_utf8_lossy();
    let data = without_prefix(&id);
    if ["scl", "ctc", "scf"].iter().any(|kind| id.starts_with(kind)) && id.len() > 40 {
        return Err(
            "this link is in SudokuPad's own format, which holds drawings rather than rules; \
            use the puzzle's f-puzzles link"
                .into(),
        );
    }
    if data.len() == id.len() && !data.starts_with('N') || data.len() < 40 {
        return Err("this link holds no puzzle data, only a name for a server to look up; \
            nothing is fetched, so use the long link"
            .into());
    }
    if data.len() > MAX_PACKED {
        return Err(format!("the link's data is longer than the limit of {MAX_PACKED} characters"));
    }
    let damaged = "the link's data is damaged or cut short";
    let units = lz_str::decompress_from_base64(data).ok_or(damaged)?;
    if units.len() > MAX_UNPACKED {
        return Err(format!(
            "the link unpacks to more than the limit of {MAX_UNPACKED} characters"
        ));
    }
    Ok(String::from_utf16_lossy(&units))
}
