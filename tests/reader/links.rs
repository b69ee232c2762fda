//! The links that `show` and `generate` write.

use crate::common::{run, table};
use quadrille::format::{Reader, Record, Site};
use quadrille::sudoku::Grid;
use serde_json::Value;

fn read(text: &str) -> Record {
    let record = Reader::new(text.as_bytes()).next().unwrap().unwrap();
    assert_eq!(record.warnings(), [""; 0], "{text}");
    record
}

fn unpacked(link: &str) -> Value {
    let units = lz_str::decompress_from_base64(link.split_once("load=").unwrap().1).unwrap();
    serde_json::from_str(&String::from_utf16(&units).unwrap()).unwrap()
}

/// Each string goes through each kind of link and back with the same count, or is refused by name.
fn go_and_return(strings: impl Iterator<Item = String>) {
    for string in strings {
        let (record, mut known) = (read(&string), Vec::<Grid>::new());
        for site in Site::ALL {
            let link = match record.link(site) {
                Ok(link) => link,
                Err(error) => {
                    let mut names =
                        record.grid().rules().constraints().iter().map(ToString::to_string);
                    assert!(
                        names.any(|name| error.to_string().ends_with(&name)),
                        "{error}: {string}"
                    );
                    continue;
                }
            };
            let again = read(&link).grid().clone();
            if again != *record.grid() && !known.contains(&again) {
                assert_eq!(
                    again.solutions().count(),
                    record.grid().solutions().count(),
                    "{string}"
                );
                known.push(again);
            }
        }
    }
}

#[test]
fn each_kind_keeps_its_count() {
    let small = table("cases/kinds.tsv").into_iter().map(|row| row[1].clone());
    go_and_return(small.filter(|string| string.starts_with(".Shape~4x4")));
}

#[test]
fn each_setters_puzzle_keeps_its_count() {
    go_and_return(table("cases/constraints.tsv").into_iter().skip(1).map(|row| row[1].clone()));
}

#[test]
fn each_layout_and_variant_keeps_its_count() {
    let strings = [
        ".Shape~4x4.Windoku.Diagonal~1.~R1C1_1_2",
        ".Shape~4x4.NoBoxes.AntiKnight",
        ".Shape~4x4.NoBoxes.Jigsaw~0001022122133133.DisjointSets",
        ".Shape~5x5.NoBoxes.Diagonal~1.Diagonal~-1.~R1C1_1~R1C2_2",
        ".Shape~6x6.Boxes~3x2.DisjointSets.~R1C1_1~R1C2_2~R1C3_3~R1C4_4~R1C5_5~R2C1_3~R3C1_5",
    ];
    go_and_return(strings.into_iter().map(String::from));
}

#[test]
fn a_link_has_the_title_the_key_and_the_rules_in_words() {
    let text = "id,puzzle\n\"<b>\"\"Ünï\"\" & 🧩\",.Shape~4x4.Renban~R1C1~R1C2.~R1C1_1~R2C1_3~R2C3_1~R3C2_1~R3C3_4";
    let ran = run(&["show", "--format", "f-puzzles"], text);
    assert!(
        ran.out.starts_with("https://f-puzzles.com/?load=N4Ig") && ran.err.is_empty(),
        "{}",
        ran.err
    );
    let (json, record) = (unpacked(ran.out.trim()), read(&ran.out));
    assert_eq!(record.id(), Some("<b>\"Ünï\" & 🧩"));
    assert_eq!(record.key().unwrap().to_string(), "1234341221434321");
    assert!(json["ruleset"].as_str().unwrap().contains("consecutive"));
    assert_eq!(json["line"][0]["lines"], json["renban"][0]["lines"]);
}

#[test]
fn generate_writes_one_link_for_each_puzzle() {
    for site in Site::ALL {
        let made = run(
            &[
                "generate",
                "--size",
                "4",
                "--killer",
                "--count",
                "2",
                "--seed",
                "1",
                "--format",
                site.name(),
            ],
            "",
        );
        assert_eq!(made.out.lines().count(), 2, "{}", made.err);
        assert_eq!(read(&made.out).key().is_some(), site != Site::Iss);
        assert_eq!(run(&["check"], &made.out).out, "2 puzzles: 2 sound\n");
    }
    let refused = run(&["show", "--format", "sudokupad", ".Shape~4x4.Sum~6~R1C1~R3C3"], "");
    assert_eq!((refused.code, refused.out.as_str()), (2, "error\n"));
    assert!(refused.err.contains("cannot hold the sum"), "{}", refused.err);
}
