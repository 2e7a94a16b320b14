//! The explanation of a failure. A built-in problem gives its own, and the judge adds to that.

use crate::messages::hints::{HintRank, Hints};
use crate::messages::paragraph::Paragraph;
use crate::util::text;
use std::iter;
use std::ops::RangeInclusive;

/// A paragraph may have `MOST_LINES`. If the report is then too long, it is cut to
/// `SHORTENED_LINES`.
pub const MOST_LINES: usize = 200;
const SHORTENED_LINES: RangeInclusive<usize> = 7..=20;

#[derive(Clone, Debug)]
pub struct Explanation {
    /// The reason for a failure, in one line.
    pub headline: String,
    /// The faulty line of the output. `None` stands for the first line that differs from the
    /// answer.
    pub line: Option<usize>,
    /// Drawings and other indented paragraphs.
    pub details: Vec<Paragraph>,
    pub hints: Hints,
    pub diagnosis: Option<Diagnosis>,
    /// The headline says that a number looks overflowed or rounded.
    pub is_symptom: bool,
}

/// The textbook recursion with one mistake marked in it. A report never shortens this.
#[derive(Clone, Debug)]
pub struct Diagnosis {
    /// Where the mistake is, as JSON names it. A right recursion for another problem has no place.
    pub place: Option<&'static str>,
    pub text: String,
    /// The recursion that it shows makes no move, or several, for one disk.
    pub fails_on_one_disk: bool,
}

/// The diagnoses of several cases of one program.
///
/// One case can mislead. A program that always moves three disks looks, at n = 4, exactly like one
/// whose base case prints nothing. So a diagnosis is given only if all the cases agree on it.
#[derive(Default)]
pub struct DiagnosisVotes {
    /// One for each case that is large enough to show a mistake. `None` if it shows none.
    pub of_cases: Vec<Option<Diagnosis>>,
    pub has_one_disk_passed: bool,
}

impl DiagnosisVotes {
    fn agreed(&self) -> Option<&Diagnosis> {
        let first = self.of_cases.first()?.as_ref()?;
        for other in &self.of_cases {
            if other.as_ref()?.place != first.place {
                return None;
            }
        }
        if first.fails_on_one_disk && self.has_one_disk_passed {
            return None;
        }
        Some(first)
    }
}

impl Explanation {
    pub fn new(headline: impl Into<String>) -> Explanation {
        Explanation {
            headline: headline.into(),
            line: None,
            details: Vec::new(),
            hints: Hints::default(),
            diagnosis: None,
            is_symptom: false,
        }
    }

    pub fn symptom(headline: String) -> Explanation {
        Explanation { is_symptom: true, ..Explanation::new(headline) }
    }

    pub fn at(self, line: Option<usize>) -> Explanation {
        Explanation { line, ..self }
    }

    pub fn with(mut self, paragraph: impl Into<Paragraph>) -> Explanation {
        let paragraph = paragraph.into();
        if !paragraph.is_empty() {
            self.details.push(paragraph);
        }
        self
    }

    pub fn with_hint(mut self, rank: HintRank, hint: impl Into<String>) -> Explanation {
        self.hints.add(rank, hint);
        self
    }

    /// Takes the diagnosis that all cases give, or none if they disagree.
    pub fn take_agreed_diagnosis(&mut self, diagnoses: &DiagnosisVotes) {
        self.diagnosis = diagnoses.agreed().cloned();
        if self.diagnosis.is_some() && diagnoses.of_cases.len() > 1 {
            self.hints.outrank(HintRank::OtherCases);
        }
    }

    /// All that follows the headline, in at most this many lines. Paragraphs are shortened first.
    pub fn body_within(&self, lines: usize) -> String {
        for first in 0..self.details.len() {
            for longest in iter::once(MOST_LINES).chain(SHORTENED_LINES.rev()) {
                let body = self.body_of(&self.details[first..], longest);
                if body.lines().count() <= lines {
                    return body;
                }
            }
        }
        self.body_of(&[], 0)
    }

    fn body_of(&self, details: &[Paragraph], longest: usize) -> String {
        let mut body = String::new();
        for detail in details {
            body += &format!("\n{}", detail.shortened(longest));
        }
        if let Some(diagnosis) = &self.diagnosis {
            body += &format!("\n{}", diagnosis.text);
        }
        let hint = self.hints.chosen();
        if !hint.is_empty() {
            body += &format!("\n{}", text::paragraph(&hint));
        }
        body
    }

    pub fn message(&self) -> String {
        self.message_within(usize::MAX)
    }

    pub fn message_within(&self, lines: usize) -> String {
        format!("{}\n{}", self.headline, self.body_within(lines)).trim().to_string()
    }
}
