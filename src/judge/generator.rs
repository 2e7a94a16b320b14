//! The user's generator, which gets one seed for each input.

use super::explain::show_input;
use super::problem::Problem;
use super::tool::{Tool, OUTPUT_CAP};
use crate::error::Result;
use crate::harness::{self, Job, Run};
use crate::random::Random;

/// Every seed is below this, so that it fits a C `int`.
const SEEDS: usize = 1 << 31;

const ARGUMENT: &str = "Its only argument is a seed below 2^31, and no size or count.";

/// The seed for one input of a run: 1, a scattered one, 2, a scattered one, and so on. Some generators
/// take their argument for a test's number, and the usual engines draw alike from neighbouring seeds.
pub fn seed(seed_of_the_run: u64, index: usize) -> usize {
    if index % 2 == 0 {
        return index / 2 + 1;
    }
    Random::new(seed_of_the_run, index).below(SEEDS)
}

pub fn job(seed: usize) -> Job<'static> {
    Job { arguments: vec![seed.to_string().into()], ..Job::new("", OUTPUT_CAP) }
}

pub fn generate(generator: &Tool, seed: usize, problem: &dyn Problem) -> Result<String> {
    input_of(generator, seed, generator.run(job(seed))?, problem)
}

/// The input that the generator printed in this run, if the problem takes it.
pub fn input_of(
    generator: &Tool,
    seed: usize,
    mut run: Run,
    problem: &dyn Problem,
) -> Result<String> {
    let input = generator.text_of(job(seed), &mut run);
    let input = input.map_err(|error| error.reworded(|fault| format!("{fault}\n{ARGUMENT}")))?;
    if input.is_empty() {
        harness::expect_room(0)?;
        let fault = "it printed nothing. It must print the input to stdout";
        return Err(generator.blame_idleness(fault, &run.files));
    }
    let fault = match problem.validate(&input) {
        Ok(case) => match case.beyond_statement {
            None => return Ok(case.input),
            Some(fault) => fault,
        },
        Err(fault) => fault,
    };
    Err(generator
        .blame(&format!("its input is invalid, {fault}\n{}{ARGUMENT}", show_input(&input))))
}
