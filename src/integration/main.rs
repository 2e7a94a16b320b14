//! Tests that run the real binaries.
//!
//! Only `golden` and `submissions` run the files of `bin/`, and each of their tests has a problem's
//! ID in its name. The judge's own tests use `hanoi answer` as their right solution.
//!
//! The ignored tests compile other programs: `cargo test -- --ignored`.

// Defines `test_each_id!(check)`, which makes a test `on_ID` that calls `check("ID")`, and
// `test_each_wrong_folder!`, which does so for the IDs that have wrong solutions.
include!(concat!(env!("OUT_DIR"), "/each.rs"));

#[cfg(unix)]
mod batches;
mod causes;
mod commands;
#[cfg(unix)]
mod faults;
mod folders;
mod functions;
mod golden;
#[cfg(unix)]
mod header_cache;
mod languages;
#[cfg(unix)]
mod machines;
mod owner;
mod released;
mod report;
mod slips;
mod stress;
mod submissions;
mod support;
#[cfg(windows)]
mod windows;
mod wrong_solutions;
