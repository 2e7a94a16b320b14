//! What is wrong with the output of a program that exited normally.

use super::streams::OUTPUT_LINES;
use crate::harness::diff::{self, LineEnds};
use crate::harness::{CompareResult, LooseOptions};
use crate::judge::case::{Case, Outcome};
use crate::messages::explanation::Explanation;
use crate::messages::hints::HintRank;
use crate::messages::paragraph::Paragraph;
use crate::util::text::{self, preview};

/// No prompt has more lines or bytes than this.
const PROMPT_LINES: usize = 20;
const PROMPT_BYTES: usize = 1000;
const PROMPT_ENDS: [char; 6] = [':', '?', '>', '=', '：', '？'];
const CHECKER_LETTERS: usize = 300;
const NOT_EXPECTED: &str = "the output is not the expected one";
const ONE_OF_SEVERAL: &str = "expected (one right answer)";
const EMPTY_ANSWER: &str = "The answer is empty, and so was the checker's ANSWER.";
const NO_ANSWER: &str = "There is no answer for this input, so the checker's ANSWER was an \
    empty file. A checker that reads it needs a brute force, or an answer file.";

/// The reason for a WA or a PE.
pub fn wrong_output(Outcome { case, run, comparison, .. }: &Outcome) -> Explanation {
    let output = &run.output[..];
    match comparison {
        CompareResult::WrongLayout { answer, index } => {
            wrong_layout(answer.as_bytes(), output, *index)
        }
        CompareResult::WrongWord(index) => {
            wrong_word(case.answer_text().as_bytes(), output, *index)
        }
        CompareResult::Rejected { message, .. } => rejection(message, case, output),
        CompareResult::WrongLine(index) => wrong_line(case, output, *index),
        _ => Explanation::new(NOT_EXPECTED),
    }
}

/// `index` is that of the first line that differs from the answer.
fn wrong_line(case: &Case, output: &[u8], index: usize) -> Explanation {
    let fault = general_fault(output, case.answer_text())
        .or_else(|| first_fault(case, output))
        .unwrap_or_else(|| Explanation::new(NOT_EXPECTED));
    let number = fault.line.unwrap_or(index + 1);
    // Where several answers are right, a difference from one of them is not a mistake.
    let marked = if has_several_answers(case) { number - 1 } else { index };
    let headline = format!("line {number}: {}", fault.headline);
    Explanation { headline, ..fault }.with(side_by_side(case, output, marked))
}

fn has_several_answers(case: &Case) -> bool {
    case.answer.as_ref().is_some_and(|answer| answer.other_answer.is_some())
}

/// The faults that any problem's output can have.
fn general_fault(output: &[u8], answer: &str) -> Option<Explanation> {
    let output = match text::utf8(output) {
        Ok(output) => output,
        Err(error) => return Some(Explanation::new(format!("the output {error}"))),
    };
    if output.starts_with('\u{feff}') {
        return Some(Explanation::new(
            "the output starts with a byte-order mark, which is wrong on a judge",
        ));
    }
    prompt(output, answer).or_else(|| letter_case(output, answer))
}

/// The first fault of a wrong output, in the terms of the problem.
pub fn first_fault(case: &Case, output: &[u8]) -> Option<Explanation> {
    if output.trim_ascii().is_empty() {
        return Some(Explanation::new("there is no output"));
    }
    let answer = case.answer.as_ref()?;
    if answer.other_answer_in(output).is_some() {
        return Some(Explanation::new(
            "this is another right answer, but this file must print exactly the saved one",
        ));
    }
    answer.fault_in(output)
}

fn rejection(message: &str, case: &Case, output: &[u8]) -> Explanation {
    let (first, rest) = message.split_once('\n').unwrap_or((message, ""));
    let headline = match first {
        "" => "the checker rejects the output, and says nothing".into(),
        _ => format!("the checker says: {}", text::cut(first.as_bytes(), CHECKER_LETTERS)),
    };
    let reason = Explanation::new(headline).with(Paragraph::section(
        "The rest of its message",
        rest.as_bytes(),
        OUTPUT_LINES,
    ));
    if case.answer_text().is_empty() {
        let output = Paragraph::section("Output", output, OUTPUT_LINES);
        let hint = if case.answer.is_some() { EMPTY_ANSWER } else { NO_ANSWER };
        return reason.with(output).with_hint(HintRank::Output, hint);
    }
    let answer = case.answer_text().as_bytes();
    let marked = LooseOptions::default().equal_lines(answer, output);
    reason.with(diff::table(ONE_OF_SEVERAL, answer, output, marked, LineEnds::Hidden))
}

