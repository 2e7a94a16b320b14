//! Windows and other systems, with std alone: wall time, no memory figure, and no process group.

use super::usage::{Exit, Sample, Usage};
use crate::harness::verdict::Ending;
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

pub fn ending(status: i32) -> Ending {
    match status as u32 {
        0 => Ending::Success,
        0xC000_00FD => Ending::FullStack,
        0xC000_0000..=0xC0FF_FFFF => Ending::Crash(status),
        _ => Ending::Status(status),
    }
}

pub fn crash_name(exception: i32) -> String {
    format!("exception {exception:#x}")
}

pub fn own_peak_kb() -> u64 {
    0
}

pub fn run_and_measure(_command: &mut Command) -> io::Result<Exit> {
    Err(io::ErrorKind::Unsupported.into())
}

pub struct Group {
    child: process::Child,
    started: Instant,
}

impl Group {
    pub fn spawn(command: &mut Command, _lifetime: Duration) -> io::Result<Group> {
        Ok(Group { child: command.spawn()?, started: Instant::now() })
    }

    pub fn wait(&mut self, _longest: Duration) -> io::Result<Option<Exit>> {
        std::thread::sleep(Duration::from_millis(1));
        let status = self.child.try_wait()?;
        let usage = self.sample().usage;
        Ok(status.map(|status| Exit { status: status.code().unwrap_or(-1), usage }))
    }

    pub fn sample(&self) -> Sample {
        Sample { usage: Usage { time: self.started.elapsed(), memory_kb: 0 }, ..Sample::default() }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
