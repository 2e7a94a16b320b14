//! The steps of `search.rs` for many inputs at once, with the programs that can run in batches.
//!
//! **A batch can pass a case, but only a new process can fail it.** An input that fails in a batch
//! is run again until it fails there too, because a bug may strike in only one run of many. If it
//! never does, the batch differs from a new process in some way, and the program gets no more
//! batches.

use super::head_start::EarlyCase;
use super::inputs::StressInputs;
use super::search::{self, DoneSteps, Search, SearchGoal};
use super::work_queue::{Chunk, RunMode};
use crate::harness;
use crate::judge::case::Outcome;
use crate::judge::judging::Judge;
use crate::judge::{brute, generator};
use crate::languages::{BatchQueue, BatchResult, Program};
use crate::messages::error::Result;
use std::collections::HashMap;
use std::mem;
use std::time::{Duration, Instant};

/// For how long a failure from a batch is tried in new processes.
const CONFIRMING_TIME: Duration = Duration::from_secs(2);
/// A thread holds about this many bytes of inputs at once.
const HELD_BYTES: usize = 1 << 20;
const SMALL_BATCH: usize = 20;

struct HeldInput {
    index: usize,
    mode: RunMode,
    text: String,
    /// What the brute force gave for it while the solution was being built.
    early_answer: Option<BatchResult>,
}

/// Whether some program is quicker on many inputs at once than on one at a time.
pub fn pays_off(Search { judge, inputs, .. }: Search) -> bool {
    let tools = inputs.generator().into_iter().chain(judge.brute()).map(|tool| &tool.program);
    tools.chain(solution_for_batches(judge)).any(Program::gains_from_batches)
}

/// Beside a second solution, both are timed, and so both need the same kind of run.
fn solution_for_batches<'a>(judge: &'a Judge) -> Option<&'a Program> {
    judge.second_solution().is_none().then_some(&judge.solution)
}

/// Tries the inputs in their order. The only error is an interruption.
pub fn try_chunk(search: Search, chunk: &Chunk, goal: &dyn SearchGoal) -> Result<()> {
    let mut early_cases = HashMap::new();
    let mut batched = Vec::new();
    for index in chunk.indices.clone().filter(|&index| chunk.mode_of(index) == RunMode::Batched) {
        match search.head_start.take(index) {
            Some(case) => _ = early_cases.insert(index, case),
            None => batched.push(index),
        }
    }
    let mut batches = generator_batches(search.inputs, &batched);
    let mut held = Vec::new();
    let mut held_bytes = 0;
    for index in chunk.indices.clone().take_while(|&index| !goal.can_skip(index)) {
        harness::check_for_interrupt()?;
        let mode = chunk.mode_of(index);
        let (result, early_answer) = match early_cases.remove(&index) {
            Some(EarlyCase { input, answer }) if generator_is_trusted(search.inputs) => {
                (input, Some(answer))
            }
            Some(_) => (BatchResult::NotRun, None),
            None => (next_result(&mut batches, mode), None),
        };
        let text = input_from(result, search.inputs, index);
        let Some(text) = search::value_or_record_error(text, index, goal)? else { continue };
        if goal.wants(index, &text) {
            held_bytes += text.len();
            held.push(HeldInput { index, mode, text, early_answer });
        }
        if held_bytes > HELD_BYTES {
            try_each(search, mem::take(&mut held), goal)?;
            held_bytes = 0;
        }
    }
    try_each(search, held, goal)
}

/// Step 1 alone. The caller may need only the first few inputs, so the batches are small.
pub fn generate<'a>(
    inputs: &'a StressInputs,
    indices: &'a [usize],
) -> impl Iterator<Item = Result<String>> + 'a {
    indices.chunks(SMALL_BATCH).flat_map(move |indices| {
        let mut batches = generator_batches(inputs, indices);
        indices.iter().map(move |&index| {
            input_from(next_result(&mut batches, RunMode::Batched), inputs, index)
        })
    })
}

fn generator_is_trusted(inputs: &StressInputs) -> bool {
    inputs.generator().is_some_and(|tool| tool.program.gains_from_batches())
}

fn generator_batches<'a>(inputs: &'a StressInputs, indices: &[usize]) -> Option<BatchQueue<'a>> {
    let tool = inputs.generator()?;
    Some(
        tool.program
            .batches(indices.iter().map(|&index| generator::request(inputs.seed(index))).collect()),
    )
}

fn next_result(batches: &mut Option<BatchQueue>, mode: RunMode) -> BatchResult {
    match (batches, mode) {
        (Some(batches), RunMode::Batched) => batches.next_result(),
        _ => BatchResult::NotRun,
    }
}

