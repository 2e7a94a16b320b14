//! Builds a solution, runs it under limits, and gives a verdict. Knows no problem by name.

mod compare;
mod limits;
pub mod meter;
mod os;
mod report;
mod run;
mod scratch;

pub use compare::compare;
pub use limits::{Limits, Options};
pub use os::{catch_signals, caught_signal, is_executable, MEASURES_USAGE};
pub use report::{Report, Verdict};
pub use run::{Ending, Job, Program};
pub use scratch::Scratch;

use crate::problems::{Case, Convention, Problem};
use crate::{text, Result};
use limits::{output_cap, MB};
use run::Run;

const STDERR_LINES: usize = 10;
const UNBUFFERED_HINT: &str =
    "  Unbuffered output is the usual cause: flushing on every line, as endl and println do.\n";

pub struct Judge {
    pub problem: &'static Problem,
    pub program: Program,
    pub limits: Limits,
    pub exact: bool,
    /// What the program says on stderr when its heap is full.
    pub full_heap: Option<&'static str>,
    /// Holds the program.
    pub _build: Scratch,
}

/// A judged run.
pub struct Trial {
    pub report: Report,
    pub output: Vec<u8>,
}

impl Judge {
    /// Allows for this many runs sharing each processor.
    pub fn crowded(mut self, runs_per_core: u32) -> Judge {
        self.limits.wall *= runs_per_core;
        self
    }

    pub fn judge(&self, case: &Case, scratch: &Scratch) -> Result<Trial> {
        Ok(self.assess(case, self.run(case, scratch, true)?))
    }

    /// The same verdict without the helper process, so the memory figure may be the judge's own.
    pub fn judge_quickly(&self, case: &Case, scratch: &Scratch) -> Result<Trial> {
        match self.run(case, scratch, false)? {
            Run { ending: Ending::OverMemory, .. } => self.judge(case, scratch),
            run => Ok(self.assess(case, run)),
        }
    }

    fn run(&self, case: &Case, scratch: &Scratch, metered: bool) -> Result<Run> {
        let output_variable = match self.problem.convention {
            Convention::OutputFile(variable) => Some(variable),
            _ => None,
        };
        let (program, limits, output_cap) = (&self.program, self.limits, output_cap(case));
        Job { program, input: &case.text, limits, output_cap, output_variable, metered }
            .run(scratch)
    }

    fn assess(&self, case: &Case, run: Run) -> Trial {
        let heap_is_full = self
            .full_heap
            .is_some_and(|words| String::from_utf8_lossy(&run.stderr).contains(words));
        let too_slow = |what: String| match compare::progress(case, &run.output) {
            Some(progress) => {
                Report::new(Verdict::TimeLimit, format!("{what}; {progress}")).with(UNBUFFERED_HINT)
            }
            None => Report::new(Verdict::TimeLimit, what),
        };
        let mut report = match &run.ending {
            Ending::Finished => compare(case, &run.output, self.exact),
            Ending::Failed(_) if heap_is_full => {
                Report::new(Verdict::MemoryLimit, "the Java heap is full")
            }
            Ending::Failed(how) => Report::new(Verdict::RuntimeError, format!("ended with {how}"))
                .with(&compare::before_crash(case, &run.output)),
            Ending::OverTime => too_slow(format!("ran for more than {:?}", self.limits.time)),
            Ending::OverWallTime => {
                too_slow(format!("was asleep, waiting or crowded out for {:?}", self.limits.wall))
            }
            Ending::OverMemory => Report::new(
                Verdict::MemoryLimit,
                format!("used more than {} MB", self.limits.memory_kb / 1024),
            ),
            Ending::OverOutput => {
                let (cap, expected) =
                    (output_cap(case) / MB, text::count(case.answer.len(), "byte"));
                Report::new(
                    Verdict::OutputLimit,
                    format!("printed more than {cap} MB, and the answer has {expected}"),
                )
            }
        };
        let stderr = run.stderr.trim_ascii_end();
        if !report.accepted() && !stderr.is_empty() {
            let ending = text::ending(stderr, STDERR_LINES);
            report = report.with(&format!("  The end of stderr:\n{ending}"));
        }
        report.usage = run.usage;
        Trial { report, output: run.output }
    }
}
