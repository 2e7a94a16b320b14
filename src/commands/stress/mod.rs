//! Tries generated inputs until one fails, then shrinks it, runs it again and saves it.

pub mod inputs;
mod save;
mod search;
mod shrink;
mod tester;

use super::examiner::Examiner;
use super::task::Task;
use super::Progress;
use crate::explain::slips::LEAST_DISKS;
use crate::explain::{self, Evidence, Judged};
use crate::harness::{os, Verdict};
use crate::languages::{self, Context, Settings, Solution, Submitted};
use crate::notes::Notes;
use crate::problems::Form;
use crate::{text, Result};
use inputs::Inputs;
use search::Searched;
use shrink::Shrunk;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use tester::{Failed, Tester, Times, Tried};

const RERUNS: usize = 10;
/// A slow solution is run again less often.
const RERUN_BUDGET: Duration = Duration::from_secs(2);

pub struct Options {
    /// Without one, the task's own submission is judged.
    pub solution: Option<Submitted>,
    pub settings: Settings,
    pub against: Option<PathBuf>,
    pub seed: u64,
    pub cases: usize,
    pub max_n: Option<usize>,
    pub jobs: usize,
    /// Where a failing case is saved.
    pub out: PathBuf,
    pub progress: Progress,
}

pub struct Stressed {
    /// Up to and including the failing case.
    pub cases_run: usize,
    pub finding: Finding,
}

pub enum Finding {
    Passed {
        /// They were all the inputs that there are, up to `max_n`.
        is_exhaustive: bool,
        slowest: Times,
    },
    CompileError(Judged),
    Failure(Failure),
}

pub struct Failure {
    pub judged: Judged,
    /// Shrunk.
    pub input: String,
    /// The length of the input before shrinking.
    pub found_bytes: usize,
    pub is_fully_shrunk: bool,
    /// The `.in` file.
    pub saved: Option<PathBuf>,
}

impl Stressed {
    pub fn failure(&self) -> Option<&Judged> {
        match &self.finding {
            Finding::Passed { .. } => None,
            Finding::CompileError(judged) | Finding::Failure(Failure { judged, .. }) => {
                Some(judged)
            }
        }
    }
}

pub fn stress(task: &Task, options: &Options, notes: &Notes) -> Result<Stressed> {
    let Some(problem) = task.reference else {
        return Err(format!("{} has no built-in reference to make inputs", task.id));
    };
    let inputs =
        Inputs::new(problem, options.seed, options.cases, options.max_n.unwrap_or(usize::MAX));
    let or_interrupted = |error: String, passed: usize| match os::caught_signal() {
        Some(_) => format!(
            "interrupted after {passed} of {} cases, none failing (seed {})",
            inputs.count, options.seed
        ),
        None => error,
    };
    os::catch_signals();
    let context = task.context(&options.settings, notes);
    let solution = match task.build(options.solution.as_ref(), &context) {
        Ok(Ok(solution)) => solution,
        Ok(Err(error)) => {
            return Ok(Stressed {
                cases_run: 0,
                finding: Finding::CompileError(Judged::compile_error(&error)),
            })
        }
        Err(error) => return Err(or_interrupted(error, 0)),
    };
    let against = options.against.as_ref().map(|path| build_against(path, &context)).transpose();
    let examiner = &Examiner { reference: task.reference, strictness: options.settings.strictness };
    let tester =
        Tester { solution, against: against.map_err(|error| or_interrupted(error, 0))?, examiner };

    let Searched { cases_run, outcome } = search::search(&tester, &inputs, options);
    let finding = match outcome {
        Ok(Tried::Passed(slowest)) => {
            explain::note_site_differences(&tester.solution);
            Finding::Passed { is_exhaustive: inputs.all.is_some(), slowest }
        }
        Ok(Tried::Failed(failed)) => {
            (options.progress)(&format!("case {cases_run} fails: shrinking it"));
            Finding::Failure(examine(*failed, &tester, &inputs, &options.out))
        }
        Err(error) => {
            let error = format!("case {cases_run} of seed {}: {error}", options.seed);
            return Err(or_interrupted(error, cases_run.saturating_sub(1)));
        }
    };
    Ok(Stressed { cases_run, finding })
}

