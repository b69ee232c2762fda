//! Replays traces on a second, plain set of links.

use super::position::Position;
use super::practice::{Decision, Practice, Turn};
use super::recorder::{Recorder, follow, record};
use super::trace::{Ending, Event, Extent, Trace};
use crate::cover::links::COVERED;
use crate::cover::search::AlgorithmX;
use crate::cover::{Index, Pause, Problem, Restarts};
use crate::random::Random;

const EVERYTHING: Extent = Extent { solutions: u64::MAX, events: 5_000_000 };
const FIRST: Extent = Extent { solutions: 1, ..EVERYTHING };

fn unlink(links: &mut [[Index; 2]], node: Index) {
    let [up, down] = links[node as usize];
    (links[up as usize][1], links[down as usize][0]) = (down, up);
}

fn relink(links: &mut [[Index; 2]], node: Index) {
    let [up, down] = links[node as usize];
    (links[up as usize][1], links[down as usize][0]) = (node, node);
}

/// Checks that the trace leads to the engine's links and choices, that its undos
/// nest, and that stepping back through it restores the start.
fn replay(text: &str, extent: Extent) -> Trace {
    let problem: Problem = text.parse().unwrap();
    let mut restarts = Restarts::default();
    restarts.load(problem.to_links());
    let trace = follow(&mut restarts, extent);

    let mut links = trace.start.snapshot().0;
    let mut chosen = Vec::new();
    let mut covers: Vec<(Index, usize, Vec<Index>)> = Vec::new();
    let mut to_relink = Vec::new();
    for &event in &trace.events {
        assert!(to_relink.is_empty() || matches!(event, Event::Relink(_)));
        match event {
            Event::Choose { node, .. } => chosen.push(node),
            Event::Retract(node) => assert_eq!(chosen.pop(), Some(node)),
            Event::Cover(node) => covers.push((node, chosen.len(), Vec::new())),
            Event::Uncover(node) => {
                let (covered, depth, unlinked) = covers.pop().unwrap();
                assert_eq!((covered, depth), (node, chosen.len()));
                to_relink = unlinked;
            }
            Event::Unlink(node) => {
                covers.last_mut().unwrap().2.push(node);
                unlink(&mut links, node);
            }
            Event::Relink(node) => {
                assert_eq!(to_relink.pop(), Some(node));
                relink(&mut links, node);
            }
            _ => {}
        }
    }
    assert_eq!(links, restarts.links().snapshot().0);
    let options = chosen.iter().map(|&node| trace.rows[trace.row_of(node)].option);
    assert!(options.eq(restarts.links().chosen_options()));
    assert!(trace.ending != Ending::Exhausted || covers.is_empty());

    for &event in trace.events.iter().rev() {
        match event {
            Event::Unlink(node) => relink(&mut links, node),
            Event::Relink(node) => unlink(&mut links, node),
            _ => {}
        }
    }
    assert_eq!(links, trace.start.snapshot().0);
    trace
}

const TOY: &str = include_str!("../../tests/data/cover/toy7.dlx");

#[test]
fn replays_reach_the_engines_links() {
    for (text, solutions) in [
        (TOY, 1),
        (include_str!("../../tests/data/cover/toy-colour.dlx"), 1),
        (include_str!("../../tests/data/cover/sudoku4.dlx"), 288),
        ("a b c\n a\n a\n b\n c\n c", 4),
        ("a b\n a", 0),
    ] {
        assert_eq!(replay(text, FIRST).solution_count(), solutions.min(1));
        let whole = replay(text, EVERYTHING);
        assert_eq!((whole.solution_count(), whole.ending), (solutions, Ending::Exhausted));
    }
    replay(include_str!("../../tests/data/cover/colour-grid5.dlx"), FIRST);
}

#[test]
fn restarts_are_replayed() {
    // Nine pigeons in eight holes: a long search that gets nowhere.
    let names = |kind: char, count| (0..count).map(move |number| format!("{kind}{number} "));
    let mut text: String = names('p', 9).chain(["| ".into()]).chain(names('h', 8)).collect();
    for pigeon in names('p', 9) {
        text.extend(names('h', 8).map(|hole| format!("\n{pigeon}{hole}")));
    }
    let trace = replay(&text, EVERYTHING);
    assert!(trace.events.contains(&Event::Restart));
    assert_eq!((trace.solution_count(), trace.ending), (0, Ending::Exhausted));
}

