//! Turns a source file into a program that can be run.
//!
//! 1. `table.rs` has the facts about each language, and `options.rs` how one program is to be built.
//! 2. `build.rs` has the steps of a build. `recipes.rs`, `native.rs` and `jvm.rs` combine them for
//!    each language. `toolchain.rs` tells a broken compiler from a broken source, and `cache/` keeps
//!    the results for later.
//! 3. `program.rs` runs the result, `batch.rs` runs it on many inputs, and `stderr.rs` reads its
//!    error messages.

mod assertions;
mod batch;
mod batch_format;
mod batch_library;
mod build;
mod cache;
mod compile_hints;
mod crashes;
mod diagnostic_run;
mod environment;
mod flags;
mod java_classes;
mod jvm;
mod native;
mod options;
mod panics;
mod program;
mod program_spec;
mod recipes;
mod signatures;
mod snippets;
mod source;
mod standards;
mod stderr;
mod table;
#[cfg(test)]
mod tests;
mod tokens;
mod toolchain;
mod warnings;

pub use assertions::failed_assertion;
pub use batch::{BatchQueue, BatchResult};
pub use build::BuildError;
pub use compile_hints::{
    data_file_hint, java_class_note, missing_file_hint, relies_on_online_judge,
};
pub use diagnostic_run::{diagnose, LookFor};
pub use options::{
    limits_with_a_sanitizer, BuildOptions, BuildPurpose, ProgramRules, RuntimeChecks,
    VIRTUAL_MACHINE_MB,
};
pub use program::Program;
pub use program_spec::ProgramSpec;
pub use signatures::CrashKind;
pub use snippets::{CodeSnippet, ToolSnippets, SHELL};
pub use source::{Driver, Source};
pub use stderr::ParsedStderr;
#[cfg(test)]
pub use table::ALL;
pub use table::{list, of_file, Language, LanguageKind, ManualCommands};
