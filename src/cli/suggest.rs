//! Suggests the command that the user meant, after a common mistake such as a misspelled ID.

use super::arguments::{Argument, Invocation};
use super::checkout;
use super::usage::{Subcommand, COMMAND};
use crate::languages;
use crate::problems::{self, Reference};
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::slice;

/// The command line that was meant, and perhaps a second one.
pub fn suggestion(command: &Subcommand, words: &[OsString]) -> Option<String> {
    let takes_an_id = command.operands.first()?.contains("ID") && command.name != "new";
    let call = Invocation::split(&command.flags(), Argument::of_command_line(words)).ok()?;
    if !takes_an_id || call.needs_no_id() || words.iter().any(|word| is_an_own_id(word)) {
        return None;
    }
    let mut rest = call.operands.clone();
    let named = rest.iter().position(|word| !is_a_source(word) && problem_in(word).is_some());
    let problem = match named {
        Some(index) => problem_in(&rest.remove(index))?,
        None => rest.iter().find_map(|word| problem_in(word))?,
    };
    let suggestion = Suggestion { command, call: &call, id: problem.id };
    let takes_a_command = command.flags().contains(&COMMAND);
    if takes_a_command && rest.len() > 1 && call.trailing.is_empty() && !is_a_source(&rest[0]) {
        let as_a_command = suggestion.line(&[], &rest);
        let Some(source) = rest.iter().find(|word| is_a_source(word)) else {
            return Some(as_a_command);
        };
        let built = suggestion.line(slice::from_ref(source), &[]);
        return Some(format!("{built}\nOr, to run exactly that command: {as_a_command}"));
    }
    let was_right = named == Some(0) && call.problem().is_ok();
    if was_right || rest.len() >= command.operands.len() {
        return None;
    }
    Some(suggestion.line(&rest, &[]))
}

struct Suggestion<'a> {
    command: &'a Subcommand,
    call: &'a Invocation,
    id: &'a str,
}

impl Suggestion<'_> {
    /// The call with these operands after the ID, and with these words after `--`.
    fn line(&self, operands: &[OsString], trailing: &[OsString]) -> String {
        let mut call = self.call.clone();
        call.operands = [&[self.id.into()], operands].concat();
        call.trailing.extend_from_slice(trailing);
        call.to_command_line(self.command.name, &[], &self.command.flags())
    }
}

/// The ID of a submission that the user added is not a misspelling of a built-in one.
fn is_an_own_id(word: &OsStr) -> bool {
    checkout::id(&word.to_string_lossy()).is_ok_and(|id| problems::find(&id).is_none())
}

fn is_a_source(word: &OsStr) -> bool {
    languages::of_file(word.as_ref()).is_some()
}

/// The one problem that a word such as `11729`, `P1242`, `gena` or `boj11729.py` can stand for.
pub fn problem_in(word: &OsStr) -> Option<&'static Reference> {
    let word = Path::new(word).file_stem()?.to_string_lossy().to_lowercase();
    let fitting = problems::ALL.iter().filter(|problem| may_stand_for(&word, problem.id));
    match Vec::from_iter(fitting)[..] {
        [only] => Some(only),
        _ => None,
    }
}

fn may_stand_for(word: &str, id: &str) -> bool {
    match digits(word).as_str() {
        "" => word.len() > 3 && word != "hanoi" && id.contains(word),
        number => number == digits(id),
    }
}

fn digits(text: &str) -> String {
    text.chars().filter(char::is_ascii_digit).collect()
}