#[test]
fn a_cut_trace_is_a_prefix_within_its_limit() {
    let problem: Problem = TOY.parse().unwrap();
    let whole = replay(TOY, EVERYTHING).events;
    for events in 0..=whole.len() {
        let trace = record(problem.to_links(), Extent { events, ..EVERYTHING });
        assert!(trace.events.len() <= events && whole.starts_with(&trace.events));
        assert_eq!(trace.ending == Ending::Cut(events), events < whole.len());
    }
}

/// Six primary items and three secondary ones, which options colour or not.
fn random_problem(random: &mut Random) -> Problem {
    let mut text = String::from("a b c d e f | x y z");
    for _ in 0..6 + random.below(14) {
        text += &format!("\n{}", ["a", "b", "c", "d", "e", "f"][random.below(6)]);
        for item in ["a", "b", "c", "d", "e", "f", "x", "y", "z"] {
            let is_named = text.rsplit('\n').next().unwrap().contains(item);
            if !is_named && random.below(5) == 0 {
                let colours: &[&str] = if item < "x" { &[""] } else { &["", ":1", ":2"] };
                text += &format!(" {item}{}", colours[random.below(colours.len())]);
            }
        }
    }
    text.parse().unwrap()
}

#[test]
fn a_position_agrees_with_the_engine_after_every_move() {
    let mut moves_broken_off = 0;
    for seed in 0..500 {
        let problem = random_problem(&mut Random::new(seed, 0));
        let (mut search, mut recorder) = (AlgorithmX::default(), Recorder::new(usize::MAX));
        search.load(problem.to_links());
        let trace = record(problem.to_links(), Extent { events: 0, ..EVERYTHING });
        let mut position = Position::new(&trace);
        let mut applied = 0;
        while search.run(1, &mut recorder) != Pause::Finished {
            recorder.events[applied..].iter().for_each(|&event| drop(position.apply(event)));
            applied = recorder.events.len();

            let links = search.links();
            let chosen = position.chosen().iter().map(|&row| trace.rows[row].option);
            assert!(chosen.eq(links.chosen_options()));
            // The engine's lists hold the live rows, and those that it left off hiding.
            let unfinished = position.unfinished();
            for item in 0..trace.primary_count() as Index {
                assert_eq!(position.is_used_up(item), links.length(item) & COVERED != 0);
                if !position.is_used_up(item) {
                    let rows = links.list(item).map(|node| trace.row_of(node));
                    let live = rows.filter(|row| !unfinished.linked_rows.contains(row));
                    assert!(live.eq(position.live_rows(item)), "{problem}");
                }
            }
            if links.open_count() != 0 && !unfinished.items.is_empty() {
                assert!(matches!(recorder.events.last(), Some(Event::DeadEnd(_))), "{problem}");
                moves_broken_off += 1;
            }
        }
    }
    assert!(moves_broken_off > 100);
}

#[test]
fn any_order_of_moves_by_hand_finds_every_solution() {
    for seed in 0..300 {
        let mut random = Random::new(seed, 1);
        let problem = random_problem(&mut random);
        let mut search = Practice::problem(&problem).unwrap();
        while search.turn != Turn::Finished {
            let moves = search.allowed();
            let any =
                [Decision::Pick(random.below(10)), Decision::Try(random.below(20)), Decision::Undo];
            for stray in any.into_iter().filter(|stray| !moves.contains(stray)) {
                assert!(search.make(stray).is_err());
            }
            // An item with no option is a dead end at once, picked or not.
            if search.turn == Turn::Pick {
                let trace = search.replay().trace;
                let mut position = Position::new(&trace);
                trace.events.iter().for_each(|&event| drop(position.apply(event)));
                let mut open = (0..6).filter(|&item| !position.is_used_up(item));
                assert!(open.all(|item| !position.live_rows(item).is_empty()), "{problem}");
            }
            search.make(moves[random.below(moves.len())]).unwrap();
        }
        let trace = search.replay().trace;
        let mut position = Position::new(&trace);
        trace.events.iter().for_each(|&event| drop(position.apply(event)));
        assert!((0..trace.rows.len()).all(|row| position.is_live(row)));
        assert_eq!(trace.ending, Ending::Exhausted);
        assert_eq!(trace.solution_count(), problem.solutions().count(), "{problem}");
    }
}
