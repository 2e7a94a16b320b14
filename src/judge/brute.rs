//! The user's brute force, which gives the answers where there is no reference.

use super::case::{Answer, Case, Outcome};
use super::explain::Failure;
use super::tool::{Tool, OUTPUT_CAP};
use crate::error::Result;
use crate::harness::{Ending, Job, Run, Verdict};
use crate::languages::Crash;
use crate::text;
use std::time::{Duration, Instant};

/// How long a brute force that has printed nothing so far is tried on further inputs.
const WAIT_FOR_AN_ANSWER: Duration = Duration::from_secs(5);
const MUST_PRINT: &str = "If an answer can be empty, give it some inputs whose answer is not. \
    Otherwise its main function must be called, and print the answer to stdout";
const NO_INPUT: &str = "it never read its input. It must read stdin, and print its answer";

pub fn job(input: &str) -> Job<'_> {
    Job::new(input, OUTPUT_CAP)
}

pub fn answer(brute: &Tool, input: &str) -> Result<Case> {
    case_of(brute, input, brute.run(job(input))?)
}

/// For an input of the user's own, which may well be too large for a brute force.
pub fn answer_if_it_can(brute: &Tool, input: &str) -> Result<Case> {
    let run = brute.run(job(input))?;
    let is_out_of_memory = brute.program.stderr(&run).crash == Some(Crash::OutOfMemory);
    if !run.ending.broke_a_limit() && !is_out_of_memory {
        return case_of(brute, input, run);
    }
    let cause = Failure::of_ending(&run, &brute.program).reason.headline;
    let reason =
        format!("not judged, because the brute force {} gave no answer: {cause}", brute.name());
    Ok(Case { unanswered: Some(reason), ..Case::new(input.into()) })
}

/// The case whose answer is what the brute force printed in this run.
pub fn case_of(brute: &Tool, input: &str, mut run: Run) -> Result<Case> {
    let mut answer = Answer::plain(brute.text_of(job(input), &mut run)?);
    if answer.text.as_bytes() != run.output {
        answer.as_printed = String::from_utf8(run.output.clone()).ok();
    }
    let is_unread = !input.is_empty() && brute.program.ignored_its_input(&run);
    if is_unread && !brute.program.named_files().is_empty() {
        return Err(brute.blame_idleness(NO_INPUT, &run.files));
    }
    Ok(Case::new(input.into()).with_answer(answer))
}

/// Whether this failure rests on nothing but an empty answer.
pub fn is_in_doubt(failed: &Outcome) -> bool {
    failed.verdict() == Verdict::WrongAnswer && failed.case.has_an_empty_answer()
}

/// An empty answer may be right, but not for every input. So before a solution fails against a brute
/// force that has printed nothing yet, that gets these further inputs.
pub fn expect_an_answer(brute: &Tool, inputs: impl Iterator<Item = String>) -> Result<()> {
    let deadline = Instant::now() + WAIT_FOR_AN_ANSWER;
    let mut last_silent_run = None;
    for input in inputs.take_while(|_| Instant::now() < deadline) {
        let run = brute.run(job(&input))?;
        if run.ending != Ending::Success || !run.output.trim_ascii().is_empty() {
            return Ok(());
        }
        last_silent_run = Some(run);
    }
    let Some(run) = last_silent_run else { return Ok(()) };
    let fault = "it printed nothing for any input";
    Err(brute.blame_idleness(
        &format!("{fault}.\n{}", text::paragraph(MUST_PRINT).trim_end()),
        &run.files,
    ))
}
