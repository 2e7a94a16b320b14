//! Where `bin/` and `testdata/` are: in the checkout around the current folder, or else in the copy
//! that `hanoi` carries.

use crate::files::{self, LARGEST_INPUT_MB};
use crate::harness::Scratch;
use crate::judge::task::Task;
use crate::languages::Submitted;
use crate::notes::Notes;
use crate::{problems, text, Result};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// A file as it was when `hanoi` was built. `build.rs` lists them.
struct Carried {
    path: &'static str,
    bytes: &'static [u8],
}

const CARRIED: &[Carried] = include!(concat!(env!("OUT_DIR"), "/carried.rs"));

pub enum Collection {
    /// The way to its top from the current folder, which keeps the paths in messages short.
    Checkout(PathBuf),
    Carried,
}

impl Collection {
    pub fn find() -> Collection {
        let mut top = PathBuf::new();
        for folder in env::current_dir().unwrap_or_default().ancestors() {
            let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
            if manifest.contains("\"hanoi\"") && folder.join("testdata").is_dir() {
                return Collection::Checkout(top);
            }
            top.push("..");
        }
        Collection::Carried
    }

    /// The built-in problems, and then the owner's.
    pub fn ids(&self) -> Vec<String> {
        let mut own = self.names_in("testdata");
        own.retain(|name| !name.contains('.'));
        for name in self.names_in("bin") {
            own.extend(name.strip_suffix(".rs").map(String::from));
        }
        own.retain(|id| problems::find(id).is_none() && !id.starts_with(['.', '#']));
        problems::ALL.iter().map(|problem| problem.id.to_string()).chain(own).collect()
    }

    /// The ID that this word means. A built-in one may come in any letter case.
    pub fn id(&self, word: &str) -> Result<String> {
        if let Some(problem) = problems::find(word) {
            return Ok(problem.id.into());
        }
        let ids = self.ids();
        if ids.iter().any(|id| id == word) {
            return Ok(word.into());
        }
        let ids = text::escape(ids.join(", "));
        Err(format!("there is no problem \"{}\". The IDs are: {ids}", text::preview(word)))
    }

    /// The text to paste.
    pub fn submission(&self, id: &str) -> Result<String> {
        let path = submission_path(id);
        match self {
            Collection::Checkout(top) => files::read_text(&top.join(path), LARGEST_INPUT_MB),
            Collection::Carried => match CARRIED.iter().find(|file| file.path == path) {
                Some(file) => Ok(String::from_utf8_lossy(file.bytes).into_owned()),
                None => Err(format!("there was no {path} when hanoi was built")),
            },
        }
    }

    /// The task of judging the ID's own submission, with the usual settings.
    pub fn task(&self, id: &str, notes: &Notes) -> Result<Task> {
        let submission = submission_path(id);
        let testdata = format!("testdata/{id}");
        let mut unpacked = None;
        let top = match self {
            Collection::Checkout(top) => top,
            Collection::Carried => {
                let scratch = unpacked.insert(Scratch::new()?);
                for Carried { path, bytes } in CARRIED {
                    if *path == submission || Path::new(path).starts_with(&testdata) {
                        scratch.write(path, bytes)?;
                    }
                }
                &scratch.path.clone()
            }
        };
        let mut task = Task::new(id.into(), Submitted::File(top.join(submission)), notes);
        if let Some(reference) = problems::find(id) {
            task.problem = reference;
        }
        task.other_ids = self.ids().into_iter().filter(|other| other != id).collect();
        Ok(Task { testdata: Some(top.join(testdata)), unpacked, ..task })
    }

    fn names_in(&self, folder: &str) -> BTreeSet<String> {
        match self {
            Collection::Checkout(top) => {
                let entries = fs::read_dir(top.join(folder)).into_iter().flatten().flatten();
                entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
            }
            Collection::Carried => {
                let inside = CARRIED.iter().filter_map(|file| file.path.strip_prefix(folder));
                inside.filter_map(|rest| rest.split('/').nth(1).map(String::from)).collect()
            }
        }
    }
}

fn submission_path(id: &str) -> String {
    format!("bin/{}.rs", problems::find(id).map_or(id, |it| problems::submission(it)))
}
