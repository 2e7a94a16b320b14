//! Tests of the problems that need no process.

mod explanations;
mod generators;
mod other_answers;
mod small_inputs;

use super::case::Case;
use super::find;
use crate::explain::wrong_output;
use crate::harness::{Run, Strictness, Verdict};
use crate::reason::Reason;

/// In these tests, as in the statements' samples, ` / ` stands for a line break.
fn lines(text: &str) -> String {
    text.replace(" / ", "\n") + "\n"
}

fn case(id: &str, input: &str) -> Case {
    find(id).unwrap().case(lines(input)).unwrap()
}

/// The verdict on an output, and for a failure its explanation.
fn judge(case: &Case, output: impl AsRef<[u8]>, exact: bool) -> (Verdict, Reason) {
    let strictness = if exact { Strictness::Exact } else { Strictness::Usual };
    let trial = case.judge(Run::of_output(output.as_ref().into()), strictness);
    let reason = trial.is_failure().then(|| wrong_output(case, &trial));
    (trial.verdict(), reason.unwrap_or_default())
}
