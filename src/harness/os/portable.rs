//! Windows and other systems, with std alone: wall time, no memory figure, and no process group.

use super::usage::{ProcessSample, ResourceUsage, WaitResult};
use crate::harness::verdict::ExitReason;
use std::io;
use std::process::{self, Command};
use std::time::{Duration, Instant};

pub const MEASURES_USAGE: bool = false;

pub fn catch_signals() {}

pub fn caught_signal() -> Option<u8> {
    None
}

pub fn allow_stack(_megabytes: u64) -> Option<u64> {
    None
}

pub fn exit_reason(status: i32) -> ExitReason {
    match status as u32 {
        0 => ExitReason::Success,
        0xC000_00FD => ExitReason::StackOverflow,
        0xC000_0000..=0xC0FF_FFFF => ExitReason::Signal(status),
        _ => ExitReason::Code(status),
    }
}

pub fn crash_name(exception: i32) -> String {
    format!("exception {exception:#x}")
}

pub fn own_peak_kb() -> u64 {
    0
}

pub fn run_and_measure(_command: &mut Command) -> io::Result<WaitResult> {
    Err(io::ErrorKind::Unsupported.into())
}

pub struct ProcessGroup {
    child: process::Child,
    started: Instant,
}

impl ProcessGroup {
    pub fn spawn(command: &mut Command, _lifetime: Duration) -> io::Result<ProcessGroup> {
        Ok(ProcessGroup { child: command.spawn()?, started: Instant::now() })
    }

    pub fn wait(&mut self, _longest: Duration) -> io::Result<Option<WaitResult>> {
        std::thread::sleep(Duration::from_millis(1));
        let status = self.child.try_wait()?;
        let usage = self.sample().usage;
        Ok(status.map(|status| WaitResult { status: status.code().unwrap_or(-1), usage }))
    }

    pub fn sample(&self) -> ProcessSample {
        ProcessSample {
            usage: ResourceUsage { time: self.started.elapsed(), memory_kb: 0 },
            ..ProcessSample::default()
        }
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
