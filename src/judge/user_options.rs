//! What the user asked for, on the command line or in an `options.txt`.

use crate::harness::{CompareMode, Limits};
use crate::languages::{Language, VIRTUAL_MACHINE_MB};
use crate::site::SiteLimits;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Clone, Default)]
pub struct UserOptions {
    pub compare_mode: CompareMode,
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u64>,
    /// A name on the PATH, or an absolute path.
    pub compiler: Option<OsString>,
    pub flags: Vec<OsString>,
    pub sanitize: bool,
    /// The top of the checkout, if the command runs in one.
    pub checkout: Option<PathBuf>,
    /// Tells the user why a build takes long.
    pub announce: Option<fn(&str)>,
    /// Shows a line that says how far the work has got.
    pub progress: Option<fn(&str)>,
}

impl UserOptions {
    pub fn show_progress(&self, line: &str) {
        if let Some(show) = self.progress {
            show(line);
        }
    }

    /// A limit that the user gives holds in every language. An executable has no language.
    pub fn limits_of_a_solution(
        &self,
        site_limits: SiteLimits,
        language: Option<&Language>,
    ) -> Limits {
        let mut seconds = site_limits.seconds.amount as f64;
        let mut time_origin = site_limits.seconds.source.to_string();
        let mut memory_mb = site_limits.megabytes.amount;
        let mut memory_origin = site_limits.megabytes.source.to_string();
        if let Some(Language { name, gets_higher_limits: true, .. }) = language {
            time_origin = format!("our own choice for {name}: 3 × {seconds} s + 2 s");
            seconds = 3.0 * seconds + 2.0;
            memory_origin =
                format!("our own choice for {name}: {memory_mb} + {VIRTUAL_MACHINE_MB} MB");
            memory_mb += VIRTUAL_MACHINE_MB;
        }
        if let Some(limit) = self.time_limit {
            time_origin = "set by --time-limit".into();
            seconds = limit.as_secs_f64();
        }
        if let Some(limit) = self.memory_limit_mb {
            memory_origin = "set by --memory-limit".into();
            memory_mb = limit;
        }
        let time = Duration::from_secs_f64(seconds);
        Limits { time, memory_mb, stack_mb: None, time_origin, memory_origin }
    }
}
