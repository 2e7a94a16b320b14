//! Runs a program on many inputs. In Python, Java and Kotlin, starting is most of a case's time, so
//! there one process runs a whole batch of cases.
//!
//! Each case still has fresh globals and statics, and its own input and output. A batch is one
//! ordinary run, under limits a little below those of one case. It gives outputs and nothing else.
//!
//! On stdin, each case is its argument (or nothing), a NUL, its input and a NUL. On stdout, the
//! output of each case that ended normally is followed by a NUL, its index and a NUL. The batch
//! stops at the first case that ends in any other way, or that leaves a file behind. Python also
//! ends the stderr of each case with a NUL.

use super::build::Build;
use super::table::Kind;
use super::{jvm, recipes};
use crate::harness::{Ending, Job, Launch, Limits, Metering, Run};
use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::OnceLock;
use std::time::Duration;

/// After this many batches in a row that saved no time, no more are tried.
const MOST_WASTED: usize = 3;
/// A batch of fewer cases saves no time.
const FEWEST: usize = 3;
/// After this long a batch begins no further case, so that a failure does not wait behind it.
const LONGEST: Duration = Duration::from_secs(1);
const OUTPUT_CAP: u64 = 64 << 20;

/// How one program runs its batches, and how well that has gone.
#[derive(Default)]
pub struct Batching {
    /// How to start a batch. That is prepared when it is first needed, and may fail.
    launch: OnceLock<Option<Launch>>,
    /// How many batches in a row have saved no time.
    wasted: AtomicUsize,
}

/// For each job in turn, its output from a batch. `None` means that the job needs its own process.
pub struct Batches<'a> {
    build: Option<&'a Build>,
    batching: &'a Batching,
    waiting: VecDeque<Job<'a>>,
    ready: VecDeque<Option<Vec<u8>>>,
}

impl<'a> Batches<'a> {
    pub fn new(
        build: Option<&'a Build>,
        batching: &'a Batching,
        jobs: Vec<Job<'a>>,
    ) -> Batches<'a> {
        Batches { build, batching, waiting: jobs.into(), ready: VecDeque::new() }
    }
}

impl Iterator for Batches<'_> {
    type Item = Option<Vec<u8>>;

    fn next(&mut self) -> Option<Option<Vec<u8>>> {
        if self.ready.is_empty() {
            if let Some(build) = self.build {
                let outputs = self.batching.run(build, self.waiting.make_contiguous());
                self.ready.extend(outputs.into_iter().map(Some));
            }
            // The job at which the batch stopped would only stop the next one too.
            self.ready.push_back(None);
        }
        self.waiting.pop_front()?;
        self.ready.pop_front()
    }
}

impl Batching {
    /// Whether many jobs at once are quicker than one at a time.
    pub fn pays_off(&self, build: &Build) -> bool {
        let kind = build.source.language.kind;
        let has_a_runner =
            matches!(kind, Kind::Java | Kind::Kotlin) || (kind == Kind::Python && cfg!(unix));
        has_a_runner && build.source.driver.is_none() && self.wasted.load(Relaxed) < MOST_WASTED
    }

    /// From now on every job gets a process of its own, whose time is measured.
    pub fn give_up(&self) {
        self.wasted.store(MOST_WASTED, Relaxed);
    }

    /// The outputs of the first jobs, as far as they ended normally.
    fn run(&self, build: &Build, jobs: &[Job]) -> Vec<Vec<u8>> {
        if jobs.len() < FEWEST || !self.pays_off(build) {
            return Vec::new();
        }
        let Some(launch) = self.launch.get_or_init(|| prepare(build)) else { return Vec::new() };
        // A warm runtime is quicker and smaller than a fresh one, so its limits are lower.
        let time = jobs[0].time.unwrap_or(build.limits.time) / 2;
        let memory_mb = build.limits.memory_mb - build.limits.memory_mb / 4;
        let limits = Limits { time, memory_mb, ..build.limits.clone() };

        let input = encode(jobs);
        let arguments = vec![LONGEST.min(time / 3).as_secs_f64().to_string().into()];
        let job = Job { arguments, metering: Metering::Exact, ..Job::new(&input, OUTPUT_CAP) };
        let outputs = match launch.run(&job, &limits) {
            Ok(run) if run.ending == Ending::Success => decode(build, &run),
            _ => Vec::new(),
        };
        if outputs.len() < FEWEST {
            self.wasted.fetch_add(1, Relaxed);
        } else {
            self.wasted.store(0, Relaxed);
        }
        outputs
    }
}

fn prepare(build: &Build) -> Option<Launch> {
    let words = match build.source.language.kind {
        Kind::Python => recipes::python_batch(build),
        _ => jvm::batch(build),
    };
    Some(Launch { words: words.ok()?, ..build.launch() })
}

fn encode(jobs: &[Job]) -> String {
    let mut input = String::new();
    for job in jobs.iter().take_while(|job| !job.input.contains('\0')) {
        let argument = job.arguments.first().and_then(|word| word.to_str());
        input.extend([argument.unwrap_or_default(), "\0", job.input, "\0"]);
    }
    input
}

fn decode(build: &Build, run: &Run) -> Vec<Vec<u8>> {
    let mut parts = run.output.split(|&byte| byte == 0);
    let mut outputs = Vec::new();
    while let (Some(output), Some(mark)) = (parts.next(), parts.next()) {
        if mark != outputs.len().to_string().as_bytes() {
            break;
        }
        outputs.push(output.to_vec());
    }
    // The crash of a thread leaves the status at 0, and shows only on stderr.
    let stderr = String::from_utf8_lossy(run.observed.stderr.start());
    let language = build.source.language;
    if let Some(crashed) = stderr.split('\0').position(|own| language.shows_a_crash(own)) {
        outputs.truncate(crashed);
    } else if run.observed.stderr.is_cut {
        outputs.truncate(stderr.matches('\0').count());
    }
    outputs
}
