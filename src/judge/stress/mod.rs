//! Tries generated inputs until one fails, and then makes a small counterexample of it.

mod counterexample;
mod search;
mod smaller;

pub use counterexample::{Counterexample, Origin};

use super::case::Outcome;
use super::failure::Failure;
use super::problem::{Named, Problem, Sampling};
use super::task::{Judge, Progress, Task, ALL_TOOLS};
use crate::harness::{self, os, Metering};
use crate::languages::Role;
use crate::{text, Result};
use search::{Goal, Search};
use smaller::Found;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// A brute force that has printed nothing is tried on so many inputs, in groups of this size.
const INPUTS_FOR_AN_ANSWER: usize = 1000;
const GROUP: usize = 50;
const PROGRESS_EVERY: usize = 10;

pub struct Options {
    pub sampling: Sampling,
    pub jobs: usize,
    /// The folder where a failing case is saved.
    pub out: PathBuf,
    pub progress: Progress,
}

#[derive(Default)]
pub struct StressResult {
    /// Up to and including the failing case. After a pass, repeated inputs count once.
    pub cases_run: usize,
    /// The run tried every input that there is, up to `max_n`.
    pub is_exhaustive: bool,
    /// There was neither an answer nor a checker, so a clean run is RAN.
    pub compared_nothing: bool,
    /// Only a solution that has a rival is timed.
    pub slowest: Option<Times>,
    pub failure: Option<Failure>,
    /// A compile error is a failure without one.
    pub counterexample: Option<Counterexample>,
}

/// The processor time of each program.
#[derive(Clone, Copy, Default)]
pub struct Times {
    pub solution: Duration,
    pub rival: Duration,
}

pub fn stress(task: &Task, options: &Options) -> Result<StressResult> {
    let has_generator = task.tool(Role::Generator)?.is_some();
    if !task.problem.has_answers() && !has_generator {
        return Err(tools_needed(task));
    }
    if has_generator && options.sampling.max_n.is_some() {
        return Err("--max-n cannot steer your own generator: keep n small in there".into());
    }
    match Judge::build(task, &ALL_TOOLS) {
        Ok(judge) => run(task, &judge, options),
        Err(_) if os::caught_signal().is_some() => Err("interrupted while building".into()),
        Err(error) => {
            Ok(StressResult { failure: Some(Failure::of_build(error)?), ..StressResult::default() })
        }
    }
}

pub fn run(task: &Task, judge: &Judge, options: &Options) -> Result<StressResult> {
    let Options { sampling, jobs, .. } = *options;
    let generator = &*judge.problem.generator(sampling).ok_or_else(|| tools_needed(task))?;
    let count = generator.count();
    let search = Search { judge, generator, jobs, time: None };
    let goal =
        FirstFailure { task, options, count, started: Instant::now(), so_far: Mutex::default() };
    search.run(0..count, &goal);
    let SoFar { passed, slowest, stop } = goal.so_far.into_inner().expect("no thread panics");
    let seed = sampling.seed;
    if os::caught_signal().is_none() && stop.as_ref().is_none_or(|stop| stop.outcome.is_ok()) {
        let indices = Vec::from_iter(0..INPUTS_FOR_AN_ANSWER);
        let other_seeds = judge.problem.generator(Sampling { seed: !seed, ..sampling });
        let groups =
            other_seeds.iter().flat_map(|it| indices.chunks(GROUP).map(|group| it.inputs(group)));
        judge.problem.expect_an_answer(groups.map(|group| group.flatten().collect()))?;
    }

    if let Some(Stop { index, outcome }) = stop {
        let cases_run = index + 1;
        let mut place = format!("case {cases_run} of seed {seed}");
        if let Some(seed) = generator.seed(index) {
            place += &format!(", for which the generator gets {seed}");
        }
        let outcome = outcome.map_err(|fault| format!("{place}: {fault}"))?;
        // The other threads may have filled the disk, and freed it since.
        let bytes = outcome.case.input.len() + outcome.case.answer_text().len();
        harness::expect_room((jobs * bytes).min(1 << 28) as u64)?;
        (options.progress)(&format!("case {cases_run} fails: looking for a smaller one"));
        let max_n = sampling.max_n.unwrap_or(usize::MAX);
        let (failure, example) =
            counterexample::examine(search, Found { index, outcome }, task, max_n, &options.out);
        return Ok(StressResult {
            cases_run,
            failure,
            counterexample: Some(example),
            ..StressResult::default()
        });
    }
    if os::caught_signal().is_some() {
        return Err(format!(
            "interrupted after {passed} of {count} cases, none failing (seed {seed})"
        ));
    }
    for Named { name, content } in judge.problem.closing_cases(&task.solution) {
        let outcome = judge.run(content, Metering::Quick, None)?;
        if let failure @ Some(_) = judge.explain(&outcome, true) {
            let origin = Origin::Fixed { name };
            let counterexample = Some(Counterexample {
                input: outcome.case.input,
                origin,
                saved: None,
                has_an_answer: true,
                is_repeatable: true,
            });
            return Ok(StressResult {
                cases_run: count + 1,
                failure,
                counterexample,
                ..StressResult::default()
            });
        }
    }
    let cases_run = generator.different_inputs()?;
    judge.after_a_pass()?;
    let slowest = judge.rival.as_ref().map(|_| slowest);
    Ok(StressResult {
        cases_run,
        is_exhaustive: generator.is_exhaustive(),
        compared_nothing: !judge.problem.has_answers() && judge.problem.checker.is_none(),
        slowest,
        ..StressResult::default()
    })
}

