//! The verdict and the diff for random pairs of texts, against naive versions of both.

use crate::harness::{CompareMode, LooseOptions, Tolerance, Verdict};
use crate::judge::explain::wrong_output;
use crate::judge::{Answer, Case, Outcome};
use crate::util::random::Random;

const PAIRS: usize = 2000;
const WORDS: [&str; 8] = ["0", "7", "-3", "0.5", "0.5001", "yes", "YES", "원판"];
const TOLERANCE: f64 = 0.01;
const END: &str = "(the end)";

fn random_line(random: &mut Random) -> String {
    let length = if random.one_in(40) { random.within(20..=90) } else { random.below(4) };
    random.picks(length, &WORDS).join(" ")
}

/// An answer as it is read from a file, and an output that is a few edits away from it.
fn random_pair(seed: usize) -> (String, String) {
    let random = &mut Random::new(1, seed);
    let count = if random.one_in(4) { random.within(15..=40) } else { random.below(6) };
    let mut lines = Vec::from_iter((0..count).map(|_| random_line(random) + "\n"));
    let answer = lines.concat();
    for _ in 0..random.below(3) {
        let place = random.within(0..=lines.len());
        if place == lines.len() || random.one_in(6) {
            lines.insert(place, random_line(random) + "\n");
            continue;
        }
        let line = &lines[place];
        lines[place] = match random.below(8) {
            0 => String::new(),
            1 => "\n".into(),
            2 => line.replace('\n', random.pick(&[" \n", "\t\n", "\r\n", " ", ""])),
            3 => line.replacen(' ', random.pick(&["  ", "\n"]), 1),
            4 => line.to_uppercase(),
            5 => line.replace("0.5001", "0.5"),
            6 => line.replace('\n', "7\n"),
            _ => random_line(random) + "\n",
        };
    }
    (answer, lines.concat())
}

fn outcome(answer: &str, output: &str, compare_mode: CompareMode) -> Outcome {
    let case = Case::new(String::new()).with_answer(Answer::plain(answer.into()));
    Outcome::of_output(case, output.into(), compare_mode)
}

fn trimmed_lines(text: &str) -> Vec<&str> {
    text.lines().map(str::trim_end).collect()
}

fn are_equal_words(expected: &str, got: &str, tolerance: Option<Tolerance>) -> bool {
    let (Ok(right), Ok(near)) = (expected.parse::<f64>(), got.parse::<f64>()) else {
        return expected == got;
    };
    match tolerance {
        None => expected == got,
        Some(Tolerance::Absolute(error)) => (right - near).abs() <= error,
        Some(Tolerance::AbsoluteOrRelative(error)) => {
            (right - near).abs() <= error * right.abs().max(1.0)
        }
    }
}

fn naive_verdict(answer: &str, output: &str, compare_mode: CompareMode) -> Verdict {
    let loose =
        if let CompareMode::Loose(loose) = compare_mode { loose } else { LooseOptions::default() };
    let [answer, output] =
        [answer, output]
            .map(|text| if loose.ignores_case { text.to_lowercase() } else { text.into() });
    let [expected, got] = [&answer, &output].map(|text| Vec::from_iter(text.split_whitespace()));
    let mut pairs = expected.iter().zip(&got);
    if expected.len() != got.len() || !pairs.all(|(a, b)| are_equal_words(a, b, loose.tolerance)) {
        return Verdict::WrongAnswer;
    }
    let has_the_layout = if compare_mode == CompareMode::Exact {
        answer == output
    } else {
        trimmed_lines(answer.trim_end()) == trimmed_lines(output.trim_end())
    };
    if has_the_layout || loose.ignores_spaces || loose.tolerance.is_some() {
        return Verdict::Accepted;
    }
    Verdict::PresentationError
}

fn all_comparisons() -> Vec<CompareMode> {
    let mut comparisons = vec![CompareMode::Usual, CompareMode::Exact];
    let absolute = Some(Tolerance::Absolute(TOLERANCE));
    for tolerance in [None, absolute, Some(Tolerance::AbsoluteOrRelative(TOLERANCE))] {
        for ignores_case in [false, true] {
            for ignores_spaces in [false, true] {
                comparisons.push(CompareMode::Loose(LooseOptions {
                    tolerance,
                    ignores_case,
                    ignores_spaces,
                }));
            }
        }
    }
    comparisons
}

