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
pub use build::{Build, CompileError};
pub use crashes::{sanitizer_finding, Stderr};
pub use settings::{Context, Settings};
pub use source::Source;
pub use table::{list, of_file, Language};

use crate::judge::{self, os, Ending, Job, Program, Run, Trial, Workspace};
use crate::problems::{Case, Convention};
use crate::{files, text, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// What the user wants judged.
pub enum Submitted {
    /// The project's submission, from the text that `hanoi show` prints.
    BuiltIn,
    File(PathBuf),
    Command(Vec<OsString>),
}

pub struct Solution<'a> {
    pub context: Context<'a>,
    pub program: Program,
    /// An executable or a command has none.
    pub build: Option<Build<'a>>,
    /// Whether this machine runs such programs at all, once that is known.
    machine: OnceLock<Result<()>>,
}

/// A compile error is a verdict, and so no error of the call.
pub type Compiled<'a> = std::result::Result<Solution<'a>, CompileError>;

pub fn build<'a>(context: Context<'a>, submitted: &Submitted) -> Result<Compiled<'a>> {
    let source = match submitted {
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
    match context.problem.site.convention {
        Convention::Function { drivers, .. } => function::build(context, &source, drivers),
        _ => build::from_source(context, &source, None),
    }
}

fn ready_made(context: Context, words: Vec<OsString>) -> Result<Compiled> {
    if context.settings.compiler.is_some() || !context.settings.flags.is_empty() {
        return Err(format!("--compiler and --flag need a source file: {}", list()));
    }
    if context.settings.sanitize {
        context.notes.add("--sanitize needs a source file, so this ran as it was built");
    }
    let (channel, limits) = (context.channel(), context.limits(None, false));
    let program = Program { words, in_current_dir: true, channel, limits, ..Program::default() };
    Ok(Ok(Solution { context, program, build: None, machine: OnceLock::new() }))
}

fn executable(path: &Path) -> Result<PathBuf> {
    let file = path.metadata().map_err(|error| files::cannot("read", path, error))?;
    if os::is_executable(path, &file) {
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
    pub fn language(&self) -> Option<&'static Language> {
        Some(self.build.as_ref()?.source.language)
    }

    pub fn judge(&self, case: &Case, workspace: &mut Workspace) -> Result<Trial> {
        self.trial(case, self.job(case, true).run(workspace)?)
    }

    /// The same verdict without the helper process, so the memory figure may be the judge's own.
    pub fn judge_quickly(&self, case: &Case, workspace: &mut Workspace) -> Result<Trial> {
        match self.job(case, false).run(workspace) {
            // Only the helper can start a script that has no `#!` line.
            Err(_) | Ok(Run { ending: Ending::OverMemory, .. }) => self.judge(case, workspace),
            Ok(run) => self.trial(case, run),
        }
    }

    fn job<'a>(&'a self, case: &'a Case, metered: bool) -> Job<'a> {
        let output_cap = judge::output_cap(case);
        Job { program: &self.program, input: &case.text, output_cap, metered }
    }

    fn trial(&self, case: &Case, run: Run) -> Result<Trial> {
        self.clear_the_machine(&run)?;
        let mut trial = Trial::new(case, run, self.context.settings.exact);
        // A thread can die of a full heap while the program ends as if all were well.
        if !trial.is_accepted() && self.stderr(&trial.run).shows_a_full_heap() {
            trial.run.ending = Ending::FullHeap;
        }
        Ok(trial)
    }
}
