//! Runs the generator and the brute force while the solution is still being compiled. After an edit
//! they come from the cache, and would otherwise leave all cores but one idle.

use super::work_queue::{self, RunMode};
use crate::judge::problem::{Problem, SamplingOptions};
use crate::judge::tool::Tool;
use crate::judge::{brute, generator};
use crate::languages::BatchResult;
use std::collections::HashMap;
use std::sync::Mutex;

/// The stress test cannot begin before the current batch has ended, so the batches are small.
const INPUTS_IN_A_BATCH: usize = 50;
const MOST_INPUTS: usize = 2000;
const MOST_BYTES: usize = 2 << 20;

/// What the batches of the two tools have given for one input.
pub struct EarlyCase {
    pub input: BatchResult,
    pub answer: BatchResult,
}

/// The early cases, by their index.
#[derive(Default)]
pub struct HeadStart(Mutex<HashMap<usize, EarlyCase>>);

pub struct EarlyTools<'a> {
    pub generator: &'a Tool,
    pub brute: Option<&'a Tool>,
    pub problem: &'a dyn Problem,
}

impl HeadStart {
    /// Goes on until the solution is built, or until a batch does not go well.
    pub fn fill(&self, tools: &EarlyTools, sampling: SamplingOptions, is_built: &dyn Fn() -> bool) {
        let mut indices = Vec::from_iter(0..sampling.cases.min(MOST_INPUTS));
        indices
            .retain(|&index| work_queue::mode_of(index, &(0..sampling.cases)) == RunMode::Batched);
        let mut bytes = 0;
        for indices in indices.chunks(INPUTS_IN_A_BATCH) {
            if is_built() || bytes > MOST_BYTES || !tools.generator.program.gains_from_batches() {
                return;
            }
            let seeds =
                Vec::from_iter(indices.iter().map(|&index| generator::seed(sampling.seed, index)));
            let cases = run_batches(tools, &seeds);
            let is_complete = cases.len() == indices.len();
            bytes += cases
                .iter()
                .map(|case| printed_bytes(&case.input) + printed_bytes(&case.answer))
                .sum::<usize>();
            self.0.lock().expect("no thread panics").extend(indices.iter().copied().zip(cases));
            if !is_complete {
                return;
            }
        }
    }

    pub fn take(&self, index: usize) -> Option<EarlyCase> {
        self.0.lock().expect("no thread panics").remove(&index)
    }
}

/// The cases up to the first one that goes wrong, which is left to the stress test to look into.
fn run_batches(tools: &EarlyTools, seeds: &[usize]) -> Vec<EarlyCase> {
    let mut batches =
        tools.generator.program.batches(seeds.iter().copied().map(generator::request).collect());
    let mut cases = Vec::new();
    let mut inputs = Vec::new();
    for &seed in seeds {
        let result = batches.next_result();
        if let BatchResult::Ran(run) = &result {
            inputs.extend(generator::input_of(
                tools.generator,
                seed,
                (**run).clone(),
                tools.problem,
            ));
        }
        cases.push(EarlyCase { input: result, answer: BatchResult::NotRun });
        if inputs.len() < cases.len() {
            break;
        }
    }
    let Some(brute) = tools.brute.filter(|brute| brute.program.gains_from_batches()) else {
        return cases;
    };
    let mut batches =
        brute.program.batches(inputs.iter().map(|input| brute::request(input)).collect());
    for index in 0..inputs.len() {
        cases[index].answer = batches.next_result();
        if !matches!(cases[index].answer, BatchResult::Ran(_)) {
            cases.truncate(index + 1);
            break;
        }
    }
    cases
}

fn printed_bytes(result: &BatchResult) -> usize {
    match result {
        BatchResult::Ran(run) => run.output.len(),
        BatchResult::Failed | BatchResult::NotRun => 0,
    }
}
