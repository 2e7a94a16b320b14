//! How to build Rust, C and C++.

use super::build::{Build, BuildResult, Stop};
use super::header_cache;
use std::ffi::{OsStr, OsString};
use std::path::Path;

pub fn cpp(build: &mut Build) -> BuildResult<Vec<OsString>> {
    let fallback = build.folder.path.clone();
    build.folder.write(header_cache::FALLBACK_PATH, header_cache::FALLBACK)?;
    let plain = ["-pipe".as_ref(), "-idirafter".as_ref(), fallback.as_os_str()];

    let Some(cache) = header_cache::find_or_make(build) else {
        return compile(build, Some("c++"), &plain);
    };
    let header = cache.join(header_cache::HEADER);
    let cached =
        ["-include".as_ref(), header.as_os_str(), "-idirafter".as_ref(), cache.as_os_str()];
    match compile(build, Some("c++"), &[&cached[..], &plain].concat()) {
        // Wherever the cache may have a part in a failure, the plain build decides.
        Err(Stop::Refused(words)) if !blames_the_source(build, &words) => {
            compile(build, Some("c++"), &plain)
        }
        outcome => outcome,
    }
}

fn blames_the_source(build: &Build, words: &str) -> bool {
    let is_error = |line: &str| line.starts_with(&build.source.name) && line.contains(": error: ");
    words.lines().any(is_error) && !words.contains(header_cache::HEADER)
}

/// The user's flags follow the source, where a library has to be named.
pub fn compile(
    build: &mut Build,
    language: Option<&str>,
    last: &[&OsStr],
) -> BuildResult<Vec<OsString>> {
    let source = build.source_file()?;
    let main = build.driver_file("")?.unwrap_or(source);
    let executable = build.executable();
    let mut first: Vec<&OsStr> = vec![main.as_ref(), "-o".as_ref(), executable.as_ref()];
    if let Some(language) = language {
        first.splice(0..0, ["-x", language].map(OsStr::new));
        // An archive among the flags is to be linked. With no such file, Clang warns of this.
        if build.context.settings.flags.iter().any(|flag| Path::new(flag).is_file()) {
            first.extend(["-x", "none"].map(OsStr::new));
        }
    }
    build.compile(&first, last)?;
    Ok(vec![executable.into()])
}
