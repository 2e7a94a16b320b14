//! The search for the first input that fails.
//!
//! The threads finish all inputs before a failure, so their number and their timing do not change
//! which failure is the first.

use super::search::{FailedInput, Search, SearchGoal};
use super::threads;
use crate::harness::Verdict;
use crate::judge::case::Outcome;
use crate::judge::explain;
use crate::messages::notes::NoteList;
use crate::util::text;
use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

const PROGRESS_EVERY: usize = 10;

pub enum SearchResult {
    AllPassed,
    Failure(Box<FailedInput>),
    /// A tool or the machine is at fault.
    Error {
        index: usize,
        message: String,
    },
    Interrupted,
}

/// What is counted over the cases that pass.
#[derive(Default)]
pub struct PassStatistics {
    pub passed: usize,
    pub slowest: CpuTimes,
    /// Some answer was not empty.
    pub has_an_answer: bool,
    /// Some output was judged, and not just an empty one beside an empty answer.
    pub has_compared: bool,
    /// The hashes of the inputs, if they come from the user's generator.
    pub different_inputs: HashSet<u64>,
    /// The indices of the first two different ones.
    pub first_two: Vec<usize>,
    pub notes: NoteList,
}

/// The CPU time of each program.
#[derive(Clone, Copy, Debug, Default)]
pub struct CpuTimes {
    pub solution: Duration,
    pub second_solution: Option<Duration>,
}

struct FirstFailure<'a> {
    search: Search<'a>,
    started: Instant,
    progress: Mutex<Progress>,
}

struct Progress {
    result: SearchResult,
    statistics: PassStatistics,
}

pub fn find(search: Search) -> (SearchResult, PassStatistics) {
    let progress = Mutex::new(Progress {
        result: SearchResult::AllPassed,
        statistics: PassStatistics::default(),
    });
    let goal = FirstFailure { search, started: Instant::now(), progress };
    let is_interrupted = threads::run(search, 0..search.inputs.count(), &goal).is_err();
    let Progress { result, statistics } = goal.progress.into_inner().expect("no thread panics");
    match result {
        SearchResult::AllPassed if is_interrupted => (SearchResult::Interrupted, statistics),
        _ => (result, statistics),
    }
}

impl SearchGoal for FirstFailure<'_> {
    fn can_skip(&self, index: usize) -> bool {
        self.progress().result.is_before(index)
    }

    fn wants(&self, _index: usize, _input: &str) -> bool {
        true
    }

    fn record(&self, index: usize, outcome: Outcome) {
        if outcome.is_failure() {
            return self
                .end_at(index, SearchResult::Failure(Box::new(FailedInput { index, outcome })));
        }
        let statistics = &mut self.progress().statistics;
        statistics.add(&outcome);
        statistics
            .notes
            .add_all(&explain::notes_on_a_pass(&outcome, self.search.judge.task.site()));
        if self.search.judge.generator.is_some() {
            statistics.add_input(index, &outcome.case.input);
        }
        if statistics.passed % PROGRESS_EVERY == 1 {
            self.show_progress(statistics.passed);
        }
    }

    fn record_error(&self, index: usize, message: String) {
        self.end_at(index, SearchResult::Error { index, message });
    }
}

impl FirstFailure<'_> {
    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().expect("no thread panics")
    }

    fn end_at(&self, index: usize, result: SearchResult) {
        let mut progress = self.progress();
        if !progress.result.is_before(index) {
            progress.result = result;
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
        judge.task.user_options.show_progress(&line);
    }
}

impl SearchResult {
    /// Whether the search ended at an earlier input than this.
    fn is_before(&self, later: usize) -> bool {
        match self {
            SearchResult::Failure(failed) => failed.index < later,
            SearchResult::Error { index, .. } => *index < later,
            SearchResult::AllPassed | SearchResult::Interrupted => false,
        }
    }
}

impl PassStatistics {
    fn add(&mut self, outcome: &Outcome) {
        self.passed += 1;
        self.slowest.solution = self.slowest.solution.max(outcome.run.time());
        self.slowest.second_solution =
            self.slowest.second_solution.max(outcome.second_solution_time);
        self.has_an_answer |= !outcome.case.answer_text().trim().is_empty();
        self.has_compared |= outcome.verdict() == Verdict::Accepted
            && !outcome.case.answer_and_output_are_empty(&outcome.run.output);
    }

    fn add_input(&mut self, index: usize, input: &str) {
        let is_new = self.different_inputs.insert(text::hash(input));
        if is_new && self.first_two.len() < 2 {
            self.first_two.push(index);
        }
    }
}
