//! Shortens what a program wrote to stderr.

use crate::text;

/// Functions that call each other repeat several lines in turn.
const LONGEST_CYCLE: usize = 6;

pub fn excerpt(stderr: &str) -> String {
    let lines = fold(&Vec::from_iter(stderr.lines()));
    text::shorten(&text::section("Stderr", lines.join("\n"), lines.len()), super::MOST_LINES)
}

/// Replaces lines that repeat, alone or in a cycle, with one copy and a count.
fn fold(mut lines: &[&str]) -> Vec<String> {
    let mut folded = Vec::new();
    while !lines.is_empty() {
        let repeats = |cycle: usize| {
            lines.chunks(cycle).take_while(|chunk| **chunk == lines[..cycle]).count()
        };
        let cycle = (1..=LONGEST_CYCLE.min(lines.len())).find(|&cycle| repeats(cycle) > 2);
        let (length, times) = cycle.map_or((1, 1), |cycle| (cycle, repeats(cycle)));
        folded.extend(lines[..length].iter().map(|line| line.to_string()));
        if times > 1 {
            let what = if length == 1 { "line".to_string() } else { format!("{length} lines") };
            folded.push(format!("… the {what} above, {} more times", times - 1));
        }
        lines = &lines[length * times..];
    }
    folded
}
