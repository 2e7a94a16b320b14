//! Runs a program on many inputs. Starting is most of a small case's time, so one start runs a
//! whole batch of cases. The runners are `batch.c` for executables, `batch.py` and
//! `HanoiBatch.java`.
//!
//! Each case still has fresh globals and statics, and its own input and output. A batch is one
//! ordinary run, under limits a little below those of one case. It stops at the first case that
//! fails or that leaves a file behind.

use super::batch_format::{self, BatchOutput};
use super::batch_library::BatchLibrary;
use super::build::{Build, CommandLine};
use super::table::LanguageKind;
use super::{jvm, recipes};
use crate::harness::{ExitReason, LaunchConfig, Limits, RunRequest, RunResult, TempDir};
use crate::messages::error::Result;
use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::OnceLock;
use std::time::Duration;

/// After this many batches in a row that saved no time, no more are tried.
const MOST_WASTED_BATCHES: usize = 3;
/// A batch of fewer cases saves no time.
const FEWEST_CASES: usize = 3;
/// A batch is stopped after this much CPU time, so that a hang is noticed early. The JVM needs
/// more, for its start and for its compiler's threads.
const BATCH_TIME: Duration = Duration::from_millis(1500);
const JVM_BATCH_TIME: Duration = Duration::from_secs(3);
const OUTPUT_CAP: u64 = 64 << 20;

/// What became of one case in a batch.
pub enum BatchResult {
    /// It exited normally.
    Ran(Box<RunResult>),
    /// It crashed, or broke one of the batch's limits.
    Failed,
    NotRun,
}

/// How one program runs its batches, and how well that has gone.
#[derive(Default)]
pub struct BatchState {
    /// The command of a runner in Python or Java. It is prepared when it is first needed, which may
    /// fail.
    runner: OnceLock<Option<CommandLine>>,
    /// How many batches in a row have saved no time.
    wasted: AtomicUsize,
    /// The judge no longer trusts this program's batches, not even those that have run already.
    is_stopped: AtomicBool,
}

/// Gives the result of each request in turn, and starts a batch whenever it needs one.
pub struct BatchQueue<'a> {
    build: Option<&'a Build>,
    batch_state: &'a BatchState,
    waiting: VecDeque<RunRequest<'a>>,
    ready: VecDeque<BatchResult>,
}

impl<'a> BatchQueue<'a> {
    pub fn new(
        build: Option<&'a Build>,
        batch_state: &'a BatchState,
        requests: Vec<RunRequest<'a>>,
    ) -> BatchQueue<'a> {
        BatchQueue { build, batch_state, waiting: requests.into(), ready: VecDeque::new() }
    }

    pub fn next_result(&mut self) -> BatchResult {
        if let (true, Some(build)) = (self.ready.is_empty(), self.build) {
            if let Some(output) = self.batch_state.run(build, self.waiting.make_contiguous()) {
                self.ready.extend(output.runs.into_iter().map(|run| BatchResult::Ran(run.into())));
                // Even without a failure, the next request might only stop the next batch too.
                let next =
                    if output.next_case_failed { BatchResult::Failed } else { BatchResult::NotRun };
                self.ready.push_back(next);
            }
        }
        if self.batch_state.is_stopped.load(Relaxed) {
            self.ready.clear();
        }
        self.waiting.pop_front();
        self.ready.pop_front().unwrap_or(BatchResult::NotRun)
    }
}

impl BatchState {
    /// Whether many requests at once are quicker than one at a time.
    pub fn saves_time(&self, build: &Build) -> bool {
        let has_a_runner = match build.source.language.kind {
            LanguageKind::Rust | LanguageKind::C | LanguageKind::Cpp => {
                build.batch_library.is_some()
            }
            LanguageKind::Python => cfg!(unix),
            LanguageKind::Java | LanguageKind::Kotlin => true,
            LanguageKind::JavaScript | LanguageKind::Go => false,
        };
        let is_given_up =
            self.is_stopped.load(Relaxed) || self.wasted.load(Relaxed) >= MOST_WASTED_BATCHES;
        has_a_runner && build.source.driver.is_none() && !is_given_up
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }

