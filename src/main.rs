//! The `hanoi` command. `src/README.md` is the manual.

#![deny(unsafe_code)]

mod cli;
mod error;
mod files;
mod harness;
mod hints;
mod judge;
mod languages;
mod notes;
mod paragraph;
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

fn main() -> ExitCode {
    cli::run(std::env::args_os().skip(1).collect())
}
