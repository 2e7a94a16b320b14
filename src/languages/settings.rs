//! What the user asked for, and the limits that follow from it.

use super::table::Language;
use crate::harness::{os, Limits, Strictness};
use crate::notes::Notes;
use crate::site::Terms;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

/// What a language with an allowance gets for its virtual machine, beyond the problem's limit.
const EXTRA_MB: u64 = 128;
/// Every thread reserves as much address space as the main stack may have.
const LARGEST_STACK_MB: u64 = 4096;

/// What the user wants judged.
#[derive(Clone)]
pub enum Submitted {
    /// A source or an executable.
    File(PathBuf),
    Command(Vec<OsString>),
}

#[derive(Clone, Default)]
pub struct Settings {
    pub strictness: Strictness,
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u64>,
    /// A name on the PATH, or an absolute path.
    pub compiler: Option<OsString>,
    pub flags: Vec<OsString>,
    pub sanitize: bool,
    /// Tells the user why a build takes long.
    pub announce: Option<fn(&str)>,
}

/// What every step of a build is given.
#[derive(Clone)]
pub struct Context {
    pub terms: Terms,
    pub settings: Settings,
    pub notes: Notes,
    pub placement: Placement,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Placement {
    /// As a judge has a solution.
    Alone,
    /// Built and run in its own folder, with the files beside it.
    InPlace,
}

impl Context {
    /// The compiler or interpreter.
    pub fn tool(&self, language: &Language) -> OsString {
        self.settings.compiler.clone().unwrap_or(language.tool.into())
    }

    /// The flag that chooses the language's standard: the user's, the site's or the usual one.
    pub fn standard(&self, language: &Language) -> Option<String> {
        let usual = language.standard?;
        let option = &usual[..=usual.find('=')?];
        let own = self.settings.flags.iter().rev().filter_map(|flag| flag.to_str());
        let mut flags = own.chain(self.terms.site.standards.iter().copied());
        Some(flags.find(|flag| flag.starts_with(option)).unwrap_or(usual).into())
    }

    /// A limit that the user gives holds whatever the language, and grows only for a sanitizer.
    pub fn limits(&self, language: Option<&Language>, is_sanitized: bool) -> Limits {
        let mut seconds = self.terms.seconds.amount as f64;
        let mut time_origin = self.terms.seconds.origin.to_string();
        let mut memory_mb = self.terms.megabytes.amount;
        let mut memory_origin = self.terms.megabytes.origin.to_string();
        if let Some(Language { name, has_allowance: true, .. }) = language {
            time_origin = format!("our own choice for {name}: 3 × {seconds} s + 2 s");
            seconds = 3.0 * seconds + 2.0;
            memory_origin = format!("our own choice for {name}: {memory_mb} + {EXTRA_MB} MB");
            memory_mb += EXTRA_MB;
        }
        if let Some(limit) = self.settings.time_limit {
            time_origin = "set by --time-limit".into();
            seconds = limit.as_secs_f64();
        }
        if let Some(limit) = self.settings.memory_limit_mb {
            memory_origin = "set by --memory-limit".into();
            memory_mb = limit;
        }
        if is_sanitized {
            time_origin = format!("our own choice for --sanitize: 10 × {seconds} s + 1 s");
            seconds = 10.0 * seconds + 1.0;
            memory_origin = format!("our own choice for --sanitize: 4 × {memory_mb} + 256 MB");
            memory_mb = 4 * memory_mb + 256;
        }
        let time = Duration::from_secs_f64(seconds);
        let stack_mb = self.allow_stack(memory_mb);
        Limits { time, memory_mb, stack_mb, time_origin, memory_origin }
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
