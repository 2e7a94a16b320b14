//! `hanoi --golden ID`, the internal command that `cargo test` calls for each submission.

use super::arguments::Invocation;
use super::exit_code::CommandExitCode;
use super::{checkout, report, terminal, user_options};
use crate::harness::CompareMode;
use crate::judge::golden;
use crate::judge::test::StopRule;
use crate::messages::error::Result;
use crate::util::text;
use std::ffi::OsString;

pub const FLAG: &str = "--golden";

/// Without an ID, this lists the IDs.
pub fn golden(id: Option<&OsString>) -> Result<CommandExitCode> {
    let Some(id) = id else {
        terminal::print(&text::join(checkout::present_ids(), "\n"))?;
        return Ok(CommandExitCode::Success);
    };
    let mut task = checkout::task(&id.to_string_lossy())?;
    let file = task.solution.path();
    if !file.exists() {
        let id = text::escape(&task.id);
        let fault = format!("testdata/{id}/ has no submission: write bin/{id}.rs, or remove it");
        return Err(fault.into());
    }
    task.user_options = user_options::of_task(&task, &Invocation::default(), file)?;
    let mut stop = StopRule::AfterSeveralTimeouts;
    if checkout::comes_with_the_project(file) {
        task.user_options.compare_mode = CompareMode::Identical;
        stop = StopRule::AtTheFirstFailure;
    }
    let result = golden::test(&task, stop)?;
    terminal::print(&report::golden::report(&result, &task)?)?;
    Ok(if result.is_failure() { CommandExitCode::Failure } else { CommandExitCode::Success })
}
