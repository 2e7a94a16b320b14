//! Runs a program on many inputs. In Python, Java and Kotlin, starting is most of a case's time, so
//! there one process runs a whole batch of cases.
//!
//! Each case still has fresh globals and statics, and its own input and output. A batch is one
//! ordinary run, under limits a little below those of one case. An output from a batch may pass a
//! case, but never fail one: the caller runs such a case again in a new process.
//!
//! On stdin, each case is its argument (or nothing), a NUL, its input and a NUL. On stdout, the
//! output of each case that ended normally is followed by a NUL, its index and a NUL. The batch
//! stops at the first case that ends in any other way, or that leaves a file behind. Python also
//! ends the stderr of each case with a NUL.

use super::program::Program;
use super::table::Kind;
use super::{jvm, recipes};
use crate::harness::{Ending, Job, Launch, Limits, Metering, Run};
use crate::Result;
use std::collections::HashMap;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

/// After this many batches in a row that saved no time, no more are tried.
const MOST_WASTED: usize = 3;
/// A batch of fewer cases saves no time.
const FEWEST: usize = 3;
/// After this long a batch begins no further case, so that a failure does not wait behind it.
const LONGEST: Duration = Duration::from_secs(1);
const OUTPUT_CAP: u64 = 64 << 20;

/// The runs of one program on a list of jobs, which are asked for in order.
pub struct Series<'a> {
    program: &'a Program,
    jobs: Vec<Job<'a>>,
    /// The outputs of the last batch, by the position of their jobs.
    outputs: HashMap<usize, Vec<u8>>,
    next_batch: usize,
}

impl<'a> Series<'a> {
    pub fn new(program: &'a Program, jobs: Vec<Job<'a>>) -> Series<'a> {
        Series { program, jobs, outputs: HashMap::new(), next_batch: 0 }
    }

    pub fn run(&mut self, position: usize, output_cap: u64) -> Result<Run> {
        if position >= self.next_batch {
            let outputs = self.program.run_batch(&self.jobs[position..]).unwrap_or_default();
            // The job at which the batch stopped gets a process of its own.
            self.next_batch = position + outputs.len() + 1;
            self.outputs = (position..).zip(outputs).collect();
        }
        let Some(output) = self.outputs.remove(&position) else {
            return self.program.run(Job { output_cap, ..self.jobs[position].clone() });
        };
        Ok(Run { is_from_a_batch: true, ..Run::of_output(output) })
    }
}

impl Program {
    /// Whether many jobs at once are quicker than one at a time.
    pub fn gains_from_batches(&self) -> bool {
        let has_batches = self.source().is_some_and(|source| match source.language.kind {
            _ if source.driver.is_some() => false,
            Kind::Python => cfg!(unix),
            kind => kind == Kind::Java || kind == Kind::Kotlin,
        });
        has_batches && self.wasted_batches.load(Relaxed) < MOST_WASTED
    }

    /// From now on every job gets a process of its own, whose time is measured.
    pub fn forbid_batches(&self) {
        self.wasted_batches.store(MOST_WASTED, Relaxed);
    }

    /// The outputs of the first jobs, as far as they ended normally.
    fn run_batch(&self, jobs: &[Job]) -> Option<Vec<Vec<u8>>> {
        if jobs.len() < FEWEST || !self.gains_from_batches() {
            return None;
        }
        let build = self.build.as_ref()?;
        let runner = match build.source.language.kind {
            Kind::Python => recipes::python_batch,
            _ => jvm::batch,
        };
        let words = self.batch_words.get_or_init(|| runner(build).ok()).clone()?;
        let mut input = String::new();
        for job in jobs.iter().take_while(|job| !job.input.contains('\0')) {
            let argument = job.arguments.first().and_then(|word| word.to_str());
            input.extend([argument.unwrap_or_default(), "\0", job.input, "\0"]);
        }
        // A warm runtime is quicker and smaller than a fresh one, so its limits are lower.
        let time = jobs[0].time.unwrap_or(self.limits.time) / 2;
        let memory_mb = self.limits.memory_mb - self.limits.memory_mb / 4;
        let arguments = vec![LONGEST.min(time / 3).as_secs_f64().to_string().into()];
        let job = Job { arguments, metering: Metering::Exact, ..Job::new(&input, OUTPUT_CAP) };
        let launch = Launch { words, ..self.launch.clone() };
        let run = launch.run(&job, &Limits { time, memory_mb, ..self.limits.clone() });
        let run = run.ok().filter(|run| run.ending == Ending::Success).unwrap_or_default();

        let mut parts = run.output.split(|&byte| byte == 0);
        let mut outputs = Vec::new();
        while let (Some(output), Some(mark)) = (parts.next(), parts.next()) {
            if mark != outputs.len().to_string().as_bytes() {
                break;
            }
            outputs.push(output.to_vec());
        }
        // The crash of a thread leaves the status at 0, and shows only on stderr.
        let sign = build.source.language.crash_report?;
        if let Some((before, _)) = String::from_utf8_lossy(&run.stderr).split_once(sign) {
            outputs.truncate(before.matches('\0').count());
        }
        if outputs.len() < FEWEST {
            self.wasted_batches.fetch_add(1, Relaxed);
        } else {
            self.wasted_batches.store(0, Relaxed);
        }
        Some(outputs)
    }
}
