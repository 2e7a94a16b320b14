//! The stress loop: generate, answer, run, check. `try_together` is the loop itself, and the rest
//! shares the inputs out among threads.

use crate::harness::{os, Job, Metering, Run};
use crate::judge::{Case, Generator, Judge, Outcome, Problem};
use crate::languages::Series;
use crate::Result;
use std::ops::{Range, RangeInclusive};
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

/// All cases of a batch share one hash seed. This many cases get new processes instead, which miss
/// a program that is wrong in one process of four once in 10,000 runs.
const FRESH_STARTS: usize = 32;
/// A thread takes this many inputs at a time: few at first, so that an early failure shows early.
const SHARE: RangeInclusive<usize> = 16..=250;
const SHARE_GROWTH: usize = 4;
/// The last inputs are spread over the threads, but not in shares of fewer than this.
const LEAST_LAST_SHARE: usize = 60;
/// A thread holds about this many bytes of inputs at once.
const HELD_BYTES: usize = 16 << 20;

/// What a search looks for. Each function takes the index of an input.
pub struct Goal<'a> {
    /// Whether this input, and all later ones, are of no more use.
    pub is_over: &'a (dyn Fn(usize) -> bool + Sync),
    pub wants: &'a (dyn Fn(usize, &str) -> bool + Sync),
    /// An error means that the solution is not to blame.
    pub record: &'a (dyn Fn(usize, Result<Outcome>) + Sync),
}

#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub judge: &'a Judge<'a>,
    pub generator: &'a dyn Generator,
    pub jobs: usize,
    pub max_n: usize,
    /// Replaces the solution's time limit.
    pub time: Option<Duration>,
}

impl Search<'_> {
    /// A program that can run batches gets all of these inputs in one process.
    fn try_together(&self, indices: &[usize], goal: &Goal) {
        let is_over = |index| (goal.is_over)(index) || os::caught_signal().is_some();
        let wanted = indices.iter().copied().take_while(|&index| !is_over(index));
        let mut generated = wanted.zip(self.generator.inputs(indices)).peekable();
        while generated.peek().is_some() {
            // Generate.
            let mut held = Vec::new();
            let mut bytes = 0;
            for (index, input) in generated.by_ref() {
                match input {
                    Err(fault) => (goal.record)(index, Err(fault)),
                    Ok(input) if (goal.wants)(index, &input) => {
                        bytes += input.len();
                        held.push((index, input));
                    }
                    Ok(_) => {}
                }
                if bytes > HELD_BYTES {
                    break;
                }
            }
            let inputs = Vec::from_iter(held.iter().map(|(_, input)| input.as_str()));
            let jobs = inputs.iter().map(|input| Job { time: self.time, ..Job::new(input, 0) });
            let mut runs = Series::new(&self.judge.solution, jobs.collect());

            // Answer, run and check, one case after another.
            let wanted = held.iter().map(|&(index, _)| index).take_while(|&index| !is_over(index));
            let cases = self.judge.problem.answer(&inputs);
            for ((position, index), case) in wanted.enumerate().zip(cases) {
                let outcome = case.and_then(|case| {
                    let run = runs.run(position, case.job().output_cap)?;
                    self.check(case, run, inputs.len() > 1)
                });
                (goal.record)(index, outcome);
            }
        }
    }

    /// A case that fails in a batch is answered and run again in new processes, and only that run
    /// can fail it. `had_company` says whether the case was tried together with others.
    fn check(&self, case: Case, run: Run, had_company: bool) -> Result<Outcome> {
        let solution = &self.judge.solution;
        if !had_company {
            return self.judge.compare_with_the_rival(self.judge.check(solution, case, run)?);
        }
        match self.judge.check(solution, case.clone(), run.clone()) {
            Ok(outcome) if !outcome.is_failure() => self.judge.compare_with_the_rival(outcome),
            _ if run.is_from_a_batch => self.try_alone(&case.input),
            _ => self.check(self.judge.problem.answer_one(&case.input)?, run, false),
        }
    }

    pub fn try_alone(&self, input: &str) -> Result<Outcome> {
        let case = self.judge.problem.answer_one(input)?;
        self.judge.compare_with_the_rival(self.judge.run(case, Metering::Quick, self.time)?)
    }

    /// How the solution fails on this input, if it does and nothing else is at fault.
    pub fn failure_on(&self, input: &str) -> Option<Outcome> {
        self.try_alone(input).ok().filter(Outcome::is_failure)
    }

    pub fn run(&self, indices: Range<usize>, goal: &Goal) {
        // The fresh starts are spread evenly, and the first input is one of them.
        let is_a_fresh_start = |index: &usize| {
            let place = (index - indices.start) as u64;
            place * FRESH_STARTS as u64 % (indices.len() as u64) < FRESH_STARTS as u64
        };
        let next = Mutex::new(indices.start);
        let take_a_share = || {
            let mut next = next.lock().expect("no thread panics");
            let start = *next;
            *next = indices.end.min(start + self.share_at(start, &indices));
            let is_over = (goal.is_over)(start) || os::caught_signal().is_some();
            Some(start..*next).filter(|share| !share.is_empty() && !is_over)
        };
        let work = || {
            while let Some(share) = take_a_share() {
                let (fresh, batched): (Vec<_>, Vec<_>) = share.partition(is_a_fresh_start);
                for index in fresh {
                    self.try_together(&[index], goal);
                }
                self.try_together(&batched, goal);
            }
        };
        thread::scope(|scope| {
            for _ in 0..self.jobs {
                scope.spawn(work);
            }
        });
    }

    fn share_at(&self, start: usize, indices: &Range<usize>) -> usize {
        let Judge { problem, solution, .. } = self.judge;
        let has_batches = problem.gains_from_batches() || solution.gains_from_batches();
        if !has_batches || indices.len() <= FRESH_STARTS {
            return 1;
        }
        let share = (SHARE_GROWTH * (start - indices.start)).clamp(*SHARE.start(), *SHARE.end());
        share.min((indices.end - start).div_ceil(self.jobs).max(LEAST_LAST_SHARE))
    }
}
