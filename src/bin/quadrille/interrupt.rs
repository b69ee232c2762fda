//! Ctrl-C.

use super::console;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

const EXIT_CODE: u8 = 130;

static PRESSED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static PATIENT: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl-C end the program between two lines of output.
pub fn install() {
    // If no handler can be set, Ctrl-C still ends the program.
    let _ = ctrlc::set_handler(|| {
        PRESSED.store(true, Ordering::Relaxed);
        if PATIENT.load(Ordering::Relaxed) {
            // The command ends by itself, unless it is waiting for input.
            std::thread::sleep(Duration::from_millis(1500));
        }
        exit();
    });
}

/// Ends a run that Ctrl-C has cut short.
pub fn exit() -> ! {
    console::exit_between_lines("interrupted; the results are incomplete", EXIT_CODE)
}

/// A flag that Ctrl-C sets, for a command that has a partial result to print.
pub fn flag() -> Arc<AtomicBool> {
    PATIENT.store(true, Ordering::Relaxed);
    Arc::clone(&PRESSED)
}

pub fn happened() -> bool {
    PRESSED.load(Ordering::Relaxed)
}
