//! Which environment variables a program gets.
//!
//! Those that find a toolchain, such as pyenv's, conda's or rustup's, are too many to list. So it is
//! the others that are listed, each by the start of its name.

use super::settings::{Context, Placement};
use crate::harness::Program;
use std::env;
use std::ffi::OsString;

/// These tune a compiler or a runtime, which no judge lets a solution do.
const TUNING: [&str; 24] = [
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
/// These show a program other files, as only one that runs in place may see.
const SEARCH_PATHS: [&str; 7] = [
    "PWD",
    "PYTHONPATH",
    "NODE_PATH",
    "CLASSPATH",
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
];
/// These look like tuning, but say where a toolchain is.
const TOOLCHAIN: [&str; 9] = [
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
/// A command keeps all else. Unbuffered Python is several times slower, and a backtrace buries
/// Rust's panic message.
const WITHHELD_FROM_COMMANDS: [&str; 3] = ["PYTHONUNBUFFERED", "RUST_BACKTRACE", "ONLINE_JUDGE"];

const SET_FOR_SOURCES: [(&str, &str); 6] = [
    ("LC_ALL", "C.UTF-8"),
    ("PYTHONUTF8", "1"),
    ("PYTHONIOENCODING", "utf-8"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    // No judge minds a leak. A small quarantine keeps freed memory from counting as used.
    ("ASAN_OPTIONS", "detect_leaks=0:quarantine_size_mb=16:allow_addr2line=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:allow_addr2line=1"),
];

/// An executable or a command, which runs as it would from the user's shell.
pub fn for_command(words: Vec<OsString>, context: &Context) -> Program {
    let withheld = WITHHELD_FROM_COMMANDS.map(OsString::from).into();
    let mut program = Program { words, withheld, ..Program::default() };
    if context.terms.site.defines_online_judge {
        program.environment.insert("ONLINE_JUDGE", "true".into());
    }
    program
}

/// A compiler, or what it has built.
pub fn for_source(words: Vec<OsString>, context: &Context) -> Program {
    let mut program = for_command(words, context);
    for (name, _) in env::vars_os() {
        let is_among =
            |starts: &[&str]| starts.iter().any(|start| name.to_string_lossy().starts_with(start));
        let is_withheld = if is_among(&SEARCH_PATHS) {
            context.placement == Placement::Alone
        } else {
            is_among(&TUNING) && !is_among(&TOOLCHAIN)
        };
        if is_withheld {
            program.withheld.push(name);
        }
    }
    program.environment.extend(SET_FOR_SOURCES.map(|(name, value)| (name, value.into())));
    program
}
