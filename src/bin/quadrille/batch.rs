//! Streams puzzles through all cores, in order.
//!
//! Each thread in turn reads a batch, works on it, and hands in its output.
//! Batches grow or shrink to take about a tenth of a second.

use super::args::{InputArgs, RunArgs, SolvingArgs};
use super::feed::Feed;
use super::input::Puzzles;
use super::output::{Output, Turns};
use super::printing::Printing;
use super::puzzle::{Batch, Puzzle};
use super::status::Status;
use super::{interrupt, progress};
use anyhow::Result;
use quadrille::Stats;
use quadrille::sudoku::{Engine, Solver};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

const BATCH_TIME: Duration = Duration::from_millis(100);
const MAX_BATCH: usize = 2048;
const QUICK_PUZZLE: Duration = Duration::from_micros(3);

/// Enough puzzles to fill the vector lanes several times over.
const LANE_LOAD: usize = 256;

/// Calls `work` on each puzzle of the inputs, and reports those that cannot be read.
pub fn each(
    input: &InputArgs,
    run: &RunArgs,
    printing: Printing,
    work: impl Fn(&Puzzle<'_>, &mut Output<'_>) + Sync,
) -> Result<Status> {
    let mut feed = Feed::new(Puzzles::new(input)?, run);
    let status = stream(
        run,
        &printing,
        |most, spent| feed.next(most, spent),
        || (),
        |(), batch, out| batch.for_each(&printing, out, &work),
    );
    printing.end().and(Ok(status))
}

/// The batches for [`solving`].
pub fn feed(SolvingArgs { input, engine, run }: &SolvingArgs) -> Result<Feed<'_>> {
    let mut puzzles = Puzzles::new(input)?;
    if engine.engine() != Engine::Backtrack {
        puzzles.lane_load = LANE_LOAD;
    }
    let mut feed = Feed::new(puzzles, run);
    feed.has_quick_engine = matches!(engine.engine(), Engine::Dlx | Engine::Simd);
    Ok(feed)
}

/// Calls `work` on each batch, with its thread's own solver, which has the batch's limits.
pub fn solving(
    SolvingArgs { engine, run, .. }: &SolvingArgs,
    mut feed: Feed<'_>,
    printing: &Printing,
    work: impl Fn(&mut Solver, &Batch, &mut Output<'_>) + Sync,
) -> Status {
    let (solver, started) = (|| engine.solver(run.limits()), Instant::now());
    stream(
        run,
        printing,
        |most, spent| feed.next(most, spent),
        solver,
        |solver, batch, out| {
            if run.timeout.is_some() {
                *solver = std::mem::take(solver).with_limits(batch.limits.clone());
            }
            if batch.alone {
                let alone = std::mem::take(solver).with_threads(run.threads());
                *solver = alone.with_progress(progress::set_share);
            }
            let before = solver.stats();
            work(solver, batch, out);
            let done = solver.stats().since(before);
            // Where the presolve does it all, or each puzzle is slow by itself, lanes gain nothing.
            if done.guesses() > 0 && batch.records.len() >= LANE_LOAD {
                engine.suggest_simd(started, batch.grids());
            }
            out.stats += done;
        },
    )
}

/// Work on some number of puzzles.
pub trait Load {
    fn puzzles(&self) -> usize;

    /// Whether it seems to be all that there is, so that threads would be idle.
    fn is_alone(&self) -> bool;
}

impl Load for Batch {
    fn puzzles(&self) -> usize {
        self.records.len()
    }

    fn is_alone(&self) -> bool {
        self.alone
    }
}

/// Calls `work` on each load that `feed` gives. `feed` is told how many puzzles are wanted,
/// and is handed back the thread's last load.
pub fn stream<L: Load, State>(
    run: &RunArgs,
    printing: &Printing,
    feed: impl FnMut(usize, Option<L>) -> Option<L> + Send,
    state: impl Fn() -> State + Sync,
    work: impl Fn(&mut State, &L, &mut Output<'_>) + Sync,
) -> Status {
    let started = Instant::now();
    let feed = Mutex::new((feed, 0..));
    let turns = Turns::default();
    let totals = Mutex::new((Status::Done, Stats::default(), 0));

    let worker = |on_load: &mut dyn FnMut(u64, &L)| {
        let (mut state, mut out) = (state(), Output::new(&turns, printing.sheet.as_ref()));
        let (mut most, mut done, mut spent) = (1, 0, None);
        while !interrupt::happened() {
            let drawn = {
                let (feed, numbers) = &mut *feed.lock().unwrap_or_else(PoisonError::into_inner);
                feed(most, spent.take()).and_then(|load| Some((numbers.next()?, load)))
            };
            let Some((number, load)) = drawn else { break };
            on_load(number, &load);
            let began = Instant::now();
            out.begin_batch(number);
            let before = out.stats;
            progress::during(|| work(&mut state, &load, &mut out));
            let guesses = out.stats.since(before).guesses();
            most = next_size(most, load.puzzles(), began.elapsed(), guesses);
            out.end_batch();
            progress::add_puzzles(load.puzzles() as u64);
            done += load.puzzles() as u64;
            spent = Some(load);
        }
        let (status, stats, puzzles) = &mut *totals.lock().unwrap_or_else(PoisonError::into_inner);
        *status = out.status.max(*status);
        *stats += out.stats;
        *puzzles += done;
    };
    std::thread::scope(|scope| {
        let mut hired = false;
        worker(&mut |number, load| {
            if (number > 0 || !load.is_alone()) && !std::mem::replace(&mut hired, true) {
                for _ in 1..run.threads() {
                    // If the system has no more threads to give, fewer will do.
                    let _ =
                        std::thread::Builder::new().spawn_scoped(scope, || worker(&mut |_, _| {}));
                }
            }
        });
    });

    let (status, stats, puzzles) = totals.into_inner().unwrap_or_else(PoisonError::into_inner);
    run.report(puzzles, "puzzle", started.elapsed(), stats);
    status
}

fn next_size(asked: usize, puzzles: usize, taken: Duration, guesses: u64) -> usize {
    let each = taken / puzzles.max(1) as u32;
    // Lanes wait for a batch's last puzzle, so batches must be long once guesses make some
    // puzzles outlast the others. Until then, a short one stays in the processor's cache.
    let is_easy = each < QUICK_PUZZLE && 4 * guesses < puzzles as u64;
    let most = if is_easy { LANE_LOAD } else { MAX_BATCH };
    (BATCH_TIME.div_duration_f64(each) as usize).clamp(1, most.min(16 * asked.max(puzzles)))
}
