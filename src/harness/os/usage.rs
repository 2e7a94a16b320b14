//! What the system reports about a process.

use std::time::Duration;

#[derive(Clone, Copy, Debug, Default)]
pub struct ResourceUsage {
    pub time: Duration,
    /// The peak resident size of the largest process.
    pub memory_kb: u64,
}

impl ResourceUsage {
    pub fn max(self, other: ResourceUsage) -> ResourceUsage {
        ResourceUsage {
            time: self.time.max(other.time),
            memory_kb: self.memory_kb.max(other.memory_kb),
        }
    }
}

/// What running processes are doing at one moment.
#[derive(Default)]
pub struct ProcessSample {
    pub usage: ResourceUsage,
    /// The part of the time that the system spent on their calls. 0 where that is not known.
    pub system_time: Duration,
    pub stack_kb: u64,
    /// How many times they have called the system to write. 0 where that is not known.
    pub writes: u64,
    /// Some thread runs, or waits only for a processor or a disk. False where that is not known.
    pub is_awake: bool,
}

#[derive(Clone, Copy)]
pub struct WaitResult {
    /// As the system gives it, with 0 for success. `exit_reason` tells what it means.
    pub status: i32,
    pub usage: ResourceUsage,
}
