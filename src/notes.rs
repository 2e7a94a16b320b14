//! Remarks for the user that gather while a command works.

use crate::text;
use std::sync::{Arc, Mutex};

/// Each is said once. Clones share one list.
#[derive(Clone, Default)]
pub struct Notes(Arc<Mutex<Vec<String>>>);

impl Notes {
    pub fn add(&self, note: impl Into<String>) {
        let note = note.into();
        let mut notes = self.0.lock().expect("no thread panics");
        if !notes.iter().any(|known| text::alike(known, &note)) {
            notes.push(note);
        }
    }

    pub fn list(&self) -> Vec<String> {
        self.0.lock().expect("no thread panics").clone()
    }
}
