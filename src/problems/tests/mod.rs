//! Tests of the problems that need no process.

mod cases;
mod explanations;
mod functions;
mod generators;
mod other_answers;
#[cfg(feature = "house-rules")]
mod shipped_cases;
#[cfg(feature = "house-rules")]
mod small_inputs;

use super::{find, Reference};
use crate::harness::{CompareMode, Verdict};
use crate::judge::explain::wrong_output;
use crate::judge::test::CaseSource;
use crate::judge::{Case, Outcome};
use crate::messages::explanation::Explanation;

impl Reference {
    pub fn typed(&self, input: impl AsRef<[u8]>) -> Result<Case, String> {
        CaseSource::Text(input.as_ref().into())
            .load(self)
            .map_err(|error| error.replace("bad input, ", ""))
    }
}

/// In these tests, as in the statements' samples, ` / ` stands for a line break.
fn lines(text: &str) -> String {
    text.replace(" / ", "\n") + "\n"
}

fn case(id: &str, input: &str) -> Case {
    find(id).unwrap().typed(lines(input)).unwrap()
}

/// The verdict on an output, and for a failure its explanation.
fn judge(case: &Case, output: impl AsRef<[u8]>, exact: bool) -> (Verdict, Explanation) {
    let compare_mode = if exact { CompareMode::Exact } else { CompareMode::Usual };
    let outcome = Outcome::of_output(case.clone(), output.as_ref().into(), compare_mode);
    let reason = if outcome.is_failure() { wrong_output(&outcome) } else { Explanation::new("") };
    (outcome.verdict(), reason)
}
