//! Command lines that the user can paste: for `cmd` on Windows, and for a POSIX shell elsewhere.

use crate::util::text;
use std::ffi::OsStr;

pub fn command_line(words: &[impl AsRef<OsStr>]) -> String {
    let quote = if cfg!(windows) { for_cmd } else { for_posix };
    text::join(words.iter().map(|word| quote(word.as_ref())), " ")
}

fn is_plain(word: &str, harmless: &str) -> bool {
    !word.is_empty()
        && word.chars().all(|letter| letter.is_alphanumeric() || harmless.contains(letter))
}

fn for_posix(word: &OsStr) -> String {
    let shown = text::path(word);
    if shown != word.to_string_lossy() {
        format!("$'{}'", word.as_encoded_bytes().escape_ascii())
    } else if is_plain(&shown, "-_./+:,=") {
        shown
    } else {
        format!("'{}'", shown.replace('\'', r"'\''"))
    }
}

fn for_cmd(word: &OsStr) -> String {
    let shown = text::path(word);
    if is_plain(&shown, r"-_./+:\") {
        return shown;
    }
    let mut quoted = String::from('"');
    let mut backslashes = 0;
    for letter in shown.chars() {
        // Backslashes count once only before a quote.
        if letter == '"' || letter == '%' {
            quoted += &r"\".repeat(backslashes);
        }
        match letter {
            '"' => quoted += "\"\"",
            // `%NAME%` is expanded even between quotes, but no variable has a quote in its name.
            '%' => quoted += "\"%\"",
            _ => quoted.push(letter),
        }
        backslashes = if letter == '\\' { backslashes + 1 } else { 0 };
    }
    quoted + &r"\".repeat(backslashes) + "\""
}
