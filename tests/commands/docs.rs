//! The commands in the docs, run for real. Their Rust examples run as doctests.
//!
//! So that a reader sees no test markup, a page writes `…` for text that varies or is
//! left out, and `# exits with 3` after a command that does not exit with 0.

use std::path::Path;

#[test]
fn console_examples() {
    let folder = tempfile::tempdir().unwrap();
    let pages = std::fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    for page in pages
        .chain(["README.md".into()])
        .filter(|page| page.extension().is_some_and(|end| end == "md"))
    {
        let text = std::fs::read_to_string(&page).unwrap();
        let marked_up = (text.lines().map(allow_a_forecast).collect::<String>())
            .replace("  # exits with ", "\n? ")
            .replace("\n…\n", "\n...\n")
            .replace('…', "[..]");
        std::fs::write(folder.path().join(page.file_name().unwrap()), marked_up).unwrap();
    }
    let binary = Path::new(env!("CARGO_BIN_EXE_quadrille"));
    trycmd::TestCases::new().register_bin("quadrille", binary).case(folder.path().join("*.md"));
}

/// On a busy machine, a count may first say that it will take long.
fn allow_a_forecast(line: &str) -> String {
    let is_count = ["$ quadrille count", "$ quadrille cover --count"]
        .iter()
        .any(|command| line.starts_with(command));
    format!("{line}\n{}", if is_count { "...\n" } else { "" })
}
