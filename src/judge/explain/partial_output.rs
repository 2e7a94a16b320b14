//! Shows how far the output was right before a crash or a TLE. That often points to the cause.

use super::output::{first_fault, side_by_side};
use super::streams::OUTPUT_LINES;
use crate::harness::{CompareResult, ExitReason, RunResult};
use crate::judge::case::{Case, Outcome};
use crate::messages::explanation::Explanation;
use crate::messages::hints::HintRank;
use crate::messages::paragraph::Paragraph;
use crate::util::text;

const DID_NOT_EXIT: &str = "The answer was complete, but the program did not end.";
const LOST_IN_A_CRASH: &str =
    "Buffered output is lost in a crash, so it may have got further than it shows.";

pub fn with_output_so_far(mut reason: Explanation, outcome: &Outcome) -> Explanation {
    let Outcome { case, run, comparison, .. } = outcome;
    if matches!(comparison, CompareResult::NoAnswer | CompareResult::WrongWord(_)) {
        return reason.with(Paragraph::section("Output", &run.output, OUTPUT_LINES));
    }
    match run.exit_reason {
        ExitReason::OutputLimit => {
            let bytes = text::count(case.answer_text().len(), "byte");
            reason.headline += &format!(", and the answer has {bytes}");
            reason
        }
        ExitReason::MemoryLimit | ExitReason::OutOfMemory => reason,
        _ => match *comparison {
            CompareResult::WrongLine(index) => with_a_part(reason, case, run, index),
            _ => with_the_whole_answer(reason, run),
        },
    }
}

fn with_the_whole_answer(reason: Explanation, run: &RunResult) -> Explanation {
    match run.exit_reason {
        // An answer that came at the last moment was only slow.
        ExitReason::TimeLimit if run.measurements.last_printed >= run.time() / 2 => reason,
        ExitReason::TimeLimit | ExitReason::IdleLimit => {
            reason.with_hint(HintRank::Behaviour, DID_NOT_EXIT)
        }
        _ => reason.with(text::paragraph("The answer was complete by then.")),
    }
}

/// `index` is that of the first line that differs from the answer.
fn with_a_part(mut reason: Explanation, case: &Case, run: &RunResult, index: usize) -> Explanation {
    let output = whole_lines(&run.output);
    let line_count = text::lines(output).count();
    let right = index.min(line_count);
    let is_wrong = index < line_count;
    let mut notes = Vec::new();
    if is_wrong {
        if let Some(fault) = first_fault(case, output) {
            notes.push(format!("Before that, {}.", fault.headline));
        }
    } else {
        if right > 0 {
            let all = text::count(case.answer_text().lines().count(), "line");
            notes.push(format!("The output was right so far: {right} of {all}."));
        }
        if run.has_crashed() {
            notes.push(LOST_IN_A_CRASH.into());
        }
    }
    reason = reason.with(text::paragraph(&notes.join(" ")));
    if output.is_empty() {
        return reason;
    }
    reason.with(side_by_side(case, output, right))
}

/// Whether a complete line of the output is already wrong, so that more time would not have helped.
pub fn has_a_wrong_line(Outcome { run, comparison, .. }: &Outcome) -> bool {
    let CompareResult::WrongLine(index) = *comparison else { return false };
    index < text::lines(whole_lines(&run.output)).count()
}

/// The last line may have been cut off where a buffer happened to end.
fn whole_lines(output: &[u8]) -> &[u8] {
    let end = output.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
    &output[..end]
}
