//! A small go-between for honest memory figures.
//!
//! The peak that Linux reports for a child starts from its parent's, and the judge holds megabytes
//! of answers. So `hanoi` starts itself afresh, and that small process starts the solution.

use super::os::{self, Exit, Usage};
use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Duration;
use std::{fs, io};

/// `hanoi --meter REPORT COMMAND…` is internal: for the judge and for `scripts/bench`.
pub const FLAG: &str = "--meter";

pub fn command(report: &Path, words: &[OsString]) -> io::Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    command.arg(FLAG).arg(report).args(words);
    Ok(command)
}

/// Writes `MICROSECONDS KILOBYTES FAILURE` to the report, or why the command did not start.
pub fn main(arguments: &[OsString]) -> ExitCode {
    let [report, program, arguments @ ..] = arguments else {
        return ExitCode::FAILURE;
    };
    let line = match os::run_and_measure(Command::new(program).args(arguments)) {
        Ok(Exit { failure, usage }) => {
            format!(
                "{} {} {}",
                usage.time.as_micros(),
                usage.memory_kb,
                failure.unwrap_or_default()
            )
        }
        Err(error) => error.to_string(),
    };
    fs::write(report, line).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

pub fn read(report: &Path) -> io::Result<Exit> {
    let line = fs::read_to_string(report)?;
    let parse = || {
        let mut fields = line.splitn(3, ' ');
        let time = Duration::from_micros(fields.next()?.parse().ok()?);
        let usage = Usage { time, memory_kb: fields.next()?.parse().ok()? };
        Some(Exit {
            failure: fields.next().filter(|text| !text.is_empty()).map(String::from),
            usage,
        })
    };
    parse().ok_or_else(|| io::Error::other(line.clone()))
}
