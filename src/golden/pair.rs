//! A user's input file with its answer file.

use crate::files::{read, LARGEST_INPUT_MB, LARGEST_OUTPUT_MB};
use crate::problems::{Case, Problem};
use crate::{judge, text, Result};
use std::path::Path;

/// Reads an input, and compares its answer file with the reference. However the two were saved,
/// the case has the judge's usual layout.
pub fn read_case(problem: &Problem, input: &Path, answer: Option<&Path>) -> Result<Case> {
    let case = problem.case(read(input, LARGEST_INPUT_MB)?);
    let case = case.map_err(|error| format!("bad test data: {}, {error}", text::path(input)))?;
    if let Some(path) = answer {
        let report =
            judge::compare(&case, text::without_bom(&read(path, LARGEST_OUTPUT_MB)?), false);
        if report.verdict == judge::Verdict::WrongAnswer {
            return Err(format!(
                "bad test data: the reference contradicts {}, {}",
                text::path(path),
                report.message()
            ));
        }
    }
    Ok(case)
}
