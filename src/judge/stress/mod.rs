//! Tries generated inputs until one fails, and then makes a small counterexample of it.

mod counterexample;
mod search;
mod smaller;

pub use counterexample::{Counterexample, Origin};

use super::{Failure, Judge, Named, Outcome, Problem, Sampling, Task, ALL_TOOLS};
use crate::harness::{self, os, Metering, Verdict};
use crate::languages::Role;
use crate::{text, Result};
use search::{Goal, Search};
use smaller::Found;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// A brute force that has printed nothing is tried on this many further inputs.
const INPUTS_FOR_AN_ANSWER: usize = 1000;
const PROGRESS_EVERY: usize = 10;

pub struct Options {
    pub sampling: Sampling,
    pub jobs: usize,
    /// The folder where a failing case is saved.
    pub out: PathBuf,
}

#[derive(Default)]
pub struct StressResult {
    pub sampling: Sampling,
    /// RAN if there was neither an answer nor a checker.
    pub verdict: Verdict,
    /// Up to and including the failing case. After a pass, repeated inputs count once.
    pub cases_run: usize,
    /// The run tried every input that there is, up to `max_n`.
    pub is_exhaustive: bool,
    /// Only a solution that has a rival is timed.
    pub slowest: Option<Times>,
    pub failure: Option<Failure>,
    /// A compile error is a failure without a counterexample.
    pub counterexample: Option<Counterexample>,
}

/// The processor time of each program.
#[derive(Clone, Copy, Default)]
pub struct Times {
    pub solution: Duration,
    pub rival: Duration,
}

#[derive(Default)]
struct SoFar {
    passed: usize,
    slowest: Times,
    /// The first failure of the solution or fault of a tool, with the index of its input.
    stop: Option<(usize, Result<Outcome>)>,
}

pub fn stress(task: &Task, options: &Options) -> Result<StressResult> {
    let has_a_generator = task.tool(Role::Generator)?.is_some();
    if !task.problem.has_answers() && !has_a_generator {
        let need = "stress needs a generator, and usually a brute force: give --gen and --against";
        let or = |folder| format!(", or put gen.* and brute.* in {}/", text::path(folder));
        return Err(need.to_string() + &task.testdata.as_ref().map(or).unwrap_or_default());
    }
    if has_a_generator && options.sampling.max_n.is_some() {
        return Err("--max-n cannot steer your own generator: keep n small in there".into());
    }
    match Judge::build(task, &ALL_TOOLS) {
        Ok(judge) => run(&judge, options),
        Err(_) if os::caught_signal().is_some() => Err("interrupted while building".into()),
        Err(error) => Ok(StressResult::new(options, 0).failed(Failure::of_build(error)?, None)),
    }
}

