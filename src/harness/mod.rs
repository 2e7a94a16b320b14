//! The golden-file harness, which `cargo test`, `hanoi test` and `hanoi stress` share. It knows no
//! problem, language or puzzle. It offers four steps, and `judge/` calls them in this order:
//!
//! 1. `cases.rs` finds the inputs and their answers among the files of `listing.rs`, by the rule of `pairing.rs`.
//! 2. `run.rs` runs a program on one input, under limits. The result is a `Run`.
//! 3. `compare.rs` compares the output with the answer, and gives the `Verdict`. `tolerance.rs` compares numbers.
//! 4. `difference.rs` shows the two side by side.
//!
//! The other files serve `run.rs`: what to start, watching it, temporary folders, the memory meter,
//! the signs of a stack overflow, and the calls to the operating system.

pub mod cases;
mod compare;
pub mod difference;
mod launch;
mod listing;
pub mod meter;
pub mod os;
mod pairing;
mod run;
mod stack;
#[cfg(test)]
mod tests;
mod tolerance;
mod verdict;
mod watch;
mod workspace;

pub use compare::{compare, Comparison, Slack, Strictness};
pub use launch::{sleep_limit, Job, Launch, Limits, Metering};
pub use pairing::is_named_like_a_case;
pub use run::Run;
pub use tolerance::Tolerance;
pub use verdict::{Ending, Verdict};
pub use watch::expect_no_signal;
pub use workspace::{expect_room, no_room, Scratch};
