//! What happens to a failing input: it is made small, explained and saved.

use super::search::Search;
use super::smaller::{self, Found};
use crate::harness::{Ending, Metering, Verdict};
use crate::judge::{Case, Evidence, Failure, Judge, Outcome, Problem, Task};
use crate::{files, notes, text, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// A failing input is run this often again, or for this long, to see whether it always fails.
const RERUNS: usize = 10;
const RERUN_TIME: Duration = Duration::from_secs(2);
const TOO_SLOW_TO_RERUN: Duration = Duration::from_secs(8);

#[derive(Default)]
pub struct Counterexample {
    pub input: String,
    pub origin: Origin,
    /// The `.in` file.
    pub saved: Option<PathBuf>,
    /// No `.out` file was saved. With a checker, an empty one is saved instead.
    pub lacks_an_answer: bool,
    /// The generator seeds itself, so the same seed does not lead to this failure again.
    pub is_unrepeatable: bool,
}

#[derive(Default)]
pub enum Origin {
    /// The input was shrunk from one of this many bytes.
    Shrunk(usize),
    /// The input is the shortest failure found, and the generator printed it for this seed.
    Generated(usize),
    /// The input is the problem's case of this name.
    Fixed(String),
    #[default]
    Unknown,
}

pub fn examine(search: Search, mut found: Found, out: &Path) -> (Failure, Counterexample) {
    let Search { judge, generator, .. } = search;
    let is_unrepeatable = !generator.repeats(found.index, &found.outcome.case.input);
    let mut evidence = Evidence::default();
    let origin = if judge.problem.offer_smaller(&found.outcome.case.input, &mut |_| true) {
        let from_bytes = smaller::shrink(search, &mut found.outcome);
        evidence = gather_evidence(search, &found.outcome);
        Origin::Shrunk(from_bytes)
    } else {
        found = smaller::find_shorter(search, found);
        let seed = generator.seed(found.index).filter(|_| !is_unrepeatable);
        seed.map_or(Origin::Unknown, Origin::Generated)
    };
    rerun(judge, &found.outcome);
    let mut failure = judge.explain(&found.outcome, false);
    let case = found.outcome.case;
    judge.conclude(&mut failure.reason, &case, &evidence);
    let lacks_an_answer = case.answer.is_none() && judge.problem.checker.is_none();
    let saved = save(out, judge.task, &case, lacks_an_answer);
    let saved = saved.map_err(|error| notes::add(format!("the case was not saved: {error}"))).ok();
    (failure, Counterexample { input: case.input, origin, saved, lacks_an_answer, is_unrepeatable })
}

/// The smallest failure may not show its cause. So after a WA the solution also gets the inputs that
/// the problem can diagnose, or else the largest input of the run.
fn gather_evidence(search: Search, failed: &Outcome) -> Evidence {
    let Search { judge, generator, .. } = search;
    let mut evidence = Evidence::default();
    let mut add = |outcome: &Outcome| {
        let reason = outcome.is_failure().then(|| judge.explain(outcome, false).reason);
        evidence.add(outcome, reason.as_ref());
    };
    add(failed);
    let mut inputs = match failed.case.answer.as_ref().map_or(&[][..], |it| it.telling_inputs) {
        _ if failed.verdict() != Verdict::WrongAnswer => Vec::new(),
        [] => Vec::from_iter(generator.input(generator.count() - 1)),
        telling => telling.iter().map(|input| input.to_string()).collect(),
    };
    inputs.retain(|input| smaller::is_allowed(search, input));
    for case in inputs.iter().flat_map(|input| judge.problem.answer_one(input)) {
        let Ok(outcome) = judge.run(case, Metering::Quick, None) else { break };
        add(&outcome);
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
        notes::add(format!("this input failed only {failures} of {reruns}, so it may pass. {why}"));
    }
}

/// Takes the first name ID-1, ID-2, … that is free or holds this very case. Returns the `.in` file.
fn save(folder: &Path, task: &Task, case: &Case, lacks_an_answer: bool) -> Result<PathBuf> {
    files::create_folder(folder)?;
    // The user is told to move the case to `testdata/ID/`, where it must overwrite nothing either.
    let home = task.testdata.as_ref().filter(|home| !files::are_one_file(home, folder));
    let mut number = 0;
    loop {
        number += 1;
        let names = ["in", "out", "ans"].map(|kind| format!("{}-{number}.{kind}", task.id));
        let is_at_home = |name: &String| home.is_some_and(|home| home.join(name).exists());
        let clashes = |name: &String| files::clashes(&folder.join(name), case.answer_text());
        if names.iter().any(is_at_home) || names[1..].iter().any(clashes) {
            continue;
        }
        let [input, output, _] = names.map(|name| folder.join(name));
        let is_new = !input.exists();
        if !files::claim(&input, &case.input)? {
            continue;
        }
        if lacks_an_answer {
            return Ok(input);
        }
        let claimed = files::claim(&output, case.answer_text());
        // Half a case would stop the next `test --dir`.
        if claimed.is_err() && is_new {
            _ = fs::remove_file(&input);
        }
        if claimed? {
            return Ok(input);
        }
    }
}
