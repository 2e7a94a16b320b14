//! Many cases for one start, in the languages where starting is most of a case's time.
//!
//! Each case still has fresh globals and statics, and its own input and output. A batch is one
//! ordinary run, under limits a little below those of one case. Its outputs may only pass cases:
//! all else is left to a plain run, so a batch never blames a program.
//!
//! On stdin, each case is its argument (or nothing), a NUL, its input and a NUL. On stdout, each
//! output of a run that ended well is followed by a NUL, its index and a NUL. The first run that
//! does not end well ends the batch, and so does one that leaves a file behind.

use super::Solution;
use crate::harness::{Ending, Job, Metering, Program};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

/// After this many batches in a row that saved no time, no more are tried.
const PATIENCE: usize = 3;
/// A batch of fewer cases saves no time.
const FEWEST: usize = 3;
/// After this long a batch begins no further case, so that a failure does not wait behind it.
const LONGEST: Duration = Duration::from_secs(1);
const OUTPUT_CAP: u64 = 64 << 20;

pub struct Batches {
    program: Program,
    wasted: AtomicUsize,
}

pub struct Request<'a> {
    pub argument: String,
    pub input: &'a str,
}

impl Batches {
    pub fn new(solution: &Solution) -> Option<Batches> {
        let build = solution.build.as_ref().filter(|build| build.caller.is_none())?;
        let mut program = solution.program.clone();
        let make = build.source.language.batch?;
        program.words = build.batch.get_or_init(|| make(build, &program.words).ok()).clone()?;
        // A warm runtime is quicker and smaller than a fresh one.
        program.limits.time /= 2;
        program.limits.memory_mb -= program.limits.memory_mb / 4;
        program.words.push(LONGEST.min(program.limits.time / 3).as_secs_f64().to_string().into());
        Some(Batches { program, wasted: 0.into() })
    }

    pub fn are_worth_it(&self) -> bool {
        self.wasted.load(Relaxed) < PATIENCE
    }

    /// The outputs for the first requests, as far as their runs ended well.
    pub fn outputs(&self, requests: &[Request]) -> Vec<Vec<u8>> {
        if requests.len() < FEWEST || !self.are_worth_it() {
            return Vec::new();
        }
        let mut input = String::new();
        for request in requests.iter().take_while(|request| !request.input.contains('\0')) {
            input.extend([&request.argument, "\0", request.input, "\0"]);
        }
        let job = Job {
            program: &self.program,
            input: &input,
            arguments: &[],
            output_cap: OUTPUT_CAP,
            metering: Metering::Exact,
        };
        let run = job.run().ok().filter(|run| run.ending == Ending::Success).unwrap_or_default();
        let mut parts = run.output.split(|&byte| byte == 0);
        let mut outputs = Vec::new();
        while let (Some(output), Some(mark)) = (parts.next(), parts.next()) {
            if mark != outputs.len().to_string().as_bytes() {
                break;
            }
            outputs.push(output.to_vec());
        }
        if outputs.len() < FEWEST {
            self.wasted.fetch_add(1, Relaxed);
        } else {
            self.wasted.store(0, Relaxed);
        }
        outputs
    }
}