pub fn run(judge: &Judge, options: &Options) -> Result<StressResult> {
    let Options { sampling: sampling @ Sampling { seed, .. }, jobs, .. } = *options;
    let generator = &*judge.problem.generator(sampling).ok_or("there is no generator")?;
    let count = generator.count();
    let max_n = sampling.max_n.unwrap_or(usize::MAX);
    let search = Search { judge, generator, jobs, max_n, time: None };
    let SoFar { passed, slowest, stop } = first_failure(search, seed);
    if stop.is_none() && os::caught_signal().is_some() {
        let cases = format!("{passed} of {count} cases");
        return Err(format!("interrupted after {cases}, none failing (seed {seed})"));
    }
    let mut found = None;
    if let Some((index, outcome)) = stop {
        let own = generator.seed(index).map(|it| format!(", for which the generator gets {it}"));
        let place = format!("case {} of seed {seed}{}", index + 1, own.unwrap_or_default());
        found = Some(Found { index, outcome: outcome.map_err(|it| format!("{place}: {it}"))? });
    }
    // After a pass, the count of different inputs must not include those that follow here.
    let cases_run =
        found.as_ref().map_or_else(|| generator.different_inputs(), |it| Ok(it.index + 1))?;
    let further = count..count + INPUTS_FOR_AN_ANSWER;
    judge.problem.expect_an_answer(further.map_while(|index| generator.input(index).ok()))?;

    if let Some(found) = found {
        // The other threads may have filled the disk, and freed it since.
        let bytes = found.outcome.case.input.len() + found.outcome.case.answer_text().len();
        harness::expect_room((jobs * bytes).min(1 << 28) as u64)?;
        let progress = format!("case {cases_run} fails: looking for a smaller one");
        judge.task.settings.show_progress(&progress);
        let (failure, example) = counterexample::examine(search, found, &options.out);
        return Ok(StressResult::new(options, cases_run).failed(failure, Some(example)));
    }
    if let Some(Named { name, content }) = judge.problem.last_case(&judge.task.solution) {
        let outcome = judge.run(content, Metering::Quick, None)?;
        if outcome.is_failure() {
            let failure = judge.explain(&outcome, true);
            let origin = Origin::Fixed(name);
            let example =
                Counterexample { input: outcome.case.input, origin, ..Default::default() };
            return Ok(StressResult::new(options, count + 1).failed(failure, Some(example)));
        }
    }
    judge.after_a_pass()?;
    let has_compared = judge.problem.has_answers() || judge.problem.checker.is_some();
    let verdict = if has_compared { Verdict::Accepted } else { Verdict::Ran };
    let slowest = judge.rival.as_ref().map(|_| slowest);
    let is_exhaustive = generator.is_exhaustive();
    Ok(StressResult { verdict, is_exhaustive, slowest, ..StressResult::new(options, cases_run) })
}

impl StressResult {
    fn new(options: &Options, cases_run: usize) -> StressResult {
        StressResult { sampling: options.sampling, cases_run, ..StressResult::default() }
    }

    fn failed(self, failure: Failure, counterexample: Option<Counterexample>) -> StressResult {
        StressResult { verdict: failure.verdict, failure: Some(failure), counterexample, ..self }
    }
}

/// The threads finish all inputs before a failure, so their number and their timing do not change
/// which failure is the first.
fn first_failure(search: Search, seed: u64) -> SoFar {
    let count = search.generator.count();
    let started = Instant::now();
    let so_far = Mutex::new(SoFar::default());
    let lock = || so_far.lock().expect("no thread panics");
    let is_over = |index| lock().stop.as_ref().is_some_and(|(first, _)| *first <= index);
    let record = |index, outcome: Result<Outcome>| {
        let SoFar { passed, slowest, stop } = &mut *lock();
        match outcome {
            Ok(outcome) if !outcome.is_failure() => {
                slowest.solution = slowest.solution.max(outcome.run.usage.time);
                slowest.rival = slowest.rival.max(outcome.rival_time);
                *passed += 1;
                if *passed % PROGRESS_EVERY == 1 {
                    let Task { id, settings, .. } = search.judge.task;
                    let left = time_left(started, *passed, count);
                    let cases = format!("{passed} of {count} cases{left}");
                    settings.show_progress(&format!("{id}  seed {seed}  {cases}"));
                }
            }
            // Ctrl-C cut the run off, so no program is at fault.
            Err(_) if os::caught_signal().is_some() => {}
            _ if stop.as_ref().is_some_and(|(first, _)| *first < index) => {}
            _ => *stop = Some((index, outcome)),
        }
    };
    search.run(0..count, &Goal { is_over: &is_over, wants: &|_, _| true, record: &record });
    so_far.into_inner().expect("no thread panics")
}

fn time_left(started: Instant, passed: usize, count: usize) -> String {
    let left = started.elapsed().as_secs_f64() * (count - passed) as f64 / passed as f64;
    match left.ceil() as u64 {
        _ if passed == 1 => String::new(),
        seconds @ ..100 => format!(", about {seconds} s left"),
        seconds => format!(", about {} min left", seconds.div_ceil(60)),
    }
}
