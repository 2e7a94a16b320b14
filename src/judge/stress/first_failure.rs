//! The goal of finding the first input that fails.
//!
//! The threads finish all inputs before a failure, so their number and their timing do not change
//! which failure is the first.

use super::search::{Failing, Goal, Search};
use super::threads;
use crate::harness::Verdict;
use crate::judge::case::Outcome;
use crate::judge::explain;
use crate::notes::Notes;
use crate::text;
use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

const PROGRESS_EVERY: usize = 10;

pub enum Ended {
    AllPassed,
    Failure(Box<Failing>),
    /// A tool or the machine is at fault.
    Fault {
        index: usize,
        message: String,
    },
    Interrupted,
}

/// What the passing cases add up to.
#[derive(Default)]
pub struct Tally {
    pub passed: usize,
    pub slowest: Times,
    /// Some answer was not empty.
    pub has_an_answer: bool,
    /// Some output was judged, and not just an empty one beside an empty answer.
    pub has_compared: bool,
    /// The hashes of the inputs, if they come from the user's generator.
    pub different_inputs: HashSet<u64>,
    /// The indices of the first two different ones.
    pub first_two: Vec<usize>,
    pub notes: Notes,
}

/// The processor time of each program.
#[derive(Clone, Copy, Debug, Default)]
pub struct Times {
    pub solution: Duration,
    pub rival: Option<Duration>,
}

struct FirstFailure<'a> {
    search: Search<'a>,
    started: Instant,
    so_far: Mutex<SoFar>,
}

struct SoFar {
    ended: Ended,
    tally: Tally,
}

pub fn find(search: Search) -> (Ended, Tally) {
    let so_far = Mutex::new(SoFar { ended: Ended::AllPassed, tally: Tally::default() });
    let goal = FirstFailure { search, started: Instant::now(), so_far };
    let is_interrupted = threads::run(search, 0..search.inputs.count(), &goal).is_err();
    let SoFar { ended, tally } = goal.so_far.into_inner().expect("no thread panics");
    match ended {
        Ended::AllPassed if is_interrupted => (Ended::Interrupted, tally),
        _ => (ended, tally),
    }
}

impl Goal for FirstFailure<'_> {
    fn is_over(&self, index: usize) -> bool {
        self.so_far().ended.is_before(index)
    }

    fn wants(&self, _index: usize, _input: &str) -> bool {
        true
    }

    fn record(&self, index: usize, outcome: Outcome) {
        if outcome.is_failure() {
            return self.end_at(index, Ended::Failure(Box::new(Failing { index, outcome })));
        }
        let tally = &mut self.so_far().tally;
        tally.add(&outcome);
        tally.notes.add_all(&explain::notes_on_a_pass(&outcome, self.search.judge.task.site()));
        if self.search.judge.generator.is_some() {
            tally.add_input(index, &outcome.case.input);
        }
        if tally.passed % PROGRESS_EVERY == 1 {
            self.show_progress(tally.passed);
        }
    }

    fn record_fault(&self, index: usize, message: String) {
        self.end_at(index, Ended::Fault { index, message });
    }
}

impl FirstFailure<'_> {
    fn so_far(&self) -> MutexGuard<'_, SoFar> {
        self.so_far.lock().expect("no thread panics")
    }

    fn end_at(&self, index: usize, ended: Ended) {
        let mut so_far = self.so_far();
        if !so_far.ended.is_before(index) {
            so_far.ended = ended;
        }
    }

    fn show_progress(&self, passed: usize) {
        let Search { judge, inputs, .. } = self.search;
        let count = inputs.count();
        let seed = inputs.sampling.seed;
        let mut line = format!("{}  seed {seed}  {passed} of {count} cases", judge.task.id);
        if passed > 1 {
            let each = self.started.elapsed().as_secs_f64() / passed as f64;
            line += &match (each * (count - passed) as f64).ceil() as u64 {
                seconds @ ..100 => format!(", about {seconds} s left"),
                seconds => format!(", about {} min left", seconds.div_ceil(60)),
            };
        }
        judge.task.settings.show_progress(&line);
    }
}

impl Ended {
    /// Whether the search ended at an earlier input than this.
    fn is_before(&self, later: usize) -> bool {
        match self {
            Ended::Failure(failing) => failing.index < later,
            Ended::Fault { index, .. } => *index < later,
            Ended::AllPassed | Ended::Interrupted => false,
        }
    }
}

impl Tally {
    fn add(&mut self, outcome: &Outcome) {
        self.passed += 1;
        self.slowest.solution = self.slowest.solution.max(outcome.run.time());
        self.slowest.rival = self.slowest.rival.max(outcome.rival_time);
        self.has_an_answer |= !outcome.case.answer_text().trim().is_empty();
        self.has_compared |= outcome.verdict() == Verdict::Accepted
            && !outcome.case.is_empty_like(&outcome.run.output);
    }

    fn add_input(&mut self, index: usize, input: &str) {
        let is_new = self.different_inputs.insert(text::hash(input));
        if is_new && self.first_two.len() < 2 {
            self.first_two.push(index);
        }
    }
}
