//! The options that decide how a solution is built and judged: the command line wins over
//! `testdata/ID/options.txt`, and that wins over the defaults in `testdata/options.txt`.

use super::arguments::Call;
use super::usage::{
    Flag, ABS_TOLERANCE, CHECKER, COMPILER, EXACT, FLAG, IGNORE_CASE, IGNORE_SPACES, LOOSE, MEMORY,
    SANITIZE, TIME, TOLERANCE,
};
use super::{collection, options_file, terminal, tolerance};
use crate::files;
use crate::harness::{Slack, Strictness};
use crate::judge::{Settings, Task, ToolFiles, OPTIONS_FILE};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Programs that run in other folders get this path.
fn absolute_top(top: &Path) -> Option<PathBuf> {
    Some(files::absolute(&top.join("Cargo.toml")).ok()?.parent()?.into())
}

pub fn of_call(call: &Call) -> Result<Settings, String> {
    let slack = Slack {
        tolerance: tolerance::of_call(call)?,
        ignores_case: call.has(IGNORE_CASE),
        ignores_spaces: call.has(IGNORE_SPACES),
    };
    let strictness = match (call.first_of(&LOOSE), call.has(EXACT)) {
        (Some(flag), true) => {
            let message = format!("{flag} cannot be combined with {EXACT}");
            return Err(call.error_in(&[flag, EXACT], message));
        }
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
        checkout: collection::checkout().and_then(|top| absolute_top(&top)),
        progress: Some(terminal::progress),
        announce: Some(|line| terminal::warn(&format!("hanoi: {line}\n"))),
    })
}

/// The settings of the call, unless it asks for a comparison where something else compares.
pub fn for_tools(tools: &ToolFiles, call: &Call) -> Result<Settings, String> {
    if let (Some(flag), Some(decider)) = (call.first_of(&LOOSE), tools.decider()) {
        let message = format!("{flag} cannot be combined with {decider}, which compares");
        return Err(call.error_in(&[flag], message));
    }
    of_call(call)
}

/// `own_file` is `bin/ID.rs`, the only solution that gets `--compiler` and `--flag` from the files.
pub fn of_task(task: &Task, call: &Call, own_file: &Path) -> Result<Settings, String> {
    let mut from_files = match task.options_file()? {
        Some(path) => read_checked(&path)?,
        None => Call::default(),
    };
    from_files = wins_over(&from_files, defaults(task)?);
    if !files::are_one_file(own_file, task.solution.path()) {
        from_files = from_files.without(&[COMPILER, FLAG]);
    }
    for_tools(&task.tools, &wins_over(call, from_files))
}

/// A built-in problem has its own limits and its own comparison, and so takes no defaults.
fn defaults(task: &Task) -> Result<Call, String> {
    let Some(top) = collection::checkout().filter(|_| !task.has_a_reference()) else {
        return Ok(Call::default());
    };
    let Some(path) = files::find_in_any_letter_case(&top.join("testdata"), OPTIONS_FILE)? else {
        return Ok(Call::default());
    };
    let defaults = read_checked(&path)?;
    Ok(if task.tools.checker.is_some() { defaults.without(&LOOSE) } else { defaults })
}

/// The file must be right in itself, also where other options replace a part of it.
fn read_checked(path: &Path) -> Result<Call, String> {
    let options = options_file::read(path)?;
    of_call(&options)?;
    Ok(options)
}

fn wins_over(winner: &Call, other: Call) -> Call {
    winner.after(other.without(&set_aside_by(winner)))
}

/// The winner's way of comparing takes the place of the other's.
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
