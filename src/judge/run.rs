//! Runs one command under limits.
//!
//! Its three streams are files, as on most judges. Nothing can block on a full pipe, and solutions
//! that map or measure their input work.

use super::limits::Limits;
use super::os::{self, Group, Usage};
use super::{meter, Scratch};
use crate::{text, Result};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const STDERR_KEPT: u64 = 1 << 20;
/// At this size the file is emptied, so that a flood cannot fill the disk.
const STDERR_STORED: u64 = 8 << 20;

/// A command, ready to run.
#[derive(Default)]
pub struct Program {
    pub words: Vec<OsString>,
    /// Otherwise it runs in the scratch folder. The user's own commands may rely on relative paths.
    pub in_current_dir: bool,
    pub environment: &'static [(&'static str, &'static str)],
}

pub struct Job<'a> {
    pub program: &'a Program,
    pub input: &'a str,
    pub limits: Limits,
    pub output_cap: u64,
    /// Names a file that replaces stdout, if the program writes to it.
    pub output_variable: Option<&'a str>,
    /// Go through `meter`: slower, but the memory figure is the program's own.
    pub metered: bool,
}

pub enum Ending {
    Finished,
    Failed(String),
    OverTime,
    OverWallTime,
    OverMemory,
    OverOutput,
}

pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    pub output: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Job<'_> {
    pub fn run(&self, scratch: &Scratch) -> Result<Run> {
        let names = [".stdin", ".stdout", ".stderr", ".answer", ".meter"];
        let paths = names.map(|name| scratch.path().join(name));
        scratch.write(names[0], self.input)?;
        let run = self.supervise(scratch.path(), paths.each_ref().map(AsRef::as_ref));
        // New files each time: a stray process that still holds these cannot spoil the next run.
        paths.iter().for_each(|path| _ = fs::remove_file(path));
        run.map_err(|error| format!("cannot run {}: {error}", text::path(&self.program.words[0])))
    }

    fn supervise(
        &self,
        folder: &Path,
        [stdin, stdout, stderr, answer, report]: [&Path; 5],
    ) -> io::Result<Run> {
        let metered = self.metered && os::MEASURES_USAGE;
        let mut command = self.command(folder, metered.then_some(report))?;
        command.envs(self.output_variable.map(|variable| (variable, answer)));
        let errors = File::options().append(true).create(true).open(stderr)?;
        command.stdin(File::open(stdin)?).stdout(File::create(stdout)?).stderr(errors);
        let output_file = || {
            if self.output_variable.is_some() && size(answer) > 0 {
                answer
            } else {
                stdout
            }
        };

        let (started, mut usage, mut early_stderr) = (Instant::now(), Usage::default(), Vec::new());
        let mut group = Group::spawn(&mut command, self.limits.wall)?;
        let ending = loop {
            let exit = match group.wait_briefly()? {
                Some(exit) if metered && exit.failure.is_none() => Some(meter::read(report)?),
                exit => exit,
            };
            if os::caught_signal().is_some() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            usage =
                usage.max(exit.as_ref().map_or_else(|| group.usage_so_far(), |exit| exit.usage));
            match exit {
                _ if size(stdout).max(size(answer)) > self.output_cap => break Ending::OverOutput,
                _ if usage.memory_kb > self.limits.memory_kb => break Ending::OverMemory,
                _ if usage.time > self.limits.time => break Ending::OverTime,
                Some(exit) => break exit.failure.map_or(Ending::Finished, Ending::Failed),
                None if started.elapsed() > self.limits.wall => break Ending::OverWallTime,
                None if size(stderr) > STDERR_STORED => {
                    early_stderr = read_end(stderr)?;
                    File::create(stderr)?;
                }
                None => {}
            }
        };
        drop(group);
        let output = read(output_file(), 0, self.output_cap)?;
        Ok(Run { ending, usage, output, stderr: [early_stderr, read_end(stderr)?].concat() })
    }

    fn command(&self, folder: &Path, report: Option<&Path>) -> io::Result<Command> {
        let words = &self.program.words;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        if let Some(report) = report {
            command = meter::command(report, words)?;
        }
        if !self.program.in_current_dir {
            command.current_dir(folder);
        }
        // Unbuffered Python is several times slower, and a backtrace buries Rust's panic message.
        command.env_remove("PYTHONUNBUFFERED").env_remove("RUST_BACKTRACE");
        command.env("ONLINE_JUDGE", "true").env("TMPDIR", folder);
        command.envs(self.program.environment.iter().copied());
        Ok(command)
    }
}

fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

fn read_end(stderr: &Path) -> io::Result<Vec<u8>> {
    read(stderr, size(stderr).saturating_sub(STDERR_KEPT), STDERR_KEPT)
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
