//! Tells a source that fails from a machine on which no program of its language builds or runs.
//! The test is an empty program: if that fails too, the source is not to blame.

use super::build::{Build, BuildError};
use super::settings::Setup;
use super::source::Source;
use super::table::Kind;
use super::{advice, recipes};
use crate::harness::{self, Ending, Run};
use crate::{notes, text};

const OVERFLOW_CHECKS: &str = "-Coverflow-checks=on -Cdebuginfo=1";
const WENT_WITHOUT: &str = "so this ran without it";
const BUILD_BYTES: u64 = 16 << 20;
const REMEDY: &str =
    "Lift any `ulimit -v`, or use another version. For the solution, --compiler names one.";

/// Builds the source. If a sanitizer does not work on this machine, the build goes without it.
pub fn build(setup: &Setup, source: &Source) -> Result<Build, BuildError> {
    let settings = &setup.settings;
    let language = source.language;
    let mut sanitizer = source.driver.as_ref().map_or("", |driver| driver.sanitizer);
    if settings.sanitize && language.sanitizer.is_empty() {
        notes::add(format!("{} has no sanitizer, so --sanitize changes nothing", language.name));
    } else if settings.sanitize {
        sanitizer = language.sanitizer;
    } else if settings.checks_overflow && language.kind == Kind::Rust {
        sanitizer = OVERFLOW_CHECKS;
    }
    let tool = text::path(setup.compiler(language));
    loop {
        let words = match recipes::build(setup, source.clone(), sanitizer) {
            Err(BuildError::Refused { words, .. }) => words,
            Err(fault) => return Err(fault),
            Ok(build) => {
                let Some(fault) = sanitizer_fault(&build) else { return Ok(build) };
                if settings.sanitize {
                    return Err(format!("{fault}\nLeave out --sanitize.").into());
                }
                notes::add(format!("the sanitizer of {tool} cannot run here, {WENT_WITHOUT}"));
                sanitizer = "";
                continue;
            }
        };
        // An error in the source names its file. A linker dies of a full disk without saying so.
        let names_the_source = words.contains(&source.name);
        if !names_the_source {
            harness::expect_room(BUILD_BYTES)?;
        }
        let empty = Source::built_in(language, language.empty_program);
        if names_the_source || recipes::build(setup, empty, sanitizer).is_ok() {
            let hint = advice::for_compile_error(setup, source, &words);
            return Err(BuildError::Refused { words, hint });
        }
        if sanitizer.is_empty() {
            let (blamed, more) = match settings.flags.is_empty() {
                true => ("the toolchain", ""),
                false => ("the toolchain or a --flag", " A path in a flag must be absolute."),
            };
            let fault =
                format!("{tool} cannot build even an empty program, so {blamed} is at fault");
            let words = text::excerpt(words, 30);
            return Err(format!("{fault}. {REMEDY}{more}\n{}", words.trim_end()).into());
        }
        notes::add(format!("{tool} cannot build with a sanitizer here, so this ran without one"));
        sanitizer = "";
    }
}

/// AddressSanitizer may hang or die before `main`. Where it works, this check costs one short run.
fn sanitizer_fault(build: &Build) -> Option<String> {
    if !build.sanitizer.contains("address") {
        return None;
    }
    machine_fault(build, &build.launch().run_aside("1\n", 1).ok()?, 1)
}

/// A run that failed before it read anything may never have reached the user's code. This tells
/// whether an empty program also fails, or hangs for this many seconds.
pub fn machine_fault(build: &Build, own_run: &Run, seconds: u64) -> Option<String> {
    if own_run.ending == Ending::Success || own_run.read_stdin {
        return None;
    }
    let language = build.source.language;
    let source = Source::built_in(language, language.empty_program);
    let empty = recipes::build(&build.setup, source, build.sanitizer).ok()?;
    let run = empty.launch().run_aside("1\n", seconds).ok()?;
    let how = match run.ending {
        Ending::Success => return None,
        Ending::OverTime | Ending::Asleep => "hangs",
        _ => "fails",
    };
    let with = if build.sanitizer.is_empty() { "" } else { " with a sanitizer" };
    let fault = format!(
        "even an empty {} program{with} {how} here, so this machine is at fault. {REMEDY}\n{}",
        language.name,
        text::excerpt([run.stderr, run.output].concat(), 10)
    );
    Some(fault.trim_end().to_string())
}
