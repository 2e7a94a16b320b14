//! The `[[bin]]` entries of `Cargo.toml`.

use crate::util::files;
use std::path::Path;

/// The text to append, unless an entry has this name or this file already. The ID needs no escapes.
pub fn missing_entry(cargo_toml: &Path, id: &str) -> Result<Option<String>, String> {
    let manifest = files::read_text(cargo_toml, 16)?;
    let path = format!("bin/{id}.rs");
    let mut is_in_a_bin = false;
    for line in manifest.lines() {
        let line = without_spaces_and_quotes(line);
        if line.starts_with('[') {
            is_in_a_bin = line == "[[bin]]";
        } else if is_in_a_bin && (line == format!("name={id}") || line == format!("path={path}")) {
            return Ok(None);
        }
    }
    let end_of_last_line = if manifest.ends_with('\n') { "" } else { "\n" };
    let entry =
        format!("{end_of_last_line}\n[[bin]]\nname = \"{id}\"\npath = \"{path}\"\ntest = false\n");
    Ok(Some(if manifest.contains("\r\n") { entry.replace('\n', "\r\n") } else { entry }))
}

/// A comment is dropped too.
fn without_spaces_and_quotes(line: &str) -> String {
    let code = line.split('#').next().unwrap_or_default();
    code.replace([' ', '\t', '"', '\''], "")
}
