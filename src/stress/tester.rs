//! Tries one case, against the built-in reference or against another program.

use crate::judge::{Judge, Report, Scratch, Trial, Verdict};
use crate::problems::Case;
use crate::{text, Result};
use std::collections::BTreeSet;
use std::sync::Mutex;

pub struct Tester {
    pub solution: Judge,
    against: Option<Judge>,
    /// Remarks on the cases that passed, each once.
    notes: Mutex<BTreeSet<String>>,
}

pub struct Failure {
    pub case: Case,
    pub report: Report,
    pub output: Vec<u8>,
}

impl Tester {
    pub fn new(solution: Judge, against: Option<Judge>) -> Tester {
        Tester { solution, against, notes: Mutex::default() }
    }

    pub fn into_notes(self) -> BTreeSet<String> {
        let mut notes = self.notes.into_inner().unwrap_or_default();
        notes.extend(self.solution.notes_if_accepted);
        notes
    }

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
                // The same wrong answer from both is still the solution's failure.
                Verdict::WrongAnswer if agree => {}
                _ => return Err(Tester::blame(&other.report, Some(&case))),
            }
        }
        let Trial { report, output } = trial;
        if report.accepted() {
            self.notes.lock().expect("no worker panics").extend(report.notes);
            return Ok(None);
        }
        Ok(Some(Failure { case, report, output }))
    }

    pub fn blame(report: &Report, case: Option<&Case>) -> String {
        let input = case.map_or(String::new(), |case| {
            format!("\n\nThe input was:\n{}", text::excerpt(&case.text, 20))
        });
        let blame = "the program given with --against is at fault, not the solution";
        format!("{blame}: {} {}{}", report.verdict, report.message(), input.trim_end())
    }
}
