//! Plain text: turning bytes into lines, saying where a fault is, and listing words.

mod error;
mod lines;

pub(crate) use error::NOT_UTF_8;
pub use error::{ReadError, printable};
pub(crate) use lines::Lines;
pub use lines::read_to_string;

/// "a", "a and b", "a, b and c".
pub(crate) fn list(parts: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let parts: Vec<String> = parts.into_iter().collect();
    match parts.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => parts.concat(),
    }
}

/// "a", "a and b", "a, b and c".
pub fn listed(words: impl IntoIterator<Item = impl ToString>) -> String {
    list(words.into_iter().map(|word| word.to_string()), "and")
}

/// "1 puzzle", "2 puzzles".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A chance as a percentage. It never rounds a doubt to a certainty.
pub(crate) fn percent(chance: f64) -> String {
    match chance {
        0.0 | 1.0 | 0.005..0.995 => format!("{:.0}%", 100.0 * chance),
        ..0.5 => "<1%".into(),
        _ => ">99%".into(),
    }
}
