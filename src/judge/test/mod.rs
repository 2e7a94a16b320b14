//! Judges fixed cases, for `hanoi test` and `cargo test` alike. `plan.rs` lists them, `runner.rs` is the
//! loop that runs them, and `recorder.rs` collects the results. `large_cases.rs` runs `max`.

mod large_cases;
mod options;
pub mod plan;
mod planned;
mod recorder;
mod results;
mod runner;

pub use options::{Options, Stop};
pub use planned::{Folder, Planned};
pub use results::{CaseResult, Judgement, Measured, TestResult};
pub use runner::{test, test_task, tools_for};
