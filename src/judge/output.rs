//! What is wrong with an output, and how far an unfinished one had got.

use super::case::{Case, Outcome};
use crate::harness::{difference, Comparison, Ending, Slack, Strictness};
use crate::languages::{self, Program};
use crate::reason::{Paragraph, Reason};
use crate::site::{Leniency, Site};
use crate::text::{self, preview};

pub const OUTPUT_LINES: usize = 18;
/// No prompt has more lines or bytes than this.
const PROMPT_LINES: usize = 20;
const PROMPT_BYTES: usize = 1000;
const PROMPT_ENDS: [char; 6] = [':', '?', '>', '=', '：', '？'];
const ANOTHER_ANSWER: &str = "the answer is not the reference's, but right as well";
const LOOSE_ENDS: &str =
    "the bytes differ at line ends or in final blank lines: a strict judge may say PE";
const CHECKER_LETTERS: usize = 300;
const ONE_OF_SEVERAL: &str = "expected (one right answer)";
const USUAL_TOLERANCES: [f64; 3] = [1e-6, 1e-4, 1e-3];
const EMPTY_ANSWER: &str = "There is no answer for this input, so the checker's ANSWER was an \
    empty file. A checker that reads it needs a brute force, or an answer file.";
/// Writing can only be what makes a program slow if it happens this often, in pieces this small.
const MANY_WRITES: u64 = 5000;
const SMALL_WRITE_BYTES: u64 = 256;
const UNBUFFERED: &str = "Unbuffered output may be the cause: the program wrote a few bytes at a \
    time, as it does if endl or println flushes every line.";

/// What is worth saying about an output that has passed.
pub fn remarks(outcome: &Outcome, program: &Program) -> Vec<String> {
    let mut remarks = Vec::from_iter(remark(outcome, program.setup.terms.site).map(String::from));
    if let Some(finding) = languages::sanitizer_finding(&program.stderr(&outcome.run).text) {
        remarks.push(format!("the output is right, but a sanitizer found {finding}"));
    }
    remarks
}

/// The remark on an accepted output that is not the answer byte for byte.
pub fn remark(outcome: &Outcome, site: &Site) -> Option<&'static str> {
    let output = &outcome.run.output;
    let has_more =
        || output.contains(&b'\r') || output.contains(&b'\t') || output.ends_with(b"\n\n");
    match (&outcome.comparison, site.leniency) {
        (Comparison::OtherAnswer, _) => Some(ANOTHER_ANSWER),
        (_, Leniency::AllLineEnds) => None,
        (_, Leniency::SpaceAndLastNewline) if !has_more() => None,
        (Comparison::LooseEnds, _) => Some(LOOSE_ENDS),
        _ => None,
    }
}

/// The reason for a WA or a PE.
pub fn wrong_output(Outcome { case, run, comparison, .. }: &Outcome) -> Reason {
    let output = &run.output[..];
    match comparison {
        Comparison::Layout { answer, index } => wrong_layout(answer.as_bytes(), output, *index),
        Comparison::WrongWord(index) => wrong_word(case.answer_text().as_bytes(), output, *index),
        Comparison::Rejected { words, .. } => rejection(words, case, output),
        _ => wrong_line(case, output),
    }
}

fn wrong_line(case: &Case, output: &[u8]) -> Reason {
    let fault = match text::utf8(output) {
        Err(error) => Some(Reason::new(format!("the output {error}"))),
        Ok(output) if output.starts_with('\u{feff}') => {
            Some(Reason::new("the output starts with a byte-order mark, which a judge counts"))
        }
        Ok(output) => prompt(output, case.answer_text())
            .or_else(|| letter_case(output, case.answer_text()))
            .or_else(|| first_fault(case, output)),
    };
    let fault = fault.unwrap_or_else(|| Reason::new("the output is not the expected one"));
    let marked = match fault.line {
        Some(number) => text::filled_lines(output).take_while(|line| line.number < number).count(),
        None => right_lines(case, output),
    };
    let line = text::filled_lines(output).nth(marked);
    let line = line.map_or_else(|| text::line_after(output), |line| line.number);
    let headline = format!("line {line}: {}", fault.headline);
    Reason { headline, ..fault }.with(side_by_side(case, output, marked))
}

