//! Runs the cases of one task, one after another.

use super::options::Options;
use super::plan::{self, Plan};
use super::planned::Planned;
use super::results::{CaseResult, Judgement, Measured, TestResult};
use crate::error::Result;
use crate::files::LARGEST_OUTPUT_MB;
use crate::harness::{Comparison, Job, Metering, Verdict};
use crate::judge::built::Judge;
use crate::judge::case::{Case, Outcome};
use crate::judge::explain::{self, Evidence};
use crate::judge::problem::Named;
use crate::judge::slots::Answers;
use crate::judge::tool::Tool;
use crate::judge::{brute, large};
use crate::notes::{NoteKind, Notes};
use std::sync::mpsc::{self, SyncSender};
use std::thread;

const ALL_EMPTY: &str = "every answer of the brute force was empty, so nothing was compared";
const BY_REFERENCE: &str = "no answer file: answered by the reference";
const BY_BRUTE_FORCE: &str = "no answer file: answered by the brute force";
const TOO_LARGE: &str = "the input is too large for a brute force";

struct Round<'a> {
    judge: &'a Judge<'a>,
    options: &'a Options,
    result: &'a mut TestResult,
    evidence: Evidence,
    smallest: Option<Smallest>,
    /// On how many cases neither the brute force nor the solution printed anything.
    empty_answers: usize,
}

/// The smallest failing case so far, and the position of its result.
struct Smallest {
    position: usize,
    case: Case,
}

/// Adds a result for each case, also for those before an error.
pub fn run(judge: &Judge, plan: &Plan, options: &Options, result: &mut TestResult) -> Result<()> {
    result.notes.add_all(&plan.notes);
    result.notes.add_all(&judge.solution.notes);
    let first = result.cases.len();
    let evidence = Evidence::default();
    let mut round = Round { judge, options, result, evidence, smallest: None, empty_answers: 0 };
    let ran = round.run_all(plan);
    let Round { evidence, smallest, empty_answers, .. } = round;
    if let Some(Smallest { position, case }) = smallest {
        if let Judgement::Failed(failure) = &mut result.cases[position].judgement {
            judge.conclude(&mut failure.reason, &case, &evidence);
        }
    } else if empty_answers == plan.count() {
        for case in &mut result.cases[first..] {
            case.judgement = Judgement::Passed { verdict: Verdict::Ran, notes: Notes::default() };
            case.notes = Notes::default();
            case.notes.add(NoteKind::AllAnswersEmpty, ALL_EMPTY);
        }
    }
    ran
}

