//! The golden test of one submission, which `cargo test ID` runs: its cases, its own `#[test]`
//! functions, and a short stress test.

use super::judging::Judge;
use super::problem::SamplingOptions;
use super::stress::{self, StressResult};
use super::task::JudgingTask;
use super::test::plan::{self, CaseSelection};
use super::test::{self, StopRule, TestResult};
use super::tool_files::ToolSet;
use super::unit_tests::{self, UnitTestResult};
use crate::messages::error::Result;
use std::thread;

/// The seed is fixed, so that the test gives the same result every time.
pub const SAMPLING: SamplingOptions = SamplingOptions { seed: 1, cases: 100, max_n: None };

pub struct GoldenResult {
    /// Its notes are those of the whole test.
    pub cases: TestResult,
    pub unit_tests: UnitTestResult,
    pub stress: ShortStress,
}

pub enum ShortStress {
    Ran(Box<StressResult>),
    /// It was left out because a case has failed.
    NotReached,
    NoGenerator,
    /// The cases already were all the inputs that the problem has.
    NothingLeftToTry,
}

impl GoldenResult {
    pub fn is_failure(&self) -> bool {
        let stress_failed = matches!(&self.stress, ShortStress::Ran(result) if !matches!(**result, StressResult::Passed(_)));
        self.cases.verdict().is_failure()
            || matches!(self.unit_tests, UnitTestResult::Failed(_))
            || stress_failed
    }
}

pub fn test(task: &JudgingTask, stop: StopRule) -> Result<GoldenResult> {
    let options = test::TestOptions { selection: CaseSelection::Usual, only: None, stop };
    let plan = plan::plan(task, &options.selection, None)?;
    let mut tools = test::tools_for(task, &plan);
    if task.tools.generator.is_some() {
        tools = ToolSet { max_tools: tools.max_tools, ..task.tools.clone() };
    }
    thread::scope(|scope| {
        let unit_tests = scope.spawn(|| unit_tests::run(task));
        let mut cases = TestResult::new(plan.count());
        let stress = match test::test_task(task, &plan, &tools, &options, &mut cases)? {
            Some(judge) => stress_briefly(&judge, &mut cases)?,
            None => ShortStress::NotReached,
        };
        let unit_tests = unit_tests.join().expect("no thread panics")?;
        Ok(GoldenResult { cases, unit_tests, stress })
    })
}

fn stress_briefly(judge: &Judge, cases: &mut TestResult) -> Result<ShortStress> {
    if let Some(skipped) = reason_to_skip(judge, cases.cases.len()) {
        judge.final_checks(&mut cases.notes)?;
        return Ok(skipped);
    }
    let result = stress::run(judge, &stress::StressOptions::new(SAMPLING), &mut cases.notes)?;
    Ok(ShortStress::Ran(result.into()))
}

fn reason_to_skip(judge: &Judge, cases_run: usize) -> Option<ShortStress> {
    if judge.generator.is_some() {
        return None;
    }
    match judge.task.problem.generator(SamplingOptions { cases: cases_run, ..SAMPLING }) {
        None => Some(ShortStress::NoGenerator),
        Some(generator) if generator.is_exhaustive() => Some(ShortStress::NothingLeftToTry),
        Some(_) => None,
    }
}
