//! Tells a stack overflow from any other crash, which the system itself does not.

use super::launch::Limits;

/// A stack that has grown in this many samples, to this share of the memory limit, is still
/// filling.
const FILLING_GROWTHS: u32 = 3;
const FILLING_SHARE: f64 = 0.125;
/// A stack that has this share of the memory limit is what stopped the program.
const FULL_SHARE: f64 = 0.75;
/// A crash with a peak of this share of the stack's size may be an overflow that no sample saw.
const SUSPECT_SHARE: f64 = 0.88;
/// If half the stack lowers the peak by this share of the stack's size, the peak was the stack.
const CONFIRMING_SHARE: f64 = 0.39;

#[derive(Clone, Copy, Debug, Default)]
pub struct StackSamples {
    /// The largest size of the main stack in any sample, and how many samples saw it grow.
    pub sampled_kb: u64,
    pub growths: u32,
    pub peak_kb: u64,
    /// A signal ended the program. The run's `exit_reason` may name a limit that it had passed by
    /// then.
    pub has_crashed: bool,
    /// The peak of a second run that had half the stack, and crashed too.
    pub peak_with_half_kb: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StackState {
    Normal,
    Filling,
    /// A second run with half the stack will decide.
    Suspect,
    Full,
}

pub fn state(samples: StackSamples, limits: &Limits) -> StackState {
    // The stack may be as large as the memory, so either limit can be what stops it.
    let was_stopped = samples.has_crashed || samples.peak_kb > kilobytes(1.0, limits.memory_mb);
    if was_stopped && samples.sampled_kb > kilobytes(FULL_SHARE, limits.memory_mb) {
        return StackState::Full;
    }
    if let Some(stack_mb) = limits.stack_mb {
        if let Some(half_kb) = samples.peak_with_half_kb {
            let saved_kb = samples.peak_kb.saturating_sub(half_kb);
            if saved_kb > kilobytes(CONFIRMING_SHARE, stack_mb) {
                return StackState::Full;
            }
        } else if samples.has_crashed && samples.peak_kb > kilobytes(SUSPECT_SHARE, stack_mb) {
            return StackState::Suspect;
        }
    }
    let is_growing = samples.growths >= FILLING_GROWTHS;
    if is_growing && samples.sampled_kb > kilobytes(FILLING_SHARE, limits.memory_mb) {
        return StackState::Filling;
    }
    StackState::Normal
}

fn kilobytes(share: f64, of_megabytes: u64) -> u64 {
    (of_megabytes as f64 * 1024.0 * share) as u64
}
