//! Tests that run the real binaries.
//!
//! Only `house_rules` and `submissions` run the files of `bin/`, and each of their tests has a
//! problem's ID in its name. The judge's own tests use `hanoi answer` as their right solution.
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
mod house_rules;
mod languages;
#[cfg(unix)]
mod losses;
#[cfg(unix)]
mod machines;
mod owner;
mod released;
mod replay;
mod report;
mod slips;
mod stress;
mod structure;
mod submissions;
mod support;
#[cfg(unix)]
mod tools;
#[cfg(windows)]
mod windows;
mod wrong_solutions;
