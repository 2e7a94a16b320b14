//! Whether writing is what made a program slow.

use crate::harness::{ExitReason, RunResult};
use crate::languages::{LanguageKind, Program};

/// Writing can only be the cause if it happens this often, in pieces this small.
const MANY_WRITES: u64 = 5000;
const SMALL_WRITE_BYTES: u64 = 256;
/// The system must also have taken this share of the time, since each write is its work.
const SYSTEM_SHARE: f64 = 0.25;
/// Even a program that passes gets a note for this much on stderr.
const MUCH_STDERR_BYTES: u64 = 1 << 20;
const UNBUFFERED: &str =
    "Unbuffered output may be the cause: the program wrote a few bytes at a time.";
const USUAL_CAUSE: &str = "That happens if endl or println flushes every line.";
const FIX_IN_RUST: &str = "println! flushes every line. Use writeln!(out, …) instead, after: \
    use std::io::Write; let mut out = std::io::BufWriter::new(std::io::stdout().lock());";

/// The hint for a TLE that was caused by writing to stdout or stderr.
pub fn hint(run: &RunResult, program: &Program) -> Option<String> {
    let measurements = &run.measurements;
    let bytes = run.output.len() as u64 + measurements.stderr.stored;
    let are_small =
        measurements.writes > MANY_WRITES && bytes / measurements.writes < SMALL_WRITE_BYTES;
    let took_long = measurements.system_time > run.time().mul_f64(SYSTEM_SHARE);
    if run.exit_reason != ExitReason::TimeLimit || !are_small || !took_long {
        return None;
    }
    if measurements.stderr.stored > run.output.len() as u64 {
        return Some(format!("The program {}.", much_stderr(run)));
    }
    if measurements.last_printed < run.time() * 3 / 4 {
        return None;
    }
    let is_rust = program.source().is_some_and(|source| source.language.kind == LanguageKind::Rust);
    Some(format!("{UNBUFFERED} {}", if is_rust { FIX_IN_RUST } else { USUAL_CAUSE }))
}

/// The note on a program that passed.
pub fn note(run: &RunResult) -> Option<String> {
    if run.measurements.stderr.stored < MUCH_STDERR_BYTES {
        return None;
    }
    Some(format!("the program {}", much_stderr(run)))
}

fn much_stderr(run: &RunResult) -> String {
    let megabytes = run.measurements.stderr.stored as f64 / f64::from(1 << 20);
    format!(
        "wrote {megabytes:.1} MB to stderr, which takes time: remove dbg! and other debug output"
    )
}
