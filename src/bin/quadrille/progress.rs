//! A progress bar on the terminal, once a run has proved long.

use super::console;
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use std::io::IsTerminal;
use std::sync::Once;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

const TICK: Duration = Duration::from_millis(100);
const TICKS_BEFORE_SHOWING: u32 = 8;
const STEPS: u64 = 10_000;

static WORKING: AtomicU64 = AtomicU64::new(0);
static PUZZLES: AtomicU64 = AtomicU64::new(0);
/// Steps done, plus one. 0 if the share done is not known.
static POSITION: AtomicU64 = AtomicU64::new(0);

/// Runs `work`, with a bar if it is slow. Waiting for input shows none.
pub fn during<T>(work: impl FnOnce() -> T) -> T {
    static START: Once = Once::new();
    START.call_once(|| {
        if std::io::stderr().is_terminal() {
            let _ = std::thread::Builder::new().spawn(tick);
        }
    });
    WORKING.fetch_add(1, Relaxed);
    let result = work();
    WORKING.fetch_sub(1, Relaxed);
    result
}

pub fn add_puzzles(done: u64) {
    PUZZLES.fetch_add(done, Relaxed);
}

/// The share of the work that is done, from 0 to 1.
pub fn set_share(share: f64) {
    POSITION.store(1 + (share * STEPS as f64) as u64, Relaxed);
}

fn tick() {
    let (mut busy_ticks, mut puzzles) = (0, 0);
    loop {
        std::thread::sleep(TICK);
        let earlier = std::mem::replace(&mut puzzles, PUZZLES.load(Relaxed));
        busy_ticks =
            if WORKING.load(Relaxed) > 0 || puzzles > earlier { busy_ticks + 1 } else { 0 };
        if busy_ticks < TICKS_BEFORE_SHOWING {
            console::hide_bar();
            continue;
        }
        let position = POSITION.load(Relaxed).checked_sub(1);
        let template = match position {
            Some(_) => "{spinner} {elapsed:>3} [{bar:30}] {percent:>2}% {msg}",
            None => "{spinner} {elapsed:>3} {msg}",
        };
        let style = ProgressStyle::with_template(template).expect("a valid template");
        let mut bar = console::bar();
        let bar =
            bar.get_or_insert_with(|| ProgressBar::new(STEPS).with_elapsed(TICK * busy_ticks));
        bar.set_style(style.progress_chars("=> "));
        bar.set_position(position.unwrap_or(0));
        bar.set_message(if puzzles > 1 {
            format!("{} puzzles", HumanCount(puzzles))
        } else {
            String::new()
        });
        bar.tick();
    }
}
