//! Judges a solution of any problem. It knows no puzzle, and it prints nothing.
//!
//! - `problem.rs` says what a problem is, and `case.rs` what a case is.
//! - `with_tools.rs` makes a problem of the user's tools: `tool.rs`, `generator.rs`, `checker.rs`.
//! - `task.rs` builds all programs, and judges one case.
//! - `test.rs` runs the fixed cases that `plan.rs` lists, and `stress/` runs generated ones.
//! - `failure.rs`, `output.rs` and `evidence.rs` put the reason for a failure into words.

mod case;
mod checker;
mod evidence;
mod failure;
mod generator;
pub mod output;
pub mod plan;
mod problem;
pub mod stress;
mod task;
pub mod test;
mod tool;
mod with_tools;

pub use case::{Answer, Bulk, Case, Outcome};
pub use evidence::Evidence;
pub use failure::Failure;
pub use problem::{Each, Generator, Named, Problem, Sampling};
pub use task::{Judge, Task, ALL_TOOLS};