fn rejection(words: &str, case: &Case, output: &[u8]) -> Reason {
    let (first, rest) = words.split_once('\n').unwrap_or((words, ""));
    let headline = match first {
        "" => "the checker rejects the output, and says nothing".into(),
        _ => format!("the checker says: {}", text::cut(first.as_bytes(), CHECKER_LETTERS)),
    };
    let reason =
        Reason::new(headline).with(Paragraph::section("It goes on", rest.as_bytes(), OUTPUT_LINES));
    if case.answer_text().is_empty() {
        let output = Paragraph::section("Output", output, OUTPUT_LINES);
        return reason.with(output).with_hint(EMPTY_ANSWER);
    }
    reason.with(table_under(ONE_OF_SEVERAL, case, output, right_lines(case, output)))
}

fn wrong_word(answer: &[u8], output: &[u8], index: usize) -> Reason {
    let quoted = |word| format!("\"{}\"", preview(word));
    let word = |all| text::words(all).nth(index).map_or("nothing".into(), quoted);
    let (before, _) = text::split_at_word(output, index);
    let line = before.split(|&byte| byte == b'\n').count();
    let headline =
        format!("line {line}: found {}, where the answer has {}", word(output), word(answer));
    Reason::new(headline).with(difference::at_word(answer, output, index))
}

/// The hint that names the fewest further options of comparison with which a failing output passes.
pub fn options_that_help(outcome: &Outcome, strictness: Strictness) -> Option<String> {
    let Outcome { case, run, .. } = outcome;
    let given = match strictness {
        Strictness::Usual => Slack::default(),
        Strictness::Loose(slack) => slack,
        _ => return None,
    };
    // A whole number that is a little off is simply wrong.
    let pairs = text::words(case.answer_text().as_bytes()).zip(text::words(&run.output));
    let mut differing = pairs.filter(|(expected, got)| !expected.eq_ignore_ascii_case(got));
    let are_decimals =
        differing.all(|(expected, got)| expected.contains(&b'.') || got.contains(&b'.'));
    let mut choices = vec![(given, String::new())];
    choices.push((Slack { ignores_spaces: true, ..given }, " --ignore-spaces".into()));
    if are_decimals && given.tolerance.is_none() {
        for error in USUAL_TOLERANCES {
            let option = format!(" --tolerance {error:e}");
            choices.push((Slack { tolerance: Some(error), ..given }, option));
        }
    }
    for (slack, options) in choices.clone() {
        choices.push((Slack { ignores_case: true, ..slack }, options + " --ignore-case"));
    }
    let verdict = |slack| case.compare(&run.output, Strictness::Loose(slack)).verdict(run.ending);
    let (_, options) = choices.into_iter().find(|&(slack, _)| !verdict(slack).is_failure())?;
    let remedy = "If the problem allows that, add it to the call or to options.txt.";
    Some(format!("This output passes with{options}. {remedy}"))
}

/// The first fault of a wrong output, in the terms of the problem.
fn first_fault(case: &Case, output: &str) -> Option<Reason> {
    if output.trim_ascii().is_empty() {
        return Some(Reason::new("there is no output"));
    }
    let answer = case.answer.as_ref()?;
    if answer.ask(&answer.other_answer, output.as_bytes()).is_some() {
        return Some(Reason::new("this is another right answer, but the very bytes are required"));
    }
    answer.ask(&answer.fault, output.as_bytes())
}

fn wrong_layout(answer: &[u8], output: &[u8], index: usize) -> Reason {
    let [expected, got] = [answer, output].map(|all| text::lines(all).nth(index).unwrap_or(b""));
    let how = match got.trim_ascii_end() {
        [] if !got.is_empty() => "this blank line does not belong",
        words if words == expected.trim_ascii_end() => "this line ends differently",
        _ => "they are spaced or split into lines differently",
    };
    let quoted = |line: &[u8]| format!("\"{}\"", preview(line));
    let [expected, got] = [answer, output].map(text::numbered_lines);
    Reason::new(format!("line {}: the words are right, but {how}", index + 1))
        .with(difference::table("expected", expected, got, index, quoted))
}

/// How many lines at the start of the output are the reference's.
fn right_lines(case: &Case, output: &[u8]) -> usize {
    let pairs = text::filled_lines(output).zip(text::filled_lines(case.answer_text().as_bytes()));
    pairs.take_while(|(got, expected)| got.says(expected.text)).count()
}

fn side_by_side(case: &Case, output: &[u8], marked: usize) -> String {
    let has_others = case.answer.as_ref().is_some_and(|answer| answer.other_answer.is_some());
    table_under(if has_others { ONE_OF_SEVERAL } else { "expected" }, case, output, marked)
}

fn table_under(title: &str, case: &Case, output: &[u8], marked: usize) -> String {
    let [expected, got] = [case.answer_text().as_bytes(), output].map(text::filled_lines);
    difference::table(title, expected, got, marked, |line| preview(line))
}

