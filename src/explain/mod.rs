//! Turns evidence into words. All of its text is safe to print.

mod building;
mod ending;
mod evidence;
mod moves;
mod number;
mod output;
pub mod slips;

pub use evidence::Evidence;
pub use output::{remark, wrong_output};

use crate::harness::{Ending, Run, Trial, Verdict};
use crate::languages::{self, CompileError, Context, Solution};
use crate::problems::Case;
use crate::reason::{Reason, MOST_LINES};
use crate::text;

const STATE_IS_KEPT: &str = "Every call is right alone. But LeetCode makes all its calls in one \
    process, so a global or static variable still holds what the calls before left in it.";
const MESSAGE_LINES: usize = 35;
const INPUT_LINES: usize = 8;
const OUTPUT_LINES: usize = 18;

/// A verdict with its reasons. Only a failure has any.
#[derive(Default)]
pub struct Judged {
    pub verdict: Verdict,
    /// As it is shown. A compile error has none.
    pub input: String,
    pub reason: Reason,
}

impl Judged {
    pub fn new(case: &Case, trial: &Trial, solution: &Solution) -> Judged {
        let reason = match (trial.verdict(), trial.run.ending) {
            (verdict, _) if !verdict.is_failure() => {
                return Judged { verdict, ..Judged::default() }
            }
            (_, Ending::Success) => wrong_output(case, trial),
            _ => output::so_far(ending::cause(&trial.run, solution), case, trial),
        };
        let reason = ending::circumstances(reason, &trial.run, solution);
        Judged { verdict: trial.verdict(), input: show_input(&case.input), reason }
    }

    /// For a run that has no answer to be compared with.
    pub fn bad_ending(run: &Run, solution: &Solution) -> Judged {
        let reason = ending::circumstances(ending::cause(run, solution), run, solution);
        let verdict = match run.ending {
            Ending::Success => Verdict::RuntimeError,
            ending => ending.verdict(),
        };
        Judged { verdict, reason, ..Judged::default() }
    }

    pub fn compile_error(error: &CompileError) -> Judged {
        Judged {
            verdict: Verdict::CompileError,
            reason: building::reason(error),
            ..Judged::default()
        }
    }

    /// For the case that makes all calls of a function in one process.
    pub fn after_single_calls_passed(mut self) -> Judged {
        if self.is_failure() && self.verdict != Verdict::TimeLimit {
            self.reason.hint = STATE_IS_KEPT.into();
        }
        self
    }

    /// All of it, as a part of an error.
    pub fn message(&self) -> String {
        let Judged { verdict, input, reason } = self;
        format!("{verdict} {}\n{input}{}", reason.headline, reason.body_within(MESSAGE_LINES))
    }

    pub fn is_failure(&self) -> bool {
        self.verdict.is_failure()
    }
}

/// Notes any remarks on an accepted trial, and returns them too.
pub fn note_remarks(trial: &Trial, solution: &Solution) -> Vec<String> {
    let Context { terms, notes, .. } = &solution.context;
    let mut remarks = Vec::from_iter(output::remark(trial, terms.site).map(String::from));
    let finding = languages::sanitizer_finding(&solution.stderr(&trial.run).text);
    remarks
        .extend(finding.map(|what| format!("the output is right, but a sanitizer found {what}")));
    remarks.retain(|_| !trial.is_failure());
    remarks.iter().for_each(|remark| notes.add(remark));
    remarks
}

/// Notes why the problem's own judge might not start a solution that has passed here.
pub fn note_site_differences(solution: &Solution) {
    let Some(build) = &solution.build else { return };
    if let Some(note) = (build.source.language.refused_by)(build.context.terms.site, &build.source)
    {
        build.context.notes.add(note);
    }
}

pub fn show_input(input: &str) -> String {
    match input.lines().count() {
        1 => format!("  Input: {}", text::excerpt(input, 1).trim_start()),
        _ => text::section("Input", input, INPUT_LINES),
    }
}

/// What went into a program and came out of it, for a user who wants to watch it at work.
pub fn streams(case: &Case, trial: &Trial, solution: &Solution) -> String {
    let output = text::section("Output", &trial.run.output, OUTPUT_LINES);
    show_input(&case.input)
        + &output
        + &ending::stderr_excerpt(&solution.stderr(&trial.run)).shortened(MOST_LINES)
}
