//! Judges an output.

use super::{Report, Verdict};
use crate::problems::{Case, Fault};
use crate::text::{self, preview, Row};

const BYTES_DIFFER: &str =
    "the bytes differ at line ends or in final blank lines: a strict judge may say PE";
const OTHER_ANSWER: &str = "the answer is not the reference's, but right as well";

pub fn compare(case: &Case, output: &[u8], exact: bool) -> Report {
    // On Windows, C, Python and Java put a CR before every newline, unasked.
    let unix_lines = cfg!(windows).then(|| text::without_carriage_returns(output));
    let output = unix_lines.as_deref().unwrap_or(output);
    right_words(case, output, exact).unwrap_or_else(|| wrong(case, output))
}

/// AC or PE, if the output has the words of a right answer.
fn right_words(case: &Case, output: &[u8], exact: bool) -> Option<Report> {
    let answer = case.answer.as_bytes();
    if output == answer {
        return Some(Report::new(Verdict::Accepted, ""));
    }
    if text::words(output).eq(text::words(answer)) {
        return Some(layout(answer, output, exact));
    }
    let other = case.input.other_answer(output, &case.answer)?;
    if other.as_bytes() == output {
        return Some(Report::accepted_with(OTHER_ANSWER));
    }
    Some(layout(other.as_bytes(), output, exact))
}

/// Pairs the items off until they differ. An item is `None` past the end of its side.
fn first_difference<T>(
    mut expected: impl Iterator<Item = T>,
    mut got: impl Iterator<Item = T>,
    same: impl Fn(&Option<T>, &Option<T>) -> bool,
) -> Option<(usize, Option<T>, Option<T>)> {
    let pairs = (1..).map(|number| (number, expected.next(), got.next()));
    pairs
        .take_while(|(_, expected, got)| expected.is_some() || got.is_some())
        .find(|(_, expected, got)| !same(expected, got))
}

/// The words are right, so only the space between them can be wrong.
fn layout(answer: &[u8], output: &[u8], exact: bool) -> Report {
    let same = |expected: &Option<&[u8]>, got: &Option<&[u8]>| match exact {
        true => expected == got,
        false => expected.unwrap_or(b"").trim_ascii_end() == got.unwrap_or(b"").trim_ascii_end(),
    };
    let Some((line, expected, got)) =
        first_difference(text::lines(answer), text::lines(output), same)
    else {
        return Report::accepted_with(BYTES_DIFFER);
    };
    let how = match (expected.map(<[u8]>::trim_ascii_end), got.map(<[u8]>::trim_ascii_end)) {
        (_, Some([])) => "this blank line does not belong",
        (expected, got) if expected == got => "this line ends differently",
        _ => "they are spaced or split into lines differently",
    };
    let [expected, got] =
        [expected, got].map(|line| line.map(|line| format!("\"{}\"", preview(line))));
    Report::new(Verdict::PresentationError, format!("line {line}: the words are right, but {how}"))
        .with(&side_by_side(expected, got))
}

fn wrong(case: &Case, output: &[u8]) -> Report {
    if let Err(error) = text::utf8(output) {
        return Report::new(Verdict::WrongAnswer, format!("the output {error}"));
    }
    let same = |expected: &Option<Row>, got: &Option<Row>| {
        expected.zip(*got).is_some_and(|(expected, got)| got.says(expected.text))
    };
    let (_, expected, got) =
        first_difference(text::rows(case.answer.as_bytes()), text::rows(output), same)
            .unwrap_or_default();
    let differing = got.or(expected).map_or(1, |row| row.line);
    let Fault { line, reason, picture } =
        case.input.explain(output, &case.answer).unwrap_or(Fault {
            line: None,
            reason: "the output is not the expected one".to_string(),
            picture: String::new(),
        });
    let line = line.unwrap_or(differing);
    let [expected, got] = [expected, got].map(|row| row.map(|row| preview(row.text)));
    let mut comparison = side_by_side(expected, got);
    if line != differing {
        comparison.insert_str(
            0,
            &format!("  The first difference from the reference is on line {differing}:\n"),
        );
    }
    Report::new(Verdict::WrongAnswer, format!("line {line}: {reason}"))
        .with(&picture)
        .with(&comparison)
}

fn side_by_side(expected: Option<String>, got: Option<String>) -> String {
    let [expected, got] =
        [expected, got].map(|line| line.unwrap_or("(the end of the output)".to_string()));
    format!("  expected  {expected}\n  got       {got}\n")
}

/// The output without a last line that was cut off where a buffer happened to end.
fn whole_lines(output: &[u8]) -> &[u8] {
    &output[..output.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1)]
}

/// How many lines were printed and how many are expected, if the output was right so far.
pub fn progress(case: &Case, output: &[u8]) -> Option<(usize, usize)> {
    let mut expected = text::rows(case.answer.as_bytes());
    let mut printed = 0;
    for row in text::rows(whole_lines(output)) {
        if !row.says(expected.next()?.text) {
            return None;
        }
        printed += 1;
    }
    (printed > 0).then(|| (printed, printed + expected.count()))
}

/// Where the output of a crashed program breaks off or goes wrong, which often points to the cause.
pub fn before_crash(case: &Case, output: &[u8], by_signal: bool) -> String {
    if right_words(case, output, false).is_some() {
        return text::paragraph("The answer was complete by then.");
    }
    let so_far = match progress(case, output) {
        Some((printed, all)) => {
            format!("The output was right so far: {printed} of {}.", text::count(all, "line"))
        }
        None if whole_lines(output).is_empty() => String::new(),
        None => {
            let fault = case.input.explain(whole_lines(output), &case.answer);
            return text::paragraph(
                &fault.map_or(String::new(), |fault| format!("Before that, {}.", fault.reason)),
            );
        }
    };
    let lost = "Buffered output is lost in a crash, so it may have got further than it shows.";
    text::paragraph(&format!("{so_far} {}", if by_signal { lost } else { "" }))
}
