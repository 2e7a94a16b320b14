//! The golden test: one test `golden::ID` for each submission, which passes if `hanoi` says so.
//!
//! It stands in for Rust's test runner, which knows only the tests that it was compiled with.

mod location;

use std::collections::VecDeque;
use std::process::{Command, ExitCode, Output};
use std::sync::Mutex;
use std::{env, thread};

/// These are all that Rust's runner has.
const OPTIONS_WITH_A_VALUE: [&str; 7] =
    ["--skip", "--test-threads", "--format", "--color", "--logfile", "--shuffle-seed", "-Z"];
const HELP: &str = "\
Usage: cargo test --test golden -- [OPTIONS] [FILTERS...]

Runs the test golden::ID for each submission whose name contains one of the filters.

Options:
    --exact             A filter must be the whole name
    --skip FILTER       Leave out the tests whose names contain this
    --list              List the tests, and run none
    --test-threads N    Run this many at once
    -h, --help          Print this

The other options of Rust's own runner are taken, and change nothing.";

/// What `cargo test` passes on, as far as it matters here.
#[derive(Default)]
struct Arguments {
    filters: Vec<String>,
    skips: Vec<String>,
    switches: Vec<String>,
    threads: Option<String>,
}

impl Arguments {
    fn read() -> Arguments {
        let mut arguments = Arguments::default();
        let mut words = env::args().skip(1);
        while let Some(word) = words.next() {
            let (name, value) = match word.split_once('=') {
                Some((name, value)) => (name, Some(value.into())),
                None if OPTIONS_WITH_A_VALUE.contains(&&*word) => (&*word, words.next()),
                None => (&*word, None),
            };
            match name {
                "--skip" => arguments.skips.extend(value),
                "--test-threads" => arguments.threads = value,
                _ if name.starts_with('-') => arguments.switches.push(word),
                _ => arguments.filters.push(word),
            }
        }
        arguments
    }

    fn has(&self, switch: &str) -> bool {
        self.switches.iter().any(|given| given == switch)
    }

    fn select(&self, name: &str) -> bool {
        let is_wanted = self.filters.is_empty() || self.any_matches(&self.filters, name);
        is_wanted && !self.any_matches(&self.skips, name) && !self.has("--ignored")
    }

    fn any_matches(&self, patterns: &[String], name: &str) -> bool {
        if self.has("--exact") {
            return patterns.iter().any(|pattern| name == pattern);
        }
        patterns.iter().any(|pattern| name.contains(pattern))
    }

    fn thread_count(&self) -> usize {
        let asked = self.threads.clone().or(env::var("RUST_TEST_THREADS").ok());
        match asked.and_then(|count| count.parse::<usize>().ok()) {
            Some(count) => count.max(1),
            None => thread::available_parallelism().map_or(1, usize::from),
        }
    }
}

fn hanoi(id: Option<&str>) -> Output {
    Command::new(location::hanoi()).arg("--golden").args(id).output().expect("cargo built hanoi")
}

/// Tests one ID after another, and keeps the reports of those that fail.
fn work(waiting: &Mutex<VecDeque<&str>>, failures: &Mutex<Vec<String>>) {
    loop {
        let Some(id) = waiting.lock().unwrap().pop_front() else { return };
        let Output { status, stdout, stderr } = hanoi(Some(id));
        let report = String::from_utf8_lossy(&[stdout, stderr].concat()).into_owned();
        if status.success() {
            print!("test golden::{id} ... ok\n{report}");
        } else {
            println!("test golden::{id} ... FAILED");
            failures.lock().unwrap().push(format!("\n---- golden::{id} ----\n{report}"));
        }
    }
}

fn main() -> ExitCode {
    let arguments = Arguments::read();
    if arguments.has("--help") || arguments.has("-h") {
        println!("{HELP}");
        return ExitCode::SUCCESS;
    }
    let listing = hanoi(None);
    assert!(listing.status.success(), "hanoi lists no IDs: {listing:?}");
    let listing = String::from_utf8_lossy(&listing.stdout);
    let mut ids = VecDeque::from_iter(listing.lines());
    ids.retain(|id| arguments.select(&format!("golden::{id}")));
    if arguments.has("--list") {
        for id in ids {
            println!("golden::{id}: test");
        }
        return ExitCode::SUCCESS;
    }
    let count = ids.len();
    println!("\nrunning {count} test{}", if count == 1 { "" } else { "s" });
    let waiting = Mutex::new(ids);
    let failures = Mutex::new(Vec::new());
    thread::scope(|scope| {
        for _ in 0..arguments.thread_count() {
            scope.spawn(|| work(&waiting, &failures));
        }
    });
    let failures = failures.into_inner().unwrap();
    for failure in &failures {
        println!("{}", failure.trim_end());
    }
    let failed = failures.len();
    let result = if failed == 0 { "ok" } else { "FAILED" };
    println!("\ntest result: {result}. {} passed; {failed} failed\n", count - failed);
    ExitCode::from(if failed == 0 { 0 } else { 101 })
}
