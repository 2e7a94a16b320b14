//! What happens to a failing input: it is made small, explained and saved.

use super::save::{self, Saved};
use super::search::{Failing, Search};
use super::shrink::{self, Shrunk};
use super::{shorter, variety};
use crate::harness::{Ending, Verdict};
use crate::judge::built::Judge;
use crate::judge::case::{Case, Outcome};
use crate::judge::explain::{Evidence, Failure};
use crate::{notes, text};
use std::path::Path;
use std::time::{Duration, Instant};

/// A failing input is run this often again, or for this long, to see whether it always fails.
const RERUNS: usize = 10;
const RERUN_TIME: Duration = Duration::from_secs(2);
const TOO_SLOW_TO_RERUN: Duration = Duration::from_secs(8);

#[derive(Debug)]
pub struct Counterexample {
    pub input: String,
    pub origin: Origin,
    pub saved: Option<Saved>,
    /// False if the generator seeds itself, so that the same seed does not lead here again.
    pub is_repeatable: bool,
}

#[derive(Debug)]
pub enum Origin {
    Shrunk {
        from_bytes: usize,
    },
    /// The input is the shortest failure found, and the generator printed it for this seed.
    Generated {
        seed: usize,
    },
    /// The input is the problem's case of this name.
    Fixed {
        name: String,
    },
}

impl Counterexample {
    pub fn of_a_fixed_case(name: String, case: Case) -> Counterexample {
        let origin = Origin::Fixed { name };
        Counterexample { input: case.input, origin, saved: None, is_repeatable: true }
    }
}

pub fn examine(search: Search, first: Failing, out: &Path) -> (Failure, Counterexample) {
    let judge = search.judge;
    let is_repeatable = variety::is_repeatable(search, &first);
    if judge.task.problem.shrinkable(&first.outcome.case.input).is_none() {
        let Failing { index, outcome } = shorter::find(search, first);
        let failure = explain(judge, &outcome, &Evidence::default());
        let origin = Origin::Generated { seed: search.inputs.seed(index) };
        let saved = save_or_note(out, judge, &outcome.case);
        return (
            failure,
            Counterexample { input: outcome.case.input, origin, saved, is_repeatable },
        );
    }
    let Shrunk { outcome, from_bytes } = shrink::shrink(search, first.outcome);
    let failure = explain(judge, &outcome, &gather_evidence(search, &outcome));
    let origin = Origin::Shrunk { from_bytes };
    let saved = save_or_note(out, judge, &outcome.case);
    (failure, Counterexample { input: outcome.case.input, origin, saved, is_repeatable })
}

fn explain(judge: &Judge, failed: &Outcome, evidence: &Evidence) -> Failure {
    rerun(judge, failed);
    let mut failure = judge.explain(failed);
    judge.conclude(&mut failure.reason, &failed.case, evidence);
    failure
}

fn save_or_note(folder: &Path, judge: &Judge, case: &Case) -> Option<Saved> {
    let saved = save::save(folder, judge, case);
    if let Err(error) = &saved {
        notes::add(format!("the case was not saved: {error}"));
    }
    saved.ok()
}

/// The smallest failure may not show its cause, so after a WA the solution gets further inputs.
fn gather_evidence(Search { judge, inputs, .. }: Search, failed: &Outcome) -> Evidence {
    let mut evidence = Evidence::default();
    evidence.add_failure(failed, &judge.explain(failed).reason);
    if failed.verdict() != Verdict::WrongAnswer {
        return evidence;
    }
    let telling = failed.case.answer.as_ref().map_or(&[][..], |answer| answer.telling_inputs);
    let mut further = Vec::from_iter(telling.iter().map(|input| input.to_string()));
    if further.is_empty() {
        // The last input of a run is its largest.
        further.extend(inputs.text(inputs.count() - 1));
    }
    for input in further.iter().filter(|input| inputs.allow(input)) {
        let Ok(outcome) = judge.answer(input).and_then(|case| judge.try_case(case)) else { break };
        if outcome.is_failure() {
            evidence.add_failure(&outcome, &judge.explain(&outcome).reason);
        } else {
            evidence.add_pass(&outcome);
        }
    }
    evidence
}

/// Adds a note if the solution does not fail on this input every time.
fn rerun(judge: &Judge, failed: &Outcome) {
    if failed.run.time() > TOO_SLOW_TO_RERUN || failed.run.ending == Ending::Asleep {
        return;
    }
    let deadline = Instant::now() + RERUN_TIME;
    let mut reruns = 0;
    let mut failures = 0;
    while reruns < RERUNS && Instant::now() < deadline {
        let Ok(outcome) = judge.try_case(failed.case.clone()) else { return };
        reruns += 1;
        if outcome.is_failure() {
            failures += 1;
        }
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
