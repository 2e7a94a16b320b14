//! The user's checker, which has testlib's arguments and exit codes. `checker_probe.rs` finds out
//! whether it checks anything at all.

use super::case::{Case, Outcome};
use super::checker_probe::{
    self, CheckerDefect, CheckerProbe, CheckerReply, CheckerVerdict, ProbedCase,
};
use super::explain::show_input;
use super::tool::Tool;
use crate::harness::os::ResourceUsage;
use crate::harness::{CompareResult, ExitReason, Limits, RunRequest, RunResult, TempDir, Verdict};
use crate::languages;
use crate::messages::error::{Error, Result};
use crate::messages::notes::{NoteKind, NoteList};
use crate::util::text;
use std::ffi::OsString;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

const OUTPUT_CAP: u64 = 1 << 20;
const LINES_SHOWN: usize = 8;
/// A probe gets twice the time and memory that the real output took, and this much more. A checker
/// may loop, or allocate at random, on an output that it does not expect.
const PROBE_TIME: Duration = Duration::from_millis(300);
const PROBE_MB: u64 = 32;
const RULE: &str =
    "A checker gets the files INPUT, OUTPUT and ANSWER as arguments, and exits with \
    code 0 for a right output, 1 for a wrong one, and 2 for a presentation error.";
const ANSWER_REJECTED: &str = "the checker rejects the answer too, so one of the two may be wrong";
const SAYS_WRONG: &str =
    "it says that an output is wrong, but exits with code 0, which means right";
const HOW_TO_FIX: &str =
    "Make it print nothing for a right output, and exit with code 1 for a wrong one";

pub struct Checker {
    tool: Tool,
    /// A checker that reads ANSWER may accept everything when that is empty, so the two are tested
    /// separately.
    with_an_answer: CheckerProbe,
    with_an_empty_answer: CheckerProbe,
    /// The most time and memory that it took to accept an output. `None` if it has accepted none.
    usage_to_accept: Mutex<Option<ResourceUsage>>,
}

impl Checker {
    pub fn new(tool: Tool) -> Checker {
        Checker {
            tool,
            with_an_answer: CheckerProbe::default(),
            with_an_empty_answer: CheckerProbe::default(),
            usage_to_accept: Mutex::new(None),
        }
    }

    pub fn check(&self, case: &Case, output: &[u8]) -> Result<CompareResult> {
        let files = TempDir::new()?;
        let request = request(&files, case, output)?;
        let mut run = self.tool.run(request.clone())?;
        let reply = self.read_reply(&run, case, output)?;
        let verdict = match reply.verdict {
            CheckerVerdict::Accepted => {
                self.add_usage(run.measurements.usage);
                self.probe(case, output, reply)?;
                return Ok(CompareResult::Equal);
            }
            CheckerVerdict::WrongAnswer | CheckerVerdict::AssertionFailed => Verdict::WrongAnswer,
            CheckerVerdict::PresentationError => Verdict::PresentationError,
            CheckerVerdict::Crashed | CheckerVerdict::BrokeALimit => {
                let crash = self.tool.explain_crash(request, &mut run).reason.headline;
                let details = details(&reply.message, case, output);
                let fault = format!("{crash}, {}\n{details}", meaning(run.exit_reason));
                return Err(self.tool.error(&fault));
            }
        };
        self.probe_for(case).add_rejection();
        Ok(CompareResult::Rejected { verdict, message: reply.message })
    }

