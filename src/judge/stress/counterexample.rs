//! What happens to a failing input: it is made small, explained and saved.

use super::save::{self, Saved};
use super::search::{Failing, Search};
use super::shrink::{self, Shrunk};
use super::{shorter, variety};
use crate::error::Result;
use crate::harness::{Ending, Verdict};
use crate::judge::built::Judge;
use crate::judge::case::{Case, Outcome};
use crate::judge::explain::{Evidence, Failure};
use crate::notes::{NoteKind, Notes};
use crate::text;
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

/// An error means that the tools contradict each other on the small input, which is saved even so.
pub fn examine(
    search: Search,
    first: Failing,
    out: &Path,
    notes: &mut Notes,
) -> Result<(Failure, Counterexample)> {
    let judge = search.judge;
    let is_repeatable = variety::is_repeatable(search, &first);
    let (mut outcome, origin) = make_small(search, first, notes);
    if let Some(dispute) = judge.dispute(&outcome, notes)? {
        let saved = match save::save(out, judge.task, &outcome.case.input, None) {
            Ok(saved) => format!("The input is saved as {}", text::path(saved.path)),
            Err(error) => format!("The input was not saved: {error}"),
        };
        return Err(format!("{dispute}\n{saved}").into());
    }
    let evidence = match origin {
        Origin::Shrunk { .. } => gather_evidence(search, &outcome),
        _ => Evidence::default(),
    };
    rerun(judge, &outcome, notes);
    let failure = judge.explain_fully(&judge.solution, &mut outcome, &evidence);
    let saved = save_or_note(out, judge, &outcome.case, notes);
    Ok((failure, Counterexample { input: outcome.case.input, origin, saved, is_repeatable }))
}

fn make_small(search: Search, first: Failing, notes: &mut Notes) -> (Outcome, Origin) {
    if search.judge.task.problem.shrinkable(&first.outcome.case.input).is_some() {
        let Shrunk { outcome, from_bytes } = shrink::shrink(search, first.outcome, notes);
        return (outcome, Origin::Shrunk { from_bytes });
    }
    let Failing { index, outcome } = shorter::find(search, first, notes);
    (outcome, Origin::Generated { seed: search.inputs.seed(index) })
}

fn save_or_note(folder: &Path, judge: &Judge, case: &Case, notes: &mut Notes) -> Option<Saved> {
    // A checker needs no answer, so an empty file makes the case whole.
    let has_an_answer = case.answer.is_some() || judge.checker.is_some();
    let answer = has_an_answer.then_some(case.answer_text());
    let saved = save::save(folder, judge.task, &case.input, answer);
    if let Err(error) = &saved {
        notes.add(NoteKind::CaseNotSaved, format!("the case was not saved: {error}"));
    }
    saved.ok()
}

/// The smallest failure may not show its cause, so after a WA the solution gets further inputs.
fn gather_evidence(Search { judge, inputs, .. }: Search, failed: &Outcome) -> Evidence {
    let mut evidence = Evidence::default();
    evidence.add_failure(failed, &judge.explain(&judge.solution, failed).reason);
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
            evidence.add_failure(&outcome, &judge.explain(&judge.solution, &outcome).reason);
        } else {
            evidence.add_pass(&outcome);
        }
    }
    evidence
}

/// Adds a note if the solution does not fail on this input every time.
fn rerun(judge: &Judge, failed: &Outcome, notes: &mut Notes) {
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
