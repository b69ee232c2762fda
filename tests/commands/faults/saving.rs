//! The files that the command writes: never over an input, and whole or not at all.

use super::BINARY;
use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Output};
use tempfile::TempDir;

const PUZZLE: &str = "1...243......1.2\n";

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

/// Runs a shell's line in the folder, with `q` for the command.
fn shell(folder: &TempDir, line: &str) -> Output {
    let script = format!("q() {{ \"$0\" \"$@\"; }}; {line}");
    Command::new("sh").args(["-c", &script, BINARY]).current_dir(folder).output().unwrap()
}

/// Each entry's text. A folder has none.
fn contents(folder: &TempDir) -> BTreeMap<String, Option<String>> {
    let entries = fs::read_dir(folder).unwrap().flatten();
    let read = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).ok())
    };
    entries.map(read).collect()
}

#[test]
fn no_input_is_written_over() {
    let folder = folder_with(&[
        ("t.txt", PUZZLE),
        ("c.cnf", PUZZLE),
        ("d.drat", PUZZLE),
        ("map.cnf", "1122112233443344\n"),
        ("rules.txt", ".Thermo~R1C1~R1C2\n"),
        ("problem.dlx", "a b\na b\n"),
    ]);
    shell(&folder, "ln t.txt hard; ln -s t.txt soft");
    let before = contents(&folder);
    for line in [
        "q trace --html t.txt < t.txt",
        "q trace --html ./t.txt t.txt",
        "q trace --html hard t.txt",
        "q trace --html soft - < t.txt",
        "q trace --html rules.txt --constraints rules.txt t.txt",
        "q trace --cover --html problem.dlx < problem.dlx",
        "q check --proof c c.cnf",
        "q check --proof d < d.drat",
        "q check --proof map --regions map.cnf t.txt",
    ] {
        let ran = shell(&folder, line);
        assert!(String::from_utf8(ran.stderr).unwrap().contains("overwrite the input"), "{line}");
        assert_eq!((ran.status.code(), contents(&folder)), (Some(2), before.clone()), "{line}");
    }
}

#[test]
fn a_failed_proof_replaces_neither_file() {
    let olds = ["a.cnf", "b.drat", "c.cnf", "c.drat"].map(|name| (name, "old"));
    let folder = folder_with(&[&olds[..], &[("t.txt", PUZZLE)]].concat());
    shell(&folder, "mkdir a.drat b.cnf");
    let before = contents(&folder);
    for (line, code) in [
        ("q check --proof a t.txt", 2),
        ("q check --proof b t.txt", 2),
        ("q check --proof c ................", 3),
        ("q check --proof c --timeout 0 t.txt", 4),
    ] {
        assert_eq!(shell(&folder, line).status.code(), Some(code), "{line}");
        assert_eq!(contents(&folder), before, "{line}");
    }
    assert!(shell(&folder, "q check --proof c t.txt").status.success());
    let after = contents(&folder);
    assert!(after.keys().eq(before.keys()));
    assert!(after["c.cnf"] != before["c.cnf"] && after["c.drat"] != before["c.drat"]);
}

#[test]
fn links_permissions_and_pipes_are_respected() {
    let folder = folder_with(&[("t.txt", PUZZLE), ("page", "old")]);
    let ran = shell(
        &folder,
        "umask 022; chmod 640 page; ln -s page link
         q trace --html link t.txt && q trace --html new t.txt && q trace --html /dev/stdout t.txt",
    );
    let path = |name: &str| folder.path().join(name);
    let mode = |name: &str| fs::metadata(path(name)).unwrap().permissions().mode() & 0o777;
    assert!(ran.status.success() && path("link").is_symlink());
    assert_eq!((mode("page"), mode("new")), (0o640, 0o644));
    assert_eq!(fs::read(path("page")).unwrap(), ran.stdout);
}
