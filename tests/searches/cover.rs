//! Exact cover through the library: against brute force, and on known problems.

use crate::common::{check_property, table};
use quadrille::cover::{Builder, Error, Problem};
use quadrille::{CountOptions, Limits, Shard, Stop};
use quickcheck::{Arbitrary, Gen};
use std::panic::{AssertUnwindSafe, catch_unwind};

const PRIMARY: usize = 6;
const ITEMS: usize = 9;

/// For each option, each item's use: 0 for none, 1 for plain, more for a colour.
#[derive(Clone, Debug)]
struct Matrix(Vec<[u8; ITEMS]>);

impl Arbitrary for Matrix {
    fn arbitrary(g: &mut Gen) -> Self {
        let secondary: &[u8] = g.choose(&[&[0][..], &[0, 0, 1], &[0, 0, 1, 2, 2, 3]]).unwrap();
        let options = usize::arbitrary(g) % 40;
        let mut entry =
            |item| *g.choose(if item < PRIMARY { &[0, 0, 0, 1] } else { secondary }).unwrap();
        Self((0..options).map(|_| std::array::from_fn(&mut entry)).collect())
    }
}

impl Matrix {
    fn problem(&self) -> Problem {
        let names: Vec<String> = (0..ITEMS).map(|item| format!("i{item}")).collect();
        let mut builder = Builder::new(&names[..PRIMARY], &names[PRIMARY..]).unwrap();
        for option in &self.0 {
            let used = names.iter().zip(option).filter(|&(_, &entry)| entry > 0);
            let word = |(name, &entry): (&String, &u8)| {
                if entry == 1 { name.clone() } else { format!("{name}:{entry}") }
            };
            builder.add_option(used.map(word)).unwrap();
        }
        builder.build()
    }

    /// Every set of options that agree two by two, and cover the primary items.
    fn brute_force(&self) -> Vec<Vec<usize>> {
        let agree = |a: usize, b: usize| {
            self.0[a].iter().zip(self.0[b]).all(|(&x, y)| x == 0 || y == 0 || (x == y && x > 1))
        };
        let mut sets: Vec<Vec<usize>> = vec![vec![]];
        for option in (0..self.0.len()).filter(|&option| self.0[option][..PRIMARY].contains(&1)) {
            let fitting = sets.iter().filter(|set| set.iter().all(|&other| agree(option, other)));
            sets.extend(fitting.map(|set| [&set[..], &[option]].concat()).collect::<Vec<_>>());
        }
        sets.retain(|set| {
            (0..PRIMARY).all(|item| set.iter().any(|&option| self.0[option][item] == 1))
        });
        sets.sort();
        sets
    }
}

#[test]
fn the_search_agrees_with_brute_force() {
    fn property(matrix: Matrix) -> bool {
        let mut found: Vec<Vec<usize>> =
            matrix.problem().solutions().map(|s| s.options().to_vec()).collect();
        found.sort();
        found == matrix.brute_force()
    }
    check_property(1000, property as fn(Matrix) -> bool);
}

#[test]
fn cache_threads_and_shards_agree_with_brute_force() {
    fn property(matrix: Matrix, shards: u8) -> bool {
        let (problem, expected) = (matrix.problem(), Some(matrix.brute_force().len() as u128));
        let (plain, shards) = (CountOptions::new(), usize::from(shards % 5) + 1);
        let part = |number| {
            plain.clone().with_shard(Shard::new(number, shards).unwrap()).with_threads(number)
        };
        let ways =
            [plain.clone(), plain.clone().with_enumerate(true), plain.clone().with_threads(3)];
        ways.iter().all(|options| problem.count(options).exact() == expected)
            && (1..=shards).map(|number| problem.count(&part(number)).exact()).sum::<Option<u128>>()
                == expected
    }
    check_property(600, property as fn(Matrix, u8) -> bool);
}

fn load(name: &str) -> Problem {
    Problem::read(std::fs::File::open(format!("tests/data/cover/{name}.dlx")).unwrap()).unwrap()
}

fn check_known_counts(slow: bool) {
    for row in &table("cover/expected.tsv")[1..] {
        if slow == ["queens14", "pent6x10", "langford12", "domino16"].contains(&&*row[0]) {
            assert_eq!(
                load(&row[0]).count(&CountOptions::new().with_threads(2)).to_string(),
                row[1],
                "{}",
                row[0]
            );
        }
    }
}

#[test]
fn known_counts() {
    check_known_counts(false);
}

#[test]
#[ignore = "slow"]
fn slow_known_counts() {
    check_known_counts(true);
}

#[test]
fn a_cache_that_overflows_still_counts_right() {
    for bytes in [0, 20_000, 100_000] {
        let options = CountOptions::new().with_cache_bytes(bytes);
        assert_eq!(load("colour-grid5").count(&options).exact(), Some(580_986));
    }
}

#[test]
fn real_shards_add_up_and_share_the_work() {
    let part = |number| {
        CountOptions::new().with_shard(Shard::new(number, 3).unwrap()).with_threads(number)
    };
    let parts: Vec<u128> =
        (1..=3).map(|number| load("queens12").count(&part(number)).exact().unwrap()).collect();
    assert_eq!(parts.iter().sum::<u128>(), 14_200);
    assert!(parts.iter().all(|&part| part > 3_000), "{parts:?}");
}

