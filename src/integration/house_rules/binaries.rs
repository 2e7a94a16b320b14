//! Runs the submissions as cargo builds them, which is with overflow checks.

use crate::support::{hanoi, Folder, Ran};
use std::path::Path;

pub fn binary(name: &str) -> String {
    let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    Path::new(hanoi()).with_file_name(file).display().to_string()
}

/// Runs a submission on this input.
pub fn run(name: &str, input: impl AsRef<[u8]>) -> Ran {
    let folder = Folder::new();
    folder.feed(&mut folder.command(&binary(name)), input)
}

/// Returns what the submission printed before it refused.
#[track_caller]
pub fn expect_refusal(name: &str, input: impl AsRef<[u8]>, parts: &[&str]) -> String {
    let ran = run(name, input).expect(1, parts);
    assert_eq!(ran.stderr.lines().count(), 1, "{name} must refuse in one line: {}", ran.stderr);
    ran.stdout
}

#[cfg(target_os = "linux")]
pub fn expect_a_full_disk_error(name: &str, input: &str) {
    let folder = Folder::new();
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    folder.feed(folder.command(&binary(name)).stdout(full), input).expect(1, &["No space left"]);
}
