//! The steps of judging one case, which `cargo test`, `hanoi test` and `hanoi stress` share. This
//! folder knows no problem and no language. The loop in `judge/test/runner.rs` uses them in this
//! order:
//!
//! 1. `cases.rs` finds the inputs and their answers, with `listing.rs` and `pairing.rs`.
//! 2. `run.rs` runs a program on one input, under limits. The result is a `RunResult`.
//! 3. `compare.rs` compares the output with the answer, and gives the `Verdict`.
//! 4. `diff.rs` shows the two side by side.
//!
//! The other files help `run.rs` to start a program, to measure it, and to clean up after it.

pub mod cases;
mod compare;
pub mod diff;
mod launch;
mod listing;
pub mod memory_meter;
pub mod os;
mod pairing;
mod run;
mod stack;
mod temp_dirs;
#[cfg(test)]
mod tests;
mod tolerance;
mod verdict;
mod watch;

pub use compare::{compare, CompareMode, CompareResult, LooseOptions};
pub use launch::{sleep_limit, LaunchConfig, Limits, Metering, RunRequest};
pub use pairing::is_named_like_a_case;
pub use run::RunResult;
pub use temp_dirs::{check_disk_space, disk_full_error, TempDir};
pub use tolerance::Tolerance;
pub use verdict::{ExitReason, Verdict};
pub use watch::check_for_interrupt;
