//! Tells a source that fails from a machine on which no program of its language builds or runs.
//! The test is an empty program: if that fails too, the source is not to blame.

use super::build::{Build, BuildError};
use super::settings::Setup;
use super::source::Source;
use super::table::{Kind, Language};
use super::{advice, recipes};
use crate::harness::{self, Ending, Run};
use crate::{notes, text};

const OVERFLOW_CHECKS: &str = "-Coverflow-checks=on -Cdebuginfo=1";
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
                notes::add(format!(
                    "the sanitizer of {tool} cannot run here, so this ran without it"
                ));
                sanitizer = "";
                continue;
            }
        };
        // An error in the source names its file. A linker dies of a full disk without saying so.
        let names_the_source = words.contains(&source.name);
        if !names_the_source {
            harness::expect_room(BUILD_BYTES)?;
        }
        if names_the_source || build_empty(setup, language, sanitizer).is_some() {
            let hint = advice::for_compile_error(setup, source, &words);
            return Err(BuildError::Refused { words, hint });
        }
        if sanitizer.is_empty() {
            let blame = match settings.flags.is_empty() {
                true => format!("the toolchain is at fault. {REMEDY}"),
                false => format!(
                    "the toolchain or a --flag is at fault. {REMEDY} A path in a flag must be absolute."
                ),
            };
            let words = text::excerpt(words, 30).trim_end().to_string();
            return Err(
                format!("{tool} cannot build even an empty program, so {blame}\n{words}").into()
            );
        }
        notes::add(format!("{tool} cannot build with a sanitizer here, so this ran without one"));
        sanitizer = "";
    }
}

/// For a run that failed before it read anything, and so may never have reached the user's code.
pub fn machine_fault(build: &Build, run: &Run) -> Option<String> {
    empty_program_fault(build, run, 5)
}

/// AddressSanitizer may hang or die before `main`. Where it works, this check costs one short run.
fn sanitizer_fault(build: &Build) -> Option<String> {
    if !build.sanitizer.contains("address") {
        return None;
    }
    empty_program_fault(build, &build.launch().run_aside("1\n", 1).ok()?, 1)
}

fn build_empty(
    setup: &Setup,
    language: &'static Language,
    sanitizer: &'static str,
) -> Option<Build> {
    recipes::build(setup, Source::built_in(language, language.empty_program), sanitizer).ok()
}

fn empty_program_fault(build: &Build, own_run: &Run, seconds: u64) -> Option<String> {
    if own_run.ending == Ending::Success || own_run.read_stdin {
        return None;
    }
    let language = build.source.language;
    let empty = build_empty(&build.setup, language, build.sanitizer)?;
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
