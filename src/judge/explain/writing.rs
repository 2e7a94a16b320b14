//! Whether writing is what made a program slow.

use crate::harness::{Ending, Run};
use crate::languages::{Kind, Program};

/// Writing can only be the cause if it happens this often, in pieces this small.
const MANY_WRITES: u64 = 5000;
const SMALL_WRITE_BYTES: u64 = 256;
/// The system must also have taken this share of the time, since each write is its work.
const SYSTEM_SHARE: f64 = 0.25;
/// Even a program that passes gets a note for this much on stderr.
const FLOOD_BYTES: u64 = 1 << 20;
const UNBUFFERED: &str =
    "Unbuffered output may be the cause: the program wrote a few bytes at a time.";
const CURE: &str = "It does so if endl or println flushes every line.";
const CURE_IN_RUST: &str = "println! flushes every line. Use writeln!(out, …) instead, after: \
    use std::io::Write; let mut out = std::io::BufWriter::new(std::io::stdout().lock());";

/// The hint for a TLE that came of writing, to either stream.
pub fn hint(run: &Run, program: &Program) -> Option<String> {
    let observed = &run.observed;
    let bytes = run.output.len() as u64 + observed.stderr.stored;
    let are_small = observed.writes > MANY_WRITES && bytes / observed.writes < SMALL_WRITE_BYTES;
    let took_long = observed.system_time > run.time().mul_f64(SYSTEM_SHARE);
    if run.ending != Ending::OverTime || !are_small || !took_long {
        return None;
    }
    if observed.stderr.stored > run.output.len() as u64 {
        return Some(format!("The program {}.", flood(run)));
    }
    if observed.last_printed < run.time() * 3 / 4 {
        return None;
    }
    let is_rust = program.source().is_some_and(|source| source.language.kind == Kind::Rust);
    Some(format!("{UNBUFFERED} {}", if is_rust { CURE_IN_RUST } else { CURE }))
}

/// The remark on a program that passed.
pub fn remark(run: &Run) -> Option<String> {
    if run.observed.stderr.stored < FLOOD_BYTES {
        return None;
    }
    Some(format!("the program {}", flood(run)))
}

fn flood(run: &Run) -> String {
    let megabytes = run.observed.stderr.stored as f64 / f64::from(1 << 20);
    format!(
        "wrote {megabytes:.1} MB to stderr, which takes time: remove dbg! and other debug output"
    )
}
