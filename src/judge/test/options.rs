//! Which cases `test` runs, and when it stops.

use super::plan::Selection;
use super::results::TestResult;
use crate::harness::Verdict;

/// Timeouts all take long, and say the same.
const MOST_TIMEOUTS: usize = 3;

pub struct Options {
    pub selection: Selection,
    /// The name of the only case to run.
    pub only: Option<String>,
    pub stop: Stop,
}

/// When the remaining cases are left out.
#[derive(Clone, Copy, Debug)]
pub enum Stop {
    AtTheFirstFailure,
    AfterSeveralTimeouts,
    Never,
}

impl Options {
    /// A user who picks one case wants to see what the program prints for it.
    pub fn watches_one_case(&self) -> bool {
        self.only.is_some() || matches!(self.selection, Selection::Input(_))
    }

    pub(super) fn says_stop(&self, so_far: &TestResult) -> bool {
        match self.stop {
            Stop::AtTheFirstFailure => so_far.verdict().is_failure(),
            Stop::AfterSeveralTimeouts => {
                so_far.with_verdict(Verdict::TimeLimit).count() >= MOST_TIMEOUTS
            }
            Stop::Never => false,
        }
    }
}
