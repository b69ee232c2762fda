use crate::common::run;

#[test]
fn a_model_is_piped_into_cover_and_drawn() {
    let model = run(&["model", "tiling", "-", "--pieces", "dominoes"], "##\n##\n");
    assert_eq!((model.code, &*model.err), (0, ""));
    assert_eq!(run(&["cover", "--count"], &model.out).out, "2\n");
    assert_eq!(
        run(&["cover", "--all", "--format", "grid"], &model.out).out.matches('┌').count(),
        2
    );
    let svg = run(&["cover", "--all", "--format", "svg"], &model.out).out;
    assert_eq!((svg.matches("<svg").count(), svg.matches("<g ").count()), (1, 2));
}

#[test]
fn what_cannot_be_done_is_refused_with_the_reason() {
    for (arguments, input, reason) in [
        (&["cover", "--format", "grid"][..], "a\na", "there is no board to draw"),
        (&["cover", "--format", "svg", "--count"], "r1c1\nr1c1", "a count cannot be drawn"),
        (&["cover", "--engine", "learn"], "2|a\na", "multiplicities"),
        (&["trace", "--cover"], "2|a\na", "multiplicities"),
        (&["model", "queens", "100000"], "", "too large"),
        (&["model", "tiling", "missing.txt"], "", "there is no file missing.txt"),
    ] {
        let ran = run(arguments, input);
        assert!(ran.code == 2 && ran.err.contains(reason), "{arguments:?}: {}", ran.err);
    }
}

#[test]
fn an_item_with_too_few_options_is_named() {
    let ran = run(&["cover", "--count"], "2|a b\na b");
    assert_eq!(ran.out, "0\n");
    assert!(ran.err.contains("no solution: item \"a\" has too few options"), "{}", ran.err);
}

#[test]
fn the_statistics_say_when_bit_sets_ran() {
    let stats =
        |flag| run(&["cover", flag, "--stats"], &run(&["model", "queens", "10"], "").out).err;
    assert!(stats("--count").contains("on bit sets"));
    assert!(!stats("--all").contains("on bit sets"));
}

#[test]
fn the_cheapest_come_in_order_with_their_costs() {
    let text = "a b\na b |9\na |3\nb |4\n";
    assert_eq!(run(&["cover", "--cheapest"], text).out, "cost 7\n2: a |3\n3: b |4\n");
    let records = run(&["cover", "--cheapest", "--limit", "5", "--format", "json"], text).json();
    assert!(records.iter().map(|record| &record["cost"]).eq(&[7, 9]));
    assert_eq!(records[1]["items"].to_string(), r#"[["a","b"]]"#);
    assert_eq!(run(&["cover", "--cheapest"], "a b\na |1\n").code, 1);
    let ran = run(&["cover", "--cheapest"], "2|a\na |1\na |1\n");
    assert!(ran.code == 2 && ran.err.contains("multiplicities, and item \"a\""), "{}", ran.err);
}

#[test]
fn a_sample_repeats_with_its_seed_alone() {
    let queens = run(&["model", "queens", "8"], "").out;
    for (command, input) in [("cover", &*queens), ("solve", "................")] {
        let drawn = |seed: &[&str]| {
            run(&[&[command, "--sample", "30", "--format", "line"], seed].concat(), input).out
        };
        assert_eq!(drawn(&[]).lines().count(), 30);
        assert_eq!(drawn(&["--seed", "4"]), drawn(&["--seed", "4", "--threads", "3"]));
        assert_ne!(drawn(&[]), drawn(&[]));
        assert_eq!(run(&[command, "--seed", "4"], input).code, 2);
    }
    let ran = run(&["solve", "--sample", "1", "--timeout", "0"], &".".repeat(256));
    assert_eq!((&*ran.out, ran.code), ("unknown\n", 4));
    assert_eq!(run(&["solve", "--sample", "1", "11.............."], "").code, 1);
}

#[test]
fn a_solid_is_drawn_layer_by_layer() {
    let problem = "A B r1c1z1 r1c2z1 r1c1z2 r1c2z2\nA r1c1z1 r1c2z1 r1c1z2\nB r1c2z2\n";
    assert_eq!(
        run(&["cover", "--format", "grid"], problem).out,
        "┌───────┐   ┌───┬───┐\n\
         │ A   A │   │ A │ B │\n\
         └───────┘   └───┴───┘\n"
    );
}
