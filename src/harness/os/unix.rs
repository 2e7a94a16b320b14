//! The part that Linux and macOS share.

use super::flavour;
use super::usage::{ProcessSample, ResourceUsage, WaitResult};
use crate::harness::verdict::ExitReason;
use std::ffi::{c_int, c_long, c_short};
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::{Mutex, Once};
use std::time::Duration;

pub const MEASURES_USAGE: bool = true;

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGQUIT: c_int = 3;
const SIGKILL: c_int = 9;
const SIGTERM: c_int = 15;
const SIGXFSZ: c_int = 25;
const SIG_IGN: usize = 1;
const WNOHANG: c_int = 1;
const POLLIN: c_short = 1;
const RUSAGE_SELF: c_int = 0;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;

#[repr(C)]
#[derive(Default)]
struct RawUsage {
    /// User and system time, each as seconds and microseconds.
    times: [[c_long; 2]; 2],
    peak_resident: c_long,
    /// Thirteen more fields, and the sixteen that musl keeps in reserve.
    others: [c_long; 29],
}

#[repr(C)]
struct PollFd {
    descriptor: c_int,
    awaited: c_short,
    happened: c_short,
}

extern "C" {
    fn getrusage(who: c_int, usage: *mut RawUsage) -> c_int;
    fn getrlimit(kind: c_int, limits: *mut [u64; 2]) -> c_int;
    fn setrlimit(kind: c_int, limits: *const [u64; 2]) -> c_int;
    fn kill(pid: c_int, signal: c_int) -> c_int;
    fn poll(fds: *mut PollFd, count: flavour::PollCount, millis: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut RawUsage) -> c_int;
}

static CAUGHT: AtomicI32 = AtomicI32::new(0);

/// From now on Ctrl-C and similar signals only set a flag, so that running work can clean up.
pub fn catch_signals() {
    extern "C" fn remember(signal: c_int) {
        CAUGHT.store(signal, Ordering::Relaxed);
    }
    extern "C" fn do_nothing(_signal: c_int) {}
    // A write past `ulimit -f` then fails as on a full disk. Children would inherit SIG_IGN.
    // SAFETY: the handler does nothing.
    unsafe { signal(SIGXFSZ, do_nothing as extern "C" fn(c_int) as usize) };
    for number in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        // SAFETY: the handler only stores to an atomic.
        let before = unsafe { signal(number, remember as extern "C" fn(c_int) as usize) };
        if before == SIG_IGN && number == SIGHUP {
            // SAFETY: no handler is involved. `nohup` must keep working.
            unsafe { signal(number, SIG_IGN) };
        }
    }
}

pub fn caught_signal() -> Option<u8> {
    match CAUGHT.load(Ordering::Relaxed) {
        0 => None,
        signal => Some(signal as u8),
    }
}

/// Lets the stacks of all later children grow this far, or as far as any earlier call asked.
/// Returns how many megabytes the system grants.
///
/// Children inherit our own limit. Setting theirs alone would need a fork, which is slow.
pub fn allow_stack(megabytes: u64) -> Option<u64> {
    static LARGEST: Mutex<u64> = Mutex::new(0);
    let mut largest = LARGEST.lock().expect("no thread panics");
    *largest = megabytes.max(*largest);
    let mut wanted = *largest << 20;
    let mut limits = [0; 2];
    // SAFETY: each pointer is to a live pair of a soft and a hard limit.
    unsafe {
        // Every thread reserves as much address space, and Node and Go start many.
        getrlimit(flavour::RLIMIT_AS, &mut limits);
        wanted = wanted.min((limits[0] / 128).max(8 << 20));
        getrlimit(RLIMIT_STACK, &mut limits);
        let [_, hard] = limits;
        // Only a privileged user may raise the hard limit.
        if setrlimit(RLIMIT_STACK, &[wanted, hard.max(wanted)]) != 0 {
            setrlimit(RLIMIT_STACK, &[wanted.min(hard), hard]);
        }
        getrlimit(RLIMIT_STACK, &mut limits);
    }
    Some(megabytes.min(limits[0] >> 20))
}

pub fn exit_reason(status: i32) -> ExitReason {
    let status = ExitStatus::from_raw(status);
    match status.code() {
        Some(0) => ExitReason::Success,
        Some(code) => ExitReason::Code(code),
        None => ExitReason::Signal(status.signal().unwrap_or(0)),
    }
}

