//! Builds a solution, runs it under limits, and gives a verdict. Knows no problem by name.

mod compare;
mod compile;
pub mod meter;
mod os;
mod report;
mod run;
mod scratch;
mod source;

pub use compare::compare;
pub use compile::Solution;
pub use os::{catch_signals, caught_signal, MEASURES_USAGE};
pub use report::{Report, Verdict};
pub use scratch::Scratch;

use crate::problems::{Case, Convention, Problem};
use crate::{text, Result};
use compile::{Build, Language, NotBuilt};
use run::{Ending, Job, Limits, Program, Run};
use std::time::Duration;

const MB: u64 = 1 << 20;
/// What Python and Java get beyond a problem's memory limit.
const EXTRA_MB: u64 = 128;
const STDERR_LINES: usize = 10;
const COMPILER_LINES: usize = 40;
const UNBUFFERED_HINT: &str =
    "  Unbuffered output is the usual cause: flushing on every line, as endl and println do.\n";

#[derive(Clone, Copy, Default)]
pub struct Options {
    pub exact: bool,
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u64>,
}

pub struct Judge {
    problem: &'static Problem,
    program: Program,
    limits: Limits,
    exact: bool,
    is_java: bool,
    /// Holds the program.
    _build: Scratch,
}

/// A judged run.
pub struct Trial {
    pub report: Report,
    pub output: Vec<u8>,
}

impl Judge {
    /// The inner error is the report of a solution that does not compile.
    pub fn new(
        problem: &'static Problem,
        solution: &Solution,
        options: Options,
    ) -> Result<std::result::Result<Judge, Report>> {
        let language = solution.language();
        let (seconds, megabytes) = match language {
            Some(Language::Python | Language::Java) => {
                (3 * problem.seconds + 2, problem.megabytes + EXTRA_MB)
            }
            _ => (problem.seconds, problem.megabytes),
        };
        let time = options.time_limit.unwrap_or(Duration::from_secs(seconds));
        let megabytes = options.memory_limit_mb.unwrap_or(megabytes);
        let limits = Limits {
            time,
            wall: 2 * time + Duration::from_secs(1),
            memory_kb: megabytes * 1024,
        };
        let java_heap_mb = megabytes
            .saturating_sub(EXTRA_MB)
            .max(megabytes.min(EXTRA_MB) / 2)
            .max(8);
        let scratch = Scratch::new()?;
        match (Build {
            problem,
            scratch: &scratch,
            java_heap_mb,
        })
        .program(solution)
        {
            Ok(program) => {
                let is_java = language == Some(Language::Java);
                Ok(Ok(Judge {
                    problem,
                    program,
                    limits,
                    exact: options.exact,
                    is_java,
                    _build: scratch,
                }))
            }
            Err(NotBuilt::CompileError(words)) => {
                let report = Report::new(Verdict::CompileError, "the solution does not compile");
                Ok(Err(report.with(&text::excerpt(words, COMPILER_LINES))))
            }
            Err(NotBuilt::Error(error)) => Err(error),
        }
    }

    /// Allows for this many runs sharing each processor.
    pub fn crowded(mut self, runs_per_core: u32) -> Judge {
        self.limits.wall *= runs_per_core;
        self
    }

    pub fn judge(&self, case: &Case, scratch: &Scratch) -> Result<Trial> {
        Ok(self.assess(case, self.run(case, scratch, true)?))
    }

    /// The same verdict at twice the rate, but the memory figure may be the judge's own.
    pub fn judge_quickly(&self, case: &Case, scratch: &Scratch) -> Result<Trial> {
        match self.run(case, scratch, false)? {
            Run {
                ending: Ending::OverMemory,
                ..
            } => self.judge(case, scratch),
            run => Ok(self.assess(case, run)),
        }
    }

    fn run(&self, case: &Case, scratch: &Scratch, metered: bool) -> Result<Run> {
        let output_variable = match self.problem.convention {
            Convention::OutputFile(variable) => Some(variable),
            _ => None,
        };
        let (program, limits, output_cap) = (&self.program, self.limits, output_cap(case));
        Job {
            program,
            input: &case.text,
            limits,
            output_cap,
            output_variable,
            metered,
        }
        .run(scratch)
    }

    fn assess(&self, case: &Case, run: Run) -> Trial {
        let memory = format!("used more than {} MB", self.limits.memory_kb / 1024);
        let heap_is_full = self.is_java
            && String::from_utf8_lossy(&run.stderr).contains("java.lang.OutOfMemoryError");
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
            Ending::Failed(how) => Report::new(Verdict::RuntimeError, format!("ended with {how}")),
            Ending::OverTime => too_slow(format!("ran for more than {:?}", self.limits.time)),
            Ending::OverWallTime => too_slow(format!(
                "was still asleep or waiting after {:?}",
                self.limits.wall
            )),
            Ending::OverMemory => Report::new(Verdict::MemoryLimit, memory),
            Ending::OverOutput => {
                let (cap, due) = (
                    output_cap(case) / MB,
                    text::count(case.answer.len(), "byte"),
                );
                Report::new(
                    Verdict::OutputLimit,
                    format!("printed more than {cap} MB, and the answer has {due}"),
                )
            }
        };
        let stderr = run.stderr.trim_ascii_end();
        if !report.accepted() && !stderr.is_empty() {
            report = report.with(&format!(
                "  The end of stderr:\n{}",
                text::ending(stderr, STDERR_LINES)
            ));
        }
        report.usage = run.usage;
        Trial {
            report,
            output: run.output,
        }
    }
}

fn output_cap(case: &Case) -> u64 {
    2 * case.answer.len() as u64 + 16 * MB
}
