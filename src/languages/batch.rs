//! Many cases for one start, in the languages where starting is most of a case's time.
//!
//! A batch is one ordinary run, under limits a little below those of one case. It can only pass
//! cases. Whatever it does not pass is left to a plain run, so it never blames a solution.

use super::Solution;
use crate::harness::{Ending, Job, Metering, Program};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// After this many batches in a row that saved no time, no more are tried.
const PATIENCE: usize = 3;

pub struct Batches {
    program: Program,
    wasted: AtomicUsize,
}

impl Batches {
    pub fn new(solution: &Solution) -> Option<Batches> {
        let build = solution.build.as_ref().filter(|build| build.driver.is_none())?;
        let mut program = solution.program.clone();
        program.words = (build.source.language.batch?)(build, &program.words).ok()?;
        // A warm runtime is quicker and smaller than a fresh one.
        program.limits.time /= 2;
        program.limits.memory_mb -= program.limits.memory_mb / 4;
        program.words.push((program.limits.time / 3).as_secs_f64().to_string().into());
        Some(Batches { program, wasted: 0.into() })
    }

    pub fn are_worth_it(&self) -> bool {
        self.wasted.load(Relaxed) < PATIENCE
    }

    /// The outputs for the first inputs, as far as their runs ended well.
    pub fn outputs(&self, inputs: &[&str]) -> Vec<Vec<u8>> {
        let input = &inputs.iter().flat_map(|&input| [input, "\0"]).collect::<String>();
        let job =
            Job { program: &self.program, input, output_cap: 64 << 20, metering: Metering::Exact };
        let run = job.run().ok().filter(|run| run.ending == Ending::Success).unwrap_or_default();
        let mut parts = run.output.split(|&byte| byte == 0);
        let mut outputs = Vec::new();
        while let (Some(output), Some(mark)) = (parts.next(), parts.next()) {
            if mark != outputs.len().to_string().as_bytes() {
                break;
            }
            outputs.push(output.to_vec());
        }
        match outputs.len() {
            0..=2 => _ = self.wasted.fetch_add(1, Relaxed),
            _ => self.wasted.store(0, Relaxed),
        }
        outputs
    }
}
