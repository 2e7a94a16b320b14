//! Makes a failure small, explains it and saves it.

use super::inputs::Inputs;
use super::shorten::{self, Generated};
use super::tester::{Failed, Tester};
use super::{save, shrink, Options};
use crate::commands::task::Task;
use crate::explain::slips::LEAST_DISKS;
use crate::explain::{Evidence, Judged};
use crate::harness::{Comparison, Ending, Verdict};
use crate::problems::{Case, Form};
use crate::{text, Result};
use std::iter;
use std::path::PathBuf;
use std::time::{Duration, Instant};

const RERUNS: usize = 10;
/// A slow solution is run again less often, or not at all.
const RERUN_BUDGET: Duration = Duration::from_secs(2);

pub struct Failure {
    pub judged: Judged,
    pub input: String,
    /// The length of the input that failed first.
    pub found_bytes: usize,
    pub reduction: Reduction,
    /// The `.in` file.
    pub saved: Option<PathBuf>,
}

/// How the input was made small.
pub enum Reduction {
    Shrunk,
    /// It is the list of all calls of a function, which only fails as a whole.
    AllCalls,
    /// It is the shortest that was found, and the generator prints it for this seed.
    Generated {
        seed: usize,
    },
}

/// `index` is that of the failing input.
pub fn examine(
    failed: Failed,
    index: usize,
    task: &Task,
    tester: &Tester,
    inputs: &Inputs,
    options: &Options,
) -> Failure {
    let notes = &tester.solution.context.notes;
    let mut found_bytes = failed.case.input.len();
    let mut reduction = Reduction::Shrunk;
    let mut evidence = Evidence::default();
    let mut failed = failed;
    if let Some(problem) = task.reference {
        let max_n = options.max_n.unwrap_or(usize::MAX);
        let largest = match inputs {
            Inputs::Drawn(drawn) => Some(drawn.nth(drawn.count - 1)),
            Inputs::Generated(_) => None,
        };
        // A case that is only just too slow would pass next time, so shrinking allows twice the time.
        let solution = tester.solution.with_time_limit(2 * tester.solution.program.limits.time);
        let patient = Tester { solution, ..tester.clone() };
        if failed.trial.verdict() == Verdict::TimeLimit {
            let mut slow_inputs = iter::once(failed.case.input.clone()).chain(largest.clone());
            failed = slow_inputs.find_map(|input| patient.failure_on(input)).unwrap_or(failed);
            found_bytes = failed.case.input.len();
        }
        let shrunk = shrink::shrink(&patient, problem, max_n, failed);
        if !shrunk.is_finished {
            notes.add("shrinking was cut short, so a smaller input may fail too");
        }
        failed = shrunk.failed;
        evidence = gather_evidence(tester, &failed, largest, max_n);
    } else if let Some(generator) = inputs.generator() {
        let shortest =
            shorten::shorten(Generated { index, failed }, tester, generator, options.jobs);
        failed = shortest.failed;
        reduction = Reduction::Generated { seed: generator.seed(shortest.index) };
        if generator.nth(shortest.index).is_ok_and(|again| again != failed.case.input) {
            notes.add(
                "the generator gives one seed different inputs, so only the saved case repeats this",
            );
        }
    }
    rerun(tester, &failed);
    doubt_the_checker(tester, &failed);
    let mut judged = Judged::new(&failed.case, &failed.trial, &tester.solution);
    evidence.complete(&mut judged.reason, task.reference);
    let saved = save::save(&options.out, &task.id, &failed.case);
    if let Err(error) = &saved {
        notes.add(format!("the case was not saved: {error}"));
    }
    Failure { judged, input: failed.case.input, found_bytes, reduction, saved: saved.ok() }
}

/// What `test` does in its case `one-process`, for a function that has passed every call alone.
pub fn all_calls_in_one_process(task: &Task, tester: &Tester) -> Result<Option<Failure>> {
    let Some(function) = task.terms.site.function.filter(|_| tester.solution.is_a_function())
    else {
        return Ok(None);
    };
    let case = Case::of_all_calls(function);
    let trial = tester.judge(&case)?;
    if !trial.is_failure() {
        return Ok(None);
    }
    let judged = Judged::new(&case, &trial, &tester.solution).after_single_calls_passed();
    let found_bytes = case.input.len();
    Ok(Some(Failure {
        judged,
        input: case.input,
        found_bytes,
        reduction: Reduction::AllCalls,
        saved: None,
    }))
}

/// Adds a note if the solution does not fail on this input every time.
fn rerun(tester: &Tester, failed: &Failed) {
    if failed.trial.run.usage.time > 4 * RERUN_BUDGET || failed.trial.run.ending == Ending::Asleep {
        return;
    }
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

/// It is only a note, because an answer need not have the form of an output.
fn doubt_the_checker(tester: &Tester, Failed { case, trial }: &Failed) {
    let Some(checker) = &tester.examiner.checker else { return };
    let rejects = |comparison: &Comparison| matches!(comparison, Comparison::Rejected { .. });
    if rejects(&trial.comparison)
        && checker.check(case, case.answer.text.as_bytes()).is_ok_and(|own| rejects(&own))
    {
        let checker = text::path(&checker.path);
        let note = format!(
            "{checker} rejects the answer itself too, so it or the answer may be what is wrong"
        );
        tester.solution.context.notes.add(note);
    }
}

/// The smallest failure may not show its cause. So a transfer is also run with enough disks to tell
/// slips apart, and any other problem on a large input.
fn gather_evidence(
    tester: &Tester,
    failed: &Failed,
    largest: Option<String>,
    max_n: usize,
) -> Evidence {
    let mut evidence = Evidence::default();
    evidence.add(&failed.case, &failed.trial);
    let more = match &failed.case.answer.form {
        _ if failed.trial.verdict() != Verdict::WrongAnswer => Vec::new(),
        Form::Moves(list) if list.format.is_transfer => {
            (LEAST_DISKS..=max_n.min(LEAST_DISKS + 1)).map(|n| format!("{n}\n")).collect()
        }
        _ => Vec::from_iter(largest),
    };
    for case in more.into_iter().flat_map(|input| tester.examiner.answer(input)) {
        let Ok(trial) = tester.judge(&case) else { break };
        evidence.add(&case, &trial);
    }
    evidence
}
