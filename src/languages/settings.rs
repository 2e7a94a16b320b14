//! What the user asked for, and the limits that follow from it.

use super::Language;
use crate::judge::{os, Channel, Limits};
use crate::problems::{Convention, Problem};
use crate::text::Notes;
use std::ffi::OsString;
use std::time::Duration;

/// What a language with an allowance gets for its virtual machine, beyond the problem's limit.
const EXTRA_MB: u64 = 128;
/// Every thread reserves as much address space as the main stack may have.
const LARGEST_STACK_MB: u64 = 4096;

#[derive(Clone, Default)]
pub struct Settings {
    pub exact: bool,
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u64>,
    pub compiler: Option<OsString>,
    pub flags: Vec<OsString>,
    pub sanitize: bool,
    /// Tells the user why a build takes long.
    pub announce: Option<fn(&str)>,
}

/// What every step of a command is given.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub problem: &'a Problem,
    pub settings: &'a Settings,
    pub notes: &'a Notes,
}

impl Context<'_> {
    /// Where a whole program puts its answer.
    pub fn channel(&self) -> Channel {
        match self.problem.site.convention {
            Convention::OutputFile(variable) => Channel::FileOrStdout(variable),
            _ => Channel::Stdout,
        }
    }

    /// A limit that the user gives holds whatever the language, and grows only for a sanitizer.
    pub fn limits(&self, language: Option<&Language>, is_sanitized: bool) -> Limits {
        let (seconds, megabytes) = (self.problem.seconds.amount(), self.problem.megabytes.amount());
        let mut time = (Duration::from_secs(seconds), self.problem.seconds.origin().to_string());
        let mut memory = (megabytes, self.problem.megabytes.origin().to_string());
        if let Some(Language { name, has_allowance: true, .. }) = language {
            let origin = format!("our own choice for {name}");
            time =
                (3 * time.0 + Duration::from_secs(2), format!("{origin}: 3 × {seconds} s + 2 s"));
            memory = (megabytes + EXTRA_MB, format!("{origin}: {megabytes} + {EXTRA_MB} MB"));
        }
        if let Some(limit) = self.settings.time_limit {
            time = (limit, "set by --time-limit".into());
        }
        if let Some(limit) = self.settings.memory_limit_mb {
            memory = (limit, "set by --memory-limit".into());
        }
        if is_sanitized {
            let (origin, seconds) = ("our own choice for --sanitize", time.0.as_secs_f64());
            time =
                (10 * time.0 + Duration::from_secs(1), format!("{origin}: 10 × {seconds} s + 1 s"));
            memory = (4 * memory.0 + 256, format!("{origin}: 4 × {} + 256 MB", memory.0));
        }
        let ((time, time_origin), (memory_mb, memory_origin)) = (time, memory);
        Limits {
            time,
            memory_mb,
            stack_mb: self.allow_stack(memory_mb),
            time_origin,
            memory_origin,
        }
    }

    /// Lets the stack grow to the memory limit. Returns its size in megabytes, where that is known.
    fn allow_stack(&self, memory_mb: u64) -> Option<u64> {
        let wanted = memory_mb.min(LARGEST_STACK_MB);
        let granted = os::allow_stack(wanted)?;
        // On macOS that is always so, and the manual says it.
        if granted < wanted && cfg!(target_os = "linux") {
            let cause = "because of a limit of this shell (ulimit -Hs or -v)";
            self.notes.add(format!("the stack has only {granted} MB, {cause}"));
        }
        Some(granted)
    }
}

/// Leaves the extra memory, or half of a small limit, to the virtual machine itself.
pub fn heap_mb(limits: &Limits) -> u64 {
    let megabytes = limits.memory_mb;
    megabytes.saturating_sub(EXTRA_MB).max(megabytes.min(EXTRA_MB) / 2).max(8)
}
