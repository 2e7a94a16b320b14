//! What a solution is judged on.

use super::collection::{Collection, Shelf};
use crate::languages::{self, Compiled, Context, Settings, Submitted};
use crate::notes::Notes;
use crate::problems::{self, Problem};
use crate::site::Terms;
use crate::Result;

pub struct Task {
    pub id: String,
    pub terms: Terms,
    /// Knows the format of an input, answers it, and makes more. An owner's problem has none.
    pub reference: Option<&'static Problem>,
    pub shelf: Shelf,
}

impl Task {
    pub fn of_id(word: &str, collection: &Collection) -> Result<Task> {
        let id = collection.id(word)?;
        let reference = problems::find(&id);
        let terms = reference.map_or(Terms::GENEROUS, Problem::terms);
        Ok(Task { shelf: collection.shelf(&id)?, id, terms, reference })
    }

    /// Builds what the user named, or else the task's own submission.
    pub fn build(&self, named: Option<&Submitted>, context: &Context) -> Result<Compiled> {
        if let Some(submitted) = named {
            return languages::build(submitted, context);
        }
        if self.shelf.unpacked.is_some() {
            context.notes.add(
                "outside a checkout, this used the copy of the submission that is built into \
                 hanoi. To judge a file, name it after the ID",
            );
        }
        languages::build(&Submitted::File(self.shelf.submission.clone()), context)
    }

    pub fn context(&self, settings: &Settings, notes: &Notes) -> Context {
        Context { terms: self.terms, settings: settings.clone(), notes: notes.clone() }
    }
}
