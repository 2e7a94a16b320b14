//! What std does not offer: process groups, resource use and signals. All `unsafe` code is here.

#![allow(unsafe_code)]

#[cfg(target_os = "linux")]
#[path = "linux.rs"]
mod flavour;
#[cfg(target_os = "macos")]
#[path = "macos.rs"]
mod flavour;

#[cfg(any(target_os = "linux", target_os = "macos"))]
#[path = "unix.rs"]
mod platform;
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
#[path = "portable.rs"]
mod platform;

pub use platform::*;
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

pub struct Exit {
    /// The signal or status, unless the process succeeded.
    pub failure: Option<String>,
    pub usage: Usage,
}

impl Exit {
    fn new(status: std::process::ExitStatus, usage: Usage) -> Exit {
        Exit { failure: (!status.success()).then(|| status.to_string()), usage }
    }
}
