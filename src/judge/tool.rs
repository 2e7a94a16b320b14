//! One of the user's tools: a generator, a brute force or a checker. Whatever goes wrong in a tool
//! is an error that names it, and never the solution's verdict.

use super::explain::{show_input, Failure};
use super::roles::Role;
use super::task::JudgingTask;
use super::tool_files::ToolFile;
use crate::harness::{cases, ExitReason, RunRequest, RunResult};
use crate::languages::{self, CodeSnippet, LookFor, Program, ProgramSpec, ToolSnippets, SHELL};
use crate::messages::error::{Error, Result};
use crate::util::files::{self, LARGEST_INPUT_MB};
use crate::util::text;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub const OUTPUT_CAP: u64 = LARGEST_INPUT_MB << 20;
const NO_ARGUMENTS: &str = "Give only the path of the file. You cannot pass arguments to a tool, \
    and a generator gets only its seed";

pub struct Tool {
    role: Role,
    path: PathBuf,
    pub program: Program,
    /// An executable may run in the user's folder. These are the files there before its first run.
    files_before: BTreeMap<PathBuf, SystemTime>,
}

impl Tool {
    pub fn build(role: Role, file: &ToolFile, task: &JudgingTask) -> Result<Tool> {
        let path = file.path(role)?;
        if !path.exists() && path.to_string_lossy().contains(' ') {
            return Err(format!("there is no file \"{}\". {NO_ARGUMENTS}", text::path(path)).into());
        }
        let spec = ProgramSpec::File(path.into());
        let options = task.build_options(role, &spec);
        // A generator or a checker is a whole program, even if the problem's solutions are
        // functions.
        let built = if options.rules.solves_the_problem {
            task.problem.build(&spec, &options)
        } else {
            Program::build(&spec, &options)
        };
        let error = match built {
            Ok(program) => {
                let files_before = files_with_dates(&program);
                return Ok(Tool { role, path: path.into(), program, files_before });
            }
            Err(error) => error,
        };
        let fault = match Failure::of_build(error) {
            Ok(failure) => failure.message().into(),
            Err(fault) => fault,
        };
        Err(fault.reworded(|fault| error_message(role, path, fault)))
    }

    pub fn error(&self, fault: &str) -> Error {
        error_message(self.role, &self.path, fault).into()
    }

    pub fn name(&self) -> String {
        text::path(&self.path)
    }

    /// The end of a sentence of advice: a line of code in the tool's language, if that is known.
    pub fn snippet(&self, pick: fn(&ToolSnippets) -> &CodeSnippet) -> String {
        match self.program.source() {
            Some(source) => format!(":{}", pick(&source.language.snippets)),
            None if is_a_shell_script(&self.path) => format!(":{}", pick(&SHELL)),
            None => ".".into(),
        }
    }

    /// The error for a tool that does not use stdin or stdout. `left` has the files that it
    /// created.
    pub fn no_output_error(&self, fault: &str, left: &[OsString]) -> Error {
        let mut names = BTreeSet::from_iter(left.iter().map(text::path));
        names.extend(self.program.named_files().into_iter().map(text::preview));
        for (path, date) in files_with_dates(&self.program) {
            if self.files_before.get(&path) != Some(&date) {
                names.extend(path.file_name().map(text::path));
            }
        }
        let mut fault = fault.to_string() + &self.snippet(|lines| &lines.print);
        if !names.is_empty() {
            let names = text::join(names, ", ");
            fault +=
                &format!("\nIt wrote or tried to use {names}, but it must use stdin and stdout.");
        }
        self.error(&fault)
    }

    /// Runs the request in a new process, however that ends.
    pub fn run(&self, request: RunRequest) -> Result<RunResult> {
        let run = self.program.run(request);
        let run = run
            .map_err(|error| error.reworded(|fault| error_message(self.role, &self.path, fault)))?;
        self.program.check_the_machine(&run)?;
        Ok(run)
    }

    /// Why this run of the request did not exit normally.
    pub fn explain_crash(&self, request: RunRequest, run: &mut RunResult) -> Failure {
        let input = show_input(request.input);
        languages::diagnose(&self.program, request, run, LookFor::Line);
        Failure { input, ..Failure::of_exit(run, &self.program) }
    }

    /// The output of a run that exited normally, as it would be read from a saved file.
    pub fn output_as_text(&self, request: RunRequest, run: &mut RunResult) -> Result<String> {
        if run.exit_reason != ExitReason::Success || self.program.stderr(run).crash.is_some() {
            return Err(self.error(&self.explain_crash(request, run).message()));
        }
        match text::utf8(&run.output) {
            Ok(output) => Ok(cases::normalize_line_ends(output)),
            Err(error) => Err(self.error(&format!("its output {error}"))),
        }
    }
}

fn error_message(role: Role, path: &Path, fault: &str) -> String {
    // A checker may crash because the output is wrong, so the solution may be at fault too.
    let cleared = if role == Role::Checker { "" } else { ", not the solution" };
    format!("the {role} {} is at fault{cleared}: {}", text::path(path), fault.trim_end())
}

fn is_a_shell_script(path: &Path) -> bool {
    let script = files::read(path, 1).unwrap_or_default();
    let first_line = text::lines(&script).next().unwrap_or_default();
    first_line.starts_with(b"#!") && first_line.trim_ascii_end().ends_with(b"sh")
}

/// The files in the folder where the program runs, each with the time of its last change.
fn files_with_dates(program: &Program) -> BTreeMap<PathBuf, SystemTime> {
    let mut dates = BTreeMap::new();
    let Some(folder) = &program.launch.folder else { return dates };
    for path in files::paths_in(folder).into_iter().filter(|path| path.is_file()) {
        if let Ok(date) = path.metadata().and_then(|file| file.modified()) {
            dates.insert(path, date);
        }
    }
    dates
}
