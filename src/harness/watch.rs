//! Starts a command, and samples its processes until they end or pass a limit.

use super::launch::{sleep_limit, Job, Limits};
use super::meter;
use super::os::{self, Exit, Group, Sample, Usage};
use super::stack::{self, Stack, StackSigns};
use super::verdict::Ending;
use super::workspace::{Workspace, STARTING_A_PROCESS};
use crate::error::{Error, Result};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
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

/// What watching a program has shown.
#[derive(Clone, Debug, Default)]
pub struct Observed {
    pub usage: Usage,
    pub stack: StackSigns,
    /// The processor time at which the output last grew.
    pub last_printed: Duration,
    /// How many times the program called the system to write, as far as the samples show.
    pub writes: u64,
    /// The part of its time that it spent in the system, likewise.
    pub system_time: Duration,
    pub stderr: KeptStderr,
    printed_bytes: u64,
    asleep: Duration,
}

/// The start and the end of stderr.
#[derive(Clone, Debug, Default)]
pub struct KeptStderr {
    pub bytes: Vec<u8>,
    /// The middle was dropped.
    pub is_cut: bool,
    /// How many bytes it took on the disk.
    pub stored: u64,
}

/// For long work that starts no process, and so would not notice Ctrl-C.
pub fn expect_no_signal() -> Result<()> {
    match os::caught_signal() {
        Some(_) => Err(Error::Interrupted),
        None => Ok(()),
    }
}

impl Observed {
    /// Runs the command to its end. After Ctrl-C the error is of the kind `Interrupted`.
    pub fn watch(
        &mut self,
        command: &mut Command,
        workspace: &Workspace,
        job: &Job,
        limits: &Limits,
    ) -> io::Result<Ending> {
        let time = job.time.unwrap_or(limits.time);
        let starting = STARTING_A_PROCESS.read().expect("no thread panics");
        let mut group = Group::spawn(command, sleep_limit(time))?;
        drop(starting);
        let mut last_sample = Instant::now();
        loop {
            let mut exit = group.wait(job.sampled_every)?;
            if job.is_metered() && exit.is_some_and(|exit| exit.status == 0) {
                exit = Some(meter::read(&workspace.meter)?);
            }
            if os::caught_signal().is_some() || (exit.is_none() && (job.is_cancelled)()) {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if let Some(exit) = exit {
                self.add_exit(exit);
            } else {
                self.add_sample(group.sample(), last_sample.elapsed());
                last_sample = Instant::now();
                if size(&workspace.stderr) > STDERR_STORED {
                    self.stderr.append(&workspace.stderr)?;
                    File::create(&workspace.stderr)?;
                }
            }
            self.add_output_size(size(&workspace.stdout).max(size(&workspace.answer)));
            if let Some(ending) = self.ending(exit, job, limits) {
                return Ok(ending);
            }
        }
    }

    fn add_exit(&mut self, exit: Exit) {
        self.add_usage(exit.usage);
        self.stack.has_crashed = matches!(os::ending(exit.status), Ending::Crash(_));
    }

    /// `gap` is the time since the last sample.
    fn add_sample(&mut self, sample: Sample, gap: Duration) {
        if !sample.is_awake && sample.usage.time <= self.usage.time {
            self.asleep += gap.min(LONGEST_GAP);
        }
        self.add_usage(sample.usage);
        self.system_time = self.system_time.max(sample.system_time);
        self.writes = self.writes.max(sample.writes);
        if sample.stack_kb > self.stack.sampled_kb {
            self.stack.growths += 1;
            self.stack.sampled_kb = sample.stack_kb;
        }
    }

    fn add_usage(&mut self, usage: Usage) {
        self.usage = self.usage.max(usage);
        self.stack.peak_kb = self.usage.memory_kb;
    }

    fn add_output_size(&mut self, bytes: u64) {
        if bytes > self.printed_bytes {
            self.printed_bytes = bytes;
            self.last_printed = self.usage.time;
        }
    }

    /// `None` while the program runs within its limits. A limit counts before its own ending.
    fn ending(&self, exit: Option<Exit>, job: &Job, limits: &Limits) -> Option<Ending> {
        let time = job.time.unwrap_or(limits.time);
        let is_filling = exit.is_none() && stack::state(self.stack, limits) == Stack::Filling;
        let allowed_time = if is_filling { time * TIME_TO_FILL_A_STACK } else { time };
        if self.printed_bytes > job.output_cap {
            Some(Ending::OverOutput)
        } else if self.usage.memory_kb > limits.memory_mb * 1024 {
            Some(Ending::OverMemory)
        } else if self.usage.time > allowed_time {
            Some(Ending::OverTime)
        } else if let Some(exit) = exit {
            Some(os::ending(exit.status))
        } else if self.asleep > sleep_limit(time) {
            Some(Ending::Asleep)
        } else {
            None
        }
    }
}

impl KeptStderr {
    /// All of it, or what comes before the cut.
    pub fn start(&self) -> &[u8] {
        if self.is_cut {
            return &self.bytes[..STDERR_KEPT as usize];
        }
        &self.bytes
    }
    /// Adds what the file holds, and drops the middle of a long text.
    pub fn append(&mut self, path: &Path) -> io::Result<()> {
        let length = size(path);
        self.stored += length.min(STDERR_STORED);
        if length > 0 {
            let end = length.saturating_sub(STDERR_KEPT).max(STDERR_KEPT);
            self.bytes.extend(read(path, 0, STDERR_KEPT)?);
            self.bytes.extend(read(path, end, STDERR_KEPT)?);
        }
        let half = STDERR_KEPT as usize;
        if self.bytes.len() >= 2 * half {
            self.bytes.splice(half..self.bytes.len() - half, "\n…\n".bytes());
            self.is_cut = true;
        }
        Ok(())
    }
}

/// A missing file has the size 0.
pub fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

/// At most `most` bytes of the file, from the offset `from` on.
pub fn read(path: &Path, from: u64, most: u64) -> io::Result<Vec<u8>> {
    let length = size(path).min(most);
    let mut bytes = Vec::with_capacity(length as usize);
    if length > 0 {
        let mut file = File::open(path)?;
        file.seek(SeekFrom::Start(from))?;
        file.take(most).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
