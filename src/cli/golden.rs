//! What `cargo test ID` does: the fixed cases, and then a short stress run.

use super::arguments::Call;
use super::status::Status;
use super::{collection, judging, report, terminal, usage};
use crate::error::Result;
use crate::harness::Strictness;
use crate::judge::stress::{self, StressResult};
use crate::judge::test::plan::{self, Selection};
use crate::judge::test::{self, Stop, TestResult};
use crate::judge::{Built, Judge, Sampling, ToolFiles};
use crate::text;
use std::ffi::OsString;

/// `hanoi --golden ID` is internal, for the golden test. Without an ID it lists the IDs.
pub const FLAG: &str = "--golden";
const STRESS_OPTIONS: [&str; 4] = ["--seed", "1", "--cases", "100"];

pub fn golden(id: Option<&OsString>) -> Result<Status> {
    let Some(id) = id else {
        terminal::print(&text::join(collection::present_ids(), "\n"))?;
        return Ok(Status::Success);
    };
    let mut words = vec![id.clone()];
    words.extend(STRESS_OPTIONS.map(OsString::from));
    let call = Call::parse(usage::named("stress".as_ref()).expect("it is in the table"), &words)?;
    let mut task = judging::task(&call)?;
    if !task.solution.path().exists() {
        let id = text::escape(&task.id);
        let fault = format!("testdata/{id}/ has no submission: write bin/{id}.rs, or remove it");
        return Err(fault.into());
    }
    let mut options =
        test::Options { selection: Selection::Usual, only: None, stop: Stop::AfterSeveralTimeouts };
    if collection::ships(task.solution.path()) {
        task.settings.strictness = Strictness::VeryBytes;
        options.stop = Stop::AtTheFirstFailure;
    }

    let plan = plan::plan(&task, &options.selection, None)?;
    let mut tools = test::tools_for(&task, &plan);
    if task.tools.generator.is_some() {
        tools = ToolFiles { large: tools.large, ..task.tools.clone() };
    }
    let mut tested = TestResult::new(plan.count());
    match Judge::build(&task, &tools)? {
        Built::Refused(failure) => tested.add_compile_error(&task.id, failure),
        Built::Ready(judge) => {
            test::run(&judge, &plan, &options, &mut tested)?;
            if !tested.verdict().is_failure() {
                return stress_briefly(&judge, &mut tested, &call);
            }
        }
    }
    report::print(&call, report::test::report(&tested, &options))
}

fn stress_briefly(judge: &Judge, tested: &mut TestResult, call: &Call) -> Result<Status> {
    let options = judging::stress_options(call)?;
    let task = judge.task;
    if judge.generator.is_none() {
        // A problem with no more inputs than the test had cases has nothing more to try.
        let as_many = Sampling { cases: tested.cases.len(), ..options.sampling };
        let Some(generator) = task.problem.generator(as_many) else {
            let id = text::escape(&task.id);
            let line =
                format!("Nothing was stressed, because testdata/{id}/ has no generator, gen.*");
            return print_a_pass(judge, tested, &line);
        };
        if generator.is_exhaustive() {
            return print_a_pass(judge, tested, "Every input was tried.");
        }
    }
    match stress::run(judge, &options, &mut tested.notes)? {
        StressResult::Passed(pass) => {
            let line = report::stress::pass(&pass, options.sampling, call);
            print_a_pass(judge, tested, &format!("Stress: {line}"))
        }
        result => report::print(
            call,
            report::stress::report(&result, options.sampling, task, call, &tested.notes)?,
        ),
    }
}

/// A file that ships passes in silence, so that the user's own stand out.
fn print_a_pass(judge: &Judge, tested: &mut TestResult, stressed: &str) -> Result<Status> {
    judge.after_a_pass(&mut tested.notes)?;
    if !collection::ships(judge.task.solution.path()) {
        terminal::print(&text::indent(&format!("{}\n{stressed}", report::test::usage(tested))))?;
    }
    terminal::print(&report::test::large_cases(tested))?;
    terminal::print(&terminal::note_lines(&tested.notes.texts()))?;
    Ok(Status::Success)
}
