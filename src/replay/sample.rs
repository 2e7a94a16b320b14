//! The start of an output, from which its style is learned.

use super::words;

const SAMPLE_BYTES: usize = 12_000;
const LONGEST_LINE: usize = 3000;

pub struct Sample {
    /// Only the lines that have a word or a number.
    pub lines: Vec<SampleLine>,
    pub is_whole_output: bool,
}

pub struct SampleLine {
    pub number: usize,
    pub text: String,
}

impl Sample {
    pub fn of(bytes: &[u8]) -> Sample {
        let mut lines = Vec::new();
        let mut length = 0;
        for line in words::lines(bytes) {
            let text = String::from_iter(words::readable(line.text).chars().take(LONGEST_LINE));
            if text.contains(char::is_alphanumeric) || text.contains(words::stands_alone) {
                length += text.len();
                lines.push(SampleLine { number: line.number, text });
            }
            if length > SAMPLE_BYTES {
                return Sample { lines, is_whole_output: false };
            }
        }
        Sample { lines, is_whole_output: true }
    }
}
