//! Finds the user's line behind a panic inside Rust's standard library, as in `iter().sum()`.
//!
//! An optimised program has lost that line, with any amount of debug information. So the same
//! source is built without optimisation, and run once more for its backtrace alone.

use super::build::Build;
use super::options::Purpose;
use super::panics::Panic;
use super::recipes;
use super::table::Kind;
use crate::harness::{Job, Limits, Metering, Run};
use std::sync::OnceLock;
use std::time::Duration;

/// Without optimisation a program may be this many times as slow.
const SLOWDOWN: u32 = 40;
const LONGEST: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct Tracer {
    unoptimised: OnceLock<Option<Build>>,
}

impl Tracer {
    /// Gives the run a stderr that shows the user's line, if it needs one and that can be had.
    pub fn add_a_backtrace(&self, run: &mut Run, build: &Build, job: Job) {
        if build.source.language.kind != Kind::Rust {
            return;
        }
        let stderr = String::from_utf8_lossy(run.stderr());
        let Some(panic) = Panic::first_in(&stderr).filter(Panic::is_in_std) else { return };
        let Some(slow) = self.unoptimised.get_or_init(|| without_optimisation(build)) else {
            return;
        };
        let time = LONGEST.min(SLOWDOWN * run.time() + Duration::from_secs(2));
        let limits = Limits { time, memory_mb: 4 * build.limits.memory_mb, ..build.limits.clone() };
        let job = Job { time: None, metering: Metering::Quick, ..job };
        let Ok(again) = slow.launch().run(&job, &limits) else { return };

        let traced = String::from_utf8_lossy(again.stderr());
        if Panic::first_in(&traced).is_some_and(|other| other.message == panic.message) {
            let [its_folder, own_folder] = [slow, build].map(|it| it.folder.path.to_string_lossy());
            run.observed.stderr.bytes = traced.replace(&*its_folder, &own_folder).into();
        }
    }
}

fn without_optimisation(build: &Build) -> Option<Build> {
    let mut options = build.options.clone();
    options.purpose = Purpose::Backtrace;
    recipes::build(&options, build.source.clone(), build.sanitizer).ok()
}
