//! The user's generator, which gets one seed for each input.

use super::explain::show_input;
use super::problem::Problem;
use super::tool::{Tool, OUTPUT_CAP};
use crate::error::Result;
use crate::harness::{self, Job, Run};
use crate::random::Random;

/// Every seed is below this, so that it fits a C `int`.
const SEEDS: usize = 1 << 31;

/// The seed for one input of a run. They are scattered, because the usual engines draw alike from
/// neighbouring ones.
pub fn seed(seed_of_the_run: u64, index: usize) -> usize {
    Random::new(seed_of_the_run, index).below(SEEDS)
}

pub fn job(seed: usize) -> Job<'static> {
    Job { arguments: vec![seed.to_string().into()], ..Job::new("", OUTPUT_CAP) }
}

/// The input that the generator printed in this run, if the problem takes it.
pub fn input_of(generator: &Tool, run: &Run, problem: &dyn Problem) -> Result<String> {
    let input = generator.text_of(run, "")?;
    if input.trim().is_empty() {
        harness::expect_room(0)?;
        let fault = "it printed nothing. It must print the input to stdout";
        return Err(generator.blame_idleness(fault, &[]));
    }
    let fault = match problem.validate(&input) {
        Ok(case) => match case.beyond_statement {
            None => return Ok(case.input),
            Some(fault) => fault,
        },
        Err(fault) => fault,
    };
    Err(generator.blame(&format!("its input is invalid, {fault}\n{}", show_input(&input))))
}
