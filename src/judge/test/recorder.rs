//! Turns the outcomes of one task into results, and explains the smallest failure.

use super::case_source::CaseSource;
use super::options::TestOptions;
use super::plan;
use super::results::{CaseResult, CaseStatistics, CaseVerdict, TestResult};
use crate::harness::{CompareResult, Verdict};
use crate::judge::brute;
use crate::judge::case::Outcome;
use crate::judge::explain::{self, CaseEvidence};
use crate::judge::judging::Judge;
use crate::judge::problem::WithName;
use crate::judge::tool_files::AnswerSource;
use crate::languages::Program;
use crate::messages::error::Result;
use crate::messages::notes::{NoteKind, NoteList};
use std::mem;

const ALL_EMPTY: &str = "every answer of the brute force was empty, so nothing was compared";
const BY_REFERENCE: &str = "no answer file: answered by the reference";
const BY_BRUTE_FORCE: &str = "no answer file: answered by the brute force";

pub struct Recorder<'a> {
    judge: &'a Judge<'a>,
    options: &'a TestOptions,
    result: &'a mut TestResult,
    /// The position of this task's first result.
    first: usize,
    evidence: CaseEvidence,
    smallest: Option<SmallestFailure<'a>>,
    /// These are kept only if `max` tools will need them.
    accepted: Vec<Outcome>,
    /// On how many cases neither the brute force nor the solution printed anything.
    empty_answers: usize,
}

/// The smallest failing case so far, and the position of its result.
struct SmallestFailure<'a> {
    position: usize,
    program: &'a Program,
    outcome: Outcome,
    follows_only_passes: bool,
}

