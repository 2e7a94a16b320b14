//! How one program is to be built and run. The judge fills this in, from its table in `roles.rs`.

use super::flags::UserFlags;
use super::table::Language;
use crate::harness::Limits;
use crate::site::Site;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

/// The memory that Python, Java, Kotlin and JavaScript get for their virtual machine.
pub const VIRTUAL_MACHINE_MB: u64 = 128;

#[derive(Clone)]
pub struct BuildOptions {
    pub site: &'static Site,
    pub rules: ProgramRules,
    pub limits: Limits,
    /// A name on the PATH, or an absolute path.
    pub compiler: Option<OsString>,
    pub flags: Vec<OsString>,
    pub checks: RuntimeChecks,
    pub purpose: BuildPurpose,
    /// The top of the checkout. rustc starts there, and so follows a `rust-toolchain.toml` as cargo
    /// does.
    pub checkout: Option<PathBuf>,
    /// Tells the user why a build takes long.
    pub announce: Option<fn(&str)>,
}

/// What depends on whether the program is a solution or one of the tools.
#[derive(Clone, Copy)]
pub struct ProgramRules {
    /// It reads an input on stdin, and prints the answer.
    pub solves_the_problem: bool,
    /// `--compiler`, `--flag` and `--sanitize` apply to it, so a hint may name them.
    pub takes_user_options: bool,
    /// A source is built in its own folder, and may import the files there. Otherwise it is copied
    /// to an empty folder, as on a judge.
    pub sees_its_folder: bool,
    /// A Rust source is built with whichever edition it needs.
    pub takes_any_edition: bool,
    /// An executable or a command runs in the current folder. Otherwise it runs in an empty one.
    pub runs_in_current_folder: bool,
    /// Its argument is a seed, which `time(0)` follows in C and C++.
    pub takes_a_seed: bool,
    /// `assert` is on in Java and Kotlin.
    pub has_jvm_assertions: bool,
    /// Every thread reserves as much address space as the main stack may have.
    pub largest_stack_mb: u64,
}

/// Why a source is built.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BuildPurpose {
    Judging,
    /// Rust is built without optimisation, so that a backtrace has every call.
    Backtrace,
    /// Rust is built and run as under `cargo test`.
    UnitTests,
    /// Only to see whether it compiles. No precompiled header is made for that.
    Trial,
}

/// What a build checks while the program runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RuntimeChecks {
    AsOnTheSite,
    /// Overflow in Rust, and nothing else.
    Overflow,
    /// All that `--sanitize` finds.
    Sanitize,
}

impl BuildOptions {
    pub fn compiler(&self, language: &Language) -> OsString {
        self.compiler.clone().unwrap_or(language.tool.into())
    }

    pub fn user_flags(&self, language: &Language) -> UserFlags {
        UserFlags::sort(&self.flags, language)
    }

    /// The compiler, and rustup's toolchain if the user names one.
    pub fn compiler_command(&self, language: &Language) -> Vec<OsString> {
        let mut words = vec![self.compiler(language)];
        words.extend(self.user_flags(language).toolchain.map(OsString::from));
        words
    }

    /// The flag that chooses the language's standard: the user's, the site's or the usual one.
    pub fn standard(&self, language: &Language) -> Option<String> {
        let &usual = language.standards.first()?;
        let sites = self.site.standards.iter().copied().find(|flag| language.is_a_standard(flag));
        self.user_flags(language).standard.or(Some(sites.unwrap_or(usual).into()))
    }

    /// The language's advice for this message of its compiler or of a crash.
    pub fn hint_for(&self, language: &Language, message: &str) -> Option<&'static str> {
        let hint = language.hints.iter().find(|hint| message.contains(hint.pattern))?;
        if hint.names_an_option && !self.rules.takes_user_options {
            return None;
        }
        Some(hint.advice)
    }
}

pub fn limits_with_a_sanitizer(limits: &Limits) -> Limits {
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

/// The heap of a virtual machine: the limit without `VIRTUAL_MACHINE_MB`, or half of a small limit.
pub fn heap_mb(limits: &Limits) -> u64 {
    let megabytes = limits.memory_mb;
    megabytes.saturating_sub(VIRTUAL_MACHINE_MB).max(megabytes.min(VIRTUAL_MACHINE_MB) / 2).max(8)
}
