//! Finds the cause of a failure in what a program wrote to stderr, and shortens the rest.

use super::Clues;
use crate::text;

/// This many lines are shown from the start, and as many from the end.
const LINES_AT_EACH_END: usize = 6;
/// Functions that call each other repeat several lines in turn.
const LONGEST_CYCLE: usize = 6;
/// Parts of the paths of the system's own sources, as a sanitizer prints them.
const SYSTEM_PATHS: [&str; 6] =
    [" /usr/", "../", "/include/c++/", "libsanitizer", "compiler-rt", "/libc.so"];

pub struct Stderr {
    pub text: String,
}

impl Stderr {
    pub fn new(bytes: &[u8], clues: &Clues) -> Stderr {
        let indent = |line: &str| line.len() - line.trim_start().len();
        let mut text = String::new();
        let mut foreign_indent = None;
        for line in clues.renamed(bytes).lines().filter(|line| !line.trim().is_empty()) {
            if line.starts_with("Shadow bytes around") {
                break;
            }
            // Python quotes a frame's source under it, indented further.
            if foreign_indent.is_some_and(|frame| indent(line) > frame) {
                continue;
            }
            let has = |signs: &[&str]| signs.iter().any(|sign| line.contains(sign));
            let is_foreign =
                has(&clues.foreign_frames) || (is_sanitizer_frame(line) && has(&SYSTEM_PATHS));
            foreign_indent = (is_foreign && indent(line) > 0).then(|| indent(line));
            if foreign_indent.is_none() {
                text += line;
                text.push('\n');
            }
        }
        Stderr { text }
    }

    /// A sanitizer's finding, or the line that names an exception.
    pub fn cause(&self) -> Option<String> {
        if let Some(finding) = self.sanitizer_finding() {
            return Some(format!("a sanitizer found {finding}"));
        }
        if let Some((_, panic)) = self.text.split_once(" panicked at ") {
            return Some(text::preview(format!(
                "panic at {}",
                text::join(panic.lines().take(2), " ")
            )));
        }
        let line = self.text.lines().rfind(|line| names_an_exception(line))?;
        let after_thread =
            line.strip_prefix("Exception in thread ").and_then(|rest| rest.split_once("\" "));
        Some(text::preview(after_thread.map_or(line, |(_, exception)| exception)))
    }

    /// What was found, and in which line of the source.
    pub fn sanitizer_finding(&self) -> Option<String> {
        for line in self.text.lines() {
            if let Some((place, what)) = line.split_once(": runtime error: ") {
                if place.ends_with(|last: char| last.is_ascii_digit()) {
                    return Some(format!("{} at {}", text::preview(what), text::escape(place)));
                }
            }
        }
        let (_, report) = self.text.split_once("ERROR: AddressSanitizer: ")?;
        let what = report.lines().next()?.split(" on ").next().map(text::preview)?;
        let is_own_frame = |line: &&str| {
            is_sanitizer_frame(line) && line.ends_with(|last: char| last.is_ascii_digit())
        };
        match report.lines().find(is_own_frame).and_then(|frame| frame.split_once(" in ")) {
            Some((_, place)) => Some(format!("{what} in {}", text::escape(place))),
            None => Some(what),
        }
    }

    pub fn excerpt(&self) -> String {
        let mut lines = fold(&Vec::from_iter(self.text.lines()));
        if lines.len() > 2 * LINES_AT_EACH_END + 1 {
            let middle = LINES_AT_EACH_END..lines.len() - LINES_AT_EACH_END;
            let gap = format!("… {} more lines …", middle.len());
            lines.splice(middle, [gap]);
        }
        match lines.len() {
            0 => String::new(),
            count => {
                format!("  Stderr:\n{}", text::indent(&text::excerpt(lines.join("\n"), count)))
            }
        }
    }
}

/// Such as `#0 0x55724f in main mine.c:6`.
fn is_sanitizer_frame(line: &str) -> bool {
    line.trim_start().starts_with('#') && line.contains(" 0x")
}

fn names_an_exception(line: &str) -> bool {
    let starts = ["Exception in thread ", "panic: ", "fatal error: ", "terminate called "];
    let name = line.split([':', ' ']).next().unwrap_or_default();
    starts.iter().any(|start| line.starts_with(start))
        || name.ends_with("Error")
        || name.ends_with("Exception")
}

/// Replaces lines that repeat, alone or in a cycle, with one copy and a count.
fn fold(mut lines: &[&str]) -> Vec<String> {
    let mut folded = Vec::new();
    while !lines.is_empty() {
        let repeats = |cycle: usize| {
            lines.chunks(cycle).take_while(|chunk| **chunk == lines[..cycle]).count()
        };
        let cycle = (1..=LONGEST_CYCLE.min(lines.len())).find(|&cycle| repeats(cycle) > 2);
        let (length, times) = cycle.map_or((1, 1), |cycle| (cycle, repeats(cycle)));
        folded.extend(lines[..length].iter().map(|line| line.to_string()));
        if times > 1 {
            let what = if length == 1 { "line".to_string() } else { format!("{length} lines") };
            folded.push(format!("… the {what} above, {} more times", times - 1));
        }
        lines = &lines[length * times..];
    }
    folded
}
