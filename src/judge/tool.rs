//! One of the user's tools: a generator, a brute force or a checker. Whatever goes wrong in a tool
//! is an error that names it, and never the solution's verdict.

use super::explain::{show_input, Failure};
use super::roles::Role;
use super::slots::ToolFile;
use super::task::Task;
use crate::error::{Error, Result};
use crate::files::{self, LARGEST_INPUT_MB};
use crate::harness::{cases, Ending, Job, Run};
use crate::languages::{self, Advised, LookFor, Program, Submitted, ToolLines, SHELL};
use crate::text;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub const OUTPUT_CAP: u64 = LARGEST_INPUT_MB << 20;
const NO_ARGUMENTS: &str = "Name the file alone, and no command: a generator gets only its seed \
    as an argument, and the other tools get none of yours";

pub struct Tool {
    role: Role,
    path: PathBuf,
    pub program: Program,
    /// An executable may run in the user's folder. These are the files there before its first run.
    files_before: BTreeMap<PathBuf, SystemTime>,
}

impl Tool {
    pub fn build(role: Role, file: &ToolFile, task: &Task) -> Result<Tool> {
        let path = file.path(role)?;
        if !path.exists() && path.to_string_lossy().contains(' ') {
            return Err(format!("there is no file \"{}\". {NO_ARGUMENTS}", text::path(path)).into());
        }
        let submitted = Submitted::File(path.into());
        let options = task.build_options(role, &submitted);
        // A generator or a checker is a whole program, even if the problem's solutions are functions.
        let built = if options.rules.solves_the_problem {
            task.problem.build(&submitted, &options)
        } else {
            Program::build(&submitted, &options)
        };
        let error = match built {
            Ok(program) => {
                let files_before = dated_files(&program);
                return Ok(Tool { role, path: path.into(), program, files_before });
            }
            Err(error) => error,
        };
        let fault = match Failure::of_build(error) {
            Ok(failure) => failure.message().into(),
            Err(fault) => fault,
        };
        Err(fault.reworded(|fault| blame(role, path, fault)))
    }

    pub fn blame(&self, fault: &str) -> Error {
        blame(self.role, &self.path, fault).into()
    }

    pub fn name(&self) -> String {
        text::path(&self.path)
    }

    /// The end of a sentence of advice: a line in the tool's language, if that is known.
    pub fn advised(&self, pick: fn(&ToolLines) -> &Advised) -> String {
        match self.program.source() {
            Some(source) => format!(":{}", pick(&source.language.tool_lines)),
            None if is_a_shell_script(&self.path) => format!(":{}", pick(&SHELL)),
            None => ".".into(),
        }
    }

    /// The error for a tool that does not use stdin or stdout. `left` names the files of its run.
    pub fn blame_idleness(&self, fault: &str, left: &[OsString]) -> Error {
        let mut names = BTreeSet::from_iter(left.iter().map(text::path));
        names.extend(self.program.named_files().into_iter().map(text::preview));
        for (path, date) in dated_files(&self.program) {
            if self.files_before.get(&path) != Some(&date) {
                names.extend(path.file_name().map(text::path));
            }
        }
        let mut fault = fault.to_string() + &self.advised(|lines| &lines.print);
        if !names.is_empty() {
            let names = text::join(names, ", ");
            fault += &format!("\nIt wrote or tried to use {names}, but hanoi passes no files.");
        }
        self.blame(&fault)
    }

    /// Runs the job in a new process, however that ends.
    pub fn run(&self, job: Job) -> Result<Run> {
        let run = self.program.run(job);
        let run =
            run.map_err(|error| error.reworded(|fault| blame(self.role, &self.path, fault)))?;
        self.program.check_the_machine(&run)?;
        Ok(run)
    }

    /// Why this run of the job did not end normally.
    pub fn explain_crash(&self, job: Job, run: &mut Run) -> Failure {
        let input = show_input(job.input);
        languages::diagnose(&self.program, job, run, LookFor::Line);
        Failure { input, ..Failure::of_ending(run, &self.program) }
    }

    /// The output of a run that ended normally, as it would be read from a saved file.
    pub fn text_of(&self, job: Job, run: &mut Run) -> Result<String> {
        if run.ending != Ending::Success || self.program.stderr(run).crash.is_some() {
            return Err(self.blame(&self.explain_crash(job, run).message()));
        }
        match text::utf8(&run.output) {
            Ok(output) => Ok(cases::clean(output)),
            Err(error) => Err(self.blame(&format!("its output {error}"))),
        }
    }
}

fn blame(role: Role, path: &Path, fault: &str) -> String {
    // A checker may crash because the output is wrong, so its fault does not clear the solution.
    let cleared = if role == Role::Checker { "" } else { ", not the solution" };
    format!("the {role} {} is at fault{cleared}: {}", text::path(path), fault.trim_end())
}

fn is_a_shell_script(path: &Path) -> bool {
    let script = files::read(path, 1).unwrap_or_default();
    let first_line = text::lines(&script).next().unwrap_or_default();
    first_line.starts_with(b"#!") && first_line.trim_ascii_end().ends_with(b"sh")
}

/// The files in the folder where the program runs, each with the time of its last change.
fn dated_files(program: &Program) -> BTreeMap<PathBuf, SystemTime> {
    let mut dates = BTreeMap::new();
    let Some(folder) = &program.launch.folder else { return dates };
    for path in files::paths_in(folder).into_iter().filter(|path| path.is_file()) {
        if let Ok(date) = path.metadata().and_then(|file| file.modified()) {
            dates.insert(path, date);
        }
    }
    dates
}
