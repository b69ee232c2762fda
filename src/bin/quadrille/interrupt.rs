//! Ctrl-C, and the SIGTERM that a batch system sends at its time limit.

use super::console;
use quadrille::Limits;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

// As a shell would report them: 128 and the signal's number.
const CTRL_C_CODE: u8 = 130;
#[cfg(unix)]
const SIGTERM_CODE: u8 = 143;

static RAISED: AtomicBool = AtomicBool::new(false);
static PATIENT: AtomicBool = AtomicBool::new(false);
static EXIT_CODE: OnceLock<u8> = OnceLock::new();

/// Makes either signal end the program between two lines of output.
pub fn install() {
    // This declines if the parent chose to ignore Ctrl-C, as a shell does for a background job.
    let _ = ctrlc::try_set_handler(|| stop(CTRL_C_CODE));
    #[cfg(unix)]
    install_sigterm();
}

/// If this fails, SIGTERM still ends the program.
#[cfg(unix)]
fn install_sigterm() {
    let _ = std::thread::Builder::new().spawn(|| {
        if let Ok(mut signals) = signal_hook::iterator::Signals::new([signal_hook::consts::SIGTERM])
        {
            signals.forever().for_each(|_| stop(SIGTERM_CODE));
        }
    });
}

fn stop(code: u8) {
    EXIT_CODE.get_or_init(|| code);
    RAISED.store(true, Ordering::SeqCst);
    if PATIENT.load(Ordering::Relaxed) {
        // The command ends by itself, unless it is waiting for input.
        std::thread::sleep(Duration::from_millis(1500));
    }
    exit();
}

/// Ends a run that a signal has cut short.
pub fn exit() -> ! {
    let code = EXIT_CODE.get().copied().unwrap_or(CTRL_C_CODE);
    console::exit_between_lines("interrupted; the results are incomplete", code)
}

/// Lets a signal use up these limits, for a command that has a partial result to print.
pub fn heeded_by(limits: Limits) -> Limits {
    PATIENT.store(true, Ordering::Relaxed);
    limits.with_poll(happened)
}

pub fn happened() -> bool {
    RAISED.load(Ordering::SeqCst)
}
