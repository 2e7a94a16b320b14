//! The commands that run a solution: `test`, `stress` and `replay`.

use super::arguments::Invocation;
use super::exit_code::CommandExitCode;
use super::usage::{
    AGAINST, CASE, CASES, CHECKER, COMMAND, COMPILER, DIR, DISKS, FAIL_FAST, FLAG, GEN, INPUT,
    JOBS, JSON, MAX_N, OUT, PEGS, READING, SANITIZE,
};
use super::{checkout, report, terminal, user_options};
use crate::judge::test::plan::CaseSelection;
use crate::judge::test::StopRule;
use crate::judge::{stress, test, JudgingTask, Role, SamplingOptions, ToolFile};
use crate::languages::{self, ProgramSpec};
use crate::messages::error::Result;
use crate::messages::notes::NoteKind;
use crate::replay;
use crate::replay::ReplayResult;
use crate::util::files::{self, LARGEST_INPUT_MB, LARGEST_OUTPUT_MB};
use crate::util::text;
use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::path::Path;

const DEFAULT_CASES: usize = 1000;
const EMBEDDED_COPY: &str =
    "outside a checkout, this used the copy of the submission that is built \
    into hanoi. To judge a file, name it after the ID";

pub fn test(call: &Invocation) -> Result<CommandExitCode> {
    let stop = if call.has(FAIL_FAST) {
        StopRule::AtTheFirstFailure
    } else if call.has(JSON) {
        StopRule::Never
    } else {
        StopRule::AfterSeveralTimeouts
    };
    let only = call.value(CASE).map(|name| name.to_string_lossy().into_owned());
    let options = test::TestOptions { selection: selection(call)?, only, stop };
    let tasks = tasks(call)?;
    let tested = test::test(&tasks, &options)?;
    let screen = if options.shows_one_case() { usize::MAX } else { report::SCREEN_LINES };
    let report = report::test::report(&tested, screen);
    if !tested.is_interrupted {
        return report::print(call, report);
    }
    if !call.has(JSON) {
        terminal::print(&report.text)?;
    }
    Err(format!("interrupted after {}", text::count(tested.cases.len(), "case")).into())
}

fn tasks(call: &Invocation) -> Result<Vec<JudgingTask>, String> {
    if !call.operands.is_empty() || call.needs_no_id() {
        return Ok(vec![task(call)?]);
    }
    if call.first_of(&[DIR, CASE, INPUT, CHECKER]).is_some() || !call.trailing.is_empty() {
        let options = format!("{DIR}, {CASE}, {INPUT}, {CHECKER} and {COMMAND} COMMAND");
        return Err(format!("{options} need a problem's ID. `hanoi list` shows the IDs"));
    }
    let mut tasks = Vec::new();
    for id in checkout::present_ids() {
        tasks.push(with_options(checkout::task(&id)?, call)?);
    }
    Ok(tasks)
}

fn task(call: &Invocation) -> Result<JudgingTask, String> {
    let first = call.operands.first().map(Path::new);
    if call.needs_no_id() {
        let solution = solution(call, first)?.ok_or("there is no solution to judge")?;
        // The problem gets its name from the solution's file.
        let stem = first.and_then(Path::file_stem).unwrap_or("solution".as_ref());
        let id = stem.to_string_lossy().replace(|letter: char| !letter.is_alphanumeric(), "_");
        let mut task = JudgingTask::new(&id, solution);
        add_named_tools(&mut task, call);
        return Ok(JudgingTask {
            user_options: user_options::for_tools(&task.tools, call)?,
            ..task
        });
    }
    match call.id() {
        Ok(id) => with_options(checkout::task(&id)?, call),
        Err(error) if first.and_then(languages::of_file).is_some() => {
            Err(format!("{error}\nWithout an ID, `test` needs {DIR}, and `stress` needs {GEN}."))
        }
        Err(error) => Err(error),
    }
}

/// Puts what the call names in place of what the ID has.
fn with_options(mut task: JudgingTask, call: &Invocation) -> Result<JudgingTask, String> {
    let own_file = task.solution.path().to_path_buf();
    if let Some(solution) = solution(call, call.operands.get(1).map(Path::new))? {
        task.solution = solution;
    } else if task.embedded_copy.is_some() {
        task.notes.add(NoteKind::EmbeddedSubmission, EMBEDDED_COPY);
    }
    add_named_tools(&mut task, call);
    Ok(JudgingTask { user_options: user_options::of_task(&task, call, &own_file)?, ..task })
}

fn solution(call: &Invocation, file: Option<&Path>) -> Result<Option<ProgramSpec>, String> {
    match (file, &call.trailing[..]) {
        (None, []) => Ok(None),
        (None, words) => Ok(Some(ProgramSpec::Command(words.to_vec()))),
        (Some(path), []) => Ok(Some(ProgramSpec::File(path.into()))),
        _ => Err(format!("give either a SOLUTION or {COMMAND} COMMAND, not both")),
    }
}