impl<'a> Recorder<'a> {
    pub fn new(
        judge: &'a Judge,
        options: &'a TestOptions,
        result: &'a mut TestResult,
    ) -> Recorder<'a> {
        let first = result.cases.len();
        let evidence = CaseEvidence::default();
        Recorder {
            judge,
            options,
            result,
            first,
            evidence,
            smallest: None,
            accepted: Vec::new(),
            empty_answers: 0,
        }
    }

    pub fn must_stop(&self) -> bool {
        self.options.must_stop(self.result)
    }

    pub fn has_a_failure(&self) -> bool {
        self.smallest.is_some()
    }

    /// The accepted cases. `None` if the other cases were not run, because the user picked one.
    pub fn take_accepted(&mut self) -> Option<Vec<Outcome>> {
        self.options.only.is_none().then(|| mem::take(&mut self.accepted))
    }

    pub fn add_case(&mut self, planned: &WithName<CaseSource>, outcome: Outcome) -> Result<()> {
        if planned.content.lacks_an_answer() {
            if outcome.case.answer_and_output_are_empty(&outcome.run.output) {
                self.empty_answers += 1;
            } else if brute::rests_on_an_empty_answer(&outcome) {
                check_that_it_prints(self.judge)?;
            }
        }
        let is_shown = self.options.shows_one_case() || outcome.verdict() == Verdict::Ran;
        if is_shown && !outcome.is_failure() && self.result.streams.is_none() {
            self.result.streams = Some(explain::streams(&outcome, &self.judge.solution));
        }
        let notes = self.notes_on_the_case(&planned.content, &outcome);
        let statistics = CaseStatistics::of(&outcome, &self.judge.solution);
        self.record(&planned.name, &self.judge.solution, outcome, statistics)?.notes = notes;
        Ok(())
    }

    /// `program` is the build of the solution that had this outcome.
    pub fn add_max_case(
        &mut self,
        name: &str,
        program: &'a Program,
        outcome: Outcome,
        statistics: CaseStatistics,
        notes: NoteList,
    ) -> Result<()> {
        let result = self.record(name, program, outcome, statistics)?;
        result.is_max = true;
        result.notes = notes;
        Ok(())
    }

    /// Adds what all cases show together.
    pub fn finish(self) {
        if let Some(SmallestFailure { position, program, mut outcome, follows_only_passes }) =
            self.smallest
        {
            let mut failure = self.judge.explain_fully(program, &mut outcome, &self.evidence);
            if follows_only_passes {
                failure = failure.after_passes(&outcome.case);
            }
            self.result.cases[position].case_verdict = CaseVerdict::Failed(failure);
            return;
        }
        let mut cases = Vec::from_iter(&mut self.result.cases[self.first..]);
        cases.retain(|case| case.verdict() == Verdict::Accepted);
        if cases.len() == self.empty_answers {
            for case in cases {
                case.case_verdict =
                    CaseVerdict::Passed { verdict: Verdict::Ran, notes: NoteList::default() };
                case.notes = NoteList::default();
                case.notes.add(NoteKind::AllAnswersEmpty, ALL_EMPTY);
            }
        }
    }

    pub fn show_progress(&self, name: &str) {
        let task = self.judge.task;
        let place = format!("case {} of {}", self.result.cases.len() + 1, self.result.planned);
        task.user_options.show_progress(&format!("{}  {place}: {name}", task.id));
    }

    fn record(
        &mut self,
        name: &str,
        program: &'a Program,
        outcome: Outcome,
        statistics: CaseStatistics,
    ) -> Result<&mut CaseResult> {
        if let Some(contradiction) = self.judge.contradiction(&outcome, &mut self.result.notes)? {
            return Err(format!("case {name}: {contradiction}").into());
        }
        let position = self.result.cases.len();
        let case_verdict =
            if outcome.is_failure() { self.fail(program, outcome) } else { self.pass(outcome) };
        self.result.cases.push(CaseResult {
            problem: self.judge.task.id.clone(),
            name: name.into(),
            case_verdict,
            statistics: Some(statistics),
            notes: NoteList::default(),
            is_max: false,
        });
        Ok(&mut self.result.cases[position])
    }

    fn pass(&mut self, outcome: Outcome) -> CaseVerdict {
        self.evidence.add_pass(&outcome);
        let notes = explain::notes_on_a_pass(&outcome, self.judge.task.site());
        self.result.notes.add_all(&notes);
        let verdict = outcome.verdict();
        if verdict == Verdict::Accepted
            && !self.judge.max_tools.is_empty()
            && !self.judge.task.has_a_reference()
        {
            self.accepted.push(outcome);
        }
        CaseVerdict::Passed { verdict, notes }
    }

    fn fail(&mut self, program: &'a Program, outcome: Outcome) -> CaseVerdict {
        let mut failure = self.judge.explain(program, &outcome);
        let follows_only_passes = self.result.verdict() == Verdict::Accepted;
        if follows_only_passes {
            failure = failure.after_passes(&outcome.case);
        }
        self.evidence.add_failure(&outcome, &failure.reason);
        let size = outcome.case.size();
        if self.smallest.as_ref().is_none_or(|smallest| size < smallest.outcome.case.size()) {
            let position = self.result.cases.len();
            self.smallest =
                Some(SmallestFailure { position, program, outcome, follows_only_passes });
        }
        CaseVerdict::Failed(failure)
    }

    fn notes_on_the_case(&self, planned: &CaseSource, outcome: &Outcome) -> NoteList {
        let mut notes = NoteList::default();
        if let Some(reason) = &outcome.case.why_not_judged {
            notes.add(NoteKind::BruteForceBrokeALimit, reason);
        } else if outcome.comparison == CompareResult::NoAnswer {
            notes.add(NoteKind::NoAnswer, "there is no answer, so the output is not judged");
        } else if matches!(planned, CaseSource::Files { answer: None, .. }) {
            match self.judge.answers {
                AnswerSource::Reference { .. } => {
                    notes.add(NoteKind::AnsweredByReference, BY_REFERENCE)
                }
                AnswerSource::BruteForce(_) => {
                    notes.add(NoteKind::AnsweredByBruteForce, BY_BRUTE_FORCE)
                }
                AnswerSource::Nobody => {}
            }
        }
        notes.add_all(&outcome.case.notes());
        notes
    }
}

/// The brute force must print something for a golden input that has an answer.
fn check_that_it_prints(judge: &Judge) -> Result<()> {
    let Some(tool) = judge.brute() else { return Ok(()) };
    let cases = plan::golden_cases_with_answers(judge.task);
    let answered = cases.filter(|case| !case.answer_text().trim().is_empty());
    brute::check_that_it_prints(tool, answered.map(|case| case.input))
}
