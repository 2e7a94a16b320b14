use crate::harness::stack::{state, Stack, StackSigns};
use crate::harness::Limits;
use std::time::Duration;

const MB: u64 = 1024;

#[test]
fn a_crash_is_an_overflow_only_if_the_stack_took_the_memory() {
    let limits = Limits { stack_mb: Some(100), ..Limits::new(Duration::from_secs(1), 100, "") };
    let running = StackSigns::default();
    let crashed = StackSigns { has_crashed: true, ..running };
    let large = StackSigns { peak_kb: 95 * MB, ..crashed };
    let rows = [
        (running, Stack::Normal),
        (crashed, Stack::Normal),
        (StackSigns { sampled_kb: 20 * MB, growths: 2, ..running }, Stack::Normal),
        (StackSigns { sampled_kb: 10 * MB, growths: 9, ..running }, Stack::Normal),
        (StackSigns { sampled_kb: 20 * MB, growths: 3, ..running }, Stack::Filling),
        (StackSigns { sampled_kb: 80 * MB, growths: 3, ..running }, Stack::Filling),
        (StackSigns { sampled_kb: 80 * MB, ..crashed }, Stack::Full),
        (StackSigns { sampled_kb: 80 * MB, peak_kb: 101 * MB, ..running }, Stack::Full),
        (StackSigns { peak_kb: 95 * MB, ..running }, Stack::Normal),
        (large, Stack::Suspect),
        (StackSigns { peak_with_half_kb: Some(48 * MB), ..large }, Stack::Full),
        (StackSigns { peak_with_half_kb: Some(95 * MB), ..large }, Stack::Normal),
    ];
    for (signs, expected) in rows {
        assert_eq!(state(signs, &limits), expected, "{signs:?}");
    }
    assert_eq!(state(large, &Limits { stack_mb: None, ..limits }), Stack::Normal);
}
