//! How to build Rust, C and C++.

use super::build::{Build, Step};
use std::ffi::{OsStr, OsString};

/// For compilers that lack `<bits/stdc++.h>`, as on every Mac.
const ALL_HEADERS: &str = include_str!("stdc++.h");

pub fn rust(build: &mut Build) -> Step<Vec<OsString>> {
    compile(build, &[], &[])
}

pub fn c(build: &mut Build) -> Step<Vec<OsString>> {
    compile(build, &["-x".as_ref(), "c".as_ref()], &["-lm".as_ref()])
}

pub fn cpp(build: &mut Build) -> Step<Vec<OsString>> {
    build.scratch.write("include/bits/stdc++.h", ALL_HEADERS)?;
    let fallback = build.scratch.path().join("include");
    compile(build, &["-x".as_ref(), "c++".as_ref()], &["-idirafter".as_ref(), fallback.as_ref()])
}

/// The user's flags follow the source, where a library has to be named.
fn compile(build: &mut Build, first: &[&OsStr], last: &[&OsStr]) -> Step<Vec<OsString>> {
    let source = build.main_file()?;
    let executable = build.executable();
    let files = [source.as_ref(), "-o".as_ref(), executable.as_ref()];
    build.compile(&[first, &files].concat(), last)?;
    Ok(vec![executable.into()])
}
