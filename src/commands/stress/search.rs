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

/// Finds the first failing case. Threads finish the cases
/// before a failure, so their number and their timing do not change which one that is.
pub fn search(tester: &Tester, options: &Options) -> Stop {
    let inputs = &options.inputs;
    let next = AtomicUsize::new(0);
    let end = AtomicUsize::new(inputs.count);
    let started = Instant::now();
    let work = || -> std::result::Result<(), Box<Stop>> {
        let mut workspace = Workspace::new().map_err(|error| Box::new((0, Err(error))))?;
        loop {
            let batches = || tester.batches.as_ref().filter(|batches| batches.are_worth_it());
            let share = inputs.count.div_ceil(options.jobs).min(LARGEST_BATCH);
            let length = batches().map_or(1, |_| share);
            let mut index = next.fetch_add(length, Relaxed);
            if index >= end.load(Relaxed) {
                return Ok(());
            }
            let indices = index..inputs.count.min(index + length);
            let cases = indices.map(|index| inputs.problem.generated_case(inputs.nth(index)));
            let mut cases = cases
                .collect::<Result<Vec<Case>>>()
                .map_err(|error| Box::new((index, Err(error))))?;
            while !cases.is_empty() && index < end.load(Relaxed) {
                if index % 10 == 0 || length > 1 {
                    (options.progress)(&progress_line(inputs, index, started.elapsed()));
                }
                if let Some(batches) = batches().filter(|_| cases.len() > 2) {
                    let passed = batches.pass(&cases, &mut workspace);
                    passed.iter().for_each(|trial| tester.note(trial));
                    cases.drain(..passed.len());
                    index += passed.len();
                }
                // The case at which a batch stops gets a plain run.
                let Some(case) = cases.drain(..cases.len().min(1)).next() else { break };
                index += 1;
                let found = tester.test(case, &mut workspace);
                if !matches!(found, Ok(None)) {
                    end.fetch_min(index, Relaxed);
                    return Err(Box::new((index, found)));
                }
            }
        }
    };
    thread::scope(|scope| {
        let workers: Vec<_> =
            (0..options.jobs.min(inputs.count)).map(|_| scope.spawn(work)).collect();
        let stops = workers.into_iter().map(|worker| worker.join().expect("no worker panics"));
        stops
            .filter_map(|stop| stop.err())
            .min_by_key(|stop| stop.0)
            .map_or((inputs.count, Ok(None)), |stop| *stop)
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
