//! Judges fixed cases, for `hanoi test` and `cargo test` alike. `plan.rs` lists them, and `round.rs`
//! runs those of one task.

mod options;
pub mod plan;
mod planned;
mod results;
mod round;

pub use options::{Options, Stop};
pub use planned::{Folder, Planned};
pub use results::{CaseResult, Judgement, Measured, TestResult};
pub use round::run;

use super::built::{Built, Judge};
use super::slots::{Answers, ToolFiles};
use super::task::Task;
use crate::error::{Error, Result};
use plan::Plan;

pub fn test(tasks: &[Task], options: &Options) -> Result<TestResult> {
    let mut plans = Vec::new();
    for task in tasks {
        plans.push(plan::plan(task, &options.selection, options.only.as_deref())?);
    }
    let mut result = TestResult::new(plans.iter().map(Plan::count).sum());
    for (task, plan) in tasks.iter().zip(&plans) {
        result.notes.add_all(&task.notes);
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
                judge.after_a_pass(&mut result.notes)?;
            }
        }
        Built::Refused(failure) => result.add_compile_error(&task.id, failure),
    }
    Ok(())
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
