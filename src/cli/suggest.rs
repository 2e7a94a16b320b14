//! Works out which call was meant, from one with a natural mistake in it.

use super::usage::{Command, COMMAND};
use super::{shell, Call};
use crate::languages;
use crate::problems::{self, Problem};
use std::ffi::{OsStr, OsString};
use std::path::Path;

/// A line or two to add to an error, or nothing.
pub fn suggestion(command: &Command, words: &[OsString]) -> Option<String> {
    command.operands.first().filter(|operand| operand.contains("ID"))?;
    let call = Call::split(command, words).ok()?;
    let is_source = |word: &OsString| languages::of_file(word.as_ref()).is_some();
    let mut rest = call.operands.clone();
    let named = rest.iter().position(|word| !is_source(word) && problem_in(word).is_some());
    let problem = match named {
        Some(index) => problem_in(&rest.remove(index))?,
        None => rest.iter().find_map(|word| problem_in(word))?,
    };
    let line = |operands: &[OsString], trailing: &[OsString]| {
        let mut words: Vec<&OsStr> = ["hanoi", command.name, problem.id].map(OsStr::new).into();
        words.extend(operands.iter().map(OsString::as_os_str));
        words.extend(call.retyped(&command.flags()));
        words.extend(trailing.iter().map(OsString::as_os_str));
        shell::command_line(&words)
    };
    let takes_a_command = command.flags().contains(&COMMAND);
    if takes_a_command && rest.len() > 1 && call.trailing.is_empty() && !is_source(&rest[0]) {
        let as_it_is = line(&[], &[&[COMMAND.name.into()], &rest[..]].concat());
        return Some(match rest.iter().find(|word| is_source(word)) {
            Some(source) => format!(
                "Did you mean: {}\nOr, to run that very command: {as_it_is}",
                line(std::slice::from_ref(source), &[])
            ),
            None => format!("Did you mean: {as_it_is}"),
        });
    }
    let was_right = named == Some(0) && call.problem().is_ok();
    (!was_right && rest.len() < command.operands.len())
        .then(|| format!("Did you mean: {}", line(&rest, &[])))
}

/// The one problem that a word such as `11729`, `P1242`, `gena` or `boj11729.py` can stand for.
pub fn problem_in(word: &OsStr) -> Option<&'static Problem> {
    let word = Path::new(word).file_stem()?.to_string_lossy().to_lowercase();
    let digits =
        |text: &str| text.matches(|letter: char| letter.is_ascii_digit()).collect::<String>();
    let mut fitting = problems::ALL.iter().filter(|problem| match digits(&word).as_str() {
        "" => word.len() > 3 && word != "hanoi" && problem.id.contains(&word),
        number => number == digits(problem.id),
    });
    fitting.next().filter(|_| fitting.next().is_none()).copied()
}
