//! Runs a program under limits and gives the verdict. Knows no language and no problem by name.

mod assess;
mod compare;
mod diagnoses;
mod difference;
mod format_slips;
mod limits;
pub mod meter;
mod os;
mod report;
mod run;
mod scratch;
mod stderr;

pub use assess::{Clues, ENDLESS_RECURSION};
pub use compare::compare;
pub use diagnoses::Diagnoses;
pub use limits::Limits;
pub use os::{allow_stack, catch_signals, caught_signal, is_executable, MEASURES_USAGE};
pub use report::{Report, Verdict};
pub use run::{Answer, Ending, Job, Program};
pub use scratch::Scratch;

use crate::problems::Case;
use crate::Result;
use run::Run;

pub struct Judge {
    pub program: Program,
    pub limits: Limits,
    pub exact: bool,
    pub clues: Clues,
    /// What the user should know about the build.
    pub notes: Vec<String>,
    /// Why the problem's own judge might not accept the solution, even if this one does.
    pub notes_if_accepted: Vec<String>,
    /// Holds the program.
    pub folder: Scratch,
}

/// A judged run.
pub struct Trial {
    pub report: Report,
    pub output: Vec<u8>,
    /// Shortened, and safe to print.
    pub stderr: String,
}

impl Judge {
    pub fn judge(&self, case: &Case, scratch: &Scratch) -> Result<Trial> {
        let run = self.run(case, scratch, true)?;
        Ok(self.assess(case, run, scratch))
    }

    /// The same verdict without the helper process, so the memory figure may be the judge's own.
    pub fn judge_quickly(&self, case: &Case, scratch: &Scratch) -> Result<Trial> {
        match self.run(case, scratch, false) {
            // Only the helper can start a script that has no `#!` line.
            Err(_) | Ok(Run { ending: Ending::OverMemory, .. }) => self.judge(case, scratch),
            Ok(run) => Ok(self.assess(case, run, scratch)),
        }
    }

    fn run(&self, case: &Case, scratch: &Scratch, metered: bool) -> Result<Run> {
        let job = Job {
            program: &self.program,
            input: &case.text,
            limits: &self.limits,
            output_cap: limits::output_cap(case),
            metered,
        };
        job.run(scratch)
    }
}
