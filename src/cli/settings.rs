//! The options that decide how a solution is built and judged: those of the call, and before them
//! those of `testdata/ID/options.txt`.

use super::arguments::Call;
use super::terminal;
use super::usage::{
    CHECKER, COMPILER, EXACT, FLAG, IGNORE_CASE, IGNORE_SPACES, LOOSE, MEMORY, SANITIZE, SETTINGS,
    TIME, TOLERANCE,
};
use crate::harness::{Slack, Strictness};
use crate::judge::Task;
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
        checks_overflow: false,
        progress: Some(terminal::progress),
        announce: Some(|line| terminal::warn(&format!("hanoi: {line}\n"))),
    })
}

/// `own_file` is `bin/ID.rs`, the only solution that gets the file's `--compiler` and `--flag`.
pub fn of_task(task: &Task, call: &Call, own_file: &Path) -> Result<Settings> {
    let checker = task.tool(Role::Checker)?.map(|_| "a checker");
    let decider = task.problem.has_answers().then_some("a built-in reference").or(checker);
    let settings_of = |call: &Call| match call.first_of(&LOOSE).zip(decider) {
        Some((flag, it)) => Err(format!("{flag} cannot be combined with {it}, which compares")),
        None => of_call(call),
    };
    let settings = settings_of(call)?;
    let Some(path) = task.options_file() else { return Ok(settings) };
    let is_its_file = files::are_one_file(own_file, task.solution.path());
    // The call's way of comparing takes the place of the file's.
    let is_kept = |flag| match flag {
        _ if flag == COMPILER || flag == FLAG => is_its_file,
        _ if LOOSE.contains(&flag) => call.first_of(&[EXACT, CHECKER]).is_none(),
        _ => flag != EXACT || call.first_of(&LOOSE).is_none(),
    };
    let text = files::read_text(&path, 1)?.replace("\r\n", "\n").replace('\r', "\n");
    let up_to = |lines: usize| {
        let words = text.lines().take(lines).flat_map(shell::words).map(OsString::from);
        let options = Call::split(SETTINGS, &Vec::from_iter(words))?;
        if let Some(word) = options.operands.first() {
            return Err(format!("\"{}\" is no option", text::path(word)));
        }
        of_call(&options).and_then(|_| settings_of(&call.after(options, is_kept)))
    };
    up_to(usize::MAX).map_err(|error| {
        let line = (1..).find(|&lines| up_to(lines).err().as_ref() == Some(&error)).unwrap_or(1);
        let options = text::join(SETTINGS, ", ");
        format!("{}, line {line}: {error}\nThe file takes {options}", text::path(&path))
    })
}
