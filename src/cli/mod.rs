//! Arguments in, text or JSON out. Only this module prints.

mod answer;
mod arguments;
mod check;
mod commands;
mod generate;
mod json;
mod list;
mod shell;
mod show;
mod stress;
mod terminal;
mod test;

use crate::judge::{self, meter};
use crate::text;
use arguments::Call;
use json::Json;
use std::ffi::OsString;
use std::process::ExitCode;

/// Runs the `hanoi` command on these arguments, without the program's name.
///
/// The judge starts the current executable again as a helper, so call this from `main`.
pub fn run(arguments: Vec<OsString>) -> ExitCode {
    let first = arguments.first().map(|word| word.to_string_lossy()).unwrap_or_default();
    let rest = arguments.get(1..).unwrap_or_default();
    let named = |name: &str| commands::ALL.iter().find(|command| command.name == name);
    let print = |text: String| terminal::print(&text).map(|()| 0);
    let command = named(&first);
    let result = match (command, &*first) {
        (_, meter::FLAG) => return meter::main(rest),
        (Some(command), _) if asks_for(rest, "--help") || asks_for(rest, "-h") => {
            print(command.help())
        }
        (Some(command), _) => Call::parse(command, rest).and_then(|call| (command.run)(&call)),
        (None, "help" | "--help" | "-h") => {
            let topic = rest.first().and_then(|name| named(name.to_str()?));
            print(topic.map_or_else(commands::overview, |command| command.help()))
        }
        (None, "--version" | "-V") => print(format!("hanoi {}\n", env!("CARGO_PKG_VERSION"))),
        (None, "") => Err(format!("a command is needed\n\n{}", commands::overview().trim_end())),
        (None, _) => {
            let names = text::join(commands::ALL.iter().map(|command| command.name), ", ");
            Err(format!(
                "there is no command \"{}\". The commands are: {names}",
                text::preview(&*first)
            ))
        }
    };
    let status = result.unwrap_or_else(|error| {
        terminal::warn(&format!("hanoi: {error}\n"));
        if asks_for(rest, "--json") {
            _ = Json::Object(vec![("error", error.into())]).print();
        }
        command.map_or(2, |command| command.error_status)
    });
    ExitCode::from(judge::caught_signal().map_or(status, |signal| 128 + signal))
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
