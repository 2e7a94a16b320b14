//! Compares an output with the answer.

use super::*;

#[derive(PartialEq)]
pub enum Comparison {
    Same,
    /// Not the reference's answer, but right as well.
    OtherAnswer,
    /// Only line ends or final blank lines differ.
    LooseEnds,
    /// The words are those of this answer, but the line with this index is laid out otherwise.
    Layout(String, usize),
    Wrong,
}

pub fn compare(answer: &Answer, output: &[u8], exact: bool) -> Comparison {
    if output == answer.text.as_bytes() {
        return Comparison::Same;
    }
    if text::words(output).eq(text::words(answer.text.as_bytes())) {
        return layout(&answer.text, output, exact);
    }
    let Form::Moves(list) = &answer.form else { return Comparison::Wrong };
    match list.other_answer(output) {
        Some(other) if other.as_bytes() == output => Comparison::OtherAnswer,
        Some(other) => layout(&other, output, exact),
        None => Comparison::Wrong,
    }
}

/// The words are right, so only the space between them can be wrong.
fn layout(answer: &str, output: &[u8], exact: bool) -> Comparison {
    let mut expected = text::lines(answer.as_bytes());
    let mut got = text::lines(output);
    for index in 0.. {
        let (expected, got) = match (expected.next(), got.next()) {
            (None, None) => break,
            (expected, got) => (expected.unwrap_or_default(), got.unwrap_or_default()),
        };
        if expected != got && (exact || expected.trim_ascii_end() != got.trim_ascii_end()) {
            return Comparison::Layout(answer.to_string(), index);
        }
    }
    Comparison::LooseEnds
}
