//! Tests of the problems that need no process.

mod explanations;
mod generators;
mod other_answers;
mod small_inputs;

use super::{find, Case};
use crate::explain::wrong_output;
use crate::explanation::Explanation;
use crate::judge::{Trial, Verdict};

/// In these tests, as in the statements' samples, ` / ` stands for a line break.
fn lines(text: &str) -> String {
    text.replace(" / ", "\n") + "\n"
}

fn case(id: &str, input: &str) -> Case {
    find(id).unwrap().case(lines(input)).unwrap()
}

/// The verdict on an output, and for a failure its explanation.
fn judge(case: &Case, output: impl AsRef<[u8]>, exact: bool) -> (Verdict, Explanation) {
    let trial = Trial::of_output(case, output.as_ref(), exact);
    let explanation = (!trial.is_accepted()).then(|| wrong_output(case, &trial));
    (trial.verdict(), explanation.unwrap_or_default())
}
