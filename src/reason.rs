//! The reason for a failure, in words. A problem gives its own, and `explain` adds to that.

use crate::text;

#[derive(Clone, Default)]
pub struct Reason {
    /// The reason for a failure, in one line.
    pub headline: String,
    /// The line of the output. Without one, it is the first that differs from the reference's.
    pub line: Option<usize>,
    /// Drawings and other indented paragraphs.
    pub details: Vec<String>,
    /// The likely cause, in a sentence or two.
    pub hint: String,
    pub diagnosis: Diagnosis,
    /// The headline points to a number's type, which tells more than the right answer does.
    pub is_symptom: bool,
}

/// The recursion with its slip marked, which is never shortened.
#[derive(Clone, Default)]
pub struct Diagnosis {
    /// Where the slip is, as JSON names it.
    pub place: Option<&'static str>,
    pub text: String,
}

impl Reason {
    pub fn new(headline: impl Into<String>) -> Reason {
        Reason { headline: headline.into(), ..Reason::default() }
    }

    pub fn symptom(headline: String) -> Reason {
        Reason { headline, is_symptom: true, ..Reason::default() }
    }

    pub fn at(self, line: Option<usize>) -> Reason {
        Reason { line, ..self }
    }

    pub fn with(mut self, paragraph: String) -> Reason {
        self.details.extend((!paragraph.is_empty()).then_some(paragraph));
        self
    }

    pub fn with_hint(self, hint: impl Into<String>) -> Reason {
        Reason { hint: hint.into(), ..self }
    }

    /// All that follows the headline, each paragraph after a blank line.
    pub fn body(&self) -> String {
        let last = [self.diagnosis.text.clone(), text::paragraph(&self.hint)];
        let paragraphs = self.details.iter().chain(&last).filter(|text| !text.is_empty());
        paragraphs.map(|paragraph| format!("\n{paragraph}")).collect()
    }

    /// With a body of at most this many lines. Paragraphs are shortened before any is left out.
    pub fn within(mut self, lines: usize) -> Reason {
        let mut longest = 20;
        while self.body().lines().count() > lines && !self.details.is_empty() {
            if longest < 7 {
                self.details.remove(0);
            }
            self.details =
                self.details.iter().map(|text| text::shorten(text, longest.max(7))).collect();
            longest = longest.saturating_sub(1);
        }
        self
    }

    pub fn message(&self) -> String {
        format!("{}\n{}", self.headline, self.body()).trim().to_string()
    }
}
