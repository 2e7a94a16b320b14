//! Stands in for Rust's test runner, which knows only the tests that it was compiled with.

use std::collections::BTreeSet;
use std::process::ExitCode;
use std::sync::Mutex;
use std::{env, thread};

const OPTIONS_WITH_A_VALUE: [&str; 5] =
    ["--test-threads", "--format", "--color", "--logfile", "-Z"];

/// What `cargo test` passes on, as far as it matters here.
#[derive(Default)]
struct Arguments {
    filters: Vec<String>,
    skips: Vec<String>,
    switches: Vec<String>,
}

impl Arguments {
    fn read() -> Arguments {
        let mut arguments = Arguments::default();
        let mut words = env::args().skip(1);
        while let Some(word) = words.next() {
            if word == "--skip" {
                arguments.skips.extend(words.next());
            } else if OPTIONS_WITH_A_VALUE.contains(&&*word) {
                words.next();
            } else if word.starts_with('-') {
                arguments.switches.push(word);
            } else {
                arguments.filters.push(word);
            }
        }
        arguments
    }

    fn has(&self, switch: &str) -> bool {
        self.switches.iter().any(|given| given == switch)
    }

    fn select(&self, name: &str) -> bool {
        let matches =
            |part: &String| if self.has("--exact") { name == part } else { name.contains(part) };
        let is_wanted = self.filters.is_empty() || self.filters.iter().any(matches);
        is_wanted && !self.skips.iter().any(matches) && !self.has("--ignored")
    }
}

/// Runs the test `golden::ID` for each ID that is asked for.
pub fn run(mut ids: BTreeSet<String>, check: fn(&str) -> Result<String, String>) -> ExitCode {
    let arguments = Arguments::read();
    ids.retain(|id| arguments.select(&format!("golden::{id}")));
    if arguments.has("--list") {
        ids.iter().for_each(|id| println!("golden::{id}: test"));
        return ExitCode::SUCCESS;
    }
    let count = ids.len();
    println!("\nrunning {count} test{}", if count == 1 { "" } else { "s" });
    let waiting = Mutex::new(ids);
    let failures = Mutex::new(Vec::new());
    let next = || waiting.lock().unwrap().pop_first();
    let work = || {
        while let Some(id) = next() {
            match check(&id) {
                Ok(remarks) => print!("test golden::{id} ... ok\n{remarks}"),
                Err(report) => {
                    println!("test golden::{id} ... FAILED");
                    failures.lock().unwrap().push(format!("\n---- golden::{id} ----\n{report}"));
                }
            }
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
    let failures = failures.into_inner().unwrap();
    failures.iter().for_each(|failure| println!("{}", failure.trim_end()));
    let failed = failures.len();
    let result = if failed == 0 { "ok" } else { "FAILED" };
    println!("\ntest result: {result}. {} passed; {failed} failed\n", count - failed);
    ExitCode::from(if failed == 0 { 0 } else { 101 })
}
