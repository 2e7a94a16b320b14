//! Tests that run the real binaries.
//!
//! Only `house_rules` runs the files of `bin/`. The judge's own tests use `hanoi answer` as their right
//! solution, and the cases of `samples.txt`, so nothing that a user does to the checkout changes them.
//!
//! The ignored tests compile other programs: `cargo test -- --ignored`.

mod alone;
#[cfg(unix)]
mod batches;
mod causes;
mod checkout;
mod commands;
#[cfg(unix)]
mod faults;
mod folders;
mod functions;
#[cfg(unix)]
mod header_cache;
#[cfg(feature = "house-rules")]
mod house_rules;
#[cfg(unix)]
mod idle_tools;
mod languages;
#[path = "../golden/location.rs"]
mod location;
#[cfg(unix)]
mod losses;
#[cfg(unix)]
mod machines;
#[cfg(unix)]
mod options;
mod owner;
mod released;
mod replay;
mod report;
mod slips;
mod stress;
mod structure;
mod support;
#[cfg(unix)]
mod tools;
#[cfg(windows)]
mod windows;
mod wrong_solutions;
