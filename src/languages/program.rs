//! A program that is ready to run: a solution or a tool, built from a source or ready-made.

use super::batch::{self, BatchQueue, BatchState};
use super::build::{Build, BuildError};
use super::options::{BuildOptions, RuntimeChecks};
use super::program_spec::ProgramSpec;
use super::source::Source;
use super::stderr::ParsedStderr;
use super::{environment, table, toolchain};
use crate::harness::{os, ExitReason, LaunchConfig, Limits, Metering, RunRequest, RunResult};
use crate::messages::error::{Error, Result};
use crate::messages::notes::{NoteKind, NoteList};
use std::ffi::OsString;
use std::sync::OnceLock;

const EMPTY_PROGRAM_SECONDS: u64 = 5;

pub struct Program {
    pub options: BuildOptions,
    pub limits: Limits,
    /// An executable or a command has no build.
    pub build: Option<Build>,
    pub launch: LaunchConfig,
    pub notes: NoteList,
    /// Why this machine runs no program of this language. The first run finds that out.
    machine_fault: OnceLock<Option<String>>,
    batch_state: BatchState,
    /// The build for `diagnostic_run.rs`, which is made only after a failure.
    pub(super) rebuilt: OnceLock<Option<Box<Program>>>,
}

impl Program {
    pub fn build(spec: &ProgramSpec, options: &BuildOptions) -> Result<Program, BuildError> {
        match spec.source()? {
            Some(source) => Program::of_source(&source, options),
            None => Ok(Program::of_command(spec.words()?, options)?),
        }
    }

    pub fn of_source(source: &Source, options: &BuildOptions) -> Result<Program, BuildError> {
        let mut build = toolchain::build(options, source)?;
        // A generator gets the library in every run, so there it must not keep the program from
        // starting.
        if options.rules.takes_a_seed
            && build.batch_library.as_ref().is_some_and(|it| !batch::can_load(it, &build))
        {
            build.batch_library = None;
        }
        let notes = build.notes.clone();
        Ok(Program {
            notes,
            ..Program::new(options, build.limits.clone(), build.launch(), Some(build))
        })
    }

    fn of_command(words: Vec<OsString>, options: &BuildOptions) -> Result<Program, String> {
        if options.compiler.is_some() || !options.flags.is_empty() {
            return Err(format!("--compiler and --flag need a source file: {}", table::list()));
        }
        let mut notes = NoteList::default();
        if options.checks == RuntimeChecks::Sanitize {
            let note = "--sanitize needs a source file, so this ran as it was built";
            notes.add(NoteKind::SanitizerNotUsed, note);
        }
        let mut launch = environment::for_command(words);
        launch.answer_file = options.site.output_file;
        if options.site.defines_online_judge {
            environment::define_online_judge(&mut launch);
        }
        // A command may rely on relative paths.
        if options.rules.runs_in_current_folder {
            launch.folder = Some(".".into());
        }
        let limits =
            environment::raise_stack_limit(options.limits.clone(), options.rules, &mut notes);
        Ok(Program { notes, ..Program::new(options, limits, launch, None) })
    }

    fn new(
        options: &BuildOptions,
        limits: Limits,
        launch: LaunchConfig,
        build: Option<Build>,
    ) -> Program {
        Program {
            options: options.clone(),
            limits,
            build,
            launch,
            notes: NoteList::default(),
            machine_fault: OnceLock::new(),
            batch_state: BatchState::default(),
            rebuilt: OnceLock::new(),
        }
    }

    pub fn source(&self) -> Option<&Source> {
        self.build.as_ref().map(|build| &build.source)
    }

    pub fn named_files(&self) -> Vec<&str> {
        self.source().map_or(Vec::new(), Source::named_files)
    }

    /// Whether this run left stdin unread, as far as that can be told.
    pub fn ignored_its_input(&self, run: &RunResult) -> bool {
        let Some(source) = self.source() else { return false };
        !run.read_stdin && source.driver.is_none() && !source.may_reopen_stdin()
    }

    /// Runs the request in a new process. An error means that the program is not at fault.
    pub fn run(&self, mut request: RunRequest) -> Result<RunResult> {
        if self.source().is_some_and(|source| source.driver.is_some()) {
            // Stdin is left to the source's own code, which may read one line for a trial call.
            request.arguments = request.input.lines().map(OsString::from).collect();
            request.input = request.input.split_inclusive('\n').next().unwrap_or_default();
        }
        let run = self.launch.run(&request, &self.limits);
        // A quick run may report the memory of `hanoi`, and cannot start a script without `#!`.
        let is_in_doubt = match &run {
            Ok(run) => {
                run.exit_reason == ExitReason::MemoryLimit
                    && run.measurements.usage.memory_kb <= os::own_peak_kb()
            }
            Err(error) => *error != Error::Interrupted,
        };
        if request.metering == Metering::Quick && is_in_doubt {
            return self
                .launch
                .run(&RunRequest { metering: Metering::Exact, ..request }, &self.limits);
        }
        run
    }

    /// An error if no program of this language runs on this machine. The first run decides that.
    pub fn check_the_machine(&self, run: &RunResult) -> Result<()> {
        let Some(build) = &self.build else { return Ok(()) };
        match self
            .machine_fault
            .get_or_init(|| toolchain::machine_fault(build, run, EMPTY_PROGRAM_SECONDS))
        {
            Some(fault) => Err(Error::Machine(fault.clone())),
            None => Ok(()),
        }
    }

    /// What the program printed, with its source under the name that the user knows.
    pub fn readable(&self, printed: &[u8]) -> String {
        match &self.build {
            Some(build) => build.with_user_paths(printed),
            None => String::from_utf8_lossy(printed).into_owned(),
        }
    }

    pub fn stderr(&self, run: &RunResult) -> ParsedStderr {
        match &self.build {
            Some(build) => ParsedStderr::of_source(run, build),
            None => ParsedStderr::of_command(run),
        }
    }

    pub fn batches<'a>(&'a self, requests: Vec<RunRequest<'a>>) -> BatchQueue<'a> {
        BatchQueue::new(self.build.as_ref(), &self.batch_state, requests)
    }

    /// Whether many requests at once are quicker than one at a time.
    pub fn gains_from_batches(&self) -> bool {
        self.build.as_ref().is_some_and(|build| self.batch_state.saves_time(build))
    }

    /// From now on every request gets a process of its own.
    pub fn stop_batches(&self) {
        self.batch_state.stop();
    }
}
