//! Turns what the user names into a solution that can be judged. Every build is fresh.

mod batch;
mod build;
mod crashes;
mod function;
mod go;
mod header_cache;
mod jvm;
mod machine;
mod native;
mod scripts;
mod settings;
mod source;
mod table;
#[cfg(test)]
mod tests;

pub use batch::Batches;
pub use build::*;
pub use crashes::*;
pub use settings::*;
pub use source::Source;
pub use table::{list, of_file, Language};

// Every file of this folder gets these with `use super::*`.
use crate::judge::{self, os, Ending, Job, Limits, Program, Run, Scratch, Trial};
use crate::problems::{Case, Driver, Limit, Problem, Site};
use crate::text::{self, preview, Notes};
use crate::{files, Result};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::{Duration, SystemTime};
use std::{env, fs, io};

pub struct Solution<'a> {
    pub context: Context<'a>,
    pub program: Program,
    /// An executable or a command has none.
    pub build: Option<Build<'a>>,
    /// Why this machine runs no such program, if it does not, once that is known.
    machine: OnceLock<Option<String>>,
}

/// A compile error is a verdict, and so no error of the call.
pub type Compiled<'a> = Result<Solution<'a>, CompileError>;

pub fn build(context: Context) -> Result<Compiled> {
    let source = match &context.settings.submitted {
        Submitted::BuiltIn => {
            // Who has just edited a file of `bin/` must learn that it is not the one judged.
            context.notes.add(
                "this used the copy of our submission that is built into hanoi. \
                 To judge a file, name it after the ID",
            );
            Source::built_in(&table::RUST, context.problem.source)
        }
        Submitted::Command(words) => return ready_made(context, words.clone()),
        Submitted::File(path) => match of_file(path) {
            Some(language) => Source::read(language, path)?,
            None => return ready_made(context, vec![executable(path)?.into()]),
        },
    };
    match context.problem.site.function {
        Some(function) => function::build(context, &source, function.drivers),
        None => machine::from_source(context, &source, None),
    }
}

fn ready_made(context: Context, words: Vec<OsString>) -> Result<Compiled> {
    if context.settings.compiler.is_some() || !context.settings.flags.is_empty() {
        return Err(format!("--compiler and --flag need a source file: {}", list()));
    }
    if context.settings.sanitize {
        context.notes.add("--sanitize needs a source file, so this ran as it was built");
    }
    let (answer_file, limits) = (context.problem.site.output_file, context.limits(None, false));
    let program =
        Program { words, in_current_dir: true, answer_file, limits, ..Program::default() };
    Ok(Ok(Solution { context, program, build: None, machine: OnceLock::new() }))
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

impl Solution<'_> {
    pub fn judge(&self, case: &Case) -> Result<Trial> {
        self.trial(case, true)
    }

    /// The same verdict without the helper process, so the memory figure may be the judge's own.
    pub fn judge_quickly(&self, case: &Case) -> Result<Trial> {
        match self.trial(case, false) {
            Ok(trial) if trial.run.ending != Ending::OverMemory => Ok(trial),
            // Only the helper can start a script that has no `#!` line.
            _ => self.judge(case),
        }
    }

    fn trial(&self, case: &Case, metered: bool) -> Result<Trial> {
        let (program, output_cap) = (&self.program, judge::output_cap(case));
        let run = Job { program, input: &case.text, output_cap, metered }.run()?;
        self.clear_the_machine(&run)?;
        let mut trial = Trial::new(case, run, self.context.settings.exact);
        // A thread can die of a full heap while the program ends as if all were well.
        if !trial.is_accepted() && self.stderr(&trial.run).shows_a_full_heap {
            trial.run.ending = Ending::FullHeap;
        }
        Ok(trial)
    }
}
