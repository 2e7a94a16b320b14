//! A failed verdict with its reason: why a program did not end normally, and what else its run shows.

use super::case::Outcome;
use super::output::{self, OUTPUT_LINES};
use crate::harness::{os, sleep_limit, Ending, Run, Verdict};
use crate::languages::{self, BuildError, Program, Role, Stderr};
use crate::reason::{Paragraph, Reason, MOST_LINES};
use crate::text::{self, preview};
use crate::Result;

const COMPILER_LINES: usize = 30;
const MESSAGE_LINES: usize = 35;
const INPUT_LINES: usize = 8;
const WARNING_LINES: usize = 4;
/// Functions that call each other repeat several lines in turn.
const LONGEST_CYCLE: usize = 6;
const ENDLESS_RECURSION: &str = "The usual cause is a recursion that never ends. \
    Does every call get a smaller n, and does the base case return?";
const IDLE: &str = "The program read nothing and printed nothing.";
const UNREAD: &str = "The program never read its input from stdin.";
const SANITIZE: &str = "Add --sanitize to look for the line that is at fault.";
const NO_FILES: &str = "This judge uses stdin and stdout, not files.";

/// A failure's text is already escaped, so it is safe to print.
pub struct Failure {
    pub verdict: Verdict,
    /// The input as it is shown. A compile error has none.
    pub input: String,
    pub reason: Reason,
}

impl Failure {
    pub fn new(outcome: &Outcome, program: &Program) -> Failure {
        let reason = match outcome.run.ending {
            Ending::Success => output::wrong_output(outcome),
            _ => output::so_far(cause(&outcome.run, program), outcome),
        };
        let reason = circumstances(reason, &outcome.run, program);
        Failure { verdict: outcome.verdict(), input: show_input(&outcome.case.input), reason }
    }

    /// For a run whose output is not compared with anything.
    pub fn of_ending(run: &Run, program: &Program) -> Failure {
        let verdict = match run.ending {
            Ending::Success => Verdict::RuntimeError,
            ending => ending.verdict(),
        };
        let reason = circumstances(cause(run, program), run, program);
        Failure { verdict, input: String::new(), reason }
    }

    /// A source that the compiler refuses gets CE. Any other error stays an error.
    pub fn of_build(error: BuildError) -> Result<Failure> {
        let (words, hint) = match error {
            BuildError::Fault(fault) => return Err(fault),
            BuildError::Refused { words, hint } => (text::excerpt(words, COMPILER_LINES), hint),
        };
        let reason = Reason::new("it does not compile").with(words).with_hint(hint);
        Ok(Failure { verdict: Verdict::CompileError, input: String::new(), reason })
    }

    /// The whole failure, as a part of an error.
    pub fn message(&self) -> String {
        let Failure { verdict, input, reason } = self;
        format!("{verdict} {}\n{input}{}", reason.headline, reason.body_within(MESSAGE_LINES))
    }
}

pub fn show_input(input: &str) -> String {
    match input.lines().count() {
        1 => format!("  Input: {}", text::excerpt(input, 1).trim_start()),
        _ => text::section("Input", input, INPUT_LINES),
    }
}

/// The input, the output and stderr, for a user who wants to watch the program at work.
pub fn streams(Outcome { case, run, .. }: &Outcome, program: &Program) -> String {
    let output = text::section("Output", &run.output, OUTPUT_LINES);
    let stderr = stderr_excerpt(&program.stderr(run), run);
    show_input(&case.input) + &output + &stderr.shortened(MOST_LINES)
}

fn cause(run: &Run, program: &Program) -> Reason {
    let limits = &program.limits;
    let time = format!("{} s ({})", limits.time.as_secs_f64(), limits.time_origin);
    let memory = format!("{} MB ({})", limits.memory_mb, limits.memory_origin);
    let ended = |how: String| match program.stderr(run).cause {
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
            let seconds = sleep_limit(limits.time).as_secs_f64();
            format!("was asleep or waiting for {seconds} s, with a time limit of {time}")
        }
        Ending::OverOutput => format!("printed more than {} MB", run.output.len() >> 20),
    })
}

