//! The golden-file harness, which `cargo test`, `hanoi test` and `hanoi stress` share. It knows no
//! problem, language or puzzle.
//!
//! One case goes through four files, in this order:
//!
//! 1. `cases.rs` finds its input and its answer in a folder.
//! 2. `run.rs` runs a `Program` on the input, under its `Limits`. That gives a `Run`.
//! 3. `compare.rs` compares the output with the answer. That gives the `Trial` below, and with it
//!    a `Verdict`.
//! 4. `difference.rs` shows the two side by side.
//!
//! The rest serves `run.rs`: temporary folders, the memory meter, and the calls to the system.

pub mod cases;
mod compare;
pub mod difference;
pub mod meter;
pub mod os;
mod program;
mod run;
mod verdict;
mod workspace;

pub use compare::{compare, Comparison, Strictness};
pub use program::{Limits, Program};
pub use run::{output_cap, Job, Metering, Run};
pub use verdict::{Ending, Verdict};
pub use workspace::{expect_room, no_room, Scratch};

/// A run, with how its output compares to the answer.
pub struct Trial {
    pub run: Run,
    pub comparison: Comparison,
}

impl Trial {
    pub fn new(mut run: Run, answer: &str, strictness: Strictness) -> Trial {
        // On Windows, C, Python and Java put a CR before every newline, unasked.
        if cfg!(windows) {
            let mut next = run.output.clone().into_iter().skip(1);
            run.output.retain(|&byte| (byte, next.next()) != (b'\r', Some(b'\n')));
        }
        Trial { comparison: compare(answer, &run.output, strictness), run }
    }

    pub fn verdict(&self) -> Verdict {
        match (self.run.ending, &self.comparison) {
            (Ending::Success, Comparison::Wrong) => Verdict::WrongAnswer,
            (Ending::Success, Comparison::Layout { .. }) => Verdict::PresentationError,
            (Ending::Success, Comparison::NoAnswer) => Verdict::Ran,
            (Ending::Success, Comparison::Rejected { verdict, .. }) => *verdict,
            (ending, _) => ending.verdict(),
        }
    }

    pub fn is_failure(&self) -> bool {
        self.verdict().is_failure()
    }
}
