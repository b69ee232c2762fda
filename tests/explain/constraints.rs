//! Explaining puzzles that have cages, lines and dots.

use super::checker::Layout;
use super::common::check_property;
use super::drawing::{Setter, cells};
use quadrille::explain::Technique::{self, RequiredDigit};
use quadrille::explain::{Explainer, Explanation, Judgement, Step, Techniques};
use quadrille::sudoku::{
    Candidate, Cell, Constraint, Declaration, Grid, Kind, Rules, Solver, Verdict,
};
use std::sync::LazyLock;

static SIX: LazyLock<Layout> = LazyLock::new(|| Layout {
    size: 6,
    boxes: (2, 3),
    regions: cells(6).map(|cell| Some(cell.row() / 2 * 2 + cell.column() / 3)).collect(),
    variants: Vec::new(),
});

/// Six-by-six grids to hide solutions among.
static GRIDS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let start = super::common::grid(&format!("1234564561232{}", ".".repeat(23)));
    SIX.all_grids(&start, usize::MAX).unwrap()
});

fn is_right(solution: &Grid, candidate: &Candidate) -> bool {
    solution.get(candidate.cell()) == Some(candidate.digit())
}

/// Explains a puzzle, and checks that the steps keep its solution and fill it.
fn checked(puzzle: &Grid, techniques: Techniques) -> Explanation {
    let explainer = Explainer::new().with_techniques(techniques);
    let explanation = explainer.explain(puzzle).unwrap();
    let solution = Solver::new().solve(puzzle).solution().unwrap().clone();
    let mut grid = puzzle.clone();
    for step in explanation.steps() {
        assert!(!step.remove().iter().any(|one| is_right(&solution, one)), "{}", step.text());
        assert!(!["unique", "option", "item"].iter().any(|word| step.text().contains(word)));
        step.place().iter().for_each(|one| grid.set(one.cell(), Some(one.digit())).unwrap());
    }
    assert_eq!(grid.digits(), solution.digits());
    assert_eq!(explainer.rate(puzzle), Ok(explanation.rating()));
    explanation
}

/// A puzzle with a few constraints of two kinds, and just enough givens. `None`
/// if no constraint that was drawn allows a solution.
fn drawn(kinds: [usize; 2], seed: u64) -> Option<Grid> {
    let mut setter = Setter::new(seed);
    let (all, hidden) = (Declaration::all().collect::<Vec<_>>(), setter.pick(&GRIDS));
    let mut constraints: Vec<Constraint> = Vec::new();
    let mut solution = None;
    for n in 0..4 {
        let mut sketches = (0..300).filter_map(|_| setter.sketch(all[kinds[n % 2] % all.len()], 6));
        let fits = |one: &Constraint| one.cells().is_empty() || SIX.holds(&hidden, one, &[]);
        let is_valid =
            |one: &Constraint| Rules::new(6).unwrap().with_constraints([one.clone()]).is_ok();
        let Some(constraint) = sketches.find(|one| fits(one) && is_valid(one)) else { continue };
        constraints.push(constraint);
        let obeys =
            |grid: &&Vec<u8>| constraints.iter().all(|one| SIX.holds(grid, one, &constraints));
        match GRIDS.iter().find(obeys) {
            None => drop(constraints.pop()),
            found => solution = found,
        }
    }
    let solution = solution?;
    let rules = Rules::new(6).unwrap().with_constraints(constraints).unwrap();
    let (mut puzzle, mut solver) = (Grid::from_digits(rules, solution).unwrap(), Solver::new());
    for cell in cells(6) {
        let mut fewer = puzzle.clone();
        fewer.set(cell, None).unwrap();
        if matches!(solver.check(&fewer), Verdict::Unique(_)) {
            puzzle = fewer;
        }
    }
    Some(puzzle)
}

