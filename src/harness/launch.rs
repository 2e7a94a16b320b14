//! What is needed to run a program: its command, its limits and its input.

use super::os;
use super::temp_dirs::RunDirectory;
use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

#[derive(Clone)]
pub struct LaunchConfig {
    pub words: Vec<OsString>,
    /// The working folder. Without one, each run starts in an empty folder.
    pub folder: Option<PathBuf>,
    pub environment: BTreeMap<&'static str, OsString>,
    /// The environment variables of `hanoi` that the program does not inherit.
    pub withheld: Vec<OsString>,
    /// A library that is loaded into the program before its own code runs.
    pub preload: Option<PathBuf>,
    /// An environment variable that names a file. What is written there replaces stdout.
    pub answer_file: Option<&'static str>,
    /// Stdout is only for debugging, and goes to stderr.
    pub ignores_stdout: bool,
    /// The temporary folders that no run is using at the moment.
    pub idle_directories: Arc<Mutex<Vec<RunDirectory>>>,
}

impl LaunchConfig {
    pub fn new(words: Vec<OsString>) -> LaunchConfig {
        LaunchConfig {
            words,
            folder: None,
            environment: BTreeMap::new(),
            withheld: Vec::new(),
            preload: None,
            answer_file: None,
            ignores_stdout: false,
            idle_directories: Arc::default(),
        }
    }

    /// The value that the program sees for this environment variable.
    pub fn variable(&self, name: &str) -> Option<OsString> {
        if let Some(value) = self.environment.get(name) {
            return Some(value.clone());
        }
        env::var_os(name).filter(|_| !self.withheld.iter().any(|withheld| withheld == name))
    }
}

#[derive(Clone, Debug)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    pub memory_mb: u64,
    /// The size of the stack that the system grants, where that is known.
    pub stack_mb: Option<u64>,
    /// Where each limit comes from, such as "the problem's limit".
    pub time_origin: String,
    pub memory_origin: String,
}

impl Limits {
    /// Limits that both have this origin.
    pub fn new(time: Duration, memory_mb: u64, origin: &str) -> Limits {
        let time_origin = origin.to_string();
        let memory_origin = origin.to_string();
        Limits { time, memory_mb, stack_mb: None, time_origin, memory_origin }
    }
}

/// How long a program may sleep or wait. Waiting for a busy processor does not count.
pub fn sleep_limit(time: Duration) -> Duration {
    2 * time + Duration::from_secs(1)
}

/// The things that differ from one run of a program to the next.
#[derive(Clone)]
pub struct RunRequest<'a> {
    pub input: &'a str,
    pub arguments: Vec<OsString>,
    /// How many bytes the program may print.
    pub output_cap: u64,
    /// Replaces the program's time limit for this run.
    pub time: Option<Duration>,
    pub metering: Metering,
    /// How often its time and memory are looked at while it runs.
    pub sampled_every: Duration,
    /// Says that the result is no longer needed. The run then ends as after Ctrl-C.
    pub is_cancelled: &'a (dyn Fn() -> bool + Sync),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Metering {
    /// The program is started through `memory_meter.rs`, so the memory figure is its own.
    Exact,
    /// The program is started directly, so the memory figure may be that of `hanoi`.
    Quick,
}

impl RunRequest<'_> {
    pub fn new(input: &str, output_cap: u64) -> RunRequest<'_> {
        RunRequest {
            input,
            arguments: Vec::new(),
            output_cap,
            time: None,
            metering: Metering::Quick,
            sampled_every: Duration::from_millis(10),
            is_cancelled: &|| false,
        }
    }

    pub(super) fn is_metered(&self) -> bool {
        self.metering == Metering::Exact && os::MEASURES_USAGE
    }
}
