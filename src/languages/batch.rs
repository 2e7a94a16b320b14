//! Runs a program on many inputs. Starting is most of a small case's time, so one start runs a whole
//! batch of cases. The runners are `batch.c` for executables, `batch.py` and `HanoiBatch.java`.
//!
//! Each case still has fresh globals and statics, and its own input and output. A batch is one
//! ordinary run, under limits a little below those of one case. It gives each case's output and time.
//!
//! In a batch's input, each case is its argument (or nothing), a NUL, its input and a NUL. On stdout,
//! the output of each case that ended normally is followed by a NUL, its index, a space, its
//! microseconds and a NUL. The batch stops at the first case that ends in any other way, or that leaves
//! a file behind. Except on the JVM, the stderr of each case ends with a NUL too.

use super::build::{Build, Words};
use super::preload::Preload;
use super::settings::Role;
use super::table::Kind;
use super::{jvm, recipes};
use crate::error::Result;
use crate::harness::{Ending, Job, Launch, Limits, Run, Scratch};
use crate::text;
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
/// Room for a seed and two NULs.
const ARGUMENT_BYTES: usize = 12;
const OUTPUT_CAP: u64 = 64 << 20;

/// How one program runs its batches, and how well that has gone.
#[derive(Default)]
pub struct Batching {
    /// The command of a runner in Python or Java. It is prepared when it is first needed, which may fail.
    runner: OnceLock<Option<Words>>,
    /// How many batches in a row have saved no time.
    wasted: AtomicUsize,
}

/// For each job in turn, its run from a batch. `None` means that the job needs its own process.
pub struct Batches<'a> {
    build: Option<&'a Build>,
    batching: &'a Batching,
    waiting: VecDeque<Job<'a>>,
    ready: VecDeque<Option<Run>>,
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
    type Item = Option<Run>;

    fn next(&mut self) -> Option<Option<Run>> {
        if self.ready.is_empty() {
            if let Some(build) = self.build {
                let runs = self.batching.run(build, self.waiting.make_contiguous());
                self.ready.extend(runs.into_iter().map(Some));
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
        let has_a_runner = match build.source.language.kind {
            Kind::Rust | Kind::C | Kind::Cpp => build.preload.is_some(),
            Kind::Python => cfg!(unix),
            Kind::Java | Kind::Kotlin => true,
            Kind::JavaScript | Kind::Go => false,
        };
        has_a_runner && build.source.driver.is_none() && self.wasted.load(Relaxed) < MOST_WASTED
    }

    /// From now on every job gets a process of its own, whose time is measured.
    pub fn give_up(&self) {
        self.wasted.store(MOST_WASTED, Relaxed);
    }

    /// The runs of the first jobs, as far as they ended normally.
    fn run(&self, build: &Build, jobs: &[Job]) -> Vec<Run> {
        if jobs.len() < FEWEST || !self.pays_off(build) {
            return Vec::new();
        }
        // A warm runtime is quicker and smaller than a fresh one, so its limits are lower.
        let time = jobs[0].time.unwrap_or(build.limits.time) / 2;
        let memory_mb = build.limits.memory_mb - build.limits.memory_mb / 4;
        let limits = Limits { time, memory_mb, ..build.limits.clone() };
        let run = match &build.preload {
            Some(preload) => run_preloaded(preload, build, jobs, &limits),
            None => self.run_in_a_runner(build, jobs, &limits),
        };
        let mut runs = match run {
            Ok(run) if run.ending == Ending::Success => decode(build, &run),
            _ => Vec::new(),
        };
        // Forks share their addresses, from which some generators take their seed.
        let may_seed_itself = build.preload.is_some() && build.setup.role == Role::Generator;
        if may_seed_itself && runs.iter().all(|run| run.output == runs[0].output) {
            runs.clear();
        }
        if runs.len() < FEWEST {
            self.wasted.fetch_add(1, Relaxed);
        } else {
            self.wasted.store(0, Relaxed);
        }
        runs
    }

    fn run_in_a_runner(&self, build: &Build, jobs: &[Job], limits: &Limits) -> Result<Run> {
        let runner = self.runner.get_or_init(|| match build.source.language.kind {
            Kind::Python => recipes::python_batch(build).ok(),
            _ => jvm::batch(build).ok(),
        });
        let words = runner.clone().ok_or("the runner does not build")?;
        let seconds = longest(limits).as_secs_f64().to_string();
        let input = encode(jobs);
        let job = Job { arguments: vec![seconds.into()], ..Job::new(&input, OUTPUT_CAP) };
        Launch { words, ..build.launch() }.run(&job, limits)
    }
}

fn run_preloaded(preload: &Preload, build: &Build, jobs: &[Job], limits: &Limits) -> Result<Run> {
    let folder = Scratch::new()?;
    let mut launch = build.launch();
    preload.run_a_batch(&mut launch, folder.write("cases", encode(jobs))?, longest(limits));
    // The first job's argument, if it has one, holds the place for those of all.
    launch.run(&Job { arguments: jobs[0].arguments.clone(), ..Job::new("", OUTPUT_CAP) }, limits)
}

fn longest(limits: &Limits) -> Duration {
    LONGEST.min(limits.time / 3)
}

fn encode(jobs: &[Job]) -> String {
    let bytes: usize = jobs.iter().map(|job| job.input.len() + ARGUMENT_BYTES).sum();
    let mut input = String::with_capacity(bytes);
    for job in jobs.iter().take_while(|job| !job.input.contains('\0')) {
        let argument = job.arguments.first().and_then(|word| word.to_str());
        input.extend([argument.unwrap_or_default(), "\0", job.input, "\0"]);
    }
    input
}

fn decode(build: &Build, run: &Run) -> Vec<Run> {
    let mut parts = run.output.split(|&byte| byte == 0);
    let mut runs = Vec::new();
    while let (Some(output), Some(mark)) = (parts.next(), parts.next()) {
        let index = format!("{} ", runs.len());
        let Some(micros) = mark.strip_prefix(index.as_bytes()).and_then(text::whole_number) else {
            break;
        };
        let mut case = Run::of_output(output.to_vec());
        case.observed.usage.time = Duration::from_micros(micros);
        runs.push(case);
    }
    // The crash of a thread leaves the status at 0, and shows only on stderr.
    let stderr = String::from_utf8_lossy(run.observed.stderr.start());
    let language = build.source.language;
    let mut cases = stderr.split('\0');
    if let Some(crashed) = cases.position(|own| (language.reported_crash)(own).is_some()) {
        runs.truncate(crashed);
    } else if run.observed.stderr.is_cut {
        runs.truncate(stderr.matches('\0').count());
    }
    runs
}
