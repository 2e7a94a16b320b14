//! Judges an output.

use super::{difference, format_slips, Report, Verdict};
use crate::problems::{Case, Fault};
use crate::text::{self, preview};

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

/// The words are right, so only the space between them can be wrong.
fn layout(answer: &[u8], output: &[u8], exact: bool) -> Report {
    let mut expected = text::lines(answer);
    let mut got = text::lines(output);
    for index in 0.. {
        let (expected, got) = match (expected.next(), got.next()) {
            (None, None) => break,
            (expected, got) => (expected.unwrap_or_default(), got.unwrap_or_default()),
        };
        let only_ends_differ = expected.trim_ascii_end() == got.trim_ascii_end();
        if expected == got || (only_ends_differ && !exact) {
            continue;
        }
        let how = match got.trim_ascii_end() {
            [] if !got.is_empty() => "this blank line does not belong",
            _ if only_ends_differ => "this line ends differently",
            _ => "they are spaced or split into lines differently",
        };
        let quoted = |line: &[u8]| format!("\"{}\"", preview(line));
        let table = difference::table(
            "expected",
            text::all_rows(answer),
            text::all_rows(output),
            index,
            quoted,
        );
        let headline = format!("line {}: the words are right, but {how}", index + 1);
        return Report::new(Verdict::PresentationError, headline).with(&table);
    }
    Report::accepted_with(BYTES_DIFFER)
}

fn wrong(case: &Case, output: &[u8]) -> Report {
    let fault = format_slips::find(output, &case.answer)
        .or_else(|| case.input.explain(output, &case.answer));
    let fault =
        fault.unwrap_or_else(|| Fault::new(None, "the output is not the expected one".into()));
    let marked = match fault.line {
        Some(line) => text::rows(output).take_while(|row| row.line < line).count(),
        None => right_rows(case, output),
    };
    let line =
        text::rows(output).nth(marked).map_or_else(|| text::line_after(output), |row| row.line);
    let report = Report::new(Verdict::WrongAnswer, format!("line {line}: {}", fault.reason))
        .with(&fault.picture)
        .with(&side_by_side(case, output, marked))
        .with_hint(fault.hint);
    Report { diagnosis: case.input.diagnose(output), ..report }
}

/// How many rows at the start of the output are the reference's.
fn right_rows(case: &Case, output: &[u8]) -> usize {
    let pairs = text::rows(output).zip(text::rows(case.answer.as_bytes()));
    pairs.take_while(|(got, expected)| got.says(expected.text)).count()
}

fn side_by_side(case: &Case, output: &[u8], marked: usize) -> String {
    let has_others = case.input.other_answer(case.answer.as_bytes(), &case.answer).is_some();
    let title = if has_others { "expected (one right answer)" } else { "expected" };
    difference::table(
        title,
        text::rows(case.answer.as_bytes()),
        text::rows(output),
        marked,
        |row| preview(row),
    )
}

/// The output of a program that did not finish, up to where it stops being the expected one.
pub fn so_far(case: &Case, output: &[u8]) -> String {
    match whole_lines(output) {
        [] => String::new(),
        output if text::words(output).eq(text::words(case.answer.as_bytes())) => String::new(),
        output => side_by_side(case, output, right_rows(case, output)),
    }
}

/// The output without a last line that was cut off where a buffer happened to end.
fn whole_lines(output: &[u8]) -> &[u8] {
    &output[..output.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1)]
}

/// How many lines were printed and how many are expected, if the output was right so far.
pub fn progress(case: &Case, output: &[u8]) -> Option<(usize, usize)> {
    let printed = right_rows(case, whole_lines(output));
    let is_right = printed > 0 && text::rows(whole_lines(output)).nth(printed).is_none();
    is_right.then(|| (printed, case.answer.lines().count()))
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
