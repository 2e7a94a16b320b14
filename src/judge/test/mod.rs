//! Judges fixed cases, for `hanoi test` and `cargo test` alike. `plan.rs` lists them, `runner.rs`
//! is the loop that runs them, and `recorder.rs` collects the results. `max_cases.rs` runs `max`.

mod case_source;
mod max_cases;
mod options;
pub mod plan;
mod recorder;
mod results;
mod runner;

pub use case_source::{CaseSource, FolderKind};
pub use options::{StopRule, TestOptions};
pub use results::{CaseResult, CaseStatistics, CaseVerdict, TestResult};
pub use runner::{test, test_task, tools_for};
