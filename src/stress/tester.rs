//! Tries one case, against the built-in reference or against another program.

use crate::judge::{Judge, Report, Scratch, Verdict};
use crate::problems::Case;
use crate::{text, Result};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

const BLAME: &str = "the program given with --against is at fault, not the solution";

pub struct Tester {
    pub solution: Judge,
    against: Option<Judge>,
    record: Mutex<Record>,
}

/// What the cases that passed have shown.
#[derive(Default)]
pub struct Record {
    pub notes: text::Notes,
    pub slowest: Duration,
    pub slowest_against: Duration,
}

pub struct Failure {
    pub case: Case,
    pub report: Report,
}

impl Tester {
    pub fn new(solution: Judge, against: Option<Judge>) -> Tester {
        Tester { solution, against, record: Mutex::default() }
    }

    pub fn record(&self) -> MutexGuard<'_, Record> {
        self.record.lock().expect("no worker panics")
    }

    /// An error means that the solution is not to blame.
    pub fn test(&self, case: Case, scratch: &Scratch) -> Result<Option<Failure>> {
        let trial = self.solution.judge_quickly(&case, scratch)?;
        let report = trial.report;
        let mut time_against = Duration::ZERO;
        if let Some(against) = &self.against {
            let other = against.judge_quickly(&case, scratch)?;
            time_against = other.report.usage.time;
            match other.report.verdict {
                Verdict::Accepted | Verdict::PresentationError => {}
                // The same wrong answer from both is still the solution's failure.
                Verdict::WrongAnswer
                    if text::words(&trial.output).eq(text::words(&other.output)) => {}
                _ => return Err(Tester::blame(&other.report, Some(&case))),
            }
        }
        if !report.accepted() {
            return Ok(Some(Failure { case, report }));
        }
        let mut record = self.record();
        record.notes.add(&report.notes);
        record.slowest = record.slowest.max(report.usage.time);
        record.slowest_against = record.slowest_against.max(time_against);
        Ok(None)
    }

    pub fn blame(report: &Report, case: Option<&Case>) -> String {
        let mut message = format!("{BLAME}: {} {}", report.verdict, report.message());
        let Some(case) = case else { return message };
        message += &format!("\n\nThe input was:\n{}", text::excerpt(&case.text, 20).trim_end());
        if matches!(report.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) && case.n > 1 {
            message += &format!(
                "\n\nIf it is a brute force, keep the inputs small with --max-n {}.",
                case.n - 1
            );
        }
        message
    }
}
