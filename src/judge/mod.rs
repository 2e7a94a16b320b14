//! Judges a solution of any problem. It knows no puzzle, and it prints nothing.
//!
//! - `problem.rs` says what a problem is, `case.rs` what a case is, and `task.rs` what to judge.
//! - `tool_files.rs` finds the user's tools, `roles.rs` has their limits, and `tool.rs` runs them.
//!   `generator.rs`, `max_tool.rs`, `brute.rs` and `checker.rs` use what each of them prints.
//! - `judging.rs` builds all programs, and judges one case.
//! - `test/` runs fixed cases, and `stress/` generated ones. `golden.rs` does both for `cargo test`.
//! - `explain/` writes the explanation of a failure.

mod brute;
mod case;
mod checker;
mod checker_probe;
pub mod explain;
mod generator;
pub mod golden;
mod judging;
pub mod max_tool;
mod problem;
mod roles;
pub mod stress;
mod task;
pub mod test;
#[cfg(test)]
mod tests;
mod tool;
mod tool_files;
mod unit_tests;
mod user_options;

pub use case::{compare_mode_on, Answer, Case, Outcome};
pub use problem::{
    BuiltInGenerator, InputIterator, Problem, SamplingOptions, SmallerInputs, WithName,
};
pub use roles::Role;
pub use task::{JudgingTask, OPTIONS_FILE};
pub use tool_files::{ToolFile, ToolSet};
pub use unit_tests::UnitTestResult;
pub use user_options::UserOptions;
