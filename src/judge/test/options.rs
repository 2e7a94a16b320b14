//! Which cases `test` runs, and when it stops.

use super::plan::Selection;
use super::results::TestResult;
use crate::harness::Verdict;
use std::time::Duration;

/// Timeouts all take long, and say the same.
const MOST_TIMEOUTS: usize = 3;
/// With a long time limit, fewer of them are enough.
const MOST_TIME_FOR_TIMEOUTS: Duration = Duration::from_secs(3);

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
                let timeouts = Vec::from_iter(so_far.with_verdict(Verdict::TimeLimit));
                let measured = timeouts.iter().filter_map(|case| case.measured.as_ref());
                let time: Duration = measured.map(|measured| measured.limits.time).sum();
                timeouts.len() >= MOST_TIMEOUTS || time > MOST_TIME_FOR_TIMEOUTS
            }
            Stop::Never => false,
        }
    }
}
