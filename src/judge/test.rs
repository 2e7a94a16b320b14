//! The loop over fixed cases, for `hanoi test` and `cargo test` alike.

use super::plan::{self, Plan, Planned, Selection};
use super::{failure, output, Bulk, Evidence, Failure, Judge, Named, Outcome, Task};
use crate::harness::os::{self, Usage};
use crate::harness::{Comparison, Limits, Metering, Verdict};
use crate::languages::Role;
use crate::Result;
use std::sync::mpsc;
use std::{mem, thread};

/// A run stops after this many TLEs, which all take long and say the same.
const MOST_TIMEOUTS: usize = 3;

#[derive(Default)]
pub struct Options {
    pub selection: Selection,
    /// The name of the only case to run.
    pub only: Option<String>,
    pub fail_fast: bool,
    /// Go on after `MOST_TIMEOUTS`.
    pub is_patient: bool,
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
pub struct TestResult<'a> {
    pub planned: usize,
    pub cases: Vec<CaseResult>,
    /// The input and outputs of a watched case that did not fail, or of the first without an answer.
    pub streams: String,
    /// After Ctrl-C there is no verdict on the whole, but a failure so far is still explained.
    pub is_interrupted: bool,
    /// The judge of the last task.
    pub judge: Option<Judge<'a>>,
    evidence: Evidence,
}

#[derive(Default)]
pub struct CaseResult {
    pub problem: String,
    pub name: String,
    pub verdict: Verdict,
    pub failure: Option<Failure>,
    pub bulk: Bulk,
    pub usage: Usage,
    /// A compile error has no limits.
    pub limits: Option<Limits>,
    /// Remarks on the case itself, such as where its answer comes from.
    pub remarks: Vec<String>,
    pub remarks_on_the_output: Vec<String>,
}

pub fn test<'a>(tasks: &'a [Task], options: &Options) -> Result<TestResult<'a>> {
    let mut plans = Vec::new();
    for task in tasks {
        plans.push(plan::plan(task, &options.selection, options.only.as_deref())?);
    }
    let mut result = TestResult { planned: plans.iter().map(Vec::len).sum(), ..Default::default() };
    for (task, plan) in tasks.iter().zip(plans) {
        let ran = result.build_and_run(task, &plan, options);
        result.is_interrupted = os::caught_signal().is_some();
        if result.is_interrupted || ran.map(|()| result.should_stop(options))? {
            break;
        }
    }
    Ok(result)
}

impl<'a> TestResult<'a> {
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
        let is_too_slow = !options.is_patient && timeouts.count() >= MOST_TIMEOUTS;
        is_too_slow || (options.fail_fast && self.verdict().is_failure())
    }

    fn build_and_run(&mut self, task: &'a Task, plan: &Plan, options: &Options) -> Result<()> {
        let lacks_answers = plan.iter().any(|case| case.content.lacks_an_answer());
        let mut roles = [&[Role::Checker], options.further_tools].concat();
        roles.extend((lacks_answers && !task.problem.has_answers()).then_some(Role::Brute));
        let judge = match Judge::build(task, &roles) {
            Ok(judge) => judge,
            Err(error) => {
                let mut case = CaseResult { name: "build".into(), ..CaseResult::default() };
                case.failure = Some(Failure::of_build(error)?);
                let verdict = Verdict::CompileError;
                self.cases.push(CaseResult { problem: task.id.clone(), verdict, ..case });
                return Ok(());
            }
        };
        if lacks_answers && judge.problem.brute.is_some() {
            // The brute force must print something for a golden input that has an answer.
            let golden = plan::usual(task, None).unwrap_or_default();
            let cases = golden.iter().flat_map(|case| case.content.load(task.problem));
            let answered = cases.filter(|case| !case.answer_text().trim().is_empty());
            judge.problem.expect_an_answer(answered.map(|case| case.input))?;
        }
        let first = self.cases.len();
        let ran = self.run_cases(&judge, plan, options);
        let evidence = mem::take(&mut self.evidence);
        let results = self.cases[first..].iter_mut().zip(plan);
        let failures = results.filter(|(case, _)| case.verdict.is_failure());
        match failures.min_by_key(|(case, _)| case.bulk) {
            Some((CaseResult { failure: Some(failure), .. }, planned)) => {
                let case = planned.content.load(task.problem)?;
                judge.conclude(&mut failure.reason, &case, &evidence);
            }
            _ if ran.is_ok() => judge.after_a_pass()?,
            _ => {}
        }
        self.judge = Some(judge);
        ran
    }

    fn run_cases(&mut self, judge: &Judge, plan: &Plan, options: &Options) -> Result<()> {
        let Judge { task, problem, .. } = judge;
        // An answer file is never checked against a brute force, which may be too slow for it.
        let load =
            |it: &Planned| it.load(if it.lacks_an_answer() { problem } else { task.problem });
        thread::scope(|scope| {
            // The next case is loaded and answered while the solution runs.
            let (sender, cases) = mpsc::sync_channel(0);
            scope.spawn(move || plan.iter().all(|next| sender.send(load(&next.content)).is_ok()));
            for (planned, case) in plan.iter().zip(cases) {
                let place = format!("case {} of {}", self.cases.len() + 1, self.planned);
                task.settings.show_progress(&format!("{}  {place}: {}", task.id, planned.name));
                let outcome = judge.run(case?, Metering::Exact, None)?;
                let is_shown = options.watches_one_case() || outcome.verdict() == Verdict::Ran;
                if is_shown && !outcome.is_failure() && self.streams.is_empty() {
                    self.streams = failure::streams(&outcome, &judge.solution);
                }
                let case = self.case_result(judge, planned, &outcome);
                self.evidence.add(&outcome, case.failure.as_ref().map(|failure| &failure.reason));
                self.cases.push(case);
                if self.should_stop(options) {
                    break;
                }
            }
            Ok(())
        })
    }

    fn case_result(&self, judge: &Judge, plan: &Named<Planned>, outcome: &Outcome) -> CaseResult {
        let mut remarks = Vec::new();
        let lacks_a_file = matches!(plan.content, Planned::Files { answer: None, .. });
        if outcome.comparison == Comparison::NoAnswer {
            remarks.push("there is no answer, so the output is not judged".into());
        } else if lacks_a_file && outcome.case.answer.is_some() {
            let who = if judge.task.problem.has_answers() { "reference" } else { "brute force" };
            remarks.push(format!("no answer file: answered by the {who}"));
        }
        remarks.extend(outcome.case.beyond_statement.clone());
        let others_passed = !self.cases.is_empty() && self.verdict() == Verdict::Accepted;
        CaseResult {
            problem: judge.task.id.clone(),
            name: plan.name.clone(),
            verdict: outcome.verdict(),
            failure: outcome.is_failure().then(|| judge.explain(outcome, others_passed)),
            bulk: outcome.case.bulk(),
            usage: outcome.run.usage,
            limits: Some(judge.solution.limits.clone()),
            remarks,
            remarks_on_the_output: output::remarks(outcome, &judge.solution),
        }
    }
}
