//! The golden-file harness: builds each submission, runs it on each of its cases, and compares its
//! output with the answer. `cargo test` and `hanoi test` both use this loop.
//!
//! The steps that it calls are in `src/harness/`: `cases.rs` finds the files, `run.rs` runs a
//! program under limits, `compare.rs` gives the verdict, and `diff.rs` shows the diff.

use super::case_source::CaseSource;
use super::max_cases;
use super::options::TestOptions;
use super::plan::{self, TestPlan};
use super::recorder::Recorder;
use super::results::TestResult;
use crate::harness::{Metering, RunRequest};
use crate::judge::brute;
use crate::judge::case::Case;
use crate::judge::judging::{BuildOutcome, Judge};
use crate::judge::problem::WithName;
use crate::judge::task::JudgingTask;
use crate::judge::tool_files::{AnswerSource, ToolSet};
use crate::messages::error::{Error, Result};
use std::sync::mpsc::{self, SyncSender};
use std::thread;

/// Tests one task after another. A task is a solution with its problem and its folder of cases.
pub fn test(tasks: &[JudgingTask], options: &TestOptions) -> Result<TestResult> {
    // Faults in the files of any task are reported before anything runs.
    let mut plans = Vec::new();
    for task in tasks {
        plans.push(plan::plan(task, &options.selection, options.only.as_deref())?);
    }
    let mut result = TestResult::new(plans.iter().map(TestPlan::count).sum());
    for (task, plan) in tasks.iter().zip(&plans) {
        match test_task(task, plan, &tools_for(task, plan), options, &mut result) {
            Ok(Some(judge)) => judge.final_checks(&mut result.notes)?,
            Ok(None) => {}
            Err(Error::Interrupted) => result.is_interrupted = true,
            Err(error) => return Err(error),
        }
        if result.is_interrupted || options.must_stop(&result) {
            break;
        }
    }
    Ok(result)
}

/// Builds the solution and the tools, and adds a result for each case. If no case fails, this
/// returns the built programs for further tests.
pub fn test_task<'a>(
    task: &'a JudgingTask,
    plan: &TestPlan,
    tools: &ToolSet,
    options: &TestOptions,
    result: &mut TestResult,
) -> Result<Option<Box<Judge<'a>>>> {
    result.notes.add_all(&task.notes);
    result.notes.add_all(&plan.notes);
    let judge = match Judge::build(task, tools)? {
        BuildOutcome::Ready(judge) => judge,
        BuildOutcome::CompileError(failure) => {
            result.add_compile_error(&task.id, failure);
            return Ok(None);
        }
    };
    result.notes.add_all(&judge.solution.notes);
    let earlier_failures = result.failures().count();
    let mut recorder = Recorder::new(&judge, options, result);
    let ran = run_cases(&judge, &plan.cases, &mut recorder)
        .and_then(|()| max_cases::run(&judge, &mut recorder));
    // After Ctrl-C, a failure so far is still explained.
    recorder.finish();
    ran?;
    Ok((result.failures().count() == earlier_failures).then_some(judge))
}

fn run_cases(
    judge: &Judge,
    planned: &[WithName<CaseSource>],
    recorder: &mut Recorder,
) -> Result<()> {
    thread::scope(|scope| {
        // The next case is loaded and answered while the solution runs.
        let (sender, cases) = mpsc::sync_channel(0);
        scope.spawn(move || load_each(judge, planned, &sender));
        for (planned, case) in planned.iter().zip(cases) {
            let case = case?;
            recorder.show_progress(&planned.name);
            let run =
                judge.solution.run(RunRequest { metering: Metering::Exact, ..case.request() })?;
            let outcome = judge.check(case, run)?;
            recorder.add_case(planned, outcome)?;
            if recorder.must_stop() {
                break;
            }
        }
        Ok(())
    })
}

/// Ends early when nobody takes the cases any more.
fn load_each(judge: &Judge, listed: &[WithName<CaseSource>], cases: &SyncSender<Result<Case>>) {
    for planned in listed {
        if cases.send(load(judge, &planned.content)).is_err() {
            return;
        }
    }
}

fn load(judge: &Judge, planned: &CaseSource) -> Result<Case> {
    let case = planned.load(judge.task.problem)?;
    match judge.brute() {
        Some(tool) if case.answer.is_none() => brute::answer_if_it_can(tool, &case.input),
        _ => Ok(case),
    }
}

/// The tools that these cases need. An answer file is never checked against a brute force, which
/// may be too slow for it.
pub fn tools_for(task: &JudgingTask, plan: &TestPlan) -> ToolSet {
    let lacks_answers = plan.cases.iter().any(|case| case.content.lacks_an_answer());
    let answers = match &task.tools.answers {
        AnswerSource::Reference { .. } => AnswerSource::Reference { second_solution: None },
        // A user may well run the brute force itself, to see what it prints.
        AnswerSource::BruteForce(file) if file.is_named_by(&task.solution) => AnswerSource::Nobody,
        AnswerSource::BruteForce(file) if lacks_answers => AnswerSource::BruteForce(file.clone()),
        _ => AnswerSource::Nobody,
    };
    ToolSet {
        generator: None,
        answers,
        checker: task.tools.checker.clone(),
        max_tools: plan.max_tools.clone(),
    }
}