fn tools_needed(task: &Task) -> String {
    let need = "stress needs a generator, and usually a brute force: give --gen and --against";
    match &task.testdata {
        Some(folder) => format!("{need}, or put gen.* and brute.* in {}/", text::path(folder)),
        None => need.into(),
    }
}

/// The threads finish all inputs before a failure, so their number and their timing do not change
/// which failure is the first.
struct FirstFailure<'a> {
    task: &'a Task,
    options: &'a Options,
    count: usize,
    started: Instant,
    so_far: Mutex<SoFar>,
}

#[derive(Default)]
struct SoFar {
    passed: usize,
    slowest: Times,
    stop: Option<Stop>,
}

/// A failure of the solution, or the fault of a tool.
struct Stop {
    index: usize,
    outcome: Result<Outcome>,
}

impl Goal for FirstFailure<'_> {
    fn ends_before(&self, index: usize) -> bool {
        let so_far = self.so_far.lock().expect("no thread panics");
        so_far.stop.as_ref().is_some_and(|stop| stop.index <= index)
    }

    fn record(&self, index: usize, outcome: Result<Outcome>) {
        let mut so_far = self.so_far.lock().expect("no thread panics");
        match outcome {
            Ok(outcome) if !outcome.is_failure() => {
                so_far.slowest.solution = so_far.slowest.solution.max(outcome.run.usage.time);
                so_far.slowest.rival = so_far.slowest.rival.max(outcome.rival_time);
                so_far.passed += 1;
                if so_far.passed % PROGRESS_EVERY == 1 {
                    (self.options.progress)(&self.progress_line(so_far.passed));
                }
            }
            // Ctrl-C cut the run off, so no program is at fault.
            Err(_) if os::caught_signal().is_some() => {}
            _ if so_far.stop.as_ref().is_some_and(|stop| stop.index < index) => {}
            _ => so_far.stop = Some(Stop { index, outcome }),
        }
    }
}

impl FirstFailure<'_> {
    fn progress_line(&self, passed: usize) -> String {
        let FirstFailure { task, options, count, .. } = self;
        let line =
            format!("{}  seed {}  {passed} of {count} cases", task.id, options.sampling.seed);
        let left = self.started.elapsed().as_secs_f64() * (count - passed) as f64 / passed as f64;
        match left.ceil() as u64 {
            _ if passed == 1 => line,
            seconds @ ..100 => format!("{line}, about {seconds} s left"),
            seconds => format!("{line}, about {} min left", seconds.div_ceil(60)),
        }
    }
}
