//! A failed verdict with its reason: why a program did not end normally, and what else its run shows.

use super::streams::{show_input, stderr_excerpt};
use super::{causes, output, unfinished, writing};
use crate::error::Result;
use crate::harness::{os, sleep_limit, Ending, Run, Verdict};
use crate::hints::Rank;
use crate::judge::case::{Case, Outcome};
use crate::languages::{self, BuildError, Program};
use crate::reason::Reason;
use crate::text;

const COMPILER_LINES: usize = 30;
const MESSAGE_LINES: usize = 35;
const WARNING_LINES: usize = 4;

/// A failure's text is already escaped, so it is safe to print.
#[derive(Debug)]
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
            _ => unfinished::with_output_so_far(ending(&outcome.run, program), outcome),
        };
        let mut reason = with_circumstances(reason, &outcome.run, program);
        if let Some(hint) = writing::hint(&outcome.run, program) {
            if !unfinished::has_gone_wrong(outcome) {
                reason.hints.add(Rank::Output, hint);
            }
        }
        Failure { verdict: outcome.verdict(), input: show_input(&outcome.case.input), reason }
    }

    /// For a run whose output is not compared with anything.
    pub fn of_ending(run: &Run, program: &Program) -> Failure {
        let verdict = match run.ending {
            Ending::Success => Verdict::RuntimeError,
            ending => ending.verdict(),
        };
        let reason = with_circumstances(ending(run, program), run, program);
        Failure { verdict, input: String::new(), reason }
    }

    /// A source that the compiler refuses gets CE. Any other error stays an error.
    pub fn of_build(error: BuildError) -> Result<Failure> {
        match error {
            BuildError::Fault(fault) => Err(fault),
            BuildError::Refused { words, hint } => {
                let reason = Reason::new("it does not compile")
                    .with(text::excerpt(words, COMPILER_LINES))
                    .with_hint(Rank::Source, hint);
                Ok(Failure { verdict: Verdict::CompileError, input: String::new(), reason })
            }
        }
    }

    /// Adds the case's own hint, for when every case before it has passed.
    pub fn after_passes(mut self, case: &Case) -> Failure {
        if let Some(hint) = case.hint_after_passes {
            if self.verdict != Verdict::TimeLimit {
                self.reason.hints.add(Rank::OtherCases, hint);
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

fn ending(run: &Run, program: &Program) -> Reason {
    let limits = &program.limits;
    let time = format!("{} s ({})", limits.time.as_secs_f64(), limits.time_origin);
    let memory = format!("{} MB ({})", limits.memory_mb, limits.memory_origin);
    Reason::new(match run.ending {
        Ending::Success | Ending::SanitizerFinding => ended_with("exit status: 0", run, program),
        Ending::Status(status) => ended_with(&format!("exit status: {status}"), run, program),
        Ending::Crash(code) => ended_with(&os::crash_name(code), run, program),
        Ending::CrashedThread => ended_with("a crashed thread and exit status: 0", run, program),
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

fn ended_with(how: &str, run: &Run, program: &Program) -> String {
    match program.stderr(run).cause {
        Some(cause) => format!("{cause} ({how})"),
        None => format!("ended with {how}"),
    }
}

/// Adds stderr, the compiler's warnings, and the hints that the run gives.
fn with_circumstances(reason: Reason, run: &Run, program: &Program) -> Reason {
    let stderr = program.stderr(run);
    let mut reason = reason.with(stderr_excerpt(&stderr, run));
    if let Some(cause) = &stderr.cause {
        // A thread's exception leaves the status at 0.
        let is_hidden = run.ending == Ending::Success && stderr.crash.is_some();
        if is_hidden && !reason.headline.contains(cause) {
            reason.headline += &format!(", and stderr shows {cause}");
        }
    }
    causes::add_hints(&mut reason.hints, run, &stderr, program);
    let Some(build) = &program.build else { return reason };
    reason = reason.with(text::section("The compiler warned", &build.warnings, WARNING_LINES));
    match languages::relies_on_online_judge(&build.source, program.options.site) {
        Some(remark) => reason.with(text::paragraph(&remark)),
        None => reason,
    }
}
