//! Runs one program on one input, under its limits.
//!
//! Its three streams are files, as on most judges. Nothing can block on a full pipe, and solutions
//! that map or measure their input work.

use super::launch::{Job, Launch, Limits, Metering};
use super::meter;
use super::stack::{self, Stack};
use super::verdict::Ending;
use super::watch::{self, Observed};
use super::workspace::{self, Workspace};
use crate::error::{Error, Result};
use crate::text;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek};
use std::process::Command;
use std::time::Duration;

const IS_IT_INSTALLED: &str = "Is it installed and on the PATH?";

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub output: Vec<u8>,
    pub observed: Observed,
    /// How many bytes stdin, stdout and stderr took on the disk.
    pub stream_bytes: u64,
    pub read_stdin: bool,
    /// The files that the program left in its temporary folder.
    pub files: Vec<OsString>,
    pub stack_was_filling: bool,
}

impl Run {
    /// Stands in for a run where only the output is at hand, as from a file or from a batch.
    pub fn of_output(output: Vec<u8>) -> Run {
        Run {
            ending: Ending::Success,
            output: without_windows_returns(output),
            observed: Observed::default(),
            stream_bytes: 0,
            read_stdin: true,
            files: Vec::new(),
            stack_was_filling: false,
        }
    }

    /// Processor time.
    pub fn time(&self) -> Duration {
        self.observed.usage.time
    }

    pub fn stderr(&self) -> &[u8] {
        &self.observed.stderr.bytes
    }

    /// Whether a signal ended the program. `ending` may name a limit that it had passed by then.
    pub fn has_crashed(&self) -> bool {
        self.observed.stack.has_crashed
    }
}

impl Launch {
    /// An error means that the program could not be run, or that the user pressed Ctrl-C.
    pub fn run(&self, job: &Job, limits: &Limits) -> Result<Run> {
        let mut run = self.run_once(job, limits)?;
        if stack::state(run.observed.stack, limits) == Stack::Suspect {
            let again = self.run_with_half_the_stack(job, limits)?;
            let crashed = if again.has_crashed() { &again } else { &run };
            run.observed.stack.peak_with_half_kb = Some(crashed.observed.usage.memory_kb);
        }
        match stack::state(run.observed.stack, limits) {
            Stack::Full => run.ending = Ending::FullStack,
            Stack::Filling => run.stack_was_filling = true,
            Stack::Normal | Stack::Suspect => {}
        }
        if run.ending != Ending::Success {
            workspace::expect_room(run.stream_bytes)?;
        }
        Ok(run)
    }

    /// For a run that gets no verdict, such as a compiler's. It has generous limits of its own.
    pub fn run_aside(&self, input: &str, seconds: u64) -> Result<Run> {
        let limits = Limits::new(Duration::from_secs(seconds), 4096, "our own choice");
        // Looking at a compiler's many threads every few milliseconds would slow it down.
        let job = Job { sampled_every: Duration::from_millis(80), ..Job::new(input, 1 << 20) };
        self.run(&job, &limits)
    }

    fn run_with_half_the_stack(&self, job: &Job, limits: &Limits) -> Result<Run> {
        let mut halved = self.clone();
        if let Some(stack_mb) = limits.stack_mb {
            halved.environment.insert(meter::STACK_VARIABLE, (stack_mb / 2).to_string().into());
        }
        halved.run_once(&Job { metering: Metering::Exact, ..job.clone() }, limits)
    }

    fn run_once(&self, job: &Job, limits: &Limits) -> Result<Run> {
        watch::expect_no_signal()?;
        let idle = self.idle_workspaces.lock().expect("no thread panics").pop();
        let mut workspace = match idle {
            Some(workspace) => workspace,
            None => Workspace::new()?,
        };
        let run = self.run_in(&workspace, job, limits);
        let files = workspace.clean()?;
        self.idle_workspaces.lock().expect("no thread panics").push(workspace);
        match run {
            Ok(run) => Ok(Run { files, ..run }),
            Err(error) => Err(self.explain(error)),
        }
    }

    fn explain(&self, error: io::Error) -> Error {
        let name = text::path(&self.words[0]);
        match error.kind() {
            ErrorKind::Interrupted => Error::Interrupted,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => workspace::no_room(&error),
            ErrorKind::PermissionDenied if workspace::is_temporary(self.words[0].as_ref()) => {
                workspace::no_execution(&error)
            }
            ErrorKind::NotFound => format!("cannot run {name}: {error}. {IS_IT_INSTALLED}").into(),
            _ => format!("cannot run {name}: {error}").into(),
        }
    }

    fn run_in(&self, workspace: &Workspace, job: &Job, limits: &Limits) -> io::Result<Run> {
        fs::write(&workspace.stdin, job.input)?;
        let mut stdin = File::open(&workspace.stdin)?;
        let mut command = self.command(workspace, job)?;
        // The copy shares its position, which tells afterwards whether anything was read.
        command.stdin(stdin.try_clone()?);
        let mut observed = Observed::default();
        let ending = observed.watch(&mut command, workspace, job, limits)?;
        observed.stderr.append(&workspace.stderr)?;

        let has_answer_file = watch::size(&workspace.answer) > 0;
        let file = if has_answer_file { &workspace.answer } else { &workspace.stdout };
        let output = watch::read(file, 0, job.output_cap)?;
        Ok(Run {
            ending,
            stream_bytes: job.input.len() as u64 + output.len() as u64 + observed.stderr.stored,
            read_stdin: stdin.stream_position()? > 0,
            observed,
            ..Run::of_output(output)
        })
    }

    fn command(&self, workspace: &Workspace, job: &Job) -> io::Result<Command> {
        let mut command = Command::new(&self.words[0]);
        if job.is_metered() {
            command = Command::new(std::env::current_exe()?);
            command.arg(meter::FLAG).arg(&workspace.meter).arg(&self.words[0]);
        }
        command.args(&self.words[1..]).args(&job.arguments);
        command.current_dir(self.folder.as_ref().unwrap_or(&workspace.folder.path));
        for name in &self.withheld {
            command.env_remove(name);
        }
        command.env("TMPDIR", &workspace.folder.path);
        command.envs(&self.environment);
        if let Some(library) = &self.preload {
            command.env(
                if job.is_metered() { meter::PRELOAD_VARIABLE } else { "LD_PRELOAD" },
                library,
            );
        }
        if let Some(name) = self.answer_file {
            command.env(name, &workspace.answer);
        }
        let stderr = File::options().append(true).create(true).open(&workspace.stderr)?;
        let stdout = if self.ignores_stdout {
            stderr.try_clone()?
        } else {
            File::create(&workspace.stdout)?
        };
        command.stdout(stdout).stderr(stderr);
        Ok(command)
    }
}

/// On Windows, C, Python and Java put a CR before every newline without being asked to.
fn without_windows_returns(output: Vec<u8>) -> Vec<u8> {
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
