//! Picks the recipe for a source, and has the recipes of the languages that compile to an executable.

use super::build::{Build, BuildError, Words};
use super::settings::{Role, Setup};
use super::source::Source;
use super::table::{self, Kind};
use super::{header_cache, jvm, scripts};
use crate::files;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

pub fn build(setup: &Setup, source: Source, sanitizer: &'static str) -> Result<Build, BuildError> {
    let mut build = Build::new(setup, source, sanitizer)?;
    build.words = match build.source.language.kind {
        Kind::Rust => compile(&mut build, None, &[])?,
        Kind::C => compile(&mut build, Some("c"), &["-lm".as_ref()])?,
        Kind::Cpp => cpp(&mut build)?,
        Kind::Go => go(&mut build)?,
        Kind::Python => scripts::python(&mut build)?,
        Kind::JavaScript => scripts::javascript(&mut build)?,
        Kind::Java => jvm::java(&mut build)?,
        Kind::Kotlin => jvm::kotlin(&mut build)?,
    };
    Ok(build)
}

fn cpp(build: &mut Build) -> Result<Words, BuildError> {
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
        // If the cached header may have caused the error, a build without it decides.
        Err(BuildError::Refused { words, .. }) if !blames_the_source(build, &words) => {
            compile(build, Some("c++"), &plain)
        }
        built => built,
    }
}

fn blames_the_source(build: &Build, words: &str) -> bool {
    let is_error = |line: &str| line.starts_with(&build.source.name) && line.contains(": error: ");
    words.lines().any(is_error) && !words.contains(header_cache::HEADER)
}

/// The user's flags follow the source, because that is where a linker expects a library.
fn compile(build: &mut Build, kind: Option<&str>, last: &[&OsStr]) -> Result<Words, BuildError> {
    let source = build.source_file()?;
    let main = build.driver_file()?.unwrap_or(source);
    let executable = build.executable();
    let mut first: Vec<&OsStr> = vec![main.as_ref(), "-o".as_ref(), executable.as_ref()];
    if let Some(kind) = kind {
        first.splice(0..0, ["-x", kind].map(OsStr::new));
        // An archive among the flags must be linked, not compiled. Without one, Clang warns of `-x`.
        if build.setup.settings.flags.iter().any(|flag| Path::new(flag).is_file()) {
            first.extend(["-x", "none"].map(OsStr::new));
        }
    }
    // A tool starts thousands of times, and starts three times as fast if it is linked statically.
    let is_a_tool = !matches!(build.setup.role, Role::Solution | Role::Rival);
    if is_a_tool && kind.is_some() && cfg!(target_os = "linux") {
        match build.compile(&first, &[last, &["-static".as_ref()]].concat()) {
            Err(BuildError::Refused { words, .. }) if !blames_the_source(build, &words) => {}
            built => return built.map(|_| vec![executable.into()]),
        }
    }
    build.compile(&first, last)?;
    Ok(vec![executable.into()])
}

fn go(build: &mut Build) -> Result<Words, BuildError> {
    // Go grows a stack by copying it into one twice as large, so it gets half the memory limit.
    let stack = format!(
        "package main\nimport hanoiDebug \"runtime/debug\"\n\
         func init() {{ hanoiDebug.SetMaxStack({}) }}",
        build.limits.memory_mb.min(2048) << 19
    );
    let mut files = vec![build.write_copy("Solution", build.source.code.clone())?];
    files.push(build.folder.write("stack.go", stack)?);
    files.extend(build.driver_file()?);
    match (compile_go(build, &files), build.own_folder().map(PathBuf::from)) {
        (Err(BuildError::Refused { .. }), Some(folder)) => {
            // A tool may need the files beside it, but not those that are programs themselves.
            let mut files = vec![build.source_file()?];
            files.extend(files::paths_in(&folder).into_iter().filter(|it| is_a_go_library(it)));
            compile_go(build, &files)
        }
        (built, _) => built,
    }
}

fn is_a_go_library(path: &Path) -> bool {
    let go = table::of_file(path).filter(|language| language.kind == Kind::Go);
    let Some(Ok(source)) = go.map(|go| Source::read(go, path)) else { return false };
    !source.tokens().windows(2).any(|pair| pair == ["func", "main"])
}

fn compile_go(build: &mut Build, files: &[PathBuf]) -> Result<Words, BuildError> {
    let executable = build.executable();
    let files = Vec::from_iter(files.iter().map(|path| path.as_os_str()));
    build.compile(&["-o".as_ref(), executable.as_ref()], &files)?;
    Ok(vec![executable.into()])
}