/// Adds where the output of a program that did not end well breaks off or goes wrong, which often
/// points to the cause.
pub fn so_far(mut reason: Reason, Outcome { case, run, comparison, .. }: &Outcome) -> Reason {
    if matches!(comparison, Comparison::NoAnswer | Comparison::WrongWord(_)) {
        return reason.with(Paragraph::section("Output", &run.output, OUTPUT_LINES));
    }
    // The last line may have been cut off where a buffer happened to end.
    let end = run.output.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
    let output = &run.output[..end];
    let right = right_lines(case, output);
    let is_wrong = text::filled_lines(output).nth(right).is_some();
    let all = text::count(case.answer_text().lines().count(), "line");
    let mut remarks = String::new();
    match run.ending {
        Ending::OverOutput => {
            let bytes = text::count(case.answer_text().len(), "byte");
            reason.headline += &format!(", and the answer has {bytes}");
            return reason;
        }
        Ending::OverMemory | Ending::FullHeap => return reason,
        Ending::OverTime | Ending::Asleep if *comparison != Comparison::Wrong => {
            // An answer that came at the last moment was only slow.
            let lingered = run.ending == Ending::Asleep || run.last_printed < run.usage.time / 2;
            let hint = "The answer was complete, but the program did not end.";
            return reason.with_hint(if lingered { hint } else { "" });
        }
        _ if *comparison != Comparison::Wrong => {
            return reason.with(text::paragraph("The answer was complete by then."));
        }
        _ if is_wrong => {
            let fault = first_fault(case, &String::from_utf8_lossy(output));
            remarks.extend(fault.map(|fault| format!("Before that, {}.", fault.headline)));
        }
        _ if right > 0 => remarks = format!("The output was right so far: {right} of {all}."),
        _ => {}
    }
    if run.stack.has_crashed && !is_wrong {
        remarks += " Buffered output is lost in a crash, so it may have got further than it shows.";
    }
    let was_printing = right > 0 && !is_wrong && run.last_printed > run.usage.time * 3 / 4;
    let were_writes_small =
        run.writes > MANY_WRITES && run.output.len() as u64 / run.writes < SMALL_WRITE_BYTES;
    if run.ending == Ending::OverTime && was_printing && were_writes_small {
        reason.hint = UNBUFFERED.into();
    }
    let table = if output.is_empty() { String::new() } else { side_by_side(case, output, right) };
    reason.with(text::paragraph(&remarks)).with(table)
}

fn prompt(output: &str, answer: &str) -> Option<Reason> {
    let first_line = answer.lines().next()?.trim_end();
    let starts = output.match_indices(first_line).map(|(start, _)| start);
    for start in starts.take_while(|&start| start < PROMPT_BYTES).take(PROMPT_LINES) {
        let (before, rest) = output.split_at(start);
        let prompt = before.trim();
        let is_one_line = !prompt.contains('\n');
        let has_letters = prompt.contains(char::is_alphabetic);
        // An arrow is more likely part of a move.
        let asks = prompt.ends_with(PROMPT_ENDS)
            && !prompt.ends_with("->")
            && !prompt.ends_with("=>")
            && (has_letters || prompt.chars().all(|sign| "?>".contains(sign)));
        let is_sentence = has_letters
            && !prompt.contains(|letter: char| letter.is_ascii_digit())
            && (!before.ends_with('\n') || prompt.contains(' ') || !prompt.is_ascii());
        // Other mistakes may follow a plain prompt. Any other text needs a right answer after it.
        let is_plain =
            asks && is_one_line && rest.lines().next().map(str::trim_end) == Some(first_line);
        let rest_is_right = || text::words(rest.as_bytes()).eq(text::words(answer.as_bytes()));
        if is_plain || ((asks || is_sentence) && rest_is_right()) {
            let prompt = preview(prompt);
            let reason = format!("remove the prompt \"{prompt}\": a judge takes it for output");
            return Some(Reason::new(reason));
        }
    }
    None
}

fn letter_case(output: &str, answer: &str) -> Option<Reason> {
    let mut got = output.split_ascii_whitespace();
    let mut first_difference = None;
    for expected in answer.split_ascii_whitespace() {
        let word = got.next().filter(|word| word.eq_ignore_ascii_case(expected))?;
        if word != expected {
            first_difference.get_or_insert((word, expected));
        }
    }
    let (word, expected) = first_difference.filter(|_| got.next().is_none())?;
    Some(Reason::new(format!("the letter case is wrong: \"{word}\" must be \"{expected}\"")))
}
