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
        return Some(Report::new(Verdict::Accepted, OTHER_ANSWER));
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
        return Report::new(Verdict::Accepted, BYTES_DIFFER);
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

/// How far an output had got when time ran out, if it was right until then.
pub fn progress(case: &Case, output: &[u8]) -> Option<String> {
    let whole_lines = output.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
    let (got, expected) = (text::rows(&output[..whole_lines]), text::rows(case.answer.as_bytes()));
    let (printed, all) = (got.clone().count(), expected.clone().count());
    let right = 0 < printed
        && printed <= all
        && got.zip(expected).all(|(got, expected)| got.says(expected.text));
    right.then(|| format!("the output was right so far: {printed} of {}", text::count(all, "line")))
}

/// Where the output of a crashed program breaks off or goes wrong, which often points to the cause.
pub fn before_crash(case: &Case, output: &[u8]) -> String {
    if right_words(case, output, false).is_some() {
        return "  The answer was complete by then.\n".to_string();
    }
    match case.input.explain(output, &case.answer) {
        Some(Fault { reason, picture, .. }) => {
            format!("  Until then: {reason}\n\n{picture}").trim_end().to_string() + "\n"
        }
        None => String::new(),
    }
}
