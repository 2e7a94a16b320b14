//! The search for the first failure. Threads finish the cases before a failure, so their number
//! and their timing do not change which one that is.

use super::inputs::Inputs;
use super::search::{self, Goal};
use super::tester::{Failed, Tester, Times, Tried};
use super::Options;
use crate::harness::os;
use crate::Result;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;
use std::time::Instant;

const PROGRESS_EVERY: usize = 10;

#[derive(Default)]
pub struct Searched {
    pub passed: usize,
    pub slowest: Times,
    /// A hash of each input of a generator.
    pub different_inputs: HashSet<u64>,
    pub stop: Option<Stop>,
}

pub struct Stop {
    pub index: usize,
    /// An error means that the solution is not to blame.
    pub failure: Result<Failed>,
}

struct FirstFailure<'a> {
    id: &'a str,
    options: &'a Options,
    count: usize,
    /// Built-in inputs need no counting.
    hasher: Option<RandomState>,
    started: Instant,
    so_far: Mutex<Searched>,
}

pub fn find(
    tester: &Tester,
    inputs: &Inputs,
    count: usize,
    id: &str,
    options: &Options,
) -> Searched {
    let hasher = inputs.generator().map(|_| RandomState::new());
    let goal = FirstFailure {
        id,
        options,
        count,
        hasher,
        started: Instant::now(),
        so_far: Mutex::default(),
    };
    search::search(tester, inputs, 0..count, options.jobs, &goal);
    goal.so_far.into_inner().expect("no thread panics")
}

impl Goal for FirstFailure<'_> {
    fn ends_before(&self, index: usize) -> bool {
        let so_far = self.so_far.lock().expect("no thread panics");
        so_far.stop.as_ref().is_some_and(|stop| stop.index <= index)
    }

    fn wants(&self, _index: usize, input: &str) -> bool {
        if let Some(hash) = self.hasher.as_ref().map(|hasher| hasher.hash_one(input)) {
            self.so_far.lock().expect("no thread panics").different_inputs.insert(hash);
        }
        true
    }

    fn record(&self, index: usize, outcome: Result<Tried>) {
        let mut so_far = self.so_far.lock().expect("no thread panics");
        let failure = match outcome {
            Ok(Tried::Passed(times)) => {
                so_far.slowest = so_far.slowest.max(times);
                so_far.passed += 1;
                if so_far.passed % PROGRESS_EVERY == 1 {
                    (self.options.progress)(&self.progress_line(so_far.passed));
                }
                return;
            }
            Ok(Tried::Failed(failed)) => Ok(*failed),
            // The run was cut off, and nobody is at fault.
            Err(_) if os::caught_signal().is_some() => return,
            Err(fault) => Err(fault),
        };
        if so_far.stop.as_ref().is_none_or(|stop| index < stop.index) {
            so_far.stop = Some(Stop { index, failure });
        }
    }
}

impl FirstFailure<'_> {
    fn progress_line(&self, passed: usize) -> String {
        let FirstFailure { id, count, .. } = self;
        let line = format!("{id}  seed {}  {passed} of {count} cases", self.options.seed);
        let left = self.started.elapsed().as_secs_f64() * (count - passed) as f64 / passed as f64;
        match left.ceil() as u64 {
            _ if passed == 1 => line,
            seconds @ ..100 => format!("{line}, about {seconds} s left"),
            seconds => format!("{line}, about {} min left", seconds.div_ceil(60)),
        }
    }
}
