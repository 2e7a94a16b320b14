//! The arguments that `cargo test` passes on. They are those of Rust's own test runner.

use std::ffi::OsString;
use std::{env, thread};

pub const HELP: &str = "\
Usage: cargo test [FILTER] [-- OPTIONS [FILTERS...]]

Runs the test golden::ID for each submission. A filter that is an ID selects that
submission alone. Any other filter selects the IDs that contain it.

Options:
    --exact             A filter must be a whole ID
    --skip FILTER       Leave out the submissions that this filter selects
    --list              List the tests, and run none
    --test-threads N    Run this many tests at once
    -h, --help          Print this help

The other options of Rust's own test runner are accepted, and change nothing.";

const UNUSED_OPTIONS_WITH_A_VALUE: [&str; 5] =
    ["--format", "--color", "--logfile", "--shuffle-seed", "-Z"];
const UNUSED_SWITCHES: [&str; 15] = [
    "--include-ignored",
    "--nocapture",
    "--no-capture",
    "--show-output",
    "--quiet",
    "-q",
    "--test",
    "--bench",
    "--shuffle",
    "--report-time",
    "--ensure-time",
    "--force-run-in-process",
    "--exclude-should-panic",
    "--fail-fast",
    "-Zunstable-options",
];

pub struct TestArguments {
    pub filters: Vec<String>,
    pub skips: Vec<String>,
    pub is_exact: bool,
    pub only_ignored: bool,
    pub only_lists: bool,
    pub wants_help: bool,
    pub threads: usize,
}

impl TestArguments {
    pub fn parse(words: impl Iterator<Item = OsString>) -> Result<TestArguments, String> {
        let mut arguments = TestArguments {
            filters: Vec::new(),
            skips: Vec::new(),
            is_exact: false,
            only_ignored: false,
            only_lists: false,
            wants_help: false,
            threads: match env::var("RUST_TEST_THREADS") {
                Ok(count) => thread_count("RUST_TEST_THREADS", &count)?,
                Err(_) => thread::available_parallelism().map_or(1, usize::from),
            },
        };
        let mut words = words.map(|word| word.to_string_lossy().into_owned());
        while let Some(word) = words.next() {
            match word.as_str() {
                "--exact" => arguments.is_exact = true,
                "--ignored" => arguments.only_ignored = true,
                "--list" => arguments.only_lists = true,
                "--help" | "-h" => arguments.wants_help = true,
                "--" => arguments.filters.extend(words.by_ref()),
                switch if UNUSED_SWITCHES.contains(&switch) => {}
                option if option.starts_with('-') => arguments.add_option(option, &mut words)?,
                _ => arguments.filters.push(word),
            }
        }
        Ok(arguments)
    }

    /// The value follows an equals sign, or else is the next word.
    fn add_option(
        &mut self,
        option: &str,
        words: &mut impl Iterator<Item = String>,
    ) -> Result<(), String> {
        let (name, value) = match option.split_once('=') {
            Some((name, value)) => (name, Some(value.to_string())),
            None => (option, words.next()),
        };
        let value = value.ok_or(format!("{name} must be followed by a value"));
        match name {
            "--skip" => self.skips.push(value?),
            "--test-threads" => self.threads = thread_count(name, &value?)?,
            _ if UNUSED_OPTIONS_WITH_A_VALUE.contains(&name) => _ = value?,
            _ => return Err(format!("there is no option {option:?}. See `cargo test -- --help`")),
        }
        Ok(())
    }
}

fn thread_count(name: &str, value: &str) -> Result<usize, String> {
    match value.parse() {
        Ok(count) if count > 0 => Ok(count),
        _ => Err(format!("{name} must be a whole number above 0, found {value:?}")),
    }
}
