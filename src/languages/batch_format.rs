//! How the cases of a batch are written down for its runner, and how its output is read.
//!
//! In the input, each case is its argument (or nothing), a NUL, its input and a NUL. The runner
//! prints marks between two NULs: `start` at first, `INDEX MICROSECONDS KILOBYTES` after the output
//! of each case that exited normally, and `end` if it stops between two cases. So without `end`,
//! the case after the last mark has failed. Except on the JVM, the stderr of each case ends with a
//! NUL too.

use crate::harness::os::ResourceUsage;
use crate::harness::{RunRequest, RunResult};
use crate::util::text;
use std::time::Duration;

const START: &[u8] = b"\0start\0";
/// Room for a seed and two NULs.
const ARGUMENT_BYTES: usize = 12;

pub struct BatchOutput {
    /// The runs of the first cases, which all exited normally.
    pub runs: Vec<RunResult>,
    pub next_case_failed: bool,
}

pub fn encode(requests: &[RunRequest]) -> String {
    let bytes: usize = requests.iter().map(|request| request.input.len() + ARGUMENT_BYTES).sum();
    let mut input = String::with_capacity(bytes);
    for request in requests.iter().take_while(|request| !request.input.contains('\0')) {
        let argument = request.arguments.first().and_then(|word| word.to_str());
        input.extend([argument.unwrap_or_default(), "\0", request.input, "\0"]);
    }
    input
}

/// `None` if the runner did not even start.
pub fn decode(batch: &RunResult) -> Option<BatchOutput> {
    let mut parts = batch.output.strip_prefix(START)?.split(|&byte| byte == 0);
    let mut runs = Vec::new();
    let mut next_case_failed = true;
    while let (Some(output), Some(mark)) = (parts.next(), parts.next()) {
        let Some(usage) = usage_in(mark, runs.len()) else {
            next_case_failed = mark != b"end";
            break;
        };
        let mut run = RunResult::of_output(output.to_vec());
        run.measurements.usage = usage;
        runs.push(run);
    }
    let stderr = &batch.measurements.stderr;
    let complete_parts = stderr.start().iter().filter(|&&byte| byte == 0).count();
    if stderr.is_cut && complete_parts < runs.len() {
        runs.truncate(complete_parts);
        next_case_failed = false;
    }
    for (run, own) in runs.iter_mut().zip(stderr.start().split(|&byte| byte == 0)) {
        run.measurements.stderr.bytes = own.to_vec();
    }
    Some(BatchOutput { runs, next_case_failed })
}

fn usage_in(mark: &[u8], index: usize) -> Option<ResourceUsage> {
    let mut numbers = text::words(mark).map(text::whole_number);
    if numbers.next()?? != index as u64 {
        return None;
    }
    Some(ResourceUsage {
        time: Duration::from_micros(numbers.next()??),
        memory_kb: numbers.next()??,
    })
}
