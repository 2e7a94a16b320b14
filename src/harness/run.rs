//! Runs one program on one input, under its limits.
//!
//! Its stdin, stdout and stderr are files, as on most judges. So nothing can block on a full pipe,
//! and a solution may use `mmap` or ask for the size of its input.

use super::launch::{LaunchConfig, Limits, Metering, RunRequest};
use super::memory_meter;
use super::stack::{self, StackState};
use super::temp_dirs::{self, RunDirectory};
use super::verdict::ExitReason;
use super::watch::{self, Measurements};
use crate::messages::error::{Error, Result};
use crate::util::text;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek};
use std::process::Command;
use std::time::Duration;

const IS_IT_INSTALLED: &str = "Is it installed and on the PATH?";

#[derive(Clone, Debug)]
pub struct RunResult {
    pub exit_reason: ExitReason,
    pub output: Vec<u8>,
    pub measurements: Measurements,
    /// How many bytes stdin, stdout and stderr took on the disk.
    pub stream_bytes: u64,
    pub read_stdin: bool,
    /// The files that the program left in its temporary folder.
    pub files: Vec<OsString>,
    pub stack_was_filling: bool,
}

impl RunResult {
    /// For an output that comes from a file or from a batch, and not from a process of its own.
    pub fn of_output(output: Vec<u8>) -> RunResult {
        RunResult {
            exit_reason: ExitReason::Success,
            output: without_carriage_returns(output),
            measurements: Measurements::default(),
            stream_bytes: 0,
            read_stdin: true,
            files: Vec::new(),
            stack_was_filling: false,
        }
    }

    /// CPU time.
    pub fn time(&self) -> Duration {
        self.measurements.usage.time
    }

    pub fn stderr(&self) -> &[u8] {
        &self.measurements.stderr.bytes
    }

    /// Whether a signal ended the program. `exit_reason` may name a limit that it had passed by
    /// then.
    pub fn has_crashed(&self) -> bool {
        self.measurements.stack.has_crashed
    }
}

impl LaunchConfig {
    /// An error means that the program could not be run, or that the user pressed Ctrl-C.
    pub fn run(&self, request: &RunRequest, limits: &Limits) -> Result<RunResult> {
        let mut run = self.run_once(request, limits)?;
        if stack::state(run.measurements.stack, limits) == StackState::Suspect {
            let again = self.run_with_half_the_stack(request, limits)?;
            let crashed = if again.has_crashed() { &again } else { &run };
            run.measurements.stack.peak_with_half_kb = Some(crashed.measurements.usage.memory_kb);
        }
        match stack::state(run.measurements.stack, limits) {
            StackState::Full => run.exit_reason = ExitReason::StackOverflow,
            StackState::Filling => run.stack_was_filling = true,
            StackState::Normal | StackState::Suspect => {}
        }
        if run.exit_reason != ExitReason::Success {
            temp_dirs::check_disk_space(run.stream_bytes)?;
        }
        Ok(run)
    }

    /// For a run that gets no verdict, such as a compiler's. It has generous limits of its own.
    pub fn run_without_a_verdict(&self, input: &str, seconds: u64) -> Result<RunResult> {
        let limits = Limits::new(Duration::from_secs(seconds), 4096, "our own choice");
        // Looking at a compiler's many threads every few milliseconds would slow it down.
        let request = RunRequest {
            sampled_every: Duration::from_millis(80),
            ..RunRequest::new(input, 1 << 20)
        };
        self.run(&request, &limits)
    }

    fn run_with_half_the_stack(&self, request: &RunRequest, limits: &Limits) -> Result<RunResult> {
        let mut halved = self.clone();
        if let Some(stack_mb) = limits.stack_mb {
            halved
                .environment
                .insert(memory_meter::STACK_VARIABLE, (stack_mb / 2).to_string().into());
        }
        halved.run_once(&RunRequest { metering: Metering::Exact, ..request.clone() }, limits)
    }