fn input_from(result: BatchResult, inputs: &StressInputs, index: usize) -> Result<String> {
    match (result, inputs.generator()) {
        (BatchResult::NotRun, _) | (_, None) => inputs.text(index),
        (BatchResult::Ran(run), Some(tool)) => {
            generator::input_of(tool, inputs.seed(index), *run, inputs.problem)
                .or_else(|_| confirm_generator_fault(&tool.program, inputs, index))
        }
        (BatchResult::Failed, Some(tool)) => confirm_generator_fault(&tool.program, inputs, index),
    }
}

fn confirm_generator_fault(
    generator: &Program,
    inputs: &StressInputs,
    index: usize,
) -> Result<String> {
    let deadline = Instant::now() + CONFIRMING_TIME;
    loop {
        let text = inputs.text(index)?;
        if Instant::now() > deadline {
            generator.stop_batches();
            return Ok(text);
        }
    }
}

fn try_each(search: Search, mut inputs: Vec<HeldInput>, goal: &dyn SearchGoal) -> Result<()> {
    let early_answers = Vec::from_iter(inputs.iter_mut().map(|input| input.early_answer.take()));
    let mut brute_requests = Vec::new();
    let mut solution_requests = Vec::new();
    for (input, early_answer) in inputs.iter().zip(&early_answers) {
        if input.mode == RunMode::Batched {
            solution_requests.push(brute::request(&input.text));
            if early_answer.is_none() {
                brute_requests.push(brute::request(&input.text));
            }
        }
    }
    let brute = search.judge.brute().map(|brute| &brute.program);
    let mut answers = brute.map(|brute| brute.batches(brute_requests));
    let mut runs =
        solution_for_batches(search.judge).map(|solution| solution.batches(solution_requests));
    for (input, early_answer) in inputs.iter().zip(early_answers) {
        if goal.can_skip(input.index) {
            break;
        }
        let answer = match early_answer {
            Some(answer) if brute.is_some_and(Program::gains_from_batches) => answer,
            Some(_) => BatchResult::NotRun,
            None => next_result(&mut answers, input.mode),
        };
        let run = next_result(&mut runs, input.mode);
        search::record(try_one(search, input, answer, run, goal), input.index, goal)?;
    }
    Ok(())
}

/// Steps 2 to 4, with what the batches of the brute force and of the solution have given.
fn try_one(
    search: Search,
    input: &HeldInput,
    answer: BatchResult,
    run: BatchResult,
    goal: &dyn SearchGoal,
) -> Result<Outcome> {
    let judge = search.judge;
    let mut done = DoneSteps::default();
    let mut suspects = Vec::new();
    if let Some(brute) = judge.brute().filter(|_| !matches!(answer, BatchResult::NotRun)) {
        suspects.push(&brute.program);
        if let BatchResult::Ran(run) = answer {
            done.answered = brute::case_of(brute, &input.text, *run).ok();
        }
        if done.answered.is_none() {
            return confirm(search, input, done, &suspects, goal);
        }
    }
    let solution_ran_alone = matches!(run, BatchResult::NotRun);
    match run {
        BatchResult::NotRun => {}
        BatchResult::Ran(run) => {
            suspects.push(&judge.solution);
            done.run = Some(*run);
        }
        BatchResult::Failed => {
            return confirm(search, input, DoneSteps::default(), &[&judge.solution], goal);
        }
    }
    match search.try_input(&input.text, done, &|| goal.can_skip(input.index)) {
        Ok(outcome) if !outcome.is_failure() => Ok(outcome),
        result if suspects.is_empty() => result,
        // This run counts, and a second one might pass by chance. Only the answer is in doubt.
        Ok(outcome) if solution_ran_alone => confirm(
            search,
            input,
            DoneSteps { answered: None, run: Some(outcome.run) },
            &suspects,
            goal,
        ),
        _ => confirm(search, input, DoneSteps::default(), &suspects, goal),
    }
}

/// Tries the input in new processes until it fails. `suspects` are the programs that ran it in a
/// batch.
fn confirm(
    search: Search,
    input: &HeldInput,
    done: DoneSteps,
    suspects: &[&Program],
    goal: &dyn SearchGoal,
) -> Result<Outcome> {
    let deadline = Instant::now() + CONFIRMING_TIME;
    let mut outcome = search.try_input(&input.text, done, &|| goal.can_skip(input.index))?;
    while !outcome.is_failure() && !goal.can_skip(input.index) {
        if Instant::now() > deadline {
            for program in suspects {
                program.stop_batches();
            }
            break;
        }
        outcome =
            search.try_input(&input.text, DoneSteps::default(), &|| goal.can_skip(input.index))?;
    }
    Ok(outcome)
}
