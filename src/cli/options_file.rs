//! Reads `testdata/ID/options.txt`, which holds options as on the command line.

use super::arguments::Call;
use super::usage::SETTINGS;
use crate::{files, shell, text};
use std::ffi::OsString;
use std::path::Path;

/// Reads the options, and hands them to `apply`. An error of either names the line that causes it.
pub fn read<T>(path: &Path, apply: impl Fn(Call) -> Result<T, String>) -> Result<T, String> {
    let text = files::read_text(path, 1)?.replace("\r\n", "\n").replace('\r', "\n");
    let lines = Vec::from_iter(text.lines());
    let error = match parse(&lines).and_then(&apply) {
        Ok(applied) => return Ok(applied),
        Err(error) => error,
    };
    // The line at fault is the first with which the same error appears.
    let mut line = 1;
    while parse(&lines[..line.min(lines.len())]).and_then(&apply).err().as_ref() != Some(&error) {
        line += 1;
    }
    let options = text::join(SETTINGS, ", ");
    Err(format!("{}, line {line}: {error}\nThe file takes {options}", text::path(path)))
}

fn parse(lines: &[&str]) -> Result<Call, String> {
    let words = lines.iter().flat_map(|line| shell::words(line)).map(OsString::from);
    let options = Call::split(SETTINGS, &Vec::from_iter(words))?;
    match options.operands.first() {
        Some(word) => Err(format!("\"{}\" is no option", text::path(word))),
        None => Ok(options),
    }
}
