//! How to build Rust, C and C++.

use super::build::{Build, Step, Stop};
use super::header_cache::{self, FALLBACK, FALLBACK_PATH};
use std::ffi::{OsStr, OsString};

pub fn rust(build: &mut Build) -> Step<Vec<OsString>> {
    compile(build, &[], &[])
}

pub fn c(build: &mut Build) -> Step<Vec<OsString>> {
    compile(build, &["-x".as_ref(), "c".as_ref()], &["-lm".as_ref()])
}

pub fn cpp(build: &mut Build) -> Step<Vec<OsString>> {
    let language = ["-x".as_ref(), "c++".as_ref()];
    if let Some(folder) = header_cache::find_or_make(build) {
        let header = folder.join(header_cache::HEADER);
        let cached = ["-include".as_ref(), header.as_ref(), "-idirafter".as_ref(), folder.as_ref()];
        match compile(build, &language, &cached) {
            // Wherever the cache may have a part in a failure, the plain build decides.
            Err(Stop::Refused(words))
                if !build.is_error_in_source(&words, header_cache::HEADER) => {}
            outcome => return outcome,
        }
    }
    build.scratch.write(FALLBACK_PATH, FALLBACK)?;
    let folder = build.scratch.path().to_path_buf();
    compile(build, &language, &["-idirafter".as_ref(), folder.as_ref()])
}

/// The user's flags follow the source, where a library has to be named.
fn compile(build: &mut Build, first: &[&OsStr], last: &[&OsStr]) -> Step<Vec<OsString>> {
    let source = build.main_file()?;
    let executable = build.executable();
    let files = [source.as_ref(), "-o".as_ref(), executable.as_ref()];
    build.compile(&[first, &files].concat(), last)?;
    Ok(vec![executable.into()])
}
