//! The options that decide how a solution is built and judged: those of the call, and before them
//! those of `testdata/ID/options.txt`.

use super::arguments::Call;
use super::usage::{
    Flag, ABS_TOLERANCE, CHECKER, COMPILER, EXACT, FLAG, IGNORE_CASE, IGNORE_SPACES, LOOSE, MEMORY,
    SANITIZE, TIME, TOLERANCE,
};
use super::{collection, options_file, terminal, tolerance};
use crate::files;
use crate::harness::{Slack, Strictness};
use crate::judge::{Settings, Task, ToolFiles};
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

pub fn of_call(call: &Call) -> Result<Settings, String> {
    let slack = Slack {
        tolerance: tolerance::of_call(call)?,
        ignores_case: call.has(IGNORE_CASE),
        ignores_spaces: call.has(IGNORE_SPACES),
    };
    let strictness = match (call.first_of(&LOOSE), call.has(EXACT)) {
        (Some(flag), true) => return Err(format!("{flag} cannot be combined with {EXACT}")),
        (Some(_), false) => Strictness::Loose(slack),
        (None, true) => Strictness::Exact,
        (None, false) => Strictness::Usual,
    };
    let compiler = match call.path(COMPILER) {
        Some(path) if path.components().count() > 1 => Some(files::absolute(path)?.into()),
        name => name.map(OsString::from),
    };
    Ok(Settings {
        strictness,
        time_limit: call.number(TIME, 0.001..=86_400.0)?.map(Duration::from_secs_f64),
        memory_limit_mb: call.number(MEMORY, 1..=1 << 20)?,
        compiler,
        flags: call.values(FLAG).map(OsString::from).collect(),
        sanitize: call.has(SANITIZE),
        checkout: collection::checkout().map(|top| Path::new(".").join(top)),
        progress: Some(terminal::progress),
        announce: Some(|line| terminal::warn(&format!("hanoi: {line}\n"))),
    })
}

/// The settings of the call, unless it asks for a comparison where something else compares.
pub fn for_tools(tools: &ToolFiles, call: &Call) -> Result<Settings, String> {
    if let (Some(flag), Some(decider)) = (call.first_of(&LOOSE), tools.decider()) {
        return Err(format!("{flag} cannot be combined with {decider}, which compares"));
    }
    of_call(call)
}

/// `own_file` is `bin/ID.rs`, the only solution that gets the file's `--compiler` and `--flag`.
pub fn of_task(task: &Task, call: &Call, own_file: &Path) -> Result<Settings, String> {
    let settings = for_tools(&task.tools, call)?;
    let Some(path) = task.options_file()? else { return Ok(settings) };
    let mut set_aside = set_aside_by(call);
    if !files::are_one_file(own_file, task.solution.path()) {
        set_aside.extend([COMPILER, FLAG]);
    }
    options_file::read(&path, |options| {
        // The file must be right in itself, also where the call replaces a part of it.
        of_call(&options)?;
        for_tools(&task.tools, &call.after(options, &set_aside))
    })
}

/// The call's way of comparing takes the place of the file's.
fn set_aside_by(call: &Call) -> Vec<&'static Flag> {
    let mut flags = Vec::new();
    if call.has(EXACT) || call.has(CHECKER) {
        flags.extend(LOOSE);
    }
    if call.first_of(&LOOSE).is_some() {
        flags.push(EXACT);
    }
    if call.has(TOLERANCE) || call.has(ABS_TOLERANCE) {
        flags.extend([TOLERANCE, ABS_TOLERANCE]);
    }
    flags
}
