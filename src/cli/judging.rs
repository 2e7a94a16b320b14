//! Reads the arguments of `test`, `stress` and `replay`, and has their outcome printed.

use super::arguments::Call;
use super::usage::{
    AGAINST, CASE, CASES, CHECKER, COMMAND, COMPILER, DIR, DISKS, FAIL_FAST, FLAG, GEN, INPUT,
    JOBS, JSON, MAX_N, OUT, PEGS, READING, SANITIZE,
};
use super::{collection, report, settings, terminal};
use crate::files::{self, LARGEST_INPUT_MB, LARGEST_OUTPUT_MB};
use crate::judge::plan::Selection;
use crate::judge::{stress, test, Sampling, Task};
use crate::languages::{self, Role, Submitted};
use crate::{notes, replay, text, Result};
use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::thread;

const DEFAULT_CASES: usize = 1000;
const CARRIED_COPY: &str =
    "outside a checkout, this used the copy of the submission that is built \
    into hanoi. To judge a file, name it after the ID";

pub fn test(call: &Call) -> Result<u8> {
    let options = test::Options {
        selection: selection(call)?,
        only: call.value(CASE).map(|name| name.to_string_lossy().into_owned()),
        fail_fast: call.has(FAIL_FAST),
        is_patient: call.has(JSON),
        further_tools: &[],
    };
    let tasks = tasks(call)?;
    let tested = test::test(&tasks, &options)?;
    let report = report::test::report(&tested, &options);
    if !tested.is_interrupted {
        return report::print(call, report);
    }
    if !call.has(JSON) {
        terminal::print(&report.text)?;
    }
    Err(format!("interrupted after {}", text::count(tested.cases.len(), "case")))
}

fn tasks(call: &Call) -> Result<Vec<Task>> {
    if !call.operands.is_empty() || call.needs_no_id() {
        return Ok(vec![task(call)?]);
    }
    if call.first_of(&[DIR, CASE, INPUT, CHECKER]).is_some() || !call.trailing.is_empty() {
        let options = format!("{DIR}, {CASE}, {INPUT}, {CHECKER} and {COMMAND} COMMAND");
        return Err(format!("{options} need a problem's ID. `hanoi list` shows the IDs"));
    }
    collection::present_ids().iter().map(|id| with_options(collection::task(id)?, call)).collect()
}

pub fn task(call: &Call) -> Result<Task> {
    let first = call.operands.first().map(Path::new);
    if call.needs_no_id() {
        // The problem is called after the solution.
        let stem = first.and_then(Path::file_stem).unwrap_or("solution".as_ref());
        let id = stem.to_string_lossy().replace(|letter: char| !letter.is_alphanumeric(), "_");
        return with_options(Task { id, ..Task::default() }, call);
    }
    let id = call.id().map_err(|error| match first.and_then(languages::of_file) {
        Some(_) => format!("{error}\nWithout an ID, `test` needs {DIR}, and `stress` needs {GEN}."),
        None => error,
    });
    with_options(collection::task(&id?)?, call)
}

fn with_options(mut task: Task, call: &Call) -> Result<Task> {
    let own_file = task.solution.path().to_path_buf();
    match (call.operands.get(usize::from(!call.needs_no_id())), &call.trailing[..]) {
        (None, []) if task.unpacked.is_some() => notes::add(CARRIED_COPY),
        (None, []) => {}
        (None, words) => task.solution = Submitted::Command(words.to_vec()),
        (Some(path), []) => task.solution = Submitted::File(path.into()),
        _ => return Err(format!("give either a SOLUTION or {COMMAND} COMMAND, not both")),
    }
    for (role, flag) in [(Role::Generator, GEN), (Role::Brute, AGAINST), (Role::Checker, CHECKER)] {
        task.named_tools.extend(call.path(flag).map(|path| (role, path.into())));
    }
    Ok(Task { settings: settings::of_task(&task, call, &own_file)?, ..task })
}

