//! The user's checker, which has testlib's arguments and statuses. `belief.rs` decides whether its
//! passes count.

use super::belief::{self, Belief, CheckerReply, CheckerVerdict, Doubt, Probed};
use super::case::{Case, Outcome};
use super::explain::show_input;
use super::tool::Tool;
use crate::error::{Error, Result};
use crate::harness::os::Usage;
use crate::harness::{Comparison, Ending, Job, Limits, Run, Scratch, Verdict};
use crate::notes::{NoteKind, Notes};
use crate::{languages, text};
use std::ffi::OsString;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

const OUTPUT_CAP: u64 = 1 << 20;
const LINES_SHOWN: usize = 8;
/// A probe gets twice the time and memory that the real output took, and this much more. A checker
/// may loop, or allocate at random, on an output that it does not expect.
const PROBE_TIME: Duration = Duration::from_millis(300);
const PROBE_MB: u64 = 32;
const RULE: &str = "A checker gets the files INPUT, OUTPUT and ANSWER as arguments, and ends with \
    status 0 for right, 2 for a wrong layout, and 1 for wrong.";
const ANSWER_REJECTED: &str = "the checker rejects the answer too, so one of the two may be wrong";
const SAYS_WRONG: &str =
    "it says that an output is wrong, but exits with code 0, which means right";
const WAY_OUT: &str = "Have it say nothing for a right output, and end with 1 for a wrong one";

pub struct Checker {
    tool: Tool,
    /// A checker that reads ANSWER may check all when that has words, and nothing when it is empty.
    with_an_answer: Belief,
    with_an_empty_answer: Belief,
    /// The most time and memory that it took to accept an output. `None` if it has accepted none.
    usage_to_accept: Mutex<Option<Usage>>,
}

impl Checker {
    pub fn new(tool: Tool) -> Checker {
        Checker {
            tool,
            with_an_answer: Belief::default(),
            with_an_empty_answer: Belief::default(),
            usage_to_accept: Mutex::new(None),
        }
    }

    pub fn check(&self, case: &Case, output: &[u8]) -> Result<Comparison> {
        let files = Scratch::new()?;
        let job = job(&files, case, output)?;
        let mut run = self.tool.run(job.clone())?;
        let reply = self.read_reply(&run, case, output)?;
        let verdict = match reply.verdict {
            CheckerVerdict::Accepted => {
                self.add_usage(run.observed.usage);
                self.probe(case, output, reply)?;
                return Ok(Comparison::Same);
            }
            CheckerVerdict::WrongAnswer | CheckerVerdict::AssertionFailed => Verdict::WrongAnswer,
            CheckerVerdict::PresentationError => Verdict::PresentationError,
            CheckerVerdict::Crashed | CheckerVerdict::BrokeALimit => {
                let crash = self.tool.explain_crash(job, &mut run).reason.headline;
                let details = details(&reply.message, case, output);
                let fault = format!("{crash}, {}\n{details}", meaning(run.ending));
                return Err(self.tool.blame(&fault));
            }
        };
        self.belief(case).add_rejection();
        Ok(Comparison::Rejected { verdict, words: reply.message })
    }

    /// Why a rejection cannot be held against the solution, if the checker rejects the answer alike.
    pub fn dispute(
        &self,
        Outcome { case, run, comparison, .. }: &Outcome,
        notes: &mut Notes,
    ) -> Result<Option<String>> {
        let Comparison::Rejected { words, .. } = comparison else { return Ok(None) };
        let is_untried = self.usage_to_accept().is_none();
        let answer = case.answer_text().as_bytes();
        if answer.trim_ascii().is_empty() {
            if is_untried && self.ask(case, &run.output)?.verdict == CheckerVerdict::AssertionFailed
            {
                let note = format!("the checker has accepted no output so far. {RULE}");
                notes.add(NoteKind::CheckerAcceptedNothing, note);
            }
            return Ok(None);
        }
        let on_the_answer = self.ask(case, answer)?;
        if !on_the_answer.rejects() {
            return Ok(None);
        }
        // An assertion that fails whatever the output is may be one on the arguments.
        let always_fails = is_untried
            && on_the_answer.verdict == CheckerVerdict::AssertionFailed
            && on_the_answer.message == *words;
        let what = if text::words(&run.output).eq(text::words(answer)) {
            "rejects an output that equals the answer"
        } else if always_fails {
            "fails the same assertion on the output and on the answer"
        } else {
            // This is only a note, because an answer need not have the form of an output.
            notes.add(NoteKind::CheckerRejectsTheAnswer, ANSWER_REJECTED);
            return Ok(None);
        };
        let details = details(words, case, &run.output);
        let name = self.tool.name();
        Ok(Some(format!(
            "the answer or the checker is wrong: {name} {what}\n{}",
            details.trim_end()
        )))
    }

    /// After a pass: an error if nothing shows that the checker would reject a wrong output.
    pub fn expect_belief(&self) -> Result<()> {
        let (doubt, cause) = if let Some(doubt) = self.with_an_answer.doubt() {
            (doubt, "")
        } else if let Some(doubt) = self.with_an_empty_answer.doubt() {
            (doubt, "Its ANSWER was empty there. If it reads that, add a brute force. ")
        } else {
            return Ok(());
        };
        let fault = match doubt {
            Doubt::ChecksNothing => "it never rejected anything, not even an empty output\n".into(),
            Doubt::SaysItsVerdict(words) => format!(
                "it never rejected anything, and its verdict may be in its words\n{}",
                text::section("It said", words.join("\n"), LINES_SHOWN)
            ),
        };
        Err(self.blame_with_the_rule(&fault, cause))
    }

