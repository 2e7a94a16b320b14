//! Where `bin/` and `testdata/` are: in the checkout around the current folder, or else in the copy
//! that is built into `hanoi`.

use crate::harness::TempDir;
use crate::judge::JudgingTask;
use crate::languages::ProgramSpec;
use crate::problems;
use crate::util::{files, text};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// A file as it was when `hanoi` was built. `build.rs` lists them.
struct EmbeddedFile {
    path: &'static str,
    bytes: &'static [u8],
}

const EMBEDDED_FILES: &[EmbeddedFile] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// Only a checkout's `Cargo.toml` names this file. A learner's own package may be called `hanoi`
/// too.
const GOLDEN_TEST: &str = "src/golden/main.rs";

/// The way from the current folder to the top of the checkout, which keeps paths in messages short.
pub fn checkout() -> Option<PathBuf> {
    let mut top = PathBuf::new();
    for folder in env::current_dir().ok()?.ancestors() {
        let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
        if manifest.contains(GOLDEN_TEST) {
            return Some(top);
        }
        top.push("..");
    }
    None
}

/// The IDs that have a file in `bin/` or a folder in `testdata/`.
pub fn present_ids() -> BTreeSet<String> {
    let Some(top) = checkout() else {
        return problems::ALL.iter().map(|it| it.id.into()).collect();
    };
    let mut sources = files::paths_in(&top.join("bin"));
    sources.retain(|path| path.extension() == Some("rs".as_ref()));
    let mut folders = files::paths_in(&top.join("testdata"));
    folders.retain(|path| path.is_dir());
    let stems = sources.iter().filter_map(|source| source.file_stem());
    let names = stems.chain(folders.iter().filter_map(|folder| folder.file_name()));
    let mut ids = BTreeSet::from_iter(names.map(|name| name.to_string_lossy().into_owned()));
    ids.retain(|id| !id.starts_with(['.', '#']));
    ids
}

/// The built-in problems, and then the user's own.
pub fn ids() -> Vec<String> {
    let mut ids = Vec::from_iter(problems::ALL.iter().map(|problem| problem.id.to_string()));
    let own = Vec::from_iter(present_ids().into_iter().filter(|id| !ids.contains(id)));
    ids.extend(own);
    ids
}

/// The ID that this word means: an ID, the path of its file, or a built-in ID in any letter case.
pub fn id(word: &str) -> Result<String, String> {
    let ids = ids();
    let bin = checkout().unwrap_or_default().join("bin");
    for id in &ids {
        let file = bin.join(format!("{id}.rs"));
        if id == word || (word.contains(id) && files::is_same_file(&file, word.as_ref())) {
            return Ok(id.clone());
        }
    }
    if let Some(problem) = problems::find(word) {
        return Ok(problem.id.into());
    }
    let all = text::escape(ids.join(", "));
    Err(format!("there is no problem \"{}\". The IDs are: {all}", text::preview(word)))
}

/// The task of judging the ID's own submission, with the usual settings.
pub fn task(id: &str) -> Result<JudgingTask, String> {
    let mut embedded_copy = None;
    let top = match checkout() {
        Some(top) => top,
        None => embedded_copy.insert(TempDir::new()?).path.clone(),
    };
    let mut submission = top.join(format!("bin/{id}.rs"));
    let mut testdata = top.join(format!("testdata/{id}"));
    let reference = problems::find(id);
    if let Some(reference) = reference {
        // What the ID lacks is taken from the built-in problem of that name.
        if !submission.exists() {
            submission = top.join(format!("bin/{}.rs", problems::submission(reference)));
        }
        if !testdata.exists() {
            testdata = top.join(format!("testdata/{}", reference.id));
        }
    }
    if let Some(temp_dir) = &embedded_copy {
        for EmbeddedFile { path, bytes } in EMBEDDED_FILES {
            if top.join(path) == submission || top.join(path).starts_with(&testdata) {
                temp_dir.write(path, bytes)?;
            }
        }
    }
    let mut task = JudgingTask::new(id, ProgramSpec::File(submission));
    if let Some(reference) = reference {
        task = task.with_reference(reference);
    }
    let other_ids = ids().into_iter().filter(|other| other != id).collect();
    Ok(JudgingTask { embedded_copy, other_ids, ..task.with_testdata(testdata) })
}

/// Whether a file of this name comes with the project.
pub fn comes_with_the_project(file: &Path) -> bool {
    problems::ALL.iter().any(|it| file.file_stem() == Some(problems::submission(it).as_ref()))
}
