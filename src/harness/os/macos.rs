//! Watching running processes on macOS.

use super::usage::{ProcessSample, ResourceUsage};
use std::ffi::c_int;
use std::time::Duration;

pub type PollCount = std::ffi::c_uint;
pub const RESIDENT_UNITS_PER_KB: u64 = 1024;
pub const NO_CORE_DUMP: u64 = 0;
pub const RLIMIT_AS: c_int = 5;

const RUSAGE_INFO_V0: c_int = 0;

extern "C" {
    fn mach_timebase_info(numerator_and_denominator: *mut [u32; 2]) -> c_int;
    fn proc_listpgrppids(group: c_int, pids: *mut c_int, bytes: c_int) -> c_int;
    fn proc_pid_rusage(pid: c_int, flavour: c_int, info: *mut [u64; 12]) -> c_int;
}

pub fn watch(_pid: c_int, _lifetime: Duration) -> Option<std::os::fd::OwnedFd> {
    None
}

pub fn members(group: c_int) -> impl Iterator<Item = ProcessSample> {
    let mut pids = [0; 256];
    let mut nanos_per_tick = [1, 1];
    // SAFETY: each buffer is as large as stated, or as the structure that it stands for.
    unsafe {
        mach_timebase_info(&mut nanos_per_tick);
        proc_listpgrppids(group, pids.as_mut_ptr(), size_of_val(&pids) as c_int)
    };
    pids.into_iter().filter(|&pid| pid > 0).map(move |pid| {
        let mut info = [0; 12];
        // SAFETY: the buffer has the size of this flavour, and stays zero on failure.
        unsafe { proc_pid_rusage(pid, RUSAGE_INFO_V0, &mut info) };
        // `rusage_info_v0` has a UUID, two times in Mach ticks, four words, and the resident size.
        let [_, _, user, system, _, _, _, _, resident, ..] = info;
        let nanos = (user + system) * u64::from(nanos_per_tick[0]) / u64::from(nanos_per_tick[1]);
        let usage = ResourceUsage { time: Duration::from_nanos(nanos), memory_kb: resident / 1024 };
        ProcessSample { usage, ..ProcessSample::default() }
    })
}
