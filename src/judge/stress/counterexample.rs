//! What happens to a failing input: it is made small, explained and saved.

use super::search::Search;
use super::smaller::{self, Found};
use crate::harness::{Ending, Metering, Verdict};
use crate::judge::case::{Case, Outcome};
use crate::judge::evidence::Evidence;
use crate::judge::failure::Failure;
use crate::judge::problem::Problem;
use crate::judge::task::{Judge, Task};
use crate::{files, text, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// A failing input is run this often again, or for this long, to see whether it always fails.
const RERUNS: usize = 10;
const RERUN_TIME: Duration = Duration::from_secs(2);
const TOO_SLOW_TO_RERUN: Duration = Duration::from_secs(8);

pub struct Counterexample {
    pub input: String,
    pub origin: Origin,
    /// The `.in` file.
    pub saved: Option<PathBuf>,
    /// A `.out` file goes with it. For a checker that works without answers, that file is empty.
    pub has_an_answer: bool,
    /// The same seed leads to this failure again. It does not if the generator seeds itself.
    pub is_repeatable: bool,
}

pub enum Origin {
    Shrunk {
        from_bytes: usize,
    },
    /// It is the shortest failure that was found, and the generator printed it for this seed.
    Generated {
        seed: usize,
    },
    /// It is one of the problem's fixed cases.
    Fixed {
        name: String,
    },
}

pub fn examine(
    search: Search,
    mut found: Found,
    task: &Task,
    max_n: usize,
    out: &Path,
) -> (Option<Failure>, Counterexample) {
    let Search { judge, generator, .. } = search;
    let is_repeatable = generator.repeats(found.index, &found.outcome.case.input);
    let mut evidence = Evidence::default();
    let origin = if judge.problem.offer_smaller(&found.outcome.case.input, &mut |_| true) {
        let from_bytes = smaller::shrink(search, &mut found.outcome, max_n);
        evidence = gather_evidence(search, &found.outcome, max_n);
        Origin::Shrunk { from_bytes }
    } else {
        found = smaller::find_shorter(search, found);
        Origin::Generated { seed: generator.seed(found.index).unwrap_or_default() }
    };
    let Found { outcome, .. } = found;
    rerun(judge, &outcome);
    let mut failure = judge.explain(&outcome, false);
    if let Some(failure) = &mut failure {
        evidence.complete(&mut failure.reason);
        judge.hint_at_an_overflow(task, &outcome.case, &mut failure.reason);
    }
    let has_an_answer = outcome.case.answer.is_some() || judge.problem.checker.is_some();
    let saved = save(out, task, &outcome.case, has_an_answer);
    if let Err(error) = &saved {
        task.notes.add(format!("the case was not saved: {error}"));
    }
    (
        failure,
        Counterexample {
            input: outcome.case.input,
            origin,
            saved: saved.ok(),
            has_an_answer,
            is_repeatable,
        },
    )
}

/// The smallest failure may not show its cause. So after a WA the solution also gets the inputs that
/// the problem can diagnose, or else the largest input of the run.
fn gather_evidence(search: Search, failed: &Outcome, max_n: usize) -> Evidence {
    let mut evidence = Evidence::default();
    let mut add = |outcome: &Outcome| {
        let failure = search.judge.explain(outcome, false);
        evidence.add(outcome, failure.as_ref().map(|failure| &failure.reason));
    };
    add(failed);
    if failed.verdict() == Verdict::WrongAnswer {
        let mut inputs = Vec::from_iter(
            failed.case.answer.iter().flat_map(|it| it.telling_inputs).map(|it| it.to_string()),
        );
        if inputs.is_empty() {
            inputs.extend(search.generator.input(search.generator.count() - 1));
        }
        inputs.retain(|input| smaller::is_allowed(search, input, max_n));
        for case in inputs.iter().flat_map(|input| search.judge.problem.answer_one(input)) {
            let Ok(outcome) = search.judge.run(case, Metering::Quick, None) else { break };
            add(&outcome);
        }
    }
    evidence
}

/// Adds a note if the solution does not fail on this input every time.
fn rerun(judge: &Judge, failed: &Outcome) {
    if failed.run.usage.time > TOO_SLOW_TO_RERUN || failed.run.ending == Ending::Asleep {
        return;
    }
    let deadline = Instant::now() + RERUN_TIME;
    let mut reruns = 0;
    let mut failures = 0;
    while reruns < RERUNS && Instant::now() < deadline {
        let Ok(outcome) = judge.run(failed.case.clone(), Metering::Quick, None) else { return };
        reruns += 1;
        failures += usize::from(outcome.is_failure());
    }
    if failures < reruns {
        let why = match failed.verdict() {
            Verdict::TimeLimit => "Its time is close to the limit",
            _ => "Look for what differs from run to run, such as a variable with no value yet",
        };
        let reruns = text::count(reruns, "rerun");
        let note = format!("this input failed only {failures} of {reruns}, so it may pass. {why}");
        judge.solution.setup.notes.add(note);
    }
}

/// Takes the first name ID-1, ID-2, … that is free or holds this very case. Returns the `.in` file.
fn save(folder: &Path, task: &Task, case: &Case, has_an_answer: bool) -> Result<PathBuf> {
    files::create_folder(folder)?;
    // The user is told to move the case to `testdata/ID/`, where it must overwrite nothing either.
    let home = task.testdata.as_ref().filter(|home| !files::are_one_file(home, folder));
    let id = &task.id;
    let mut number = 0;
    loop {
        number += 1;
        let names = ["in", "out", "ans"].map(|kind| format!("{id}-{number}.{kind}"));
        let is_taken_at_home =
            home.is_some_and(|home| names.iter().any(|name| home.join(name).exists()));
        let [input, output, answer] = names.map(|name| folder.join(name));
        if is_taken_at_home
            || [&output, &answer].iter().any(|path| files::clashes(path, case.answer_text()))
        {
            continue;
        }
        let is_new = !input.exists();
        if !files::claim(&input, &case.input)? {
            continue;
        }
        if !has_an_answer {
            return Ok(input);
        }
        match files::claim(&output, case.answer_text()) {
            Ok(true) => return Ok(input),
            Ok(false) => {}
            Err(error) => {
                // Half a case would stop the next `test --dir`.
                if is_new {
                    _ = fs::remove_file(input);
                }
                return Err(error);
            }
        }
    }
}
