//! How much work each search gets. Every figure that tunes the scheduler is here.
//! A *node* here is a 1 of the matrix, not a node of the search tree.

use crate::Stats;
use crate::cover::links::Links;

/// The links have this many updates to themselves, at the start and after each solution
/// of theirs. The lanes take about as long to get going in a small matrix.
const HEAD_START: u64 = 60_000;

/// A large matrix has longer sweeps, needs more of them, and overflows the cache. So each
/// node adds some updates to the head start, which grow as the square of the size.
const NODES_FOR_ONE_UPDATE_EACH: u64 = 6_000;
const MOST_UPDATES_PER_NODE: u64 = 80;

/// The lanes sweep the whole matrix for every guess, so they take none larger than this.
const MAX_NODES_IN_LANES: usize = 300_000;

/// A problem is *deep* if a solution takes more choices than this, as a 16x16 grid does.
/// The same dead end then recurs in branch after branch, and learning it pays the most.
const DEEP: usize = 128;

/// How long a step of the learner and the sweep of an entry take, in updates of the links.
const UPDATES_PER_STEP: f64 = 1.5;
const UPDATES_PER_ENTRY: f64 = 0.5;

/// The learner waits this many updates more for each node, as it is slower to set up.
const LEARNER_DELAY_PER_NODE: u64 = 40;

/// Beside the links, the learner gets as much work as they do once the matrix has this
/// many nodes, and they have done this many updates past their head start.
const EVEN_NODES: f64 = 4_400.0;
const EVEN_UPDATES: f64 = 2_000_000.0;
const LEAST_SHARE: f64 = 0.25;
const MOST_SHARE: f64 = 5.0;

/// In a problem that is not deep, the lanes sweep this many entries alone. The shares of
/// the learner and the links then grow, until each is even after this many more.
const SWEPT_ALONE: f64 = 60e6;
const SWEPT_UNTIL_EVEN: f64 = 1e9;

/// Work of any kind, counted in updates.
pub(super) fn work(stats: Stats) -> f64 {
    stats.updates as f64
        + stats.swept as f64 * UPDATES_PER_ENTRY
        + stats.steps as f64 * UPDATES_PER_STEP
}

#[inline]
pub(super) fn head_start(links: &Links) -> u64 {
    let nodes = links.option_nodes().len() as u64;
    let per_node = nodes.pow(2) / NODES_FOR_ONE_UPDATE_EACH.pow(2);
    HEAD_START + nodes * per_node.min(MOST_UPDATES_PER_NODE)
}

/// Unless they were `asked` for, the lanes leave a deep problem to the links, which reach its
/// solutions sooner. The tables of cages and sums make the links too slow even for that.
pub(super) fn suits_lanes(links: &Links, is_deep: bool, asked: bool) -> bool {
    links.option_nodes().len() <= MAX_NODES_IN_LANES
        && (asked || links.favoured_count > 0 || !is_deep)
}

pub(super) fn is_deep(links: &Links) -> bool {
    links.choices_in_a_solution() > DEEP
}

/// How much work the learner gets for each unit that the links do. In a small matrix a
/// dead end seldom recurs, and costs the links little when it does. And a search that
/// has only just proved slow may well be over before a clause pays.
pub(super) fn beside_links(links: &Links, slow_updates: u64) -> f64 {
    if slow_updates <= LEARNER_DELAY_PER_NODE * links.option_nodes().len() as u64 {
        return 0.0;
    }
    let size = links.option_nodes().len() as f64 / EVEN_NODES;
    // The tables of cages and sums make a matrix large without making clauses pay more.
    let most = if links.favoured_count > 0 { 1.0 } else { MOST_SHARE };
    (size * size).min(slow_updates as f64 / EVEN_UPDATES).clamp(LEAST_SHARE, most)
}

/// How much work the learner and the links each get for a unit that the lanes do.
pub(super) fn beside_lanes(is_deep: bool, so_far: Stats) -> f64 {
    if is_deep {
        1.0
    } else {
        ((so_far.swept as f64 - SWEPT_ALONE) / SWEPT_UNTIL_EVEN).clamp(0.0, 1.0)
    }
}
