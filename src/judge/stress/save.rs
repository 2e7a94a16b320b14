//! Saves a failing case, and overwrites nothing.

use crate::judge::task::JudgingTask;
use crate::util::files;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Debug)]
pub struct SavedCase {
    /// The `.in` file.
    pub path: PathBuf,
    pub has_an_answer_file: bool,
}

/// Takes the first name ID-1, ID-2, … that is free or already holds the same case.
pub fn save(
    folder: &Path,
    task: &JudgingTask,
    input: &str,
    answer: Option<&str>,
) -> Result<SavedCase, String> {
    files::create_folder(folder)?;
    let mut number = 0;
    loop {
        number += 1;
        let name = format!("{}-{number}", task.id);
        if is_taken(&name, folder, task, answer) {
            continue;
        }
        let path = folder.join(format!("{name}.in"));
        let is_saved = match answer {
            Some(answer) => claim_both(&path, input, answer)?,
            None => files::create_if_missing(&path, input)?,
        };
        if is_saved {
            return Ok(SavedCase { path, has_an_answer_file: answer.is_some() });
        }
    }
}

fn is_taken(name: &str, folder: &Path, task: &JudgingTask, answer: Option<&str>) -> bool {
    let names = ["in", "out", "ans"].map(|extension| format!("{name}.{extension}"));
    // The user is told to move the case to `testdata/ID/`, where it must overwrite nothing either.
    if let Some(home) = &task.testdata {
        if !files::is_same_file(home, folder) && names.iter().any(|name| home.join(name).exists()) {
            return true;
        }
    }
    names[1..]
        .iter()
        .any(|name| files::holds_something_else(&folder.join(name), answer.unwrap_or_default()))
}

/// `path` is that of the input. False if one of the two files holds something else.
fn claim_both(path: &Path, input: &str, answer: &str) -> Result<bool, String> {
    let is_new = !path.exists();
    if !files::create_if_missing(path, input)? {
        return Ok(false);
    }
    let claimed = files::create_if_missing(&path.with_extension("out"), answer);
    // An input without its answer could make the next `test --dir` fail.
    if claimed.is_err() && is_new {
        _ = fs::remove_file(path);
    }
    claimed
}
