//! Judges a solution of any problem. It knows no puzzle, and it prints nothing.
//!
//! - `problem.rs` says what a problem is, and `case.rs` what a case is.
//! - `tool.rs`, `generator.rs` and `checker.rs` run the user's tools, and `with_tools.rs` makes a
//!   problem of them.
//! - `task.rs` builds all programs, and judges one case.
//! - `test.rs` runs the fixed cases that `plan.rs` lists, and `stress/` runs generated ones.
//! - `failure.rs`, `output.rs` and `evidence.rs` put the reason for a failure into words.

pub mod case;
mod checker;
pub mod evidence;
pub mod failure;
mod generator;
pub mod output;
pub mod plan;
pub mod problem;
pub mod stress;
pub mod task;
pub mod test;
pub mod tool;
mod with_tools;
