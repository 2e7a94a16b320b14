//! Runs one program on one input, under its limits.
//!
//! Its three streams are files, as on most judges. Nothing can block on a full pipe, and solutions
//! that map or measure their input work.

use super::meter;
use super::os::{self, Group, Usage};
use super::program::{Limits, Program};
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
/// At this size the file is emptied, so that a flood cannot fill the disk.
const STDERR_STORED: u64 = 128 << 20;
/// A longer gap between two samples means that the judge itself was stopped or crowded out.
const LONGEST_GAP: Duration = Duration::from_millis(100);

pub struct Job<'a> {
    pub program: &'a Program,
    pub input: &'a str,
    /// They follow the program's own words.
    pub arguments: &'a [OsString],
    pub output_cap: u64,
    pub metering: Metering,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Metering {
    /// Through `meter`, so that the memory figure is the program's own.
    Exact,
    /// The figure may be that of the judge itself.
    Quick,
}

/// How many bytes a program may print.
pub fn output_cap(answer: &str) -> u64 {
    2 * answer.len() as u64 + (16 << 20)
}

#[derive(Clone, Default)]
pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    pub output: Vec<u8>,
    pub stderr: Vec<u8>,
    /// Its middle was dropped.
    pub is_stderr_cut: bool,
    /// What its three streams took on the disk.
    pub stream_bytes: u64,
    pub read_stdin: bool,
    /// What it left in its folder.
    pub files: Vec<OsString>,
    /// The processor time at which the output last grew.
    pub last_printed: Duration,
    /// The main stack grew again and again, to a good part of the memory.
    pub stack_grew_far: bool,
    /// Also if a limit is what gives the ending.
    pub has_crashed: bool,
}

impl Run {
    /// For an output that comes from a file.
    pub fn of_output(output: Vec<u8>) -> Run {
        Run { output, ..Run::default() }
    }
}

impl Program {
    /// For a run that gets no verdict, such as a compiler's, with generous limits of its own.
    pub fn run_aside(self, input: &str, seconds: u64) -> Result<Run> {
        let time = Duration::from_secs(seconds);
        let limits = Limits { time, memory_mb: 4096, ..Limits::default() };
        let program = &Program { limits, ..self };
        Job { program, input, arguments: &[], output_cap: 1 << 20, metering: Metering::Quick }.run()
    }
}

