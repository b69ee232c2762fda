//! The public API and the machine-readable outputs, as users' programs call on them.
//! A change that breaks one of these needs its upgrade step in the changelog.

use crate::common::B;
use quadrille::audit::Audit;
use quadrille::cover::{self, Builder, Problem, Search, Solution};
use quadrille::explain::{self, Difficulty, Explanation, Rating, Step, Technique};
use quadrille::format::{Reader, Record};
use quadrille::generate::{Generator, Symmetry};
use quadrille::sudoku::{
    self, Candidate, Cell, Engine, Grid, Odds, Rules, Solver, Symbols, Variant, Verdict,
};
use quadrille::{Count, CountOptions, Estimate, Limits, ReadError, Shard, Stats, Stop};
use std::time::Duration;

type Outcome = Result<(), Box<dyn std::error::Error + Send + Sync>>;

fn limits() -> Limits {
    Limits::new().with_timeout(Duration::from_secs(3600)).with_poll(|| false)
}

#[test]
fn the_cover_api() -> Outcome {
    let mut builder: Builder = Builder::new(["a", "b"], ["x"])?;
    let numbers: [usize; 3] =
        [builder.add_option(["a", "x:1"])?, builder.add_option(["b"])?, builder.add_option(["x"])?];
    assert_eq!(numbers, [0, 1, 2]);
    assert!(matches!(builder.add_option(["c"]), Err(cover::Error::UnknownItem(_))));
    let problem: Problem = builder.build();
    assert_eq!(Problem::read(problem.to_string().as_bytes())?, "a b | x\na x:1\nb\nx".parse()?);
    assert!(problem.primary_items().eq(["a", "b"]) && problem.secondary_items().eq(["x"]));
    assert!(problem.option(0).eq([("a", None), ("x", Some("1"))]) && problem.option_count() == 3);
    assert!(problem.items_without_options().next().is_none());

    let mut search: Search = problem.solutions().with_limits(limits());
    let solution: Solution = search.next().unwrap();
    let stats: Stats = search.stats();
    assert_eq!((solution.options(), search.stop()), (&[0, 1][..], None::<Stop>));
    assert_eq!((stats.nodes(), stats.guesses(), stats.updates() > 0), (2, 0, true));

    let options = CountOptions::new()
        .with_limits(limits())
        .with_limit(9)
        .with_threads(2)
        .with_enumerate(false);
    let options = options
        .with_shard("1/1".parse::<Shard>()?)
        .with_cache_bytes(1 << 20)
        .with_progress(|_: f64, _: &Count| {});
    let count: Count = problem.count(&options);
    assert_eq!((count.exact(), count.digits(), count.stop()), (Some(1_u128), "1".to_owned(), None));
    let estimate: Estimate = problem.estimate(&CountOptions::new());
    assert_eq!((estimate.log10(), estimate.log10_interval()), (0.0, (0.0, 0.0)));
    assert!(estimate.is_reliable() && estimate.stop().is_none() && Shard::new(0, 1).is_none());
    Ok(())
}

#[test]
fn the_sudoku_api() -> Outcome {
    let rules: Rules = Rules::boxes(2, 2)?;
    assert_eq!((rules.size(), rules.box_shape(), &rules), (4, Some((2, 2)), &Rules::new(4)?));
    let varied: Result<Rules, sudoku::Error> =
        Rules::jigsaw("1122112233443344")?.with_variant(Variant::Diagonal);
    assert!(varied?.variants().eq(["diagonal".parse::<Variant>()?]));

    let mut puzzle: Grid =
        Grid::from_digits(rules.clone(), "1...243......1.2".parse::<Grid>()?.digits())?;
    puzzle.set(Cell::new(0, 1), Some(3))?;
    let given: Candidate = puzzle.givens().nth(1).unwrap();
    assert_eq!((given.cell().row(), given.cell().column(), given.digit()), (0, 1, 3));
    assert_eq!((puzzle.get(given.cell()), given.to_string()), (Some(3), "r1c2=3".to_owned()));

    let mut solver =
        Solver::new().with_engine(Engine::Simd).with_presolve(true).with_limits(limits());
    let Verdict::Unique(solution) = solver.check(&puzzle) else { panic!() };
    assert_eq!(solver.solve(&puzzle).solution(), Some(&solution));
    assert_eq!(solver.smallest(&puzzle)?, puzzle.solutions().next());
    assert!(matches!(
        solver.check_batch([&Grid::empty(rules.clone())])[..],
        [Verdict::Multiple(_)]
    ));
    assert!(matches!(
        solver.solve_batch([&Grid::empty(rules.clone())])[..],
        [Verdict::Solvable(..)]
    ));
    let mut audit = Audit::new(&puzzle, Verdict::Unique(solution));
    audit.find_spare_clues(&mut solver);
    assert!(audit.spare_clues().unwrap().contains(&given) && audit.conflict().is_none());

    let odds: [Odds; 2] = [puzzle.odds(), Solver::new().odds(&puzzle, true)?.unwrap()];
    assert_eq!(odds.map(|odds| odds.chance(given.cell(), 3)), [1.0, 1.0]);
    assert_eq!(
        puzzle.estimate(&CountOptions::new()).to_string(),
        puzzle.to_problem().count(&CountOptions::new()).to_string()
    );
    assert_eq!(puzzle.with_rules(rules.clone())?.rules(), &rules);
    Ok(())
}

