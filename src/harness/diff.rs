//! Shows the expected output beside the program's, with one place marked.
//!
//! Row N of the table is line N of both texts, whether or not it is blank.

use crate::messages::paragraph::Paragraph;
use crate::util::text;

/// Outputs of up to this many lines are shown whole.
const SHORT_OUTPUT_LINES: usize = 16;
/// Otherwise this many lines are shown on each side of the marked one.
const CONTEXT_LINES: usize = 2;
/// Wider lines are shown one above the other.
const WIDEST_COLUMN: usize = 44;
/// How many characters of a very long line are shown before the marked column, and in all.
const CHARACTERS_BEFORE: usize = 40;
const CHARACTERS_SHOWN: usize = 64;
const BYTES_BEFORE_A_WORD: usize = 20;
const END: &str = "(the end)";

#[derive(Clone, Copy)]
pub enum LineEnds {
    /// The spaces at the end of a line are neither shown nor compared.
    Hidden,
    /// Each line is shown in quotes, with its spaces and its newline.
    Shown,
}

/// One line number of both texts. `None` means that the text has ended.
struct DiffRow<'a> {
    index: usize,
    expected: Option<&'a [u8]>,
    got: Option<&'a [u8]>,
}

/// `marked` counts the lines from 0. `title` is the heading of the left column.
pub fn table(
    title: &str,
    answer: &[u8],
    output: &[u8],
    marked: usize,
    ends: LineEnds,
) -> Paragraph {
    let line_count = text::lines(answer).count().max(text::lines(output).count());
    let mut first = 0;
    let mut end = line_count.max(marked + 1);
    if line_count > SHORT_OUTPUT_LINES {
        first = marked.saturating_sub(CONTEXT_LINES);
        end = end.min(marked + CONTEXT_LINES + 1);
    }
    let mut expected_lines = text::lines(answer).skip(first).map(|line| ends.apply(line));
    let mut got_lines = text::lines(output).skip(first).map(|line| ends.apply(line));
    let mut rows = Vec::new();
    for index in first..end {
        rows.push(DiffRow { index, expected: expected_lines.next(), got: got_lines.next() });
    }

    let widths = rows.iter().map(|row| text::width(&ends.show(row.expected)));
    let width = widths.fold(title.len().max(END.len()), usize::max);
    if width > WIDEST_COLUMN {
        return one_above_the_other(&rows[marked - first]).into();
    }
    let digits = end.to_string().len().max("line".len());
    let mut table = Paragraph::from(format!("  {:>digits$}  {title:width$}   got", "line"));
    for row in &rows {
        let left = ends.show(row.expected);
        let right = ends.show(row.got);
        let gap = " ".repeat(width - text::width(&left));
        let arrow = if row.index == marked { '>' } else { ' ' };
        // The rows above the mark are right, even where an option lets them differ.
        let sign = if row.index >= marked && row.expected != row.got { '≠' } else { ' ' };
        let start = format!("{arrow} {:>digits$}  {left}{gap} {sign} ", row.index + 1);
        let line = format!("{}\n", format!("{start}{right}").trim_end());
        if row.index != marked {
            table.push(line, 1);
            continue;
        }
        table.push_marked(line);
        if left != right {
            let column = text::width(&start) + text::width(common_start(&left, &right));
            table.push(format!("{}^\n", " ".repeat(column)), 0);
        }
    }
    if line_count > end {
        table.push(format!("  {:>digits$}\n", "…"), line_count - end);
    }
    table
}

impl LineEnds {
    fn apply(self, line: &[u8]) -> &[u8] {
        match self {
            LineEnds::Hidden => line.trim_ascii_end(),
            LineEnds::Shown => line,
        }
    }

    fn show(self, line: Option<&[u8]>) -> String {
        match (line, self) {
            (None, _) => END.to_string(),
            (Some(line), LineEnds::Hidden) => text::preview(line),
            (Some(line), LineEnds::Shown) => text::quoted(line),
        }
    }
}

fn common_start<'a>(one: &'a str, other: &str) -> &'a str {
    let mut others = other.chars();
    let end = one.find(|letter| others.next() != Some(letter));
    &one[..end.unwrap_or(one.len())]
}

/// Shows two lines that are too wide to stand side by side, such as numbers with many digits.
fn one_above_the_other(row: &DiffRow) -> String {
    let expected = row.expected.unwrap_or(END.as_bytes());
    let got = row.got.unwrap_or(END.as_bytes());
    let same_bytes = expected.iter().zip(got).take_while(|(expected, got)| expected == got).count();
    // The first difference may be in the middle of a character.
    let same = expected[..same_bytes].utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let column = same.chars().count();
    let skipped = if column < CHARACTERS_SHOWN { 0 } else { column - CHARACTERS_BEFORE };
    let start: usize = same.chars().take(skipped).map(char::len_utf8).sum();

    let lead = if start > 0 { "…" } else { "" };
    let [expected, got] = [expected, got].map(|line| text::cut(&line[start..], CHARACTERS_SHOWN));
    let gap = " ".repeat(text::width(lead) + text::width(&text::escape(&same[start..])));
    let rows = format!("  expected  {lead}{expected}\n  got       {lead}{got}\n");
    format!("{rows}            {gap}^ column {} of line {}\n", column + 1, row.index + 1)
}

/// Shows the word with this index in both texts, each within its line. The lines need not match.
pub fn at_word(answer: &[u8], output: &[u8], index: usize) -> String {
    let mut rows = String::new();
    for (title, all) in [("expected", answer), ("got", output)] {
        let (before, rest) = text::split_at_word(all, index);
        let before = before.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        let cut = if before.len() > BYTES_BEFORE_A_WORD { "…" } else { "" };
        let before = cut.to_string()
            + &text::escape(&before[before.len().saturating_sub(BYTES_BEFORE_A_WORD)..]);
        let rest = text::lines(rest).next().map_or(END.as_bytes(), <[u8]>::trim_ascii_end);
        let gap = " ".repeat((BYTES_BEFORE_A_WORD + 1).saturating_sub(text::width(&before)));
        rows += &format!("  {title:10}{gap}{before}{}\n", text::cut(rest, CHARACTERS_BEFORE));
    }
    format!("{rows}  {:10}{}^\n", "", " ".repeat(BYTES_BEFORE_A_WORD + 1))
}
