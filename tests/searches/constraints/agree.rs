//! Every engine, the counts and the proofs agree with the naive checker, on puzzles that
//! mix every layout, variant, kind and size with givens and pencil marks.
//!
//! Kinds, variants and engines come from the library's own lists, so a new one is tried
//! at once, and fails until the checker knows it.
//! `QUADRILLE_AGREE_SECONDS=600` goes on for that long with fresh seeds.

use super::checker::Layout;
use super::drat;
use super::drawing::{Setter, cells};
use quadrille::cover::ProofError;
use quadrille::format::{Reader, Site};
use quadrille::sudoku::{Constraint, Declaration, Engine, Grid, Rules, Shape, Solver, Verdict};
use quadrille::{CountOptions, Limits};
use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::time::{Duration, SystemTime};

const CASES_OF_EACH_KIND: u64 = 4;

/// The steps that the naive checker may take, and the nodes that an engine may.
const NAIVE_STEPS: usize = 3_000;
const NODES: u64 = 20_000;

pub type Solutions = BTreeSet<Vec<u8>>;

#[test]
fn every_engine_and_the_proof_agree_with_the_naive_checker() {
    let kinds: Vec<&Declaration> = Declaration::all().collect();
    let try_seed = |seed: u64| {
        let kind = kinds[(seed % kinds.len() as u64) as usize];
        let mut setter = Setter::new(seed);
        let case = (0..200).find_map(|_| draw(&mut setter, kind, &kinds));
        let (puzzle, expected) = case.unwrap_or_else(|| panic!("cannot draw a {}", kind.name()));
        agree(&puzzle, &expected, &format!("seed {seed}: {}", puzzle.to_constraint_string()));
    };
    for_seeds(CASES_OF_EACH_KIND * kinds.len() as u64, try_seed);
}

/// Tries the first `count` seeds, or fresh ones for as long as the environment says.
pub fn for_seeds(count: u64, try_seed: impl Fn(u64)) {
    let Ok(seconds) = std::env::var("QUADRILLE_AGREE_SECONDS") else {
        return (0..count).for_each(try_seed);
    };
    let (start, allowed) = (SystemTime::now(), Duration::from_secs(seconds.parse().unwrap()));
    let first = start.duration_since(SystemTime::UNIX_EPOCH).unwrap().as_micros() as u64;
    let seeds = (first..).take_while(|_| start.elapsed().unwrap_or_default() < allowed);
    println!("{} cases from seed {first}", seeds.map(try_seed).count());
}

/// A puzzle with a constraint of this kind and some others, and all its solutions.
pub fn draw(
    setter: &mut Setter,
    kind: &Declaration,
    all: &[&Declaration],
) -> Option<(Grid, Solutions)> {
    let size = match setter.one_in(12) {
        true => 10 + setter.below(16).min(setter.below(16)),
        false => setter.pick(&[4, 4, 4, 4, 5, 6, 6, 7, 8, 9, 9]),
    };
    let (layout, rules, plain_grid) = setter.layout(size);
    // A third of the others are cages, so that they overlap, and leave innies and outies.
    let other = |setter: &mut Setter| if setter.one_in(3) { all[0] } else { setter.pick(all) };
    let others: Vec<&Declaration> = (0..setter.below(6)).map(|_| other(setter)).collect();
    let (global, local): (Vec<_>, Vec<_>) =
        others.into_iter().chain([kind]).partition(|one| one.shape() == Shape::Grid);

    let mut constraints: Vec<Constraint> = Vec::new();
    for kind in global {
        constraints.push((0..20).find_map(|_| setter.sketch(kind, size))?);
    }
    // Most of the puzzle is drawn to fit one hidden grid, or nearly none would have a solution.
    let hidden = some_solution(setter, rules.clone().with_constraints(constraints.clone()).ok()?);
    let is_plain = layout.variants.is_empty() && constraints.is_empty();
    let hidden = hidden.or((is_plain || setter.one_in(4)).then_some(plain_grid))?;
    for kind in local {
        let must_fit = !setter.one_in(10);
        let fits = |one: &Constraint| !must_fit || layout.holds(&hidden, one, &[]);
        constraints.push((0..500).filter_map(|_| setter.sketch(kind, size)).find(fits)?);
    }
    let rules = rules.with_constraints(constraints.clone()).ok()?;

    let (puzzle, mut grids) = with_clues(setter, &layout, rules, &hidden);
    grids.retain(|grid| constraints.iter().all(|one| layout.holds(grid, one, &constraints)));
    Some((puzzle, grids.into_iter().collect()))
}

