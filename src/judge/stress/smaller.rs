//! Two ways to a smaller failing input. If the format is known, the input is shrunk. If not, cutting
//! it could make it invalid, so the generator goes on and the shortest failure is kept.

use super::search::{Goal, Search};
use crate::harness::{os, Verdict};
use crate::judge::{Outcome, Problem};
use crate::{notes, text, Result};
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
pub fn is_allowed(search: Search, input: &str) -> bool {
    let case = search.judge.problem.validate(input);
    case.is_ok_and(|case| case.beyond_statement.is_none() && case.n <= search.max_n)
}

/// Returns the length of the input that shrinking began with.
pub fn shrink(search: Search, failed: &mut Outcome) -> usize {
    let Search { judge, generator, .. } = search;
    let search = Search { time: Some(judge.solution.limits.time * CLEARLY_TOO_SLOW), ..search };
    if failed.verdict() == Verdict::TimeLimit {
        let largest = || search.failure_on(&generator.input(generator.count() - 1).ok()?);
        if let Some(slower) = search.failure_on(&failed.case.input).or_else(largest) {
            *failed = slower;
        }
    }
    let first_bytes = failed.case.input.len();
    let deadline = Instant::now() + SHRINKING_TIME;
    let is_time_up = || Instant::now() > deadline || os::caught_signal().is_some();
    let mut work = 0;
    let mut tried = HashSet::new();
    loop {
        let input = &failed.case.input;
        let mut smaller = None;
        judge.problem.offer_smaller(input, &mut |candidate| {
            if work >= SHRINKING_WORK || is_time_up() {
                notes::add("shrinking was cut short, so a smaller input may fail too");
                return true;
            }
            // Shorter, or as long and earlier in the alphabet: this order has no circles.
            let is_smaller = (candidate.len(), &candidate) < (input.len(), input);
            let is_new = is_smaller && tried.insert(text::hash(&candidate));
            work += usize::from(is_new) + candidate.len() / BYTES_PER_UNIT;
            if is_new && is_allowed(search, &candidate) {
                smaller = search.failure_on(&candidate);
            }
            smaller.is_some()
        });
        let Some(smaller) = smaller else { return first_bytes };
        *failed = smaller;
    }
}

pub fn find_shorter(search: Search, first: Found) -> Found {
    let is_slow = |found: &Found| found.outcome.verdict() == Verdict::TimeLimit;
    let rank = |found: &Found| (found.outcome.case.input.len(), found.index);
    let deadline = Instant::now() + SEARCHING_TIME;
    let best: Mutex<Option<Found>> = Mutex::default();
    // For the hash of each input, the index at which it was tried.
    let tried = Mutex::new(HashMap::new());
    let wants = |index, input: &str| {
        let best = rank(best.lock().expect("no thread panics").as_ref().unwrap_or(&first));
        let mut tried = tried.lock().expect("no thread panics");
        (input.len(), index) < best && index <= *tried.entry(text::hash(input)).or_insert(index)
    };
    // A fault of a tool is passed over, because a failure of the solution is known already.
    let record = |index, outcome: Result<Outcome>| {
        let Some(outcome) = outcome.ok().filter(Outcome::is_failure) else { return };
        let found = Found { index, outcome };
        let mut best = best.lock().expect("no thread panics");
        let is_better = rank(&found) < rank(best.as_ref().unwrap_or(&first));
        if is_better && (is_slow(&first) || !is_slow(&found)) {
            *best = Some(found);
        }
    };
    let goal = Goal { is_over: &|_| Instant::now() > deadline, wants: &wants, record: &record };
    let factor = if is_slow(&first) { CLEARLY_TOO_SLOW } else { 1 };
    let time = Some(SEARCHING_LIMIT.min(search.judge.solution.limits.time * factor));
    Search { time, ..search }.run(first.index + 1..first.index + 1 + MORE_INPUTS, &goal);
    match best.into_inner().expect("no thread panics") {
        // The search used a shorter time limit, so run this input again under the real one.
        Some(found) if is_slow(&found) => {
            let again = search.failure_on(&found.outcome.case.input);
            again.map_or(first, |outcome| Found { outcome, ..found })
        }
        shorter => shorter.unwrap_or(first),
    }
}
