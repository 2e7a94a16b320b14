//! Gives an input its answer, and an output its verdict.

use super::tool::Tool;
use crate::files::{self, LARGEST_INPUT_MB, LARGEST_OUTPUT_MB};
use crate::harness::{self, cases, Comparison, Ending, Metering, Run, Strictness, Trial, Verdict};
use crate::languages::Solution;
use crate::problems::{Case, Problem};
use crate::{explain, text, Result};
use std::path::Path;

#[derive(Clone)]
pub struct Examiner {
    pub reference: Option<&'static Problem>,
    /// Answers where there is no reference.
    pub brute: Option<Tool>,
    /// Takes the place of the comparison.
    pub checker: Option<Tool>,
    pub strictness: Strictness,
}

impl Examiner {
    /// With no tools, and the usual comparison.
    pub fn plain(reference: Option<&'static Problem>) -> Examiner {
        Examiner { reference, brute: None, checker: None, strictness: Strictness::Usual }
    }

    /// For an input in the judge's usual layout.
    pub fn answer(&self, input: String) -> Result<Case> {
        if let Some(problem) = self.reference {
            return problem.generated_case(input);
        }
        let answer = self.brute.as_ref().map(|brute| brute.output(&[], &input)).transpose()?;
        Ok(Case::plain(input, answer))
    }

    /// For an input in any layout. `origin` starts the error if the input is malformed.
    pub fn case(&self, input: &str, origin: &str) -> Result<Case> {
        match self.reference {
            Some(problem) => problem.case(input).map_err(|error| format!("{origin}, {error}")),
            None => self.answer(cases::clean(input)),
        }
    }

    /// However the two files were saved, the case has the judge's usual layout. A reference
    /// checks them both.
    pub fn read_case(&self, input: &Path, answer: Option<&Path>) -> Result<Case> {
        let origin = &format!("bad test data: {}", text::path(input));
        let input = files::read_text(input, LARGEST_INPUT_MB)?;
        let Some(path) = answer else { return self.case(&input, origin) };
        let answer = files::read_text(path, LARGEST_OUTPUT_MB)?;
        if self.reference.is_none() {
            return Ok(Case::plain(cases::clean(&input), Some(cases::clean(&answer))));
        }
        let case = self.case(&input, origin)?;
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
        self.assess(solution, case, run)
    }

    pub fn assess(&self, solution: &Solution, case: &Case, run: Run) -> Result<Trial> {
        let mut trial = case.judge(run, self.strictness);
        if let Some(checker) = &self.checker {
            if trial.run.ending == Ending::Success && trial.comparison != Comparison::NoAnswer {
                trial.comparison = checker.check(case, &trial.run.output)?;
            }
        }
        if trial.is_failure() {
            harness::expect_room(trial.run.stream_bytes)?;
            // A thread can die of a full heap while the program ends as if all were well.
            if solution.stderr(&trial.run).shows_a_full_heap {
                trial.run.ending = Ending::FullHeap;
            }
        }
        Ok(trial)
    }
}
