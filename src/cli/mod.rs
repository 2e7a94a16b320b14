//! Arguments in, text or JSON out. Only this module prints.

mod answer;
mod arguments;
mod cases;
mod check;
mod commands;
mod generate;
mod info;
mod json;
mod list;
mod meant;
mod replay;
mod shell;
mod show;
mod story;
mod stress;
mod stress_report;
mod table;
mod terminal;
mod test;

use crate::judge::{self, meter};
use crate::text;
use arguments::Call;
use json::Json;
use std::ffi::{OsStr, OsString};
use std::process::ExitCode;

/// Runs the `hanoi` command on these arguments, without the program's name.
///
/// The judge starts the current executable again as a helper, so call this from `main`.
pub fn run(arguments: Vec<OsString>) -> ExitCode {
    let first = arguments.first().cloned().unwrap_or_default();
    let rest = arguments.get(1..).unwrap_or_default();
    let print = |text: String| terminal::print(&text).map(|()| 0);
    let command = named(&first);
    let result = match (command, &*first.to_string_lossy()) {
        (_, meter::FLAG) => return meter::main(rest),
        (Some(command), _) if asks_for(rest, "--help") || asks_for(rest, "-h") => {
            print(command.help())
        }
        (Some(command), _) => Call::parse(command, rest).and_then(|call| (command.run)(&call)),
        (None, "help" | "--help" | "-h") => help(rest.first()).and_then(print),
        (None, "--version" | "-V") => print(format!("hanoi {}\n", env!("CARGO_PKG_VERSION"))),
        (None, "") => Err(format!("a command is needed\n\n{}", commands::overview().trim_end())),
        (None, other) => {
            let names = text::join(commands::ALL.iter().map(|command| command.name), ", ");
            Err(format!(
                "there is no command \"{}\". The commands are: {names}",
                text::preview(other)
            ))
        }
    };
    let status = result.unwrap_or_else(|error| {
        terminal::warn(&format!("hanoi: {error}\n"));
        let suggestion = match command {
            Some(command) => meant::suggestion(command, rest),
            None => meant::problem_in(&first)
                .map(|problem| format!("Did you mean: hanoi info {}", problem.id)),
        };
        if let Some(suggestion) = suggestion {
            terminal::warn(&format!("{suggestion}\n"));
        }
        if asks_for(rest, "--json") {
            _ = Json::Object(vec![("error", error.into())]).print();
        }
        command.map_or(2, |command| command.error_status)
    });
    ExitCode::from(judge::caught_signal().map_or(status, |signal| 128 + signal))
}

fn named(name: &OsStr) -> Option<&'static commands::Command> {
    commands::ALL.iter().find(|command| name == command.name)
}

fn help(topic: Option<&OsString>) -> crate::Result<String> {
    if let Some(command) = topic.and_then(|topic| named(topic)) {
        return Ok(command.help());
    }
    match topic.and_then(|topic| meant::problem_in(topic)) {
        Some(problem) => Ok(format!(
            "{}\nThat is what `hanoi info {}` prints.\n",
            info::describe(problem)?,
            problem.id
        )),
        None => Ok(commands::overview()),
    }
}

/// Whether the switch is given, even in a call that is otherwise faulty.
fn asks_for(arguments: &[OsString], switch: &str) -> bool {
    let mut words = arguments.iter();
    while let Some(word) = words.next().filter(|&word| word != "--") {
        if word == switch {
            return true;
        }
        if word == "--flag" {
            words.next();
        }
    }
    false
}
