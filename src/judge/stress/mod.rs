//! Tries generated inputs until one fails, and then makes a small counterexample of it.
//!
//! Start with `search.rs`, which has the four steps: generate, answer, run, check. `inputs.rs`
//! gives the inputs, `threads.rs` is the loop, and `batched.rs` and `head_start.rs` make it
//! quicker. The loop runs twice: for `first_failure.rs`, and then for `shorter.rs`. A built-in
//! problem uses `shrink.rs` instead of the second run. `counterexample.rs` explains the result, and
//! `save.rs` saves it.

mod batched;
mod counterexample;
mod first_failure;
mod head_start;
mod inputs;
mod save;
mod search;
mod seed_check;
mod shorter;
mod shrink;
mod slow_failures;
mod threads;
mod work_queue;

pub use counterexample::{Counterexample, InputOrigin};
pub use first_failure::CpuTimes;
pub use save::SavedCase;

use super::brute;
use super::explain::Failure;
use super::judging::{BuildOutcome, Judge};
use super::problem::{SamplingOptions, WithName};
use super::task::JudgingTask;
use super::tool_files::ToolSet;
use crate::harness::{self, Verdict};
use crate::messages::error::Result;
use crate::messages::notes::NoteList;
use crate::util::text;
use first_failure::{PassStatistics, SearchResult};
use head_start::{EarlyTools, HeadStart};
use inputs::StressInputs;
use search::{FailedInput, Search};
use std::path::PathBuf;
use std::thread;

/// A brute force that has printed nothing is tried on this many further inputs.
const INPUTS_FOR_AN_ANSWER: usize = 1000;

pub struct StressOptions {
    pub sampling: SamplingOptions,
    pub jobs: usize,
    /// The folder where a failing case is saved.
    pub out: PathBuf,
}

impl StressOptions {
    /// Uses every core, and saves in `failures/`.
    pub fn new(sampling: SamplingOptions) -> StressOptions {
        let jobs = thread::available_parallelism().map_or(1, usize::from);
        StressOptions { sampling, jobs, out: "failures".into() }
    }
}

pub enum StressResult {
    Passed(StressPass),
    DidNotCompile(Failure),
    /// The count includes the failing case.
    Failed {
        cases_run: usize,
        failure: Failure,
        counterexample: Counterexample,
    },
    Interrupted {
        passed: usize,
        planned: usize,
    },
}

