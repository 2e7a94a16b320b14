//! A verdict, with what there is to say about it.

use super::os::Usage;
use crate::puzzle::slips::Diagnosis;
use crate::text;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::PresentationError => "PE",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
            Verdict::RuntimeError => "RE",
            Verdict::CompileError => "CE",
        })
    }
}

/// All of its text is safe to print.
#[derive(Clone)]
pub struct Report {
    pub verdict: Verdict,
    /// The reason for a failure, in one line.
    pub headline: String,
    /// Indented paragraphs, each after a blank line.
    pub details: String,
    /// The likely cause, in a sentence or two.
    pub hint: String,
    /// What this one output suggests. `Diagnoses` weighs it against the other cases.
    pub diagnosis: Option<Diagnosis>,
    /// Remarks on an accepted run.
    pub notes: Vec<String>,
    pub usage: Usage,
}

impl Report {
    pub fn new(verdict: Verdict, headline: impl Into<String>) -> Report {
        Report {
            verdict,
            headline: headline.into(),
            details: String::new(),
            hint: String::new(),
            diagnosis: None,
            notes: Vec::new(),
            usage: Usage::default(),
        }
    }

    pub fn accepted_with(note: &str) -> Report {
        Report { notes: vec![note.to_string()], ..Report::new(Verdict::Accepted, "") }
    }

    pub fn with_hint(self, hint: &str) -> Report {
        Report { hint: hint.to_string(), ..self }
    }

    pub fn with(mut self, paragraph: &str) -> Report {
        if !paragraph.is_empty() {
            self.details += &format!("\n{paragraph}");
        }
        self
    }

    pub fn accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn message(&self) -> String {
        let Report { headline, details, .. } = self;
        let message = format!(
            "{headline}\n{details}\n{}{}",
            text::paragraph(&self.hint),
            self.notes.join("\n")
        );
        message.trim().to_string()
    }
}
