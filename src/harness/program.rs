//! A program that is ready to run, and its limits.

use super::workspace::Workspace;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

#[derive(Clone, Default)]
pub struct Program {
    pub words: Vec<OsString>,
    /// Without one, each run starts in a clean folder.
    pub folder: Option<PathBuf>,
    pub environment: BTreeMap<&'static str, OsString>,
    /// Those of our own variables that it does not get.
    pub withheld: Vec<OsString>,
    /// The environment variable that names a file for the answer, which then counts before stdout.
    pub answer_file: Option<&'static str>,
    /// Stdout is only for debugging, and joins stderr.
    pub ignores_stdout: bool,
    pub limits: Limits,
    /// Those that no run is using. They are removed with the last copy of the program.
    pub workspaces: Arc<Mutex<Vec<Workspace>>>,
}

#[derive(Clone, Default)]
pub struct Limits {
    /// Processor time.
    pub time: Duration,
    pub memory_mb: u64,
    /// What the system grants, where that is known.
    pub stack_mb: Option<u64>,
    /// Where each limit comes from, such as "the problem's limit".
    pub time_origin: String,
    pub memory_origin: String,
}

impl Limits {
    /// How long a program may sleep or wait. Waiting for a busy processor does not count.
    pub fn sleep(&self) -> Duration {
        2 * self.time + Duration::from_secs(1)
    }
}
