//! Arguments in, text or JSON out. Only this module prints.

mod arguments;
mod checking;
mod collection;
mod golden;
mod json;
mod judging;
mod manifest;
mod new;
mod options_file;
mod printing;
mod report;
mod settings;
mod status;
mod suggest;
mod terminal;
#[cfg(test)]
mod tests;
mod tolerance;
mod usage;
mod words;

use crate::error::{Error, Result};
use crate::harness::{meter, os};
use crate::text;
use arguments::Call;
use json::{Json, Object};
use status::Status;
use std::ffi::{OsStr, OsString};
use std::process::ExitCode;
use usage::{named, Command, COMMAND, COMMANDS, FLAG, JSON};

/// Runs the `hanoi` command on these arguments, without the program's name.
pub fn run(arguments: Vec<OsString>) -> ExitCode {
    let first = arguments.first().cloned().unwrap_or_default();
    let rest = arguments.get(1..).unwrap_or_default();
    if first == meter::FLAG {
        return meter::main(rest);
    }
    let status = match run_command(&first, rest) {
        Ok(status) => status as u8,
        Err(error) => {
            report_error(&error, &first, rest);
            // As with testlib, status 2 of a checker means PE.
            if first == "check" {
                3
            } else {
                2
            }
        }
    };
    match os::caught_signal() {
        Some(signal) => ExitCode::from(128 + signal),
        None => ExitCode::from(status),
    }
}

fn run_command(first: &OsStr, rest: &[OsString]) -> Result<Status> {
    if first == golden::FLAG {
        return golden::golden(rest.first());
    }
    let text = match named(first) {
        Some(command) if asks_for(rest, "--help") || asks_for(rest, "-h") => command.help(),
        Some(command) => return dispatch(command, &Call::parse(command, rest)?),
        None => without_a_command(&first.to_string_lossy(), rest)?,
    };
    terminal::print(&text)?;
    Ok(Status::Success)
}

fn dispatch(command: &Command, call: &Call) -> Result<Status> {
    let text = match command.name {
        "test" => return judging::test(call),
        "stress" => return judging::stress(call),
        "replay" => return judging::replay(call),
        "check" => return Ok(checking::check(call)?),
        "new" => new::new_problem(call)?,
        "list" => printing::list(),
        "show" => printing::show(call)?,
        "info" => printing::describe(call.problem()?)?,
        "cases" => printing::cases(call)?,
        "answer" => printing::answer(call)?,
        "gen" => printing::generate(call)?,
        other => unreachable!("{other} is in the table of commands, but has no code"),
    };
    terminal::print(&text)?;
    Ok(Status::Success)
}

/// The text to print where the first argument is no command.
fn without_a_command(first: &str, rest: &[OsString]) -> Result<String, String> {
    match first {
        "help" | "--help" | "-h" => help(rest.first()),
        "--version" | "-V" => Ok(format!("hanoi {}\n", env!("CARGO_PKG_VERSION"))),
        "" => Err(format!("a command is needed\n\n{}", usage::overview().trim_end())),
        other => {
            let names = text::join(COMMANDS.iter().map(|command| command.name), ", ");
            let other = text::preview(other);
            Err(format!("there is no command \"{other}\". The commands are: {names}"))
        }
    }
}

fn report_error(error: &Error, first: &OsStr, rest: &[OsString]) {
    terminal::warn(&format!("hanoi: {error}\n"));
    let suggestion = match named(first) {
        Some(command) => suggest::suggestion(command, rest),
        None => suggest::problem_in(first).map(|problem| format!("hanoi info {}", problem.id)),
    };
    if let Some(suggestion) = suggestion {
        terminal::warn(&format!("Did you mean: {suggestion}\n"));
    }
    if asks_for(rest, JSON.name) {
        let json = Object::default().with("error", error.to_string());
        _ = terminal::print(&format!("{}\n", json.to_json()));
    }
}

fn help(topic: Option<&OsString>) -> Result<String, String> {
    if let Some(command) = topic.and_then(|topic| named(topic)) {
        return Ok(command.help());
    }
    let Some(problem) = topic.and_then(|topic| suggest::problem_in(topic)) else {
        return Ok(usage::overview());
    };
    let info = printing::describe(problem)?;
    Ok(format!("{info}\nThat is what `hanoi info {}` prints.\n", problem.id))
}

/// Whether the switch is given, even in a call that is otherwise faulty.
fn asks_for(arguments: &[OsString], switch: &str) -> bool {
    let mut words = arguments.iter().take_while(|&word| word != COMMAND.name);
    while let Some(word) = words.next() {
        if word == switch {
            return true;
        }
        if word == FLAG.name {
            words.next();
        }
    }
    false
}
