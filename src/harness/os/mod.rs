//! What std does not offer: process groups, resource use and signals. All `unsafe` code is here.
//!
//! The widths of the C types on 32-bit Linux depend on the C library, so it gets the portable code.

#![allow(unsafe_code)]

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
#[path = "linux.rs"]
mod flavour;
#[cfg(target_os = "macos")]
#[path = "macos.rs"]
mod flavour;

#[cfg(any(all(target_os = "linux", target_pointer_width = "64"), target_os = "macos"))]
#[path = "unix.rs"]
mod platform;
#[cfg(not(any(all(target_os = "linux", target_pointer_width = "64"), target_os = "macos")))]
#[path = "portable.rs"]
mod platform;
mod usage;

pub use platform::{
    allow_stack, catch_signals, caught_signal, crash_name, exit_reason, own_peak_kb,
    run_and_measure, ProcessGroup, MEASURES_USAGE,
};
pub use usage::{ProcessSample, ResourceUsage, WaitResult};
