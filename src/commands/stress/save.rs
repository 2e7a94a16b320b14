//! Saves a failing case, and overwrites nothing.

use crate::problems::Case;
use crate::{files, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// Takes the first name ID-1, ID-2, … that is free or holds this very case. Returns the `.in` file.
pub fn save(folder: &Path, id: &str, case: &Case) -> Result<PathBuf> {
    files::create_folder(folder)?;
    let mut number = 0;
    loop {
        number += 1;
        let [input, output, answer] =
            ["in", "out", "ans"].map(|kind| folder.join(format!("{id}-{number}.{kind}")));
        if [&output, &answer].iter().any(|path| files::clashes(path, &case.answer.text)) {
            continue;
        }
        let is_new = !input.exists();
        if !files::claim(&input, &case.input)? {
            continue;
        }
        match files::claim(&output, &case.answer.text) {
            Ok(true) => return Ok(input),
            Ok(false) => {}
            Err(error) => {
                // Half a case would stop the next `test --dir`.
                if is_new {
                    _ = fs::remove_file(input);
                }
                return Err(error);
            }
        }
    }
}