impl Round<'_> {
    fn run_all(&mut self, plan: &Plan) -> Result<()> {
        self.run_listed(&plan.cases)?;
        for tool in &self.judge.large {
            if self.options.says_stop(self.result) {
                break;
            }
            self.run_large(tool)?;
        }
        Ok(())
    }

    fn run_listed(&mut self, listed: &[Named<Planned>]) -> Result<()> {
        let judge = self.judge;
        thread::scope(|scope| {
            // The next case is loaded and answered while the solution runs.
            let (sender, cases) = mpsc::sync_channel(0);
            scope.spawn(move || load_each(judge, listed, &sender));
            for (planned, case) in listed.iter().zip(cases) {
                self.run_case(planned, case?)?;
                if self.options.says_stop(self.result) {
                    break;
                }
            }
            Ok(())
        })
    }

    fn run_case(&mut self, planned: &Named<Planned>, case: Case) -> Result<()> {
        self.show_progress(&planned.name);
        let run = self.judge.solution.run(Job { metering: Metering::Exact, ..case.job() })?;
        let outcome = self.judge.check(case, run)?;
        if planned.content.lacks_an_answer() {
            if outcome.case.is_empty_like(&outcome.run.output) {
                self.empty_answers += 1;
            } else if brute::is_in_doubt(&outcome) {
                expect_an_answer(self.judge)?;
            }
        }
        let is_shown = self.options.watches_one_case() || outcome.verdict() == Verdict::Ran;
        if is_shown && !outcome.is_failure() && self.result.streams.is_none() {
            self.result.streams = Some(explain::streams(&outcome, &self.judge.solution));
        }
        let notes = self.notes_on_the_case(&planned.content, &outcome);
        self.record(&planned.name, outcome)?.notes = notes;
        Ok(())
    }

    fn run_large(&mut self, Named { name, content: tool }: &Named<Tool>) -> Result<()> {
        let Judge { task, solution, .. } = self.judge;
        self.show_progress(name);
        let mut case = large::case(tool, task.problem)?;
        if matches!(task.tools.answers, Answers::Brute(_)) {
            case.unanswered = Some(TOO_LARGE.into());
        }
        let output_cap = LARGEST_OUTPUT_MB << 20;
        let run = solution.run(Job { metering: Metering::Exact, output_cap, ..case.job() })?;
        let outcome = self.judge.check(case, run)?;
        self.record(name, outcome)?.is_large = true;
        Ok(())
    }

    fn show_progress(&self, name: &str) {
        let task = self.judge.task;
        let place = format!("case {} of {}", self.result.cases.len() + 1, self.result.planned);
        task.settings.show_progress(&format!("{}  {place}: {name}", task.id));
    }

    fn record(&mut self, name: &str, outcome: Outcome) -> Result<&mut CaseResult> {
        if let Some(dispute) = self.judge.dispute(&outcome, &mut self.result.notes)? {
            return Err(format!("case {name}: {dispute}").into());
        }
        let Judge { task, solution, .. } = self.judge;
        let position = self.result.cases.len();
        let judgement =
            if outcome.is_failure() { self.fail(&outcome) } else { self.pass(&outcome) };
        let bulk = outcome.case.bulk();
        let usage = outcome.run.observed.usage;
        self.result.cases.push(CaseResult {
            problem: task.id.clone(),
            name: name.into(),
            judgement,
            measured: Some(Measured { bulk, usage, limits: solution.limits.clone() }),
            notes: Notes::default(),
            is_large: false,
        });
        let is_smallest = self.smallest.as_ref().is_none_or(|smallest| bulk < smallest.case.bulk());
        if outcome.is_failure() && is_smallest {
            self.smallest = Some(Smallest { position, case: outcome.case });
        }
        Ok(&mut self.result.cases[position])
    }

    fn pass(&mut self, outcome: &Outcome) -> Judgement {
        self.evidence.add_pass(outcome);
        let notes = explain::notes_on_a_pass(outcome, self.judge.task.site());
        self.result.notes.add_all(&notes);
        Judgement::Passed { verdict: outcome.verdict(), notes }
    }

    fn fail(&mut self, outcome: &Outcome) -> Judgement {
        let mut failure = self.judge.explain(outcome);
        if self.result.verdict() == Verdict::Accepted {
            failure = failure.after_passes(&outcome.case);
        }
        self.evidence.add_failure(outcome, &failure.reason);
        Judgement::Failed(failure)
    }

    fn notes_on_the_case(&self, planned: &Planned, outcome: &Outcome) -> Notes {
        let mut notes = Notes::default();
        if let Some(reason) = &outcome.case.unanswered {
            notes.add(NoteKind::BruteForceBrokeALimit, reason);
        } else if outcome.comparison == Comparison::NoAnswer {
            notes.add(NoteKind::NoAnswer, "there is no answer, so the output is not judged");
        } else if matches!(planned, Planned::Files { answer: None, .. }) {
            match self.judge.answers {
                Answers::Reference { .. } => notes.add(NoteKind::AnsweredByReference, BY_REFERENCE),
                Answers::Brute(_) => notes.add(NoteKind::AnsweredByBruteForce, BY_BRUTE_FORCE),
                Answers::Nobody => {}
            }
        }
        notes.add_all(&outcome.case.notes());
        notes
    }
}

/// Ends early when nobody takes the cases any more.
fn load_each(judge: &Judge, listed: &[Named<Planned>], cases: &SyncSender<Result<Case>>) {
    for planned in listed {
        if cases.send(load(judge, &planned.content)).is_err() {
            return;
        }
    }
}

fn load(judge: &Judge, planned: &Planned) -> Result<Case> {
    let case = planned.load(judge.task.problem)?;
    match judge.brute() {
        Some(tool) if case.answer.is_none() => brute::answer_if_it_can(tool, &case.input),
        _ => Ok(case),
    }
}

/// The brute force must print something for a golden input that has an answer.
fn expect_an_answer(judge: &Judge) -> Result<()> {
    let Some(tool) = judge.brute() else { return Ok(()) };
    let golden = plan::golden(judge.task, None).unwrap_or_default();
    let cases = golden.cases.iter().flat_map(|case| case.content.load(judge.task.problem));
    let answered = cases.filter(|case| !case.answer_text().trim().is_empty());
    brute::expect_an_answer(tool, answered.map(|case| case.input))
}
