//! How to build Rust, C and C++.

use super::build::{Build, Step, Stop};
use super::header_cache::{self, FALLBACK, FALLBACK_PATH};
use std::env;
use std::ffi::{OsStr, OsString};

pub fn rust(build: &mut Build) -> Step<Vec<OsString>> {
    compile(build, &[], &[])
}

pub fn c(build: &mut Build) -> Step<Vec<OsString>> {
    compile(build, &["-x".as_ref(), "c".as_ref()], &["-lm".as_ref()])
}

pub fn cpp(build: &mut Build) -> Step<Vec<OsString>> {
    let language = ["-x", "c++", "-pipe"].map(OsStr::new);
    let fallback = build.scratch.path().to_path_buf();
    build.scratch.write(FALLBACK_PATH, FALLBACK)?;
    let plain = ["-idirafter".as_ref(), fallback.as_os_str()];

    let cache = header_cache::find_or_make(build);
    let header = cache.as_ref().map(|folder| folder.join(header_cache::HEADER));
    let mut shortcuts: Vec<&OsStr> = Vec::new();
    if let (Some(folder), Some(header)) = (&cache, &header) {
        shortcuts.extend(["-include".as_ref(), header.as_os_str()]);
        shortcuts.extend(["-idirafter".as_ref(), folder.as_os_str()]);
    }
    if can_use_gold(build) {
        shortcuts.push("-fuse-ld=gold".as_ref());
    }
    match compile(build, &language, &[&shortcuts[..], &plain].concat()) {
        // Wherever a shortcut may have a part in a failure, the plain build decides.
        Err(Stop::Refused(words))
            if !shortcuts.is_empty() && !build.is_error_in_source(&words, header_cache::HEADER) =>
        {
            compile(build, &language, &plain)
        }
        outcome => outcome,
    }
}

/// That linker takes a third of the usual one's time. A build with options stays as given.
fn can_use_gold(build: &Build) -> bool {
    let options = build.request.options;
    let is_usual =
        options.compiler.is_none() && options.flags.is_empty() && build.checks.is_empty();
    let path = env::var_os("PATH").unwrap_or_default();
    is_usual && env::split_paths(&path).any(|folder| folder.join("ld.gold").exists())
}

/// The user's flags follow the source, where a library has to be named.
fn compile(build: &mut Build, first: &[&OsStr], last: &[&OsStr]) -> Step<Vec<OsString>> {
    let source = build.main_file()?;
    let executable = build.executable();
    let files = [source.as_ref(), "-o".as_ref(), executable.as_ref()];
    build.compile(&[first, &files].concat(), last)?;
    Ok(vec![executable.into()])
}
