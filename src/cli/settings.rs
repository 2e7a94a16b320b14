//! The options that decide how a solution is built and judged: those of the call, and before them
//! those of `testdata/ID/options.txt`.

use super::arguments::Call;
use super::terminal;
use super::usage::{
    CHECKER, COMPILER, EXACT, FLAG, IGNORE_CASE, IGNORE_SPACES, LOOSE, MEMORY, SANITIZE, SETTINGS,
    TIME, TOLERANCE,
};
use crate::harness::{Slack, Strictness};
use crate::judge::task::Task;
use crate::languages::{Role, Settings};
use crate::{files, shell, text, Result};
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

pub fn of_call(call: &Call) -> Result<Settings> {
    let slack = Slack {
        tolerance: call.number(TOLERANCE, 0.0..=1e9)?,
        ignores_case: call.has(IGNORE_CASE),
        ignores_spaces: call.has(IGNORE_SPACES),
    };
    let strictness = match LOOSE.into_iter().find(|flag| call.has(flag)) {
        Some(flag) if call.has(EXACT) => {
            return Err(format!("{flag} cannot be combined with {EXACT}"))
        }
        Some(_) => Strictness::Loose(slack),
        None if call.has(EXACT) => Strictness::Exact,
        None => Strictness::Usual,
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
        checks_overflow: false,
        announce: Some(|line| terminal::warn(&format!("hanoi: {line}\n"))),
    })
}

/// `own_file` is `bin/ID.rs`, the only solution that gets the file's `--compiler` and `--flag`.
pub fn of_task(task: &Task, call: &Call, own_file: &Path) -> Result<Settings> {
    let has_a_checker = task.tool(Role::Checker)?.is_some();
    let checked = |call: &Call| {
        let judge = match LOOSE.into_iter().find(|flag| call.has(flag)) {
            Some(flag) if task.problem.has_answers() => {
                format!("{flag} cannot be combined with a built-in reference")
            }
            Some(flag) if has_a_checker => format!("{flag} cannot be combined with a checker"),
            _ => return of_call(call),
        };
        Err(judge + ", which decides by itself what is right")
    };
    let Some(path) = task.options_file() else { return checked(call) };
    // The call's way of comparing takes the place of the file's.
    let compares_loosely = LOOSE.into_iter().any(|flag| call.has(flag));
    let is_kept = |flag| match flag {
        _ if flag == COMPILER || flag == FLAG => {
            files::are_one_file(own_file, task.solution.path())
        }
        _ if LOOSE.contains(&flag) => !call.has(EXACT) && !call.has(CHECKER),
        _ => flag != EXACT || !compares_loosely,
    };
    checked(call)?;
    let text = files::read_text(&path, 1)?;
    let up_to = |lines: usize| {
        let words =
            Vec::from_iter(text.lines().take(lines).flat_map(shell::words).map(OsString::from));
        let options = Call::split(SETTINGS, &words)?;
        if let Some(word) = options.operands.first() {
            return Err(format!("\"{}\" is no option", text::path(word)));
        }
        of_call(&options)?;
        checked(&call.after(options, is_kept))
    };
    up_to(usize::MAX).map_err(|error| {
        let has_the_error = |&lines: &usize| up_to(lines).err().as_ref() == Some(&error);
        let line = (1..=text.lines().count()).find(has_the_error).unwrap_or(1);
        format!(
            "{}, line {line}: {error}\nThe file takes {}",
            text::path(&path),
            text::join(SETTINGS, ", ")
        )
    })
}
