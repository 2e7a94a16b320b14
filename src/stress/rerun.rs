//! Tells a steady failure from one that comes and goes.

use super::{Failure, Tester};
use crate::judge::Scratch;
use crate::text;
use std::time::{Duration, Instant};

const RERUNS: usize = 10;
/// A slow solution is run again less often.
const TIME_BUDGET: Duration = Duration::from_secs(2);

/// A note, if the solution does not fail on this input every time.
pub fn rerun(tester: &Tester, failure: &Failure) -> Option<String> {
    let scratch = Scratch::new().ok()?;
    let deadline = Instant::now() + TIME_BUDGET;
    let mut reruns = 0;
    let mut failures = 0;
    while reruns < RERUNS && Instant::now() < deadline {
        let trial = tester.solution.judge_quickly(&failure.case, &scratch).ok()?;
        reruns += 1;
        failures += usize::from(!trial.report.accepted());
    }
    (failures < reruns).then(|| {
        format!(
            "this input failed only {failures} of {}, so a replay may pass. \
             Look for something that differs from run to run, such as a variable with no value yet",
            text::count(reruns, "rerun")
        )
    })
}
