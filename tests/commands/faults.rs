//! Streams and the world going wrong: pipes, disks, missing files and Ctrl-C.

#![cfg(unix)]

mod saving;

use crate::common::{B, run};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};

const BINARY: &str = env!("CARGO_BIN_EXE_quadrille");

fn start(arguments: &[&str]) -> Child {
    // If the tests run in the background, Ctrl-C is ignored, and children would inherit
    // that. A handler is not inherited.
    let _ = ctrlc::set_handler(|| std::process::exit(130));
    spawn(Command::new(BINARY).args(arguments))
}

fn spawn(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn first_line(stream: &mut impl Read) -> String {
    let mut line = String::new();
    BufReader::with_capacity(1, stream).read_line(&mut line).unwrap();
    line
}

fn send(signal: &str, child: &Child) {
    Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap();
}

/// Presses Ctrl-C, checks how the command ends, and returns the rest of its output.
fn interrupt(child: Child) -> String {
    send("INT", &child);
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert_eq!(String::from_utf8_lossy(&output.stderr).matches("interrupted").count(), 1);
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn an_answer_comes_before_the_input_ends() {
    let grid: String =
        B.as_bytes().chunks(9).map(|row| String::from_utf8_lossy(row) + "\n").collect();
    let mut child = start(&["count"]);
    for puzzle in [format!("{B}\n"), grid.clone(), grid] {
        child.stdin.as_mut().unwrap().write_all(puzzle.as_bytes()).unwrap();
        assert_eq!(first_line(child.stdout.as_mut().unwrap()), "1\n");
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_missing_file_or_a_folder_does_not_stop_the_others() {
    let good = "tests/data/forms/line_dots.txt";
    let ran = run(&["count", good, "no-such-file.txt", "tests", good], "");
    assert_eq!((&*ran.out, ran.code), ("1\n1\n", 2));
    assert!(
        ran.err.contains("no-such-file.txt: No such file")
            && ran.err.contains("tests: is a folder")
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = start(&["solve", "--all", &".".repeat(81)]);
    assert_eq!(first_line(&mut child.stdout.take().unwrap()).len(), 82);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn a_full_disk_leaves_whole_lines_and_says_so() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let script = r#"trap '' XFSZ; ulimit -f 2; exec "$0" solve --limit 200 ................ >"$1""#;
    let output = Command::new("sh").args(["-c", script, BINARY]).arg(file.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write the output"));
    let written = std::fs::read_to_string(file.path()).unwrap();
    assert!(written.ends_with('\n') && written.lines().all(|line| line.len() == 16));
}

#[test]
fn ctrl_c_prints_the_lower_bound() {
    let mut child = start(&["count", "--enumerate", &".".repeat(81)]);
    assert!(first_line(child.stderr.as_mut().unwrap()).contains("may take long"));
    assert!(interrupt(child).strip_suffix("+\n").unwrap().parse::<u64>().unwrap() > 0);
}

#[test]
fn an_ignored_ctrl_c_stays_ignored_and_sigterm_prints_the_lower_bound() {
    let script = r#"trap '' INT; exec "$0" count --enumerate "$1""#;
    let mut child = spawn(Command::new("sh").args(["-c", script, BINARY, &".".repeat(81)]));
    assert!(first_line(child.stderr.as_mut().unwrap()).contains("may take long"));
    send("INT", &child);
    send("TERM", &child);
    let output = child.wait_with_output().unwrap();
    // The code is that of the first signal to be heeded.
    assert_eq!(output.status.code(), Some(143));
    assert!(output.stdout.ends_with(b"+\n") && output.stdout.len() > 4);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn the_cache_stops_growing_when_memory_runs_out() {
    let script = r#"ulimit -v 100000; exec "$0" count --threads 1 --timeout 6 "$1""#;
    let output =
        Command::new("sh").args(["-c", script, BINARY, &".".repeat(256)]).output().unwrap();
    assert_eq!(output.status.code(), Some(4));
    assert!(output.stdout.ends_with(b"+\n"));
}

#[test]
fn ctrl_c_in_a_batch_says_so_and_leaves_whole_lines() {
    let mut child = start(&["generate", "--count", "1000000000", "--format", "line"]);
    let mut stdout = child.stdout.take().unwrap();
    assert_eq!(first_line(&mut stdout).len(), 82);
    let rest = std::thread::spawn(move || std::io::read_to_string(stdout).unwrap());
    interrupt(child);
    assert_eq!(rest.join().unwrap().len() % 82, 0);
}

#[test]
fn a_long_count_offers_no_estimate_if_no_probe_finds_a_solution() {
    // Thirty pigeons never fit in 29 holes.
    let names = |kind, count| (0..count).map(|n| format!("{kind}{n} ")).collect::<String>();
    let mut problem = format!("{}| {}\n", names('p', 30), names('h', 29));
    problem.extend((0..30 * 29).map(|n| format!("p{} h{}\n", n / 29, n % 29)));
    let mut child = start(&["cover", "--count", "--enumerate"]);
    child.stdin.take().unwrap().write_all(problem.as_bytes()).unwrap();
    let notice = first_line(child.stderr.as_mut().unwrap());
    assert_eq!(interrupt(child), "0+\n");
    assert!(notice.contains("gave no estimate"), "{notice}");
}
