//! Any bytes give an error that is safe to print, or an exact-cover problem that
//! can be solved and counted without breaking the links' invariant.
#![no_main]

use quadrille::cover::Problem;
use quadrille::{CountOptions, Limits};

const NODE_BUDGET: u64 = 2_000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Problem::read(bytes) {
        Ok(problem) => solve(&problem),
        Err(error) => assert!(format!("{error:#}").chars().all(|c| c == '\n' || !c.is_control())),
    }
});

fn solve(problem: &Problem) {
    let limits = Limits::new().with_node_budget(NODE_BUDGET);
    let mut search = problem.solutions().with_limits(limits.clone());
    let found = search.by_ref().count() as u128;
    if let Some(count) = problem.count(&CountOptions::new().with_limits(limits)).exact() {
        assert!(found == count || (found < count && search.stop().is_some()));
    }
}
