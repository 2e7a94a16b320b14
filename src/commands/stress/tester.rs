//! Tries one case on the solution, and on the other program if there is one.

use crate::commands::examiner::Examiner;
use crate::explain::{self, Judged};
use crate::harness::{Metering, Trial, Verdict};
use crate::languages::Solution;
use crate::problems::Case;
use crate::{text, Result};
use std::time::Duration;

const BLAME: &str = "the program given with --against is at fault, not the solution";

#[derive(Clone)]
pub struct Tester<'a> {
    pub solution: Solution,
    pub against: Option<Solution>,
    pub examiner: &'a Examiner,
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

impl Tester<'_> {
    /// An error means that the solution is not to blame.
    pub fn test(&self, case: Case) -> Result<Tried> {
        let trial = self.judge(&case)?;
        let mut times = Times { solution: trial.run.usage.time, ..Times::default() };
        if let Some(against) = &self.against {
            let other = self.examiner.judge(against, &case, Metering::Quick)?;
            times.against = other.run.usage.time;
            let agree = || text::words(&trial.run.output).eq(text::words(&other.run.output));
            match other.verdict() {
                Verdict::Accepted | Verdict::PresentationError => {}
                // The same wrong answer from both is still the solution's failure.
                Verdict::WrongAnswer if agree() => {}
                _ => return Err(blame(Judged::new(&case, &other, against), case.n)),
            }
        }
        if trial.is_failure() {
            return Ok(Tried::Failed(Box::new(Failed { case, trial })));
        }
        explain::note_remarks(&trial, &self.solution);
        Ok(Tried::Passed(times))
    }

    /// The solution alone.
    pub fn judge(&self, case: &Case) -> Result<Trial> {
        self.examiner.judge(&self.solution, case, Metering::Quick)
    }
}

pub fn blame(Judged { verdict, input, reason }: Judged, n: usize) -> String {
    let mut message = format!("{BLAME}: {verdict} {}\n\n{input}", reason.message());
    if matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit) && n > 1 {
        let n = n - 1;
        message += &format!("\nIf it is a brute force, keep the inputs small with --max-n {n}.");
    }
    message.trim_end().to_string()
}
