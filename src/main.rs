//! The `hanoi` command. `src/README.md` is the manual.

#![deny(unsafe_code)]

mod cli;
mod harness;
mod judge;
mod languages;
mod messages;
mod problems;
mod puzzle;
mod replay;
mod site;
mod util;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::run(std::env::args_os().skip(1).collect())
}
