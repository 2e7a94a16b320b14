//! How much more time a TLE may take after it is found. Each further run of it costs a whole limit.

use crate::harness::{sleep_limit, ExitReason};
use crate::judge::case::Outcome;
use std::time::Duration;

/// How long the search for a shorter input takes at most.
pub const SEARCH_TIME: Duration = Duration::from_millis(2500);
/// An input up to this size is easy to follow as it is.
const SHORT_INPUT_BYTES: usize = 32;

pub fn has_a_short_input(failed: &Outcome) -> bool {
    failed.case.input.len() <= SHORT_INPUT_BYTES
}

/// Whether the same failure under this time limit would show within the time of a search.
pub fn is_quick_to_repeat(failed: &Outcome, limit: Duration) -> bool {
    let wait =
        if failed.run.exit_reason == ExitReason::IdleLimit { sleep_limit(limit) } else { limit };
    wait < SEARCH_TIME
}