fn add_named_tools(task: &mut JudgingTask, call: &Invocation) {
    for (role, flag) in
        [(Role::Generator, GEN), (Role::BruteForce, AGAINST), (Role::Checker, CHECKER)]
    {
        if let Some(path) = call.path(flag) {
            task.tools.set(role, ToolFile::new(path));
        }
    }
}

fn selection(call: &Invocation) -> Result<CaseSelection, String> {
    let Some(input) = call.value(INPUT) else {
        return Ok(call
            .path(DIR)
            .map_or(CaseSelection::Usual, |folder| CaseSelection::Folder(folder.into())));
    };
    if call.has(DIR) || call.has(CASE) {
        return Err(format!("{INPUT} cannot be combined with {DIR} or {CASE}"));
    }
    if is_a_path(input) {
        let file = text::path(input);
        return Err(format!("{INPUT} takes the text itself. For a file, give: {INPUT} - < {file}"));
    }
    match input.as_encoded_bytes() {
        b"-" => files::read_stdin(LARGEST_INPUT_MB).map(CaseSelection::Input),
        bytes => Ok(CaseSelection::Input(bytes.into())),
    }
}

/// Whether the word names a file, or has the extension of a case's file.
fn is_a_path(word: &OsStr) -> bool {
    let path = Path::new(word);
    let is_like_a_case = path.extension().is_some_and(|end| end == "in" || end == "txt");
    let is_like_a_path = path.extension().is_some() || path.components().count() > 1;
    is_like_a_case || (is_like_a_path && path.is_file())
}

pub fn stress(call: &Invocation) -> Result<CommandExitCode> {
    let task = task(call)?;
    let options = stress_options(call)?;
    let mut notes = task.notes.clone();
    let result = stress::stress(&task, &options, &mut notes)?;
    report::print(call, report::stress::report(&result, options.sampling, &task, call, &notes)?)
}

fn stress_options(call: &Invocation) -> Result<stress::StressOptions, String> {
    let least_n = call.problem().map_or(0, |problem| problem.n().min());
    let sampling = SamplingOptions {
        seed: call.seed()?,
        cases: call.number(CASES, 1..=1_000_000_000)?.unwrap_or(DEFAULT_CASES),
        max_n: call.number(MAX_N, least_n..=u32::MAX as usize)?,
    };
    let usual = stress::StressOptions::new(sampling);
    let jobs = call.number(JOBS, 1..=256)?.unwrap_or(usual.jobs);
    let out = call.path(OUT).map_or(usual.out, Path::to_path_buf);
    Ok(stress::StressOptions { sampling, jobs, out })
}

pub fn replay(call: &Invocation) -> Result<CommandExitCode> {
    let disks = call.number(DISKS, 1..=63)?;
    let pegs = call.value(PEGS).map(|pegs| pegs.to_string_lossy());
    let pegs = pegs.as_deref().map(three_names).transpose()?;
    let options = replay::Options { disks, pegs, reading: call.number(READING, 1..=99)? };
    let replayed = replay_operand(call, options)?;
    report::print(call, report::replay::report(&replayed))
}

fn replay_operand(call: &Invocation, options: replay::Options) -> Result<ReplayResult> {
    let path = call.operands.first().map_or(Path::new("-"), Path::new);
    if languages::of_file(path).is_some() {
        return replay::replay_program(path, user_options::of_call(call)?, options);
    }
    if call.first_of(&[COMPILER, FLAG, SANITIZE]).is_some() {
        return Err(format!("{COMPILER}, {FLAG} and {SANITIZE} need a source file").into());
    }
    if path != Path::new("-") {
        return Ok(replay::replay_list(&files::read(path, LARGEST_OUTPUT_MB)?, options)?);
    }
    if io::stdin().is_terminal() {
        let key = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        terminal::warn(&format!("Type or paste the moves, then end them with {key}.\n"));
    }
    Ok(replay::replay_list(&files::read_stdin(LARGEST_OUTPUT_MB)?, options)?)
}

fn three_names(list: &str) -> Result<[&str; 3], String> {
    let names: Vec<&str> = list.split(',').map(str::trim).collect();
    if let [a, b, c] = names[..] {
        if differs(a, b) && differs(b, c) && differs(c, a) {
            return Ok([a, b, c]);
        }
    }
    let rule = format!("{PEGS} must be three different names, as {}", PEGS.value);
    Err(format!("{rule}, found \"{}\"", text::preview(list)))
}

fn differs(name: &str, other: &str) -> bool {
    !name.is_empty() && !name.eq_ignore_ascii_case(other)
}
