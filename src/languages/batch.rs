//! Many cases for one start, in the languages where starting is most of a case's time.
//!
//! A batch is one ordinary run, under limits a little below those of one case. It can only pass
//! cases. Whatever it does not pass is left to a plain run, so it never blames a solution.

use super::*;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// After this many batches in a row that saved no time, no more are tried.
const PATIENCE: usize = 3;

pub struct Batches {
    program: Program,
    exact: bool,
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
        Some(Batches { program, exact: solution.context.settings.exact, wasted: 0.into() })
    }

    pub fn are_worth_it(&self) -> bool {
        self.wasted.load(Relaxed) < PATIENCE
    }

    /// The accepted trials of the first cases, as far as the batch vouches for them.
    pub fn pass(&self, cases: &[Case]) -> Vec<Trial> {
        let input = &cases.iter().flat_map(|case| [&case.text, "\0"]).collect::<String>();
        let output_cap = cases.iter().map(judge::output_cap).sum::<u64>().min(64 << 20);
        let run = Job { program: &self.program, input, output_cap, metered: true }.run();
        let output =
            run.ok().filter(|run| run.ending == Ending::Success).unwrap_or_default().output;
        let mut parts = output.split(|&byte| byte == 0);
        let mut trials = Vec::new();
        for (index, case) in cases.iter().enumerate() {
            let (Some(output), Some(mark)) = (parts.next(), parts.next()) else { break };
            let trial = Trial::of_output(case, output, self.exact);
            if mark != index.to_string().as_bytes() || !trial.is_accepted() {
                break;
            }
            trials.push(trial);
        }
        match trials.len() {
            0..=2 => _ = self.wasted.fetch_add(1, Relaxed),
            _ => self.wasted.store(0, Relaxed),
        }
        trials
    }
}