/// Whether some way to fill `cells` from the position's candidates, with no digit
/// twice in a house, meets the constraint alongside `assumed`.
fn can_meet(position: &Grid, cells: &[Cell], constraint: &Constraint, assumed: Candidate) -> bool {
    let index = |cell: Cell| cell.row() * 6 + cell.column();
    let sees = |a: Cell, b: Cell| {
        a != b
            && position
                .rules()
                .houses()
                .iter()
                .any(|house| [a, b].iter().all(|c| house.cells().any(|own| own == *c)))
    };
    let mut ways: Vec<Vec<Candidate>> = vec![vec![assumed]];
    for &cell in cells.iter().filter(|&&cell| cell != assumed.cell()) {
        let marks = position.get(cell).map(|digit| vec![digit]).or(position.pencil_marks(cell));
        let marks = marks.unwrap_or_else(|| (1..=6).collect());
        let longer = |way: &Vec<Candidate>| -> Vec<Vec<Candidate>> {
            let is_free = |&&digit: &&u8| {
                !way.iter().any(|one| one.digit() == digit && sees(one.cell(), cell))
            };
            marks
                .iter()
                .filter(is_free)
                .map(|&digit| [&way[..], &[Candidate::new(cell, digit)]].concat())
                .collect()
        };
        ways = ways.iter().flat_map(longer).collect();
    }
    ways.iter().any(|way| {
        let mut digits = [1; 36];
        way.iter().for_each(|one| digits[index(one.cell())] = one.digit());
        SIX.holds(&digits, constraint, position.rules().constraints())
    })
}

/// What a step about one constraint removes, that constraint alone rules out.
fn follows_from_its_constraint(position: &Grid, step: &Step) -> bool {
    let is_named = |one: &&Constraint| step.text().contains(&one.to_string());
    position.rules().constraints().iter().filter(is_named).any(|constraint| {
        // A rule about all neighbours lists no cells, and a long line has too many ways.
        !(1..=6).contains(&constraint.cells().len())
            || step.remove().iter().all(|&gone| !can_meet(position, step.cells(), constraint, gone))
    })
}

#[test]
fn explanations_and_hints_are_sound_for_every_kind() {
    let mut explained = 0;
    for seed in 0..Declaration::all().count() {
        let Some(puzzle) = drawn([seed, seed / 2], seed as u64) else { continue };
        checked(&puzzle, [Techniques::Standard, Techniques::Full][seed % 2]);
        explained += 1;
        for advice in Explainer::new().coach(&puzzle).unwrap().advise().unwrap() {
            let step = advice.step();
            if [Technique::Constraint, RequiredDigit].contains(&step.technique()) {
                assert!(follows_from_its_constraint(advice.position(), step), "{}", step.text());
            }
        }
    }
    assert!(2 * explained > Declaration::all().count());
}

#[test]
fn every_wrong_move_is_refuted() {
    fn property(one: usize, other: usize, seed: u64) -> bool {
        let Some(puzzle) = drawn([one, other], seed) else { return true };
        let solution = Solver::new().solve(&puzzle).solution().unwrap().clone();
        let coach = Explainer::new().coach(&puzzle).unwrap();
        (1..=6).map(|digit| Candidate::new(Cell::new(0, 0), digit)).all(|question| {
            (coach.judge(question).unwrap() == Judgement::Right) == is_right(&solution, &question)
        })
    }
    check_property(15, property as fn(usize, usize, u64) -> bool);
}

/// An empty 6x6 killer, from a map of its cages and their totals.
fn killer(map: &str, totals: &[u32]) -> Grid {
    let labels: Vec<u8> = map.bytes().filter(u8::is_ascii_lowercase).collect();
    let cage = |(label, &total): (u8, &u32)| {
        let own = cells(6).zip(&labels).filter(|(_, own)| **own == label);
        Constraint::new(Kind::Cage(Some(total)), own.map(|(cell, _)| cell))
    };
    Grid::empty(Rules::new(6).unwrap().with_constraints((b'a'..).zip(totals).map(cage)).unwrap())
}

#[test]
fn a_killer_is_told_in_cages_and_innies() {
    let mut puzzle = killer(
        "ldkahh ddkahh jiiffb jgfffb ggcebb ggceee",
        &[6, 15, 7, 11, 13, 17, 20, 15, 6, 6, 7, 3],
    );
    puzzle.set(Cell::new(4, 1), Some(5)).unwrap();
    puzzle.set(Cell::new(5, 5), Some(1)).unwrap();
    let explanation = checked(&puzzle, Techniques::Standard);
    let first = |technique: Technique| {
        explanation.steps().iter().find(|step| step.technique() == technique).unwrap().text()
    };
    assert_eq!(
        first(Technique::Constraint),
        "No way to make 6 in the cage at r1c4 uses 3 or 6, so remove 3 and 6 from r1c4 and r2c4."
    );
}
