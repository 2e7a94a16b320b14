//! Reduces a failing input for as long as it stays inside the statement and still fails.

use super::tester::{Failed, Tester};
use crate::harness::os;
use crate::problems::{Parsed, Problem};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

const TIME_BUDGET: Duration = Duration::from_secs(15);
/// Quick solutions use this up first, so their result does not depend on the machine's speed.
const WORK_BUDGET: usize = 2500;
/// A candidate costs one unit of work, and one more for each this many bytes.
const BYTES_PER_UNIT: usize = 50_000;

pub struct Shrunk {
    pub failed: Failed,
    /// False if a budget or a signal ended the search while candidates were left.
    pub is_finished: bool,
}

pub fn shrink(tester: &Tester, problem: &Problem, max_n: usize, mut failed: Failed) -> Shrunk {
    let deadline = Instant::now() + TIME_BUDGET;
    let mut work = 0;
    let mut tried = HashSet::new();
    let hasher = RandomState::new();
    'smaller: while let Ok(Parsed { input, .. }) = problem.read(&failed.case.input) {
        for candidate in input.smaller() {
            if work >= WORK_BUDGET || Instant::now() > deadline || os::caught_signal().is_some() {
                return Shrunk { failed, is_finished: false };
            }
            work += candidate.len() / BYTES_PER_UNIT;
            // Shorter, or as long and earlier in the alphabet: this order has no circles.
            let is_smaller =
                (candidate.len(), &candidate) < (failed.case.input.len(), &failed.case.input);
            if !is_smaller || !tried.insert(hasher.hash_one(&candidate)) {
                continue;
            }
            work += 1;
            let is_valid = problem
                .read(&candidate)
                .is_ok_and(|parsed| parsed.beyond_statement.is_none() && parsed.n <= max_n);
            if let Some(smaller) = is_valid.then(|| tester.failure_on(candidate)).flatten() {
                failed = smaller;
                continue 'smaller;
            }
        }
        break;
    }
    Shrunk { failed, is_finished: true }
}
