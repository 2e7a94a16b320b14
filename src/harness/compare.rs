//! Compares an output with the answer.

use super::verdict::{Ending, Verdict};
use crate::text;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Strictness {
    /// Blanks at line ends, and blank lines at the end, may differ.
    #[default]
    Usual,
    Exact,
    /// As `Exact`, and no other right answer passes either.
    VeryBytes,
}

#[derive(PartialEq)]
pub enum Comparison {
    Same,
    /// Only line ends or final blank lines differ.
    LooseEnds,
    /// The words are those of this answer, but the line with this index is laid out otherwise.
    Layout {
        answer: String,
        index: usize,
    },
    Wrong,
    /// The output differs from the answer, but is right as well. A reference sets this, since the
    /// harness cannot tell a second right answer from a wrong one.
    OtherAnswer,
    NoAnswer,
    /// A checker gave WA or PE, in these words.
    Rejected {
        verdict: Verdict,
        words: String,
    },
}

impl Comparison {
    /// The output counts only if the program ended normally.
    pub fn verdict(&self, ending: Ending) -> Verdict {
        match self {
            _ if ending != Ending::Success => ending.verdict(),
            Comparison::Same | Comparison::LooseEnds | Comparison::OtherAnswer => Verdict::Accepted,
            Comparison::Layout { .. } => Verdict::PresentationError,
            Comparison::Wrong => Verdict::WrongAnswer,
            Comparison::NoAnswer => Verdict::Ran,
            Comparison::Rejected { verdict, .. } => *verdict,
        }
    }
}

pub fn compare(answer: &str, output: &[u8], strictness: Strictness) -> Comparison {
    if output == answer.as_bytes() {
        return Comparison::Same;
    }
    if !text::words(output).eq(text::words(answer.as_bytes())) {
        return Comparison::Wrong;
    }
    let mut expected_lines = text::lines(answer.as_bytes());
    let mut got_lines = text::lines(output);
    for index in 0.. {
        let expected = expected_lines.next().unwrap_or_default();
        let got = got_lines.next().unwrap_or_default();
        if expected.is_empty() && got.is_empty() {
            break;
        }
        let differs = match strictness {
            Strictness::Usual => expected.trim_ascii_end() != got.trim_ascii_end(),
            _ => expected != got,
        };
        if differs {
            return Comparison::Layout { answer: answer.to_string(), index };
        }
    }
    Comparison::LooseEnds
}
