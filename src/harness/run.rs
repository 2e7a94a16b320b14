//! Runs one program on one input, under its limits.
//!
//! Its three streams are files, as on most judges. Nothing can block on a full pipe, and solutions
//! that map or measure their input work.

use super::launch::{sleep_limit, Job, Launch, Limits, Metering};
use super::meter;
use super::os::{self, Group, Usage};
use super::stack::{self, Stack, StackSigns};
use super::verdict::Ending;
use super::workspace::{self, Workspace};
use crate::{text, Result};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

/// This much of the start of stderr is kept, and as much of its end.
const STDERR_KEPT: u64 = 1 << 18;
/// At this size the file of stderr is emptied, so that a flood cannot fill the disk.
const STDERR_STORED: u64 = 128 << 20;
/// A longer gap between two samples means that `hanoi` itself was stopped or crowded out.
const LONGEST_GAP: Duration = Duration::from_millis(100);
/// A program that is filling its stack gets this many times its time limit, because the overflow
/// tells the user more than a TLE would.
const TIME_TO_FILL_A_STACK: u32 = 4;
const IS_IT_INSTALLED: &str = "Is it installed and on the PATH?";

#[derive(Clone, Default)]
pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    pub output: Vec<u8>,
    pub stderr: Vec<u8>,
    /// The middle of stderr was dropped.
    pub is_stderr_cut: bool,
    /// How many bytes stdin, stdout and stderr took on the disk.
    pub stream_bytes: u64,
    pub read_stdin: bool,
    /// The files that the program left in its temporary folder.
    pub files: Vec<OsString>,
    /// The processor time at which the output last grew.
    pub last_printed: Duration,
    /// How many times the program called the system to write, as far as the samples show.
    pub writes: u64,
    pub stack_was_filling: bool,
    /// The output comes from a process that ran many cases, so nothing else is known of the run.
    pub is_from_a_batch: bool,
    pub stack: StackSigns,
}

impl Run {
    /// Stands in for a run where only the output is at hand, as with a file.
    pub fn of_output(mut output: Vec<u8>) -> Run {
        drop_windows_returns(&mut output);
        Run { output, ..Run::default() }
    }
}

impl Launch {
    /// An error means that the program could not be run, or that the user pressed Ctrl-C.
    pub fn run(&self, job: &Job, limits: &Limits) -> Result<Run> {
        let mut run = self.run_once(job, limits)?;
        let is_suspect = stack::state(run.stack, limits) == Stack::Suspect;
        if let Some(stack_mb) = limits.stack_mb.filter(|_| is_suspect) {
            let mut halved = self.clone();
            halved.environment.insert(meter::STACK_VARIABLE, (stack_mb / 2).to_string().into());
            let again =
                halved.run_once(&Job { metering: Metering::Exact, ..job.clone() }, limits)?;
            let peak_kb = if again.stack.has_crashed { again.usage } else { run.usage }.memory_kb;
            run.stack.peak_with_half_kb = Some(peak_kb);
        }
        match stack::state(run.stack, limits) {
            Stack::Full => run.ending = Ending::FullStack,
            state => run.stack_was_filling = state == Stack::Filling,
        }
        if run.ending != Ending::Success {
            workspace::expect_room(run.stream_bytes)?;
        }
        Ok(run)
    }

    /// For a run that gets no verdict, such as a compiler's. It has generous limits of its own.
    pub fn run_aside(&self, input: &str, seconds: u64) -> Result<Run> {
        let time = Duration::from_secs(seconds);
        self.run(&Job::new(input, 1 << 20), &Limits { time, memory_mb: 4096, ..Limits::default() })
    }

    fn run_once(&self, job: &Job, limits: &Limits) -> Result<Run> {
        let idle = || self.idle_workspaces.lock().expect("no thread panics");
        let workspace = idle().pop();
        let mut workspace = workspace.map_or_else(Workspace::new, Ok)?;
        let run = self.run_in(&workspace, job, limits);
        let files = workspace.clean()?;
        idle().push(workspace);
        let name = text::path(&self.words[0]);
        run.map(|run| Run { files, ..run }).map_err(|error| match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => workspace::no_room(&error),
            ErrorKind::Interrupted => "interrupted".into(),
            ErrorKind::NotFound => format!("cannot run {name}: {error}. {IS_IT_INSTALLED}"),
            _ => format!("cannot run {name}: {error}"),
        })
    }

    fn run_in(&self, workspace: &Workspace, job: &Job, limits: &Limits) -> io::Result<Run> {
        fs::write(&workspace.stdin, job.input)?;
        let mut stdin = File::open(&workspace.stdin)?;
        let mut command = self.command(workspace, job)?;
        // The copy shares its position, which tells afterwards whether anything was read.
        command.stdin(stdin.try_clone()?);
        let mut run = supervise(&mut command, workspace, job, limits)?;
        run.read_stdin = stdin.stream_position()? > 0;
        let Workspace { answer, stdout, stderr, .. } = workspace;
        run.output = read(if size(answer) > 0 { answer } else { stdout }, 0, job.output_cap)?;
        run.stream_bytes += job.input.len() as u64 + run.output.len() as u64;
        drop_windows_returns(&mut run.output);
        keep_stderr(&mut run, stderr)?;
        Ok(run)
    }

    fn command(&self, workspace: &Workspace, job: &Job) -> io::Result<Command> {
        let mut command = Command::new(&self.words[0]);
        if is_metered(job) {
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
        command.envs(self.answer_file.map(|name| (name, &workspace.answer)));
        let stderr = File::options().append(true).create(true).open(&workspace.stderr)?;
        let stdout =
            if self.ignores_stdout { stderr.try_clone() } else { File::create(&workspace.stdout) };
        command.stdout(stdout?).stderr(stderr);
        Ok(command)
    }
}

