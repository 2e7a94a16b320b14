//! The user's brute force, which gives the answers where there is no reference.

use super::case::{Answer, Case, Outcome};
use super::explain::Failure;
use super::tool::{Tool, OUTPUT_CAP};
use crate::harness::{ExitReason, RunRequest, RunResult, Verdict};
use crate::languages::CrashKind;
use crate::messages::error::Result;
use crate::util::text;
use std::time::{Duration, Instant};

/// How long a brute force that has printed nothing so far is tried on further inputs.
const WAIT_FOR_AN_ANSWER: Duration = Duration::from_secs(5);
const MUST_PRINT: &str = "If an empty answer can be right, make the generator print some inputs \
    with other answers too. Otherwise, check that its main function is called and prints the answer \
    to stdout";
const NO_INPUT: &str = "it never read its input. It must read stdin, and print its answer";

pub fn request(input: &str) -> RunRequest<'_> {
    RunRequest::new(input, OUTPUT_CAP)
}

pub fn answer(brute: &Tool, input: &str) -> Result<Case> {
    case_of(brute, input, brute.run(request(input))?)
}

/// An input that the user gives may be too large for a brute force, and is then not judged.
pub fn answer_if_it_can(brute: &Tool, input: &str) -> Result<Case> {
    let run = brute.run(request(input))?;
    let is_out_of_memory = brute.program.stderr(&run).crash == Some(CrashKind::OutOfMemory);
    if !run.exit_reason.broke_a_limit() && !is_out_of_memory {
        return case_of(brute, input, run);
    }
    let cause = Failure::of_exit(&run, &brute.program).reason.headline;
    let reason =
        format!("not judged, because the brute force {} gave no answer: {cause}", brute.name());
    Ok(Case { why_not_judged: Some(reason), ..Case::new(input.into()) })
}

/// The case whose answer is what the brute force printed in this run.
pub fn case_of(brute: &Tool, input: &str, mut run: RunResult) -> Result<Case> {
    let mut answer = Answer::plain(brute.output_as_text(request(input), &mut run)?);
    if answer.text.as_bytes() != run.output {
        answer.as_printed = String::from_utf8(run.output.clone()).ok();
    }
    let is_unread = !input.is_empty() && brute.program.ignored_its_input(&run);
    if is_unread && !brute.program.named_files().is_empty() {
        return Err(brute.no_output_error(NO_INPUT, &run.files));
    }
    Ok(Case::new(input.into()).with_answer(answer))
}

/// Whether the output is wrong only because the answer is empty.
pub fn rests_on_an_empty_answer(failed: &Outcome) -> bool {
    failed.verdict() == Verdict::WrongAnswer && failed.case.has_an_empty_answer()
}

/// An empty answer may be right, but not for every input. So before a solution fails against a
/// brute force that has printed nothing so far, the brute force is run on these further inputs.
pub fn check_that_it_prints(brute: &Tool, inputs: impl Iterator<Item = String>) -> Result<()> {
    let deadline = Instant::now() + WAIT_FOR_AN_ANSWER;
    let mut last_silent_run = None;
    for input in inputs.take_while(|_| Instant::now() < deadline) {
        let run = brute.run(request(&input))?;
        if run.exit_reason != ExitReason::Success || !run.output.trim_ascii().is_empty() {
            return Ok(());
        }
        last_silent_run = Some(run);
    }
    let Some(run) = last_silent_run else { return Ok(()) };
    let fault = "it printed nothing for any input";
    Err(brute.no_output_error(
        &format!("{fault}.\n{}", text::paragraph(MUST_PRINT).trim_end()),
        &run.files,
    ))
}
