//! Why a program did not end well, and what else its run gives away.

use super::building;
use crate::harness::{os, Ending, Run};
use crate::languages::{Build, Placement, Solution, Stderr};
use crate::paragraph::Paragraph;
use crate::reason::Reason;
use crate::text::{self, preview};

const WARNING_LINES: usize = 4;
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
    let mut reason = reason.with(stderr_excerpt(&stderr));
    // A thread's exception leaves the status at 0.
    if let (Ending::Success, true, Some(cause)) = (run.ending, stderr.shows_a_crash, &stderr.cause)
    {
        if !reason.headline.contains(cause) {
            reason.headline += &format!(", and stderr shows {cause}");
        }
    }
    if let Some(hint) = solution.build.as_ref().and_then(|build| wrong_form(run, &stderr, build)) {
        reason.hint = hint;
    } else if reason.hint.is_empty() {
        reason.hint = hint(run, &stderr, solution).unwrap_or_default();
    }
    let Some(build) = &solution.build else { return reason };
    let site = build.context.terms.site;
    let mut remarks = Vec::from_iter(building::relies_on_online_judge(&build.source, site));
    if build.caller.is_none() && stderr.cause.is_none() {
        remarks.extend(building::lacks_the_function(&build.source, site));
    }
    let warnings = text::section("The compiler warned", &build.warnings, WARNING_LINES);
    reason.with(warnings).with(text::paragraph(&remarks.join(" ")))
}

/// A script shows only when it runs that it needs another file, or that its function is not the site's.
fn wrong_form(run: &Run, stderr: &Stderr, build: &Build) -> Option<String> {
    if run.ending != Ending::Success && build.own_folder().is_none() {
        if let Some(hint) = building::needs_a_neighbour(&build.source, &stderr.text) {
            return Some(hint);
        }
    }
    let is_no_integer = |line: &[u8]| {
        text::whole_number(
            line.trim_ascii_end().strip_prefix(b"-").unwrap_or(line.trim_ascii_end()),
        )
        .is_none()
    };
    let returns_another_type =
        run.ending == Ending::Success && text::lines(&run.output).any(is_no_integer);
    let cause = stderr.cause.as_deref().unwrap_or_default();
    let fails_in_the_call =
        cause.starts_with("TypeError") && !stderr.text.contains(&build.source.name);
    let caller = build.caller.filter(|_| returns_another_type || fails_in_the_call)?;
    Some(building::signature_hint(caller.driver.signature))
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
    let needs_stdin = build.is_some_and(|b| b.caller.is_none() && !b.source.may_reopen_stdin());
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

/// Lines that repeat, alone or in a cycle, become one copy and a count.
pub fn stderr_excerpt(stderr: &Stderr) -> Paragraph {
    let all = Vec::from_iter(stderr.text.lines());
    let mut lines = &all[..];
    let mut excerpt = Paragraph::default();
    excerpt.is_cut = stderr.is_cut;
    if !lines.is_empty() {
        excerpt.push("  Stderr:\n".into(), 0);
    }
    while !lines.is_empty() {
        let repeats = |cycle: usize| {
            lines.chunks(cycle).take_while(|chunk| **chunk == lines[..cycle]).count()
        };
        let cycle = (1..=LONGEST_CYCLE.min(lines.len())).find(|&cycle| repeats(cycle) > 2);
        let length = cycle.unwrap_or(1);
        let more = cycle.map_or(0, |cycle| repeats(cycle) - 1);
        for line in &lines[..length] {
            excerpt.push(format!("  {}", text::indented(line.as_bytes())), 1);
        }
        if more > 0 {
            let what = if length == 1 { "line".to_string() } else { format!("{length} lines") };
            excerpt.push(format!("    … the {what} above, {more} more times\n"), length * more);
        }
        lines = &lines[length * (1 + more)..];
    }
    excerpt
}
