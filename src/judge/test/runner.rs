//! The golden-file harness: builds each submission, runs it on each of its cases, and compares its
//! output with the answer. `cargo test` and `hanoi test` both use this loop.
//!
//! The steps that it calls are in `src/harness/`: `cases.rs` finds the files, `run.rs` runs a program
//! under limits, `compare.rs` gives the verdict, and `difference.rs` shows the diff.

use super::large_cases;
use super::options::Options;
use super::plan::{self, Plan};
use super::planned::Planned;
use super::recorder::Recorder;
use super::results::TestResult;
use crate::error::{Error, Result};
use crate::harness::{Job, Metering};
use crate::judge::brute;
use crate::judge::built::{Built, Judge};
use crate::judge::case::Case;
use crate::judge::problem::Named;
use crate::judge::slots::{Answers, ToolFiles};
use crate::judge::task::Task;
use std::sync::mpsc::{self, SyncSender};
use std::thread;

/// Tests one task after another. A task is a solution with its problem and its folder of cases.
pub fn test(tasks: &[Task], options: &Options) -> Result<TestResult> {
    // Faults in the files of any task are reported before anything runs.
    let mut plans = Vec::new();
    for task in tasks {
        plans.push(plan::plan(task, &options.selection, options.only.as_deref())?);
    }
    let mut result = TestResult::new(plans.iter().map(Plan::count).sum());
    for (task, plan) in tasks.iter().zip(&plans) {
        match test_task(task, plan, &tools_for(task, plan), options, &mut result) {
            Ok(Some(judge)) => judge.after_a_pass(&mut result.notes)?,
            Ok(None) => {}
            Err(Error::Interrupted) => result.is_interrupted = true,
            Err(error) => return Err(error),
        }
        if result.is_interrupted || options.says_stop(&result) {
            break;
        }
    }
    Ok(result)
}

/// Builds the solution and the tools, and adds a result for each case. If no case fails, this returns
/// the built programs for further tests.
pub fn test_task<'a>(
    task: &'a Task,
    plan: &Plan,
    tools: &ToolFiles,
    options: &Options,
    result: &mut TestResult,
) -> Result<Option<Box<Judge<'a>>>> {
    result.notes.add_all(&task.notes);
    result.notes.add_all(&plan.notes);
    let judge = match Judge::build(task, tools)? {
        Built::Ready(judge) => judge,
        Built::Refused(failure) => {
            result.add_compile_error(&task.id, failure);
            return Ok(None);
        }
    };
    result.notes.add_all(&judge.solution.notes);
    let earlier_failures = result.failures().count();
    let mut recorder = Recorder::new(&judge, options, result);
    let ran = run_cases(&judge, &plan.cases, &mut recorder)
        .and_then(|()| large_cases::run(&judge, &mut recorder));
    // After Ctrl-C, a failure so far is still explained.
    recorder.finish();
    ran?;
    Ok((result.failures().count() == earlier_failures).then_some(judge))
}

fn run_cases(judge: &Judge, planned: &[Named<Planned>], recorder: &mut Recorder) -> Result<()> {
    thread::scope(|scope| {
        // The next case is loaded and answered while the solution runs.
        let (sender, cases) = mpsc::sync_channel(0);
        scope.spawn(move || load_each(judge, planned, &sender));
        for (planned, case) in planned.iter().zip(cases) {
            let case = case?;
            recorder.show_progress(&planned.name);
            let run = judge.solution.run(Job { metering: Metering::Exact, ..case.job() })?;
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

/// The tools that these cases need. An answer file is never checked against a brute force, which
/// may be too slow for it.
pub fn tools_for(task: &Task, plan: &Plan) -> ToolFiles {
    let lacks_answers = plan.cases.iter().any(|case| case.content.lacks_an_answer());
    let answers = match &task.tools.answers {
        Answers::Reference { .. } => Answers::Reference { rival: None },
        // A user may well run the brute force itself, to see what it prints.
        Answers::Brute(file) if file.is_named_by(&task.solution) => Answers::Nobody,
        Answers::Brute(file) if lacks_answers => Answers::Brute(file.clone()),
        _ => Answers::Nobody,
    };
    ToolFiles {
        generator: None,
        answers,
        checker: task.tools.checker.clone(),
        large: plan.large.clone(),
    }
}
