//! Every file in `tests/data/saved`, from another program, gives what `expected.tsv` says.

use crate::common::{Ran, run, table};

fn on_file(command: &str, name: &str) -> Ran {
    run(&[command, "--format", "line", &format!("tests/data/saved/{name}")], "")
}

#[test]
fn every_file_is_read_or_refused_with_its_place() {
    for row in &table("saved/expected.tsv")[1..] {
        let [name, must, command, lines, _] = &row[..] else { panic!("{row:?}") };
        let ran = on_file(command, name);
        let found: Vec<&str> = ran.out.lines().collect();
        let report = format!("{name}:\n{}{}", ran.out, ran.err);
        if must == "read" || (must == "either" && ran.code == 0) {
            assert_eq!((found.join(" "), ran.code), (lines.clone(), 0), "{report}");
            continue;
        }
        assert!(ran.code == 2 && ran.err.contains(": line "), "{report}");
        assert!(found.iter().all(|line| *line == "error" || lines.contains(line)), "{report}");
        assert!(must == "either" || found == ["error"], "{report}");
    }
}

#[test]
fn refusals_name_the_cause() {
    for (name, cause) in [
        ("too_large_36.txt", "a row of 36 cells; the largest grid is 25x25"),
        ("zero_based.json", "give --symbols 012345678"),
        ("side_by_side.txt", "not side by side"),
        ("cell_objects.json", "its form is not known"),
    ] {
        let ran = on_file("solve", name);
        assert!(ran.err.contains(cause), "{name}: {}", ran.err);
    }
}
