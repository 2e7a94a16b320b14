//! How to build Rust, C and C++.

use super::batch_library::BatchLibrary;
use super::build::{Build, BuildError, CommandLine};
use super::cache::executable::{self, CompileFunction};
use super::cache::header::{self, PrecompiledHeader};
use super::cache::BuildInputs;
use super::options::{BuildPurpose, RuntimeChecks};
use super::table::LanguageKind;
use std::ffi::{OsStr, OsString};
use std::path::Path;

pub fn build(build: &mut Build) -> Result<CommandLine, BuildError> {
    let compile: CompileFunction = match build.source.language.kind {
        LanguageKind::Rust => rust,
        LanguageKind::C => c,
        _ => cpp,
    };
    build.source_file()?;
    executable::reuse_or_compile(build, compile)?;
    // A sanitizer wants to be loaded first, and to report on each run as it ends.
    let has_a_sanitizer =
        build.command(&[], &[]).iter().any(|flag| flag.to_string_lossy().contains("sanitize="));
    if !has_a_sanitizer && build.options.checks != RuntimeChecks::Sanitize {
        build.batch_library = BatchLibrary::install(&build.folder, &build.executable());
    }
    Ok(vec![build.executable().into()])
}

fn rust(build: &mut Build, flags: &[OsString]) -> Result<BuildInputs, BuildError> {
    let mut errors = match compile(build, flags, &[]) {
        Err(BuildError::CompileError { message, .. }) if build.options.rules.takes_any_edition => {
            message
        }
        built => return built.map(|()| BuildInputs::default()),
    };
    let language = build.source.language;
    let tried = build.options.standard(language);
    for &edition in language.standards.iter().filter(|&&other| Some(other) != tried.as_deref()) {
        build.options.flags = vec![edition.into()];
        match compile(build, flags, &[]) {
            // The edition with the fewest errors is most likely the one that the tool is written
            // in.
            Err(BuildError::CompileError { message, .. })
                if error_count(&message) < error_count(&errors) =>
            {
                errors = message
            }
            Err(BuildError::CompileError { .. }) => {}
            built => return built.map(|()| BuildInputs::default()),
        }
    }
    Err(BuildError::compile_error(errors))
}

/// An error without a place, such as that an old compiler lacks the edition, counts as many.
fn error_count(rustc_output: &str) -> usize {
    if !rustc_output.contains("--> ") {
        return usize::MAX;
    }
    rustc_output.lines().filter(|line| line.starts_with("error")).count()
}

fn c(build: &mut Build, flags: &[OsString]) -> Result<BuildInputs, BuildError> {
    compile(build, flags, &["-lm".as_ref()])?;
    Ok(BuildInputs::default())
}

fn cpp(build: &mut Build, flags: &[OsString]) -> Result<BuildInputs, BuildError> {
    let fallback = build.folder.path.clone();
    build.folder.write(header::FALLBACK_PATH, header::FALLBACK)?;
    let plain = ["-pipe".as_ref(), "-idirafter".as_ref(), fallback.as_os_str()];

    let precompiled = if build.options.purpose == BuildPurpose::Trial {
        None
    } else {
        header::find_or_make(build)
    };
    if let Some(PrecompiledHeader { folder, inputs }) = precompiled {
        let header = folder.join(header::HEADER);
        let cached =
            ["-include".as_ref(), header.as_os_str(), "-idirafter".as_ref(), folder.as_os_str()];
        match compile(build, flags, &[&cached[..], &plain].concat()) {
            // If the cached header may have caused the error, a build without it decides.
            Err(BuildError::CompileError { message, .. })
                if !has_an_error_in_the_source(build, &message) => {}
            built => return built.map(|()| inputs),
        }
    }
    compile(build, flags, &plain)?;
    Ok(BuildInputs::default())
}

fn has_an_error_in_the_source(build: &Build, message: &str) -> bool {
    let mut own_lines = message.lines().filter(|line| line.starts_with(&build.source.name));
    own_lines.any(|line| line.contains(": error: ")) && !message.contains(header::HEADER)
}

/// The user's flags follow the source, because that is where a linker expects a library.
fn compile(build: &mut Build, cache_flags: &[OsString], last: &[&OsStr]) -> Result<(), BuildError> {
    let main = build.driver_file()?.unwrap_or(build.compiled_path.clone());
    let executable = build.executable();
    let mut first: Vec<&OsStr> = vec![main.as_ref(), "-o".as_ref(), executable.as_ref()];
    let kind = build.source.language.kind;
    if kind != LanguageKind::Rust {
        first.splice(
            0..0,
            ["-x", if kind == LanguageKind::C { "c" } else { "c++" }].map(OsStr::new),
        );
        // An archive among the flags must be linked, not compiled. Without one, Clang warns of
        // `-x`.
        if build.options.flags.iter().any(|flag| Path::new(flag).is_file()) {
            first.extend(["-x", "none"].map(OsStr::new));
        }
    }
    first.extend(cache_flags.iter().map(OsString::as_os_str));
    build.compile(&first, last)?;
    Ok(())
}
