use super::{count, fault, load, problem};
use crate::common::{check_property, table};
use quadrille::cover::{Builder, Problem};
use quadrille::{CountOptions, Limits, Shard, Stop};
use quickcheck::{Arbitrary, Gen};

const PRIMARY: usize = 4;
const ITEMS: usize = 6;

#[derive(Clone, Debug)]
struct Matrix {
    bounds: [(usize, usize); PRIMARY],
    /// For each option, each item's use: 0 for none, 1 for plain, more for a colour.
    options: Vec<[u8; ITEMS]>,
}

impl Arbitrary for Matrix {
    fn arbitrary(g: &mut Gen) -> Self {
        let kinds = [(1, 1), (2, 2), (3, 3), (0, 1), (0, 2), (1, 2), (1, 3), (2, 4), (0, 99)];
        let bounds = std::array::from_fn(|_| *g.choose(&kinds).unwrap());
        let primary: &[u8] = g.choose(&[&[0, 1][..], &[0, 0, 1], &[0, 1, 1]]).unwrap();
        let secondary: &[u8] = g.choose(&[&[0][..], &[0, 0, 1], &[0, 0, 1, 2, 2, 3]]).unwrap();
        let options = usize::arbitrary(g) % 13;
        let mut entry = |item| *g.choose(if item < PRIMARY { primary } else { secondary }).unwrap();
        Self { bounds, options: (0..options).map(|_| std::array::from_fn(&mut entry)).collect() }
    }
}

impl Matrix {
    fn problem(&self) -> Problem {
        let primary = self.bounds.iter().enumerate().map(|(i, (a, b))| format!("{a}:{b}|i{i}"));
        let mut builder = Builder::new(primary, (PRIMARY..ITEMS).map(|i| format!("i{i}"))).unwrap();
        for option in &self.options {
            let words = option.iter().enumerate().filter_map(|(item, entry)| match entry {
                0 => None,
                1 => Some(format!("i{item}")),
                colour => Some(format!("i{item}:{colour}")),
            });
            builder.add_option(words).unwrap();
        }
        builder.build()
    }

    /// Tries every subset of the options.
    fn brute_force(&self) -> Vec<Vec<usize>> {
        let is_solution = |set: &Vec<usize>| {
            let item_is_met = |item: usize| {
                let uses = set.iter().map(|&option| self.options[option][item]);
                let uses: Vec<u8> = uses.filter(|&entry| entry > 0).collect();
                match self.bounds.get(item) {
                    Some(&(least, most)) => (least..=most).contains(&uses.len()),
                    None => uses.len() < 2 || uses.iter().all(|&one| one > 1 && one == uses[0]),
                }
            };
            set.iter().all(|&option| self.options[option][..PRIMARY].contains(&1))
                && (0..ITEMS).all(item_is_met)
        };
        let size = self.options.len();
        let sets = (0..1 << size).map(|bits| (0..size).filter(|at| bits >> at & 1 == 1).collect());
        let mut solutions: Vec<Vec<usize>> = sets.filter(is_solution).collect();
        solutions.sort();
        solutions
    }
}

#[test]
fn listing_counting_threads_and_shards_agree_with_brute_force() {
    fn property(matrix: Matrix, shards: u8) -> bool {
        let (problem, expected) = (matrix.problem(), matrix.brute_force());
        let mut found: Vec<Vec<usize>> =
            problem.solutions().map(|s| s.options().to_vec()).collect();
        found.sort();
        let (total, shards) = (Some(expected.len() as u128), usize::from(shards % 4) + 1);
        let part = |number, threads| {
            let shard = Shard::new(number, shards).unwrap();
            problem.count(&CountOptions::new().with_shard(shard).with_threads(threads)).exact()
        };
        found == expected
            && Some(count(&problem)) == total
            && (1..=shards).map(|number| part(number, 1)).sum::<Option<u128>>() == total
            && part(1, 3) == part(1, 1)
    }
    check_property(1500, property as fn(Matrix, u8) -> bool);
}

