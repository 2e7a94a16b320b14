//! Where the output of a program that did not end well breaks off or goes wrong. That often points
//! to the cause.

use super::output::{first_fault, side_by_side};
use super::streams::OUTPUT_LINES;
use crate::harness::{Comparison, Ending, Run};
use crate::hints::Rank;
use crate::judge::case::{Case, Outcome};
use crate::paragraph::Paragraph;
use crate::reason::Reason;
use crate::text;

const LINGERED: &str = "The answer was complete, but the program did not end.";
const LOST_IN_A_CRASH: &str =
    "Buffered output is lost in a crash, so it may have got further than it shows.";

pub fn with_output_so_far(mut reason: Reason, outcome: &Outcome) -> Reason {
    let Outcome { case, run, comparison, .. } = outcome;
    if matches!(comparison, Comparison::NoAnswer | Comparison::WrongWord(_)) {
        return reason.with(Paragraph::section("Output", &run.output, OUTPUT_LINES));
    }
    match run.ending {
        Ending::OverOutput => {
            let bytes = text::count(case.answer_text().len(), "byte");
            reason.headline += &format!(", and the answer has {bytes}");
            reason
        }
        Ending::OverMemory | Ending::FullHeap => reason,
        _ => match *comparison {
            Comparison::WrongLine(index) => with_a_part(reason, case, run, index),
            _ => with_the_whole_answer(reason, run),
        },
    }
}

fn with_the_whole_answer(reason: Reason, run: &Run) -> Reason {
    match run.ending {
        // An answer that came at the last moment was only slow.
        Ending::OverTime if run.observed.last_printed >= run.time() / 2 => reason,
        Ending::OverTime | Ending::Asleep => reason.with_hint(Rank::Behaviour, LINGERED),
        _ => reason.with(text::paragraph("The answer was complete by then.")),
    }
}

/// `index` is that of the first line that differs from the answer.
fn with_a_part(mut reason: Reason, case: &Case, run: &Run, index: usize) -> Reason {
    let output = whole_lines(&run.output);
    let line_count = text::lines(output).count();
    let right = index.min(line_count);
    let is_wrong = index < line_count;
    let mut remarks = Vec::new();
    if is_wrong {
        if let Some(fault) = first_fault(case, output) {
            remarks.push(format!("Before that, {}.", fault.headline));
        }
    } else {
        if right > 0 {
            let all = text::count(case.answer_text().lines().count(), "line");
            remarks.push(format!("The output was right so far: {right} of {all}."));
        }
        if run.has_crashed() {
            remarks.push(LOST_IN_A_CRASH.into());
        }
    }
    reason = reason.with(text::paragraph(&remarks.join(" ")));
    if output.is_empty() {
        return reason;
    }
    reason.with(side_by_side(case, output, right))
}

/// Whether a whole line of the output is already wrong, which no time would have mended.
pub fn has_gone_wrong(Outcome { run, comparison, .. }: &Outcome) -> bool {
    let Comparison::WrongLine(index) = *comparison else { return false };
    index < text::lines(whole_lines(&run.output)).count()
}

/// The last line may have been cut off where a buffer happened to end.
fn whole_lines(output: &[u8]) -> &[u8] {
    let end = output.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
    &output[..end]
}
