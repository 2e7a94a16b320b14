//! Reads an `options.txt`, which holds options as on the command line.

use super::arguments::{Argument, Invocation};
use super::shell_words::{self, UnclosedQuote};
use super::usage::SETTINGS;
use crate::util::{files, text};
use std::path::Path;

/// Each option remembers its line, so that an error can name it.
pub fn read(path: &Path) -> Result<Invocation, String> {
    let text = files::read_text(path, 1)?.replace("\r\n", "\n").replace('\r', "\n");
    let name = text::path(path);
    let words = shell_words::split(&text).map_err(|UnclosedQuote { line, quote }| {
        format!("{name}, line {line}: the quote {quote} is not closed on its line")
    })?;
    let mut arguments = Vec::new();
    for word in words {
        arguments
            .push(Argument { text: word.text, place: Some(format!("{name}, line {}", word.line)) });
    }
    Invocation::split(SETTINGS, arguments)
        .map_err(|error| format!("{error}\nThe file takes {}", text::join(SETTINGS, ", ")))
}