    /// If the checker rejects the answer in the same way as the output, the solution is not at
    /// fault. This then returns the error message.
    pub fn contradiction(
        &self,
        Outcome { case, run, comparison, .. }: &Outcome,
        notes: &mut NoteList,
    ) -> Result<Option<String>> {
        let CompareResult::Rejected { message, .. } = comparison else { return Ok(None) };
        let is_untried = self.usage_to_accept().is_none();
        let answer = case.answer_text().as_bytes();
        if answer.trim_ascii().is_empty() {
            if is_untried
                && self.run_on(case, &run.output)?.verdict == CheckerVerdict::AssertionFailed
            {
                let note = format!("the checker has accepted no output so far. {RULE}");
                notes.add(NoteKind::CheckerAcceptedNothing, note);
            }
            return Ok(None);
        }
        let on_the_answer = self.run_on(case, answer)?;
        if !on_the_answer.rejects() {
            return Ok(None);
        }
        // An assertion that fails for every output may be one about the checker's arguments.
        let always_fails = is_untried
            && on_the_answer.verdict == CheckerVerdict::AssertionFailed
            && on_the_answer.message == *message;
        let what = if text::words(&run.output).eq(text::words(answer)) {
            "rejects an output that equals the answer"
        } else if always_fails {
            "fails the same assertion on the output and on the answer"
        } else {
            // This is only a note, because an answer need not have the form of an output.
            notes.add(NoteKind::CheckerRejectsTheAnswer, ANSWER_REJECTED);
            return Ok(None);
        };
        let details = details(message, case, &run.output);
        let name = self.tool.name();
        Ok(Some(format!(
            "the answer or the checker is wrong: {name} {what}\n{}",
            details.trim_end()
        )))
    }

    /// After a pass: an error if the checker seems to accept every output.
    pub fn check_that_it_rejects(&self) -> Result<()> {
        let (defect, cause) = if let Some(defect) = self.with_an_answer.defect() {
            (defect, "")
        } else if let Some(defect) = self.with_an_empty_answer.defect() {
            (defect, "Its ANSWER was empty in these cases. If it reads ANSWER, add a brute force. ")
        } else {
            return Ok(());
        };
        let fault = match defect {
            CheckerDefect::AcceptsAnything => {
                "it never rejected anything, not even an empty output\n".into()
            }
            CheckerDefect::PrintsItsVerdict(messages) => format!(
                "it never rejected anything, and may print its verdict instead of using the exit code\n{}",
                text::section("It said", messages.join("\n"), LINES_SHOWN)
            ),
        };
        Err(self.error_with_the_rules(&fault, cause))
    }

    fn error_with_the_rules(&self, fault: &str, cause: &str) -> Error {
        let advice = text::paragraph(&format!("{RULE} {cause}{HOW_TO_FIX}"));
        let line = self.tool.snippet(|lines| &lines.reject);
        self.tool.error(&format!("{fault}{}{line}", advice.trim_end()))
    }

    /// Whether it can judge an output when ANSWER is empty. It must still accept these outputs,
    /// which it has accepted with their answers, and it must not accept just anything.
    pub fn needs_no_answer(&self, accepted: &[&Outcome]) -> Result<bool> {
        let mut checks_something = false;
        for Outcome { case, run, .. } in accepted {
            let case = &Case::new(case.input.clone());
            if !self.run_probe(&run.output, case)?.accepts() {
                return Ok(false);
            }
            for wrong in [checker_probe::slightly_changed(&run.output), Vec::new()] {
                if !checks_something {
                    checks_something = !self.run_probe(&wrong, case)?.accepts();
                }
            }
        }
        if checks_something {
            self.with_an_empty_answer.add_rejection();
        }
        Ok(checks_something)
    }

