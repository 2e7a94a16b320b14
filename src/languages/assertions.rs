//! Tells a failed `assert` from any other crash. In a checker, the first is a rejection.

use super::panics::Panic;
use super::source::Source;
use super::stderr::ParsedStderr;
use crate::harness::{ExitReason, RunResult};
use crate::util::text;
use std::fs;

/// The assertion's message, if one failed. An executable has no source.
pub fn failed_assertion(
    run: &RunResult,
    stderr: &ParsedStderr,
    source: Option<&Source>,
) -> Option<String> {
    if run.exit_reason == ExitReason::Success && stderr.crash.is_none() {
        return None;
    }
    if let Some(panic) = Panic::first_in(&stderr.text) {
        let is_an_assertion = match source {
            Some(source) => names_an_assert(panic.place, source),
            None => panic.message.starts_with("assertion "),
        };
        return is_an_assertion.then(|| format!("{} (at {})", panic.message, panic.place));
    }
    if let Some(message) = stderr.text.lines().find_map(|line| assertion_in_c(line, run)) {
        return Some(message.into());
    }
    stderr.crash?;
    // Python, Java, Kotlin and JavaScript all have this name. The trace shows which line it was.
    let line = stderr.text.lines().rfind(|line| is_an_assertion_error(line))?;
    Some(format!("{line}\n{}", stderr.text))
}

fn assertion_in_c<'a>(line: &'a str, run: &RunResult) -> Option<&'a str> {
    // glibc's form cannot be mistaken. That of the other C libraries needs the abort after it.
    if line.ends_with("' failed.") {
        return Some(&line[line.find("Assertion `")?..]);
    }
    let has_aborted =
        run.has_crashed() || (cfg!(windows) && run.exit_reason == ExitReason::Code(3));
    Some(&line[line.find("Assertion failed")?..]).filter(|_| has_aborted)
}

fn is_an_assertion_error(line: &str) -> bool {
    line.starts_with("AssertionError")
        || (line.starts_with("Exception in thread ")
            && line.contains("\" java.lang.AssertionError"))
}

/// Rust's `assert!` with a message prints only that. So the code at `FILE:LINE:COLUMN` must tell.
fn names_an_assert(place: &str, source: &Source) -> bool {
    let Some(code) = code_at(place, source) else { return false };
    code.trim_start_matches("std::").starts_with("assert")
}

/// The rest of the line from this place on.
fn code_at(place: &str, source: &Source) -> Option<String> {
    let mut parts = place.rsplitn(3, ':');
    let column: usize = parts.next()?.parse().ok()?;
    let line: usize = parts.next()?.parse().ok()?;
    // The file may be a module beside the source.
    let code =
        fs::read_to_string(source.path.as_ref()?.with_file_name("").join(parts.next()?)).ok()?;
    let line = code.trim_start_matches('\u{feff}').lines().nth(line.checked_sub(1)?)?;
    // Rust counts a tab as four columns, and some letters as two.
    let line = line.replace('\t', "    ");
    let mut starts = line.char_indices().map(|(start, _)| start);
    let start = starts.find(|&start| text::width(&line[..start]) + 1 >= column)?;
    Some(line[start..].into())
}