/// Adds stderr, the compiler's warnings, and a hint if there is none yet.
fn circumstances(reason: Reason, run: &Run, program: &Program) -> Reason {
    let stderr = program.stderr(run);
    let mut reason = reason.with(stderr_excerpt(&stderr, run));
    // A thread's exception leaves the status at 0.
    let is_hidden = run.ending == Ending::Success && stderr.shows_a_crash;
    let unnamed_cause = stderr.cause.as_ref().filter(|&cause| !reason.headline.contains(cause));
    if let Some(cause) = unnamed_cause.filter(|_| is_hidden) {
        reason.headline += &format!(", and stderr shows {cause}");
    }
    // A script shows only when it runs that it needs a file beside it.
    let has_failed_alone = run.ending != Ending::Success && program.setup.role == Role::Solution;
    let source = program.source().filter(|_| has_failed_alone);
    if let Some(hint) = source.and_then(|it| languages::needs_a_neighbour(it, &stderr.text)) {
        reason.hint = hint;
    } else if reason.hint.is_empty() {
        reason.hint = hint(run, &stderr, program).unwrap_or_default();
    }
    let Some(build) = &program.build else { return reason };
    let warnings = text::section("The compiler warned", &build.warnings, WARNING_LINES);
    let remark = languages::relies_on_online_judge(&build.source, program.setup.terms.site);
    reason.with(warnings).with(text::paragraph(&remark.unwrap_or_default()))
}

/// The likeliest cause of a failure, if the evidence points to one.
fn hint(run: &Run, stderr: &Stderr, program: &Program) -> Option<String> {
    let build = program.build.as_ref();
    let is_the_solution = program.setup.role == Role::Solution;
    // A warning explains a crash, but hardly a wrong answer.
    let is_crash = run.stack.has_crashed || run.ending == Ending::FullStack;
    let warnings = build.filter(|_| is_crash).map_or("", |build| &build.warnings);
    let words = format!("{}{warnings}", stderr.text);
    if let Some(hint) = build.and_then(|it| it.source.language.hint_for(&words, is_the_solution)) {
        return Some(hint.into());
    }
    if run.stack_was_filling || run.ending == Ending::FullStack || stderr.shows_a_full_stack {
        return Some(ENDLESS_RECURSION.into());
    }
    // A generator or a checker need not read stdin, so the hints below do not fit it.
    if !program.setup.role.solves() {
        return None;
    }
    let ignores_stdin = program.ignored_its_input(run);
    if let Some(file) = program.named_files().pop() {
        if ignores_stdin || (run.output.is_empty() && run.files.iter().any(|left| *left == *file)) {
            let file = preview(file);
            return Some(format!("The program uses the file \"{file}\". {NO_FILES}"));
        }
    }
    let could_sanitize = build.is_some_and(|build| {
        build.sanitizer.is_empty() && build.source.language.sanitizer.contains("address")
    });
    let is_idle = !run.read_stdin && run.output.is_empty() && run.stderr.is_empty();
    match run.ending {
        _ if stderr.cause.is_some() => None,
        Ending::Success if is_idle => Some(format!("{IDLE} {NO_FILES}")),
        Ending::Success if ignores_stdin => Some(UNREAD.into()),
        Ending::Crash(_) if could_sanitize && is_the_solution => Some(SANITIZE.into()),
        _ => None,
    }
}

/// Lines that repeat, alone or in a cycle, become one copy and a count.
fn stderr_excerpt(stderr: &Stderr, run: &Run) -> Paragraph {
    let all = Vec::from_iter(stderr.text.lines());
    let mut lines = &all[..];
    let mut excerpt = Paragraph::default();
    excerpt.is_cut = run.is_stderr_cut;
    if !lines.is_empty() {
        excerpt.push("  Stderr:\n".into(), 0);
    }
    while !lines.is_empty() {
        let repeats = |cycle| lines.chunks(cycle).take_while(|it| **it == lines[..cycle]).count();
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
