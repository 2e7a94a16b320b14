//! Tries generated inputs until one fails, and then makes a small counterexample of it.
//!
//! Start with `search.rs`, the loop: generate, answer, run, check. `inputs.rs` feeds it,
//! `threads.rs` runs it on all cores, and `batched.rs` and `head_start.rs` make it quicker. The loop serves two goals: `first_failure.rs`, and then `shorter.rs`
//! where `shrink.rs` cannot be used. `counterexample.rs` explains the result, and `save.rs` keeps it.

mod batched;
mod counterexample;
mod first_failure;
mod head_start;
mod inputs;
mod save;
mod search;
mod shares;
mod shorter;
mod shrink;
mod slow_failures;
mod threads;
mod variety;

pub use counterexample::{Counterexample, Origin};
pub use first_failure::Times;
pub use save::Saved;

use super::brute;
use super::built::{Built, Judge};
use super::explain::Failure;
use super::problem::{Named, Sampling};
use super::slots::ToolFiles;
use super::task::Task;
use crate::error::Result;
use crate::harness::{self, Verdict};
use crate::notes::Notes;
use crate::text;
use first_failure::{Ended, Tally};
use head_start::{EarlyTools, HeadStart};
use inputs::Inputs;
use search::{Failing, Search};
use std::path::PathBuf;
use std::thread;

/// A brute force that has printed nothing is tried on this many further inputs.
const INPUTS_FOR_AN_ANSWER: usize = 1000;

pub struct Options {
    pub sampling: Sampling,
    pub jobs: usize,
    /// The folder where a failing case is saved.
    pub out: PathBuf,
}

impl Options {
    /// Uses every core, and saves in `failures/`.
    pub fn new(sampling: Sampling) -> Options {
        let jobs = thread::available_parallelism().map_or(1, usize::from);
        Options { sampling, jobs, out: "failures".into() }
    }
}

pub enum StressResult {
    Passed(Pass),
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

pub struct Pass {
    pub compared: Compared,
    /// Repeated inputs count once.
    pub cases_run: usize,
    /// The run tried every input that there is, up to `max_n`.
    pub is_exhaustive: bool,
    pub slowest: Times,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Compared {
    Outputs,
    /// There was neither an answer nor a checker.
    Nothing,
    OnlyEmptyAnswers,
}

impl Pass {
    pub fn verdict(&self) -> Verdict {
        match self.compared {
            Compared::Outputs => Verdict::Accepted,
            Compared::Nothing | Compared::OnlyEmptyAnswers => Verdict::Ran,
        }
    }
}

pub fn stress(task: &Task, options: &Options, notes: &mut Notes) -> Result<StressResult> {
    if task.tools.generator.is_some() {
        if options.sampling.max_n.is_some() {
            return Err("--max-n cannot steer your own generator: keep n small in there".into());
        }
    } else if task.problem.generator(Sampling { cases: 1, ..options.sampling }).is_none() {
        return Err(no_generator(task).into());
    }
    let head_start = HeadStart::default();
    let tools = ToolFiles { large: Vec::new(), ..task.tools.clone() };
    let built = Judge::build_and_meanwhile(task, &tools, |generator, brute, is_built| {
        let tools = EarlyTools { generator, brute, problem: task.problem };
        head_start.fill(&tools, options.sampling, is_built);
    });
    match built? {
        Built::Ready(judge) => {
            notes.add_all(&judge.solution.notes);
            run_after(&head_start, &judge, options, notes)
        }
        Built::Refused(failure) => Ok(StressResult::DidNotCompile(failure)),
    }
}

fn no_generator(task: &Task) -> String {
    let need = "stress needs a generator, and usually a brute force: give --gen and --against";
    match &task.testdata {
        Some(folder) => format!("{need}, or put gen.* and brute.* in {}/", text::path(folder)),
        None => need.into(),
    }
}

pub fn run(judge: &Judge, options: &Options, notes: &mut Notes) -> Result<StressResult> {
    run_after(&HeadStart::default(), judge, options, notes)
}

fn run_after(
    head_start: &HeadStart,
    judge: &Judge,
    options: &Options,
    notes: &mut Notes,
) -> Result<StressResult> {
    let Options { sampling, jobs, .. } = *options;
    let inputs = &Inputs::new(judge, sampling).ok_or_else(|| no_generator(judge.task))?;
    let search = Search { judge, inputs, head_start, jobs, time: None };
    let (ended, tally) = first_failure::find(search);
    notes.add_all(&tally.notes);
    match ended {
        Ended::AllPassed => after_all_passed(search, &tally, notes),
        Ended::Failure(failing) => after_a_failure(search, *failing, &tally, options, notes),
        Ended::Fault { index, message } => {
            Err(format!("{}: {message}", inputs.place(index)).into())
        }
        Ended::Interrupted => {
            Ok(StressResult::Interrupted { passed: tally.passed, planned: inputs.count() })
        }
    }
}

fn after_all_passed(search: Search, tally: &Tally, notes: &mut Notes) -> Result<StressResult> {
    let Search { judge, inputs, .. } = search;
    let cases_run = variety::different_inputs(search, tally)?;
    if let Some(Named { name, content }) = judge.task.problem.last_case(&judge.task.solution) {
        let outcome = judge.try_case(content)?;
        if outcome.is_failure() {
            let failure = judge.explain(&judge.solution, &outcome).after_passes(&outcome.case);
            let counterexample = Counterexample::of_a_fixed_case(name, outcome.case);
            let cases_run = inputs.count() + 1;
            return Ok(StressResult::Failed { cases_run, failure, counterexample });
        }
    }
    judge.after_a_pass(notes)?;
    let compared = if tally.has_compared {
        Compared::Outputs
    } else if judge.brute().is_some() {
        Compared::OnlyEmptyAnswers
    } else {
        Compared::Nothing
    };
    Ok(StressResult::Passed(Pass {
        compared,
        cases_run,
        is_exhaustive: inputs.is_exhaustive(),
        slowest: tally.slowest,
    }))
}

fn after_a_failure(
    search: Search,
    failing: Failing,
    tally: &Tally,
    options: &Options,
    notes: &mut Notes,
) -> Result<StressResult> {
    let case = &failing.outcome.case;
    if !tally.has_an_answer && brute::is_in_doubt(&failing.outcome) {
        expect_an_answer(search)?;
    }
    // The other threads may have filled the disk, and freed it since.
    let bytes = case.input.len() + case.answer_text().len();
    harness::expect_room((search.jobs * bytes).min(1 << 28) as u64)?;

    let cases_run = failing.index + 1;
    let progress = format!("case {cases_run} fails: looking for a smaller one");
    search.judge.task.settings.show_progress(&progress);
    let (failure, counterexample) = counterexample::examine(search, failing, &options.out, notes)?;
    Ok(StressResult::Failed { cases_run, failure, counterexample })
}

/// Tries a brute force that has printed nothing on inputs beyond those of the run.
fn expect_an_answer(Search { judge, inputs, .. }: Search) -> Result<()> {
    let Some(tool) = judge.brute() else { return Ok(()) };
    let further = inputs.count()..inputs.count() + INPUTS_FOR_AN_ANSWER;
    brute::expect_an_answer(tool, further.map_while(|index| inputs.text(index).ok()))
}
