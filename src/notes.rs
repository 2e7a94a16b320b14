//! Remarks for the user, which gather while the command works and are printed with its report.

use crate::text;
use std::sync::Mutex;

static NOTES: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// A note that differs from an earlier one only in its numbers is dropped.
pub fn add(note: impl Into<String>) {
    let note = note.into();
    let mut notes = NOTES.lock().expect("no thread panics");
    if !notes.iter().any(|known| text::alike(known, &note)) {
        notes.push(note);
    }
}

pub fn list() -> Vec<String> {
    NOTES.lock().expect("no thread panics").clone()
}
