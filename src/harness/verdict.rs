//! How a run ends, and the verdicts.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExitReason {
    Success,
    /// The program exited with this code, which is not 0.
    Code(i32),
    /// The system stopped it with this signal, or on Windows with this exception.
    Signal(i32),
    /// It exited with code 0, but one of its threads had crashed.
    CrashedThread,
    /// It exited with code 0, but a sanitizer had reported an error.
    SanitizerFinding,
    StackOverflow,
    OutOfMemory,
    TimeLimit,
    IdleLimit,
    MemoryLimit,
    OutputLimit,
}

impl ExitReason {
    pub fn broke_a_limit(self) -> bool {
        !matches!(
            self,
            ExitReason::Success
                | ExitReason::Code(_)
                | ExitReason::Signal(_)
                | ExitReason::CrashedThread
                | ExitReason::SanitizerFinding
        )
    }
    /// The verdict if the output is right.
    pub fn verdict(self) -> Verdict {
        match self {
            ExitReason::Success => Verdict::Accepted,
            ExitReason::Code(_)
            | ExitReason::Signal(_)
            | ExitReason::CrashedThread
            | ExitReason::SanitizerFinding
            | ExitReason::StackOverflow => Verdict::RuntimeError,
            ExitReason::TimeLimit | ExitReason::IdleLimit => Verdict::TimeLimit,
            ExitReason::MemoryLimit | ExitReason::OutOfMemory => Verdict::MemoryLimit,
            ExitReason::OutputLimit => Verdict::OutputLimit,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    /// It exited normally, but there is no answer to compare its output with.
    Ran,
    WrongAnswer,
    PresentationError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn is_failure(self) -> bool {
        !matches!(self, Verdict::Accepted | Verdict::Ran)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(match self {
            Verdict::Accepted => "AC",
            Verdict::Ran => "RAN",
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