#[test]
fn the_verdict_is_that_of_a_naive_comparison_under_every_option() {
    for compare_mode in all_comparisons() {
        let mut failures = 0;
        for seed in 0..PAIRS {
            let (answer, output) = random_pair(seed);
            let verdict = outcome(&answer, &output, compare_mode).verdict();
            let expected = naive_verdict(&answer, &output, compare_mode);
            assert_eq!(verdict, expected, "{compare_mode:?}: {output:?} for {answer:?}");
            assert_eq!(outcome(&output, &output, compare_mode).verdict(), Verdict::Accepted);
            failures += usize::from(verdict.is_failure());
        }
        assert!((PAIRS / 5..PAIRS * 4 / 5).contains(&failures), "{failures} pairs fail");
    }
}

fn line_at<'a>(lines: &[&'a str], index: usize) -> &'a str {
    lines.get(index).copied().unwrap_or(END)
}

fn escaped(line: &str) -> String {
    line.replace('\t', "\\t").replace('\r', "\\r")
}

/// A long line is shown up to a "…".
fn shows(cell: &str, line: &str) -> bool {
    match cell.strip_suffix('…') {
        Some(start) => line.starts_with(start),
        None => cell == line,
    }
}

/// Checks the rows of a table, and returns the index of the marked one.
fn check_table(rows: &[&str], expected: &[&str], got: &[&str]) -> usize {
    let mut marked = Vec::new();
    let mut indices = Vec::new();
    for row in rows.iter().filter(|row| !["^", "…"].contains(&row.trim())) {
        let index = row[1..6].trim().parse::<usize>().unwrap() - 1;
        let after_the_number = row.get(8..).unwrap_or_default();
        let right = after_the_number.strip_prefix(line_at(expected, index)).expect(row);
        let right = right.trim_start().trim_start_matches('≠').trim_start();
        assert!(shows(right, escaped(line_at(got, index)).trim_start()), "{row}");
        indices.push(index);
        if row.starts_with('>') {
            assert!(row.contains('≠'), "{row}");
            marked.push(index);
        }
    }
    assert!(indices.windows(2).all(|pair| pair[1] == pair[0] + 1), "{rows:?}");
    assert_eq!(marked.len(), 1, "{rows:?}");
    marked[0]
}

/// Checks two long lines that are shown one above the other, and returns their index.
fn check_long_lines(rows: &[&str], expected: &[&str], got: &[&str]) -> usize {
    let place = rows[2].trim().strip_prefix("^ column ").unwrap();
    let (column, number) = place.split_once(" of line ").unwrap();
    let index = number.parse::<usize>().unwrap() - 1;
    let lines = [line_at(expected, index), line_at(got, index)];
    let same = lines[0].chars().zip(lines[1].chars()).take_while(|(a, b)| a == b).count();
    assert_eq!(column, (same + 1).to_string());
    for (row, line) in rows.iter().zip(lines) {
        assert!(
            escaped(line).contains(row.get(12..).unwrap_or_default().trim_matches('…')),
            "{row}"
        );
    }
    index
}

#[test]
fn every_row_is_the_real_line_and_the_first_that_differs_is_marked() {
    let ignoring_case =
        CompareMode::Loose(LooseOptions { ignores_case: true, ..LooseOptions::default() });
    let mut tables = 0;
    let mut long_lines = 0;
    for seed in 0..PAIRS {
        let (answer, output) = random_pair(seed);
        let compare_mode = if seed % 3 == 0 { ignoring_case } else { CompareMode::Usual };
        let outcome = outcome(&answer, &output, compare_mode);
        if outcome.verdict() != Verdict::WrongAnswer {
            continue;
        }
        let [expected, got] = [&answer, &output].map(|text| trimmed_lines(text));
        let mut first = 0;
        while line_at(&expected, first) == line_at(&got, first)
            || (seed % 3 == 0
                && line_at(&expected, first).eq_ignore_ascii_case(line_at(&got, first)))
        {
            first += 1;
        }
        let message = wrong_output(&outcome).message();
        assert!(message.starts_with(&format!("line {}: ", first + 1)), "seed {seed}: {message}");
        let rows = Vec::from_iter(message.lines().skip(2));
        let marked = if rows[0].starts_with("  line") {
            tables += 1;
            check_table(&rows[1..], &expected, &got)
        } else {
            long_lines += 1;
            check_long_lines(&rows, &expected, &got)
        };
        assert_eq!(marked, first, "seed {seed}: {message}");
    }
    assert!(tables > 300 && long_lines > 30, "{tables} tables and {long_lines} long lines");
}

#[test]
fn text_before_a_blank_first_line_is_not_called_a_prompt() {
    let reason = wrong_output(&outcome("\nb\n", "x\nb\n", CompareMode::Usual));
    assert_eq!(reason.headline, "line 1: the output is not the expected one");
    let reason = wrong_output(&outcome("\nb\n", "x y\nb\n", CompareMode::Usual));
    assert_eq!(reason.headline, "line 1: the output is not the expected one");
}
