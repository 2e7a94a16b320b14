//! The loop over fixed cases, for `hanoi test` and `cargo test` alike.

pub mod plan;
mod planned;
mod results;

pub use planned::{Folder, Planned};
pub use results::{CaseResult, Judgement, Measured, TestResult};

use super::brute;
use super::built::{Built, Judge};
use super::case::{Case, Outcome};
use super::explain::{self, Evidence};
use super::problem::Named;
use super::slots::{Answers, ToolFiles};
use super::task::Task;
use crate::error::{Error, Result};
use crate::harness::{Comparison, Job, Metering, Verdict};
use plan::{Plan, Selection};
use std::sync::mpsc::{self, SyncSender};
use std::thread;

/// Timeouts all take long, and say the same.
const MOST_TIMEOUTS: usize = 3;
const ALL_EMPTY: &str = "every answer of the brute force was empty, so nothing was compared";

pub struct Options {
    pub selection: Selection,
    /// The name of the only case to run.
    pub only: Option<String>,
    pub stop: Stop,
}

/// When the remaining cases are left out.
#[derive(Clone, Copy, Debug)]
pub enum Stop {
    AtTheFirstFailure,
    AfterSeveralTimeouts,
    Never,
}

impl Options {
    /// A user who picks one case wants to see what the program prints for it.
    pub fn watches_one_case(&self) -> bool {
        self.only.is_some() || matches!(self.selection, Selection::Input(_))
    }

    fn says_stop(&self, so_far: &TestResult) -> bool {
        match self.stop {
            Stop::AtTheFirstFailure => so_far.verdict().is_failure(),
            Stop::AfterSeveralTimeouts => {
                so_far.with_verdict(Verdict::TimeLimit).count() >= MOST_TIMEOUTS
            }
            Stop::Never => false,
        }
    }
}

pub fn test(tasks: &[Task], options: &Options) -> Result<TestResult> {
    let mut plans = Vec::new();
    for task in tasks {
        plans.push(plan::plan(task, &options.selection, options.only.as_deref())?);
    }
    let mut result = TestResult::new(plans.iter().map(Vec::len).sum());
    for (task, plan) in tasks.iter().zip(&plans) {
        match build_and_run(task, plan, options, &mut result) {
            Err(Error::Interrupted) => result.is_interrupted = true,
            ran => ran?,
        }
        if result.is_interrupted || options.says_stop(&result) {
            break;
        }
    }
    Ok(result)
}

fn build_and_run(
    task: &Task,
    plan: &Plan,
    options: &Options,
    result: &mut TestResult,
) -> Result<()> {
    match Judge::build(task, &tools_for(task, plan))? {
        Built::Ready(judge) => {
            let failures = result.failures().count();
            run(&judge, plan, options, result)?;
            if result.failures().count() == failures {
                judge.after_a_pass()?;
            }
        }
        Built::Refused(failure) => result.add_compile_error(&task.id, failure),
    }
    Ok(())
}

/// The tools that these cases need. An answer file is never checked against a brute force, which
/// may be too slow for it.
pub fn tools_for(task: &Task, plan: &Plan) -> ToolFiles {
    let lacks_answers = plan.iter().any(|case| case.content.lacks_an_answer());
    let answers = match &task.tools.answers {
        Answers::Reference { .. } => Answers::Reference { rival: None },
        // A user may well run the brute force itself, to see what it prints.
        Answers::Brute(file) if file.is_named_by(&task.solution) => Answers::Nobody,
        Answers::Brute(file) if lacks_answers => Answers::Brute(file.clone()),
        _ => Answers::Nobody,
    };
    ToolFiles { generator: None, answers, checker: task.tools.checker.clone() }
}

/// Adds a result for each case, also for those before an error.
pub fn run(judge: &Judge, plan: &Plan, options: &Options, result: &mut TestResult) -> Result<()> {
    let first = result.cases.len();
    let evidence = Evidence::default();
    let mut round = Round { judge, options, result, evidence, smallest: None, empty_answers: 0 };
    let ran = round.run_cases(plan);
    let Round { evidence, smallest, empty_answers, .. } = round;
    if let Some(Smallest { position, case }) = smallest {
        if let Judgement::Failed(failure) = &mut result.cases[position].judgement {
            judge.conclude(&mut failure.reason, &case, &evidence);
        }
    } else if empty_answers == plan.len() {
        for case in &mut result.cases[first..] {
            case.judgement = Judgement::Passed { verdict: Verdict::Ran, remarks: Vec::new() };
            case.remarks = vec![ALL_EMPTY.into()];
        }
    }
    ran
}

