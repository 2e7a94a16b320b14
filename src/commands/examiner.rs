//! Gives an input its answer, and an output its verdict.

use crate::files::{self, LARGEST_INPUT_MB, LARGEST_OUTPUT_MB};
use crate::harness::{self, cases, Ending, Metering, Run, Strictness, Trial, Verdict};
use crate::languages::Solution;
use crate::problems::{Case, Problem};
use crate::{explain, text, Result};
use std::path::Path;

pub struct Examiner {
    pub reference: Option<&'static Problem>,
    pub strictness: Strictness,
}

impl Examiner {
    /// With the usual comparison.
    pub fn plain(reference: Option<&'static Problem>) -> Examiner {
        Examiner { reference, strictness: Strictness::Usual }
    }

    /// For an input that comes without an answer. An error names the line at fault.
    pub fn case(&self, input: &str) -> Result<Case> {
        match self.reference {
            Some(problem) => problem.case(input),
            None => Ok(Case::plain(cases::clean(input), None)),
        }
    }

    /// However the two files were saved, the case has the judge's usual layout. A reference
    /// checks them both.
    pub fn read_case(&self, input: &Path, answer: Option<&Path>) -> Result<Case> {
        let case = self.case(&files::read_text(input, LARGEST_INPUT_MB)?);
        let case =
            case.map_err(|error| format!("bad test data: {}, {error}", text::path(input)))?;
        let Some(path) = answer else { return Ok(case) };
        let answer = files::read_text(path, LARGEST_OUTPUT_MB)?;
        if self.reference.is_none() {
            return Ok(Case::plain(case.input, Some(cases::clean(&answer))));
        }
        let trial = case.judge(Run::of_output(answer.into()), Strictness::Usual);
        if trial.verdict() == Verdict::WrongAnswer {
            let message = explain::wrong_output(&case, &trial).message();
            let path = text::path(path);
            return Err(format!("bad test data: the reference contradicts {path}, {message}"));
        }
        Ok(case)
    }

    /// An error means that the solution is not to blame.
    pub fn judge(&self, solution: &Solution, case: &Case, metering: Metering) -> Result<Trial> {
        let run = solution.run(&case.input, harness::output_cap(&case.answer.text), metering)?;
        let mut trial = case.judge(run, self.strictness);
        // A thread can die of a full heap while the program ends as if all were well.
        if trial.is_failure() && solution.stderr(&trial.run).shows_a_full_heap {
            trial.run.ending = Ending::FullHeap;
        }
        Ok(trial)
    }
}
