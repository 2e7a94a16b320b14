//! The user's generator, which gets one seed for each input. It must not ignore that for long.

use super::case::Case;
use super::failure;
use super::problem::{Each, Generator, Problem, Sampling};
use super::tool::{Tool, OUTPUT_CAP};
use crate::harness::{self, Job};
use crate::random::Random;
use crate::{text, Result};
use std::collections::HashSet;
use std::sync::Mutex;

/// Every seed is below this, so that it fits a C `int`.
const SEEDS: usize = 1 << 31;
/// A generator gets this many seeds before it is called constant.
const LEAST_SEEDS: usize = 200;
/// Two seeds are given in turn this often, to see whether the input changes with them.
const TURNS: usize = 50;
/// A seed is given this often to see whether it always gives the same input.
const REPEATS: usize = 8;

pub struct Seeded<'a> {
    pub tool: &'a Tool,
    pub validator: &'a dyn Problem,
    pub sampling: Sampling,
    pub seen: Mutex<Seen>,
}

#[derive(Default)]
pub struct Seen {
    hashes: HashSet<u64>,
    /// The indices of the first two different inputs.
    first_two: Vec<usize>,
}

impl Seeded<'_> {
    fn accept(&self, index: usize, input: String) -> Result<String> {
        if input.trim().is_empty() {
            harness::expect_room(0)?;
            let fault = "it printed nothing. It must print the input to stdout";
            return Err(self.tool.blame_idleness(fault, &[]));
        }
        let input = match self.validator.validate(&input) {
            Ok(Case { beyond_statement: Some(fault), .. }) | Err(fault) => {
                let shown = failure::show_input(&input);
                return Err(self.tool.blame(&format!("its input is invalid, {fault}\n{shown}")));
            }
            Ok(case) => case.input,
        };
        let mut seen = self.seen.lock().expect("no thread panics");
        if seen.hashes.insert(text::hash(&input)) && seen.first_two.len() < 2 {
            seen.first_two.push(index);
        }
        Ok(input)
    }

    /// Whether the input can change twice in a row. With `time(0)` as the seed, it cannot.
    fn varies(&self) -> bool {
        let first_two = || self.seen.lock().expect("no thread panics").first_two.clone();
        if first_two().len() < 2 {
            self.inputs(&Vec::from_iter(0..LEAST_SEEDS)).find(|_| first_two().len() == 2);
        }
        let [one, other] = first_two()[..] else { return false };
        let mut last = Vec::new();
        for input in self.inputs(&[one, other].repeat(TURNS)).flatten() {
            last.push(text::hash(&input));
            if matches!(last[..], [.., one, two, three] if one != two && two != three) {
                return true;
            }
        }
        false
    }
}

impl Generator for Seeded<'_> {
    fn count(&self) -> usize {
        self.sampling.cases
    }

    /// The seeds are scattered, because the usual engines draw alike from neighbouring ones.
    fn seed(&self, index: usize) -> Option<usize> {
        Some(Random::new(self.sampling.seed, index).below(SEEDS))
    }

    fn inputs<'a>(&'a self, indices: &'a [usize]) -> Each<'a, String> {
        let mut jobs = Vec::new();
        for seed in indices.iter().filter_map(|&index| self.seed(index)) {
            jobs.push(Job { arguments: vec![seed.to_string().into()], ..Job::new("", OUTPUT_CAP) });
        }
        self.tool.outputs(jobs, |position, _, input| self.accept(indices[position], input))
    }

    fn different_inputs(&self) -> Result<usize> {
        let different = self.seen.lock().expect("no thread panics").hashes.len();
        if different > self.count() / 2 || self.varies() {
            return Ok(different);
        }
        let inputs = text::count(different, "different input");
        let fault = format!("it ignores its seed, so {} seeds gave only {inputs}", self.count());
        let remedy = "Seed its random numbers with its argument, as in";
        Err(self.tool.blame(&format!("{fault}. {remedy}: {}", self.tool.lines().seed)))
    }

    fn repeats(&self, index: usize, input: &str) -> bool {
        self.inputs(&[index; REPEATS]).all(|again| again.as_deref() == Ok(input)) && self.varies()
    }
}
