//! Whether the user's generator follows its seed.

use super::batched;
use super::first_failure::Tally;
use super::search::{Failing, Search};
use crate::error::Result;
use crate::{harness, text};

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
pub fn different_inputs(search: Search, tally: &Tally) -> Result<usize> {
    let count = search.inputs.count();
    let Some(generator) = &search.judge.generator else { return Ok(count) };
    let different = tally.different_inputs.len();
    if different > count / 2 || varies(search, &tally.first_two) {
        return Ok(different);
    }
    harness::expect_no_signal()?;
    let inputs = text::count(different, "different input");
    let fault = format!("it ignores its seed, so {count} seeds gave only {inputs}");
    let line = generator.advised(|lines| &lines.seed);
    let remedy = format!("Seed its random numbers with its argument{line}\n{FIXED_INPUT}");
    Err(generator.blame(&format!("{fault}. {remedy}")))
}

/// Whether another run with the same seed would lead to this failure again.
pub fn is_repeatable(search: Search, failing: &Failing) -> bool {
    if search.judge.generator.is_none() {
        return true;
    }
    let input = failing.outcome.case.input.as_str();
    let indices = [failing.index; REPEATS];
    let repeats =
        batched::generate(search.inputs, &indices).all(|again| again.as_deref() == Ok(input));
    repeats && varies(search, &[])
}

/// Whether the input can change twice in a row. With `time(0)` as the seed, it cannot. `known` may
/// hold the indices of two inputs that differed.
fn varies(search: Search, known: &[usize]) -> bool {
    let Some(pair) = known.try_into().ok().or_else(|| two_that_differ(search)) else {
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

fn two_that_differ(search: Search) -> Option<[usize; 2]> {
    let indices = Vec::from_iter(0..LEAST_SEEDS);
    let mut inputs =
        batched::generate(search.inputs, &indices).enumerate().filter(|(_, input)| input.is_ok());
    let (one, first) = inputs.next()?;
    let (other, _) = inputs.find(|(_, input)| *input != first)?;
    Some([one, other])
}
