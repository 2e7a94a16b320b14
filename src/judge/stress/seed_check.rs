//! Whether the user's generator follows its seed.

use super::batched;
use super::first_failure::PassStatistics;
use super::search::{FailedInput, Search};
use crate::harness;
use crate::messages::error::Result;
use crate::util::text;

/// A generator gets this many seeds before it is called constant.
const LEAST_SEEDS: usize = 200;
/// Two seeds are given in turn this often, to see whether the input changes with them.
const TURNS: usize = 50;
/// A seed is given this often to see whether it always gives the same input.
const REPEATS: usize = 8;
const FIXED_INPUT: &str =
    "If it is meant to print one fixed input, give `hanoi stress` the option \
    --cases 1.\nFor `cargo test`, save that input as a case instead.";

/// After a pass, how many inputs count as cases. An error if they hardly differed.
pub fn count_different_inputs(search: Search, statistics: &PassStatistics) -> Result<usize> {
    let count = search.inputs.count();
    let Some(generator) = &search.judge.generator else { return Ok(count) };
    let different = statistics.different_inputs.len();
    if different > count / 2 || varies_with_the_seed(search, &statistics.first_two) {
        return Ok(different);
    }
    harness::check_for_interrupt()?;
    let inputs = text::count(different, "different input");
    let fault = format!("it ignores its seed, so {count} seeds gave only {inputs}");
    let line = generator.snippet(|lines| &lines.seed);
    let remedy = format!("Seed its random numbers with its argument{line}\n{FIXED_INPUT}");
    Err(generator.error(&format!("{fault}. {remedy}")))
}

/// Whether another run with the same seed would lead to this failure again.
pub fn is_repeatable(search: Search, failed: &FailedInput) -> bool {
    if search.judge.generator.is_none() {
        return true;
    }
    let input = failed.outcome.case.input.as_str();
    let indices = [failed.index; REPEATS];
    let repeats =
        batched::generate(search.inputs, &indices).all(|again| again.as_deref() == Ok(input));
    repeats && varies_with_the_seed(search, &[])
}

/// Whether the input can change twice in a row. With `time(0)` as the seed, it cannot. `known` may
/// hold the indices of two inputs that differed.
fn varies_with_the_seed(search: Search, known: &[usize]) -> bool {
    let Some(pair) = known.try_into().ok().or_else(|| two_different_inputs(search)) else {
        return false;
    };
    let mut last = Vec::new();
    for input in batched::generate(search.inputs, &pair.repeat(TURNS)).flatten() {
        last.push(text::hash(&input));
        if matches!(last[..], [.., one, two, three] if one != two && two != three) {
            return true;
        }
    }
    false
}

fn two_different_inputs(search: Search) -> Option<[usize; 2]> {
    let indices = Vec::from_iter(0..LEAST_SEEDS);
    let mut inputs =
        batched::generate(search.inputs, &indices).enumerate().filter(|(_, input)| input.is_ok());
    let (one, first) = inputs.next()?;
    let (other, _) = inputs.find(|(_, input)| *input != first)?;
    Some([one, other])
}
