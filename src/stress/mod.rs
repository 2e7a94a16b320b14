//! The loop over generated cases, on several threads.

mod rerun;
mod save;
mod shrink;
mod tester;

pub use rerun::{diagnose, rerun};
pub use save::save;
pub use shrink::{shrink, Shrunk};
pub use tester::{Failure, Tester};

use crate::judge::Scratch;
use crate::problems::{Problem, Size, Space};
use crate::random::Random;
use crate::Result;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

const SHORTEST_RUN_WITH_EDGES: usize = 300;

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
        edges.retain(|input| max_n == usize::MAX || problem.n_of(input) <= max_n);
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

pub struct Search {
    /// Up to and including the failing case.
    pub cases_run: usize,
    pub outcome: Result<Option<Failure>>,
}

/// Finds the first failing case. Threads finish the cases before a failure, so their number and
/// their timing do not change which one that is.
pub fn search(
    tester: &Tester,
    inputs: &Inputs,
    jobs: usize,
    progress: impl Fn(usize) + Sync,
) -> Search {
    let next = AtomicUsize::new(0);
    let end = AtomicUsize::new(inputs.count);
    let passed = AtomicUsize::new(0);
    let work = |scratch: &Scratch| loop {
        let index = next.fetch_add(1, Relaxed);
        if index >= end.load(Relaxed) {
            return None;
        }
        match inputs
            .problem
            .generated_case(inputs.nth(index))
            .and_then(|case| tester.test(case, scratch))
        {
            Ok(None) => progress(passed.fetch_add(1, Relaxed) + 1),
            outcome => {
                end.fetch_min(index, Relaxed);
                return Some(Search { cases_run: index + 1, outcome });
            }
        }
    };
    let folders = match (0..jobs).map(|_| Scratch::new()).collect::<Result<Vec<_>>>() {
        Ok(folders) => folders,
        Err(error) => return Search { cases_run: 0, outcome: Err(error) },
    };
    let first = thread::scope(|scope| {
        let workers: Vec<_> = folders.iter().map(|scratch| scope.spawn(|| work(scratch))).collect();
        let stops = workers
            .into_iter()
            .filter_map(|worker| worker.join().expect("a worker does not panic"));
        stops.min_by_key(|stop| stop.cases_run)
    });
    first.unwrap_or(Search { cases_run: inputs.count, outcome: Ok(None) })
}
