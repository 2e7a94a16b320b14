//! How the cases of a batch are written down for its runner, and how its output is read.
//!
//! In the input, each case is its argument (or nothing), a NUL, its input and a NUL. The runner prints
//! marks between two NULs: `start` at first, `INDEX MICROSECONDS KILOBYTES` after the output of each
//! case that ended normally, and `end` if it stops between two cases. So without `end`, the case after
//! the last mark has failed. Except on the JVM, the stderr of each case ends with a NUL too.

use crate::harness::os::Usage;
use crate::harness::{Job, Run};
use crate::text;
use std::time::Duration;

const START: &[u8] = b"\0start\0";
/// Room for a seed and two NULs.
const ARGUMENT_BYTES: usize = 12;

pub struct BatchOutput {
    /// The runs of the first cases, which all ended normally.
    pub runs: Vec<Run>,
    pub next_case_failed: bool,
}

pub fn encode(jobs: &[Job]) -> String {
    let bytes: usize = jobs.iter().map(|job| job.input.len() + ARGUMENT_BYTES).sum();
    let mut input = String::with_capacity(bytes);
    for job in jobs.iter().take_while(|job| !job.input.contains('\0')) {
        let argument = job.arguments.first().and_then(|word| word.to_str());
        input.extend([argument.unwrap_or_default(), "\0", job.input, "\0"]);
    }
    input
}

/// `None` if the runner did not even start.
pub fn decode(batch: &Run) -> Option<BatchOutput> {
    let mut parts = batch.output.strip_prefix(START)?.split(|&byte| byte == 0);
    let mut runs = Vec::new();
    let mut next_case_failed = true;
    while let (Some(output), Some(mark)) = (parts.next(), parts.next()) {
        let Some(usage) = usage_in(mark, runs.len()) else {
            next_case_failed = mark != b"end";
            break;
        };
        let mut run = Run::of_output(output.to_vec());
        run.observed.usage = usage;
        runs.push(run);
    }
    let stderr = &batch.observed.stderr;
    let complete_parts = stderr.start().iter().filter(|&&byte| byte == 0).count();
    if stderr.is_cut && complete_parts < runs.len() {
        runs.truncate(complete_parts);
        next_case_failed = false;
    }
    for (run, own) in runs.iter_mut().zip(stderr.start().split(|&byte| byte == 0)) {
        run.observed.stderr.bytes = own.to_vec();
    }
    Some(BatchOutput { runs, next_case_failed })
}

fn usage_in(mark: &[u8], index: usize) -> Option<Usage> {
    let mut numbers = text::words(mark).map(text::whole_number);
    if numbers.next()?? != index as u64 {
        return None;
    }
    Some(Usage { time: Duration::from_micros(numbers.next()??), memory_kb: numbers.next()?? })
}
