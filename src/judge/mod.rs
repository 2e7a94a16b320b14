//! Judges a solution of any problem. It knows no puzzle, and it prints nothing.
//!
//! - `problem.rs` says what a problem is, `case.rs` what a case is, and `task.rs` what to judge.
//! - `slots.rs` has a place for each of the user's tools. `tool.rs` runs any of them, and
//!   `generator.rs`, `large.rs`, `brute.rs` and `checker.rs` have the rules of each.
//! - `built.rs` builds all programs, and judges one case.
//! - `test/` runs fixed cases, and `stress/` runs generated ones. `golden.rs` does both for `cargo test`.
//! - `explain/` puts the reason for a failure into words.

mod belief;
mod brute;
mod built;
mod case;
mod checker;
pub mod explain;
mod generator;
pub mod golden;
pub mod large;
mod problem;
mod roles;
mod settings;
mod slots;
pub mod stress;
mod task;
pub mod test;
#[cfg(test)]
mod tests;
mod tool;
mod unit_tests;

pub use case::{strictness_on, Answer, Case, Outcome};
pub use problem::{Generator, Named, Problem, Sampling, Shrinkable, Texts};
pub use roles::Role;
pub use settings::Settings;
pub use slots::{ToolFile, ToolFiles};
pub use task::{Task, OPTIONS_FILE};
pub use unit_tests::UnitTestResult;
