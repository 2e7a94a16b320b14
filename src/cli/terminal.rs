//! Printing, colour and the progress line.

use crate::harness::Verdict;
use crate::{notes, text, Result};
use std::env;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};

static SHOWS_PROGRESS: AtomicBool = AtomicBool::new(false);

/// Returns the exit status of success.
///
/// A closed pipe is no error, so after `| head` the exit status is still the verdict.
pub fn print(text: &str) -> Result<u8> {
    progress("");
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Ok(()) => Ok(0),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(0),
        Err(error) => Err(format!("cannot write the output: {error}")),
    }
}

pub fn warn(text: &str) {
    progress("");
    _ = io::stderr().write_all(text.as_bytes());
}

pub fn note_lines() -> String {
    let wrapped = |note| text::paragraph(&format!("note: {note}")).trim_start().to_string();
    notes::list().into_iter().map(wrapped).collect()
}

/// Colour appears only on a terminal, and not with `NO_COLOR`.
fn coloured(text: &str, code: &str) -> String {
    let no_colour = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    // The classic Windows console prints the codes. Terminals that obey them set one of these.
    let obeys = !cfg!(windows) || env::var_os("WT_SESSION").or(env::var_os("TERM")).is_some();
    if no_colour || !obeys || !io::stdout().is_terminal() {
        return text.to_string();
    }
    format!("\x1b[{code}m{text}\x1b[0m")
}

/// Colours the disks that a drawing marks.
pub fn highlight(drawing: &str) -> String {
    let is_marked = |word: &str| word.starts_with("###") || word.starts_with('[');
    let show = |word: &str| if is_marked(word) { coloured(word, "1;36") } else { word.into() };
    drawing.split_inclusive([' ', '\n']).map(show).collect()
}

/// The verdict, three columns wide.
pub fn badge(verdict: Verdict) -> String {
    let code = match verdict {
        Verdict::Accepted => "32",
        Verdict::Ran => "33",
        _ => "1;31",
    };
    coloured(&format!("{verdict:3}"), code)
}

/// One line on stderr that rewrites itself, on a terminal only. Any other output wipes it.
pub fn progress(line: &str) {
    let was_shown = SHOWS_PROGRESS.swap(!line.is_empty(), Ordering::Relaxed);
    if (was_shown || !line.is_empty()) && io::stderr().is_terminal() {
        _ = io::stderr().write_all(format!("\r{line:0$.0$}\r", text::PAGE_COLUMNS - 1).as_bytes());
    }
}
