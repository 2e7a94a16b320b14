//! What a program wrote on stderr, without the noise, and what that shows.

use super::build::{Build, DRIVER};
use super::crashes::{is_sanitizer_frame, sanitizer_finding};
use super::options::{BuildOptions, BuildPurpose};
use super::panics::{with_own_backtrace, Panic};
use super::signatures::CrashKind;
use super::table::{self, Language};
use crate::harness::{ExitReason, RunResult};
use crate::util::text::preview;
use std::slice;

/// Parts of the paths of the system's own sources, as a sanitizer prints them.
const SYSTEM_PATHS: [&str; 6] =
    [" /usr/", "../", "/include/c++/", "libsanitizer", "compiler-rt", "/libc.so"];
const RUSTS_ADVICE: &str =
    "note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace\n";
const OUR_ADVICE: &str = "note: with the option --sanitize, hanoi shows the calls that led here\n";

#[derive(Debug)]
pub struct ParsedStderr {
    /// Without blank lines, and without the frames of a trace that are not the user's own.
    pub text: String,
    /// The line that names the cause of a crash.
    pub cause: Option<String>,
    pub crash: Option<CrashKind>,
}

impl ParsedStderr {
    pub fn of_source(run: &RunResult, build: &Build) -> ParsedStderr {
        let language = build.source.language;
        let all = with_own_backtrace(build.with_user_paths(run.stderr()));
        let all = with_working_advice(&all, Some(&build.options));
        let text = without_runtime_frames(&all, language.runtime_frames);
        let cause = cause(&text, slice::from_ref(language));
        ParsedStderr { crash: crash_of_a_source(&all, language, run), cause, text }
    }

    /// An executable or a command may be in any language.
    pub fn of_command(run: &RunResult) -> ParsedStderr {
        let all = with_working_advice(&String::from_utf8_lossy(run.stderr()), None);
        let text = without_runtime_frames(&all, &[]);
        let mut crash = table::ALL.iter().find_map(|language| (language.reported_crash)(&all));
        // A sanitizer ends a source at its first finding, but a command may run it in its own way.
        if sanitizer_finding(&text).is_some() {
            crash = Some(CrashKind::SanitizerFinding);
        }
        ParsedStderr { crash, cause: cause(&text, table::ALL), text }
    }

    /// Whether the first panic came from one of Rust's overflow checks.
    pub fn is_an_overflow(&self) -> bool {
        Panic::first_in(&self.text).is_some_and(|panic| panic.is_an_overflow())
    }
}

/// `hanoi` does not pass `RUST_BACKTRACE` on, so Rust's advice to set it would not work.
fn with_working_advice(stderr: &str, options: Option<&BuildOptions>) -> String {
    let can_be_sanitized = options
        .is_some_and(|it| it.rules.takes_user_options && it.purpose == BuildPurpose::Judging);
    stderr.replace(RUSTS_ADVICE, if can_be_sanitized { OUR_ADVICE } else { "" })
}

fn crash_of_a_source(stderr: &str, language: &Language, run: &RunResult) -> Option<CrashKind> {
    let mut crash = (language.reported_crash)(stderr);
    if run.exit_reason != ExitReason::Success && sanitizer_finding(stderr).is_some() {
        crash = Some(CrashKind::SanitizerFinding);
    }
    // A program may log a full heap or stack and go on, so those words count only after a crash.
    let has_died = match crash {
        Some(CrashKind::InAThread) => true,
        Some(_) => run.exit_reason != ExitReason::Success,
        None => run.has_crashed(),
    };
    if has_died && shows(stderr, language.full_heap) {
        return Some(CrashKind::OutOfMemory);
    }
    if has_died && shows(stderr, language.full_stack) {
        return Some(CrashKind::StackOverflow);
    }
    crash
}

fn shows(text: &str, pattern: Option<&str>) -> bool {
    pattern.is_some_and(|pattern| text.contains(pattern))
}

fn cause(text: &str, languages: &[Language]) -> Option<String> {
    if let Some(finding) = sanitizer_finding(text) {
        return Some(format!("a sanitizer found {finding}"));
    }
    languages.iter().find_map(|language| (language.cause)(text)).map(preview)
}

/// `signs` mark the frames that belong to the language itself.
fn without_runtime_frames(all: &str, signs: &[&str]) -> String {
    let mut text = String::new();
    let mut dropped_indent = None;
    for line in all.lines().take_while(|line| !line.starts_with("Shadow bytes around")) {
        let indent = line.len() - line.trim_start().len();
        // Python quotes a frame's source under it, indented further.
        let is_under_a_dropped_frame = dropped_indent.is_some_and(|frame| indent > frame);
        if line.trim().is_empty() || is_under_a_dropped_frame {
            continue;
        }
        if indent > 0 && is_a_runtime_frame(line, signs) {
            dropped_indent = Some(indent);
        } else {
            dropped_indent = None;
            text += line;
            text.push('\n');
        }
    }
    text
}

fn is_a_runtime_frame(frame: &str, signs: &[&str]) -> bool {
    let is_the_systems =
        is_sanitizer_frame(frame) && SYSTEM_PATHS.iter().any(|path| frame.contains(path));
    is_the_systems || frame.contains(DRIVER) || signs.iter().any(|pattern| frame.contains(pattern))
}
