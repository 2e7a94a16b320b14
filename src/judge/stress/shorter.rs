//! The search for a shorter failing input, where the format is unknown. Cutting such an input could
//! make it invalid, so the generator is asked for more inputs instead.

use super::search::{FailedInput, Search, SearchGoal};
use super::slow_failures::{self, SEARCH_TIME};
use super::threads;
use crate::harness::Verdict;
use crate::judge::case::Outcome;
use crate::messages::notes::{NoteKind, NoteList};
use crate::util::text;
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

struct ShorterFailure<'a> {
    first: &'a FailedInput,
    deadline: Instant,
    best: Mutex<Option<FailedInput>>,
    /// For the hash of each input, the index at which it was tried.
    tried: Mutex<HashMap<u64, usize>>,
}

/// The shorter input is the better one. Of two equally long inputs it is the smaller, so 4 before
/// 8.
#[derive(PartialEq, PartialOrd)]
struct InputOrder<'a> {
    bytes: usize,
    input: &'a str,
    index: usize,
}

pub fn find(search: Search, first: FailedInput, notes: &mut NoteList) -> FailedInput {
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
    let goal =
        ShorterFailure { first: &first, deadline, best: Mutex::default(), tried: Mutex::default() };
    let next = first.index + 1;
    // After Ctrl-C, the best failure so far is still worth its report.
    _ = threads::run(Search { time: Some(time), ..search }, next..next + MORE_INPUTS, &goal);
    goal.best.into_inner().expect("no thread panics").unwrap_or(first)
}

impl SearchGoal for ShorterFailure<'_> {
    fn can_skip(&self, _index: usize) -> bool {
        Instant::now() > self.deadline
    }

    fn wants(&self, index: usize, input: &str) -> bool {
        let best = self.best.lock().expect("no thread panics");
        if (InputOrder { bytes: input.len(), input, index })
            >= order_of(best.as_ref().unwrap_or(self.first))
        {
            return false;
        }
        let mut tried = self.tried.lock().expect("no thread panics");
        let earliest = tried.entry(text::hash(input)).or_insert(index);
        index <= *earliest
    }

    fn record(&self, index: usize, outcome: Outcome) {
        let found = FailedInput { index, outcome };
        // The time limit is short here, so a TLE counts only if the first failure was one too.
        if !found.outcome.is_failure() || (is_slow(&found) && !is_slow(self.first)) {
            return;
        }
        let mut best = self.best.lock().expect("no thread panics");
        if order_of(&found) < order_of(best.as_ref().unwrap_or(self.first)) {
            *best = Some(found);
        }
    }

    /// An error of a tool is ignored, because a failure of the solution is known already.
    fn record_error(&self, _index: usize, _message: String) {}
}

fn order_of(failed: &FailedInput) -> InputOrder<'_> {
    let input = &failed.outcome.case.input;
    InputOrder { bytes: input.len(), input, index: failed.index }
}

fn is_slow(failed: &FailedInput) -> bool {
    failed.outcome.verdict() == Verdict::TimeLimit
}
