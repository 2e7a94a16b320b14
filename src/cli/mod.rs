//! Arguments in, text or JSON out. Only this module prints.

mod arguments;
mod checking;
mod collection;
mod golden;
mod json;
mod judging;
mod printing;
mod report;
mod settings;
mod suggest;
mod terminal;
#[cfg(test)]
mod tests;
mod usage;

use crate::harness::{meter, os};
use crate::{text, Result};
use arguments::Call;
use json::{Json, Object};
use std::ffi::OsString;
use std::process::ExitCode;
use usage::{named, Command, COMMAND, COMMANDS, FLAG, JSON};

/// Runs the `hanoi` command on these arguments, without the program's name.
pub fn run(arguments: Vec<OsString>) -> ExitCode {
    let first = arguments.first().cloned().unwrap_or_default();
    let rest = arguments.get(1..).unwrap_or_default();
    let print = |text: String| terminal::print(&text);
    let command = named(&first);
    let wants_help = asks_for(rest, "--help") || asks_for(rest, "-h");
    let result = match (command, &*first.to_string_lossy()) {
        (_, meter::FLAG) => return meter::main(rest),
        (_, golden::FLAG) => golden::golden(rest.first()),
        (Some(command), _) if wants_help => print(command.help()),
        (Some(command), _) => Call::parse(command, rest).and_then(|call| dispatch(command, &call)),
        (None, "help" | "--help" | "-h") => help(rest.first()).and_then(print),
        (None, "--version" | "-V") => print(format!("hanoi {}\n", env!("CARGO_PKG_VERSION"))),
        (None, "") => Err(format!("a command is needed\n\n{}", usage::overview().trim_end())),
        (None, other) => {
            let names = text::join(COMMANDS.iter().map(|command| command.name), ", ");
            let other = text::preview(other);
            Err(format!("there is no command \"{other}\". The commands are: {names}"))
        }
    };
    // As with testlib, status 2 of a checker means PE.
    let error_status = if first == "check" { 3 } else { 2 };
    let status = result.unwrap_or_else(|error| {
        terminal::warn(&format!("hanoi: {error}\n"));
        let suggestion = match command {
            Some(command) => suggest::suggestion(command, rest),
            None => suggest::problem_in(&first).map(|problem| format!("hanoi info {}", problem.id)),
        };
        if let Some(suggestion) = suggestion {
            terminal::warn(&format!("Did you mean: {suggestion}\n"));
        }
        if asks_for(rest, JSON.name) {
            _ = print(Object::default().with("error", error).to_json() + "\n");
        }
        error_status
    });
    ExitCode::from(os::caught_signal().map_or(status, |signal| 128 + signal))
}

/// Returns the exit status.
fn dispatch(command: &Command, call: &Call) -> Result<u8> {
    match command.name {
        "list" => printing::list(),
        "show" => printing::show(call),
        "info" => terminal::print(&printing::describe(call.problem()?)?),
        "cases" => printing::cases(call),
        "answer" => printing::answer(call),
        "gen" => printing::generate(call),
        "check" => checking::check(call),
        "test" => judging::test(call),
        "stress" => judging::stress(call),
        _ => judging::replay(call),
    }
}

fn help(topic: Option<&OsString>) -> Result<String> {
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
    let mut words = arguments.iter();
    while let Some(word) = words.next().filter(|&word| word != COMMAND.name) {
        if word == switch {
            return true;
        }
        if word == FLAG.name {
            words.next();
        }
    }
    false
}
