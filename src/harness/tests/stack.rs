use crate::harness::stack::{state, StackSamples, StackState};
use crate::harness::Limits;
use std::time::Duration;

const MB: u64 = 1024;

#[test]
fn a_crash_is_an_overflow_only_if_the_stack_took_the_memory() {
    let limits = Limits { stack_mb: Some(100), ..Limits::new(Duration::from_secs(1), 100, "") };
    let running = StackSamples::default();
    let crashed = StackSamples { has_crashed: true, ..running };
    let large = StackSamples { peak_kb: 95 * MB, ..crashed };
    let rows = [
        (running, StackState::Normal),
        (crashed, StackState::Normal),
        (StackSamples { sampled_kb: 20 * MB, growths: 2, ..running }, StackState::Normal),
        (StackSamples { sampled_kb: 10 * MB, growths: 9, ..running }, StackState::Normal),
        (StackSamples { sampled_kb: 20 * MB, growths: 3, ..running }, StackState::Filling),
        (StackSamples { sampled_kb: 80 * MB, growths: 3, ..running }, StackState::Filling),
        (StackSamples { sampled_kb: 80 * MB, ..crashed }, StackState::Full),
        (StackSamples { sampled_kb: 80 * MB, peak_kb: 101 * MB, ..running }, StackState::Full),
        (StackSamples { peak_kb: 95 * MB, ..running }, StackState::Normal),
        (large, StackState::Suspect),
        (StackSamples { peak_with_half_kb: Some(48 * MB), ..large }, StackState::Full),
        (StackSamples { peak_with_half_kb: Some(95 * MB), ..large }, StackState::Normal),
    ];
    for (samples, expected) in rows {
        assert_eq!(state(samples, &limits), expected, "{samples:?}");
    }
    assert_eq!(state(large, &Limits { stack_mb: None, ..limits }), StackState::Normal);
}