/// The brute force must print something for a golden input that has an answer.
fn expect_an_answer(judge: &Judge) -> Result<()> {
    let Some(tool) = judge.brute() else { return Ok(()) };
    let golden = plan::golden(judge.task, None).unwrap_or_default();
    let cases = golden.iter().flat_map(|case| case.content.load(judge.task.problem));
    let answered = cases.filter(|case| !case.answer_text().trim().is_empty());
    brute::expect_an_answer(tool, answered.map(|case| case.input))
}

/// The cases of one task, as they are run.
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

impl Round<'_> {
    fn run_cases(&mut self, plan: &Plan) -> Result<()> {
        let judge = self.judge;
        thread::scope(|scope| {
            // The next case is loaded and answered while the solution runs.
            let (sender, cases) = mpsc::sync_channel(0);
            scope.spawn(move || load_each(judge, plan, &sender));
            for (planned, case) in plan.iter().zip(cases) {
                self.run_case(planned, case?)?;
                if self.options.says_stop(self.result) {
                    break;
                }
            }
            Ok(())
        })
    }

    fn run_case(&mut self, planned: &Named<Planned>, case: Case) -> Result<()> {
        let Judge { task, solution, .. } = self.judge;
        let position = self.result.cases.len();
        let place = format!("case {} of {}", position + 1, self.result.planned);
        task.settings.show_progress(&format!("{}  {place}: {}", task.id, planned.name));

        let run = solution.run(Job { metering: Metering::Exact, ..case.job() })?;
        let outcome = self.judge.check(case, run)?;
        if planned.content.lacks_an_answer() {
            if outcome.case.is_empty_like(&outcome.run.output) {
                self.empty_answers += 1;
            } else if brute::is_in_doubt(&outcome) {
                expect_an_answer(self.judge)?;
            }
        }
        if let Some(dispute) = self.judge.dispute(&outcome)? {
            return Err(format!("case {}: {dispute}", planned.name).into());
        }
        let judgement =
            if outcome.is_failure() { self.fail(&outcome) } else { self.pass(&outcome) };
        let bulk = outcome.case.bulk();
        let usage = outcome.run.observed.usage;
        self.result.cases.push(CaseResult {
            problem: task.id.clone(),
            name: planned.name.clone(),
            judgement,
            measured: Some(Measured { bulk, usage, limits: solution.limits.clone() }),
            remarks: self.remarks_on_the_case(&planned.content, &outcome),
        });
        let is_smallest = self.smallest.as_ref().is_none_or(|smallest| bulk < smallest.case.bulk());
        if outcome.is_failure() && is_smallest {
            self.smallest = Some(Smallest { position, case: outcome.case });
        }
        Ok(())
    }

    fn pass(&mut self, outcome: &Outcome) -> Judgement {
        let solution = &self.judge.solution;
        let verdict = outcome.verdict();
        let is_shown = self.options.watches_one_case() || verdict == Verdict::Ran;
        if is_shown && self.result.streams.is_none() {
            self.result.streams = Some(explain::streams(outcome, solution));
        }
        self.evidence.add_pass(outcome);
        Judgement::Passed { verdict, remarks: explain::remarks(outcome, solution) }
    }

    fn fail(&mut self, outcome: &Outcome) -> Judgement {
        let mut failure = self.judge.explain(outcome);
        if !self.result.cases.is_empty() && self.result.verdict() == Verdict::Accepted {
            failure = failure.after_passes(&outcome.case);
        }
        self.evidence.add_failure(outcome, &failure.reason);
        Judgement::Failed(failure)
    }

    fn remarks_on_the_case(&self, planned: &Planned, outcome: &Outcome) -> Vec<String> {
        let mut remarks = Vec::new();
        if outcome.comparison == Comparison::NoAnswer {
            remarks.push("there is no answer, so the output is not judged");
        } else if matches!(planned, Planned::Files { answer: None, .. }) {
            match self.judge.answers {
                Answers::Reference { .. } => {
                    remarks.push("no answer file: answered by the reference")
                }
                Answers::Brute(_) => remarks.push("no answer file: answered by the brute force"),
                Answers::Nobody => {}
            }
        }
        remarks.extend(outcome.case.beyond_statement.as_deref());
        remarks.into_iter().map(String::from).collect()
    }
}

/// Ends early when nobody takes the cases any more.
fn load_each(judge: &Judge, plan: &Plan, cases: &SyncSender<Result<Case>>) {
    for planned in plan {
        if cases.send(load(judge, &planned.content)).is_err() {
            return;
        }
    }
}

fn load(judge: &Judge, planned: &Planned) -> Result<Case> {
    let case = planned.load(judge.task.problem)?;
    if case.answer.is_some() {
        return Ok(case);
    }
    judge.answer(&case.input)
}
