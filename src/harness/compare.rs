//! Compares an output with the answer.

use super::tolerance::Tolerance;
use super::verdict::{ExitReason, Verdict};
use crate::util::text;
use std::str;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum CompareMode {
    /// Spaces at the ends of lines, and blank lines at the end, may differ.
    #[default]
    Usual,
    /// The output may lack its last newline, but must have no trailing spaces or extra blank lines.
    NoTrailingSpaces,
    Exact,
    /// Like `Exact`, and a different right answer is not accepted either.
    Identical,
    Loose(LooseOptions),
}

/// The options that make a comparison less strict. With a tolerance, spacing is ignored too.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LooseOptions {
    pub tolerance: Option<Tolerance>,
    pub ignores_case: bool,
    pub ignores_spaces: bool,
}

#[derive(Debug, PartialEq)]
pub enum CompareResult {
    Equal,
    /// Only line ends or final blank lines differ.
    LineEndsDiffer,
    /// The words are the same as in this answer, but the line with this index has other spacing.
    WrongLayout {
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
    /// A checker gave WA or PE, with this message.
    Rejected {
        verdict: Verdict,
        message: String,
    },
}

impl CompareResult {
    /// The output counts only if the program exited normally.
    pub fn verdict(&self, exit_reason: ExitReason) -> Verdict {
        if exit_reason != ExitReason::Success {
            return exit_reason.verdict();
        }
        match self {
            CompareResult::Equal | CompareResult::LineEndsDiffer | CompareResult::OtherAnswer => {
                Verdict::Accepted
            }
            CompareResult::WrongLayout { .. } => Verdict::PresentationError,
            CompareResult::WrongLine(_) | CompareResult::WrongWord(_) => Verdict::WrongAnswer,
            CompareResult::NoAnswer => Verdict::Ran,
            CompareResult::Rejected { verdict, .. } => *verdict,
        }
    }
}

pub fn compare(answer: &str, output: &[u8], compare_mode: CompareMode) -> CompareResult {
    if output == answer.as_bytes() {
        return CompareResult::Equal;
    }
    let loose =
        if let CompareMode::Loose(loose) = compare_mode { loose } else { LooseOptions::default() };
    if let Some(index) = loose.first_difference(answer.as_bytes(), output) {
        if loose.ignores_layout() {
            return CompareResult::WrongWord(index);
        }
        return CompareResult::WrongLine(loose.equal_lines(answer.as_bytes(), output));
    }
    if loose.ignores_layout() {
        return CompareResult::Equal;
    }
    compare_layouts(answer, output, compare_mode, loose)
}

/// Compares two texts whose words are the same, line by line.
fn compare_layouts(
    answer: &str,
    output: &[u8],
    compare_mode: CompareMode,
    loose: LooseOptions,
) -> CompareResult {
    let mut comparison = CompareResult::Equal;
    let mut expected_lines = text::lines(answer.as_bytes());
    let mut got_lines = text::lines(output);
    for index in 0.. {
        let expected = expected_lines.next().unwrap_or_default();
        let got = got_lines.next().unwrap_or_default();
        if expected.is_empty() && got.is_empty() {
            break;
        }
        if !loose.allows(expected, got) {
            let only_ends_differ = loose.allows(expected.trim_ascii_end(), got.trim_ascii_end());
            if !only_ends_differ || !compare_mode.forgives_the_end_of(got) {
                return CompareResult::WrongLayout { answer: answer.to_string(), index };
            }
            comparison = CompareResult::LineEndsDiffer;
        }
    }
    comparison
}

impl CompareMode {
    /// Whether this line of the output may end differently from the answer's line.
    fn forgives_the_end_of(self, line: &[u8]) -> bool {
        match self {
            CompareMode::Usual | CompareMode::Loose(_) => true,
            CompareMode::NoTrailingSpaces => {
                line != b"\n" && line.strip_suffix(b"\n").unwrap_or(line) == line.trim_ascii_end()
            }
            CompareMode::Exact | CompareMode::Identical => false,
        }
    }
}

impl LooseOptions {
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
