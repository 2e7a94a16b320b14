//! One of the user's tools: a generator, a brute force or a checker. Whatever goes wrong in a tool
//! is an error that names it, and never the solution's verdict.

use super::failure::{show_input, Failure};
use super::problem::{Each, Problem};
use crate::files::{self, LARGEST_INPUT_MB};
use crate::harness::{cases, Ending, Job, Run};
use crate::languages::{self, Program, Role, Series, Setup, Submitted, ToolLines, SHELL};
use crate::{text, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::SystemTime;

pub const OUTPUT_CAP: u64 = LARGEST_INPUT_MB << 20;
/// Files such as `gen.in` or `checker.h` are no programs.
const NO_PROGRAMS: [&str; 8] = ["in", "out", "ans", "txt", "md", "h", "hpp", "class"];
const NO_ARGUMENTS: &str =
    "Name the file alone, and no command: a generator gets only its seed as \
    an argument, and the other tools get none of yours";

pub struct Tool {
    path: PathBuf,
    pub program: Program,
    pub has_printed: AtomicBool,
    /// The files in the folder where it runs, before its first run.
    files_before: BTreeMap<PathBuf, SystemTime>,
}

/// The role that a file has by its name.
fn role_of(path: &Path) -> Option<Role> {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match &*path.file_stem()?.to_str()?.to_lowercase() {
        _ if NO_PROGRAMS.contains(&&*ending) || ending.ends_with('~') => None,
        "gen" => Some(Role::Generator),
        "brute" => Some(Role::Brute),
        "checker" => Some(Role::Checker),
        _ => None,
    }
}

/// Whether the file is a tool, a source or a header.
pub fn is_code(path: &Path) -> bool {
    let is_a_header = path.extension().is_some_and(|ending| ending == "h" || ending == "hpp");
    role_of(path).is_some() || languages::of_file(path).is_some() || is_a_header
}

/// The file in a problem's folder that has this role.
pub fn find(role: Role, folder: &Path) -> Result<Option<PathBuf>> {
    let mut paths = files::paths_in(folder);
    paths.retain(|path| role_of(path) == Some(role) && path.is_file());
    // An executable beside a source was most likely made from it, and may be stale.
    if paths.iter().any(|path| languages::of_file(path).is_some()) {
        paths.retain(|path| languages::of_file(path).is_some());
    }
    if let [one, other, ..] = &paths[..] {
        let [one, other] = [one, other].map(text::path);
        return Err(format!("both {one} and {other} could be the {role}: keep one"));
    }
    Ok(paths.pop())
}

fn blame(role: Role, path: &Path, fault: &str) -> String {
    // A checker may crash because the output is wrong, so its fault does not clear the solution.
    let cleared = if role == Role::Checker { "" } else { ", not the solution" };
    format!("the {role} {} is at fault{cleared}: {}", text::path(path), fault.trim_end())
}

/// The files in the folder where the program runs, each with the time of its last change.
fn dated_files(program: &Program) -> BTreeMap<PathBuf, SystemTime> {
    let date = |path: &Path| path.metadata().ok().filter(Metadata::is_file)?.modified().ok();
    let paths = program.launch.folder.iter().flat_map(|folder| files::paths_in(folder));
    paths.filter_map(|path| Some((path.clone(), date(&path)?))).collect()
}

impl Tool {
    pub fn build(problem: &dyn Problem, path: &Path, setup: &Setup) -> Result<Tool> {
        if !path.exists() && path.to_string_lossy().contains(' ') {
            return Err(format!("there is no file \"{}\". {NO_ARGUMENTS}", text::path(path)));
        }
        // A generator or a checker is a whole program, whatever form the problem's solutions have.
        let problem = if setup.role.solves() { problem } else { Default::default() };
        let program = problem.build(&Submitted::File(path.into()), setup).map_err(|error| {
            let fault = Failure::of_build(error).map_or_else(|fault| fault, |it| it.message());
            blame(setup.role, path, &fault)
        })?;
        let files_before = dated_files(&program);
        Ok(Tool { path: path.into(), program, files_before, has_printed: false.into() })
    }

    pub fn blame(&self, fault: &str) -> String {
        blame(self.program.setup.role, &self.path, fault)
    }

    pub fn lines(&self) -> &ToolLines {
        self.program.source().map_or(&SHELL, |source| &source.language.tool_lines)
    }

    /// The error for a tool that does not use stdin or stdout. `left` names the files of its run.
    pub fn blame_idleness(&self, fault: &str, left: &[OsString]) -> String {
        let mut names = BTreeSet::from_iter(left.iter().map(text::path));
        names.extend(self.program.named_files().into_iter().map(text::preview));
        for (path, date) in dated_files(&self.program) {
            if self.files_before.get(&path) != Some(&date) {
                names.extend(path.file_name().map(text::path));
            }
        }
        let mut fault = format!("{fault}, with a line such as: {}", self.lines().print);
        if !names.is_empty() {
            let names = text::join(names, ", ");
            fault += &format!("\nIt wrote or tried to use {names}, but hanoi passes no files.");
        }
        self.blame(&fault)
    }

    /// What a generator or a brute force prints for each job. `accept` also gets the job's position.
    pub fn outputs<'a, T>(
        &'a self,
        jobs: Vec<Job<'a>>,
        accept: impl Fn(usize, &Run, String) -> Result<T> + 'a,
    ) -> Each<'a, T> {
        let mut series = Series::new(&self.program, jobs.clone());
        Box::new(jobs.into_iter().enumerate().map(move |(position, job)| {
            let take = |run: Result<Run>| {
                let run = run.map_err(|error| self.blame(&error))?;
                accept(position, &run, self.text_of(&run, job.input)?)
            };
            let run = series.run(position, OUTPUT_CAP);
            if run.as_ref().is_ok_and(|run| run.is_from_a_batch) {
                return take(run).or_else(|_| take(self.program.run(job.clone())));
            }
            take(run)
        }))
    }

    /// The output of a run that ended normally, as it would be read from a saved file.
    fn text_of(&self, run: &Run, input: &str) -> Result<String> {
        if run.ending != Ending::Success || self.program.stderr(run).shows_a_crash {
            let failure = Failure::of_ending(run, &self.program);
            return Err(self.blame(&Failure { input: show_input(input), ..failure }.message()));
        }
        self.has_printed.fetch_or(!run.output.trim_ascii().is_empty(), Ordering::Relaxed);
        let text = text::utf8(&run.output).map(cases::clean);
        text.map_err(|error| self.blame(&format!("its output {error}")))
    }
}