fn wrong_word(answer: &[u8], output: &[u8], index: usize) -> Explanation {
    let (before, _) = text::split_at_word(output, index);
    let line = before.split(|&byte| byte == b'\n').count();
    let got = quoted_word(output, index);
    let expected = quoted_word(answer, index);
    Explanation::new(format!("line {line}: found {got}, where the answer has {expected}"))
        .with(diff::at_word(answer, output, index))
}

fn quoted_word(all: &[u8], index: usize) -> String {
    text::words(all).nth(index).map_or("nothing".into(), text::quoted)
}

fn wrong_layout(answer: &[u8], output: &[u8], index: usize) -> Explanation {
    let expected = text::lines(answer).nth(index).unwrap_or_default();
    let got = text::lines(output).nth(index).unwrap_or_default();
    let how = if !got.is_empty() && got.trim_ascii_end().is_empty() {
        "this blank line does not belong"
    } else if got.trim_ascii_end() == expected.trim_ascii_end() {
        "this line ends differently"
    } else {
        "they are spaced or split into lines differently"
    };
    Explanation::new(format!("line {}: the words are right, but {how}", index + 1))
        .with(diff::table("expected", answer, output, index, LineEnds::Shown))
}

pub fn side_by_side(case: &Case, output: &[u8], marked: usize) -> Paragraph {
    let title = if has_several_answers(case) { ONE_OF_SEVERAL } else { "expected" };
    diff::table(title, case.answer_text().as_bytes(), output, marked, LineEnds::Hidden)
}

/// Finds words before the answer's first line that ask the user for something.
fn prompt(output: &str, answer: &str) -> Option<Explanation> {
    let first_line = answer.lines().next()?.trim_end();
    // A blank line is found after any text, and so shows no prompt.
    if first_line.is_empty() {
        return None;
    }
    let starts = output.match_indices(first_line).map(|(start, _)| start);
    for start in starts.take_while(|&start| start < PROMPT_BYTES).take(PROMPT_LINES) {
        let (before, rest) = output.split_at(start);
        let prompt = before.trim();
        let has_the_first_line = rest.lines().next().map(str::trim_end) == Some(first_line);
        // Other mistakes may follow a plain prompt. Any other text needs a right answer after it.
        let is_plain = asks(prompt) && !prompt.contains('\n') && has_the_first_line;
        let may_be_one = asks(prompt) || is_a_sentence(before);
        if is_plain
            || (may_be_one && rest.split_ascii_whitespace().eq(answer.split_ascii_whitespace()))
        {
            let prompt = preview(prompt);
            let reason = format!("remove the prompt \"{prompt}\": a judge takes it for output");
            return Some(Explanation::new(reason));
        }
    }
    None
}

fn asks(prompt: &str) -> bool {
    // An arrow is more likely part of a move.
    let is_an_arrow = prompt.ends_with("->") || prompt.ends_with("=>");
    let is_only_signs = prompt.chars().all(|sign| "?>".contains(sign));
    prompt.ends_with(PROMPT_ENDS)
        && !is_an_arrow
        && (prompt.contains(char::is_alphabetic) || is_only_signs)
}

/// A single word on a line of its own, such as `Yes`, is more likely meant as output.
fn is_a_sentence(before: &str) -> bool {
    let words = before.trim();
    let is_a_lone_word = before.ends_with('\n') && !words.contains(' ') && words.is_ascii();
    let has_digits = words.contains(|letter: char| letter.is_ascii_digit());
    words.contains(char::is_alphabetic) && !has_digits && !is_a_lone_word
}

/// `None` if the output differs from the answer in more than capitals.
fn letter_case(output: &str, answer: &str) -> Option<Explanation> {
    let mut got = output.split_ascii_whitespace();
    let mut fault = None;
    for expected in answer.split_ascii_whitespace() {
        let word = got.next()?;
        if !word.eq_ignore_ascii_case(expected) {
            return None;
        }
        if word != expected && fault.is_none() {
            fault = Some(format!("the letter case is wrong: \"{word}\" must be \"{expected}\""));
        }
    }
    if got.next().is_some() {
        return None;
    }
    fault.map(Explanation::new)
}
