//! How much time, memory and output a program may use.

use crate::problems::Case;
use std::time::Duration;

pub const MB: u64 = 1 << 20;

pub struct Limits {
    /// Processor time.
    pub time: Duration,
    pub memory_mb: u64,
    /// Where each limit comes from, such as "the problem's limit".
    pub time_origin: String,
    pub memory_origin: String,
}

impl Limits {
    pub fn for_compilers() -> Limits {
        let time = Duration::from_secs(120);
        Limits { time, memory_mb: 4096, time_origin: String::new(), memory_origin: String::new() }
    }

    /// How long a program may sleep or wait. Waiting for a busy processor does not count.
    pub fn sleep(&self) -> Duration {
        2 * self.time + Duration::from_secs(1)
    }

    pub fn memory_kb(&self) -> u64 {
        self.memory_mb * 1024
    }

    pub fn describe_time(&self) -> String {
        format!("{} s ({})", self.time.as_secs_f64(), self.time_origin)
    }

    pub fn describe_memory(&self) -> String {
        format!("{} MB ({})", self.memory_mb, self.memory_origin)
    }
}

pub fn output_cap(case: &Case) -> u64 {
    2 * case.answer.len() as u64 + 16 * MB
}
