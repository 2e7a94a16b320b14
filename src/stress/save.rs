//! Saves a failing case where `hanoi test --dir` finds it.

use crate::problems::Case;
use crate::{files, Result};
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

/// Takes the first name ID-1, ID-2, … that is free or holds this very case. Returns the `.in` file.
pub fn save(folder: &Path, id: &str, case: &Case) -> Result<PathBuf> {
    fs::create_dir_all(folder)
        .map_err(|error| files::cannot("create the folder", folder, error))?;
    let mut number = 0;
    loop {
        number += 1;
        let [input, output, answer] =
            ["in", "out", "ans"].map(|kind| folder.join(format!("{id}-{number}.{kind}")));
        let clashes = |path: &Path, text: &str| path.exists() && !holds(path, text);
        if clashes(&output, &case.answer) || clashes(&answer, &case.answer) {
            continue;
        }
        if claim(&input, &case.text)? && claim(&output, &case.answer)? {
            return Ok(input);
        }
    }
}

fn holds(path: &Path, text: &str) -> bool {
    path.is_file() && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}

/// Whether the file now holds the text. An existing file is never changed.
fn claim(path: &Path, text: &str) -> Result<bool> {
    let written = match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => return Ok(holds(path, text)),
        Err(error) => Err(error),
        Ok(mut file) => file.write_all(text.as_bytes()).inspect_err(|_| _ = fs::remove_file(path)),
    };
    written.map(|()| true).map_err(|error| files::cannot("write", path, error))
}
