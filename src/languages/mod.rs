//! A solution in, a judge with a runnable program out. Every build is fresh, in a scratch folder.

mod build;
mod function;
mod go;
mod habits;
mod header_cache;
mod java;
mod jvm;
mod limits;
mod native;
mod request;
mod scripts;
mod source;
mod table;
#[cfg(test)]
mod tests;

pub use table::{list, of_file};

use crate::judge::{self, Answer, Clues, Judge, Program, Report, Scratch};
use crate::problems::{Convention, Problem};
use crate::{files, text, Result};
use request::Request;
use source::Source;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use table::Language;

/// Every thread reserves as much address space as the main stack may have.
const LARGEST_STACK_MB: u64 = 4096;

pub enum Solution {
    /// The project's submission, from the text that `hanoi show` prints.
    Own,
    File(PathBuf),
    Command(Vec<OsString>),
}

/// What the user asked for.
#[derive(Clone, Default)]
pub struct Options {
    pub exact: bool,
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u64>,
    pub compiler: Option<OsString>,
    pub flags: Vec<OsString>,
    pub sanitize: bool,
    /// Tells the user why a build takes long.
    pub announce: Option<fn(&str)>,
}

pub enum Compiled {
    Ready(Box<Judge>),
    CompileError(Report),
}

pub fn build(problem: &Problem, solution: &Solution, options: &Options) -> Result<Compiled> {
    let source = match solution {
        Solution::Own => Source::built_in(table::RUST, problem.source),
        Solution::Command(words) => return ready_made(problem, words.clone(), options),
        Solution::File(path) => match of_file(path) {
            Some(language) => Source::read(language, path)?,
            None => return ready_made(problem, vec![executable(path)?.into()], options),
        },
    };
    let request = Request { problem, source: &source, options, driver: None };
    let mut compiled = match problem.site.convention {
        Convention::Function { name, drivers } => function::build(request, name, drivers)?,
        _ => request.build()?,
    };
    if let Compiled::Ready(judge) = &mut compiled {
        judge.notes_if_accepted = habits::notes(problem.site, &source);
        // Someone who has just edited a file of `bin/` must learn that it was not the one judged.
        if matches!(solution, Solution::Own) {
            let note = "this used the copy of our submission that is built into hanoi. \
                        To judge a file, name it after the ID";
            judge.notes.push(note.into());
        }
    }
    Ok(compiled)
}

/// An executable or a command, which needs no build.
fn ready_made(problem: &Problem, words: Vec<OsString>, options: &Options) -> Result<Compiled> {
    if options.compiler.is_some() || !options.flags.is_empty() {
        return Err(format!("--compiler and --flag need a source file: {}", list()));
    }
    let limits = limits::in_force(problem, None, options);
    let mut notes = Vec::new();
    allow_stack(limits.memory_mb, &mut notes);
    if options.sanitize {
        notes.push("--sanitize needs a source file, so this ran as it was built".into());
    }
    Ok(Compiled::Ready(Box::new(Judge {
        program: Program {
            words,
            in_current_dir: true,
            environment: Vec::new(),
            answer: answer(problem),
        },
        limits,
        exact: options.exact,
        clues: Clues::default(),
        notes,
        notes_if_accepted: Vec::new(),
        folder: Scratch::new()?,
    })))
}

/// Where a whole program puts its answer.
fn answer(problem: &Problem) -> Answer {
    match problem.site.convention {
        Convention::OutputFile(variable) => Answer::FileOrStdout(variable),
        _ => Answer::Stdout,
    }
}

/// Lets the stack grow to the memory limit. Returns its size in megabytes, where that is known.
fn allow_stack(memory_mb: u64, notes: &mut Vec<String>) -> Option<u64> {
    let wanted = memory_mb.min(LARGEST_STACK_MB);
    let granted = judge::allow_stack(wanted)?;
    // On macOS that is always so, and the manual says it.
    if granted < wanted && cfg!(target_os = "linux") {
        notes.push(format!(
            "the stack has only {granted} MB, the hard limit of this shell (ulimit -Hs)"
        ));
    }
    Some(granted)
}

/// A bare name would be looked up on the PATH, and one that starts with a dash taken for an option.
fn absolute(path: &Path) -> Result<PathBuf> {
    std::path::absolute(path).map_err(|error| files::cannot("find", path, error))
}

fn executable(path: &Path) -> Result<PathBuf> {
    let file = path.metadata().map_err(|error| files::cannot("read", path, error))?;
    if judge::is_executable(path, &file) {
        return absolute(path);
    }
    Err(format!(
        "{} is neither a source file nor an executable. The languages are {}. \
         To run anything else, end the call with: -- COMMAND ARG…",
        text::path(path),
        list()
    ))
}
