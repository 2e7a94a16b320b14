//! A failed verdict with its reason: why a program did not exit normally, and what else its run
//! shows.

use super::streams::{show_input, stderr_excerpt};
use super::{causes, output, partial_output, slow_output};
use crate::harness::{os, sleep_limit, ExitReason, RunResult, Verdict};
use crate::judge::case::{Case, Outcome};
use crate::languages::{self, BuildError, Program};
use crate::messages::error::Result;
use crate::messages::explanation::Explanation;
use crate::messages::hints::HintRank;
use crate::util::text;

const COMPILER_LINES: usize = 30;
const MESSAGE_LINES: usize = 35;
const WARNING_LINES: usize = 4;

/// A failure's text is already escaped, so it is safe to print.
#[derive(Debug)]
pub struct Failure {
    pub verdict: Verdict,
    /// The input as it is shown. A compile error has none.
    pub input: String,
    pub reason: Explanation,
}

impl Failure {
    pub fn new(outcome: &Outcome, program: &Program) -> Failure {
        let reason = match outcome.run.exit_reason {
            ExitReason::Success => output::wrong_output(outcome),
            _ => partial_output::with_output_so_far(why_it_stopped(&outcome.run, program), outcome),
        };
        let mut reason = with_stderr_and_hints(reason, &outcome.run, program);
        if let Some(hint) = slow_output::hint(&outcome.run, program) {
            if !partial_output::has_a_wrong_line(outcome) {
                reason.hints.add(HintRank::Output, hint);
            }
        }
        Failure { verdict: outcome.verdict(), input: show_input(&outcome.case.input), reason }
    }

    /// For a run whose output is not compared with anything.
    pub fn of_exit(run: &RunResult, program: &Program) -> Failure {
        let verdict = match run.exit_reason {
            ExitReason::Success => Verdict::RuntimeError,
            exit_reason => exit_reason.verdict(),
        };
        let reason = with_stderr_and_hints(why_it_stopped(run, program), run, program);
        Failure { verdict, input: String::new(), reason }
    }

    /// A source that the compiler refuses gets CE. Any other error stays an error.
    pub fn of_build(error: BuildError) -> Result<Failure> {
        match error {
            BuildError::Other(fault) => Err(fault),
            BuildError::CompileError { message, hint } => {
                let reason = Explanation::new("it does not compile")
                    .with(text::excerpt(message, COMPILER_LINES))
                    .with_hint(HintRank::Source, hint);
                Ok(Failure { verdict: Verdict::CompileError, input: String::new(), reason })
            }
        }
    }

    /// Adds the case's own hint, for when every case before it has passed.
    pub fn after_passes(mut self, case: &Case) -> Failure {
        if let Some(hint) = case.hint_after_passes {
            if self.verdict != Verdict::TimeLimit {
                self.reason.hints.add(HintRank::OtherCases, hint);
            }
        }
        self
    }

    /// The whole failure, as a part of an error.
    pub fn message(&self) -> String {
        let Failure { verdict, input, reason } = self;
        format!("{verdict} {}\n{input}{}", reason.headline, reason.body_within(MESSAGE_LINES))
    }
}

fn why_it_stopped(run: &RunResult, program: &Program) -> Explanation {
    let limits = &program.limits;
    let time = format!("{} s ({})", limits.time.as_secs_f64(), limits.time_origin);
    let memory = format!("{} MB ({})", limits.memory_mb, limits.memory_origin);
    Explanation::new(match run.exit_reason {
        ExitReason::Success | ExitReason::SanitizerFinding => {
            ended_with("exit status: 0", run, program)
        }
        ExitReason::Code(status) => ended_with(&format!("exit status: {status}"), run, program),
        ExitReason::Signal(code) => ended_with(&os::crash_name(code), run, program),
        ExitReason::CrashedThread => {
            ended_with("a crashed thread and exit status: 0", run, program)
        }
        ExitReason::StackOverflow => "stack overflow: the calls filled the whole stack".into(),
        ExitReason::OutOfMemory => format!("the heap is full, with a limit of {memory}"),
        ExitReason::MemoryLimit => format!("used more than {memory}"),
        ExitReason::TimeLimit => format!("ran for more than {time}"),
        ExitReason::IdleLimit => {
            let seconds = sleep_limit(limits.time).as_secs_f64();
            format!("was asleep or waiting for {seconds} s, with a time limit of {time}")
        }
        ExitReason::OutputLimit => format!("printed more than {} MB", run.output.len() >> 20),
    })
}

fn ended_with(how: &str, run: &RunResult, program: &Program) -> String {
    match program.stderr(run).cause {
        Some(cause) => format!("{cause} ({how})"),
        None => format!("ended with {how}"),
    }
}

/// Adds stderr, the compiler's warnings, and the hints that the run gives.
fn with_stderr_and_hints(reason: Explanation, run: &RunResult, program: &Program) -> Explanation {
    let stderr = program.stderr(run);
    let mut reason = reason.with(stderr_excerpt(&stderr, run));
    if let Some(cause) = &stderr.cause {
        // A thread's exception leaves the exit code at 0.
        let is_hidden = run.exit_reason == ExitReason::Success && stderr.crash.is_some();
        if is_hidden && !reason.headline.contains(cause) {
            reason.headline += &format!(", and stderr shows {cause}");
        }
    }
    causes::add_hints(&mut reason.hints, run, &stderr, program);
    let Some(build) = &program.build else { return reason };
    reason = reason.with(text::section("The compiler warned", &build.warnings, WARNING_LINES));
    match languages::relies_on_online_judge(&build.source, program.options.site) {
        Some(note) => reason.with(text::paragraph(&note)),
        None => reason,
    }
}
