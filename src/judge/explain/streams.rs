//! Shows a program's input, output and stderr.

use crate::harness::RunResult;
use crate::judge::case::Outcome;
use crate::languages::{ParsedStderr, Program};
use crate::messages::explanation::MOST_LINES;
use crate::messages::paragraph::Paragraph;
use crate::util::text;

pub const OUTPUT_LINES: usize = 18;
/// An input of up to `WHOLE_INPUT` lines is shown whole, since it may hold many tests. A longer
/// one gets `INPUT_LINES`.
const WHOLE_INPUT: usize = 60;
pub const INPUT_LINES: usize = 8;
/// Functions that call each other repeat several lines in turn.
const LONGEST_CYCLE: usize = 6;
const LEAST_REPEATS: usize = 3;

pub fn show_input(input: &str) -> String {
    match input.lines().count() {
        1 => format!("  Input: {}", text::excerpt(input, 1).trim_start()),
        0..=WHOLE_INPUT => text::section("Input", input, WHOLE_INPUT),
        _ => text::section("Input", input, INPUT_LINES),
    }
}

/// The input, the output and stderr, for `--input` and `--case`.
pub fn streams(Outcome { case, run, .. }: &Outcome, program: &Program) -> String {
    let output = text::section("Output", &run.output, OUTPUT_LINES);
    let stderr = stderr_excerpt(&program.stderr(run), run);
    show_input(&case.input) + &output + &stderr.shortened(MOST_LINES)
}

/// Lines that repeat, alone or in a cycle, become one copy and a count.
pub fn stderr_excerpt(stderr: &ParsedStderr, run: &RunResult) -> Paragraph {
    let all = Vec::from_iter(stderr.text.lines());
    let mut lines = &all[..];
    let mut excerpt = Paragraph::default();
    excerpt.is_cut = run.measurements.stderr.is_cut;
    if !lines.is_empty() {
        excerpt.push("  Stderr:\n".into(), 0);
    }
    while !lines.is_empty() {
        let Cycle { length, repeats } = first_cycle(lines);
        for line in &lines[..length] {
            excerpt.push(format!("  {}", text::indented(line.as_bytes())), 1);
        }
        if repeats > 1 {
            let more = repeats - 1;
            let what = if length == 1 { "line".to_string() } else { format!("{length} lines") };
            excerpt.push(format!("    … the {what} above, {more} more times\n"), length * more);
        }
        lines = &lines[length * repeats..];
    }
    excerpt
}

struct Cycle {
    length: usize,
    repeats: usize,
}

/// The shortest run of lines that repeats at the start, or else the first line alone.
fn first_cycle(lines: &[&str]) -> Cycle {
    for length in 1..=LONGEST_CYCLE.min(lines.len()) {
        let repeats = lines.chunks(length).take_while(|chunk| **chunk == lines[..length]).count();
        if repeats >= LEAST_REPEATS {
            return Cycle { length, repeats };
        }
    }
    Cycle { length: 1, repeats: 1 }
}
