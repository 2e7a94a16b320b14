//! Starts a command, and samples its processes until they end or pass a limit.

use super::launch::{sleep_limit, Limits, RunRequest};
use super::memory_meter;
use super::os::{self, ProcessGroup, ProcessSample, ResourceUsage, WaitResult};
use super::stack::{self, StackSamples, StackState};
use super::temp_dirs::{RunDirectory, STARTING_A_PROCESS};
use super::verdict::ExitReason;
use crate::messages::error::{Error, Result};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

/// This much of the start of stderr is kept, and as much of its end.
const STDERR_KEPT: u64 = 1 << 18;
/// At this size the file of stderr is emptied, so that a flood cannot fill the disk.
const STDERR_STORED: u64 = 128 << 20;
/// A longer gap between two samples means that `hanoi` itself was paused or got no CPU time.
const LONGEST_GAP: Duration = Duration::from_millis(100);
/// A program that is filling its stack gets this many times its time limit, because the overflow
/// tells the user more than a TLE would.
const TIME_TO_FILL_A_STACK: u32 = 4;

/// What was measured while a program ran.
#[derive(Clone, Debug, Default)]
pub struct Measurements {
    pub usage: ResourceUsage,
    pub stack: StackSamples,
    /// The CPU time at which the output last grew.
    pub last_printed: Duration,
    /// How many times the program called the system to write, as far as the samples show.
    pub writes: u64,
    /// The part of its time that it spent in the system, likewise.
    pub system_time: Duration,
    pub stderr: CapturedStderr,
    printed_bytes: u64,
    asleep: Duration,
}

/// The start and the end of stderr.
#[derive(Clone, Debug, Default)]
pub struct CapturedStderr {
    pub bytes: Vec<u8>,
    /// The middle was dropped.
    pub is_cut: bool,
    /// How many bytes it took on the disk.
    pub stored: u64,
}

/// For long work that starts no process, and so would not notice Ctrl-C.
pub fn check_for_interrupt() -> Result<()> {
    match os::caught_signal() {
        Some(_) => Err(Error::Interrupted),
        None => Ok(()),
    }
}

impl Measurements {
    /// Runs the command to its end. After Ctrl-C the error is of the kind `Interrupted`.
    pub fn watch(
        &mut self,
        command: &mut Command,
        directory: &RunDirectory,
        request: &RunRequest,
        limits: &Limits,
    ) -> io::Result<ExitReason> {
        let time = request.time.unwrap_or(limits.time);
        let starting = STARTING_A_PROCESS.read().expect("no thread panics");
        let mut group = ProcessGroup::spawn(command, sleep_limit(time))?;
        drop(starting);
        let mut last_sample = Instant::now();
        loop {
            let mut exit = group.wait(request.sampled_every)?;
            if request.is_metered() && exit.is_some_and(|exit| exit.status == 0) {
                exit = Some(memory_meter::read(&directory.meter)?);
            }
            if os::caught_signal().is_some() || (exit.is_none() && (request.is_cancelled)()) {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if let Some(exit) = exit {
                self.add_exit(exit);
            } else {
                self.add_sample(group.sample(), last_sample.elapsed());
                last_sample = Instant::now();
                if size(&directory.stderr) > STDERR_STORED {
                    self.stderr.append(&directory.stderr)?;
                    File::create(&directory.stderr)?;
                }
            }
            self.add_output_size(size(&directory.stdout).max(size(&directory.answer)));
            if let Some(exit_reason) = self.exit_reason(exit, request, limits) {
                return Ok(exit_reason);
            }
        }
    }

    fn add_exit(&mut self, exit: WaitResult) {
        self.add_usage(exit.usage);
        self.stack.has_crashed = matches!(os::exit_reason(exit.status), ExitReason::Signal(_));
    }

    /// `gap` is the time since the last sample.
    fn add_sample(&mut self, sample: ProcessSample, gap: Duration) {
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

    fn add_usage(&mut self, usage: ResourceUsage) {
        self.usage = self.usage.max(usage);
        self.stack.peak_kb = self.usage.memory_kb;
    }

    fn add_output_size(&mut self, bytes: u64) {
        if bytes > self.printed_bytes {
            self.printed_bytes = bytes;
            self.last_printed = self.usage.time;
        }
    }

    /// `None` while the program runs within its limits. A broken limit counts before the exit code.
    fn exit_reason(
        &self,
        exit: Option<WaitResult>,
        request: &RunRequest,
        limits: &Limits,
    ) -> Option<ExitReason> {
        let time = request.time.unwrap_or(limits.time);
        let is_filling = exit.is_none() && stack::state(self.stack, limits) == StackState::Filling;
        let allowed_time = if is_filling { time * TIME_TO_FILL_A_STACK } else { time };
        if self.printed_bytes > request.output_cap {
            Some(ExitReason::OutputLimit)
        } else if self.usage.memory_kb > limits.memory_mb * 1024 {
            Some(ExitReason::MemoryLimit)
        } else if self.usage.time > allowed_time {
            Some(ExitReason::TimeLimit)
        } else if let Some(exit) = exit {
            Some(os::exit_reason(exit.status))
        } else if self.asleep > sleep_limit(time) {
            Some(ExitReason::IdleLimit)
        } else {
            None
        }
    }
}

impl CapturedStderr {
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
