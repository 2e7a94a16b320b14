//! How a run ends, and the verdicts.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Success,
    /// The program gave this exit status, which is not 0.
    Status(i32),
    /// The system ended it with this signal, or on Windows with this exception.
    Crash(i32),
    /// It ended with status 0, but one of its threads had crashed, and that counts here.
    CrashedThread,
    /// It ended with status 0, after a sanitizer had found something.
    SanitizerFinding,
    FullStack,
    FullHeap,
    OverTime,
    Asleep,
    OverMemory,
    OverOutput,
}

impl Ending {
    pub fn broke_a_limit(self) -> bool {
        !matches!(
            self,
            Ending::Success
                | Ending::Status(_)
                | Ending::Crash(_)
                | Ending::CrashedThread
                | Ending::SanitizerFinding
        )
    }
    /// The verdict that this ending earns if the output is right.
    pub fn verdict(self) -> Verdict {
        match self {
            Ending::Success => Verdict::Accepted,
            Ending::Status(_)
            | Ending::Crash(_)
            | Ending::CrashedThread
            | Ending::SanitizerFinding
            | Ending::FullStack => Verdict::RuntimeError,
            Ending::OverTime | Ending::Asleep => Verdict::TimeLimit,
            Ending::OverMemory | Ending::FullHeap => Verdict::MemoryLimit,
            Ending::OverOutput => Verdict::OutputLimit,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    /// It ended well, but there is no answer to compare its output with.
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
