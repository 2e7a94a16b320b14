//! Makes a failing input smaller, step by step. That needs a problem that knows its format.

use super::search::Search;
use super::slow_failures;
use crate::harness::{self, Verdict};
use crate::judge::case::Outcome;
use crate::messages::notes::{NoteKind, NoteList};
use crate::util::text;
use std::collections::HashSet;
use std::time::{Duration, Instant};

const SHRINKING_TIME: Duration = Duration::from_secs(15);
/// Quick programs reach this count before the time is up, so their result does not depend on the
/// speed of the machine.
const SHRINKING_WORK: usize = 2500;
/// A candidate costs one unit of work, and one more for each this many bytes.
const BYTES_PER_UNIT: usize = 50_000;
/// An input that is only just too slow might pass next time, so a TLE must take this many times the
/// limit.
const CLEARLY_TOO_SLOW: u32 = 2;

pub struct ShrinkResult {
    pub outcome: Outcome,
    /// The length of the input that shrinking began with.
    pub from_bytes: usize,
}

struct Shrinker<'a> {
    search: Search<'a>,
    deadline: Instant,
    work: usize,
    /// The hashes of the inputs that were tried.
    tried: HashSet<u64>,
}

pub fn shrink(search: Search, mut outcome: Outcome, notes: &mut NoteList) -> ShrinkResult {
    let time = search.judge.solution.limits.time * CLEARLY_TOO_SLOW;
    let search = Search { time: Some(time), ..search };
    if outcome.verdict() == Verdict::TimeLimit {
        let first_input = outcome.case.input.clone();
        let is_short = slow_failures::has_a_short_input(&outcome);
        if !is_short || slow_failures::is_quick_to_repeat(&outcome, time) {
            outcome = clearly_failing(search, &first_input).unwrap_or(outcome);
        }
        if is_short && outcome.case.input == first_input {
            return ShrinkResult { outcome, from_bytes: first_input.len() };
        }
    }
    let from_bytes = outcome.case.input.len();
    let deadline = Instant::now() + SHRINKING_TIME;
    let mut shrinker = Shrinker { search, deadline, work: 0, tried: HashSet::new() };
    while let Some(smaller) = shrinker.smaller_failure(&outcome.case.input, notes) {
        outcome = smaller;
    }
    ShrinkResult { outcome, from_bytes }
}

/// A failure under the longer time limit: on this input, or else on the largest of the run.
fn clearly_failing(search: Search, input: &str) -> Option<Outcome> {
    if let Some(outcome) = search.failure_on(input) {
        return Some(outcome);
    }
    search.failure_on(&search.inputs.text(search.inputs.count() - 1).ok()?)
}

impl Shrinker<'_> {
    fn smaller_failure(&mut self, input: &str, notes: &mut NoteList) -> Option<Outcome> {
        let shrinkable = self.search.judge.task.problem.shrinkable(input)?;
        for candidate in shrinkable.smaller() {
            if self.must_stop() {
                let note = "shrinking was stopped early, so a smaller input may fail too";
                notes.add(NoteKind::ShrinkingStopped, note);
                return None;
            }
            self.work += candidate.len() / BYTES_PER_UNIT;
            // Shorter, or equally long and earlier in the alphabet. With this order, shrinking
            // always ends.
            let is_smaller = (candidate.len(), candidate.as_str()) < (input.len(), input);
            if !is_smaller || !self.tried.insert(text::hash(&candidate)) {
                continue;
            }
            self.work += 1;
            if !self.search.inputs.is_allowed(&candidate) {
                continue;
            }
            if let Some(outcome) = self.search.failure_on(&candidate) {
                return Some(outcome);
            }
        }
        None
    }

    fn must_stop(&self) -> bool {
        let is_interrupted = harness::check_for_interrupt().is_err();
        self.work >= SHRINKING_WORK || Instant::now() > self.deadline || is_interrupted
    }
}