impl Job<'_> {
    pub fn run(&self) -> Result<Run> {
        let idle = || self.program.workspaces.lock().expect("no thread panics");
        let workspace = idle().pop();
        let mut workspace = workspace.map_or_else(Workspace::new, Ok)?;
        let run = self.run_in(&workspace);
        let files = workspace.clean()?;
        idle().push(workspace);
        let name = text::path(&self.program.words[0]);
        let mut run = run.map_err(|error| match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => workspace::no_room(&error),
            ErrorKind::NotFound => {
                format!("cannot run {name}: {error}. Is it installed and on the PATH?")
            }
            _ => format!("cannot run {name}: {error}"),
        })?;
        if self.crashed_with_its_stack(&run) {
            run.ending = Ending::FullStack;
        }
        Ok(Run { files, ..run })
    }

    /// A stack can fill up between two samples, and not every system shows its size. A large peak
    /// alone is no evidence either. But a peak that is halved with the stack is the stack's.
    fn crashed_with_its_stack(&self, run: &Run) -> bool {
        let stack_mb = self.program.limits.stack_mb.unwrap_or(u32::MAX.into());
        let is_suspect = run.has_crashed && run.usage.memory_kb > stack_mb * 900;
        if !is_suspect || run.ending == Ending::FullStack {
            return false;
        }
        let mut program = self.program.clone();
        program.environment.insert(meter::STACK_VARIABLE, (stack_mb / 2).to_string().into());
        // That run is not looked into again.
        program.limits.stack_mb = None;
        let again = Job { program: &program, metering: Metering::Exact, ..*self }.run();
        again.is_ok_and(|again| {
            again.has_crashed && again.usage.memory_kb + stack_mb * 400 < run.usage.memory_kb
        })
    }

    fn run_in(&self, workspace: &Workspace) -> io::Result<Run> {
        fs::write(&workspace.stdin, self.input)?;
        let mut stdin = File::open(&workspace.stdin)?;
        let mut command = self.command(workspace)?;
        // The copy shares its position, which tells afterwards whether anything was read.
        command.stdin(stdin.try_clone()?);
        let group = Group::spawn(&mut command, self.program.limits.sleep())?;
        let mut run = self.supervise(group, workspace)?;
        run.read_stdin = stdin.stream_position()? > 0;
        let Workspace { answer, stdout, stderr, .. } = workspace;
        run.output = read(if size(answer) > 0 { answer } else { stdout }, 0, self.output_cap)?;
        run.stream_bytes += self.input.len() as u64 + run.output.len() as u64;
        keep_stderr(&mut run, stderr)?;
        Ok(run)
    }

    /// Samples the processes every few milliseconds, until they end or pass a limit.
    fn supervise(&self, mut group: Group, workspace: &Workspace) -> io::Result<Run> {
        let limits = &self.program.limits;
        let memory_kb = limits.memory_mb * 1024;
        let mut run = Run::default();
        let mut printed = 0;
        let mut stack_kb = 0;
        let mut stack_growths = 0;
        let mut asleep = Duration::ZERO;
        let mut last_sample = Instant::now();
        loop {
            let exit = match group.wait_briefly()? {
                Some(exit) if self.is_metered() && exit.status == 0 => {
                    Some(meter::read(&workspace.meter)?)
                }
                exit => exit,
            };
            if os::caught_signal().is_some() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if let Some(exit) = exit {
                run.usage = run.usage.max(exit.usage);
            } else {
                let sample = group.sample();
                let is_awake = sample.is_awake || sample.usage.time > run.usage.time;
                run.usage = run.usage.max(sample.usage);
                stack_growths += u32::from(sample.stack_kb > stack_kb);
                stack_kb = stack_kb.max(sample.stack_kb);
                run.stack_grew_far = stack_growths > 2 && stack_kb > memory_kb / 8;
                if !is_awake {
                    asleep += last_sample.elapsed().min(LONGEST_GAP);
                }
                last_sample = Instant::now();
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
            run.has_crashed = matches!(own_ending, Some(Ending::Crash(_)));
            let is_over_memory = run.usage.memory_kb > memory_kb;
            // Filling a large stack takes time, and its overflow tells more than a TLE would.
            let patience = if exit.is_none() && run.stack_grew_far { 4 } else { 1 };
            run.ending = match own_ending {
                // The stack may be as large as the memory, so either limit can be what stops it.
                _ if stack_kb > memory_kb / 4 * 3 && (run.has_crashed || is_over_memory) => {
                    Ending::FullStack
                }
                _ if printed > self.output_cap => Ending::OverOutput,
                _ if is_over_memory => Ending::OverMemory,
                _ if run.usage.time > limits.time * patience => Ending::OverTime,
                Some(ending) => ending,
                None if asleep > limits.sleep() => Ending::Asleep,
                None => continue,
            };
            return Ok(run);
        }
    }

    fn is_metered(&self) -> bool {
        self.metering == Metering::Exact && os::MEASURES_USAGE
    }

    fn command(&self, workspace: &Workspace) -> io::Result<Command> {
        let words = &self.program.words;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        if self.is_metered() {
            command = Command::new(std::env::current_exe()?);
            command.arg(meter::FLAG).arg(&workspace.meter).args(words);
        }
        command.args(self.arguments);
        command.current_dir(self.program.folder.as_ref().unwrap_or(&workspace.folder.path));
        for name in &self.program.withheld {
            command.env_remove(name);
        }
        command.env("TMPDIR", &workspace.folder.path);
        command.envs(&self.program.environment);
        let stderr = File::options().append(true).create(true).open(&workspace.stderr)?;
        command.envs(self.program.answer_file.map(|name| (name, &workspace.answer)));
        let stdout = if self.program.ignores_stdout {
            stderr.try_clone()
        } else {
            File::create(&workspace.stdout)
        };
        command.stdout(stdout?).stderr(stderr);
        Ok(command)
    }
}

fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

/// Adds the file to what is kept, and drops the middle.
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
