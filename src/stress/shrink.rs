//! Reduces a failing input for as long as it stays inside the statement and still fails.

use super::{Failure, Tester};
use crate::judge::{self, Scratch};
use crate::problems::Problem;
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
    /// False if a budget or a signal ended the search while candidates were left.
    pub finished: bool,
}

pub fn shrink(tester: &Tester, problem: &Problem, mut failure: Failure) -> Shrunk {
    let Ok(scratch) = Scratch::new() else {
        return Shrunk { failure, finished: false };
    };
    let (started, mut work) = (Instant::now(), 0);
    let (mut tried, hasher) = (HashSet::new(), RandomState::new());
    loop {
        let (current, mut finished) = (&failure.case.text, true);
        let smaller = failure.case.input.smaller().map_while(|candidate| {
            finished = work < WORK_BUDGET
                && started.elapsed() < TIME_BUDGET
                && judge::caught_signal().is_none();
            work += candidate.len() / BYTES_PER_UNIT;
            // Shorter, or as long and earlier in the alphabet: this order has no circles.
            let is_new = (candidate.len(), &candidate) < (current.len(), current)
                && tried.insert(hasher.hash_one(&candidate));
            work += usize::from(is_new);
            finished.then_some(is_new.then_some(candidate))
        });
        let cases =
            smaller.flatten().filter_map(|candidate| problem.generated_case(candidate).ok());
        let mut inside = cases.filter(|case| case.beyond_statement.is_none());
        let found = inside.find_map(|case| tester.test(case, &scratch).ok().flatten());
        drop(inside);
        match found {
            Some(smaller) => failure = smaller,
            None => return Shrunk { failure, finished },
        }
    }
}
