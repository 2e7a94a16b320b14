//! Tries the inputs of a run on several threads, until one fails.

use super::inputs::Inputs;
use super::tester::{Tester, Times, Tried};
use super::Options;
use crate::harness::Run;
use crate::languages::Batches;
use crate::problems::Case;
use crate::{explain, Result};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

const LARGEST_BATCH: usize = 125;

pub struct Searched {
    /// Up to and including the case at which it stopped.
    pub cases_run: usize,
    pub outcome: Result<Tried>,
}

/// Threads finish the cases before a failure, so their number and their timing do not change which
/// one is the first.
pub fn search(tester: &Tester, inputs: &Inputs, options: &Options) -> Searched {
    let next = AtomicUsize::new(0);
    let end = AtomicUsize::new(inputs.count);
    let started = Instant::now();
    // Beside another program, times are compared case by case.
    let batches = Batches::new(&tester.solution).filter(|_| tester.against.is_none());
    let batches = || batches.as_ref().filter(|batches| batches.are_worth_it());
    let share = inputs.count.div_ceil(options.jobs).min(LARGEST_BATCH);
    // It leaves `index` just past the case that it stops at.
    let work = |index: &mut usize| -> Result<Tried> {
        let mut cases: Vec<Case> = Vec::new();
        let mut slowest = Times::default();
        loop {
            if cases.is_empty() {
                let length = batches().map_or(1, |_| share);
                *index = next.fetch_add(length, Relaxed);
                for each in *index..end.load(Relaxed).min(*index + length) {
                    cases.push(inputs.problem.generated_case(inputs.nth(each))?);
                }
            }
            if *index >= end.load(Relaxed) {
                return Ok(Tried::Passed(slowest));
            }
            if *index % 10 == 0 || cases.len() > 1 {
                (options.progress)(&progress_line(inputs, *index, started.elapsed()));
            }
            if let Some(batches) = batches().filter(|_| cases.len() > 2) {
                for output in
                    batches.outputs(&Vec::from_iter(cases.iter().map(|case| &*case.input)))
                {
                    let trial = cases[0].judge(Run::of_output(output), tester.examiner.strictness);
                    if trial.is_failure() {
                        break;
                    }
                    explain::note_remarks(&trial, &tester.solution);
                    cases.remove(0);
                    *index += 1;
                }
            }
            // The case at which a batch stops gets a plain run.
            if !cases.is_empty() {
                *index += 1;
                match tester.test(cases.remove(0))? {
                    Tried::Passed(times) => slowest = slowest.max(times),
                    failed => return Ok(failed),
                }
            }
        }
    };
    let worker = || {
        let mut cases_run = 0;
        let outcome = work(&mut cases_run);
        end.fetch_min(cases_run, Relaxed);
        Searched { cases_run, outcome }
    };
    let mut slowest = Times::default();
    let mut stops = Vec::new();
    thread::scope(|scope| {
        for worker in Vec::from_iter((0..options.jobs).map(|_| scope.spawn(worker))) {
            match worker.join().expect("no worker panics") {
                Searched { outcome: Ok(Tried::Passed(times)), .. } => slowest = slowest.max(times),
                stop => stops.push(stop),
            }
        }
    });
    let passed = Searched { cases_run: inputs.count, outcome: Ok(Tried::Passed(slowest)) };
    stops.into_iter().min_by_key(|stop| stop.cases_run).unwrap_or(passed)
}

fn progress_line(inputs: &Inputs, passed: usize, elapsed: Duration) -> String {
    let Inputs { problem, seed, count, .. } = inputs;
    let line = format!("{}  seed {seed}  {passed} of {count} cases", problem.id);
    match (elapsed.as_secs_f64() * (count - passed) as f64 / passed as f64).ceil() as u64 {
        _ if passed == 0 => line,
        seconds @ ..100 => format!("{line}, about {seconds} s left"),
        seconds => format!("{line}, about {} min left", seconds.div_ceil(60)),
    }
}
