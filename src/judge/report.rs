//! A verdict, with what there is to say about it.

use super::os::Usage;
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
pub struct Report {
    pub verdict: Verdict,
    /// One line: the reason for a failure, or a remark on an output that is not the expected bytes.
    pub headline: String,
    /// Indented paragraphs, each after a blank line.
    pub details: String,
    pub usage: Usage,
}

impl Report {
    pub fn new(verdict: Verdict, headline: impl Into<String>) -> Report {
        Report {
            verdict,
            headline: headline.into(),
            details: String::new(),
            usage: Usage::default(),
        }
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
        format!("{}\n{}", self.headline, self.details).trim_end().to_string()
    }
}
