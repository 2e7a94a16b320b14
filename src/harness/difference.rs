//! Shows the expected output beside the program's, with one place marked.

use crate::text::{self, Line};

/// Outputs of up to this many lines are shown whole.
const SHORT: usize = 16;
/// Otherwise this many lines are shown on each side of the marked one.
const AROUND: usize = 2;
/// Wider lines stand one above the other.
const WIDEST_COLUMN: usize = 44;
/// How much of a very long line is shown before the marked column, and in all.
const LEAD: usize = 40;
const WINDOW: usize = 64;
const WORD_LEAD: usize = 20;
const END: &str = "(the end)";

/// `marked` counts the lines from 0. `show` makes a line safe to print.
pub fn table<'a>(
    title: &str,
    expected: impl Iterator<Item = Line<'a>> + Clone,
    got: impl Iterator<Item = Line<'a>> + Clone,
    marked: usize,
    show: fn(&[u8]) -> String,
) -> String {
    let is_short = expected.clone().nth(SHORT).is_none() && got.clone().nth(SHORT).is_none();
    let first = if is_short { 0 } else { marked.saturating_sub(AROUND) };
    let count = if is_short { SHORT + 1 } else { marked + AROUND + 1 - first };
    let expected: Vec<Line> = expected.skip(first).take(count + 1).collect();
    let got: Vec<Line> = got.skip(first).take(count + 1).collect();
    let marked = marked - first;
    let width =
        expected.iter().map(|line| text::width(&show(line.text))).fold(title.len(), usize::max);
    if width > WIDEST_COLUMN {
        return one_above_the_other(text_at(&expected, marked), text_at(&got, marked));
    }
    let width = width.max(END.len());
    let height = expected.len().max(got.len()).max(marked + 1);
    let digits = got.last().map_or(0, |line| line.number.to_string().len()).max("line".len());
    let mut table = format!("  {:>digits$}  {title:width$}   got\n", "line");
    for index in 0..height.min(count) {
        let left = cell(expected.get(index), index, marked, show);
        let right = cell(got.get(index), index, marked, show);
        let sign = if index == marked { '>' } else { ' ' };
        let number = got.get(index).map_or(String::new(), |line| line.number.to_string());
        let gap = " ".repeat(width - text::width(&left));
        let differs =
            if left == right || left.is_empty() || right.is_empty() { ' ' } else { '≠' };
        let start = format!("{sign} {number:>digits$}  {left}{gap} {differs} ");
        table += format!("{start}{right}").trim_end();
        table.push('\n');
        if index == marked && left != right {
            let column = text::width(&start) + text::width(common_start(&left, &right));
            table += &format!("{}^\n", " ".repeat(column));
        }
    }
    if height > count {
        table += &format!("  {:>digits$}\n", "…");
    }
    table
}

/// A text that has ended says so only in the marked row.
fn cell(line: Option<&Line>, row: usize, marked: usize, show: fn(&[u8]) -> String) -> String {
    match line {
        Some(line) => show(line.text),
        None if row == marked => END.to_string(),
        None => String::new(),
    }
}

fn text_at<'a>(lines: &[Line<'a>], index: usize) -> &'a [u8] {
    lines.get(index).map_or(END.as_bytes(), |line| line.text)
}

fn common_start<'a>(one: &'a str, other: &str) -> &'a str {
    let mut others = other.chars();
    let end = one.find(|letter| others.next() != Some(letter));
    &one[..end.unwrap_or(one.len())]
}

/// Shows two lines that are too wide to stand side by side, such as numbers with many digits.
fn one_above_the_other(expected: &[u8], got: &[u8]) -> String {
    let same = expected.iter().zip(got).take_while(|(expected, got)| expected == got).count();
    let start = if same < WINDOW { 0 } else { same - LEAD };
    let lead = if start > 0 { "…" } else { "" };
    let [expected, got] = [expected, got].map(|line| text::cut(&line[start..], WINDOW));
    let gap = " ".repeat(text::width(lead) + same - start);
    let rows = format!("  expected  {lead}{expected}\n  got       {lead}{got}\n");
    format!("{rows}            {gap}^ column {}\n", same + 1)
}

/// Shows the word with this index in both texts, each within its line. The lines need not match.
pub fn at_word(answer: &[u8], output: &[u8], index: usize) -> String {
    let mut rows = String::new();
    for (title, all) in [("expected", answer), ("got", output)] {
        let (before, rest) = text::split_at_word(all, index);
        let before = before.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        let cut = if before.len() > WORD_LEAD { "…" } else { "" };
        let before =
            cut.to_string() + &text::escape(&before[before.len().saturating_sub(WORD_LEAD)..]);
        let rest = text::lines(rest).next().map_or(END.as_bytes(), <[u8]>::trim_ascii_end);
        let gap = " ".repeat((WORD_LEAD + 1).saturating_sub(text::width(&before)));
        rows += &format!("  {title:10}{gap}{before}{}\n", text::cut(rest, LEAD));
    }
    format!("{rows}  {:10}{}^\n", "", " ".repeat(WORD_LEAD + 1))
}
