//! Standard output and standard error, shared by all threads and the progress bar.

use super::status::Status;
use anstream::{AutoStream, ColorChoice};
use indicatif::ProgressBar;
use quadrille::render::Palette;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// Held for each write, so that an exit never cuts a line.
static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);

pub fn bar() -> MutexGuard<'static, Option<ProgressBar>> {
    BAR.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn hide_bar() {
    bar().take().inspect(ProgressBar::finish_and_clear);
}

/// Whether a person is reading standard output.
pub fn is_terminal() -> bool {
    static IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
    *IS_TERMINAL
}

/// The styles for standard output.
pub fn palette() -> Palette {
    static COLOUR: LazyLock<bool> =
        LazyLock::new(|| is_terminal() && AutoStream::choice(&io::stdout()) != ColorChoice::Never);
    Palette::new(*COLOUR)
}

/// Writes whole lines to standard output. If that fails, the program ends.
pub fn print(lines: &[u8]) {
    let bar = bar();
    let written = match &*bar {
        Some(bar) if is_terminal() => bar.suspend(|| write_lines(lines)),
        _ => write_lines(lines),
    };
    if let Err(error) = written {
        bar.as_ref().inspect(|bar| bar.finish_and_clear());
        if error.kind() == ErrorKind::BrokenPipe {
            std::process::exit(0);
        }
        let _ = writeln!(io::stderr(), "error: cannot write the output: {error}");
        std::process::exit(Status::BadInput.code().into());
    }
}

#[cfg(unix)]
fn write_lines(lines: &[u8]) -> io::Result<()> {
    use std::io::Seek;
    use std::os::fd::AsFd;
    let mut file = std::fs::File::from(io::stdout().as_fd().try_clone_to_owned()?);
    let mut done = 0;
    while done < lines.len() {
        match file.write(&lines[done..]) {
            Ok(0) => return Err(ErrorKind::WriteZero.into()),
            Ok(more) => done += more,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => {
                // A disk that fills leaves half a line, which could pass for a result.
                let half = lines[..done].iter().rev().take_while(|&&byte| byte != b'\n').count();
                if let (Ok(end), Ok(metadata)) = (file.stream_position(), file.metadata())
                    && end == metadata.len()
                {
                    let _ = file.set_len(end.saturating_sub(half as u64));
                }
                return Err(error);
            }
        }
    }
    Ok(())
}

#[cfg(not(unix))]
fn write_lines(lines: &[u8]) -> io::Result<()> {
    let mut stdout = anstream::stdout().lock();
    stdout.write_all(lines).and_then(|()| stdout.flush())
}

/// Writes a message to standard error.
pub fn say(message: &str) {
    // There is nowhere to report a failure of standard error.
    let write = || drop(io::stderr().write_all(format!("{message}\n").as_bytes()));
    match &*bar() {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

/// Ends the program with a message, once no write is under way or a write has stalled.
pub fn exit_between_lines(message: &str, code: u8) -> ! {
    let held = (0..1000).find_map(|_| {
        BAR.try_lock().inspect_err(|_| std::thread::sleep(Duration::from_millis(1))).ok()
    });
    if let Some(Some(bar)) = held.as_deref() {
        bar.finish_and_clear();
    }
    // The stalled write may be to standard error, where this one would wait as well.
    if held.is_some() {
        let _ = writeln!(io::stderr(), "{message}");
    }
    std::process::exit(code.into())
}