pub struct StressPass {
    pub compared: WhatWasCompared,
    /// Repeated inputs count once.
    pub cases_run: usize,
    /// The run tried every input that there is, up to `max_n`.
    pub is_exhaustive: bool,
    pub slowest: CpuTimes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WhatWasCompared {
    Outputs,
    /// There was neither an answer nor a checker.
    Nothing,
    OnlyEmptyAnswers,
}

impl StressPass {
    pub fn verdict(&self) -> Verdict {
        match self.compared {
            WhatWasCompared::Outputs => Verdict::Accepted,
            WhatWasCompared::Nothing | WhatWasCompared::OnlyEmptyAnswers => Verdict::Ran,
        }
    }
}

pub fn stress(
    task: &JudgingTask,
    options: &StressOptions,
    notes: &mut NoteList,
) -> Result<StressResult> {
    if task.tools.generator.is_some() {
        if options.sampling.max_n.is_some() {
            return Err(
                "--max-n has no effect on your own generator. Keep n small in its code".into()
            );
        }
    } else if task.problem.generator(SamplingOptions { cases: 1, ..options.sampling }).is_none() {
        return Err(no_generator(task).into());
    }
    let head_start = HeadStart::default();
    let tools = ToolSet { max_tools: Vec::new(), ..task.tools.clone() };
    let built = Judge::build_and_meanwhile(task, &tools, |generator, brute, is_built| {
        let tools = EarlyTools { generator, brute, problem: task.problem };
        head_start.fill(&tools, options.sampling, is_built);
    });
    match built? {
        BuildOutcome::Ready(judge) => {
            notes.add_all(&judge.solution.notes);
            run_after(&head_start, &judge, options, notes)
        }
        BuildOutcome::CompileError(failure) => Ok(StressResult::DidNotCompile(failure)),
    }
}

fn no_generator(task: &JudgingTask) -> String {
    let need = "stress needs a generator, and usually a brute force: give --gen and --against";
    match &task.testdata {
        Some(folder) => format!("{need}, or put gen.* and brute.* in {}/", text::path(folder)),
        None => need.into(),
    }
}

pub fn run(judge: &Judge, options: &StressOptions, notes: &mut NoteList) -> Result<StressResult> {
    run_after(&HeadStart::default(), judge, options, notes)
}

fn run_after(
    head_start: &HeadStart,
    judge: &Judge,
    options: &StressOptions,
    notes: &mut NoteList,
) -> Result<StressResult> {
    let StressOptions { sampling, jobs, .. } = *options;
    let inputs = &StressInputs::new(judge, sampling).ok_or_else(|| no_generator(judge.task))?;
    let search = Search { judge, inputs, head_start, jobs, time: None };
    let (result, statistics) = first_failure::find(search);
    notes.add_all(&statistics.notes);
    match result {
        SearchResult::AllPassed => after_all_passed(search, &statistics, notes),
        SearchResult::Failure(failed) => {
            after_a_failure(search, *failed, &statistics, options, notes)
        }
        SearchResult::Error { index, message } => {
            Err(format!("{}: {message}", inputs.place(index)).into())
        }
        SearchResult::Interrupted => {
            Ok(StressResult::Interrupted { passed: statistics.passed, planned: inputs.count() })
        }
    }
}

fn after_all_passed(
    search: Search,
    statistics: &PassStatistics,
    notes: &mut NoteList,
) -> Result<StressResult> {
    let Search { judge, inputs, .. } = search;
    let cases_run = seed_check::count_different_inputs(search, statistics)?;
    if let Some(WithName { name, content }) = judge.task.problem.last_case(&judge.task.solution) {
        let outcome = judge.try_case(content)?;
        if outcome.is_failure() {
            let failure = judge.explain(&judge.solution, &outcome).after_passes(&outcome.case);
            let counterexample = Counterexample::of_a_fixed_case(name, outcome.case);
            let cases_run = inputs.count() + 1;
            return Ok(StressResult::Failed { cases_run, failure, counterexample });
        }
    }
    judge.final_checks(notes)?;
    let compared = if statistics.has_compared {
        WhatWasCompared::Outputs
    } else if judge.brute().is_some() {
        WhatWasCompared::OnlyEmptyAnswers
    } else {
        WhatWasCompared::Nothing
    };
    Ok(StressResult::Passed(StressPass {
        compared,
        cases_run,
        is_exhaustive: inputs.is_exhaustive(),
        slowest: statistics.slowest,
    }))
}

fn after_a_failure(
    search: Search,
    failed: FailedInput,
    statistics: &PassStatistics,
    options: &StressOptions,
    notes: &mut NoteList,
) -> Result<StressResult> {
    let case = &failed.outcome.case;
    if !statistics.has_an_answer && brute::rests_on_an_empty_answer(&failed.outcome) {
        check_that_it_prints(search)?;
    }
    // The other threads may have filled the disk, and freed it since.
    let bytes = case.input.len() + case.answer_text().len();
    harness::check_disk_space((search.jobs * bytes).min(1 << 28) as u64)?;

    let cases_run = failed.index + 1;
    let progress = format!("case {cases_run} fails: looking for a smaller one");
    search.judge.task.user_options.show_progress(&progress);
    let (failure, counterexample) =
        counterexample::make_counterexample(search, failed, &options.out, notes)?;
    Ok(StressResult::Failed { cases_run, failure, counterexample })
}

/// Tries a brute force that has printed nothing on inputs beyond those of the run.
fn check_that_it_prints(Search { judge, inputs, .. }: Search) -> Result<()> {
    let Some(tool) = judge.brute() else { return Ok(()) };
    let further = inputs.count()..inputs.count() + INPUTS_FOR_AN_ANSWER;
    brute::check_that_it_prints(tool, further.map_while(|index| inputs.text(index).ok()))
}
