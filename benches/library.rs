//! The library's speed. `cargo bench` needs no outside files; to add puzzle
//! sets, name their folder in `QUADRILLE_PUZZLES`.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use quadrille::cover::{Builder, Problem};
use quadrille::format::Reader;
use quadrille::generate::Generator;
use quadrille::sudoku::{Engine, Grid, Rules, Solver};
use quadrille::{CountOptions, explain};
use std::fs::File;
use std::time::Duration;

const SAMPLE: usize = 1_000;

fn read(path: impl AsRef<std::path::Path>) -> Vec<Grid> {
    let records = Reader::new(File::open(path).expect("a readable file")).take(SAMPLE);
    records.map(|record| record.expect("a puzzle").grid().clone()).collect()
}

fn generator() -> Generator {
    Generator::new(Rules::default(), 1).expect("classic rules have grids")
}

fn generated(count: usize) -> Vec<Grid> {
    let generator = generator();
    (0..count as u64).map(|index| generator.puzzle(index).expect("no limits")).collect()
}

fn solve(criterion: &mut Criterion) {
    let mut sets = vec![("generated".to_owned(), generated(SAMPLE))];
    if let Some(folder) = std::env::var_os("QUADRILLE_PUZZLES") {
        for entry in std::fs::read_dir(folder).expect("a folder").flatten() {
            sets.push((entry.file_name().to_string_lossy().into_owned(), read(entry.path())));
        }
    }
    for (name, puzzles) in sets {
        let mut group = criterion.benchmark_group(format!("check/{name}"));
        group.throughput(Throughput::Elements(puzzles.len() as u64));
        for (engine, mut solver) in [
            ("dlx", Solver::new()),
            ("links-alone", Solver::new().with_presolve(false)),
            ("simd", Solver::new().with_engine(Engine::Simd)),
        ] {
            group.bench_function(engine, |bencher| bencher.iter(|| solver.check_batch(&puzzles)));
        }
    }
}

fn large(criterion: &mut Criterion) {
    for (number, puzzle) in (1..).zip(read("tests/data/cases/large.tsv")) {
        criterion.bench_function(&format!("large/{number}"), |bencher| {
            bencher.iter(|| Solver::new().check(&puzzle))
        });
    }
}

fn count(criterion: &mut Criterion) {
    let sparse: Grid =
        ".....6....59.....82....8....45........3........6..3.54...325..6.................."
            .parse()
            .expect("a puzzle");
    criterion.bench_function("count/band-join", |bencher| {
        bencher.iter(|| sparse.count(&CountOptions::new()))
    });
    for (name, enumerate) in [("soma", true), ("queens12", true), ("domino12", false)] {
        let file = File::open(format!("tests/data/cover/{name}.dlx")).expect("a readable file");
        let problem = Problem::read(file).expect("a problem");
        let options = CountOptions::new().with_enumerate(enumerate);
        criterion.bench_function(&format!("count/{name}"), |bencher| {
            bencher.iter(|| problem.count(&options))
        });
    }
}

/// Ten times the items should take about ten times as long.
fn long_chain(criterion: &mut Criterion) {
    for length in [20_000, 200_000] {
        let names: Vec<String> = (0..length).map(|item| format!("i{item}")).collect();
        let mut builder = Builder::new(&names, &[]).expect("good names");
        for option in names.windows(2).chain(names.windows(1)) {
            builder.add_option(option).expect("known items");
        }
        let problem = builder.build();
        criterion.bench_function(&format!("cover/chain-{length}"), |bencher| {
            bencher.iter(|| problem.solutions().next())
        });
    }
}

fn play(criterion: &mut Criterion) {
    let (generator, puzzles) = (generator(), generated(100));
    let (mut indices, mut puzzles) = (0.., puzzles.iter().cycle());
    criterion.bench_function("generate", |bencher| {
        bencher.iter(|| indices.next().map(|index| generator.puzzle(index)));
    });
    criterion.bench_function("explain", |bencher| {
        bencher.iter(|| puzzles.next().map(|puzzle| explain::Explainer::new().explain(puzzle)));
    });
}

fn read_lines(criterion: &mut Criterion) {
    let text: String = generated(SAMPLE).iter().map(|puzzle| format!("{puzzle}\n")).collect();
    criterion.bench_function("read/1000-lines", |bencher| {
        bencher.iter(|| Reader::new(text.as_bytes()).count())
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(20).warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(1));
    targets = solve, large, count, long_chain, play, read_lines
}
criterion_main!(benches);