#[test]
fn depth_is_limited_only_by_memory() {
    let names: Vec<String> = (0..100_000).map(|item| item.to_string()).collect();
    let mut builder = Builder::new(&names, &[]).unwrap();
    names.iter().for_each(|name| _ = builder.add_option([name]).unwrap());
    names.iter().step_by(100).for_each(|name| _ = builder.add_option([name]).unwrap());
    assert_eq!(builder.build().solutions().next().unwrap().options().len(), 100_000);
}

#[test]
fn a_long_chain_is_counted_in_a_small_cache() {
    let names: Vec<String> = (0..4_000).map(|item| item.to_string()).collect();
    let mut builder = Builder::new(&names, &[]).unwrap();
    names.iter().chain(&names).for_each(|name| _ = builder.add_option([name]).unwrap());
    let count = builder.build().count(&CountOptions::new().with_cache_bytes(4_000_000));
    assert_eq!(count.to_string(), (num_bigint::BigUint::from(1_u8) << 4_000_u32).to_string());
}

#[test]
fn a_count_or_search_cut_short_says_so() {
    let limits = Limits::new().with_poll(|| true);
    let count = load("pent6x10").count(&CountOptions::new().with_limits(limits.clone()));
    assert_eq!((count.stop(), count.exact()), (Some(Stop::Cancelled), None));
    assert!(count.to_string().ends_with('+'));
    let mut search = load("pent6x10").solutions().with_limits(limits);
    assert_eq!((search.next(), search.stop()), (None, Some(Stop::Cancelled)));
}

#[test]
fn faults_in_the_text_have_line_column_and_cause() {
    for (text, message) in [
        ("a b\na c", "line 2, column 3: unknown item \"c\""),
        ("| note\n\na b a", "line 3, column 5: item \"a\" is repeated"),
        ("a b\nb a b", "line 2, column 5: item \"b\" is repeated"),
        ("é | x\nx é:1", "line 2, column 3: primary item \"é\" cannot have a colour"),
        ("a | x | y", "line 1, column 7: the line of items has a second `|`"),
        ("| only a comment", "no items in the input"),
    ] {
        assert_eq!(text.parse::<Problem>().unwrap_err().to_string(), message);
    }
}

#[test]
fn the_text_format_takes_what_knuth_does_and_prints_back() {
    let problem: Problem = "a\tb |x y\r\n  | comment\r\na x:: y:|\r\nb x:: y:|".parse().unwrap();
    assert_eq!(problem.solutions().count(), 1);
    assert_eq!(problem.to_string().parse::<Problem>().unwrap(), problem);
}

#[test]
fn a_refused_option_changes_nothing() {
    let mut builder = Builder::new(["a"], ["x"]).unwrap();
    let before = builder.clone().build();
    assert_eq!(builder.add_option(["a", "x:red", "b"]), Err(Error::UnknownItem("b".into())));
    assert_eq!(builder.clone().build(), before);
    assert_eq!(builder.add_option(["a", "x:blue"]), Ok(0));
    assert_eq!(builder.build(), "a | x\na x:blue".parse().unwrap());
}

#[test]
fn a_panic_in_the_callers_code_leaves_no_half_option() {
    struct Word(Option<&'static str>);
    impl AsRef<str> for Word {
        fn as_ref(&self) -> &str {
            self.0.expect("a word")
        }
    }
    let words = [Some("a"), Some("b"), Some("x:red"), None];
    let mut builder = Builder::new(["a", "b"], ["x"]).unwrap();
    let in_iterator = || builder.add_option(words.into_iter().map(|word| word.expect("a word")));
    assert!(catch_unwind(AssertUnwindSafe(in_iterator)).is_err());
    assert!(catch_unwind(AssertUnwindSafe(|| builder.add_option(words.map(Word)))).is_err());
    assert_eq!(builder.add_option(["a", "b"]), Ok(0));
    assert_eq!(builder.build(), "a b | x\na b".parse().unwrap());
}

#[test]
fn a_hash_comment_gets_a_pointer_and_a_hash_name_still_reads() {
    for (text, line) in [("# my problem\na b\na b\n", 1), ("a b\n\n# options\na b\n", 3)] {
        let error = text.parse::<Problem>().unwrap_err().to_string();
        assert!(
            error.contains(&format!("if line {line} is a comment, start it with `|`")),
            "{error}"
        );
    }
    assert_eq!("#1 #2\n#1 #2\n".parse::<Problem>().unwrap().solutions().count(), 1);
}

#[test]
fn reading_a_huge_problem_heeds_the_limits_within_a_line_and_between_lines() {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
    let items: String = (0..50_000).map(|item| format!("i{item} ")).collect();
    // Each text ends in a fault, which a reader that stops in time never meets.
    for text in [items + "i0", "a\n".repeat(5_000) + "b"] {
        let looks = std::sync::Arc::new(AtomicUsize::new(0));
        let counted = looks.clone();
        let limits = Limits::new().with_poll(move || counted.fetch_add(1, Relaxed) == 5);
        let reader = quadrille::cover::Reader::new(text.as_bytes()).with_limits(limits);
        assert_eq!(reader.read(drop), Err(Stop::Cancelled));
        assert_eq!(looks.load(Relaxed), 6);
    }
}
