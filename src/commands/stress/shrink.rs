//! Reduces a failing input for as long as it stays inside the statement and still fails.

use super::*;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

const TIME_BUDGET: Duration = Duration::from_secs(15);
/// Quick solutions use this up first, so their result does not depend on the machine's speed.
const WORK_BUDGET: usize = 2500;
/// A candidate costs one unit of work, and one more for each this many bytes.
const BYTES_PER_UNIT: usize = 50_000;

/// Also tells whether it ran out of candidates, and not out of time or work.
pub fn shrink(tester: &Tester, inputs: &Inputs, mut failed: Failed) -> (Failed, bool) {
    let deadline = Instant::now() + TIME_BUDGET;
    let mut work = 0;
    let mut tried = HashSet::new();
    let hasher = RandomState::new();
    'smaller: while let Ok((input, _)) = inputs.problem.read(&failed.case.text) {
        for candidate in input.smaller() {
            if work >= WORK_BUDGET || Instant::now() > deadline || os::caught_signal().is_some() {
                return (failed, false);
            }
            work += candidate.len() / BYTES_PER_UNIT;
            // Shorter, or as long and earlier in the alphabet: this order has no circles.
            let is_smaller =
                (candidate.len(), &candidate) < (failed.case.text.len(), &failed.case.text);
            if !is_smaller || !tried.insert(hasher.hash_one(&candidate)) {
                continue;
            }
            work += 1;
            let Ok(case) = inputs.problem.generated_case(candidate) else { continue };
            if case.beyond_statement.is_some() || case.n > inputs.max_n {
                continue;
            }
            if let Ok(Some(smaller)) = tester.test(case) {
                failed = smaller;
                continue 'smaller;
            }
        }
        break;
    }
    (failed, true)
}
