//! Saves a failing case, and overwrites nothing.

use crate::files;
use crate::judge::task::Task;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Debug)]
pub struct Saved {
    /// The `.in` file.
    pub path: PathBuf,
    pub has_an_answer_file: bool,
}

/// Takes the first name ID-1, ID-2, … that is free or holds this very case.
pub fn save(
    folder: &Path,
    task: &Task,
    input: &str,
    answer: Option<&str>,
) -> Result<Saved, String> {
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
            None => files::claim(&path, input)?,
        };
        if is_saved {
            return Ok(Saved { path, has_an_answer_file: answer.is_some() });
        }
    }
}

fn is_taken(name: &str, folder: &Path, task: &Task, answer: Option<&str>) -> bool {
    let names = ["in", "out", "ans"].map(|ending| format!("{name}.{ending}"));
    // The user is told to move the case to `testdata/ID/`, where it must overwrite nothing either.
    if let Some(home) = &task.testdata {
        if !files::are_one_file(home, folder) && names.iter().any(|name| home.join(name).exists()) {
            return true;
        }
    }
    names[1..].iter().any(|name| files::clashes(&folder.join(name), answer.unwrap_or_default()))
}

/// `path` is that of the input. False if one of the two files holds something else.
fn claim_both(path: &Path, input: &str, answer: &str) -> Result<bool, String> {
    let is_new = !path.exists();
    if !files::claim(path, input)? {
        return Ok(false);
    }
    let claimed = files::claim(&path.with_extension("out"), answer);
    // Half a case would stop the next `test --dir`.
    if claimed.is_err() && is_new {
        _ = fs::remove_file(path);
    }
    claimed
}
