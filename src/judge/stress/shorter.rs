//! The goal of finding a shorter failure, where the format is unknown. Cutting such an input could
//! make it invalid, so the generator goes on instead.

use super::search::{Failing, Goal, Search};
use super::slow_failures::{self, SEARCH_TIME};
use super::threads;
use crate::harness::Verdict;
use crate::judge::case::Outcome;
use crate::notes::{NoteKind, Notes};
use crate::text;
use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// Quick programs reach this count before the time is up, so their result does not depend on the
/// speed of the machine.
const MORE_INPUTS: usize = 2000;
/// The solution's time limit in the search for another failure than TLE, so that a hang does not
/// use up the whole time.
const SEARCHING_LIMIT: Duration = Duration::from_secs(1);
const NO_SEARCH: &str = "no shorter input was looked for, because each try would take the whole \
    time limit. To look for one, repeat the run with --time-limit 0.5";

struct Shorter<'a> {
    first: &'a Failing,
    deadline: Instant,
    best: Mutex<Option<Failing>>,
    /// For the hash of each input, the index at which it was tried.
    tried: Mutex<HashMap<u64, usize>>,
}

/// Of two failures the shorter is the better. Of two as short it is the least, as 4 is before 8.
#[derive(PartialEq, PartialOrd)]
struct Rank<'a> {
    bytes: usize,
    input: &'a str,
    index: usize,
}

pub fn find(search: Search, first: Failing, notes: &mut Notes) -> Failing {
    let solution = &search.judge.solution;
    let mut time = SEARCHING_LIMIT.min(solution.limits.time);
    if is_slow(&first) {
        time = solution.limits.time;
        if slow_failures::has_a_short_input(&first.outcome) {
            return first;
        }
        if !slow_failures::is_quick_to_repeat(&first.outcome, time) {
            notes.add(NoteKind::NoSearchForAShorterInput, NO_SEARCH);
            return first;
        }
        // A hang in a batch would have to be waited for twice.
        solution.stop_batches();
    }
    let deadline = Instant::now() + SEARCH_TIME;
    let goal = Shorter { first: &first, deadline, best: Mutex::default(), tried: Mutex::default() };
    let next = first.index + 1;
    // After Ctrl-C, the best failure so far is still worth its report.
    _ = threads::run(Search { time: Some(time), ..search }, next..next + MORE_INPUTS, &goal);
    goal.best.into_inner().expect("no thread panics").unwrap_or(first)
}

impl Goal for Shorter<'_> {
    fn is_over(&self, _index: usize) -> bool {
        Instant::now() > self.deadline
    }

    fn wants(&self, index: usize, input: &str) -> bool {
        let best = self.best.lock().expect("no thread panics");
        if (Rank { bytes: input.len(), input, index }) >= rank(best.as_ref().unwrap_or(self.first))
        {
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

fn rank(failing: &Failing) -> Rank<'_> {
    let input = &failing.outcome.case.input;
    Rank { bytes: input.len(), input, index: failing.index }
}

fn is_slow(failing: &Failing) -> bool {
    failing.outcome.verdict() == Verdict::TimeLimit
}
