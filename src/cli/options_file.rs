//! Reads `testdata/ID/options.txt`, which holds options as on the command line.

use super::arguments::Call;
use super::usage::SETTINGS;
use super::words::{self, UnclosedQuote, Word};
use crate::{files, text};
use std::path::Path;

/// Reads the options, and hands them to `apply`. An error of either names the line that causes it.
pub fn read<T>(path: &Path, apply: impl Fn(Call) -> Result<T, String>) -> Result<T, String> {
    let text = files::read_text(path, 1)?.replace("\r\n", "\n").replace('\r', "\n");
    let name = text::path(path);
    let words = words::split(&text).map_err(|UnclosedQuote { line, quote }| {
        format!("{name}, line {line}: the quote {quote} is not closed on its line")
    })?;
    let error = match parse(&words).and_then(&apply) {
        Ok(applied) => return Ok(applied),
        Err(error) => error,
    };
    // The word at fault is the first with which the same error appears.
    let mut line = 1;
    for (index, word) in words.iter().enumerate() {
        line = word.line;
        if parse(&words[..=index]).and_then(&apply).err().as_ref() == Some(&error) {
            break;
        }
    }
    Err(format!("{name}, line {line}: {error}\nThe file takes {}", text::join(SETTINGS, ", ")))
}

fn parse(words: &[Word]) -> Result<Call, String> {
    let words = Vec::from_iter(words.iter().map(|word| word.text.clone()));
    let options = Call::split(SETTINGS, &words)?;
    match options.operands.first() {
        Some(word) => Err(format!("\"{}\" is no option", text::path(word))),
        None => Ok(options),
    }
}
