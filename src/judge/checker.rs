//! The user's checker, which has testlib's arguments and statuses. It is checked in turn: it must
//! accept the answer itself, and reject junk.

use super::case::Case;
use super::failure::{show_input, Failure};
use super::tool::Tool;
use crate::harness::{Comparison, Ending, Job, Scratch, Verdict};
use crate::{notes, text, Result};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

const OUTPUT_CAP: u64 = 1 << 20;
const LINES_SHOWN: usize = 8;
const RULE: &str = "A checker gets the files INPUT, OUTPUT and ANSWER as arguments, and ends with \
    status 0 for right, 2 for a wrong layout, and 1 for wrong";
const ANSWER_REJECTED: &str = "the checker rejects the answer too, so one of the two may be wrong";
/// Junk is an accepted output with each number replaced by one of these, so that the checker can
/// still read it. It is offered for this many cases at most.
const JUNK_NUMBERS: [&str; 2] = ["987654321", "-123456780"];
const CASES_WITH_JUNK: usize = 30;

pub struct Checker {
    pub tool: Tool,
    pub record: Record,
}

#[derive(Default)]
pub struct Record {
    has_rejected: AtomicBool,
    has_accepted_junk: AtomicBool,
    cases: AtomicUsize,
}

impl Checker {
    pub fn check(&self, case: &Case, output: &[u8]) -> Result<Comparison> {
        let Record { has_rejected, has_accepted_junk, cases } = &self.record;
        let comparison = self.ask(case, output)?;
        let answer = case.answer_text().as_bytes();
        let accepts = |number| self.ask(case, &junk(output, number)) == Ok(Comparison::Same);
        if let Comparison::Rejected { words, .. } = &comparison {
            if !answer.is_empty() && self.ask(case, answer).is_ok_and(|it| it != Comparison::Same) {
                if text::words(output).eq(text::words(answer)) {
                    let fault = "it rejects an output that equals the answer";
                    return Err(self.blame(fault, words, case, output));
                }
                // This is only a note, because an answer need not have the form of an output.
                notes::add(ANSWER_REJECTED);
            }
        } else if !has_rejected.load(Relaxed) && cases.fetch_add(1, Relaxed) < CASES_WITH_JUNK {
            has_accepted_junk.fetch_or(JUNK_NUMBERS.into_iter().all(accepts), Relaxed);
        }
        Ok(comparison)
    }

    /// An error if the checker has accepted junk, and rejected nothing.
    pub fn expect_a_rejection(&self) -> Result<()> {
        if self.record.has_accepted_junk.load(Relaxed) && !self.record.has_rejected.load(Relaxed) {
            let line = self.tool.lines().reject;
            return Err(self.tool.blame(&format!("it accepts junk. {RULE}, as with: {line}")));
        }
        Ok(())
    }

    fn ask(&self, case: &Case, output: &[u8]) -> Result<Comparison> {
        let scratch = Scratch::new()?;
        let arguments = vec![
            scratch.write("input", &case.input)?.into(),
            scratch.write("output", output)?.into(),
            scratch.write("answer", case.answer_text())?.into(),
        ];
        let program = &self.tool.program;
        let run = program.run(Job { arguments, ..Job::new("", OUTPUT_CAP) });
        let run = run.map_err(|error| self.tool.blame(&error))?;
        let stderr = program.stderr(&run);
        let words = (String::from_utf8_lossy(&run.output) + &*stderr.text).trim().to_string();
        // An exception ends Python with status 1, which would otherwise mean WA.
        let ending = Some(run.ending).filter(|_| !stderr.shows_a_crash);
        let verdict = match ending {
            Some(Ending::Success) => return Ok(Comparison::Same),
            Some(Ending::Status(1)) => Verdict::WrongAnswer,
            Some(Ending::Status(2)) => Verdict::PresentationError,
            _ => {
                let crash = Failure::of_ending(&run, program).reason.headline;
                let fault = format!("{crash}, {}", meaning(run.ending));
                return Err(self.blame(&fault, &words, case, output));
            }
        };
        self.record.has_rejected.store(true, Relaxed);
        Ok(Comparison::Rejected { verdict, words })
    }

    fn blame(&self, fault: &str, words: &str, case: &Case, output: &[u8]) -> String {
        let said = text::section("It said", words, 2 * LINES_SHOWN);
        let output = text::section("The solution's output", output, LINES_SHOWN);
        let rule = text::paragraph(&format!("{RULE}."));
        self.tool.blame(&format!("{fault}\n{rule}{said}{}{output}", show_input(&case.input)))
    }
}

fn meaning(ending: Ending) -> &'static str {
    match ending {
        Ending::Status(3) => "by which testlib says that the answer or the input is wrong",
        Ending::Status(7) => "by which testlib gives partial points, and hanoi has none",
        Ending::Status(42) => "by which a validator for Kattis accepts the output on its stdin",
        Ending::Status(43) => "by which a validator for Kattis rejects the output on its stdin",
        _ => "so this output has no verdict, and may well be wrong",
    }
}

fn junk(output: &[u8], number: &str) -> Vec<u8> {
    let replace = |word: &[u8]| if word.iter().any(u8::is_ascii_digit) { number } else { "junk" };
    let mut junk = String::new();
    for line in text::filled_lines(if output.trim_ascii().is_empty() { b"0" } else { output }) {
        junk += &(text::join(text::words(line.text).map(replace), " ") + "\n");
    }
    junk.into()
}
