//! Works out which call was meant, from one with a natural mistake in it.

use super::arguments::Call;
use super::collection;
use super::usage::{Command, COMMAND};
use crate::languages;
use crate::problems::{self, Reference};
use std::ffi::{OsStr, OsString};
use std::path::Path;

/// The command line that was meant, and perhaps a second one.
pub fn suggestion(command: &Command, words: &[OsString]) -> Option<String> {
    command.operands.first().filter(|operand| operand.contains("ID"))?;
    // The ID of a submission that the user added is not a misspelling of a built-in one.
    let is_own = |word: &OsString| {
        collection::id(&word.to_string_lossy()).is_ok_and(|id| problems::find(&id).is_none())
    };
    let call = Call::split(&command.flags(), words).ok()?;
    let call = Some(call).filter(|call| !call.needs_no_id() && !words.iter().any(is_own))?;
    let is_source = |word: &OsString| languages::of_file(word.as_ref()).is_some();
    let mut rest = call.operands.clone();
    let named = rest.iter().position(|word| !is_source(word) && problem_in(word).is_some());
    let problem = match named {
        Some(index) => problem_in(&rest.remove(index))?,
        None => rest.iter().find_map(|word| problem_in(word))?,
    };
    let line = |operands: &[OsString], trailing: &[OsString]| {
        let mut meant = call.clone();
        meant.operands = [&[problem.id.into()], operands].concat();
        meant.trailing.extend_from_slice(trailing);
        meant.retyped(command.name, &[], &command.flags())
    };
    let takes_a_command = command.flags().contains(&COMMAND);
    if takes_a_command && rest.len() > 1 && call.trailing.is_empty() && !is_source(&rest[0]) {
        let mut lines = line(&[], &rest);
        if let Some(source) = rest.iter().find(|word| is_source(word)) {
            let built = line(std::slice::from_ref(source), &[]);
            lines = format!("{built}\nOr, to run that very command: {lines}");
        }
        return Some(lines);
    }
    let was_right = named == Some(0) && call.problem().is_ok();
    (!was_right && rest.len() < command.operands.len()).then(|| line(&rest, &[]))
}

/// The one problem that a word such as `11729`, `P1242`, `gena` or `boj11729.py` can stand for.
pub fn problem_in(word: &OsStr) -> Option<&'static Reference> {
    let word = Path::new(word).file_stem()?.to_string_lossy().to_lowercase();
    let digits = |text: &str| String::from_iter(text.chars().filter(char::is_ascii_digit));
    let mut fitting = problems::ALL.iter().filter(|problem| match digits(&word).as_str() {
        "" => word.len() > 3 && word != "hanoi" && problem.id.contains(&word),
        number => number == digits(problem.id),
    });
    fitting.next().filter(|_| fitting.next().is_none()).copied()
}
