//! How much time, memory and output a solution may use.

use crate::problems::{Case, Problem};
use std::time::Duration;

pub const MB: u64 = 1 << 20;
/// What Python and Java get beyond a problem's memory limit.
const EXTRA_MB: u64 = 128;

/// What the user asked for.
#[derive(Clone, Copy)]
pub struct Options {
    pub exact: bool,
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u64>,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub wall: Duration,
    pub memory_kb: u64,
}

impl Limits {
    pub const COMPILER: Limits = Limits {
        time: Duration::from_secs(60),
        wall: Duration::from_secs(120),
        memory_kb: 4 << 20,
    };

    /// A limit that the user gives holds as given, whatever the language.
    pub fn new(problem: &Problem, is_slow: bool, options: Options) -> Limits {
        let (seconds, megabytes) = match is_slow {
            true => (3 * problem.seconds + 2, problem.megabytes + EXTRA_MB),
            false => (problem.seconds, problem.megabytes),
        };
        let time = options.time_limit.unwrap_or(Duration::from_secs(seconds));
        let memory_kb = options.memory_limit_mb.unwrap_or(megabytes) * 1024;
        Limits { time, wall: 2 * time + Duration::from_secs(1), memory_kb }
    }

    /// Leaves the extra memory, or half of a small limit, to the virtual machine itself.
    pub fn java_heap_mb(&self) -> u64 {
        let megabytes = self.memory_kb / 1024;
        megabytes.saturating_sub(EXTRA_MB).max(megabytes.min(EXTRA_MB) / 2).max(8)
    }
}

pub fn output_cap(case: &Case) -> u64 {
    2 * case.answer.len() as u64 + 16 * MB
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn python_and_java_get_more_unless_limits_are_given() {
        let problem = crate::problems::find("zoj2954").unwrap();
        let limits = |is_slow, seconds: Option<u64>, memory_limit_mb| {
            let options = Options {
                exact: false,
                time_limit: seconds.map(Duration::from_secs),
                memory_limit_mb,
            };
            let limits = Limits::new(problem, is_slow, options);
            (limits.time.as_secs(), limits.memory_kb / 1024)
        };
        assert_eq!(limits(false, None, None), (2, 64));
        assert_eq!(limits(true, None, None), (8, 192));
        assert_eq!(limits(true, None, None), (8, 192));
        assert_eq!(limits(true, Some(1), Some(32)), (1, 32));
    }
}
