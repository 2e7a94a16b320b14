//! Tries one case, against the built-in reference or against another program.

use crate::judge::{self, Judge, Report, Scratch, Verdict};
use crate::problems::Case;
use crate::{text, Result};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub struct Tester {
    pub solution: Judge,
    pub against: Option<Judge>,
    /// The cases on which the two programs agree, although the built-in reference does not.
    pub agreed_on_wrong: AtomicUsize,
}

pub struct Failure {
    pub case: Case,
    pub report: Report,
    pub output: Vec<u8>,
}

impl Tester {
    /// An error means that the solution is not to blame.
    pub fn test(&self, case: Case, scratch: &Scratch) -> Result<Option<Failure>> {
        let trial = self.solution.judge_quickly(&case, scratch)?;
        if let Some(against) = &self.against {
            let other = against.judge_quickly(&case, scratch)?;
            let wrong = |report: &Report| report.verdict == Verdict::WrongAnswer;
            let agree =
                wrong(&trial.report) && text::words(&trial.output).eq(text::words(&other.output));
            match other.report.verdict {
                Verdict::Accepted | Verdict::PresentationError => {}
                Verdict::WrongAnswer if agree => {
                    self.agreed_on_wrong.fetch_add(1, Relaxed);
                    return Ok(None);
                }
                _ => return Err(Tester::blame(&other.report, Some(&case))),
            }
        }
        let judge::Trial { report, output } = trial;
        Ok((!report.accepted()).then_some(Failure {
            case,
            report,
            output,
        }))
    }

    pub fn blame(report: &Report, case: Option<&Case>) -> String {
        let input = case.map_or(String::new(), |case| {
            format!("\n\nThe input was:\n{}", text::excerpt(&case.text, 20))
        });
        let blame = "the program given with --against is at fault, not the solution";
        format!(
            "{blame}: {} {}{}",
            report.verdict,
            report.message(),
            input.trim_end()
        )
    }
}