#[test]
fn small_cases_count_as_in_knuths_programs() {
    for (text, expected) in [
        ("2|a / a / a / a", 3),
        ("2|a / a", 0),
        ("1:2|a / a / a / a", 6),
        ("0:2|a / a / a / a", 7),
        (":2|a / a / a / a", 7),
        ("0:1|a", 1),
        ("0:1|a b / b", 1),
        ("1:5|a / a / a", 3),
        ("01:99999999999|a / a / a", 3),
        ("a 0:1|s / a / s", 2),
        ("a | s / a / s", 1),
        ("0:1|a 0:1|b / a b", 2),
        ("0:2|a 0:2|b / a b / a / b", 8),
        ("2|a | x / a x / a x", 0),
        ("2|a | x / a x:1 / a x:1 / a x:2", 1),
        ("2|3 / 3 / 3", 1),
    ] {
        let problem = problem(text);
        assert_eq!((count(&problem), problem.solutions().count()), (expected, expected as usize));
        assert_eq!(
            problem.estimate(&CountOptions::new().with_seed(1)).to_string(),
            expected.to_string(),
            "{text}"
        );
    }
}

#[test]
fn bad_multiplicities_are_refused_with_their_place() {
    for word in ["0|a", "0:0|a", "2:|a", "3:2|a", "1:2:3|a", "+2|a", "2|"] {
        let message = fault(&format!("b {word} c"));
        assert!(message.starts_with(&format!("line 1, column 3: {word:?} has a bad mult")));
    }
    for (text, start) in [
        ("2:a", "line 1, column 1: \"2:a\" is not a name"),
        ("a | 2|x", "line 1, column 5: secondary item \"x\" cannot have a multiplicity"),
        ("a |0:1|x", "line 1, column 4: secondary item \"x\" cannot have a multiplicity"),
        ("2|a a", "line 1, column 5: item \"a\" is repeated"),
        ("2|a / a a", "line 2, column 3: item \"a\" is repeated"),
        ("2|a / a:1", "line 2, column 1: primary item \"a\" cannot have a colour"),
        ("2|a / 2|a", "line 2, column 1: unknown item \"2|a\""),
    ] {
        assert!(fault(text).starts_with(start), "{}", fault(text));
    }
}

#[test]
fn multiplicities_print_back() {
    assert_eq!(problem("1|a 2:2|b :3|c | x / a b").to_string(), "a 2|b 0:3|c | x\na b\n");
}

#[test]
fn items_that_cannot_be_met_are_named() {
    let problem = problem("2|a b 0:1|c d / a b");
    assert!(problem.items_with_too_few_options().eq(["a"]));
    assert!(problem.items_without_options().eq(["d"]));
}

fn check_known_counts(slow: bool) {
    for row in &table("cover/bounds/expected.tsv")[1..] {
        if slow != row[0].starts_with("tetromino") {
            let problem = load(&format!("bounds/{}.dlx", row[0]));
            let count = problem.count(&CountOptions::new().with_threads(2));
            assert_eq!(count.to_string(), row[1], "{}", row[0]);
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
fn estimates_are_close_even_where_an_item_takes_many_options() {
    let sixty_options = " / a".repeat(60);
    for (problem, count) in [
        (load("bounds/margins7.dlx"), 3_110_940.0),
        (problem(&format!("30|a{sixty_options}")), 118_264_581_564_861_424.0),
        (problem(&format!("0:60|a{sixty_options}")), 2_f64.powi(60)),
        (problem(&format!("0:5|a{sixty_options}")), 5_985_198.0),
    ] {
        let estimate = problem.estimate(&CountOptions::new().with_seed(1));
        let error = estimate.log10() - f64::log10(count);
        assert!(estimate.is_reliable() && error.abs() < 0.03, "{estimate} for {count}");
    }
}

#[test]
fn the_search_heeds_its_limits() {
    let limits = Limits::new().with_node_budget(1_000);
    let problem = load("bounds/two-queens8.dlx");
    let count = problem.count(&CountOptions::new().with_limits(limits.clone()));
    assert_eq!((count.stop(), count.stats().nodes()), (Some(Stop::NodeBudget), 1_000));
    let mut search = problem.solutions().with_limits(limits);
    assert!(search.by_ref().count() < 1_000);
    assert_eq!(search.stop(), Some(Stop::NodeBudget));
}

#[test]
fn depth_is_limited_only_by_memory() {
    let problem = problem(&format!("50000|a{}", " / a".repeat(60_000)));
    assert_eq!(problem.solutions().next().unwrap().options().len(), 50_000);
}
