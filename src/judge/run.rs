//! Runs one command under limits.
//!
//! Its three streams are files, as on most judges. Nothing can block on a full pipe, and solutions
//! that map or measure their input work.

use super::os::{self, Group, Usage};
use super::{meter, Limits, Scratch};
use crate::{text, Result};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

/// This much of the start of stderr is kept, and as much of its end.
const STDERR_KEPT: u64 = 1 << 18;
/// At this size the file is emptied, so that a flood cannot fill the disk.
const STDERR_STORED: u64 = 128 << 20;
/// A longer gap between two looks means that the judge itself was stopped or crowded out.
const LONGEST_GAP: Duration = Duration::from_millis(100);

/// A command, ready to run.
#[derive(Clone, Default)]
pub struct Program {
    pub words: Vec<OsString>,
    /// Otherwise it runs in the scratch folder. The user's own commands may rely on relative paths.
    pub in_current_dir: bool,
    pub environment: Vec<(&'static str, OsString)>,
    pub answer: Answer,
}

/// Where a program puts its answer. A file's path is in the environment variable of that name.
#[derive(Clone, Copy, Default)]
pub enum Answer {
    #[default]
    Stdout,
    FileOrStdout(&'static str),
    /// Stdout is then only for debugging, and joins stderr.
    File(&'static str),
}

pub struct Job<'a> {
    pub program: &'a Program,
    pub input: &'a str,
    pub limits: &'a Limits,
    pub output_cap: u64,
    /// Go through `meter`: slower, but the memory figure is the program's own.
    pub metered: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Ending {
    #[default]
    Exited,
    OverTime,
    Asleep,
    OverMemory,
    OverOutput,
}

#[derive(Default)]
pub struct Run {
    pub ending: Ending,
    /// The signal or status, if the program ended by itself and without success.
    pub failure: Option<String>,
    pub usage: Usage,
    pub output: Vec<u8>,
    pub stderr: Vec<u8>,
    pub read_stdin: bool,
    /// The processor time at which the output last grew.
    pub last_printed: Duration,
    /// The size of the main stack, and how often it was seen to grow.
    pub stack_kb: u64,
    pub stack_growths: u32,
}

impl Run {
    pub fn stack_grew_far(&self, limits: &Limits) -> bool {
        self.stack_growths > 2 && self.stack_kb > limits.memory_kb() / 8
    }
}

struct Files<'a> {
    stdin: &'a Path,
    stdout: &'a Path,
    stderr: &'a Path,
    answer: &'a Path,
    meter: &'a Path,
}

impl Job<'_> {
    pub fn run(&self, scratch: &Scratch) -> Result<Run> {
        let names = [".stdin", ".stdout", ".stderr", ".answer", ".meter"];
        let paths = names.map(|name| scratch.path().join(name));
        let [stdin, stdout, stderr, answer, meter] = &paths;
        let run = self.run_with(scratch.path(), &Files { stdin, stdout, stderr, answer, meter });
        // New files each time: a stray process that still holds these cannot spoil the next run.
        // Creating a file is a good part of a quick run's cost, so an unused stderr is kept.
        let is_unused =
            |path| path == stderr && run.as_ref().is_ok_and(|run| run.stderr.is_empty());
        for path in paths.iter().filter(|&path| !is_unused(path)) {
            _ = fs::remove_file(path);
        }
        run.map_err(|error| format!("cannot run {}: {error}", text::path(&self.program.words[0])))
    }

    fn run_with(&self, folder: &Path, files: &Files) -> io::Result<Run> {
        fs::write(files.stdin, self.input)?;
        let mut stdin = File::open(files.stdin)?;
        let mut command = self.command(folder, files)?;
        // The copy shares its position, which tells afterwards whether anything was read.
        command.stdin(stdin.try_clone()?);
        let group = Group::spawn(&mut command, self.limits.sleep())?;
        let mut run = self.supervise(group, files)?;
        run.read_stdin = stdin.stream_position()? > 0;
        let output = if size(files.answer) > 0 { files.answer } else { files.stdout };
        run.output = read(output, 0, self.output_cap)?;
        keep_stderr(&mut run.stderr, files.stderr)?;
        Ok(run)
    }