/// Starts the command, and samples its processes until they end or pass a limit.
fn supervise(
    command: &mut Command,
    workspace: &Workspace,
    job: &Job,
    limits: &Limits,
) -> io::Result<Run> {
    let time = job.time.unwrap_or(limits.time);
    let mut group = Group::spawn(command, sleep_limit(time))?;
    let mut run = Run::default();
    let mut printed = 0;
    let mut asleep = Duration::ZERO;
    let mut last_sample = Instant::now();
    loop {
        let mut exit = group.wait_briefly()?;
        if is_metered(job) && exit.is_some_and(|exit| exit.status == 0) {
            exit = Some(meter::read(&workspace.meter)?);
        }
        if os::caught_signal().is_some() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        if let Some(exit) = exit {
            run.usage = run.usage.max(exit.usage);
        } else {
            let sample = group.sample();
            if !sample.is_awake && sample.usage.time <= run.usage.time {
                asleep += last_sample.elapsed().min(LONGEST_GAP);
            }
            last_sample = Instant::now();
            run.usage = run.usage.max(sample.usage);
            run.writes = run.writes.max(sample.writes);
            run.stack.growths += u32::from(sample.stack_kb > run.stack.sampled_kb);
            run.stack.sampled_kb = run.stack.sampled_kb.max(sample.stack_kb);
            if size(&workspace.stderr) > STDERR_STORED {
                keep_stderr(&mut run, &workspace.stderr)?;
                File::create(&workspace.stderr)?;
            }
        }
        let now_printed = size(&workspace.stdout).max(size(&workspace.answer));
        if now_printed > printed {
            printed = now_printed;
            run.last_printed = run.usage.time;
        }
        let own_ending = exit.map(|exit| os::ending(exit.status));
        run.stack.has_crashed = matches!(own_ending, Some(Ending::Crash(_)));
        run.stack.peak_kb = run.usage.memory_kb;
        let is_filling = exit.is_none() && stack::state(run.stack, limits) == Stack::Filling;
        let allowed_time = if is_filling { time * TIME_TO_FILL_A_STACK } else { time };
        run.ending = match own_ending {
            _ if printed > job.output_cap => Ending::OverOutput,
            _ if run.usage.memory_kb > limits.memory_mb * 1024 => Ending::OverMemory,
            _ if run.usage.time > allowed_time => Ending::OverTime,
            Some(ending) => ending,
            None if asleep > sleep_limit(time) => Ending::Asleep,
            None => continue,
        };
        return Ok(run);
    }
}

fn is_metered(job: &Job) -> bool {
    job.metering == Metering::Exact && os::MEASURES_USAGE
}

/// On Windows, C, Python and Java put a CR before every newline without being asked to.
fn drop_windows_returns(output: &mut Vec<u8>) {
    if cfg!(windows) {
        let mut next = output.clone().into_iter().skip(1);
        output.retain(|&byte| (byte, next.next()) != (b'\r', Some(b'\n')));
    }
}

fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

/// Appends the file to the stderr that the run keeps, and drops the middle of a long one.
fn keep_stderr(run: &mut Run, path: &Path) -> io::Result<()> {
    let length = size(path);
    run.stream_bytes += length.min(STDERR_STORED);
    let kept = &mut run.stderr;
    if length > 0 {
        kept.extend(read(path, 0, STDERR_KEPT)?);
        kept.extend(read(path, length.saturating_sub(STDERR_KEPT).max(STDERR_KEPT), STDERR_KEPT)?);
    }
    let half = STDERR_KEPT as usize;
    if kept.len() >= 2 * half {
        kept.splice(half..kept.len() - half, "\n…\n".bytes());
        run.is_stderr_cut = true;
    }
    Ok(())
}

fn read(path: &Path, from: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(size(path).min(most) as usize);
    if bytes.capacity() > 0 {
        let mut file = File::open(path)?;
        file.seek(SeekFrom::Start(from))?;
        file.take(most).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
