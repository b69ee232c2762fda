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
