//! `hanoi stress`

use super::stress_report::StressReport;
use super::terminal::Progress;
use super::Call;
use crate::judge::Diagnoses;
use crate::languages::{self, Compiled, Options, Solution};
use crate::stress::{self, Inputs, Search, Tester};
use crate::{judge, Result};
use std::time::{Duration, Instant};

const DEFAULT_CASES: usize = 1000;

pub fn run(call: &Call) -> Result<u8> {
    let problem = call.problem()?;
    let solution = call.solution()?;
    let options = call.judge_options()?;
    let seed = call.seed()?;
    let cases = call.count("--cases", 1..=1_000_000_000)?.unwrap_or(DEFAULT_CASES);
    let max_n = call.count("--max-n", problem.n().least..=u32::MAX.into())?.unwrap_or(usize::MAX);
    let inputs = Inputs::new(problem, seed, cases, max_n);
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let jobs = call.count("--jobs", 1..=256)?.unwrap_or(cores).min(inputs.count);
    let mut report = StressReport {
        call,
        inputs: &inputs,
        cases_run: 0,
        notes: Vec::new(),
        diagnoses: Diagnoses::default(),
    };
    let interrupted = |passed: usize| match judge::caught_signal() {
        Some(_) => Err(format!(
            "interrupted after {passed} of {} cases, none failing (seed {seed})",
            inputs.count
        )),
        None => Ok(()),
    };

    judge::catch_signals();
    let build = |solution: &Solution, options: &Options| {
        let compiled = languages::build(problem, solution, options);
        interrupted(0).and(compiled)
    };
    let solution = match build(&solution, &options)? {
        Compiled::Ready(judge) => *judge,
        Compiled::CompileError(error) => return report.not_compiled(&error),
    };
    report.notes.clone_from(&solution.notes);
    let mut against = None;
    if let Some(path) = call.path("--against") {
        let options = Options { compiler: None, flags: Vec::new(), sanitize: false, ..options };
        match build(&Solution::File(path.into()), &options)? {
            Compiled::Ready(judge) => against = Some(*judge),
            Compiled::CompileError(error) => return Err(Tester::blame(&error, None)),
        }
    }
    let tester = Tester::new(solution, against);

    let progress = Progress::new();
    let started = Instant::now();
    let line = |passed| {
        let left = time_left(started.elapsed(), passed, inputs.count);
        format!("{}  seed {seed}  {passed} of {} cases{left}", problem.id, inputs.count)
    };
    progress.show(&line(0));
    let Search { cases_run, outcome } = stress::search(&tester, &inputs, jobs, |passed| {
        progress.show_now_and_then(|| line(passed))
    });
    report.cases_run = cases_run;
    let failure = match outcome {
        Ok(Some(failure)) => failure,
        Ok(None) => {
            drop(progress);
            return report.passed(&tester);
        }
        Err(error) => {
            interrupted(cases_run.saturating_sub(1))?;
            return Err(format!("case {cases_run} of seed {seed}: {error}"));
        }
    };
    progress.show(&format!("case {cases_run} fails: shrinking it"));
    let shrunk = stress::shrink(&tester, &inputs, failure);
    report.notes.extend(stress::rerun(&tester, &shrunk.failure));
    report.diagnoses = stress::diagnose(&tester, &inputs, &shrunk.failure);
    drop(progress);
    report.failed(&shrunk)
}

fn time_left(elapsed: Duration, passed: usize, all: usize) -> String {
    if passed == 0 {
        return String::new();
    }
    match (elapsed.as_secs_f64() * (all - passed) as f64 / passed as f64).ceil() as u64 {
        seconds @ ..100 => format!(", about {seconds} s left"),
        seconds => format!(", about {} min left", seconds.div_ceil(60)),
    }
}
