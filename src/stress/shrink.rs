//! Reduces a failing input for as long as it stays inside the statement and still fails.

use super::{Failure, Inputs, Tester};
use crate::judge::{self, Scratch};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

const TIME_BUDGET: Duration = Duration::from_secs(15);
/// Quick solutions use this up first, so their result does not depend on the machine's speed.
const WORK_BUDGET: usize = 2500;
/// A candidate costs one unit of work, and one more for each this many bytes.
const BYTES_PER_UNIT: usize = 50_000;

pub struct Shrunk {
    pub failure: Failure,
    /// The length of the input before shrinking.
    pub found_bytes: usize,
    /// False if a budget or a signal ended the search while candidates were left.
    pub finished: bool,
}

pub fn shrink(tester: &Tester, inputs: &Inputs, mut failure: Failure) -> Shrunk {
    let found_bytes = failure.case.text.len();
    let Ok(scratch) = Scratch::new() else {
        return Shrunk { failure, found_bytes, finished: false };
    };
    let deadline = Instant::now() + TIME_BUDGET;
    let mut work = 0;
    let mut tried = HashSet::new();
    let hasher = RandomState::new();
    loop {
        let mut smaller = None;
        let mut finished = true;
        for candidate in failure.case.input.smaller() {
            if work >= WORK_BUDGET || Instant::now() > deadline || judge::caught_signal().is_some()
            {
                finished = false;
                break;
            }
            work += candidate.len() / BYTES_PER_UNIT;
            if !comes_before(&candidate, &failure.case.text)
                || !tried.insert(hasher.hash_one(&candidate))
            {
                continue;
            }
            work += 1;
            smaller = match inputs.problem.generated_case(candidate) {
                Ok(case) if case.beyond_statement.is_none() && case.n <= inputs.max_n => {
                    tester.test(case, &scratch).unwrap_or(None)
                }
                _ => None,
            };
            if smaller.is_some() {
                break;
            }
        }
        match smaller {
            Some(smaller) => failure = smaller,
            None => return Shrunk { failure, found_bytes, finished },
        }
    }
}

/// Shorter, or as long and earlier in the alphabet: this order has no circles.
fn comes_before(one: &str, other: &str) -> bool {
    (one.len(), one) < (other.len(), other)
}
