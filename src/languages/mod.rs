//! Turns what the user names into a solution that can be judged. Every build is fresh.

mod batch;
mod build;
mod classes;
mod crashes;
mod environment;
mod function;
mod go;
mod header_cache;
mod jvm;
mod machine;
mod native;
mod neighbours;
mod scripts;
mod settings;
mod source;
mod table;
#[cfg(test)]
mod tests;

pub use batch::{Batches, Request};
pub use build::{Build, Cause, CompileError};
pub use crashes::{sanitizer_finding, Stderr};
pub use function::driver_for;
pub use neighbours::needed_neighbour;
pub use settings::{Context, Placement, Settings, Submitted};
pub use source::Source;
pub use table::{list, of_file, Typed};

use crate::harness::{Ending, Job, Metering, Program, Run};
use crate::{files, text, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

#[derive(Clone)]
pub struct Solution {
    pub context: Context,
    pub program: Program,
    /// An executable or a command has none.
    pub build: Option<Arc<Build>>,
    /// Why this machine runs no such program, if it does not, once that is known.
    machine_fault: OnceLock<Option<String>>,
}

/// A compile error is a verdict, and so no error of the call.
pub type Compiled = Result<Solution, CompileError>;

pub fn build(submitted: &Submitted, context: &Context) -> Result<Compiled> {
    let source = match submitted {
        Submitted::Command(words) => return ready_made(context, words.clone()),
        Submitted::File(path) => match of_file(path) {
            Some(language) => Source::read(language, path)?,
            None => return ready_made(context, vec![executable(path)?.into()]),
        },
    };
    match context.terms.site.function {
        Some(function) => function::build(context, &source, function),
        None => machine::from_source(context, &source, None),
    }
}

fn ready_made(context: &Context, words: Vec<OsString>) -> Result<Compiled> {
    if context.settings.compiler.is_some() || !context.settings.flags.is_empty() {
        return Err(format!("--compiler and --flag need a source file: {}", list()));
    }
    if context.settings.sanitize {
        context.notes.add("--sanitize needs a source file, so this ran as it was built");
    }
    let program = Program {
        // It may rely on relative paths.
        folder: Some(".".into()),
        answer_file: context.terms.site.output_file,
        limits: context.limits(None, false),
        ..environment::for_command(words, context)
    };
    Ok(Ok(Solution {
        context: context.clone(),
        program,
        build: None,
        machine_fault: OnceLock::new(),
    }))
}

fn executable(path: &Path) -> Result<PathBuf> {
    let file = path.metadata().map_err(|error| files::cannot("read", path, error))?;
    #[cfg(unix)]
    let may_run = std::os::unix::fs::MetadataExt::mode(&file) & 0o111 != 0;
    #[cfg(not(unix))]
    let may_run = ["exe", "com", "bat", "cmd"]
        .iter()
        .any(|kind| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(kind)));
    if file.is_file() && may_run {
        return files::absolute(path);
    }
    Err(format!(
        "{} is neither a source file nor an executable. The languages are {}. \
         To run anything else, end the call with: -- COMMAND ARG…",
        text::path(path),
        list()
    ))
}

impl Solution {
    /// An error means that the solution is not to blame.
    pub fn run(&self, input: &str, output_cap: u64, metering: Metering) -> Result<Run> {
        if !self.is_a_function() {
            return self.run_with(&[], input, output_cap, metering);
        }
        // Stdin is left to the file's own code, which may read one number for a trial call.
        let calls = Vec::from_iter(input.lines().map(OsString::from));
        let first = input.split_inclusive('\n').next().unwrap_or_default();
        self.run_with(&calls, first, output_cap, metering)
    }

    pub fn run_with(
        &self,
        arguments: &[OsString],
        input: &str,
        output_cap: u64,
        metering: Metering,
    ) -> Result<Run> {
        let job = Job { program: &self.program, input, arguments, output_cap, metering };
        let run = match job.run() {
            Ok(run) if run.ending != Ending::OverMemory => run,
            // The memory may have been ours, and only the meter can start a script without `#!`.
            _ if metering == Metering::Quick => Job { metering: Metering::Exact, ..job }.run()?,
            run => run?,
        };
        self.rule_out_the_machine(&run)?;
        Ok(run)
    }

    pub fn is_a_function(&self) -> bool {
        self.build.as_ref().is_some_and(|build| build.caller.is_some())
    }

    /// The same build under another time limit.
    pub fn with_time_limit(&self, time: Duration) -> Solution {
        let mut solution = self.clone();
        solution.program.limits.time = time;
        solution
    }

    pub fn with_time_at_most(&self, time: Duration) -> Solution {
        self.with_time_limit(time.min(self.program.limits.time))
    }
}
