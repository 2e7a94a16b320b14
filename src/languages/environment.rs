//! A program's environment variables, and the size of its stack.
//!
//! The variables that find a toolchain, such as those of pyenv, conda or rustup, are too many to
//! list. So the lists below name the variables to withhold, each by the start of its name.

use super::options::ProgramRules;
use crate::harness::{os, LaunchConfig, Limits};
use crate::messages::notes::{NoteKind, NoteList};
use std::env;
use std::ffi::{OsStr, OsString};

/// These tune a compiler or a runtime, which no judge lets a solution do, or name the user's
/// folder.
const TUNING: [&str; 27] = [
    "PWD",
    "CARGO",
    "OUT_DIR",
    "PYTHON",
    "PYPY",
    "NODE_",
    "UV_THREADPOOL",
    "GO",
    "CGO_",
    "RUST_",
    "RUSTC_BOOTSTRAP",
    "JAVA_TOOL_OPTIONS",
    "JAVA_OPTS",
    "_JAVA_",
    "JDK_JAVA",
    "KOTLIN_OPTS",
    "FORCE_COLOR",
    "CLICOLOR",
    "GCC_COLORS",
    "CCC_",
    "GLIBC",
    "MALLOC_",
    "LD_PRELOAD",
    "LSAN_",
    "OMP_",
    "LANGUAGE",
    "ONLINE_JUDGE",
];
/// These let a program find other files. A solution must stand alone, so only tools keep them.
const SEARCH_PATHS: [&str; 6] =
    ["PYTHONPATH", "NODE_PATH", "CLASSPATH", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"];
/// These look like tuning, but say where a toolchain is.
const TOOLCHAIN: [&str; 10] = [
    "CARGO_HOME",
    "PYTHONHOME",
    "PYTHONPLATLIBDIR",
    "NODE_VERSION",
    "GOROOT",
    "GOPATH",
    "GOCACHE",
    "GOMODCACHE",
    "GOTOOLCHAIN",
    "GOENV",
];
/// A command inherits all other variables. Unbuffered Python is several times slower, and a
/// backtrace hides Rust's panic message.
const WITHHELD_FROM_COMMANDS: [&str; 3] = ["PYTHONUNBUFFERED", "RUST_BACKTRACE", "ONLINE_JUDGE"];

/// A finding ends the run, which makes it RE. This sanitizer alone would go on by default.
const UNDEFINED_BEHAVIOUR: &str = "halt_on_error=1:print_stacktrace=1:allow_addr2line=1";

const SET_FOR_SOURCES: [(&str, &str); 6] = [
    ("LC_ALL", "C.UTF-8"),
    ("PYTHONUTF8", "1"),
    ("PYTHONIOENCODING", "utf-8"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    // A memory leak is not an error on any judge. A small quarantine keeps freed memory from
    // counting as used.
    ("ASAN_OPTIONS", "detect_leaks=0:quarantine_size_mb=16:allow_addr2line=1"),
    ("UBSAN_OPTIONS", UNDEFINED_BEHAVIOUR),
];

/// Lets the stack grow to the memory limit, and records in the limits what the system grants.
pub fn raise_stack_limit(limits: Limits, rules: ProgramRules, notes: &mut NoteList) -> Limits {
    let wanted = limits.memory_mb.min(rules.largest_stack_mb);
    let stack_mb = os::allow_stack(wanted);
    let granted = stack_mb.unwrap_or(wanted);
    // macOS never grants that much, which the manual says, so it gets no note.
    if granted < wanted && cfg!(target_os = "linux") {
        let cause = "because of a limit of this shell (ulimit -Hs or -v)";
        notes.add(NoteKind::SmallStack, format!("the stack has only {granted} MB, {cause}"));
    }
    Limits { stack_mb, ..limits }
}

/// How to start an executable or a command, which runs as it would from the user's shell.
pub fn for_command(words: Vec<OsString>) -> LaunchConfig {
    let mut launch = LaunchConfig::new(words);
    launch.withheld = WITHHELD_FROM_COMMANDS.map(OsString::from).into();
    let mut options = env::var_os("UBSAN_OPTIONS").unwrap_or_default();
    options.push(format!(":{UNDEFINED_BEHAVIOUR}"));
    launch.environment.insert("UBSAN_OPTIONS", options);
    launch
}

/// How to start a compiler, or a program that was built from a source.
pub fn for_source(words: Vec<OsString>, rules: ProgramRules) -> LaunchConfig {
    let mut launch = for_command(words);
    for (name, _) in env::vars_os() {
        if is_withheld(&name, rules) {
            launch.withheld.push(name);
        }
    }
    for (name, value) in SET_FOR_SOURCES {
        launch.environment.insert(name, value.into());
    }
    launch
}

pub fn define_online_judge(launch: &mut LaunchConfig) {
    launch.environment.insert("ONLINE_JUDGE", "true".into());
}

fn is_withheld(name: &OsStr, rules: ProgramRules) -> bool {
    if is_among(name, &SEARCH_PATHS) {
        return !rules.sees_its_folder;
    }
    is_among(name, &TUNING) && !is_among(name, &TOOLCHAIN)
}

fn is_among(name: &OsStr, starts: &[&str]) -> bool {
    starts.iter().any(|start| name.to_string_lossy().starts_with(start))
}
