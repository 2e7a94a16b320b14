//! What a program wrote on stderr, without the noise, and what that shows.

use super::build::{Build, DRIVER};
use super::crashes::{is_sanitizer_frame, sanitizer_finding, with_own_backtrace};
use super::table::{self, Language};
use crate::harness::Run;
use crate::text::preview;
use std::slice;

/// Parts of the paths of the system's own sources, as a sanitizer prints them.
const SYSTEM_PATHS: [&str; 6] =
    [" /usr/", "../", "/include/c++/", "libsanitizer", "compiler-rt", "/libc.so"];

#[derive(Debug)]
pub struct Stderr {
    /// Without blank lines, and without the frames of a trace that are not the user's own.
    pub text: String,
    /// The line that names the cause of a crash.
    pub cause: Option<String>,
    /// This includes the crash of one thread, after which the exit status may be 0.
    pub shows_a_crash: bool,
    pub shows_a_crashed_thread: bool,
    /// A sanitizer ends a source at its first finding, but a command may run it in its own way.
    pub shows_a_commands_finding: bool,
    pub shows_a_full_heap: bool,
    pub shows_a_full_stack: bool,
}

impl Stderr {
    pub fn of_source(run: &Run, build: &Build) -> Stderr {
        let language = build.source.language;
        let all = with_own_backtrace(build.renamed(run.stderr()));
        let text = without_foreign_frames(&all, language.foreign_frames);
        Stderr {
            cause: cause(&text, slice::from_ref(language)),
            shows_a_crash: language.shows_a_crash(&all),
            shows_a_crashed_thread: (language.thread_crashed)(&all),
            shows_a_commands_finding: false,
            shows_a_full_heap: shows(&text, language.full_heap),
            shows_a_full_stack: shows(&text, language.full_stack),
            text,
        }
    }

    /// Whether one of Rust's overflow checks has fired.
    pub fn shows_an_overflow(&self) -> bool {
        self.text.contains(" with overflow\n")
    }

    /// An executable or a command may be in any language.
    pub fn of_command(run: &Run) -> Stderr {
        let all = String::from_utf8_lossy(run.stderr());
        let text = without_foreign_frames(&all, &[]);
        Stderr {
            cause: cause(&text, table::ALL),
            shows_a_crash: table::ALL.iter().any(|language| language.shows_a_crash(&all)),
            shows_a_crashed_thread: table::ALL
                .iter()
                .any(|language| (language.thread_crashed)(&all)),
            shows_a_commands_finding: sanitizer_finding(&text).is_some(),
            shows_a_full_heap: false,
            shows_a_full_stack: false,
            text,
        }
    }
}

fn shows(text: &str, sign: Option<&str>) -> bool {
    sign.is_some_and(|sign| text.contains(sign))
}

fn cause(text: &str, languages: &[Language]) -> Option<String> {
    if let Some(finding) = sanitizer_finding(text) {
        return Some(format!("a sanitizer found {finding}"));
    }
    languages.iter().find_map(|language| (language.cause)(text)).map(preview)
}

/// `signs` mark the frames that belong to the language itself.
fn without_foreign_frames(all: &str, signs: &[&str]) -> String {
    let mut text = String::new();
    let mut dropped_indent = None;
    for line in all.lines().take_while(|line| !line.starts_with("Shadow bytes around")) {
        let indent = line.len() - line.trim_start().len();
        // Python quotes a frame's source under it, indented further.
        let is_under_a_dropped_frame = dropped_indent.is_some_and(|frame| indent > frame);
        if line.trim().is_empty() || is_under_a_dropped_frame {
            continue;
        }
        if indent > 0 && is_foreign(line, signs) {
            dropped_indent = Some(indent);
        } else {
            dropped_indent = None;
            text += line;
            text.push('\n');
        }
    }
    text
}

fn is_foreign(frame: &str, signs: &[&str]) -> bool {
    let is_the_systems =
        is_sanitizer_frame(frame) && SYSTEM_PATHS.iter().any(|path| frame.contains(path));
    is_the_systems || frame.contains(DRIVER) || signs.iter().any(|sign| frame.contains(sign))
}
