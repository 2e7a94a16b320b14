//! The loop over generated cases, on several threads.

use super::tester::{Failed, Tester};
use super::Options;
use crate::judge::Workspace;
use crate::problems::{Case, Problem, Size, Space};
use crate::random::Random;
use crate::Result;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

const SHORTEST_RUN_WITH_EDGES: usize = 300;
const LARGEST_BATCH: usize = 125;

/// The inputs of a run. Each depends on the seed, the count and its own index alone.
pub struct Inputs {
    pub problem: &'static Problem,
    pub seed: u64,
    pub count: usize,
    pub max_n: usize,
    /// Set if the run covers every input there is.
    pub space: Option<Space>,
    /// The problem's edge cases, shortest first, to be spread evenly over the run.
    edges: Vec<String>,
}

impl Inputs {
    pub fn new(problem: &'static Problem, seed: u64, most: usize, max_n: usize) -> Inputs {
        let space = problem.rules.space(max_n).filter(|space| space.count <= most);
        let count = space.as_ref().map_or(most, |space| space.count);
        let mut edges = Vec::new();
        if space.is_none() && count >= SHORTEST_RUN_WITH_EDGES {
            edges.extend(problem.rules.edge_cases().into_iter().map(|(_, input)| input));
        }
        let fits = |input: &str| problem.read(input).is_ok_and(|(_, reader)| reader.n <= max_n);
        edges.retain(|input| max_n == usize::MAX || fits(input));
        edges.sort_by_key(String::len);
        Inputs { problem, seed, count, max_n, space, edges }
    }

    pub fn nth(&self, index: usize) -> String {
        if let Some(space) = &self.space {
            return (space.nth)(index);
        }
        let gap = self.count / self.edges.len().max(1);
        if gap >= 2 && index % gap == gap - 2 && index / gap < self.edges.len() {
            return self.edges[index / gap].clone();
        }
        let size = Size { max_n: self.max_n, ..Size::of_case(index, self.count) };
        self.problem.rules.generate(&mut Random::new(self.seed, index), size)
    }
}

/// How many cases were run, and how the last one failed.
type Stop = (usize, Result<Option<Failed>>);

/// Finds the first failing case. Threads finish the cases before a failure, so their number and
/// their timing do not change which one that is.
pub fn search(tester: &Tester, options: &Options) -> Stop {
    let inputs = &options.inputs;
    let next = AtomicUsize::new(0);
    let end = AtomicUsize::new(inputs.count);
    let started = Instant::now();
    let batches = || tester.batches.as_ref().filter(|batches| batches.are_worth_it());
    let share = inputs.count.div_ceil(options.jobs).min(LARGEST_BATCH);
    // It leaves `index` just past the case that it stops at.
    let work = |index: &mut usize| -> Result<Option<Failed>> {
        let mut workspace = Workspace::new()?;
        let mut cases: Vec<Case> = Vec::new();
        loop {
            if cases.is_empty() {
                let length = batches().map_or(1, |_| share);
                *index = next.fetch_add(length, Relaxed);
                for each in *index..end.load(Relaxed).min(*index + length) {
                    cases.push(inputs.problem.generated_case(inputs.nth(each))?);
                }
            }
            if *index >= end.load(Relaxed) {
                return Ok(None);
            }
            if *index % 10 == 0 || cases.len() > 1 {
                (options.progress)(&progress_line(inputs, *index, started.elapsed()));
            }
            if let Some(batches) = batches().filter(|_| cases.len() > 2) {
                let passed = batches.pass(&cases, &mut workspace);
                passed.iter().for_each(|trial| tester.note(trial));
                cases.drain(..passed.len());
                *index += passed.len();
            }
            // The case at which a batch stops gets a plain run.
            if !cases.is_empty() {
                *index += 1;
                if let Some(failed) = tester.test(cases.remove(0), &mut workspace)? {
                    return Ok(Some(failed));
                }
            }
        }
    };
    let worker = || {
        let mut index = 0;
        let found = work(&mut index);
        end.fetch_min(index, Relaxed);
        (index, found)
    };
    thread::scope(|scope| {
        let workers = Vec::from_iter((0..options.jobs).map(|_| scope.spawn(worker)));
        let stops = workers.into_iter().map(|worker| worker.join().expect("no worker panics"));
        let failures = stops.filter(|stop| !matches!(stop.1, Ok(None)));
        failures.min_by_key(|stop| stop.0).unwrap_or((inputs.count, Ok(None)))
    })
}

fn progress_line(inputs: &Inputs, passed: usize, elapsed: Duration) -> String {
    let Inputs { problem, seed, count, .. } = inputs;
    let line = format!("{}  seed {seed}  {passed} of {count} cases", problem.id);
    match (elapsed.as_secs_f64() * (count - passed) as f64 / passed as f64).ceil() as u64 {
        _ if passed == 0 => line,
        seconds @ ..100 => format!("{line}, about {seconds} s left"),
        seconds => format!("{line}, about {} min left", seconds.div_ceil(60)),
    }
}