fn selection(call: &Call) -> Result<Selection> {
    let folder = call.path(DIR).map(|folder| Selection::Folder(folder.into()));
    let Some(input) = call.value(INPUT) else { return Ok(folder.unwrap_or_default()) };
    if call.has(DIR) || call.has(CASE) {
        return Err(format!("{INPUT} cannot be combined with {DIR} or {CASE}"));
    }
    if is_a_path(input) {
        let file = text::path(input);
        return Err(format!("{INPUT} takes the text itself. For a file, give: {INPUT} - < {file}"));
    }
    match input.as_encoded_bytes() {
        b"-" => files::read_stdin(LARGEST_INPUT_MB).map(Selection::Input),
        bytes => Ok(Selection::Input(bytes.into())),
    }
}

/// Whether the word names a file, or has the ending of a case's file.
fn is_a_path(word: &OsStr) -> bool {
    let path = Path::new(word);
    let is_like_a_case = path.extension().is_some_and(|end| end == "in" || end == "txt");
    let is_like_a_path = path.extension().is_some() || path.components().count() > 1;
    is_like_a_case || (is_like_a_path && path.is_file())
}

pub fn stress(call: &Call) -> Result<u8> {
    let task = task(call)?;
    let result = stress::stress(&task, &stress_options(call)?)?;
    report::print(call, report::stress::report(&result, &task, call))
}

pub fn stress_options(call: &Call) -> Result<stress::Options> {
    let least_n = call.problem().map_or(0, |problem| problem.n().min());
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let sampling = Sampling {
        seed: call.seed()?,
        cases: call.number(CASES, 1..=1_000_000_000)?.unwrap_or(DEFAULT_CASES),
        max_n: call.number(MAX_N, least_n..=u32::MAX as usize)?,
    };
    let jobs = call.number(JOBS, 1..=256)?.unwrap_or(cores);
    let out = call.path(OUT).unwrap_or("failures".as_ref()).into();
    Ok(stress::Options { sampling, jobs, out })
}

pub fn replay(call: &Call) -> Result<u8> {
    let disks = call.number(DISKS, 1..=63)?;
    let pegs = call.value(PEGS).map(|pegs| pegs.to_string_lossy());
    let pegs = pegs.as_deref().map(three_names).transpose()?;
    let options = replay::Options { disks, pegs, reading: call.number(READING, 1..=99)? };
    let mut replayed = match call.operands.first().filter(|&path| path != "-").map(Path::new) {
        Some(path) if languages::of_file(path).is_some() => {
            replay::replay_program(path, settings::of_call(call)?, options)?
        }
        _ if call.first_of(&[COMPILER, FLAG, SANITIZE]).is_some() => {
            return Err(format!("{COMPILER}, {FLAG} and {SANITIZE} need a source file"));
        }
        Some(path) => replay::replay_list(&files::read(path, LARGEST_OUTPUT_MB)?, options)?,
        None => {
            if io::stdin().is_terminal() {
                let key = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                terminal::warn(&format!("Type or paste the moves, then end them with {key}.\n"));
            }
            replay::replay_list(&files::read_stdin(LARGEST_OUTPUT_MB)?, options)?
        }
    };
    replayed.notes.drain(..).for_each(notes::add);
    report::print(call, report::replay::report(&replayed))
}

fn three_names(list: &str) -> Result<[&str; 3]> {
    let names: Vec<&str> = list.split(',').map(str::trim).collect();
    let differ = |one: &str, other: &str| !one.is_empty() && !one.eq_ignore_ascii_case(other);
    let rule = format!("{PEGS} must be three different names, as {}", PEGS.value);
    match names[..] {
        [a, b, c] if differ(a, b) && differ(b, c) && differ(c, a) => Ok([a, b, c]),
        _ => Err(format!("{rule}, found \"{}\"", text::preview(list))),
    }
}