    fn run(&self, build: &Build, requests: &[RunRequest]) -> Option<BatchOutput> {
        if requests.len() < FEWEST_CASES || !self.saves_time(build) {
            return None;
        }
        let limits = batch_limits(build);
        let batch = match &build.batch_library {
            Some(batch_library) => run_preloaded(batch_library, build, requests, &limits),
            None => self.run_in_a_runner(build, requests, &limits),
        };
        let output = batch.ok().and_then(|batch| usable_output(&batch, build, requests, &limits));
        if output.as_ref().is_some_and(|output| output.runs.len() >= FEWEST_CASES) {
            self.wasted.store(0, Relaxed);
        } else {
            self.wasted.fetch_add(1, Relaxed);
        }
        output
    }

    fn run_in_a_runner(
        &self,
        build: &Build,
        requests: &[RunRequest],
        limits: &Limits,
    ) -> Result<RunResult> {
        let runner = self.runner.get_or_init(|| match build.source.language.kind {
            LanguageKind::Python => recipes::python_batch(build).ok(),
            _ => jvm::batch(build).ok(),
        });
        let words = runner.clone().ok_or("the runner does not build")?;
        let seconds = last_start(limits).as_secs_f64().to_string();
        let input = batch_format::encode(requests);
        let request =
            RunRequest { arguments: vec![seconds.into()], ..RunRequest::new(&input, OUTPUT_CAP) };
        LaunchConfig { words, ..build.launch() }.run(&request, limits)
    }
}

/// A case in a batch needs less time and memory than in a new process, so the limits are lower too.
fn batch_limits(build: &Build) -> Limits {
    let is_jvm = matches!(build.source.language.kind, LanguageKind::Java | LanguageKind::Kotlin);
    let time = (build.limits.time / 2).min(if is_jvm { JVM_BATCH_TIME } else { BATCH_TIME });
    let memory_mb = build.limits.memory_mb - build.limits.memory_mb / 4;
    Limits { time, memory_mb, ..build.limits.clone() }
}

/// After this long, a batch starts no further case.
fn last_start(limits: &Limits) -> Duration {
    limits.time / 3
}

fn usable_output(
    batch: &RunResult,
    build: &Build,
    requests: &[RunRequest],
    limits: &Limits,
) -> Option<BatchOutput> {
    let mut output = batch_format::decode(batch)?;
    let runs = &mut output.runs;
    // A limit may be noticed only after the case that broke it has ended.
    if let Some(index) = runs.iter().position(|run| is_over_a_limit(run, limits)) {
        runs.truncate(index);
        output.next_case_failed = true;
    } else if batch.exit_reason != ExitReason::Success && !output.next_case_failed {
        return None;
    }
    // Forks share their addresses, from which some generators take their seed.
    let has_several_seeds =
        requests.iter().take(runs.len()).any(|request| request.arguments != requests[0].arguments);
    if build.batch_library.is_some()
        && has_several_seeds
        && runs.iter().all(|run| run.output == runs[0].output)
    {
        return None;
    }
    Some(output)
}

fn is_over_a_limit(run: &RunResult, limits: &Limits) -> bool {
    run.time() > limits.time || run.measurements.usage.memory_kb > limits.memory_mb * 1024
}

/// Whether the executable starts with the library in it. It does not if its glibc is too old for
/// that.
pub fn can_load(batch_library: &BatchLibrary, build: &Build) -> bool {
    let batch = run_preloaded(batch_library, build, &[], &build.limits);
    batch.is_ok_and(|batch| batch_format::decode(&batch).is_some())
}

fn run_preloaded(
    batch_library: &BatchLibrary,
    build: &Build,
    requests: &[RunRequest],
    limits: &Limits,
) -> Result<RunResult> {
    let folder = TempDir::new()?;
    let mut launch = build.launch();
    let cases = folder.write("cases", batch_format::encode(requests))?;
    batch_library.run_a_batch(&mut launch, cases, last_start(limits));
    if build.source.language.kind == LanguageKind::Rust {
        launch.environment.insert("HANOI_RUST", "1".into());
    }
    // The runner replaces this argument with that of each case.
    let arguments = requests.first().map(|request| request.arguments.clone()).unwrap_or_default();
    launch.run(&RunRequest { arguments, ..RunRequest::new("", OUTPUT_CAP) }, limits)
}
