//! Tries one case on the solution, and on the other program if there is one.

use crate::commands::examiner::Examiner;
use crate::commands::tool::Tool;
use crate::explain::{self, Judged};
use crate::harness::{self, Metering, Run, Trial, Verdict};
use crate::languages::Solution;
use crate::problems::Case;
use crate::{text, Result};
use std::time::Duration;

#[derive(Clone)]
pub struct Tester {
    pub solution: Solution,
    /// Beside a reference, the other program is judged too.
    pub against: Option<Tool>,
    pub examiner: Examiner,
}

pub struct Failed {
    pub case: Case,
    pub trial: Trial,
}

/// The processor time of each program.
#[derive(Clone, Copy, Default)]
pub struct Times {
    pub solution: Duration,
    pub against: Duration,
}

impl Times {
    pub fn max(self, other: Times) -> Times {
        Times {
            solution: self.solution.max(other.solution),
            against: self.against.max(other.against),
        }
    }
}

pub enum Tried {
    Passed(Times),
    Failed(Box<Failed>),
}

/// What batches have made of an input. It may pass a case, but never fail one.
#[derive(Default)]
pub struct Batched {
    pub answer: Option<Vec<u8>>,
    pub output: Option<Vec<u8>>,
}

impl Tester {
    /// An error means that the solution is not to blame.
    pub fn test(&self, input: String, batched: Batched) -> Result<Tried> {
        let Tester { solution, examiner, .. } = self;
        let quick_answer = batched.answer.zip(examiner.brute.as_ref());
        let quick_answer = quick_answer.and_then(|(answer, brute)| brute.text_of(&answer).ok());
        let is_answer_plain = quick_answer.is_none();
        let mut case = match quick_answer {
            Some(answer) => Case::plain(input, Some(answer)),
            None => examiner.answer(input)?,
        };
        if let Some(output) = batched.output {
            if self.passes(&case, Run::of_output(output)) {
                return Ok(Tried::Passed(Times::default()));
            }
        }
        let run =
            solution.run(&case.input, harness::output_cap(&case.answer.text), Metering::Quick)?;
        if !is_answer_plain {
            if self.passes(&case, run.clone()) {
                return Ok(Tried::Passed(Times::default()));
            }
            case = examiner.answer(case.input)?;
        }
        let trial = examiner.assess(solution, &case, run)?;
        let times =
            Times { solution: trial.run.usage.time, against: self.judge_against(&case, &trial)? };
        if trial.is_failure() {
            return Ok(Tried::Failed(Box::new(Failed { case, trial })));
        }
        explain::note_remarks(&trial, solution);
        Ok(Tried::Passed(times))
    }

    /// How the solution fails on this input, if it does and nothing else is at fault.
    pub fn failure_on(&self, input: String) -> Option<Failed> {
        match self.test(input, Batched::default()) {
            Ok(Tried::Failed(failed)) => Some(*failed),
            _ => None,
        }
    }

    /// The solution alone.
    pub fn judge(&self, case: &Case) -> Result<Trial> {
        self.examiner.judge(&self.solution, case, Metering::Quick)
    }

    fn passes(&self, case: &Case, run: Run) -> bool {
        let trial = self.examiner.assess(&self.solution, case, run);
        let passed = trial.ok().filter(|trial| !trial.is_failure());
        passed.inspect(|trial| _ = explain::note_remarks(trial, &self.solution)).is_some()
    }

    /// Returns the other program's time.
    fn judge_against(&self, case: &Case, own: &Trial) -> Result<Duration> {
        let Some(against) = &self.against else { return Ok(Duration::ZERO) };
        let other = self.examiner.judge(&against.program, case, Metering::Quick)?;
        let agree = || text::words(&own.run.output).eq(text::words(&other.run.output));
        let advice = match other.verdict() {
            Verdict::Accepted | Verdict::PresentationError => return Ok(other.run.usage.time),
            // The same wrong answer from both is still the solution's failure.
            Verdict::WrongAnswer if agree() => return Ok(other.run.usage.time),
            Verdict::TimeLimit | Verdict::MemoryLimit if case.n > 1 => {
                format!(
                    "\nKeep the inputs small, with --max-n {} or in your generator.",
                    case.n - 1
                )
            }
            _ => String::new(),
        };
        Err(against.blame(&(Judged::new(case, &other, &against.program).message() + &advice)))
    }
}