    fn run_once(&self, request: &RunRequest, limits: &Limits) -> Result<RunResult> {
        watch::check_for_interrupt()?;
        let idle = self.idle_directories.lock().expect("no thread panics").pop();
        let mut directory = match idle {
            Some(directory) => directory,
            None => RunDirectory::new()?,
        };
        let run = self.run_in(&directory, request, limits);
        let files = directory.clean()?;
        self.idle_directories.lock().expect("no thread panics").push(directory);
        match run {
            Ok(run) => Ok(RunResult { files, ..run }),
            Err(error) => Err(self.explain(error)),
        }
    }

    fn explain(&self, error: io::Error) -> Error {
        let name = text::path(&self.words[0]);
        match error.kind() {
            ErrorKind::Interrupted => Error::Interrupted,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => temp_dirs::disk_full_error(&error),
            ErrorKind::PermissionDenied if temp_dirs::is_temporary(self.words[0].as_ref()) => {
                temp_dirs::noexec_error(&error)
            }
            ErrorKind::NotFound => format!("cannot run {name}: {error}. {IS_IT_INSTALLED}").into(),
            _ => format!("cannot run {name}: {error}").into(),
        }
    }

    fn run_in(
        &self,
        directory: &RunDirectory,
        request: &RunRequest,
        limits: &Limits,
    ) -> io::Result<RunResult> {
        fs::write(&directory.stdin, request.input)?;
        let mut stdin = File::open(&directory.stdin)?;
        let mut command = self.command(directory, request)?;
        // The copy shares its position, which tells afterwards whether anything was read.
        command.stdin(stdin.try_clone()?);
        let mut measurements = Measurements::default();
        let exit_reason = measurements.watch(&mut command, directory, request, limits)?;
        measurements.stderr.append(&directory.stderr)?;

        let has_answer_file = watch::size(&directory.answer) > 0;
        let file = if has_answer_file { &directory.answer } else { &directory.stdout };
        let output = watch::read(file, 0, request.output_cap)?;
        Ok(RunResult {
            exit_reason,
            stream_bytes: request.input.len() as u64
                + output.len() as u64
                + measurements.stderr.stored,
            read_stdin: stdin.stream_position()? > 0,
            measurements,
            ..RunResult::of_output(output)
        })
    }

    fn command(&self, directory: &RunDirectory, request: &RunRequest) -> io::Result<Command> {
        let mut command = Command::new(&self.words[0]);
        if request.is_metered() {
            command = Command::new(std::env::current_exe()?);
            command.arg(memory_meter::FLAG).arg(&directory.meter).arg(&self.words[0]);
        }
        command.args(&self.words[1..]).args(&request.arguments);
        command.current_dir(self.folder.as_ref().unwrap_or(&directory.folder.path));
        for name in &self.withheld {
            command.env_remove(name);
        }
        command.env("TMPDIR", &directory.folder.path);
        command.envs(&self.environment);
        if let Some(library) = &self.preload {
            command.env(
                if request.is_metered() { memory_meter::PRELOAD_VARIABLE } else { "LD_PRELOAD" },
                library,
            );
        }
        if let Some(name) = self.answer_file {
            command.env(name, &directory.answer);
        }
        let stderr = File::options().append(true).create(true).open(&directory.stderr)?;
        let stdout = if self.ignores_stdout {
            stderr.try_clone()?
        } else {
            File::create(&directory.stdout)?
        };
        command.stdout(stdout).stderr(stderr);
        Ok(command)
    }
}

/// On Windows, C, Python and Java put a CR before every newline without being asked to.
fn without_carriage_returns(output: Vec<u8>) -> Vec<u8> {
    if !cfg!(windows) {
        return output;
    }
    let mut kept = Vec::with_capacity(output.len());
    for byte in output {
        if byte == b'\n' && kept.last() == Some(&b'\r') {
            kept.pop();
        }
        kept.push(byte);
    }
    kept
}