/// Such as "signal: 11 (SIGSEGV)".
pub fn crash_name(signal: i32) -> String {
    ExitStatus::from_raw(signal).to_string()
}

fn reap(pid: c_int, options: c_int) -> io::Result<Option<WaitResult>> {
    let mut status = 0;
    let mut raw = RawUsage::default();
    // SAFETY: both pointers are to live values of the layout that wait4 fills.
    match unsafe { wait4(pid, &mut status, options, &mut raw) } {
        -1 => return Err(io::Error::last_os_error()),
        0 => return Ok(None),
        _ => {}
    }
    // On macOS only the low half of the microseconds is a field.
    let time =
        raw.times.map(|[seconds, micros]| Duration::new(seconds as u64, micros as u32 * 1000));
    let memory_kb = raw.peak_resident as u64 / flavour::RESIDENT_UNITS_PER_KB;
    Ok(Some(WaitResult { status, usage: ResourceUsage { time: time[0] + time[1], memory_kb } }))
}

/// The peak memory of `hanoi` itself.
pub fn own_peak_kb() -> u64 {
    let mut raw = RawUsage::default();
    // SAFETY: the pointer is to a live value of the layout that getrusage fills.
    unsafe { getrusage(RUSAGE_SELF, &mut raw) };
    raw.peak_resident as u64 / flavour::RESIDENT_UNITS_PER_KB
}

/// Runs the command to its end, in the caller's process group.
pub fn run_and_measure(command: &mut Command) -> io::Result<WaitResult> {
    // SAFETY: the hook does nothing. It makes std fork, so that the child starts its count of
    // memory from our few written pages instead of from our peak.
    let child = unsafe { command.pre_exec(|| Ok(())) }.spawn()?;
    reap(child.id() as c_int, 0)?.ok_or_else(|| io::Error::other("the process vanished"))
}

/// A process and whatever it starts. All of them end when this is dropped.
pub struct ProcessGroup {
    leader: c_int,
    watch: Option<OwnedFd>,
    reaped: bool,
}

impl ProcessGroup {
    pub fn spawn(command: &mut Command, lifetime: Duration) -> io::Result<ProcessGroup> {
        static NO_DUMPS: Once = Once::new();
        // Children inherit the limit, so it holds from their first instruction.
        // SAFETY: the pointer is to a live pair of a soft and a hard limit.
        NO_DUMPS.call_once(|| _ = unsafe { setrlimit(RLIMIT_CORE, &[flavour::NO_CORE_DUMP; 2]) });
        let leader = command.process_group(0).spawn()?.id() as c_int;
        Ok(ProcessGroup { leader, watch: flavour::watch(leader, lifetime), reaped: false })
    }

    /// Waits for the leader to end, for this long at most.
    pub fn wait(&mut self, longest: Duration) -> io::Result<Option<WaitResult>> {
        match &self.watch {
            Some(fd) => {
                let mut entry = PollFd { descriptor: fd.as_raw_fd(), awaited: POLLIN, happened: 0 };
                // SAFETY: the pointer is to one live entry.
                unsafe { poll(&mut entry, 1, longest.as_millis() as c_int) };
            }
            None => std::thread::sleep(Duration::from_millis(1)),
        }
        let exit = reap(self.leader, WNOHANG)?;
        self.reaped = exit.is_some();
        Ok(exit)
    }

    pub fn sample(&self) -> ProcessSample {
        let mut all = ProcessSample::default();
        for member in flavour::members(self.leader) {
            all.usage.time += member.usage.time;
            all.usage.memory_kb = all.usage.memory_kb.max(member.usage.memory_kb);
            all.system_time += member.system_time;
            all.stack_kb = all.stack_kb.max(member.stack_kb);
            all.writes += member.writes;
            all.is_awake |= member.is_awake;
        }
        all
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        // SAFETY: kill takes no pointers, and these ids are those of our own child.
        unsafe {
            kill(-self.leader, SIGKILL);
            if !self.reaped {
                // It may have left its group.
                kill(self.leader, SIGKILL);
                _ = reap(self.leader, 0);
            }
        }
    }
}
