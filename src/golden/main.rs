//! What `cargo test` runs: one test `golden::ID` for each submission.
//!
//! This stands in for Rust's test runner, which knows only the tests that it was compiled with.
//! Each test is a call of `hanoi`, whose loop over the cases is in `src/judge/test/runner.rs`.

mod arguments;
mod build;
mod filters;

use arguments::{TestArguments, HELP};
use std::collections::VecDeque;
use std::path::Path;
use std::process::{Command, ExitCode, Output};
use std::sync::Mutex;
use std::{env, thread};

/// Rust's own runner exits with this code after any failure.
const FAILURE: u8 = 101;

fn main() -> ExitCode {
    match run() {
        Ok(code) => code,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(FAILURE)
        }
    }
}

fn run() -> Result<ExitCode, String> {
    let arguments = TestArguments::parse(env::args_os().skip(1))?;
    if arguments.wants_help {
        println!("{HELP}");
        return Ok(ExitCode::SUCCESS);
    }
    let hanoi = build::build_hanoi()?;
    let listing = call_hanoi(&hanoi, None)?;
    if !listing.status.success() {
        return Err(format!("hanoi cannot list the submissions: {}", printed(&listing)));
    }
    let listing = printed(&listing);
    let ids = filters::select(&Vec::from_iter(listing.lines()), &arguments)?;
    if arguments.only_lists {
        for id in ids {
            println!("golden::{id}: test");
        }
        return Ok(ExitCode::SUCCESS);
    }
    Ok(test_all(&hanoi, ids, arguments.threads))
}

fn test_all(hanoi: &Path, ids: Vec<&str>, threads: usize) -> ExitCode {
    let count = ids.len();
    println!("\nrunning {count} test{}", if count == 1 { "" } else { "s" });
    let waiting = Mutex::new(VecDeque::from(ids));
    let failures = Mutex::new(Vec::new());
    thread::scope(|scope| {
        for _ in 0..threads.min(count) {
            scope.spawn(|| work(hanoi, &waiting, &failures));
        }
    });
    let failures = failures.into_inner().expect("no thread panics");
    for failure in &failures {
        println!("{}", failure.trim_end());
    }
    let failed = failures.len();
    let result = if failed == 0 { "ok" } else { "FAILED" };
    println!("\ntest result: {result}. {} passed; {failed} failed\n", count - failed);
    ExitCode::from(if failed == 0 { 0 } else { FAILURE })
}

/// Tests one ID after another, and keeps the reports of those that fail.
fn work(hanoi: &Path, waiting: &Mutex<VecDeque<&str>>, failures: &Mutex<Vec<String>>) {
    loop {
        let Some(id) = waiting.lock().expect("no thread panics").pop_front() else { return };
        let report = match call_hanoi(hanoi, Some(id)) {
            Ok(output) if output.status.success() => {
                print!("test golden::{id} ... ok\n{}", printed(&output));
                continue;
            }
            Ok(output) => printed(&output),
            Err(error) => error,
        };
        println!("test golden::{id} ... FAILED");
        failures
            .lock()
            .expect("no thread panics")
            .push(format!("\n---- golden::{id} ----\n{report}"));
    }
}

/// Without an ID, `hanoi` lists the IDs.
fn call_hanoi(hanoi: &Path, id: Option<&str>) -> Result<Output, String> {
    let output = Command::new(hanoi).arg("--golden").args(id).output();
    output.map_err(|error| format!("cannot run {}: {error}", hanoi.display()))
}

fn printed(output: &Output) -> String {
    String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned()
}
