//! Compares an output with the answer.

use super::tolerance::Tolerance;
use super::verdict::{Ending, Verdict};
use crate::text;
use std::str;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Strictness {
    /// Blanks at line ends, and blank lines at the end, may differ.
    #[default]
    Usual,
    /// The output may lack its last newline, but has no stray blanks or blank lines.
    NoStrayBlanks,
    Exact,
    /// As `Exact`, and no other right answer passes either.
    VeryBytes,
    Loose(Slack),
}

/// What else may differ. With a tolerance, only the words are compared, and not their spacing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Slack {
    pub tolerance: Option<Tolerance>,
    pub ignores_case: bool,
    pub ignores_spaces: bool,
}

#[derive(Debug, PartialEq)]
pub enum Comparison {
    Same,
    /// Only line ends or final blank lines differ.
    LooseEnds,
    /// The words are those of this answer, but the line with this index is laid out otherwise.
    Layout {
        answer: String,
        index: usize,
    },
    /// The words are wrong, and the line with this index is the first that differs.
    WrongLine(usize),
    /// The same where line breaks do not count, with the index of the first word that differs.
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
        if ending != Ending::Success {
            return ending.verdict();
        }
        match self {
            Comparison::Same | Comparison::LooseEnds | Comparison::OtherAnswer => Verdict::Accepted,
            Comparison::Layout { .. } => Verdict::PresentationError,
            Comparison::WrongLine(_) | Comparison::WrongWord(_) => Verdict::WrongAnswer,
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
    if let Some(index) = slack.first_difference(answer.as_bytes(), output) {
        if slack.ignores_layout() {
            return Comparison::WrongWord(index);
        }
        return Comparison::WrongLine(slack.equal_lines(answer.as_bytes(), output));
    }
    if slack.ignores_layout() {
        return Comparison::Same;
    }
    compare_layouts(answer, output, strictness, slack)
}

/// Compares two texts whose words are the same, line by line.
fn compare_layouts(
    answer: &str,
    output: &[u8],
    strictness: Strictness,
    slack: Slack,
) -> Comparison {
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
            let only_ends_differ = slack.allows(expected.trim_ascii_end(), got.trim_ascii_end());
            if !only_ends_differ || !strictness.forgives_the_end_of(got) {
                return Comparison::Layout { answer: answer.to_string(), index };
            }
            comparison = Comparison::LooseEnds;
        }
    }
    comparison
}

impl Strictness {
    /// Whether this line of the output may end otherwise than the answer's.
    fn forgives_the_end_of(self, line: &[u8]) -> bool {
        match self {
            Strictness::Usual | Strictness::Loose(_) => true,
            Strictness::NoStrayBlanks => {
                line != b"\n" && line.strip_suffix(b"\n").unwrap_or(line) == line.trim_ascii_end()
            }
            Strictness::Exact | Strictness::VeryBytes => false,
        }
    }
}

impl Slack {
    fn ignores_layout(self) -> bool {
        self.ignores_spaces || self.tolerance.is_some()
    }

    /// How many lines at the start are equal, apart from the spaces at their ends.
    pub fn equal_lines(self, answer: &[u8], output: &[u8]) -> usize {
        let mut count = 0;
        for (expected, got) in text::lines(answer).zip(text::lines(output)) {
            if !self.allows(expected.trim_ascii_end(), got.trim_ascii_end()) {
                break;
            }
            count += 1;
        }
        count
    }

    fn first_difference(self, answer: &[u8], output: &[u8]) -> Option<usize> {
        let mut got = text::words(output);
        let mut index = 0;
        for expected in text::words(answer) {
            if !got.next().is_some_and(|got| self.allows(expected, got)) {
                return Some(index);
            }
            index += 1;
        }
        if got.next().is_some() {
            return Some(index);
        }
        None
    }

    fn allows(self, expected: &[u8], got: &[u8]) -> bool {
        if expected == got {
            return true;
        }
        let Ok(expected) = str::from_utf8(expected) else { return false };
        let Ok(got) = str::from_utf8(got) else { return false };
        if let Some(tolerance) = self.tolerance {
            if let Some(are_close) = tolerance.allows(expected, got) {
                return are_close;
            }
        }
        self.ignores_case && expected.to_lowercase() == got.to_lowercase()
    }
}
