//! Saves a failing case, and overwrites nothing.

use crate::files;
use crate::judge::built::Judge;
use crate::judge::case::Case;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Debug)]
pub struct Saved {
    /// The `.in` file.
    pub path: PathBuf,
    pub has_an_answer_file: bool,
}

/// Takes the first name ID-1, ID-2, … that is free or holds this very case.
pub fn save(folder: &Path, judge: &Judge, case: &Case) -> Result<Saved, String> {
    files::create_folder(folder)?;
    // A checker needs no answer, so an empty file makes the case whole.
    let has_an_answer_file = case.answer.is_some() || judge.checker.is_some();
    let mut number = 0;
    loop {
        number += 1;
        let name = format!("{}-{number}", judge.task.id);
        if is_taken(&name, folder, judge, case) {
            continue;
        }
        let path = folder.join(format!("{name}.in"));
        let is_saved = if has_an_answer_file {
            claim_both(&path, &folder.join(format!("{name}.out")), case)?
        } else {
            files::claim(&path, &case.input)?
        };
        if is_saved {
            return Ok(Saved { path, has_an_answer_file });
        }
    }
}

fn is_taken(name: &str, folder: &Path, judge: &Judge, case: &Case) -> bool {
    let names = ["in", "out", "ans"].map(|ending| format!("{name}.{ending}"));
    // The user is told to move the case to `testdata/ID/`, where it must overwrite nothing either.
    if let Some(home) = &judge.task.testdata {
        if !files::are_one_file(home, folder) && names.iter().any(|name| home.join(name).exists()) {
            return true;
        }
    }
    names[1..].iter().any(|name| files::clashes(&folder.join(name), case.answer_text()))
}

/// False if one of the files holds something else.
fn claim_both(input: &Path, answer: &Path, case: &Case) -> Result<bool, String> {
    let is_new = !input.exists();
    if !files::claim(input, &case.input)? {
        return Ok(false);
    }
    let claimed = files::claim(answer, case.answer_text());
    // Half a case would stop the next `test --dir`.
    if claimed.is_err() && is_new {
        _ = fs::remove_file(input);
    }
    claimed
}
