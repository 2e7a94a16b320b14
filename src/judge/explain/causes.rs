//! The hints that follow from how a program behaved, whatever it printed.

use crate::harness::{ExitReason, RunResult};
use crate::languages::{self, CrashKind, LanguageKind, ParsedStderr, Program, RuntimeChecks};
use crate::messages::hints::{HintRank, Hints};
use crate::util::text::preview;

const IN_A_THREAD: &str =
    "its thread's stack. That has 2 MB, unless std::thread::Builder::stack_size sets it";
const IDLE: &str = "The program read nothing and printed nothing.";
const UNREAD: &str = "The program never read its input from stdin.";
const SANITIZE: &str = "Add --sanitize to look for the line that is at fault.";
const CHECKED_BRUTE: &str = "A brute force is built with overflow checks on.";
const CHECKED_SOLUTION: &str =
    "Nothing judges this output, so the case was also run with overflow \
    checks on. A judge would continue with a wrong number. Use a wider type, such as i64.";
pub const HOW_TO_WRAP: &str =
    "If a number is meant to wrap, write a.wrapping_add(b), wrapping_sub or wrapping_mul.";
const NO_FILES: &str = "This judge uses stdin and stdout, not files.";

pub fn add_hints(hints: &mut Hints, run: &RunResult, stderr: &ParsedStderr, program: &Program) {
    if let Some(hint) = missing_file(run, stderr, program) {
        hints.add(HintRank::Source, hint);
    }
    if program.options.checks == RuntimeChecks::Overflow && stderr.is_an_overflow() {
        let is_the_solution = program.options.rules.takes_user_options;
        let why = if is_the_solution { CHECKED_SOLUTION } else { CHECKED_BRUTE };
        hints.add(HintRank::Source, format!("{why} {HOW_TO_WRAP}"));
    }
    if let Some(hint) = behaviour(run, stderr, program) {
        hints.add(HintRank::Behaviour, hint);
    }
}

/// A script is not compiled, so a missing file shows only when it runs.
fn missing_file(run: &RunResult, stderr: &ParsedStderr, program: &Program) -> Option<String> {
    if run.exit_reason == ExitReason::Success {
        return None;
    }
    let source = program.source()?;
    let rules = program.options.rules;
    if !rules.sees_its_folder {
        return languages::missing_file_hint(source, &stderr.text);
    }
    // A brute force that opens a file should have read stdin, which is another hint.
    if rules.solves_the_problem {
        return None;
    }
    languages::data_file_hint(source)
}

fn behaviour(run: &RunResult, stderr: &ParsedStderr, program: &Program) -> Option<String> {
    if let Some(hint) = known_to_the_language(run, stderr, program) {
        return Some(hint.into());
    }
    if run.stack_was_filling
        || run.exit_reason == ExitReason::StackOverflow
        || stderr.crash == Some(CrashKind::StackOverflow)
    {
        let stack = stack(stderr, program);
        return Some(format!(
            "This is a recursion that never ends, or one that is too deep for {stack}."
        ));
    }
    // A generator or a checker need not read stdin, so the hints below do not fit it.
    if !program.options.rules.solves_the_problem {
        return None;
    }
    if let Some(file) = used_file(run, program) {
        return Some(format!("The program uses the file \"{}\". {NO_FILES}", preview(file)));
    }
    if stderr.cause.is_some() {
        return None;
    }
    let is_idle = !run.read_stdin && run.output.is_empty() && run.stderr().is_empty();
    match run.exit_reason {
        ExitReason::Success if is_idle => Some(format!("{IDLE} {NO_FILES}")),
        ExitReason::Success if program.ignored_its_input(run) => Some(UNREAD.into()),
        ExitReason::Signal(_) if can_use_a_sanitizer(program) => Some(SANITIZE.into()),
        _ => None,
    }
}

/// Names the stack that was full, with its size where we know that.
fn stack(stderr: &ParsedStderr, program: &Program) -> String {
    let overflow = stderr.text.lines().find(|line| line.ends_with("has overflowed its stack"));
    if overflow.is_some_and(|line| !line.contains("thread 'main'")) {
        return IN_A_THREAD.into();
    }
    // The other languages manage their stacks themselves.
    let is_the_systems = program.source().is_none_or(|source| {
        matches!(source.language.kind, LanguageKind::Rust | LanguageKind::C | LanguageKind::Cpp)
    });
    match program.limits.stack_mb {
        Some(megabytes) if is_the_systems => format!("the stack of {megabytes} MB"),
        _ => "the stack".into(),
    }
}

fn known_to_the_language(
    run: &RunResult,
    stderr: &ParsedStderr,
    program: &Program,
) -> Option<&'static str> {
    let build = program.build.as_ref()?;
    let mut message = stderr.text.clone();
    // A warning explains a crash, but hardly a wrong answer.
    if run.has_crashed() || run.exit_reason == ExitReason::StackOverflow {
        message += &build.warnings;
    }
    program.options.hint_for(build.source.language, &message)
}

/// A file that the source names, if the run shows that it took the place of stdin or stdout.
fn used_file<'a>(run: &RunResult, program: &'a Program) -> Option<&'a str> {
    let file = program.named_files().pop()?;
    let is_written = run.output.is_empty() && run.files.iter().any(|left| left == file);
    (is_written || program.ignored_its_input(run)).then_some(file)
}

fn can_use_a_sanitizer(program: &Program) -> bool {
    let Some(build) = &program.build else { return false };
    let has_one = build.source.language.sanitizer.contains("address");
    has_one && build.sanitizer.is_empty() && program.options.rules.takes_user_options
}
