//! Reads a program's stderr, where each language reports a crash in its own way.

use super::build::DRIVER;
use super::table::{self, Language};
use super::Solution;
use crate::harness::Run;
use crate::text::{self, preview};

/// Parts of the paths of the system's own sources, as a sanitizer prints them.
const SYSTEM_PATHS: [&str; 6] =
    [" /usr/", "../", "/include/c++/", "libsanitizer", "compiler-rt", "/libc.so"];

pub struct Stderr {
    /// Without blank lines, and without the frames of a trace that are not the solution's own.
    pub text: String,
    /// Its middle is missing.
    pub is_cut: bool,
    /// The line that names the cause of a crash.
    pub cause: Option<String>,
    /// Also a crash of one thread, after which the status may be 0.
    pub shows_a_crash: bool,
    pub shows_a_full_heap: bool,
    pub shows_a_full_stack: bool,
}

impl Solution {
    pub fn stderr(&self, run: &Run) -> Stderr {
        let all = match &self.build {
            Some(build) => build.renamed(&run.stderr),
            None => String::from_utf8_lossy(&run.stderr).into_owned(),
        };
        let language = self.build.as_ref().map(|build| build.source.language);
        let foreign_frames = language.map_or(&[][..], |language| language.foreign_frames);
        let indent = |line: &str| line.len() - line.trim_start().len();
        let mut text = String::new();
        let mut foreign_indent = None;
        for line in all.lines().take_while(|line| !line.starts_with("Shadow bytes around")) {
            // Python quotes a frame's source under it, indented further.
            if line.trim().is_empty() || foreign_indent.is_some_and(|frame| indent(line) > frame) {
                continue;
            }
            let has = |signs: &[&str]| signs.iter().any(|sign| line.contains(sign));
            let is_system = is_sanitizer_frame(line) && has(&SYSTEM_PATHS);
            let is_foreign = is_system || has(&[DRIVER]) || has(foreign_frames);
            foreign_indent = (is_foreign && indent(line) > 0).then(|| indent(line));
            if foreign_indent.is_none() {
                text += line;
                text.push('\n');
            }
        }
        // A command may be in any language.
        let languages = language.map_or(table::ALL, std::slice::from_ref);
        let cause = match sanitizer_finding(&text) {
            Some(finding) => Some(format!("a sanitizer found {finding}")),
            None => languages.iter().find_map(|language| (language.cause)(&text)).map(preview),
        };
        let shows = |sign: Option<&str>| sign.is_some_and(|sign| text.contains(sign));
        let shows_a_full_heap = language.is_some_and(|language| shows(language.full_heap));
        let shows_a_full_stack = language.is_some_and(|language| shows(language.full_stack));
        let reports_one =
            |language: &Language| language.crash_report.is_some_and(|sign| all.contains(sign));
        let shows_a_crash = languages.iter().any(reports_one);
        Stderr {
            text,
            is_cut: run.is_stderr_cut,
            cause,
            shows_a_crash,
            shows_a_full_heap,
            shows_a_full_stack,
        }
    }
}

/// The last line that starts in one of these ways.
pub fn line_starting(stderr: &str, starts: &[&str]) -> Option<String> {
    let line = stderr.lines().rfind(|line| starts.iter().any(|start| line.starts_with(start)));
    line.map(String::from)
}

pub fn rust_panic(stderr: &str) -> Option<String> {
    let (_, panic) = stderr.split_once(" panicked at ")?;
    Some(format!("panic at {}", text::join(panic.lines().take(2), " ")))
}

/// Such as `KeyError: 4`.
pub fn named_exception(stderr: &str) -> Option<String> {
    let names_one = |line: &&str| {
        let name = line.split([':', ' ']).next().unwrap_or_default();
        name.ends_with("Error") || name.ends_with("Exception")
    };
    stderr.lines().rfind(names_one).map(String::from)
}

/// It follows the indented frames of the last trace, and may have any name.
pub fn python_exception(stderr: &str) -> Option<String> {
    let Some((_, trace)) = stderr.rsplit_once("Traceback (most recent call last):\n") else {
        return named_exception(stderr);
    };
    trace.lines().find(|line| !line.starts_with(' ')).map(String::from)
}

/// As libstdc++ or libc++ reports it.
pub fn cpp_exception(stderr: &str) -> Option<String> {
    let line =
        line_starting(stderr, &["terminate called ", "terminating ", "libc++abi: terminating"])?;
    Some(line.trim_start_matches("libc++abi: ").into())
}

pub fn jvm_exception(stderr: &str) -> Option<String> {
    let Some(line) = line_starting(stderr, &["Exception in thread "]) else {
        return named_exception(stderr);
    };
    Some(line.split_once("\" ")?.1.to_string())
}

/// What was found, and in which line of the source.
pub fn sanitizer_finding(stderr: &str) -> Option<String> {
    let ends_in_a_digit = |text: &str| text.ends_with(|last: char| last.is_ascii_digit());
    for (place, what) in stderr.lines().filter_map(|line| line.split_once(": runtime error: ")) {
        if ends_in_a_digit(place) {
            return Some(format!("{} at {}", preview(what), text::escape(place)));
        }
    }
    let (_, report) = stderr.split_once("ERROR: AddressSanitizer: ")?;
    let what = report.lines().next()?.split(" on ").next().map(preview)?;
    let own_frame = report.lines().find(|line| is_sanitizer_frame(line) && ends_in_a_digit(line));
    match own_frame.and_then(|frame| frame.split_once(" in ")) {
        Some((_, place)) => Some(format!("{what} in {}", text::escape(place))),
        None => Some(what),
    }
}

/// Such as `#0 0x55724f in main mine.c:6`.
fn is_sanitizer_frame(line: &str) -> bool {
    line.trim_start().starts_with('#') && line.contains(" 0x")
}
