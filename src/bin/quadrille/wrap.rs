//! Breaking sentences into lines.

const WIDTH: usize = 80;

/// `text` broken at spaces, with `label` in the margin. The lines of a proof
/// keep their indentation, and hang so that each one's start stands out.
pub fn wrapped(label: &str, text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for (number, paragraph) in text.lines().enumerate() {
        let indent = label.len() + paragraph.len() - paragraph.trim_start().len();
        let hanging = if number == 0 { indent } else { indent + 4 };
        let mut line = if number == 0 { label.to_string() } else { " ".repeat(indent) };
        for word in unbreakable(paragraph) {
            if line.len() > hanging && line.len() + word.len() > WIDTH {
                lines.push(std::mem::replace(&mut line, " ".repeat(hanging)));
            }
            line.extend([&word, " "]);
        }
        lines.push(line);
    }
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// The words of a text, with each number joined to the word before it: "box 4".
fn unbreakable(text: &str) -> Vec<String> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let runs = words.chunk_by(|_, next| next.starts_with(|c: char| c.is_ascii_digit()));
    runs.map(|run| run.join(" ")).collect()
}
