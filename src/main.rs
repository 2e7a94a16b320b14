//! The `hanoi` command. `src/README.md` is the manual.

#![deny(unsafe_code)]

mod cli;
mod files;
mod harness;
mod judge;
mod languages;
mod notes;
mod problems;
mod puzzle;
mod random;
mod reason;
mod replay;
mod shell;
mod site;
#[cfg(test)]
mod tests;
mod text;

use std::process::ExitCode;

/// An error is a sentence for the user. A failing solution is no error: it gets a verdict.
type Result<T, E = String> = std::result::Result<T, E>;

fn main() -> ExitCode {
    cli::run(std::env::args_os().skip(1).collect())
}
