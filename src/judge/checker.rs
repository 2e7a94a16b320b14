//! The user's checker, which has testlib's arguments and statuses. It is checked in turn: it must
//! accept the answer itself, and reject junk.

use super::case::Case;
use super::failure::{self, Failure};
use super::tool::Tool;
use crate::harness::{Comparison, Ending, Job, Scratch, Verdict};
use crate::notes::Notes;
use crate::{text, Result};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

const OUTPUT_CAP: u64 = 1 << 20;
const LINES_SHOWN: usize = 8;
const STATUSES: &str =
    "A checker ends with status 0 for right, 2 for a wrong layout, and 1 for wrong";
/// Junk is an accepted output with all its numbers replaced by one of these, so that the checker can
/// still read it. It is offered for this many cases at most.
const JUNK_NUMBERS: [&str; 2] = ["987654321", "-123456780"];
const CASES_WITH_JUNK: usize = 30;

pub struct Checker {
    tool: Tool,
    has_rejected: AtomicBool,
    has_accepted_junk: AtomicBool,
    cases_with_junk: AtomicUsize,
}

impl Checker {
    pub fn new(tool: Tool) -> Checker {
        Checker {
            tool,
            has_rejected: false.into(),
            has_accepted_junk: false.into(),
            cases_with_junk: 0.into(),
        }
    }

    pub fn check(&self, case: &Case, output: &[u8], notes: &Notes) -> Result<Comparison> {
        let comparison = self.ask(case, output)?;
        let answer = case.answer_text().as_bytes();
        if comparison == Comparison::Same {
            if !self.has_rejected.load(Relaxed)
                && self.cases_with_junk.fetch_add(1, Relaxed) < CASES_WITH_JUNK
            {
                let accepts =
                    |number| self.ask(case, &junk(output, number)) == Ok(Comparison::Same);
                self.has_accepted_junk.fetch_or(JUNK_NUMBERS.into_iter().all(accepts), Relaxed);
            }
        } else if let (false, Ok(Comparison::Rejected { words, .. })) =
            (answer.is_empty(), self.ask(case, answer))
        {
            if text::words(output).eq(text::words(answer)) {
                let said = text::section("It said", words, LINES_SHOWN);
                let rule = "A checker gets the files INPUT, OUTPUT and ANSWER as arguments";
                let fault = format!(
                    "it rejects an output that equals the answer. {rule}. {STATUSES}.\n{said}"
                );
                return Err(self.blame(&fault, case, output));
            }
            // This is only a note, because an answer need not have the form of an output.
            notes.add("the checker rejects the answer itself too, so it or the answer may be what is wrong");
        }
        Ok(comparison)
    }

    /// An error if the checker has accepted junk, and rejected nothing.
    pub fn expect_a_rejection(&self) -> Result<()> {
        if self.has_accepted_junk.load(Relaxed) && !self.has_rejected.load(Relaxed) {
            let fault = format!("it accepts junk, so a pass would mean nothing. {STATUSES}");
            return Err(self.tool.blame_idleness(&fault, |lines| lines.reject, &[]));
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
        let words =
            String::from_utf8_lossy(&[&run.output[..], &run.stderr].concat()).trim().to_string();
        // An exception ends Python with status 1, which would otherwise mean WA.
        let has_crashed = program.stderr(&run).shows_a_crash;
        let meaning = match run.ending {
            Ending::Success if !has_crashed => return Ok(Comparison::Same),
            Ending::Status(status @ (1 | 2)) if !has_crashed => {
                self.has_rejected.store(true, Relaxed);
                let verdict =
                    if status == 1 { Verdict::WrongAnswer } else { Verdict::PresentationError };
                return Ok(Comparison::Rejected { verdict, words });
            }
            Ending::Status(3) => {
                "3, by which testlib says that the answer, the input or the checker is wrong"
            }
            Ending::Status(7) => "7, by which testlib gives partial points, and hanoi has none",
            Ending::Status(42) => {
                "42, by which a validator for Kattis accepts an output on its stdin"
            }
            Ending::Status(43) => {
                "43, by which a validator for Kattis rejects an output on its stdin"
            }
            _ => {
                let crash = Failure::of_ending(&run, program).message();
                let stdout = text::section("Stdout", &run.output, LINES_SHOWN);
                let doubt =
                    format!("So this output has no verdict, and it may well be wrong. {STATUSES}.");
                return Err(self.blame(
                    &format!("{crash}{stdout}{}", text::paragraph(&doubt)),
                    case,
                    output,
                ));
            }
        };
        let said = text::section("It said", words, LINES_SHOWN);
        Err(self.blame(
            &format!("it ended with status: {meaning}. {STATUSES}.\n{said}"),
            case,
            output,
        ))
    }

    fn blame(&self, fault: &str, case: &Case, output: &[u8]) -> String {
        let output = text::section("The solution's output", output, LINES_SHOWN);
        self.tool.blame(&format!("{fault}{}{output}", failure::show_input(&case.input)))
    }
}

fn junk(output: &[u8], number: &str) -> Vec<u8> {
    let replace = |word: &[u8]| if word.iter().any(u8::is_ascii_digit) { number } else { "junk" };
    let lines =
        text::filled_lines(output).map(|line| text::join(text::words(line.text).map(replace), " "));
    let junk = text::join(lines, "\n");
    format!("{}\n", if junk.is_empty() { number } else { &junk }).into()
}
