use super::{fault, load, problem};
use crate::common::{check_property, table};
use quadrille::cover::{Builder, Error, Problem};
use quadrille::{Limits, Stop};
use std::num::NonZeroUsize;

fn cheapest(problem: &Problem, count: usize) -> Vec<(u64, Vec<usize>)> {
    let search = problem.cheapest(NonZeroUsize::new(count).unwrap()).unwrap();
    search.map(|(cost, solution)| (cost, solution.options().to_vec())).collect()
}

/// The cost of each set of options that is a solution, by trying every set.
fn brute_force(problem: &Problem) -> Vec<(u64, Vec<usize>)> {
    let is_solution = |set: &Vec<usize>| {
        let uses = |item: &str| {
            let entries = set.iter().flat_map(|&option| problem.option(option));
            Vec::from_iter(entries.filter(|entry| entry.0 == item).map(|entry| entry.1))
        };
        let agree = |uses: Vec<Option<&str>>| {
            uses.windows(2).all(|two| two[0].is_some() && two[0] == two[1])
        };
        problem.primary_items().all(|item| uses(item).len() == 1)
            && problem.secondary_items().all(|item| agree(uses(item)))
    };
    let options = 0..problem.option_count();
    let sets = (0..1_u32 << options.end).filter(|set| set.count_ones() <= 4);
    let sets = sets.map(|set| options.clone().filter(|option| set >> option & 1 == 1).collect());
    let cost = |set: Vec<usize>| (set.iter().map(|&option| problem.cost(option)).sum(), set);
    let mut all: Vec<(u64, Vec<usize>)> = sets.filter(is_solution).map(cost).collect();
    all.sort();
    all
}

#[test]
fn the_cheapest_are_those_of_brute_force() {
    fn property(options: Vec<(u32, u8)>, scale: u8, count: u8) -> bool {
        let mut builder = Builder::new(["a", "b", "c", "d"], ["x", "y"]).unwrap();
        for (number, (bits, cost)) in (0..12).zip(options) {
            let bits = (bits ^ number).wrapping_mul(0x9e37_79b9) as usize >> 8;
            let pick = |words: &[&'static str], shift: usize| words[(bits >> shift) % words.len()];
            let items = [
                pick(&["a", "b", "c", "d", "a b", "c d", "a c", "b d", "b c d"], 0),
                pick(&["", "", "x", "x:1", "x:2"], 8),
                pick(&["", "", "", "y", "y:1"], 16),
            ];
            // No costs; many ties; few; and differences far below what a float can hold.
            let cost = u64::from(cost);
            let cost = [None, Some(cost % 3), Some(cost), Some(((cost % 2) << 60) + cost)];
            let cost = cost[usize::from(scale % 4)].map(|cost| format!("|{cost}"));
            builder.add_option(items.join(" ").split_whitespace().chain(cost.as_deref())).unwrap();
        }
        let (problem, count) = (builder.build(), usize::from(count % 5) + 1);
        let (all, found) = (brute_force(&problem), cheapest(&problem, count));
        found.iter().map(|one| one.0).eq(all.iter().take(count).map(|one| one.0))
            && found.iter().all(|one| all.contains(one))
            && found.windows(2).all(|two| two[0] != two[1])
    }
    check_property(300, property as fn(Vec<(u32, u8)>, u8, u8) -> bool);
}

#[test]
fn the_least_costs_are_those_of_dlx5_and_take_few_nodes() {
    for row in &table("cover/costs/expected.tsv")[1..] {
        let problem = load(&format!("costs/{}", row[0]));
        let search = problem.cheapest(NonZeroUsize::MIN).unwrap();
        let mut search = search.with_limits(Limits::new().with_node_budget(100_000));
        assert_eq!((search.next().unwrap().0.to_string(), search.stop()), (row[1].clone(), None));
    }
}

#[test]
fn costs_are_read_as_dlx5_reads_them_and_print_back() {
    let read = problem("a b / a |3 b |2 / a / b |0");
    assert_eq!([0, 1, 2].map(|option| read.cost(option)), [5, 0, 0]);
    assert_eq!(read.to_string().parse::<Problem>().unwrap(), read);
    assert_eq!(cheapest(&problem("a b / a / b / a b"), 1), [(1, vec![2])]);
    for word in ["|", "|-1", "|+1", "|1.5", "|18446744073709551616", "|18446744073709551615 |1"] {
        let message = fault(&format!("a / a {word}"));
        assert!(
            message.starts_with("line 2, column") && message.contains("not a cost"),
            "{message}"
        );
    }
}

#[test]
fn multiplicities_and_totals_that_overflow_are_refused() {
    let refusal = |text: &str| problem(text).cheapest(NonZeroUsize::MIN).err();
    assert_eq!(refusal("a 2|b / a b"), Some(Error::CostsWithMultiplicity("b".into())));
    assert_eq!(refusal("a b / a |18446744073709551615 / b |1"), Some(Error::CostOverflow));
    assert_eq!(cheapest(&problem("a b / a b |18446744073709551615"), 1), [(u64::MAX, vec![0])]);
}

#[test]
fn a_search_that_is_cut_short_gives_the_best_so_far() {
    let problem = load("costs/crews.dlx");
    let search = problem.cheapest(NonZeroUsize::MAX).unwrap();
    let mut search = search.with_limits(Limits::new().with_node_budget(2_000));
    let costs: Vec<u64> = search.by_ref().map(|(cost, _)| cost).collect();
    assert!(costs.len() > 1 && costs.is_sorted());
    assert_eq!(search.stop(), Some(Stop::NodeBudget));
}
