//! The user's generator, which gets one seed for each input.

use super::explain::show_input;
use super::problem::Problem;
use super::tool::{Tool, OUTPUT_CAP};
use crate::harness::{self, RunRequest, RunResult};
use crate::messages::error::Result;
use crate::util::random::Random;

/// Every seed is below this, so that it fits a C `int`.
const SEEDS: usize = 1 << 31;

const ARGUMENT: &str = "Its only argument is a seed below 2^31. It is not a size or a count.";

/// Half of the seeds are 1, 2, 3 and so on, because some generators take their argument for the
/// number of a test. The other half are random, because `default_random_engine` and
/// `java.util.Random` start with almost the same number for similar seeds.
pub fn seed(seed_of_the_run: u64, index: usize) -> usize {
    if index % 2 == 0 {
        return index / 2 + 1;
    }
    Random::new(seed_of_the_run, index).below(SEEDS)
}

pub fn request(seed: usize) -> RunRequest<'static> {
    RunRequest { arguments: vec![seed.to_string().into()], ..RunRequest::new("", OUTPUT_CAP) }
}

pub fn generate(generator: &Tool, seed: usize, problem: &dyn Problem) -> Result<String> {
    input_of(generator, seed, generator.run(request(seed))?, problem)
}

/// The input that the generator printed in this run. An invalid one is an error.
pub fn input_of(
    generator: &Tool,
    seed: usize,
    mut run: RunResult,
    problem: &dyn Problem,
) -> Result<String> {
    let input = generator.output_as_text(request(seed), &mut run);
    let input = input.map_err(|error| error.reworded(|fault| format!("{fault}\n{ARGUMENT}")))?;
    if input.is_empty() {
        harness::check_disk_space(0)?;
        let fault = "it printed nothing. It must print the input to stdout";
        return Err(generator.no_output_error(fault, &run.files));
    }
    let fault = match problem.validate(&input) {
        Ok(case) => match case.beyond_statement {
            None => return Ok(case.input),
            Some(fault) => fault,
        },
        Err(fault) => fault,
    };
    Err(generator
        .error(&format!("its input is invalid, {fault}\n{}{ARGUMENT}", show_input(&input))))
}
