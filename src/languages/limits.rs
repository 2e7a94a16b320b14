//! The limits in force: the problem's, the language's allowance, and what the user asks for.

use super::{Language, Options};
use crate::judge::Limits;
use crate::problems::Problem;
use std::time::Duration;

/// What a language with an allowance gets for its virtual machine, beyond the problem's limit.
const EXTRA_MB: u64 = 128;

/// A limit that the user gives holds as given, whatever the language.
pub fn in_force(problem: &Problem, language: Option<&Language>, options: &Options) -> Limits {
    let seconds = problem.seconds.amount();
    let megabytes = problem.megabytes.amount();
    let mut limits = Limits {
        time: Duration::from_secs(seconds),
        memory_mb: megabytes,
        time_origin: problem.seconds.origin().into(),
        memory_origin: problem.megabytes.origin().into(),
    };
    if let Some(Language { name, has_allowance: true, .. }) = language {
        limits.time = Duration::from_secs(3 * seconds + 2);
        limits.time_origin = format!("our own choice for {name}: 3 × {seconds} s + 2 s");
        limits.memory_mb += EXTRA_MB;
        limits.memory_origin = format!("our own choice for {name}: {megabytes} + {EXTRA_MB} MB");
    }
    if let Some(time) = options.time_limit {
        limits.time = time;
        limits.time_origin = "set by --time-limit".into();
    }
    if let Some(megabytes) = options.memory_limit_mb {
        limits.memory_mb = megabytes;
        limits.memory_origin = "set by --memory-limit".into();
    }
    limits
}

/// Leaves room for a sanitizer's own cost.
pub fn for_sanitizer(limits: Limits) -> Limits {
    Limits {
        time: 10 * limits.time + Duration::from_secs(1),
        memory_mb: 4 * limits.memory_mb + 256,
        time_origin: format!(
            "our own choice for --sanitize: 10 × {} s + 1 s",
            limits.time.as_secs_f64()
        ),
        memory_origin: format!("our own choice for --sanitize: 4 × {} + 256 MB", limits.memory_mb),
    }
}

/// Leaves the extra memory, or half of a small limit, to the virtual machine itself.
pub fn heap_mb(limits: &Limits) -> u64 {
    let megabytes = limits.memory_mb;
    megabytes.saturating_sub(EXTRA_MB).max(megabytes.min(EXTRA_MB) / 2).max(8)
}
