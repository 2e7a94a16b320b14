//! What the user asked for, and the limits that follow from it.

use super::table::Language;
use crate::harness::{Limits, Strictness};
use crate::site::Terms;
use std::ffi::OsString;
use std::fmt;
use std::time::Duration;

/// The memory that a language with an allowance gets for its virtual machine.
const EXTRA_MB: u64 = 128;
/// A generator or a checker gets this much time, or `--time-limit` if that is more.
const HELPER_SECONDS: f64 = 5.0;
const HELPER_MB: u64 = 2048;
/// A brute force gets this much, or the solution's limit if that is more.
const BRUTE_SECONDS: f64 = 10.0;

#[derive(Clone, Default)]
pub struct Settings {
    pub strictness: Strictness,
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u64>,
    /// A name on the PATH, or an absolute path.
    pub compiler: Option<OsString>,
    pub flags: Vec<OsString>,
    pub sanitize: bool,
    /// Builds Rust with overflow checks, and changes nothing else.
    pub checks_overflow: bool,
    /// Tells the user why a build takes long.
    pub announce: Option<fn(&str)>,
    /// Shows a line that says how far the work has got.
    pub progress: Option<fn(&str)>,
}

impl Settings {
    pub fn show_progress(&self, line: &str) {
        self.progress.inspect(|show| show(line));
    }
}

/// What a program is for. All but the solution are the user's tools.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Solution,
    Generator,
    Brute,
    /// A brute force for a problem that has answers already. It is judged like the solution.
    Rival,
    Checker,
}

impl Role {
    /// A program that solves the problem runs as on a judge: alone, in an empty folder.
    pub fn solves(self) -> bool {
        !matches!(self, Role::Generator | Role::Checker)
    }
}

impl fmt::Display for Role {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Role::Solution => "solution",
            Role::Generator => "generator",
            Role::Brute | Role::Rival => "brute force",
            Role::Checker => "checker",
        })
    }
}

/// Everything that decides how a program is built and run, apart from its source.
#[derive(Clone)]
pub struct Setup {
    pub role: Role,
    pub terms: Terms,
    pub settings: Settings,
}

impl Setup {
    /// The setup of a tool, given the solution's. A tool gets none of the solution's build options.
    pub fn for_tool(&self, role: Role) -> Setup {
        let Settings { time_limit, memory_limit_mb, announce, .. } = self.settings;
        let mut settings =
            Settings { time_limit, memory_limit_mb, announce, ..Settings::default() };
        settings.checks_overflow = role == Role::Brute;
        let terms = if role.solves() { self.terms } else { Terms::GENEROUS };
        Setup { role, terms, settings }
    }

    pub fn compiler(&self, language: &Language) -> OsString {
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

    /// A limit that the user gives holds in every language, and grows only for a sanitizer.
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
        if !self.role.solves() {
            let asked = self.settings.time_limit.unwrap_or_default().as_secs_f64();
            (seconds, memory_mb) = (asked.max(HELPER_SECONDS), HELPER_MB);
        } else if self.role == Role::Brute {
            seconds = seconds.max(BRUTE_SECONDS);
            memory_mb = memory_mb.max(Terms::GENEROUS.megabytes.amount);
        }
        if !matches!(self.role, Role::Solution | Role::Rival) {
            time_origin = format!("the limit of a {}", self.role);
            memory_origin = time_origin.clone();
        }
        let time = Duration::from_secs_f64(seconds);
        Limits { time, memory_mb, stack_mb: None, time_origin, memory_origin }
    }
}

/// The heap of a virtual machine: the limit without `EXTRA_MB`, or half of a small limit.
pub fn heap_mb(limits: &Limits) -> u64 {
    let megabytes = limits.memory_mb;
    megabytes.saturating_sub(EXTRA_MB).max(megabytes.min(EXTRA_MB) / 2).max(8)
}
