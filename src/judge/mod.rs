//! Runs a program under limits and gives the verdict. It knows no language and no problem by name,
//! and leaves the words to `explain`.

mod compare;
pub mod meter;
pub mod os;
mod run;
mod workspace;

pub use compare::Comparison;
pub use run::{Job, Run};
pub use workspace::Scratch;

// Every file of this folder gets these with `use super::*`.
use crate::problems::{Answer, Case, Form};
use crate::{files, text, Result};
use os::{Exit, Group, Usage};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{self, Command, ExitCode};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{env, fmt, fs, io};
use workspace::Workspace;

/// A command, ready to run.
#[derive(Clone, Default)]
pub struct Program {
    pub words: Vec<OsString>,
    /// Otherwise it starts in a clean folder. The user's own commands may rely on relative paths.
    pub in_current_dir: bool,
    pub environment: Vec<(&'static str, OsString)>,
    /// The environment variable that names a file for the answer, which then counts before stdout.
    pub answer_file: Option<&'static str>,
    /// Stdout is only for debugging, and joins stderr.
    pub ignores_stdout: bool,
    pub limits: Limits,
    /// Those that no run is using. They are removed with the last copy of the program.
    pub workspaces: Arc<Mutex<Vec<Workspace>>>,
}

#[derive(Clone, Default)]
pub struct Limits {
    /// Processor time.
    pub time: Duration,
    pub memory_mb: u64,
    /// What the system grants, where that is known.
    pub stack_mb: Option<u64>,
    /// Where each limit comes from, such as "the problem's limit".
    pub time_origin: String,
    pub memory_origin: String,
}

impl Limits {
    /// How long a program may sleep or wait. Waiting for a busy processor does not count.
    pub fn sleep(&self) -> Duration {
        2 * self.time + Duration::from_secs(1)
    }
}

/// In bytes.
pub fn output_cap(case: &Case) -> u64 {
    2 * case.answer.text.len() as u64 + (16 << 20)
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Ending {
    #[default]
    Success,
    /// The program gave this exit status, which is not 0.
    Status(i32),
    /// The system ended it with this signal, or on Windows with this exception.
    Crash(i32),
    FullStack,
    FullHeap,
    OverTime,
    Asleep,
    OverMemory,
    OverOutput,
}

impl Ending {
    /// If the output is right.
    pub fn verdict(self) -> Verdict {
        match self {
            Ending::Success => Verdict::Accepted,
            Ending::Status(_) | Ending::Crash(_) | Ending::FullStack => Verdict::RuntimeError,
            Ending::OverTime | Ending::Asleep => Verdict::TimeLimit,
            Ending::OverMemory | Ending::FullHeap => Verdict::MemoryLimit,
            Ending::OverOutput => Verdict::OutputLimit,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Verdict {
    #[default]
    Accepted,
    WrongAnswer,
    PresentationError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::PresentationError => "PE",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
            Verdict::RuntimeError => "RE",
            Verdict::CompileError => "CE",
        })
    }
}

/// A run, with how its output compares to the answer.
pub struct Trial {
    pub run: Run,
    pub comparison: Comparison,
}

impl Trial {
    pub fn new(case: &Case, mut run: Run, exact: bool) -> Trial {
        // On Windows, C, Python and Java put a CR before every newline, unasked.
        if cfg!(windows) {
            let mut next = run.output.clone().into_iter().skip(1);
            run.output.retain(|&byte| (byte, next.next()) != (b'\r', Some(b'\n')));
        }
        Trial { comparison: compare::compare(&case.answer, &run.output, exact), run }
    }

    /// For an output that comes from a file.
    pub fn of_output(case: &Case, output: &[u8], exact: bool) -> Trial {
        Trial::new(case, Run { output: output.to_vec(), ..Run::default() }, exact)
    }

    pub fn verdict(&self) -> Verdict {
        match (self.run.ending, &self.comparison) {
            (Ending::Success, Comparison::Wrong) => Verdict::WrongAnswer,
            (Ending::Success, Comparison::Layout(..)) => Verdict::PresentationError,
            (ending, _) => ending.verdict(),
        }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict() == Verdict::Accepted
    }
}
