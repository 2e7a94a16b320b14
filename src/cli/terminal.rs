//! Printing, colour and the progress line.

use crate::judge::Verdict;
use crate::{text, Result};
use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// A closed pipe is no error, so after `| head` the exit status is still the verdict.
pub fn print(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the output: {error}"))
        }
        _ => Ok(()),
    }
}

pub fn warn(text: &str) {
    _ = io::stderr().write_all(text.as_bytes());
}

pub fn note_lines<'a>(notes: impl IntoIterator<Item = &'a String>) -> String {
    let wrapped = |note| text::paragraph(&format!("note: {note}")).trim_start().to_string();
    notes.into_iter().map(wrapped).collect()
}

pub fn notes<'a>(notes: impl IntoIterator<Item = &'a String>) {
    warn(&note_lines(notes));
}

/// Colour appears only on a terminal, and not with `NO_COLOR`.
fn coloured(text: &str, code: &str) -> String {
    let no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if no_colour || !io::stdout().is_terminal() {
        return text.to_string();
    }
    format!("\x1b[{code}m{text}\x1b[0m")
}

pub fn highlight(text: &str) -> String {
    coloured(text, "1;36")
}

/// The verdict, three columns wide.
pub fn badge(verdict: Verdict) -> String {
    coloured(&format!("{verdict:3}"), if verdict == Verdict::Accepted { "32" } else { "1;31" })
}

/// One line on stderr that rewrites itself, on a terminal only. It is wiped when dropped.
pub struct Progress(Option<Mutex<Instant>>);

impl Progress {
    const WIDTH: usize = 79;

    pub fn new() -> Progress {
        Progress(io::stderr().is_terminal().then(|| Mutex::new(Instant::now())))
    }

    pub fn show(&self, line: &str) {
        if self.0.is_some() {
            warn(&format!("\r{line:0$}\r", Progress::WIDTH));
        }
    }

    pub fn show_now_and_then(&self, line: impl FnOnce() -> String) {
        if let Some(Ok(mut shown)) = self.0.as_ref().map(Mutex::lock) {
            if shown.elapsed() > Duration::from_millis(100) {
                *shown = Instant::now();
                self.show(&line());
            }
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show("");
    }
}
