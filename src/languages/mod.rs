//! Turns a source file into a program that can be run.
//!
//! 1. `table.rs` has the facts about each language, and `options.rs` how one program is to be built.
//! 2. `build.rs` offers the steps of a build. `recipes.rs`, `native.rs` and `jvm.rs` combine them for each
//!    language, and `toolchain.rs` tells a broken compiler from a broken source.
//!    `cache/` keeps the results for later calls.
//! 3. `program.rs` runs the result, `batch.rs` runs it on many inputs, and `stderr.rs` reads what
//!    it complained of.

mod advice;
mod assertions;
mod batch;
mod batch_format;
mod build;
mod cache;
mod crashes;
mod diagnostic_run;
mod environment;
mod flags;
mod java_classes;
mod jvm;
mod native;
mod options;
mod panics;
mod preload;
mod program;
mod recipes;
mod signatures;
mod source;
mod standards;
mod stderr;
mod submitted;
mod table;
#[cfg(test)]
mod tests;
mod tokens;
mod tool_lines;
mod toolchain;
mod warnings;

pub use advice::{
    needs_a_neighbour, opens_a_neighbour, refused_by_the_site, relies_on_online_judge,
};
pub use assertions::failed_assertion;
pub use batch::{BatchResult, Batches};
pub use build::BuildError;
pub use diagnostic_run::{diagnose, LookFor};
pub use options::{
    with_room_for_a_sanitizer, BuildOptions, Checks, ProgramRules, Purpose, VIRTUAL_MACHINE_MB,
};
pub use program::Program;
pub use signatures::Crash;
pub use source::{Driver, Source};
pub use stderr::Stderr;
pub use submitted::Submitted;
#[cfg(test)]
pub use table::ALL;
pub use table::{list, of_file, ByHand, Kind, Language};
pub use tool_lines::{Advised, ToolLines, SHELL};
