//! Runs the `#[test]` functions in a submission, as cargo would.

use super::explain::Failure;
use super::roles::Role;
use super::task::JudgingTask;
use super::tool::OUTPUT_CAP;
use crate::harness::{ExitReason, RunRequest, RunResult};
use crate::languages::Program;
use crate::messages::error::Result;
use crate::messages::explanation::Explanation;
use crate::util::text;

pub enum UnitTestResult {
    /// This many have passed, which is 0 for a file without any.
    Passed(usize),
    Failed(Box<Failure>),
}

pub fn run(task: &JudgingTask) -> Result<UnitTestResult> {
    if !task.solution.source()?.is_some_and(|source| has_a_test(&source.code)) {
        return Ok(UnitTestResult::Passed(0));
    }
    let options = task.build_options(Role::UnitTests, &task.solution);
    let program = match task.problem.build(&task.solution, &options) {
        Ok(program) => program,
        Err(error) => return Ok(UnitTestResult::Failed(Failure::of_build(error)?.into())),
    };
    // With one thread, a test's name is printed before it runs. That shows which one hangs or
    // aborts.
    let request = RunRequest {
        arguments: vec!["--test-threads=1".into()],
        ..RunRequest::new("", OUTPUT_CAP)
    };
    let run = program.launch.run(&request, &program.limits)?;
    let report = program.readable(&run.output);
    match passed_count(&report) {
        Some(count) if run.exit_reason == ExitReason::Success => Ok(UnitTestResult::Passed(count)),
        _ => Ok(UnitTestResult::Failed(explain(&report, &run, &program).into())),
    }
}

fn has_a_test(code: &str) -> bool {
    let mut lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    lines.any(|line| line.replace(' ', "").contains("#[test]"))
}

fn passed_count(report: &str) -> Option<usize> {
    let (_, rest) = report.rsplit_once("test result: ok. ")?;
    rest.split(' ').next()?.parse().ok()
}

/// Rust's runner lists the failures twice: first with their messages, and then only their names.
fn explain(report: &str, run: &RunResult, program: &Program) -> Failure {
    let mut failure = Failure::of_exit(run, program);
    let Some((start, summary)) = report.rsplit_once("\nfailures:\n") else {
        let last_line = report.lines().next_back().unwrap_or_default();
        failure.reason = failure.reason.with(text::section("It stopped at", last_line, 1));
        return failure;
    };
    let names = summary.lines().take_while(|line| !line.is_empty()).map(str::trim);
    let headline = format!("failed: {}", text::preview(text::join(names, ", ")));
    let messages = start.split_once("\nfailures:\n").map_or(start, |(_, messages)| messages);
    let lines =
        messages.lines().filter(|line| !line.is_empty() && !line.contains("RUST_BACKTRACE"));
    let messages = text::excerpt(text::join(lines, "\n"), usize::MAX);
    Failure { reason: Explanation::new(headline).with(messages), ..failure }
}