#[test]
fn the_reader_and_explain_apis() -> Outcome {
    let symbols: Symbols = "ABCD".parse()?;
    let reader = Reader::new("one A...BDC......A.B\nA..\n".as_bytes())
        .with_rules(Rules::new(4)?)
        .with_symbols(symbols);
    let record: Record = reader.collect::<Vec<Result<Record, ReadError>>>().remove(0)?;
    assert_eq!((record.id(), record.line(), record.key()), (Some("one"), 1, None));
    assert_eq!(record.symbols().symbol(2), Some('B'));
    let error: ReadError = B[1..].parse::<Grid>().unwrap_err();
    assert!(error.line() == Some(1) && error.column().is_some() && !error.cause().is_empty());

    let explanation: Explanation = explain::Explainer::new().explain(record.grid())?;
    let step: &Step = &explanation.steps()[0];
    assert!(step.technique() == Technique::HiddenSingle && !step.text().is_empty());
    assert_eq!((step.place().len(), step.remove().len()), (1, 0));
    let rating: Rating = explain::Explainer::new().rate(record.grid())?;
    assert_eq!(
        (rating, rating.value(), rating.difficulty()),
        (explanation.rating(), 1.2, Difficulty::Easy)
    );
    assert_eq!(
        explain::Explainer::new().rate(&Grid::empty(Rules::default())),
        Err(explain::Error::SeveralSolutions)
    );
    Ok(())
}

#[test]
fn a_seed_in_the_library() -> Outcome {
    let generator = Generator::new(Rules::new(4)?, 1)?.with_symmetry(Symmetry::Rotate180);
    assert_eq!(generator.with_limits(limits()).puzzle(1)?.solutions().count(), 1);
    Ok(())
}

/// Each command in the file, with the output and exit code that it must keep.
#[test]
fn machine_readable_outputs() {
    let binary = std::path::Path::new(env!("CARGO_BIN_EXE_quadrille"));
    trycmd::TestCases::new().register_bin("quadrille", binary).case("tests/data/promised.trycmd");
}

#[test]
fn learning_limits_and_proofs() -> Outcome {
    use quadrille::cover::{Learning, ProofError};

    let problem: Problem = "a b\na b\na\nb".parse()?;
    for learning in [Learning::Never, Learning::WhenSlow, Learning::AtOnce] {
        assert_eq!(problem.solutions().with_learning(learning).count(), 2);
    }
    let refusal = problem.write_proof(Vec::new(), Vec::new(), &limits());
    assert!(matches!(refusal, Err(ProofError::SeveralSolutions)));
    let mut formula = Vec::new();
    problem.write_cnf(&mut formula)?;
    assert!(String::from_utf8(formula)?.lines().any(|line| line.starts_with("p cnf 3 ")));

    let puzzle: Grid = B.parse()?;
    puzzle.write_proof(Vec::new(), Vec::new(), &limits())?;
    let mut learner = Solver::new().with_engine(Engine::Learn).with_learning(true);
    assert_eq!(learner.check(&puzzle).word(), "unique");
    assert!(learner.stats().steps() > 0);

    let stop_under = |limits: Limits| {
        let mut solutions: sudoku::Solutions =
            Grid::empty(Rules::default()).solutions().with_limits(limits);
        solutions.by_ref().for_each(drop);
        solutions.stop()
    };
    assert_eq!(stop_under(limits().with_node_budget(10)), Some(Stop::NodeBudget));
    assert_eq!(stop_under(limits().with_poll(|| true)), Some(Stop::Cancelled));
    Ok(())
}

