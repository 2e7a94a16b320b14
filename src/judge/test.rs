//! The loop over fixed cases, for `hanoi test` and `cargo test` alike.

use super::case::{Bulk, Outcome};
use super::evidence::Evidence;
use super::failure::{self, Failure};
use super::output;
use super::plan::{self, Plan, Planned, Selection};
use super::problem::Named;
use super::task::{Judge, Progress, Task};
use crate::harness::os::{self, Usage};
use crate::harness::{Comparison, Limits, Metering, Verdict};
use crate::languages::Role;
use crate::Result;
use std::sync::mpsc;
use std::{iter, thread};

pub struct Options {
    pub selection: Selection,
    /// The name of the only case to run.
    pub only: Option<String>,
    pub fail_fast: bool,
    /// Stop after this many TLEs, which all take long and say the same.
    pub most_timeouts: usize,
    pub progress: Progress,
    /// The tools to build beside the checker, for a stress run that follows.
    pub further_tools: &'static [Role],
}

impl Options {
    /// A user who picks one case wants to see what the program prints for it.
    pub fn watches_one_case(&self) -> bool {
        self.only.is_some() || matches!(self.selection, Selection::Input(_))
    }
}

#[derive(Default)]
pub struct TestResult {
    pub planned: usize,
    pub cases: Vec<CaseResult>,
    /// The input and outputs of a watched case that did not fail, or of the first without an answer.
    pub streams: String,
    /// After Ctrl-C there is no verdict on the whole, but a failure so far is still explained.
    pub is_interrupted: bool,
    /// The judge of the last task.
    pub judge: Option<Judge>,
}

#[derive(Default)]
pub struct CaseResult {
    pub problem: String,
    pub name: String,
    pub verdict: Verdict,
    pub failure: Option<Failure>,
    pub bulk: Bulk,
    pub usage: Usage,
    /// A compile error has none.
    pub limits: Option<Limits>,
    /// Remarks on the case itself, such as where its answer comes from.
    pub remarks: Vec<String>,
    pub remarks_on_the_output: Vec<String>,
}

pub fn test(tasks: &[Task], options: &Options) -> Result<TestResult> {
    let mut plans = Vec::new();
    for task in tasks {
        plans.push(plan::plan(task, &options.selection, options.only.as_deref())?);
    }
    let mut result =
        TestResult { planned: plans.iter().map(Vec::len).sum(), ..TestResult::default() };
    for (task, plan) in tasks.iter().zip(plans) {
        let mut roles = [&[Role::Checker], options.further_tools].concat();
        if !task.problem.has_answers() && plan.iter().any(|case| case.content.lacks_an_answer()) {
            roles.push(Role::Brute);
        }
        let ran = result.build_and_run(task, &plan, &roles, options);
        result.is_interrupted = os::caught_signal().is_some();
        if result.is_interrupted {
            break;
        }
        ran?;
        if result.should_stop(options) {
            break;
        }
    }
    Ok(result)
}

/// The golden inputs for which a brute force must print something.
fn inputs_with_an_answer(task: &Task) -> Vec<String> {
    let golden = plan::usual(task, None).unwrap_or_default();
    let cases = golden.iter().flat_map(|case| case.content.load(task.problem));
    cases.filter(|case| !case.answer_text().trim().is_empty()).map(|case| case.input).collect()
}

impl TestResult {
    pub fn failures(&self) -> impl Iterator<Item = &CaseResult> {
        self.cases.iter().filter(|case| case.verdict.is_failure())
    }

    /// The verdict of the first failure. It is AC only if every case is.
    pub fn verdict(&self) -> Verdict {
        let unjudged = || self.cases.iter().find(|case| case.verdict == Verdict::Ran);
        self.failures().next().or_else(unjudged).map_or(Verdict::Accepted, |case| case.verdict)
    }

    pub fn smallest_failure(&self) -> Option<&CaseResult> {
        self.failures().min_by_key(|case| case.bulk)
    }

    fn should_stop(&self, options: &Options) -> bool {
        let timeouts = self.failures().filter(|case| case.verdict == Verdict::TimeLimit);
        timeouts.count() >= options.most_timeouts
            || (options.fail_fast && self.verdict().is_failure())
    }

