//! What happens to a failing input: it is made small, explained and saved.

use super::save::{self, SavedCase};
use super::search::{FailedInput, Search};
use super::shrink::{self, ShrinkResult};
use super::{seed_check, shorter};
use crate::harness::{ExitReason, Verdict};
use crate::judge::case::{Case, Outcome};
use crate::judge::explain::{CaseEvidence, Failure};
use crate::judge::judging::Judge;
use crate::messages::error::Result;
use crate::messages::notes::{NoteKind, NoteList};
use crate::util::text;
use std::path::Path;
use std::time::{Duration, Instant};

/// A failing input is run this often again, or for this long, to see whether it always fails.
const RERUNS: usize = 10;
const RERUN_TIME: Duration = Duration::from_secs(1);
const TOO_SLOW_TO_RERUN: Duration = Duration::from_millis(500);
const USUAL_CAUSES: &str =
    "the order of a hash table, or a variable that is read before it has a value";

#[derive(Debug)]
pub struct Counterexample {
    pub input: String,
    pub origin: InputOrigin,
    pub saved: Option<SavedCase>,
    /// False if the generator seeds itself, so that the same seed does not lead here again.
    pub is_repeatable: bool,
}

#[derive(Debug)]
pub enum InputOrigin {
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
        let origin = InputOrigin::Fixed { name };
        Counterexample { input: case.input, origin, saved: None, is_repeatable: true }
    }
}

/// An error means that the tools contradict each other on the small input, which is saved even so.
pub fn make_counterexample(
    search: Search,
    first: FailedInput,
    out: &Path,
    notes: &mut NoteList,
) -> Result<(Failure, Counterexample)> {
    let judge = search.judge;
    let is_repeatable = seed_check::is_repeatable(search, &first);
    let (mut outcome, origin) = make_small(search, first, notes);
    if let Some(contradiction) = judge.contradiction(&outcome, notes)? {
        let saved = match save::save(out, judge.task, &outcome.case.input, None) {
            Ok(saved) => format!("The input is saved as {}", text::path(saved.path)),
            Err(error) => format!("The input was not saved: {error}"),
        };
        return Err(format!("{contradiction}\n{saved}").into());
    }
    let evidence = match origin {
        InputOrigin::Shrunk { .. } => gather_evidence(search, &outcome),
        _ => CaseEvidence::default(),
    };
    check_if_it_always_fails(judge, &outcome, notes);
    let failure = judge.explain_fully(&judge.solution, &mut outcome, &evidence);
    let saved = save_or_note(out, judge, &outcome.case, notes);
    Ok((failure, Counterexample { input: outcome.case.input, origin, saved, is_repeatable }))
}

fn make_small(search: Search, first: FailedInput, notes: &mut NoteList) -> (Outcome, InputOrigin) {
    if search.judge.task.problem.shrinkable(&first.outcome.case.input).is_some() {
        let ShrinkResult { outcome, from_bytes } = shrink::shrink(search, first.outcome, notes);
        return (outcome, InputOrigin::Shrunk { from_bytes });
    }
    let FailedInput { index, outcome } = shorter::find(search, first, notes);
    (outcome, InputOrigin::Generated { seed: search.inputs.seed(index) })
}

fn save_or_note(
    folder: &Path,
    judge: &Judge,
    case: &Case,
    notes: &mut NoteList,
) -> Option<SavedCase> {
    // A checker may need no answer, so the case is saved with an empty one.
    let has_an_answer = case.answer.is_some() || judge.checker.is_some();
    let answer = has_an_answer.then_some(case.answer_text());
    let saved = save::save(folder, judge.task, &case.input, answer);
    if let Err(error) = &saved {
        notes.add(NoteKind::CaseNotSaved, format!("the case was not saved: {error}"));
    }
    saved.ok()
}

/// The smallest failure may not show its cause, so after a WA the solution gets further inputs.
fn gather_evidence(Search { judge, inputs, .. }: Search, failed: &Outcome) -> CaseEvidence {
    let mut evidence = CaseEvidence::default();
    evidence.add_failure(failed, &judge.explain(&judge.solution, failed).reason);
    if failed.verdict() != Verdict::WrongAnswer {
        return evidence;
    }
    let telling =
        failed.case.answer.as_ref().map_or(&[][..], |answer| answer.inputs_for_a_diagnosis);
    let mut further = Vec::from_iter(telling.iter().map(|input| input.to_string()));
    if further.is_empty() {
        // The last input of a run is its largest.
        further.extend(inputs.text(inputs.count() - 1));
    }
    for input in further.iter().filter(|input| inputs.is_allowed(input)) {
        let Ok(outcome) = judge.answer(input).and_then(|case| judge.try_case(case)) else { break };
        if outcome.is_failure() {
            evidence.add_failure(&outcome, &judge.explain(&judge.solution, &outcome).reason);
        } else {
            evidence.add_pass(&outcome);
        }
    }
    evidence
}

/// Adds a note if the solution does not fail on this input every time.
fn check_if_it_always_fails(judge: &Judge, failed: &Outcome, notes: &mut NoteList) {
    if failed.run.time() > TOO_SLOW_TO_RERUN || failed.run.exit_reason == ExitReason::IdleLimit {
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
        let varies_by = judge.solution.source().map_or(USUAL_CAUSES, |it| it.language.varies_by);
        let why = match failed.verdict() {
            Verdict::TimeLimit => "Its time is close to the limit".into(),
            _ => format!("Look for what differs from run to run, such as {varies_by}"),
        };
        let reruns = text::count(reruns, "rerun");
        let note = format!("this input failed only {failures} of {reruns}, so it may pass. {why}");
        notes.add(NoteKind::FailsOnlySometimes, note);
    }
}
