//! Looks for a shorter failure where the format is unknown. Cutting an input could make it invalid,
//! so the generator goes on, and only what is shorter than the best so far is run.

use super::inputs::{Generator, Inputs};
use super::search::{self, Goal};
use super::tester::{Failed, Tester, Tried};
use crate::harness::Verdict;
use crate::Result;
use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// Quick programs use these up first, so their result does not depend on the machine's speed.
const MORE_INPUTS: usize = 3000;
const TIME_BUDGET: Duration = Duration::from_secs(3);
/// No program gets longer here, so that one that hangs cannot hold the search up.
const HASTY_LIMIT: Duration = Duration::from_secs(1);

/// A failure, and the index of its input.
pub struct Generated {
    pub index: usize,
    pub failed: Failed,
}

struct Shortest {
    deadline: Instant,
    looks_for_slowness: bool,
    hasher: RandomState,
    so_far: Mutex<SoFar>,
}

struct SoFar {
    best: Rank,
    failure: Option<Generated>,
    /// The least index at which each input was tried, by its hash.
    tried: HashMap<u64, usize>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Rank {
    bytes: usize,
    index: usize,
}

pub fn shorten(first: Generated, tester: &Tester, generator: &Generator, jobs: usize) -> Generated {
    let looks_for_slowness = first.failed.trial.verdict() == Verdict::TimeLimit;
    // An input that is only just too slow would pass next time.
    let limit = tester.solution.program.limits.time * if looks_for_slowness { 2 } else { 1 };
    let mut hasty = tester.clone();
    hasty.solution = tester.solution.with_time_limit(limit.min(HASTY_LIMIT));
    for tool in [&mut hasty.examiner.brute, &mut hasty.examiner.checker].into_iter().flatten() {
        *tool = tool.with_time_at_most(HASTY_LIMIT);
    }
    let best = Rank { bytes: first.failed.case.input.len(), index: first.index };
    let goal = Shortest {
        deadline: Instant::now() + TIME_BUDGET,
        looks_for_slowness,
        hasher: RandomState::new(),
        so_far: Mutex::new(SoFar { best, failure: None, tried: HashMap::new() }),
    };
    let inputs = Inputs::Generated(generator.with_time_at_most(HASTY_LIMIT).into());
    search::search(&hasty, &inputs, first.index + 1..first.index + 1 + MORE_INPUTS, jobs, &goal);
    match goal.so_far.into_inner().expect("no thread panics").failure {
        // It has only passed the hasty limit so far.
        Some(Generated { index, failed }) if failed.trial.verdict() == Verdict::TimeLimit => {
            tester.failure_on(failed.case.input).map_or(first, |failed| Generated { index, failed })
        }
        shorter => shorter.unwrap_or(first),
    }
}

impl Goal for Shortest {
    fn ends_before(&self, _index: usize) -> bool {
        Instant::now() > self.deadline
    }

    fn wants(&self, index: usize, input: &str) -> bool {
        let mut so_far = self.so_far.lock().expect("no thread panics");
        let is_shorter = Rank { bytes: input.len(), index } < so_far.best;
        is_shorter && index <= *so_far.tried.entry(self.hasher.hash_one(input)).or_insert(index)
    }

    /// A fault of a tool is passed over: a failure of the solution is known already.
    fn record(&self, index: usize, outcome: Result<Tried>) {
        let Ok(Tried::Failed(failed)) = outcome else { return };
        let counts = self.looks_for_slowness || failed.trial.verdict() != Verdict::TimeLimit;
        let rank = Rank { bytes: failed.case.input.len(), index };
        let mut so_far = self.so_far.lock().expect("no thread panics");
        if counts && rank < so_far.best {
            so_far.best = rank;
            so_far.failure = Some(Generated { index, failed: *failed });
        }
    }
}