#[test]
fn constraints_and_audits() -> Outcome {
    use quadrille::sudoku::{Constraint, HouseKind, Kind};

    let cage = Constraint::new(Kind::Cage(Some(5)), [Cell::new(0, 0), Cell::new(0, 1)]);
    let rules: Rules = Rules::new(4)?.with_constraints([cage.clone()])?;
    assert_eq!((rules.constraints(), rules.houses()[0].kind()), (&[cage][..], HouseKind::Row));
    let text: String = Grid::empty(rules).to_constraint_string();
    assert_eq!(text, ".Shape~4x4.Cage~5~R1C1~R1C2");

    let mut puzzle: Grid = Grid::from_constraint_string(&text)?;
    puzzle.set_pencil_marks(Cell::new(0, 0), [1, 2])?;
    assert_eq!(puzzle.pencil_marks(Cell::new(0, 0)), Some(vec![1, 2]));
    assert_eq!(puzzle.count(&CountOptions::new()).exact(), Some(48));

    let (broken, mut solver) = (puzzle.with_constraint_string(".~R1C2_1")?, Solver::new());
    let mut audit = Audit::new(&broken, solver.check(&broken));
    audit.diagnose(&mut solver);
    assert_eq!(audit.conflict(), Some(&[Candidate::new(Cell::new(0, 1), 1)][..]));
    assert_eq!(audit.conflicting_constraints(), Some(broken.rules().constraints()));
    assert!(!audit.is_sound() && audit.stop().is_none());
    Ok(())
}

#[test]
fn multiplicities_and_models() -> Outcome {
    use quadrille::cover::model::{Model, Pieces, Shape};

    let team: Problem = "2:3|a\na\na\na".parse()?;
    assert!(team.has_multiplicities());
    let dominoes = Model::tiling(&"2x3".parse::<Shape>()?, &"dominoes".parse::<Pieces>()?)?;
    let problems: [Problem; 4] = [
        team,
        dominoes.into_problem(),
        Model::queens(6)?.into_problem(),
        Model::langford(3)?.into_problem(),
    ];
    assert_eq!(problems.map(|problem| problem.solutions().count()), [4, 3, 4, 2]);
    Ok(())
}

#[test]
fn collections_hints_and_reports() -> Outcome {
    use quadrille::collection::{Duplicates, Fingerprint, Likeness};
    use quadrille::explain::{Coach, Explainer, Judgement, Techniques};
    use quadrille::format::Layout;
    use quadrille::generate::{Request, Series};
    use quadrille::report::{PuzzleReport, json_line};

    let request = Request::new().with_difficulty(Difficulty::Easy).with_clues(36..=45);
    let series = Series::new(Generator::new(Rules::default(), 1)?, request, 1)?;
    let puzzle: Grid = series.distinct()?.into_puzzles().next().unwrap()?;
    assert!((36..=45).contains(&puzzle.givens().count()));

    let mut seen = Duplicates::new();
    assert_eq!(seen.add(Fingerprint::canonical(&puzzle)?, 1), None);
    let repeat = seen.add(Fingerprint::canonical(&puzzle.canonical()?)?, 2);
    assert_eq!(repeat, Some((Likeness::Equivalent, &1)));

    let coach: Coach = Explainer::new().with_techniques(Techniques::Full).coach(&puzzle)?;
    let next: Candidate = coach.hint()?.steps()[0].step().place()[0];
    assert!(matches!(coach.judge(next)?, Judgement::Right));

    let record = Record::new(puzzle.clone(), Symbols::default(), 1);
    let line: String = json_line(&PuzzleReport::new("made", &record).puzzle());
    assert!(line.contains(Layout::Line.text(&puzzle, record.symbols()).trim_end()));
    Ok(())
}

#[test]
fn pictures_and_traces() -> Outcome {
    use quadrille::render::book::{Book, Paper};
    use quadrille::render::svg;
    use quadrille::teach::{Ending, Tracer};

    let record: Record = Reader::new(B.as_bytes()).next().unwrap()?;
    let figure: String = svg::figure(record.grid(), record.symbols(), "A title", None);
    assert!(svg::sheet([figure].into_iter()).collect::<String>().contains("A title"));

    let book = Book::new().with_title("A book")?.with_paper(Paper::Letter).with_per_page(2)?;
    assert!(book.html(&[book.entry(&record)?]).collect::<String>().contains("A book"));

    let tracer = Tracer::new().with_solutions(2).with_max_events(100_000);
    let mut replay = tracer.puzzle(record.grid(), record.symbols()).unwrap();
    assert_eq!((replay.solution_count(), replay.ending()), (1, Ending::Exhausted));
    assert!(replay.page()?.contains("</html>"));
    Ok(())
}
