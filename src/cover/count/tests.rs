//! Problems with far more items than a key or a scan may read each time.

use super::cache::Cache;
use super::counter::Counter;
use super::memo::Memo;
use crate::CountOptions;
use crate::cover::search::{AlgorithmX, Pause};
use crate::cover::{Builder, Problem};
use num_bigint::BigUint;

/// A row of squares, to be tiled with dominoes and single squares.
fn row_of_squares(length: usize) -> Problem {
    let names: Vec<String> = (0..length).map(|square| format!("i{square}")).collect();
    let mut builder = Builder::new(&names, &[]).unwrap();
    for option in names.windows(2).chain(names.windows(1)) {
        builder.add_option(option).unwrap();
    }
    builder.build()
}

fn loaded(problem: &Problem) -> AlgorithmX {
    let mut search = AlgorithmX::default();
    search.load(problem.to_links());
    search
}

#[test]
fn solving_a_long_easy_problem_takes_linear_work() {
    let [short, long] = [10_000, 60_000].map(|length| {
        let mut search = loaded(&row_of_squares(length));
        assert_eq!(search.run(u64::MAX, &mut ()), Pause::Solution);
        search.items_scanned() + search.stats().updates() as usize
    });
    assert!(long < 7 * short, "{short} and {long}");
}

#[test]
fn counting_a_long_easy_problem_takes_linear_work() {
    let [short, long] = [10_000, 30_000].map(|length| {
        let (mut search, cache) = (loaded(&row_of_squares(length)), Cache::new(1 << 24, 1));
        let mut memo = Memo::new(&cache, ());
        assert_eq!(search.run(10 * length as u64, &mut memo), Pause::Finished);
        let step = |(last, next): (BigUint, BigUint), _| (next.clone(), last + next);
        let (fibonacci, _) = (0..length).fold((1_u8.into(), 1_u8.into()), step);
        assert_eq!(memo.take().to_string(), fibonacci.to_string());
        memo.keys.items_read
    });
    assert!(long < 4 * short, "{short} and {long}");
}

#[test]
fn the_keys_of_a_huge_problem_tell_colours_apart() {
    // Paint each post of a fence in one of three colours, unlike its neighbour.
    let panels = 4_500;
    let names = |kind: &'static str, count| (0..count).map(move |at| format!("{kind}{at}"));
    let mut builder = Builder::new(names("panel", panels), names("post", panels + 1)).unwrap();
    for at in 0..panels {
        for (left, right) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0)] {
            let option = format!("panel{at} post{at}:{left} post{}:{right}", at + 1);
            builder.add_option(option.split(' ')).unwrap();
        }
    }
    // Colour 1 may not follow 2, so the ways to end in each colour differ.
    let step = |[a, b, c]: [BigUint; 3], _| [&b + c, a.clone(), a + b];
    let ways: BigUint = (0..panels).fold([1_u8; 3].map(BigUint::from), step).into_iter().sum();
    let problem = builder.build();
    for threads in [1, 2] {
        let count = problem.count(&CountOptions::new().with_threads(threads));
        assert_eq!(count.to_string(), ways.to_string());
    }
}