    fn usage_to_accept(&self) -> MutexGuard<'_, Option<ResourceUsage>> {
        self.usage_to_accept.lock().expect("no thread panics")
    }

    fn add_usage(&self, usage: ResourceUsage) {
        let mut most = self.usage_to_accept();
        *most = Some(most.unwrap_or_default().max(usage));
    }

    fn probe_for(&self, case: &Case) -> &CheckerProbe {
        if case.answer_text().trim().is_empty() {
            &self.with_an_empty_answer
        } else {
            &self.with_an_answer
        }
    }

    /// After an accepted output, the checker gets two outputs that are most likely wrong.
    fn probe(&self, case: &Case, output: &[u8], real: CheckerReply) -> Result<()> {
        let probe = self.probe_for(case);
        if case.answer_and_output_are_empty(output) || !probe.wants_probes() {
            return Ok(());
        }
        let changed = self.run_probe(&checker_probe::slightly_changed(output), case)?;
        if changed.rejects() {
            probe.add_rejection();
            return Ok(());
        }
        let empty = self.run_probe(b"", case)?;
        probe.add(ProbedCase { real, changed, empty });
        Ok(())
    }

    fn run_probe(&self, output: &[u8], case: &Case) -> Result<CheckerReply> {
        let usage = self.usage_to_accept().unwrap_or_default();
        let limits = &Limits {
            time: 2 * usage.time + PROBE_TIME,
            memory_mb: 2 * usage.memory_kb / 1024 + PROBE_MB,
            ..self.tool.program.limits.clone()
        };
        let files = TempDir::new()?;
        let run = self.tool.program.launch.run(&request(&files, case, output)?, limits)?;
        self.read_reply(&run, case, output)
    }

    fn run_on(&self, case: &Case, output: &[u8]) -> Result<CheckerReply> {
        let files = TempDir::new()?;
        self.read_reply(&self.tool.run(request(&files, case, output)?)?, case, output)
    }

    fn read_reply(&self, run: &RunResult, case: &Case, output: &[u8]) -> Result<CheckerReply> {
        let program = &self.tool.program;
        let stderr = program.stderr(run);
        let stdout = String::from_utf8_lossy(&run.output).into_owned();
        if let Some(assertion) = languages::failed_assertion(run, &stderr, program.source()) {
            let message = format!("{}\n{stdout}", assertion.trim()).trim().to_string();
            return Ok(CheckerReply { verdict: CheckerVerdict::AssertionFailed, message });
        }
        // After an exception Python exits with code 1, which would otherwise mean WA.
        let verdict = match (run.exit_reason, stderr.crash) {
            (ExitReason::Success, None) => CheckerVerdict::Accepted,
            (ExitReason::Code(1), None) => CheckerVerdict::WrongAnswer,
            (ExitReason::Code(2), None) => CheckerVerdict::PresentationError,
            _ if run.exit_reason.broke_a_limit() => CheckerVerdict::BrokeALimit,
            _ => CheckerVerdict::Crashed,
        };
        let says_wrong =
            [&stdout, &stderr.text].iter().any(|it| checker_probe::says_wrong(it, case, output));
        let message = (stdout + &stderr.text).trim().to_string();
        if verdict == CheckerVerdict::Accepted && says_wrong {
            let quoted = text::section("It said", &message, LINES_SHOWN);
            return Err(self.error_with_the_rules(&format!("{SAYS_WRONG}\n{quoted}"), ""));
        }
        Ok(CheckerReply { verdict, message })
    }
}

/// Writes the checker's three files into this folder.
fn request(files: &TempDir, case: &Case, output: &[u8]) -> Result<RunRequest<'static>> {
    let paths = [
        files.write("input", &case.input)?,
        files.write("output", output)?,
        files.write("answer", case.answer_text())?,
    ];
    Ok(RunRequest {
        arguments: paths.map(OsString::from).into(),
        ..RunRequest::new("", OUTPUT_CAP)
    })
}

fn details(message: &str, case: &Case, output: &[u8]) -> String {
    let said = text::section("It said", message, 2 * LINES_SHOWN);
    let output = text::section("The solution's output", output, LINES_SHOWN);
    format!("{}{said}{}{output}", text::paragraph(RULE), show_input(&case.input))
}

fn meaning(exit_reason: ExitReason) -> &'static str {
    match exit_reason {
        ExitReason::Code(3) => "with which testlib says that the answer or the input is wrong",
        ExitReason::Code(7) => {
            "with which testlib gives partial points. hanoi does not support those"
        }
        ExitReason::Code(42) => "with which a validator for Kattis accepts the output on its stdin",
        ExitReason::Code(43) => "with which a validator for Kattis rejects the output on its stdin",
        _ => "so this output has no verdict, and may be wrong",
    }
}