/// The library only proposes this grid. Nothing is taken on its word.
fn some_solution(setter: &mut Setter, rules: Rules) -> Option<Vec<u8>> {
    let size = Some(rules.size()).filter(|&size| size <= 9)?;
    let mut grid = Grid::empty(rules);
    for cell in cells(size).step_by(2 * size + 1) {
        grid.set(cell, Some(1 + setter.below(size) as u8)).unwrap();
    }
    let mut solver = Solver::new().with_limits(Limits::new().with_node_budget(NODES));
    Some(solver.solve(&grid).solution()?.digits().to_vec())
}

/// Gives away enough of `hidden` for the naive checker, and returns the grids that it finds.
fn with_clues(
    setter: &mut Setter,
    layout: &Layout,
    rules: Rules,
    hidden: &[u8],
) -> (Grid, Vec<Vec<u8>>) {
    let size = layout.size;
    // Cells that stay blank longest: those of constraints, and of digits that can trade places.
    let traded = [0; 3].map(|_| 1 + setter.below(size) as u8);
    let mut order: Vec<_> = cells(size).zip(hidden.iter().copied()).collect();
    order.sort_by_cached_key(|(cell, digit)| {
        let is_bound = rules.constraints().iter().any(|one| one.cells().contains(cell));
        setter.below(100) + 60 * usize::from(is_bound) + 80 * usize::from(traded.contains(digit))
    });
    let mut puzzle = Grid::empty(rules);
    for _ in 0..setter.pick(&[0, 0, 1, 6]) {
        let (cell, digit) = setter.pick(&order);
        let marks = (1..=size as u8)
            .filter(|&own| setter.one_in(if own == digit { 20 } else { 2 }) != (own == digit));
        puzzle.set_pencil_marks(cell, marks.collect::<Vec<u8>>()).unwrap();
    }
    let (mut given, mut wanted) = (0, (size * size).saturating_sub(56).max(setter.below(4)));
    loop {
        for &(cell, digit) in &order[given..wanted] {
            let is_slip = setter.one_in(20 * wanted);
            puzzle.set(cell, Some(if is_slip { digit % size as u8 + 1 } else { digit })).unwrap();
        }
        if let Some(grids) = layout.all_grids(&puzzle, NAIVE_STEPS) {
            return (puzzle, grids);
        }
        (given, wanted) = (wanted, wanted + size.min(8) / 2 + 1);
    }
}

fn agree(puzzle: &Grid, expected: &Solutions, case: &str) {
    let read_back = Grid::from_constraint_string(&puzzle.to_constraint_string()).unwrap();
    assert_eq!(
        (read_back.rules(), read_back.digits()),
        (puzzle.rules(), puzzle.digits()),
        "{case}"
    );
    for constraint in puzzle.rules().constraints() {
        let (kind, size) = (constraint.kind(), puzzle.rules().size());
        let rebuilt = kind.declaration().build(constraint.cells(), &kind.value_text(), size);
        assert_eq!(rebuilt.as_ref(), Ok(constraint), "{case}");
    }
    for engine in Engine::ALL {
        engine_agrees(engine, puzzle, expected, &format!("{}, {case}", engine.name()));
    }
    let count = Some(expected.len() as u128);
    assert_eq!(read_back.count(&CountOptions::new()).exact(), count, "{case}");
    assert_eq!(puzzle.to_problem().count(&CountOptions::new()).exact(), count, "{case}");
    proof_agrees(puzzle, expected.len(), case);
    links_agree(puzzle, expected, case);
    #[cfg(feature = "render")]
    trace_agrees(puzzle, expected.len(), case);

    if puzzle.rules().size() == 4 {
        let end = Solver::new().solve_in_rounds(puzzle, |_, _| ()).unwrap();
        assert!(end.map_or(expected.is_empty(), |end| expected.contains(end.digits())), "{case}");
    }
    let odds = puzzle.odds();
    for digits in expected {
        let mut cells = cells(puzzle.rules().size()).zip(digits);
        assert!(cells.all(|(cell, &digit)| odds.chance(cell, digit) > 0.0), "{case}");
    }
}