/// It has the solution's limits, but not its compiler and flags.
fn build_against(path: &Path, context: &Context) -> Result<Solution> {
    let settings =
        Settings { compiler: None, flags: Vec::new(), sanitize: false, ..context.settings.clone() };
    let context = Context { terms: context.terms, settings, notes: Notes::default() };
    let compiled = languages::build(&Submitted::File(path.into()), &context)?;
    compiled.map_err(|error| tester::blame(Judged::compile_error(&error), 0))
}

/// Shrinks, explains and saves a failure.
fn examine(mut failed: Failed, tester: &Tester, inputs: &Inputs, out: &Path) -> Failure {
    // A case that is only just too slow would pass next time, so shrinking allows twice the time.
    let solution = &tester.solution;
    let patient = Tester {
        solution: solution.with_time_limit(2 * solution.program.limits.time),
        ..tester.clone()
    };
    if failed.trial.verdict() == Verdict::TimeLimit {
        for input in [failed.case.input.clone(), inputs.nth(inputs.count - 1)] {
            if let Ok(Tried::Failed(slower)) =
                inputs.problem.generated_case(input).and_then(|case| patient.test(case))
            {
                failed = *slower;
                break;
            }
        }
    }
    let found_bytes = failed.case.input.len();
    let Shrunk { failed, is_finished } = shrink::shrink(&patient, inputs, failed);
    rerun(tester, &failed);
    let mut judged = Judged::new(&failed.case, &failed.trial, solution);
    gather_evidence(tester, &failed, inputs).complete(&mut judged.reason, Some(inputs.problem));
    let saved = save::save(out, inputs.problem.id, &failed.case);
    if let Err(error) = &saved {
        solution.context.notes.add(format!("the case was not saved: {error}"));
    }
    Failure {
        judged,
        input: failed.case.input,
        found_bytes,
        is_fully_shrunk: is_finished,
        saved: saved.ok(),
    }
}

/// Adds a note if the solution does not fail on this input every time.
fn rerun(tester: &Tester, failed: &Failed) {
    let deadline = Instant::now() + RERUN_BUDGET;
    let mut reruns = 0;
    let mut failures = 0;
    while reruns < RERUNS && Instant::now() < deadline {
        let Ok(trial) = tester.judge(&failed.case) else { return };
        reruns += 1;
        failures += usize::from(trial.is_failure());
    }
    if failures < reruns {
        let why = match failed.trial.verdict() {
            Verdict::TimeLimit => "Its time is close to the limit",
            _ => "Look for what differs from run to run, such as a variable with no value yet",
        };
        let reruns = text::count(reruns, "rerun");
        let note = format!("this input failed only {failures} of {reruns}, so it may pass. {why}");
        tester.solution.context.notes.add(note);
    }
}

/// The smallest failure may not show its cause. So a transfer is also run with enough disks to tell
/// slips apart, and any other problem on a large input.
fn gather_evidence(tester: &Tester, failed: &Failed, inputs: &Inputs) -> Evidence {
    let mut evidence = Evidence::default();
    evidence.add(&failed.case, &failed.trial);
    let more = match &failed.case.answer.form {
        _ if failed.trial.verdict() != Verdict::WrongAnswer => Vec::new(),
        Form::Moves(list) if list.format.is_transfer => {
            (LEAST_DISKS..=inputs.max_n.min(LEAST_DISKS + 1)).map(|n| format!("{n}\n")).collect()
        }
        _ => vec![inputs.nth(inputs.count - 1)],
    };
    for case in more.into_iter().flat_map(|input| inputs.problem.generated_case(input)) {
        let Ok(trial) = tester.judge(&case) else { break };
        evidence.add(&case, &trial);
    }
    evidence
}
