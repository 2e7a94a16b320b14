//! Why a program did not end well, and what else its run gives away.

use crate::harness::{os, Ending, Run};
use crate::languages::{Placement, Solution, Stderr};
use crate::reason::Reason;
use crate::text::{self, preview};

const WARNING_LINES: usize = 4;
/// The most of stderr that is shown, even where there is room.
const STDERR_LINES: usize = 200;
/// Functions that call each other repeat several lines in turn.
const LONGEST_CYCLE: usize = 6;
const ENDLESS_RECURSION: &str = "The usual cause is a recursion that never ends. \
    Does every call get a smaller n, and does the base case return?";
const NO_FILES: &str = "This judge uses stdin and stdout, not files.";

pub fn cause(run: &Run, solution: &Solution) -> Reason {
    let limits = &solution.program.limits;
    let time = format!("{} s ({})", limits.time.as_secs_f64(), limits.time_origin);
    let memory = format!("{} MB ({})", limits.memory_mb, limits.memory_origin);
    let ended = |how: String| match solution.stderr(run).cause {
        Some(cause) => format!("{cause} ({how})"),
        None => format!("ended with {how}"),
    };
    Reason::new(match run.ending {
        Ending::Success => ended("exit status: 0".into()),
        Ending::Status(status) => ended(format!("exit status: {status}")),
        Ending::Crash(code) => ended(os::crash_name(code)),
        Ending::FullStack => "stack overflow: the calls filled the whole stack".into(),
        Ending::FullHeap => format!("the heap is full, with a limit of {memory}"),
        Ending::OverMemory => format!("used more than {memory}"),
        Ending::OverTime => format!("ran for more than {time}"),
        Ending::Asleep => {
            let seconds = limits.sleep().as_secs_f64();
            format!("was asleep or waiting for {seconds} s, with a time limit of {time}")
        }
        Ending::OverOutput => format!("printed more than {} MB", run.output.len() >> 20),
    })
}

/// Adds stderr, the compiler's warnings, and a hint if there is none yet.
pub fn circumstances(reason: Reason, run: &Run, solution: &Solution) -> Reason {
    let stderr = solution.stderr(run);
    let mut reason = reason.with(stderr_excerpt(&stderr.text));
    if let Some(build) = &solution.build {
        let warnings = text::section("The compiler warned", &build.warnings, WARNING_LINES);
        reason = reason.with(warnings);
        let uncalled = build.context.terms.site.function.filter(|_| build.driver.is_none());
        if let (Some(name), None) = (uncalled.map(|function| function.name), &stderr.cause) {
            let remark = format!(
                "No function `{name}` could be called, so the file ran as a whole program."
            );
            reason = reason.with(text::paragraph(&remark));
        }
    }
    if reason.hint.is_empty() {
        reason.hint = hint(run, &stderr, solution).unwrap_or_default();
    }
    reason
}

/// The likeliest cause of a failure, if the evidence points to one.
fn hint(run: &Run, stderr: &Stderr, solution: &Solution) -> Option<String> {
    let build = solution.build.as_ref();
    // A warning explains a crash, but hardly a wrong answer.
    let is_crash = run.has_crashed || run.ending == Ending::FullStack;
    let warnings = build.filter(|_| is_crash).map_or("", |build| &build.warnings);
    let words = format!("{}{warnings}", stderr.text);
    if let Some(hint) = build.and_then(|build| build.source.language.hint_for(&words)) {
        return Some(hint.into());
    }
    if run.stack_grew_far || run.ending == Ending::FullStack || stderr.shows_a_full_stack {
        return Some(ENDLESS_RECURSION.into());
    }
    // What is said below holds for a solution, and not for a generator or a checker.
    if solution.context.placement == Placement::InPlace {
        return None;
    }
    let needs_stdin = build.is_some_and(|b| b.driver.is_none() && !b.source.may_reopen_stdin());
    let ignores_stdin = needs_stdin && !run.read_stdin;
    if let Some(file) = build.and_then(|build| build.source.named_file()) {
        if ignores_stdin || (run.output.is_empty() && run.files.iter().any(|left| *left == *file)) {
            let file = preview(file);
            return Some(format!("The program uses the file \"{file}\". {NO_FILES}"));
        }
    }
    let could_sanitize = build.is_some_and(|build| {
        build.sanitizer.is_empty() && build.source.language.sanitizer.contains("address")
    });
    match run.ending {
        _ if stderr.cause.is_some() => None,
        Ending::Success if !run.read_stdin && run.output.is_empty() && run.stderr.is_empty() => {
            Some(format!("The program read nothing and printed nothing. {NO_FILES}"))
        }
        Ending::Success if ignores_stdin => {
            Some("The program never read its input from stdin.".into())
        }
        Ending::Crash(_) if could_sanitize => {
            Some("Add --sanitize to look for the line that is at fault.".into())
        }
        _ => None,
    }
}

pub fn stderr_excerpt(stderr: &str) -> String {
    let lines = fold(&Vec::from_iter(stderr.lines()));
    text::shorten(&text::section("Stderr", lines.join("\n"), lines.len()), STDERR_LINES)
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
