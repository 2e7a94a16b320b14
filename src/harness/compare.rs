//! Compares an output with the answer.

use super::verdict::{Ending, Verdict};
use crate::text;
use std::str;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Strictness {
    /// Blanks at line ends, and blank lines at the end, may differ.
    #[default]
    Usual,
    Exact,
    /// As `Exact`, and no other right answer passes either.
    VeryBytes,
    Loose(Slack),
}

/// What else may differ. With a tolerance, only the words are compared, and not their spacing.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Slack {
    /// The absolute or relative error that a number may have.
    pub tolerance: Option<f64>,
    pub ignores_case: bool,
    pub ignores_spaces: bool,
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
    /// Under a loose comparison, the word with this index is the first that really differs.
    WrongWord(usize),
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
            Comparison::Wrong | Comparison::WrongWord(_) => Verdict::WrongAnswer,
            Comparison::NoAnswer => Verdict::Ran,
            Comparison::Rejected { verdict, .. } => *verdict,
        }
    }
}

pub fn compare(answer: &str, output: &[u8], strictness: Strictness) -> Comparison {
    if output == answer.as_bytes() {
        return Comparison::Same;
    }
    let slack = if let Strictness::Loose(slack) = strictness { slack } else { Slack::default() };
    match slack.first_difference(answer.as_bytes(), output) {
        Some(_) if slack == Slack::default() => return Comparison::Wrong,
        Some(index) => return Comparison::WrongWord(index),
        None if slack.ignores_spaces || slack.tolerance.is_some() => return Comparison::Same,
        None => {}
    }
    let is_exact = matches!(strictness, Strictness::Exact | Strictness::VeryBytes);
    let mut comparison = Comparison::Same;
    let mut expected_lines = text::lines(answer.as_bytes());
    let mut got_lines = text::lines(output);
    for index in 0.. {
        let expected = expected_lines.next().unwrap_or_default();
        let got = got_lines.next().unwrap_or_default();
        if expected.is_empty() && got.is_empty() {
            break;
        }
        if !slack.allows(expected, got) {
            if is_exact || !slack.allows(expected.trim_ascii_end(), got.trim_ascii_end()) {
                return Comparison::Layout { answer: answer.to_string(), index };
            }
            comparison = Comparison::LooseEnds;
        }
    }
    comparison
}

impl Slack {
    fn first_difference(self, answer: &[u8], output: &[u8]) -> Option<usize> {
        let mut got = text::words(output);
        let mut index = 0;
        for expected in text::words(answer) {
            if !got.next().is_some_and(|got| self.allows(expected, got)) {
                return Some(index);
            }
            index += 1;
        }
        got.next().map(|_| index)
    }

    fn allows(self, expected: &[u8], got: &[u8]) -> bool {
        if expected == got {
            return true;
        }
        let Ok(expected) = str::from_utf8(expected) else { return false };
        let Ok(got) = str::from_utf8(got) else { return false };
        let number = |word: &str| word.parse::<f64>().ok().filter(|number| number.is_finite());
        let numbers = number(expected).zip(number(got));
        let (Some(tolerance), Some((right, near))) = (self.tolerance, numbers) else {
            return self.ignores_case && expected.to_lowercase() == got.to_lowercase();
        };
        let scale = right.abs().max(1.0);
        match (expected.parse::<i128>(), got.parse::<i128>()) {
            // A double would lose the last digits of a long integer.
            (Ok(right), Ok(near)) => right.abs_diff(near) as f64 <= tolerance * scale,
            // An error of exactly the tolerance must pass, however the two numbers were rounded.
            _ => (right - near).abs() <= (tolerance + f64::EPSILON) * scale,
        }
    }
}
