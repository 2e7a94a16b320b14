//! `hanoi --golden ID`, the internal command that `cargo test` calls for each submission.

use super::arguments::Call;
use super::status::Status;
use super::{collection, report, settings, terminal};
use crate::error::Result;
use crate::harness::Strictness;
use crate::judge::golden;
use crate::judge::test::Stop;
use crate::text;
use std::ffi::OsString;

pub const FLAG: &str = "--golden";

/// Without an ID, this lists the IDs.
pub fn golden(id: Option<&OsString>) -> Result<Status> {
    let Some(id) = id else {
        terminal::print(&text::join(collection::present_ids(), "\n"))?;
        return Ok(Status::Success);
    };
    let mut task = collection::task(&id.to_string_lossy())?;
    let file = task.solution.path();
    if !file.exists() {
        let id = text::escape(&task.id);
        let fault = format!("testdata/{id}/ has no submission: write bin/{id}.rs, or remove it");
        return Err(fault.into());
    }
    task.settings = settings::of_task(&task, &Call::default(), file)?;
    let mut stop = Stop::AfterSeveralTimeouts;
    if collection::ships(file) {
        task.settings.strictness = Strictness::VeryBytes;
        stop = Stop::AtTheFirstFailure;
    }
    let result = golden::test(&task, stop)?;
    terminal::print(&report::golden::report(&result, &task)?)?;
    Ok(if result.is_failure() { Status::Failure } else { Status::Success })
}
