//! What std does not offer: process groups, resource use and signals. All `unsafe` code is here.
//!
//! The widths of the C types on 32-bit Linux depend on the C library, so it gets the portable code.

#![allow(unsafe_code)]

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
#[path = "linux.rs"]
mod flavour;
#[cfg(target_os = "macos")]
#[path = "macos.rs"]
mod flavour;

#[cfg(any(all(target_os = "linux", target_pointer_width = "64"), target_os = "macos"))]
#[path = "unix.rs"]
mod platform;
#[cfg(not(any(all(target_os = "linux", target_pointer_width = "64"), target_os = "macos")))]
#[path = "portable.rs"]
mod platform;

pub use platform::{
    allow_stack, catch_signals, caught_signal, crash_name, ending, run_and_measure, Group,
    MEASURES_USAGE,
};

use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub time: Duration,
    /// The peak resident size of the largest process.
    pub memory_kb: u64,
}

impl Usage {
    pub fn max(self, other: Usage) -> Usage {
        Usage { time: self.time.max(other.time), memory_kb: self.memory_kb.max(other.memory_kb) }
    }
}

/// What running processes are doing at one moment.
#[derive(Default)]
pub struct Sample {
    pub usage: Usage,
    pub stack_kb: u64,
    /// Some thread runs, or waits only for a processor or a disk. False where that is not known.
    pub is_awake: bool,
}

#[derive(Clone, Copy)]
pub struct Exit {
    /// As the system gives it, with 0 for success. `ending` tells what it means.
    pub status: i32,
    pub usage: Usage,
}
