//! The options that decide how a solution is built and judged: the command line wins over
//! `testdata/ID/options.txt`, and that wins over the defaults in `testdata/options.txt`.

use super::arguments::Invocation;
use super::usage::{
    CliOption, ABS_TOLERANCE, CHECKER, COMPILER, EXACT, FLAG, IGNORE_CASE, IGNORE_SPACES, LOOSE,
    MEMORY, SANITIZE, TIME, TOLERANCE,
};
use super::{checkout, options_file, terminal, tolerance};
use crate::harness::{CompareMode, LooseOptions};
use crate::judge::{JudgingTask, ToolSet, UserOptions, OPTIONS_FILE};
use crate::util::files;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Programs that run in other folders get this path.
fn absolute_top(top: &Path) -> Option<PathBuf> {
    Some(files::absolute(&top.join("Cargo.toml")).ok()?.parent()?.into())
}

pub fn of_call(call: &Invocation) -> Result<UserOptions, String> {
    let loose = LooseOptions {
        tolerance: tolerance::of_call(call)?,
        ignores_case: call.has(IGNORE_CASE),
        ignores_spaces: call.has(IGNORE_SPACES),
    };
    let compare_mode = match (call.first_of(&LOOSE), call.has(EXACT)) {
        (Some(flag), true) => {
            let message = format!("{flag} cannot be combined with {EXACT}");
            return Err(call.error_in(&[flag, EXACT], message));
        }
        (Some(_), false) => CompareMode::Loose(loose),
        (None, true) => CompareMode::Exact,
        (None, false) => CompareMode::Usual,
    };
    let compiler = match call.path(COMPILER) {
        Some(path) if path.components().count() > 1 => Some(files::absolute(path)?.into()),
        name => name.map(OsString::from),
    };
    Ok(UserOptions {
        compare_mode,
        time_limit: call.number(TIME, 0.001..=86_400.0)?.map(Duration::from_secs_f64),
        memory_limit_mb: call.number(MEMORY, 1..=1 << 20)?,
        compiler,
        flags: call.values(FLAG).map(OsString::from).collect(),
        sanitize: call.has(SANITIZE),
        checkout: checkout::checkout().and_then(|top| absolute_top(&top)),
        progress: Some(terminal::progress),
        announce: Some(|line| terminal::warn(&format!("hanoi: {line}\n"))),
    })
}

/// A loose comparison is an error if a checker or a reference judges the outputs.
pub fn for_tools(tools: &ToolSet, call: &Invocation) -> Result<UserOptions, String> {
    if let (Some(flag), Some(who_compares)) = (call.first_of(&LOOSE), tools.who_compares()) {
        let message =
            format!("{flag} cannot be combined with {who_compares}, which decides what is right");
        return Err(call.error_in(&[flag], message));
    }
    of_call(call)
}

/// `own_file` is `bin/ID.rs`, the only solution that gets `--compiler` and `--flag` from the files.
pub fn of_task(
    task: &JudgingTask,
    call: &Invocation,
    own_file: &Path,
) -> Result<UserOptions, String> {
    let mut from_files = match task.options_file()? {
        Some(path) => read_checked(&path)?,
        None => Invocation::default(),
    };
    from_files = wins_over(&from_files, defaults(task)?);
    if !files::is_same_file(own_file, task.solution.path()) {
        from_files = from_files.without(&[COMPILER, FLAG]);
    }
    for_tools(&task.tools, &wins_over(call, from_files))
}

/// A built-in problem has its own limits and its own comparison, and so takes no defaults.
fn defaults(task: &JudgingTask) -> Result<Invocation, String> {
    let Some(top) = checkout::checkout().filter(|_| !task.has_a_reference()) else {
        return Ok(Invocation::default());
    };
    let Some(path) = files::find_in_any_letter_case(&top.join("testdata"), OPTIONS_FILE)? else {
        return Ok(Invocation::default());
    };
    let defaults = read_checked(&path)?;
    Ok(if task.tools.checker.is_some() { defaults.without(&LOOSE) } else { defaults })
}

/// The file must be right in itself, also where other options replace a part of it.
fn read_checked(path: &Path) -> Result<Invocation, String> {
    let options = options_file::read(path)?;
    of_call(&options)?;
    Ok(options)
}

fn wins_over(winner: &Invocation, other: Invocation) -> Invocation {
    winner.after(other.without(&replaced_by(winner)))
}

/// The winner's way of comparing takes the place of the other's.
fn replaced_by(call: &Invocation) -> Vec<&'static CliOption> {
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