    fn blame_with_the_rule(&self, fault: &str, cause: &str) -> Error {
        let advice = text::paragraph(&format!("{RULE} {cause}{WAY_OUT}"));
        let line = self.tool.advised(|lines| &lines.reject);
        self.tool.blame(&format!("{fault}{}{line}", advice.trim_end()))
    }

    /// Whether it can judge an output when ANSWER is empty. It must still accept these outputs, which
    /// it has accepted with their answers, and it must not accept just anything.
    pub fn needs_no_answer(&self, accepted: &[&Outcome]) -> Result<bool> {
        let mut checks_something = false;
        for Outcome { case, run, .. } in accepted {
            let case = &Case::new(case.input.clone());
            if !self.reply_to(&run.output, case)?.accepts() {
                return Ok(false);
            }
            for wrong in [belief::slightly_changed(&run.output), Vec::new()] {
                if !checks_something {
                    checks_something = !self.reply_to(&wrong, case)?.accepts();
                }
            }
        }
        if checks_something {
            self.with_an_empty_answer.add_rejection();
        }
        Ok(checks_something)
    }

    fn usage_to_accept(&self) -> MutexGuard<'_, Option<Usage>> {
        self.usage_to_accept.lock().expect("no thread panics")
    }

    fn add_usage(&self, usage: Usage) {
        let mut most = self.usage_to_accept();
        *most = Some(most.unwrap_or_default().max(usage));
    }

    fn belief(&self, case: &Case) -> &Belief {
        if case.answer_text().trim().is_empty() {
            &self.with_an_empty_answer
        } else {
            &self.with_an_answer
        }
    }

    /// Follows an accepted output with two that are most likely wrong.
    fn probe(&self, case: &Case, output: &[u8], real: CheckerReply) -> Result<()> {
        let belief = self.belief(case);
        if case.is_empty_like(output) || !belief.wants_probes() {
            return Ok(());
        }
        let changed = self.reply_to(&belief::slightly_changed(output), case)?;
        if changed.rejects() {
            belief.add_rejection();
            return Ok(());
        }
        let empty = self.reply_to(b"", case)?;
        belief.add(Probed { real, changed, empty });
        Ok(())
    }

    fn reply_to(&self, output: &[u8], case: &Case) -> Result<CheckerReply> {
        let usage = self.usage_to_accept().unwrap_or_default();
        let limits = &Limits {
            time: 2 * usage.time + PROBE_TIME,
            memory_mb: 2 * usage.memory_kb / 1024 + PROBE_MB,
            ..self.tool.program.limits.clone()
        };
        let files = Scratch::new()?;
        let run = self.tool.program.launch.run(&job(&files, case, output)?, limits)?;
        self.read_reply(&run, case, output)
    }

    fn ask(&self, case: &Case, output: &[u8]) -> Result<CheckerReply> {
        let files = Scratch::new()?;
        self.read_reply(&self.tool.run(job(&files, case, output)?)?, case, output)
    }

    fn read_reply(&self, run: &Run, case: &Case, output: &[u8]) -> Result<CheckerReply> {
        let program = &self.tool.program;
        let stderr = program.stderr(run);
        let stdout = String::from_utf8_lossy(&run.output).into_owned();
        if let Some(assertion) = languages::failed_assertion(run, &stderr, program.source()) {
            let message = format!("{}\n{stdout}", assertion.trim()).trim().to_string();
            return Ok(CheckerReply { verdict: CheckerVerdict::AssertionFailed, message });
        }
        // After an exception Python exits with code 1, which would otherwise mean WA.
        let verdict = match (run.ending, stderr.crash) {
            (Ending::Success, None) => CheckerVerdict::Accepted,
            (Ending::Status(1), None) => CheckerVerdict::WrongAnswer,
            (Ending::Status(2), None) => CheckerVerdict::PresentationError,
            _ if run.ending.broke_a_limit() => CheckerVerdict::BrokeALimit,
            _ => CheckerVerdict::Crashed,
        };
        let says_wrong =
            [&stdout, &stderr.text].iter().any(|it| belief::says_wrong(it, case, output));
        let message = (stdout + &stderr.text).trim().to_string();
        if verdict == CheckerVerdict::Accepted && says_wrong {
            let quoted = text::section("It said", &message, LINES_SHOWN);
            return Err(self.blame_with_the_rule(&format!("{SAYS_WRONG}\n{quoted}"), ""));
        }
        Ok(CheckerReply { verdict, message })
    }
}

/// Writes the checker's three files into this folder.
fn job(files: &Scratch, case: &Case, output: &[u8]) -> Result<Job<'static>> {
    let paths = [
        files.write("input", &case.input)?,
        files.write("output", output)?,
        files.write("answer", case.answer_text())?,
    ];
    Ok(Job { arguments: paths.map(OsString::from).into(), ..Job::new("", OUTPUT_CAP) })
}

fn details(words: &str, case: &Case, output: &[u8]) -> String {
    let said = text::section("It said", words, 2 * LINES_SHOWN);
    let output = text::section("The solution's output", output, LINES_SHOWN);
    format!("{}{said}{}{output}", text::paragraph(RULE), show_input(&case.input))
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