    /// Looks at the processes every few milliseconds, until they end or pass a limit.
    fn supervise(&self, mut group: Group, files: &Files) -> io::Result<Run> {
        let mut run = Run::default();
        let mut printed = 0;
        let mut asleep = Duration::ZERO;
        let mut last_look = Instant::now();
        loop {
            let exit = match group.wait_briefly()? {
                Some(exit) if self.is_metered() && exit.failure.is_none() => {
                    Some(meter::read(files.meter)?)
                }
                exit => exit,
            };
            if os::caught_signal().is_some() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            let has_exited = exit.is_some();
            if let Some(exit) = exit {
                run.usage = run.usage.max(exit.usage);
                run.failure = exit.failure;
            } else {
                let look = group.look();
                run.usage = run.usage.max(look.usage);
                run.stack_growths += u32::from(look.stack_kb > run.stack_kb);
                run.stack_kb = run.stack_kb.max(look.stack_kb);
                if !look.is_awake {
                    asleep += last_look.elapsed().min(LONGEST_GAP);
                }
                last_look = Instant::now();
                if size(files.stderr) > STDERR_STORED {
                    keep_stderr(&mut run.stderr, files.stderr)?;
                    File::create(files.stderr)?;
                }
            }
            let now_printed = size(files.stdout).max(size(files.answer));
            if now_printed > printed {
                printed = now_printed;
                run.last_printed = run.usage.time;
            }
            // Filling a large stack takes time, and its overflow tells more than a TLE would.
            let patience = if !has_exited && run.stack_grew_far(self.limits) { 4 } else { 1 };
            run.ending = match has_exited {
                _ if printed > self.output_cap => Ending::OverOutput,
                _ if run.usage.memory_kb > self.limits.memory_kb() => Ending::OverMemory,
                _ if run.usage.time > self.limits.time * patience => Ending::OverTime,
                true => Ending::Exited,
                false if asleep > self.limits.sleep() => Ending::Asleep,
                false => continue,
            };
            return Ok(run);
        }
    }

    fn is_metered(&self) -> bool {
        self.metered && os::MEASURES_USAGE
    }

    fn command(&self, folder: &Path, files: &Files) -> io::Result<Command> {
        let words = &self.program.words;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        if self.is_metered() {
            command = meter::command(files.meter, words)?;
        }
        if !self.program.in_current_dir {
            command.current_dir(folder);
        }
        // Unbuffered Python is several times slower, and a backtrace buries Rust's panic message.
        command.env_remove("PYTHONUNBUFFERED").env_remove("RUST_BACKTRACE");
        command.env("ONLINE_JUDGE", "true").env("TMPDIR", folder);
        command.envs(self.program.environment.iter().cloned());
        let stderr = File::options().append(true).create(true).open(files.stderr)?;
        match self.program.answer {
            Answer::Stdout => command.stdout(File::create(files.stdout)?),
            Answer::FileOrStdout(name) => {
                command.env(name, files.answer).stdout(File::create(files.stdout)?)
            }
            Answer::File(name) => command.env(name, files.answer).stdout(stderr.try_clone()?),
        };
        command.stderr(stderr);
        Ok(command)
    }
}

fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

/// Adds the file to what is kept, and drops the middle.
fn keep_stderr(kept: &mut Vec<u8>, path: &Path) -> io::Result<()> {
    let length = size(path);
    if length > 0 {
        kept.extend(read(path, 0, STDERR_KEPT)?);
        kept.extend(read(path, length.saturating_sub(STDERR_KEPT).max(STDERR_KEPT), STDERR_KEPT)?);
    }
    let half = STDERR_KEPT as usize;
    if kept.len() >= 2 * half {
        kept.splice(half..kept.len() - half, "\n…\n".bytes());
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
