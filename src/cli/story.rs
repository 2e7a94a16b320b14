//! The explanation of one failure, which `test` and `stress` print last.

use super::terminal;
use crate::judge::Report;
use crate::problems::Case;
use crate::text;

const INPUT_LINES: usize = 12;

/// `title` follows the verdict.
pub fn tell(title: &str, case: &Case, report: &Report) -> String {
    let badge = terminal::badge(report.verdict);
    let mut story =
        format!("{badge} {title}\n{}\n{}", text::paragraph(&report.headline), input(case));
    story += &report.details;
    if !report.hint.is_empty() {
        story += &format!("\n{}", text::paragraph(&report.hint));
    }
    story
}

pub fn input(case: &Case) -> String {
    let lines = text::excerpt(&case.text, INPUT_LINES);
    match case.text.lines().count() {
        1 => format!("  Input: {}", lines.trim_start()),
        _ => format!("  Input:\n{}", text::indent(&lines)),
    }
}
