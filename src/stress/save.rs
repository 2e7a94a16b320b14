//! Saves a failing case where `hanoi test --dir` finds it.

use crate::files::{self, claim, clashes};
use crate::problems::Case;
use crate::Result;
use std::path::{Path, PathBuf};

/// Takes the first name ID-1, ID-2, … that is free or holds this very case. Returns the `.in` file.
pub fn save(folder: &Path, id: &str, case: &Case) -> Result<PathBuf> {
    files::create_folder(folder)?;
    let mut number = 0;
    loop {
        number += 1;
        let [input, output, answer] =
            ["in", "out", "ans"].map(|kind| folder.join(format!("{id}-{number}.{kind}")));
        if clashes(&output, &case.answer) || clashes(&answer, &case.answer) {
            continue;
        }
        if claim(&input, &case.text)? && claim(&output, &case.answer)? {
            return Ok(input);
        }
    }
}
