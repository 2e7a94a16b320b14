//! Which cases `test` runs, and when it stops.

use super::plan::CaseSelection;
use super::results::TestResult;
use crate::harness::Verdict;
use std::time::Duration;

/// Each TLE takes long, and more of them tell nothing new.
const MOST_TIMEOUTS: usize = 3;
/// With a long time limit, fewer of them are enough.
const MOST_TIME_FOR_TIMEOUTS: Duration = Duration::from_secs(3);

pub struct TestOptions {
    pub selection: CaseSelection,
    /// The name of the only case to run.
    pub only: Option<String>,
    pub stop: StopRule,
}

/// When the remaining cases are left out.
#[derive(Clone, Copy, Debug)]
pub enum StopRule {
    AtTheFirstFailure,
    AfterSeveralTimeouts,
    Never,
}

impl TestOptions {
    /// A user who picks one case wants to see what the program prints for it.
    pub fn shows_one_case(&self) -> bool {
        self.only.is_some() || matches!(self.selection, CaseSelection::Input(_))
    }

    pub(super) fn must_stop(&self, so_far: &TestResult) -> bool {
        match self.stop {
            StopRule::AtTheFirstFailure => so_far.verdict().is_failure(),
            StopRule::AfterSeveralTimeouts => {
                let timeouts = Vec::from_iter(so_far.with_verdict(Verdict::TimeLimit));
                let statistics = timeouts.iter().filter_map(|case| case.statistics.as_ref());
                let time: Duration = statistics.map(|statistics| statistics.limits.time).sum();
                timeouts.len() >= MOST_TIMEOUTS || time > MOST_TIME_FOR_TIMEOUTS
            }
            StopRule::Never => false,
        }
    }
}
