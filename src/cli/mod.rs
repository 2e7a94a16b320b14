//! Arguments in, text or JSON out. Only this module prints.

mod arguments;
mod check_command;
mod checkout;
mod exit_code;
mod golden_command;
mod json;
mod manifest;
mod new_command;
mod options_file;
mod print_commands;
mod report;
mod run_commands;
mod shell_words;
mod suggest;
mod terminal;
#[cfg(test)]
mod tests;
mod tolerance;
mod usage;
mod user_options;

use crate::harness::{memory_meter, os};
use crate::messages::error::{Error, Result};
use crate::util::text;
use arguments::Invocation;
use exit_code::CommandExitCode;
use json::{JsonObject, ToJson};
use std::ffi::{OsStr, OsString};
use std::process::ExitCode;
use usage::{named, Subcommand, COMMAND, COMMANDS, FLAG, JSON};

/// Runs the `hanoi` command on these arguments, without the program's name.
pub fn run(arguments: Vec<OsString>) -> ExitCode {
    let first = arguments.first().cloned().unwrap_or_default();
    let rest = arguments.get(1..).unwrap_or_default();
    if first == memory_meter::FLAG {
        return memory_meter::main(rest);
    }
    let status = match run_command(&first, rest) {
        Ok(status) => status as u8,
        Err(error) => {
            report_error(&error, &first, rest);
            // As with testlib, exit code 2 of a checker means PE.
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

fn run_command(first: &OsStr, rest: &[OsString]) -> Result<CommandExitCode> {
    if first == golden_command::FLAG {
        return golden_command::golden(rest.first());
    }
    let text = match named(first) {
        Some(command) if asks_for(rest, "--help") || asks_for(rest, "-h") => command.help(),
        Some(command) => return dispatch(command, &Invocation::parse(command, rest)?),
        None => without_a_command(&first.to_string_lossy(), rest)?,
    };
    terminal::print(&text)?;
    Ok(CommandExitCode::Success)
}

fn dispatch(command: &Subcommand, call: &Invocation) -> Result<CommandExitCode> {
    let text = match command.name {
        "test" => return run_commands::test(call),
        "stress" => return run_commands::stress(call),
        "replay" => return run_commands::replay(call),
        "check" => return Ok(check_command::check(call)?),
        "new" => new_command::new_problem(call)?,
        "list" => print_commands::list(),
        "show" => print_commands::show(call)?,
        "info" => print_commands::describe(call.problem()?)?,
        "cases" => print_commands::cases(call)?,
        "answer" => print_commands::answer(call)?,
        "gen" => print_commands::generate(call)?,
        other => unreachable!("{other} is in the table of commands, but has no code"),
    };
    terminal::print(&text)?;
    Ok(CommandExitCode::Success)
}

/// The text to print where the first argument is not a command.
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
        let json = JsonObject::default().with("error", error.to_string());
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
    let info = print_commands::describe(problem)?;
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
