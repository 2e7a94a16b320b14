//! A small helper process that measures a program's own peak memory.
//!
//! The peak memory that Linux reports for a child starts from its parent's, and the judge holds
//! megabytes of answers. So `hanoi` starts a new copy of itself, and that small process starts the
//! solution.

use super::os::{self, ResourceUsage, WaitResult};
use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Duration;
use std::{env, fs, io};

/// `hanoi --meter REPORT COMMAND…` is internal: for the judge and for `scripts/bench`.
pub const FLAG: &str = "--meter";

/// If set, the command's stack has this many megabytes instead of ours.
pub const STACK_VARIABLE: &str = "HANOI_STACK_MB";

/// Becomes the command's `LD_PRELOAD`, which must not act on this process itself.
pub const PRELOAD_VARIABLE: &str = "HANOI_PRELOAD";

/// Writes `MICROSECONDS KILOBYTES [STATUS]` to the report, or `error CODE` if the command did not
/// start.
pub fn main(arguments: &[OsString]) -> ExitCode {
    let [report, program, arguments @ ..] = arguments else { return ExitCode::FAILURE };
    if let Some(megabytes) = env::var(STACK_VARIABLE).ok().and_then(|text| text.parse().ok()) {
        os::allow_stack(megabytes);
    }
    let mut command = Command::new(program);
    command.args(arguments);
    if let Some(library) = env::var_os(PRELOAD_VARIABLE) {
        command.env_remove(PRELOAD_VARIABLE).env("LD_PRELOAD", library);
    }
    let line = match os::run_and_measure(&mut command) {
        Ok(WaitResult { status, usage }) => {
            let status = if status == 0 { String::new() } else { status.to_string() };
            format!("{} {} {status}", usage.time.as_micros(), usage.memory_kb)
        }
        Err(error) => format!("error {}", error.raw_os_error().unwrap_or(0)),
    };
    fs::write(report, line).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

pub fn read(report: &Path) -> io::Result<WaitResult> {
    let line = fs::read_to_string(report)?;
    if let Some(Ok(code)) = line.strip_prefix("error ").map(str::parse) {
        return Err(io::Error::from_raw_os_error(code));
    }
    parse(&line).ok_or_else(|| io::Error::other(line))
}

fn parse(line: &str) -> Option<WaitResult> {
    let mut fields = line.split_whitespace();
    let time = Duration::from_micros(fields.next()?.parse().ok()?);
    let memory_kb = fields.next()?.parse().ok()?;
    let status = fields.next().unwrap_or("0").parse().ok()?;
    Some(WaitResult { status, usage: ResourceUsage { time, memory_kb } })
}
