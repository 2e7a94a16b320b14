//! Tells a source that fails from a machine on which no program of its language builds or runs.
//! The test is an empty program: if that fails too, the source is not at fault.

use super::build::{Build, BuildError};
use super::options::{BuildOptions, RuntimeChecks};
use super::source::Source;
use super::table::{Language, LanguageKind};
use super::{compile_hints, recipes, standards};
use crate::harness::{self, ExitReason, RunResult};
use crate::messages::notes::NoteKind;
use crate::util::{shell, text};

const OVERFLOW_CHECKS: &str = "-Coverflow-checks=on";
const BUILD_BYTES: u64 = 16 << 20;
const REMEDY: &str =
    "Lift any `ulimit -v`, or use another version. For the solution, --compiler names one.";

/// Builds the source. If a sanitizer does not work on this machine, the build goes without it.
pub fn build(options: &BuildOptions, source: &Source) -> Result<Build, BuildError> {
    let language = source.language;
    if options.checks == RuntimeChecks::Sanitize && language.sanitizer.is_empty() {
        let note = format!("{} has no sanitizer, so --sanitize changes nothing", language.name);
        return build_without_a_sanitizer(options, source, note);
    }
    build_with(options, source, sanitizer_flags(options, source))
}

fn build_without_a_sanitizer(
    options: &BuildOptions,
    source: &Source,
    note: String,
) -> Result<Build, BuildError> {
    let mut build = build_with(options, source, "")?;
    build.notes.add(NoteKind::SanitizerNotUsed, note);
    Ok(build)
}

fn sanitizer_flags(options: &BuildOptions, source: &Source) -> &'static str {
    let language = source.language;
    match options.checks {
        RuntimeChecks::Sanitize => language.sanitizer,
        RuntimeChecks::Overflow if language.kind == LanguageKind::Rust => OVERFLOW_CHECKS,
        _ => source.driver.as_ref().map_or("", |driver| driver.sanitizer),
    }
}

fn build_with(
    options: &BuildOptions,
    source: &Source,
    sanitizer: &'static str,
) -> Result<Build, BuildError> {
    let build = match recipes::build(options, source.clone(), sanitizer) {
        Ok(build) => build,
        Err(BuildError::CompileError { message, .. }) => {
            return after_a_compile_error(options, source, sanitizer, message);
        }
        Err(fault) => return Err(fault),
    };
    let Some(fault) = sanitizer_fault(&build) else { return Ok(build) };
    if options.checks == RuntimeChecks::Sanitize {
        return Err(format!("{fault}\nLeave out --sanitize.").into());
    }
    let tool = text::path(options.compiler(source.language));
    let note = format!("the sanitizer of {tool} cannot run here, so this ran without it");
    build_without_a_sanitizer(options, source, note)
}

/// Finds out whether the source, the sanitizer or the toolchain has caused this error message.
fn after_a_compile_error(
    options: &BuildOptions,
    source: &Source,
    sanitizer: &'static str,
    message: String,
) -> Result<Build, BuildError> {
    // An error in the source names its file and its line. A linker dies of a full disk without
    // saying so.
    let names_the_source = message.contains(&format!("{}:", source.name));
    if !names_the_source {
        harness::check_disk_space(BUILD_BYTES)?;
    }
    if names_the_source
        || recipes::build(options, Source::empty(source.language), sanitizer).is_ok()
    {
        let hint = compile_hints::for_compile_error(options, source, &message);
        return Err(BuildError::CompileError { message, hint });
    }
    harness::check_for_interrupt()?;
    let tool = text::path(options.compiler(source.language));
    if !sanitizer.is_empty() {
        let note = format!("{tool} cannot build with a sanitizer here, so this ran without one");
        return build_without_a_sanitizer(options, source, note);
    }
    let fault = fault_of_the_toolchain(options, source.language);
    let message = text::excerpt(message, 30);
    Err(format!("{tool} cannot build even an empty program. {fault}\n{}", message.trim_end())
        .into())
}

/// Why an empty program does not build, and what to do about it.
fn fault_of_the_toolchain(options: &BuildOptions, language: &'static Language) -> String {
    let empty = Source::empty(language);
    if let Some(advice) = standards::advice(options, &empty) {
        return advice;
    }
    let plain = BuildOptions { flags: Vec::new(), ..options.clone() };
    if options.flags.is_empty() || recipes::build(&plain, empty.clone(), "").is_err() {
        return format!("The toolchain is at fault. {REMEDY}");
    }
    if let Some(flag) = options.user_flags(language).toolchain {
        let alone = BuildOptions { flags: vec![flag.clone().into()], ..plain };
        if recipes::build(&alone, empty, "").is_err() {
            let install = shell::command_line(&["rustup", "toolchain", "install", &flag[1..]]);
            return format!(
                "--flag {} needs rustup and that toolchain. Install it with: {install}",
                text::escape(&flag)
            );
        }
    }
    let flags = Vec::from_iter(options.flags.iter().map(|flag| flag.to_string_lossy()));
    match flags.iter().find(|flag| flag.starts_with('-') && flag.contains(' ')) {
        Some(flag) => {
            let words = Vec::from_iter(flag.split_whitespace().flat_map(|word| ["--flag", word]));
            format!("Each --flag passes one argument, so write: {}", shell::command_line(&words))
        }
        None => "A --flag is at fault: correct it or remove it. A path in a flag must be absolute."
            .into(),
    }
}

/// AddressSanitizer may hang or die before `main`. Where it works, this check costs one short run.
fn sanitizer_fault(build: &Build) -> Option<String> {
    if !build.sanitizer.contains("address") {
        return None;
    }
    let run = build.launch().run_without_a_verdict("1\n", 1).ok()?;
    machine_fault(build, &run, 1)
}

/// A run that failed before it read anything may never have reached the user's code. This tells
/// whether an empty program also fails, or hangs for this many seconds.
pub fn machine_fault(build: &Build, own_run: &RunResult, seconds: u64) -> Option<String> {
    if own_run.exit_reason == ExitReason::Success || own_run.read_stdin {
        return None;
    }
    let language = build.source.language;
    let empty = recipes::build(&build.options, Source::empty(language), build.sanitizer).ok()?;
    let run = empty.launch().run_without_a_verdict("1\n", seconds).ok()?;
    let how = match run.exit_reason {
        ExitReason::Success => return None,
        ExitReason::TimeLimit | ExitReason::IdleLimit => "hangs",
        _ => "fails",
    };
    let with = if build.sanitizer.is_empty() { "" } else { " with a sanitizer" };
    let fault = format!(
        "even an empty {} program{with} {how} here, so this machine is at fault. {REMEDY}\n{}",
        language.name,
        text::excerpt([run.stderr(), &run.output].concat(), 10)
    );
    Some(fault.trim_end().to_string())
}
