//! Tries one input after another on several threads, in batches where a language has them.

use super::inputs::Inputs;
use super::tester::{Batched, Tester, Tried};
use crate::harness::os;
use crate::languages::{Batches, Request, Solution};
use crate::Result;
use std::collections::VecDeque;
use std::ops::{Range, RangeInclusive};
use std::sync::Mutex;
use std::thread;

/// All cases of a batch share one hash seed. This many fresh starts miss a program that is wrong
/// in one process of four once in 10,000 runs.
const FRESH_STARTS: usize = 32;
/// A thread takes this many cases at a time: few at first, so that an early failure shows early.
const SHARE: RangeInclusive<usize> = 16..=250;
/// The last cases are spread over the threads, but not in fewer than this.
const LEAST_LAST_SHARE: usize = 60;
/// It holds about this many bytes of their inputs at once.
const HELD_BYTES: usize = 16 << 20;

/// What a search is for.
pub trait Goal: Sync {
    /// Whether the input with this index, and all after it, are of no more use.
    fn ends_before(&self, index: usize) -> bool;
    fn wants(&self, index: usize, input: &str) -> bool;
    fn record(&self, index: usize, outcome: Result<Tried>);
}

struct Search<'a> {
    tester: &'a Tester,
    inputs: &'a Inputs,
    indices: Range<usize>,
    goal: &'a dyn Goal,
    generator: Option<Batches>,
    brute: Option<Batches>,
    solution: Option<Batches>,
}

struct Candidate {
    index: usize,
    input: String,
}

pub fn search(
    tester: &Tester,
    inputs: &Inputs,
    indices: Range<usize>,
    jobs: usize,
    goal: &dyn Goal,
) {
    let batches = |program: Option<&Solution>| {
        program.filter(|_| indices.len() > FRESH_STARTS).and_then(Batches::new)
    };
    let search = Search {
        generator: batches(inputs.generator().map(|generator| &generator.tool.program)),
        brute: batches(tester.examiner.brute.as_ref().map(|brute| &brute.program)),
        // Beside another program, times are compared case by case.
        solution: batches(Some(&tester.solution).filter(|_| tester.against.is_none())),
        indices: indices.clone(),
        tester,
        inputs,
        goal,
    };
    let next = Mutex::new(indices.start);
    let take_a_share = || {
        let mut next = next.lock().expect("no thread panics");
        let start = *next;
        *next = indices.end.min(start + search.share_at(start, jobs));
        Some(start..*next).filter(|share| !share.is_empty() && !search.ends_before(start))
    };
    thread::scope(|scope| {
        for _ in 0..jobs {
            scope.spawn(|| {
                while let Some(mut share) = take_a_share() {
                    let mut generated = Ahead::of(&search.generator);
                    while !share.is_empty() && !search.ends_before(share.start) {
                        search.try_all(search.generate(&mut share, &mut generated));
                    }
                }
            });
        }
    });
}

impl Search<'_> {
    fn share_at(&self, start: usize, jobs: usize) -> usize {
        let mut batches = [&self.generator, &self.brute, &self.solution].into_iter().flatten();
        if !batches.any(Batches::are_worth_it) {
            return 1;
        }
        let done = start - self.indices.start;
        let left_for_each = (self.indices.end - start).div_ceil(jobs);
        (4 * done).clamp(*SHARE.start(), *SHARE.end()).min(left_for_each.max(LEAST_LAST_SHARE))
    }

    fn ends_before(&self, index: usize) -> bool {
        self.goal.ends_before(index) || os::caught_signal().is_some()
    }

    /// The fresh starts are spread evenly, and the first case is one.
    fn may_be_batched(&self, index: usize) -> bool {
        let place = (index - self.indices.start) as u64;
        place * FRESH_STARTS as u64 % self.indices.len() as u64 >= FRESH_STARTS as u64
    }

    /// Takes inputs from the start of the share.
    fn generate(&self, share: &mut Range<usize>, generated: &mut Ahead) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        let mut bytes = 0;
        while bytes < HELD_BYTES {
            let upcoming = share.clone().filter(|&index| self.may_be_batched(index));
            let Some(index) = share.next().filter(|&index| !self.ends_before(index)) else { break };
            let mut batched = None;
            if let Some(generator) = self.inputs.generator().filter(|_| self.may_be_batched(index))
            {
                let request =
                    |index| Request { argument: generator.seed(index).to_string(), input: "" };
                let output = generated.next(upcoming.map(request));
                batched = output.and_then(|output| generator.input_from(&output).ok());
            }
            match batched.map_or_else(|| self.inputs.nth(index), Ok) {
                Ok(input) if !self.goal.wants(index, &input) => {}
                Ok(input) => {
                    bytes += input.len();
                    candidates.push(Candidate { index, input });
                }
                Err(fault) => self.goal.record(index, Err(fault)),
            }
        }
        candidates
    }

    fn try_all(&self, candidates: Vec<Candidate>) {
        let mut answers = Ahead::of(&self.brute);
        let mut outputs = Ahead::of(&self.solution);
        let mut candidates = VecDeque::from(candidates);
        while candidates.front().is_some_and(|next| !self.ends_before(next.index)) {
            let mut batched = Batched::default();
            if self.may_be_batched(candidates[0].index) {
                let upcoming = candidates.iter().filter(|later| self.may_be_batched(later.index));
                let requests =
                    upcoming.map(|later| Request { argument: String::new(), input: &later.input });
                batched = Batched {
                    answer: answers.next(requests.clone()),
                    output: outputs.next(requests),
                };
            }
            if let Some(Candidate { index, input }) = candidates.pop_front() {
                self.goal.record(index, self.tester.test(input, batched));
            }
        }
    }
}

/// One program's outputs for the coming cases.
struct Ahead<'a> {
    batches: Option<&'a Batches>,
    /// `None` stands for the case at which a batch stopped, which gets a plain run.
    ready: VecDeque<Option<Vec<u8>>>,
}

impl Ahead<'_> {
    fn of(batches: &Option<Batches>) -> Ahead<'_> {
        Ahead { batches: batches.as_ref(), ready: VecDeque::new() }
    }

    /// The output for the first of these requests, unless that needs a plain run.
    fn next<'r>(&mut self, upcoming: impl Iterator<Item = Request<'r>>) -> Option<Vec<u8>> {
        if self.ready.is_empty() {
            let batches = self.batches?;
            let requests = Vec::from_iter(upcoming);
            self.ready.extend(batches.outputs(&requests).into_iter().map(Some));
            if self.ready.len() < requests.len() {
                self.ready.push_back(None);
            }
        }
        self.ready.pop_front()?
    }
}
