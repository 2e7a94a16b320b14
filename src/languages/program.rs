//! A program that is ready to run: a solution or a tool, built from a source or ready-made.

use super::build::{Build, BuildError, Words, DRIVER};
use super::crashes::{is_sanitizer_frame, sanitizer_finding, with_own_backtrace};
use super::settings::{Role, Setup};
use super::source::Source;
use super::table::{self, Language};
use super::{environment, toolchain};
use crate::harness::{Ending, Job, Launch, Limits, Metering, Run};
use crate::text::{self, preview};
use crate::{files, notes, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicUsize;
use std::sync::OnceLock;

const EMPTY_PROGRAM_SECONDS: u64 = 5;
/// Parts of the paths of the system's own sources, as a sanitizer prints them.
const SYSTEM_PATHS: [&str; 6] =
    [" /usr/", "../", "/include/c++/", "libsanitizer", "compiler-rt", "/libc.so"];

/// A program as the user names it.
#[derive(Clone)]
pub enum Submitted {
    /// A source or an executable.
    File(PathBuf),
    Command(Words),
}

impl Default for Submitted {
    fn default() -> Submitted {
        Submitted::File(PathBuf::new())
    }
}

impl Submitted {
    /// The file, or the first word of the command.
    pub fn path(&self) -> &Path {
        match self {
            Submitted::File(path) => path,
            Submitted::Command(words) => words[0].as_ref(),
        }
    }

    /// Whether this is that file, or a command with that file among its words.
    pub fn names(&self, file: &Path) -> bool {
        let is_it = |path: &Path| files::are_one_file(path, file);
        match self {
            Submitted::File(path) => is_it(path),
            Submitted::Command(words) => words.iter().any(|word| is_it(word.as_ref())),
        }
    }

    /// `None` for an executable or a command.
    pub fn source(&self) -> Result<Option<Source>> {
        let Submitted::File(path) = self else { return Ok(None) };
        table::of_file(path).map(|language| Source::read(language, path)).transpose()
    }
}

pub struct Program {
    pub setup: Setup,
    pub limits: Limits,
    /// An executable or a command has no build.
    pub build: Option<Build>,
    pub launch: Launch,
    /// Why this machine runs no program of this language. The first run finds that out.
    machine_fault: OnceLock<Option<String>>,
    /// The command that runs a batch, built when it is first needed.
    pub(super) batch_words: OnceLock<Option<Words>>,
    /// How many batches in a row have saved no time.
    pub(super) wasted_batches: AtomicUsize,
}

pub struct Stderr {
    /// Without blank lines, and without the frames of a trace that are not the user's own.
    pub text: String,
    /// The line that names the cause of a crash.
    pub cause: Option<String>,
    /// This includes the crash of one thread, after which the exit status may be 0.
    pub shows_a_crash: bool,
    pub shows_a_full_heap: bool,
    pub shows_a_full_stack: bool,
}

impl Program {
    pub fn build(submitted: &Submitted, setup: &Setup) -> Result<Program, BuildError> {
        if let Some(source) = submitted.source()? {
            return Program::of_source(&source, setup);
        }
        let words = match submitted {
            Submitted::File(path) => vec![executable(path)?.into()],
            Submitted::Command(words) => words.clone(),
        };
        if setup.settings.compiler.is_some() || !setup.settings.flags.is_empty() {
            let languages = table::list();
            return Err(format!("--compiler and --flag need a source file: {languages}").into());
        }
        if setup.settings.sanitize {
            notes::add("--sanitize needs a source file, so this ran as it was built");
        }
        let launch = Launch {
            // A command may rely on relative paths. A brute force must not touch the user's files.
            folder: (!matches!(setup.role, Role::Brute | Role::Rival)).then(|| ".".into()),
            answer_file: setup.terms.site.output_file,
            ..environment::for_command(words, setup.terms.site.defines_online_judge)
        };
        let limits = environment::grant_stack(setup.limits(None, false), setup.role);
        Ok(Program::new(setup, limits, launch, None))
    }

    pub fn of_source(source: &Source, setup: &Setup) -> Result<Program, BuildError> {
        let build = toolchain::build(setup, source)?;
        Ok(Program::new(setup, build.limits.clone(), build.launch(), Some(build)))
    }

    fn new(setup: &Setup, limits: Limits, launch: Launch, build: Option<Build>) -> Program {
        Program {
            setup: setup.clone(),
            limits,
            build,
            launch,
            machine_fault: OnceLock::new(),
            batch_words: OnceLock::new(),
            wasted_batches: AtomicUsize::new(0),
        }
    }

    pub fn source(&self) -> Option<&Source> {
        self.build.as_ref().map(|build| &build.source)
    }

    pub fn named_files(&self) -> Vec<&str> {
        self.source().map_or(Vec::new(), Source::named_files)
    }

    /// Whether this run left stdin unread, as far as that can be told.
    pub fn ignored_its_input(&self, run: &Run) -> bool {
        let can_tell =
            self.source().is_some_and(|it| it.driver.is_none() && !it.may_reopen_stdin());
        can_tell && !run.read_stdin && !run.is_from_a_batch
    }

    /// An error means that the program is not to blame.
    pub fn run(&self, mut job: Job) -> Result<Run> {
        if self.source().is_some_and(|source| source.driver.is_some()) {
            // Stdin is left to the source's own code, which may read one line for a trial call.
            job.arguments = job.input.lines().map(OsString::from).collect();
            job.input = job.input.split_inclusive('\n').next().unwrap_or_default();
        }
        let run = match self.launch.run(&job, &self.limits) {
            Ok(run) if run.ending != Ending::OverMemory => run,
            // A quick run may report the memory of `hanoi`, and cannot start a script without `#!`.
            _ if job.metering == Metering::Quick => {
                self.launch.run(&Job { metering: Metering::Exact, ..job }, &self.limits)?
            }
            run => run?,
        };
        let find_fault =
            || toolchain::machine_fault(self.build.as_ref()?, &run, EMPTY_PROGRAM_SECONDS);
        self.machine_fault.get_or_init(find_fault).clone().map_or(Ok(run), Err)
    }

    pub fn stderr(&self, run: &Run) -> Stderr {
        let all = match &self.build {
            Some(build) => with_own_backtrace(build.renamed(&run.stderr)),
            None => String::from_utf8_lossy(&run.stderr).into_owned(),
        };
        let language = self.source().map(|source| source.language);
        let foreign_frames = language.map_or(&[][..], |language| language.foreign_frames);
        let indent = |line: &str| line.len() - line.trim_start().len();
        let mut text = String::new();
        let mut foreign_indent = None;
        for line in all.lines().take_while(|line| !line.starts_with("Shadow bytes around")) {
            // Python quotes a frame's source under it, indented further.
            if line.trim().is_empty() || foreign_indent.is_some_and(|frame| indent(line) > frame) {
                continue;
            }
            let has = |signs: &[&str]| signs.iter().any(|sign| line.contains(sign));
            let is_system = is_sanitizer_frame(line) && has(&SYSTEM_PATHS);
            let is_foreign = is_system || has(&[DRIVER]) || has(foreign_frames);
            foreign_indent = (is_foreign && indent(line) > 0).then(|| indent(line));
            if foreign_indent.is_none() {
                text += line;
                text.push('\n');
            }
        }
        // A command may be in any language.
        let languages = language.map_or(table::ALL, std::slice::from_ref);
        let cause = match sanitizer_finding(&text) {
            Some(finding) => Some(format!("a sanitizer found {finding}")),
            None => languages.iter().find_map(|language| (language.cause)(&text)).map(preview),
        };
        let shows = |sign: Option<&str>| sign.is_some_and(|sign| text.contains(sign));
        let reports_one = |it: &Language| it.crash_report.is_some_and(|sign| all.contains(sign));
        Stderr {
            cause,
            shows_a_crash: languages.iter().any(reports_one),
            shows_a_full_heap: language.is_some_and(|language| shows(language.full_heap)),
            shows_a_full_stack: language.is_some_and(|language| shows(language.full_stack)),
            text,
        }
    }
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
        table::list()
    ))
}