    fn build_and_run(
        &mut self,
        task: &Task,
        plan: &Plan,
        roles: &[Role],
        options: &Options,
    ) -> Result<()> {
        let judge = match Judge::build(task, roles) {
            Ok(judge) => judge,
            Err(error) => {
                self.cases.push(CaseResult {
                    problem: task.id.clone(),
                    name: "build".into(),
                    verdict: Verdict::CompileError,
                    failure: Some(Failure::of_build(error)?),
                    ..CaseResult::default()
                });
                return Ok(());
            }
        };
        if plan.iter().any(|case| case.content.lacks_an_answer()) {
            judge.problem.expect_an_answer(iter::once_with(|| inputs_with_an_answer(task)))?;
        }
        let first = self.cases.len();
        let mut evidence = Evidence::default();
        let ran = self.run_cases(task, &judge, plan, &mut evidence, options);
        let failures = self.cases[first..].iter_mut().filter(|case| case.verdict.is_failure());
        let smallest = failures.min_by_key(|case| case.bulk).and_then(|case| case.failure.as_mut());
        if let (Some(Failure { reason, .. }), Some(case)) = (smallest, &evidence.smallest_failure) {
            evidence.complete(reason);
            judge.hint_at_an_overflow(task, case, reason);
        } else if ran.is_ok() {
            judge.after_a_pass()?;
        }
        self.judge = Some(judge);
        ran
    }

    fn run_cases(
        &mut self,
        task: &Task,
        judge: &Judge,
        plan: &Plan,
        evidence: &mut Evidence,
        options: &Options,
    ) -> Result<()> {
        // An answer file is never checked against a brute force, which may be too slow for it.
        let load = |planned: &Planned| {
            planned.load(if planned.lacks_an_answer() { &judge.problem } else { task.problem })
        };
        thread::scope(|scope| {
            // The next case is loaded and answered while the solution runs.
            let (sender, cases) = mpsc::sync_channel(0);
            scope.spawn(move || plan.iter().all(|next| sender.send(load(&next.content)).is_ok()));
            for (planned, case) in plan.iter().zip(cases) {
                let place = format!("case {} of {}", self.cases.len() + 1, self.planned);
                (options.progress)(&format!("{}  {place}: {}", task.id, planned.name));
                let outcome = judge.run(case?, Metering::Exact, None)?;
                let is_shown = options.watches_one_case() || outcome.verdict() == Verdict::Ran;
                if is_shown && !outcome.is_failure() && self.streams.is_empty() {
                    self.streams = failure::streams(&outcome, &judge.solution);
                }
                let case = self.case_result(task, judge, planned, &outcome);
                evidence.add(&outcome, case.failure.as_ref().map(|failure| &failure.reason));
                self.cases.push(case);
                if self.should_stop(options) {
                    break;
                }
            }
            Ok(())
        })
    }

    fn case_result(
        &self,
        task: &Task,
        judge: &Judge,
        planned: &Named<Planned>,
        outcome: &Outcome,
    ) -> CaseResult {
        let mut remarks = Vec::new();
        if outcome.comparison == Comparison::NoAnswer {
            remarks.push("there is no answer, so the output is not judged".into());
        } else if let (Planned::Files { answer: None, .. }, Some(_)) =
            (&planned.content, &outcome.case.answer)
        {
            let who = if task.problem.has_answers() { "reference" } else { "brute force" };
            remarks.push(format!("no answer file: answered by the {who}"));
        }
        remarks.extend(outcome.case.beyond_statement.clone());
        let others_passed = !self.cases.is_empty() && self.verdict() == Verdict::Accepted;
        CaseResult {
            problem: task.id.clone(),
            name: planned.name.clone(),
            verdict: outcome.verdict(),
            failure: judge.explain(outcome, others_passed),
            bulk: outcome.case.bulk(),
            usage: outcome.run.usage,
            limits: Some(judge.solution.limits.clone()),
            remarks,
            remarks_on_the_output: output::remarks(outcome, &judge.solution),
        }
    }
}
