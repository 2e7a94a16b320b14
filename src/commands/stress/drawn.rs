//! A built-in problem's own inputs for a stress run.

use crate::problems::{Problem, Size};
use crate::random::Random;

const SHORTEST_RUN_WITH_EDGES: usize = 300;
/// A problem with more inputs than this gets random ones, however long the run.
const MOST_LISTED: usize = 2_000_000;

/// Each depends on the seed, the count and its own index alone.
pub struct Drawn {
    problem: &'static Problem,
    seed: u64,
    pub count: usize,
    max_n: usize,
    /// Every input that there is, if the run covers them all.
    pub all: Option<Vec<String>>,
    /// The problem's edge cases, shortest first, to be spread evenly over the run.
    edges: Vec<String>,
}

impl Drawn {
    pub fn new(problem: &'static Problem, seed: u64, most: usize, max_n: usize) -> Drawn {
        let room = most.min(MOST_LISTED);
        let all = Vec::from_iter(problem.rules.every_input(max_n).take(room + 1));
        let all = (1..=room).contains(&all.len()).then_some(all);
        let count = all.as_ref().map_or(most, Vec::len);
        let mut edges = Vec::new();
        if all.is_none() && count >= SHORTEST_RUN_WITH_EDGES {
            edges.extend(problem.rules.edge_cases().into_iter().map(|edge| edge.text));
        }
        let fits = |input: &str| problem.read(input).is_ok_and(|parsed| parsed.n <= max_n);
        edges.retain(|input| max_n == usize::MAX || fits(input));
        edges.sort_by_key(String::len);
        Drawn { problem, seed, count, max_n, all, edges }
    }

    pub fn nth(&self, index: usize) -> String {
        if let Some(all) = &self.all {
            return all[index].clone();
        }
        let gap = self.count / self.edges.len().max(1);
        if gap >= 2 && index % gap == gap - 2 && index / gap < self.edges.len() {
            return self.edges[index / gap].clone();
        }
        let size = Size { max_n: self.max_n, ..Size::of_case(index, self.count) };
        self.problem.rules.generate(&mut Random::new(self.seed, index), size)
    }
}
