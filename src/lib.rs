//! The harness behind the `hanoi` command. `src/README.md` is the manual.

mod cli;
mod commands;
mod explain;
mod explanation;
mod files;
mod judge;
mod languages;
mod problems;
mod puzzle;
mod random;
mod text;
mod transcript;

pub use cli::run;

/// An error is a sentence for the user. A failing solution is no error: it gets a verdict.
type Result<T, E = String> = std::result::Result<T, E>;
