//! Notes for the user, which do not change the verdict. Each step returns its notes with its
//! result.

use std::path::PathBuf;

/// What a note is about. A report shows only the first note of each kind.
#[derive(Clone, Debug, PartialEq)]
pub enum NoteKind {
    EmbeddedSubmission,
    /// These files are in this folder.
    FilesNotRun(PathBuf),
    SmallStack,
    SanitizerNotUsed,
    JavaClassName,
    InputBeyondStatement,
    NoAnswer,
    AnsweredByReference,
    AnsweredByBruteForce,
    BruteForceBrokeALimit,
    AllAnswersEmpty,
    MaxNotChecked,
    AnotherRightAnswer,
    LineEndsDiffer,
    MuchStderr,
    CheckerAcceptedNothing,
    CheckerRejectsTheAnswer,
    ShrinkingStopped,
    NoSearchForAShorterInput,
    FailsOnlySometimes,
    CaseNotSaved,
}

#[derive(Clone, Debug)]
pub struct Note {
    pub kind: NoteKind,
    pub text: String,
}

/// At most one note of each kind, in the order in which they were added.
#[derive(Clone, Debug, Default)]
pub struct NoteList(Vec<Note>);

impl NoteList {
    pub fn add(&mut self, kind: NoteKind, text: impl Into<String>) {
        if !self.iter().any(|note| note.kind == kind) {
            self.0.push(Note { kind, text: text.into() });
        }
    }

    pub fn add_all(&mut self, other: &NoteList) {
        for note in other.iter() {
            self.add(note.kind.clone(), &note.text);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Note> {
        self.0.iter()
    }

    pub fn texts(&self) -> Vec<String> {
        self.iter().map(|note| note.text.clone()).collect()
    }
}
