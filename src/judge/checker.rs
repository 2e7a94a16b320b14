//! The user's checker, which has testlib's arguments and statuses. It is checked in turn: it must
//! accept the answer itself, and reject junk.

use super::case::Case;
use super::explain::{show_input, Failure};
use super::tool::Tool;
use crate::error::{Error, Result};
use crate::harness::{Comparison, Ending, Job, Scratch, Verdict};
use crate::{notes, text};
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
    tool: Tool,
    has_rejected: AtomicBool,
    has_accepted_junk: AtomicBool,
    cases: AtomicUsize,
}

impl Checker {
    pub fn new(tool: Tool) -> Checker {
        Checker {
            tool,
            has_rejected: false.into(),
            has_accepted_junk: false.into(),
            cases: 0.into(),
        }
    }

    pub fn check(&self, case: &Case, output: &[u8]) -> Result<Comparison> {
        let comparison = self.ask(case, output)?;
        if let Comparison::Rejected { words, .. } = &comparison {
            self.expect_the_answer_to_pass(case, output, words)?;
        } else if !self.has_rejected.load(Relaxed) {
            self.offer_junk(case, output);
        }
        Ok(comparison)
    }

    /// The checker has rejected this output in these words.
    fn expect_the_answer_to_pass(&self, case: &Case, output: &[u8], words: &str) -> Result<()> {
        let answer = case.answer_text().as_bytes();
        if answer.is_empty() || !matches!(self.ask(case, answer), Ok(Comparison::Rejected { .. })) {
            return Ok(());
        }
        if text::words(output).eq(text::words(answer)) {
            return Err(self.blame(
                "it rejects an output that equals the answer",
                words,
                case,
                output,
            ));
        }
        // This is only a note, because an answer need not have the form of an output.
        notes::add(ANSWER_REJECTED);
        Ok(())
    }

    fn offer_junk(&self, case: &Case, output: &[u8]) {
        if self.cases.fetch_add(1, Relaxed) >= CASES_WITH_JUNK {
            return;
        }
        let mut verdicts = JUNK_NUMBERS.iter().map(|number| self.ask(case, &junk(output, number)));
        if verdicts.all(|verdict| verdict == Ok(Comparison::Same)) {
            self.has_accepted_junk.store(true, Relaxed);
        }
    }

    /// An error if the checker has accepted junk, and rejected nothing.
    pub fn expect_a_rejection(&self) -> Result<()> {
        if self.has_accepted_junk.load(Relaxed) && !self.has_rejected.load(Relaxed) {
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
        let run = self.tool.run(Job { arguments, ..Job::new("", OUTPUT_CAP) })?;
        let stderr = program.stderr(&run);
        let words = (String::from_utf8_lossy(&run.output) + &*stderr.text).trim().to_string();
        // An exception ends Python with status 1, which would otherwise mean WA.
        let verdict = match (run.ending, stderr.shows_a_crash) {
            (Ending::Success, false) => return Ok(Comparison::Same),
            (Ending::Status(1), false) => Verdict::WrongAnswer,
            (Ending::Status(2), false) => Verdict::PresentationError,
            _ => {
                let crash = Failure::of_ending(&run, program).reason.headline;
                let fault = format!("{crash}, {}", meaning(run.ending));
                return Err(self.blame(&fault, &words, case, output));
            }
        };
        self.has_rejected.store(true, Relaxed);
        Ok(Comparison::Rejected { verdict, words })
    }

    fn blame(&self, fault: &str, words: &str, case: &Case, output: &[u8]) -> Error {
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