fn engine_agrees(engine: Engine, puzzle: &Grid, expected: &Solutions, case: &str) {
    // The two plain engines may be too slow to finish, but may never be wrong.
    let is_plain = matches!(engine, Engine::Backtrack | Engine::Textbook);
    let nodes = if is_plain { NODES / 10 } else { u64::MAX };
    let mut solver =
        Solver::new().with_engine(engine).with_limits(Limits::new().with_node_budget(nodes));
    let mut found = Solutions::new();
    let outcome = solver.for_each_solution(puzzle, |solution| {
        assert!(found.insert(solution.digits().to_vec()), "twice: {case}");
        ControlFlow::Continue(())
    });
    assert!(found.is_subset(expected) && (outcome.is_err() || found == *expected), "{case}");
    assert!(outcome.is_ok() || is_plain, "{case}");

    let is_solution = |grid: &Grid| expected.contains(grid.digits());
    let is_right = match solver.check(puzzle) {
        Verdict::None => expected.is_empty(),
        Verdict::Unique(only) => expected.len() == 1 && is_solution(&only),
        Verdict::Multiple(two) => two[0] != two[1] && two.iter().all(is_solution),
        cut_short => is_plain && cut_short.solution().is_none_or(is_solution),
    };
    assert!(is_right, "{case}");
}

/// A trace has a plain matrix of its own.
#[cfg(feature = "render")]
fn trace_agrees(puzzle: &Grid, solutions: usize, case: &str) {
    use quadrille::teach::{Ending, Error, Tracer};
    let symbols = quadrille::sudoku::Symbols::default();
    match Tracer::new().with_solutions(u64::MAX).puzzle(puzzle, &symbols) {
        Ok(replay) => {
            let mut told = 0;
            replay.narrate(false, |line| told += line.matches("Solution: ").count());
            let is_cut = matches!(replay.ending(), Ending::Cut(_));
            assert!(told == solutions || (is_cut && told < solutions), "{case}");
        }
        Err(error) => assert!(matches!(error, Error::Clash(_)) && solutions == 0, "{case}"),
    }
}

/// A link may spell a rule in other ways, or be refused, but never changes the solutions.
fn links_agree(puzzle: &Grid, expected: &Solutions, case: &str) {
    let record = Reader::new(puzzle.to_constraint_string().as_bytes()).next().unwrap().unwrap();
    for link in [Site::Iss, Site::FPuzzles].into_iter().filter_map(|site| record.link(site).ok()) {
        let again: Grid = link.parse().unwrap();
        let found: Solutions = again.solutions().map(|one| one.digits().to_vec()).collect();
        assert!(found == *expected, "{link}, {case}");
    }
}

fn proof_agrees(puzzle: &Grid, solutions: usize, case: &str) {
    let (mut cnf, mut proof, mut plain) = (Vec::new(), Vec::new(), Vec::new());
    match puzzle.write_proof(&mut cnf, &mut proof, &Limits::new()) {
        Err(ProofError::SeveralSolutions) => return assert!(solutions > 1, "{case}"),
        outcome => outcome.unwrap(),
    }
    puzzle.to_problem().write_cnf(&mut plain).unwrap();
    // The formula has one more clause if there is a solution, to rule that one out.
    let (formula, plain) = (drat::clauses(&cnf), drat::clauses(&plain));
    assert!(solutions < 2 && formula.len() == plain.len() + solutions, "{case}");
    assert!(drat::refutes(formula, &drat::clauses(&proof)), "{case}");
}
