//! Watching running processes on Linux.

use super::usage::{ProcessSample, ResourceUsage};
use std::ffi::{c_int, c_long};
use std::fs;
use std::os::fd::{FromRawFd, OwnedFd};
use std::path::Path;
use std::time::Duration;

pub type PollCount = std::ffi::c_ulong;
pub const RESIDENT_UNITS_PER_KB: u64 = 1;
/// A limit of 0 does not stop a core dump that is piped to a program, but a limit of 1 does.
pub const NO_CORE_DUMP: u64 = 1;
pub const RLIMIT_AS: c_int = 9;

const SYS_PIDFD_OPEN: c_long = 434;
const RLIMIT_CPU: c_int = 0;
const RLIMIT_FSIZE: c_int = 1;
const MILLIS_PER_TICK: u64 = 10;

extern "C" {
    fn getpgid(pid: c_int) -> c_int;
    fn prlimit(pid: c_int, kind: c_int, new: *const [u64; 2], old: *mut [u64; 2]) -> c_int;
    fn syscall(number: c_long, ...) -> c_long;
}

/// The descriptor becomes readable when the process ends. Kernels before 5.3 have none.
pub fn watch(pid: c_int, lifetime: Duration) -> Option<OwnedFd> {
    // These generous limits stop a runaway program if `hanoi` itself is killed.
    let seconds = 2 * lifetime.as_secs() + 10;
    for (kind, limit) in [(RLIMIT_CPU, seconds), (RLIMIT_FSIZE, 1 << 30)] {
        // SAFETY: the new limit is a live pair, and the old one may be null.
        unsafe { prlimit(pid, kind, &[limit; 2], std::ptr::null_mut()) };
    }
    // SAFETY: pidfd_open takes two integers.
    let fd = unsafe { syscall(SYS_PIDFD_OPEN, c_long::from(pid), 0 as c_long) };
    if fd < 0 {
        return None;
    }
    // SAFETY: the descriptor is new, so nobody else owns it.
    Some(unsafe { OwnedFd::from_raw_fd(fd as c_int) })
}

pub fn members(group: c_int) -> impl Iterator<Item = ProcessSample> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let pids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    // SAFETY: getpgid takes no pointers.
    pids.filter(move |&pid| unsafe { getpgid(pid) } == group).filter_map(sample)
}

fn sample(pid: c_int) -> Option<ProcessSample> {
    let folder = Path::new("/proc").join(pid.to_string());
    let stat = read_stat(&folder)?;
    // Fields 14 to 17 of proc(5) are the user and system times of the process and of its children.
    let mut times = Vec::new();
    for ticks in stat.split_whitespace().skip(14 - 3).take(4) {
        times.push(Duration::from_millis(ticks.parse::<u64>().ok()? * MILLIS_PER_TICK));
    }
    let time = times.iter().sum();
    let system_time = *times.get(1)?;
    let io = fs::read(folder.join("io")).unwrap_or_default();
    let status = [fs::read(folder.join("status")).ok()?, io].concat();
    let status = String::from_utf8_lossy(&status);
    let names = ["\nVmRSS:", "\nVmStk:", "\nsyscw:"];
    let [memory_kb, stack_kb, writes] = names.map(|name| number_after(name, &status).unwrap_or(0));
    let threads = fs::read_dir(folder.join("task")).ok()?.flatten();
    let mut stats = threads.filter_map(|thread| read_stat(&thread.path()));
    let is_awake = stats.any(|stat| stat.starts_with(['R', 'D']));
    Some(ProcessSample {
        usage: ResourceUsage { time, memory_kb },
        system_time,
        stack_kb,
        writes,
        is_awake,
    })
}

fn number_after(name: &str, text: &str) -> Option<u64> {
    let (_, rest) = text.split_once(name)?;
    rest.split_whitespace().next()?.parse().ok()
}

/// The fields from the third on. The second is the program's name, with any bytes in it.
fn read_stat(folder: &Path) -> Option<String> {
    let stat = fs::read(folder.join("stat")).ok()?;
    Some(String::from_utf8_lossy(&stat).rsplit_once(") ")?.1.to_string())
}
