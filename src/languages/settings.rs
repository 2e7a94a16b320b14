//! What the user asked for, and the limits that follow from it.

use super::table::Language;
use crate::harness::{Limits, Strictness};
use crate::site::Terms;
use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

/// The memory that a language with an allowance gets for its virtual machine.
const EXTRA_MB: u64 = 128;
/// A generator or a checker gets this much time, or `--time-limit` if that is more.
const HELPER_TIME: Duration = Duration::from_secs(5);
/// Printing a large input line by line takes this long.
const LARGE_TIME: Duration = Duration::from_secs(60);
const HELPER_MB: u64 = 2048;
/// A brute force gets this much, or the solution's limit if that is more.
const BRUTE_TIME: Duration = Duration::from_secs(10);
const BRUTE_MB: u64 = 512;

#[derive(Clone, Default)]
pub struct Settings {
    pub strictness: Strictness,
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u64>,
    /// A name on the PATH, or an absolute path.
    pub compiler: Option<OsString>,
    pub flags: Vec<OsString>,
    pub checks: Checks,
    pub purpose: Purpose,
    /// The top of the checkout. rustc starts there, and so follows a `rust-toolchain.toml` as cargo does.
    pub checkout: Option<PathBuf>,
    /// Tells the user why a build takes long.
    pub announce: Option<fn(&str)>,
    /// Shows a line that says how far the work has got.
    pub progress: Option<fn(&str)>,
}

impl Settings {
    pub fn show_progress(&self, line: &str) {
        if let Some(show) = self.progress {
            show(line);
        }
    }
}

/// Why a source is built.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Purpose {
    #[default]
    Judging,
    /// Rust is built without optimisation, so that a backtrace has every call.
    Backtrace,
    /// To see whether it compiles. That is worth no precompiled header.
    Trial,
}

/// What a build checks while the program runs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Checks {
    #[default]
    AsOnTheSite,
    /// Overflow in Rust, and nothing else.
    Overflow,
    /// All that `--sanitize` finds.
    Sanitize,
}

/// What a program is for. All but the solution are the user's tools.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Solution,
    Generator,
    /// The generator of one large input.
    Large,
    Brute,
    /// A second solution of a problem that has a reference. It is judged and timed like the first.
    Rival,
    Checker,
}

impl Role {
    /// Whether the program reads an input and prints its answer.
    pub fn solves(self) -> bool {
        matches!(self, Role::Solution | Role::Brute | Role::Rival)
    }

    pub fn generates(self) -> bool {
        matches!(self, Role::Generator | Role::Large)
    }
}

impl fmt::Display for Role {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Role::Solution => "solution",
            Role::Generator | Role::Large => "generator",
            Role::Brute => "brute force",
            Role::Rival => "second solution",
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
        let checkout = self.settings.checkout.clone();
        let mut settings =
            Settings { time_limit, memory_limit_mb, announce, checkout, ..Settings::default() };
        if role == Role::Brute {
            settings.checks = Checks::Overflow;
        }
        let terms = if role.solves() { self.terms } else { Terms::GENEROUS };
        Setup { role, terms, settings }
    }

    pub fn compiler(&self, language: &Language) -> OsString {
        self.settings.compiler.clone().unwrap_or(language.tool.into())
    }

    /// The flag that chooses the language's standard: the user's, the site's or the usual one.
    pub fn standard(&self, language: &Language) -> Option<String> {
        let &usual = language.standards.first()?;
        let own = self.settings.flags.iter().rev().filter_map(|flag| flag.to_str());
        let mut flags = own.chain(self.terms.site.standards.iter().copied());
        Some(flags.find(|flag| language.is_a_standard(flag)).unwrap_or(usual).into())
    }

    /// The language's advice for these words of its compiler or of a crash. No option reaches a
    /// tool, so a tool gets no advice that names one.
    pub fn hint_for(&self, language: &Language, words: &str) -> Option<&'static str> {
        let advice = language.hint_for(words)?;
        if self.role != Role::Solution && advice.contains("--") {
            return None;
        }
        Some(advice)
    }

    /// `language` is `None` for an executable or a command.
    pub fn limits(&self, language: Option<&Language>) -> Limits {
        let origin = format!("the limit of a {}", self.role);
        let asked = self.settings.time_limit.unwrap_or_default();
        match self.role {
            Role::Solution | Role::Rival => self.limits_of_a_solution(language),
            Role::Brute => {
                let Limits { time, memory_mb, .. } = self.limits_of_a_solution(language);
                Limits::new(time.max(BRUTE_TIME), memory_mb.max(BRUTE_MB), &origin)
            }
            Role::Generator | Role::Checker => {
                Limits::new(asked.max(HELPER_TIME), HELPER_MB, &origin)
            }
            Role::Large => Limits::new(asked.max(LARGE_TIME), HELPER_MB, &origin),
        }
    }

    /// A limit that the user gives holds in every language.
    fn limits_of_a_solution(&self, language: Option<&Language>) -> Limits {
        let mut seconds = self.terms.seconds.amount as f64;
        let mut time_origin = self.terms.seconds.provenance.to_string();
        let mut memory_mb = self.terms.megabytes.amount;
        let mut memory_origin = self.terms.megabytes.provenance.to_string();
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
        let time = Duration::from_secs_f64(seconds);
        Limits { time, memory_mb, stack_mb: None, time_origin, memory_origin }
    }
}

pub fn with_room_for_a_sanitizer(limits: &Limits) -> Limits {
    let seconds = limits.time.as_secs_f64();
    let megabytes = limits.memory_mb;
    Limits {
        time: 10 * limits.time + Duration::from_secs(1),
        time_origin: format!("our own choice for --sanitize: 10 × {seconds} s + 1 s"),
        memory_mb: 4 * megabytes + 256,
        memory_origin: format!("our own choice for --sanitize: 4 × {megabytes} + 256 MB"),
        stack_mb: None,
    }
}

/// The heap of a virtual machine: the limit without `EXTRA_MB`, or half of a small limit.
pub fn heap_mb(limits: &Limits) -> u64 {
    let megabytes = limits.memory_mb;
    megabytes.saturating_sub(EXTRA_MB).max(megabytes.min(EXTRA_MB) / 2).max(8)
}
