//! Printing, colour and the progress line.

use crate::harness::Verdict;
use crate::util::text;
use std::env;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};

static SHOWS_PROGRESS: AtomicBool = AtomicBool::new(false);

/// A closed pipe is not an error, so after `| head` the exit code is still the verdict.
pub fn print(text: &str) -> Result<(), String> {
    progress("");
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Ok(()) => Ok(()),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        Err(error) => Err(format!("cannot write the output: {error}")),
    }
}

pub fn warn(text: &str) {
    progress("");
    _ = io::stderr().write_all(text.as_bytes());
}

pub fn note_lines(notes: &[String]) -> String {
    let mut lines = String::new();
    for note in notes {
        lines += text::paragraph(&format!("note: {note}")).trim_start();
    }
    lines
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
    let mut highlighted = String::new();
    for word in drawing.split_inclusive([' ', '\n']) {
        if word.starts_with("###") || word.starts_with('[') {
            highlighted += &coloured(word, "1;36");
        } else {
            highlighted += word;
        }
    }
    highlighted
}

/// The verdict, three columns wide.
pub fn coloured_verdict(verdict: Verdict) -> String {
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
