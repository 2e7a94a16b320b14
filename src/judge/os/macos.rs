//! Watching running processes on macOS.

use super::{Sample, Usage};
use std::ffi::c_int;
use std::time::Duration;

pub const RESIDENT_UNITS_PER_KB: u64 = 1024;

const PROC_PGRP_ONLY: u32 = 2;
const RUSAGE_INFO_V0: c_int = 0;
/// `rusage_info_v0` is twelve 64-bit words, and this one is `ri_resident_size`.
const RESIDENT_WORD: usize = 8;

extern "C" {
    fn proc_listpids(kind: u32, group: u32, pids: *mut c_int, bytes: c_int) -> c_int;
    fn proc_pid_rusage(pid: c_int, flavour: c_int, info: *mut [u64; 12]) -> c_int;
}

pub struct Watch;

impl Watch {
    pub fn new(_pid: c_int, _lifetime: Duration) -> Watch {
        Watch
    }

    pub fn pause(&self) {
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// Memory only. Processor time is known once the process ends, and the wall clock bounds it.
pub fn members(group: c_int) -> impl Iterator<Item = Sample> {
    let mut pids = [0; 256];
    // SAFETY: the buffer is as large as stated.
    unsafe {
        proc_listpids(PROC_PGRP_ONLY, group as u32, pids.as_mut_ptr(), size_of_val(&pids) as c_int)
    };
    pids.into_iter().filter(|&pid| pid > 0).map(|pid| {
        let mut info = [0; 12];
        // SAFETY: the buffer has the size of this flavour, and stays zero on failure.
        unsafe { proc_pid_rusage(pid, RUSAGE_INFO_V0, &mut info) };
        let usage = Usage { time: Duration::ZERO, memory_kb: info[RESIDENT_WORD] / 1024 };
        Sample { usage, ..Sample::default() }
    })
}
