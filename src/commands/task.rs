//! What a solution is judged on.

use super::collection::{Collection, Shelf};
use super::tool::Role;
use crate::languages::{self, Compiled, Context, Placement, Settings, Submitted};
use crate::notes::Notes;
use crate::problems::{self, Problem};
use crate::site::Terms;
use crate::Result;
use std::path::{Path, PathBuf};

pub struct Task {
    pub id: String,
    pub terms: Terms,
    /// Knows the format of an input, answers it, and makes more. An owner's problem has none.
    pub reference: Option<&'static Problem>,
    /// A solution that is given without an ID has none.
    pub shelf: Option<Shelf>,
}

impl Task {
    pub fn of_id(word: &str, collection: &Collection) -> Result<Task> {
        let id = collection.id(word)?;
        let reference = problems::find(&id);
        let terms = reference.map_or(Terms::GENEROUS, Problem::terms);
        Ok(Task { shelf: Some(collection.shelf(&id)?), id, terms, reference })
    }

    /// For a problem that only the user's options describe. It is called after the solution.
    pub fn without_id(solution: Option<&Path>) -> Task {
        let stem = solution.and_then(Path::file_stem).unwrap_or("solution".as_ref());
        let id = stem.to_string_lossy().replace(|letter: char| !letter.is_alphanumeric(), "_");
        Task { id, terms: Terms::GENEROUS, reference: None, shelf: None }
    }

    pub fn testdata(&self) -> Option<&Path> {
        self.shelf.as_ref().map(|shelf| &*shelf.testdata)
    }

    /// The tool that the user named, or else the one in `testdata/ID/`.
    pub fn tool(&self, role: Role, named: Option<&Path>) -> Result<Option<PathBuf>> {
        match (named, self.testdata()) {
            (None, Some(folder)) => role.find_in(folder),
            _ => Ok(named.map(PathBuf::from)),
        }
    }

    /// Builds what the user named, or else the task's own submission.
    pub fn build(&self, named: Option<&Submitted>, context: &Context) -> Result<Compiled> {
        if let Some(submitted) = named {
            return languages::build(submitted, context);
        }
        let shelf = self.shelf.as_ref().ok_or("SOLUTION is missing")?;
        if shelf.unpacked.is_some() {
            context.notes.add(
                "outside a checkout, this used the copy of the submission that is built into \
                 hanoi. To judge a file, name it after the ID",
            );
        }
        languages::build(&Submitted::File(shelf.submission.clone()), context)
    }

    pub fn context(&self, settings: &Settings, notes: &Notes) -> Context {
        Context {
            terms: self.terms,
            settings: settings.clone(),
            notes: notes.clone(),
            placement: Placement::Alone,
        }
    }
}
