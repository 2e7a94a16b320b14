//! Two ways to a smaller failing input. If the format is known, the input is shrunk. If not, cutting
//! it could make it invalid, so the generator goes on and the shortest failure is kept.

use super::search::{Goal, Search};
use crate::harness::{os, Verdict};
use crate::judge::case::Outcome;
use crate::judge::problem::Problem;
use crate::{text, Result};
use std::collections::{HashMap, HashSet};
use std::sync::Mutex;
use std::time::{Duration, Instant};

const SHRINKING_TIME: Duration = Duration::from_secs(15);
const SEARCHING_TIME: Duration = Duration::from_secs(3);
/// Quick programs reach these counts before the time is up, so their result does not depend on the
/// speed of the machine.
const SHRINKING_WORK: usize = 2500;
const MORE_INPUTS: usize = 3000;
/// A candidate costs one unit of work, and one more for each this many bytes.
const BYTES_PER_UNIT: usize = 50_000;
/// An input that is only just too slow would pass next time, so a TLE must take this many limits.
const CLEARLY_TOO_SLOW: u32 = 2;
/// The solution's time limit during the search, so that one that hangs cannot hold the search up.
const SEARCHING_LIMIT: Duration = Duration::from_secs(1);

/// A failure, and the index of the input that the generator made for it.
pub struct Found {
    pub index: usize,
    pub outcome: Outcome,
}

/// Whether the input is inside the statement, and has no n above `max_n`.
pub fn is_allowed(search: Search, input: &str, max_n: usize) -> bool {
    let case = search.judge.problem.validate(input);
    case.is_ok_and(|case| case.beyond_statement.is_none() && case.n <= max_n)
}

/// Returns the length of the input that shrinking began with.
pub fn shrink(search: Search, failed: &mut Outcome, max_n: usize) -> usize {
    let solution = &search.judge.solution;
    let search = Search { time: Some(solution.limits.time * CLEARLY_TOO_SLOW), ..search };
    if failed.verdict() == Verdict::TimeLimit {
        let largest =
            || search.failure_on(&search.generator.input(search.generator.count() - 1).ok()?);
        if let Some(slower) = search.failure_on(&failed.case.input).or_else(largest) {
            *failed = slower;
        }
    }
    let first_bytes = failed.case.input.len();
    let deadline = Instant::now() + SHRINKING_TIME;
    let mut work = 0;
    let mut tried = HashSet::new();
    loop {
        let input = &failed.case.input;
        let mut smaller = None;
        search.judge.problem.offer_smaller(input, &mut |candidate| {
            if work >= SHRINKING_WORK || Instant::now() > deadline || os::caught_signal().is_some()
            {
                solution
                    .setup
                    .notes
                    .add("shrinking was cut short, so a smaller input may fail too");
                return true;
            }
            work += candidate.len() / BYTES_PER_UNIT;
            // Shorter, or as long and earlier in the alphabet: this order has no circles.
            if (candidate.len(), &candidate) < (input.len(), input)
                && tried.insert(text::hash(&candidate))
            {
                work += 1;
                if is_allowed(search, &candidate, max_n) {
                    smaller = search.failure_on(&candidate);
                }
            }
            smaller.is_some()
        });
        let Some(smaller) = smaller else { return first_bytes };
        *failed = smaller;
    }
}

pub fn find_shorter(search: Search, first: Found) -> Found {
    let looks_for_slowness = first.outcome.verdict() == Verdict::TimeLimit;
    let limit =
        search.judge.solution.limits.time * if looks_for_slowness { CLEARLY_TOO_SLOW } else { 1 };
    let best = Rank { bytes: first.outcome.case.input.len(), index: first.index };
    let goal = Shortest {
        deadline: Instant::now() + SEARCHING_TIME,
        looks_for_slowness,
        so_far: Mutex::new(ShortestSoFar { best, found: None, tried: HashMap::new() }),
    };
    let later = first.index + 1..first.index + 1 + MORE_INPUTS;
    Search { time: Some(limit.min(SEARCHING_LIMIT)), ..search }.run(later, &goal);
    match goal.so_far.into_inner().expect("no thread panics").found {
        // The search used a shorter time limit, so run this input again under the real one.
        Some(Found { index, outcome }) if outcome.verdict() == Verdict::TimeLimit => {
            search.failure_on(&outcome.case.input).map_or(first, |outcome| Found { index, outcome })
        }
        shorter => shorter.unwrap_or(first),
    }
}

struct Shortest {
    deadline: Instant,
    looks_for_slowness: bool,
    so_far: Mutex<ShortestSoFar>,
}

struct ShortestSoFar {
    best: Rank,
    found: Option<Found>,
    /// For the hash of each input, the index at which it was tried.
    tried: HashMap<u64, usize>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Rank {
    bytes: usize,
    index: usize,
}

impl Goal for Shortest {
    fn ends_before(&self, _index: usize) -> bool {
        Instant::now() > self.deadline
    }

    fn wants(&self, index: usize, input: &str) -> bool {
        let mut so_far = self.so_far.lock().expect("no thread panics");
        let is_shorter = Rank { bytes: input.len(), index } < so_far.best;
        is_shorter && index <= *so_far.tried.entry(text::hash(input)).or_insert(index)
    }

    /// A fault of a tool is passed over, because a failure of the solution is known already.
    fn record(&self, index: usize, outcome: Result<Outcome>) {
        let Some(outcome) = outcome.ok().filter(Outcome::is_failure) else { return };
        let counts = self.looks_for_slowness || outcome.verdict() != Verdict::TimeLimit;
        let rank = Rank { bytes: outcome.case.input.len(), index };
        let mut so_far = self.so_far.lock().expect("no thread panics");
        if counts && rank < so_far.best {
            so_far.best = rank;
            so_far.found = Some(Found { index, outcome });
        }
    }
}
