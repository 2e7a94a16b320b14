//! Builds a Rust program once more, and runs it on a failing case to learn more about the failure.
//!
//! A panic inside the standard library, as in `iter().sum()`, shows the user's line only without
//! optimisation, whatever the debug information. An overflow shows only with overflow checks.

use super::options::{BuildPurpose, RuntimeChecks};
use super::panics::Panic;
use super::program::Program;
use super::table::LanguageKind;
use crate::harness::{Metering, RunRequest, RunResult, Verdict};
use crate::util::files::LARGEST_OUTPUT_MB;
use std::time::Duration;

/// Without optimisation a program may be this many times as slow.
const SLOWDOWN: u32 = 40;
const LEAST_TIME: Duration = Duration::from_millis(500);
/// A panic without its line is of little use, so that is worth a longer wait than a hint.
const MOST_TIME_FOR_A_LINE: Duration = Duration::from_secs(10);
const MOST_TIME_FOR_A_HINT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq)]
pub enum LookFor {
    /// The user's line behind a panic inside the standard library.
    Line,
    /// That, or else an overflow.
    LineOrOverflow,
}

/// `run` is the failed run of this request. If the user's line is found, its stderr gets a
/// backtrace. If an overflow is found, this returns its panic in words.
pub fn diagnose(
    program: &Program,
    request: RunRequest,
    run: &mut RunResult,
    look_for: LookFor,
) -> Option<String> {
    let source = program.source().filter(|source| source.language.kind == LanguageKind::Rust)?;
    let stderr = program.stderr(run);
    let panic_in_std = Panic::first_in(&stderr.text).filter(Panic::is_in_std);
    let mut options = program.options.clone();
    let mut time = SLOWDOWN * run.time() + LEAST_TIME;
    if panic_in_std.is_some() {
        options.purpose = BuildPurpose::Backtrace;
        time = time.min(MOST_TIME_FOR_A_LINE);
    } else if look_for == LookFor::LineOrOverflow && options.checks == RuntimeChecks::AsOnTheSite {
        options.checks = RuntimeChecks::Overflow;
        // A long run would not get far without optimisation.
        if time <= MOST_TIME_FOR_A_HINT {
            options.purpose = BuildPurpose::Backtrace;
        }
        let is_a_hang = run.exit_reason.verdict() == Verdict::TimeLimit;
        time = if is_a_hang { LEAST_TIME } else { time.min(MOST_TIME_FOR_A_HINT) };
    } else {
        return None;
    }
    options.limits.memory_mb *= 4;

    // Several threads of a stress test may meet the same crash of a tool. They share one build.
    let rebuilt =
        program.rebuilt.get_or_init(|| Program::of_source(source, &options).ok().map(Box::new));
    let rebuilt = rebuilt.as_ref()?;
    let output_cap = LARGEST_OUTPUT_MB << 20;
    let again = rebuilt
        .run(RunRequest { time: Some(time), metering: Metering::Quick, output_cap, ..request })
        .ok()?;
    let found = rebuilt.stderr(&again);
    let Some(panic) = panic_in_std else {
        return if found.is_an_overflow() { found.cause } else { None };
    };
    if Panic::first_in(&found.text).is_some_and(|other| other.message == panic.message) {
        run.measurements.stderr.bytes = found.text.into();
    }
    None
}
