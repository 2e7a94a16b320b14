//! The goal of finding a shorter failure, where the format is unknown. Cutting such an input could
//! make it invalid, so the generator goes on instead.

use super::search::{Failing, Goal, Search};
use super::shrink::CLEARLY_TOO_SLOW;
use super::threads;
use crate::harness::Verdict;
use crate::judge::case::Outcome;
use crate::text;
use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

const SEARCHING_TIME: Duration = Duration::from_secs(3);
/// Quick programs reach this count before the time is up, so their result does not depend on the
/// speed of the machine.
const MORE_INPUTS: usize = 3000;
/// The solution's time limit during the search, so that one that hangs cannot hold the search up.
const SEARCHING_LIMIT: Duration = Duration::from_secs(1);

struct Shorter<'a> {
    first: &'a Failing,
    deadline: Instant,
    best: Mutex<Option<Failing>>,
    /// For the hash of each input, the index at which it was tried.
    tried: Mutex<HashMap<u64, usize>>,
}

/// Of two failures the shorter is the better, and of two as short the earlier.
#[derive(PartialEq, PartialOrd)]
struct Rank {
    bytes: usize,
    index: usize,
}

pub fn find(search: Search, first: Failing) -> Failing {
    let deadline = Instant::now() + SEARCHING_TIME;
    let goal = Shorter { first: &first, deadline, best: Mutex::default(), tried: Mutex::default() };
    let factor = if is_slow(&first) { CLEARLY_TOO_SLOW } else { 1 };
    let time = Some(SEARCHING_LIMIT.min(search.judge.solution.limits.time * factor));
    let next = first.index + 1;
    // After Ctrl-C, the best failure so far is still worth its report.
    _ = threads::run(Search { time, ..search }, next..next + MORE_INPUTS, &goal);

    let Some(best) = goal.best.into_inner().expect("no thread panics") else { return first };
    if !is_slow(&best) {
        return best;
    }
    // The search used another time limit, so this input is run again under the real one.
    match search.failure_on(&best.outcome.case.input) {
        Some(outcome) => Failing { outcome, ..best },
        None => first,
    }
}

impl Goal for Shorter<'_> {
    fn is_over(&self, _index: usize) -> bool {
        Instant::now() > self.deadline
    }

    fn wants(&self, index: usize, input: &str) -> bool {
        let best = rank(self.best.lock().expect("no thread panics").as_ref().unwrap_or(self.first));
        if (Rank { bytes: input.len(), index }) >= best {
            return false;
        }
        let mut tried = self.tried.lock().expect("no thread panics");
        let earliest = tried.entry(text::hash(input)).or_insert(index);
        index <= *earliest
    }

    fn record(&self, index: usize, outcome: Outcome) {
        let found = Failing { index, outcome };
        // The time limit is short here, so a TLE counts only if the first failure was one too.
        if !found.outcome.is_failure() || (is_slow(&found) && !is_slow(self.first)) {
            return;
        }
        let mut best = self.best.lock().expect("no thread panics");
        if rank(&found) < rank(best.as_ref().unwrap_or(self.first)) {
            *best = Some(found);
        }
    }

    /// A fault of a tool is passed over, because a failure of the solution is known already.
    fn record_fault(&self, _index: usize, _message: String) {}
}

fn rank(failing: &Failing) -> Rank {
    Rank { bytes: failing.outcome.case.input.len(), index: failing.index }
}

fn is_slow(failing: &Failing) -> bool {
    failing.outcome.verdict() == Verdict::TimeLimit
}
