//! The golden test: the harness diffs every submission against the cases in `testdata/ID/`.

mod runner;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Output};

const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");
const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

fn main() -> ExitCode {
    let mut ids = submissions();
    ids.extend(paths_in("testdata").filter(|path| path.is_dir()).map(stem));
    runner::run(ids, check)
}

/// Returns what is worth telling about a pass.
fn check(id: &str) -> Result<String, String> {
    let name = submission_of(id)?;
    expect_an_entry(&name)?;
    if !hanoi(&["info", id]).status.success() {
        // The owner's file is built as a judge builds it, so `hanoi test ID` says the same.
        let mut notes = passes(&["test", id])?;
        if has_tool(id, "gen") && has_tool(id, "brute") {
            notes += &passes(&["stress", id, "--seed", "1", "--cases", "100"])?;
        }
        return Ok(notes);
    }
    // Ours run as cargo built them, with overflow checks, and must print the very bytes.
    let binary = Path::new(HANOI).with_file_name(name + std::env::consts::EXE_SUFFIX);
    let binary = binary.to_string_lossy();
    let notes = passes(&["test", id, &binary, "--exact", "--fail-fast", "--time-limit=30"])?;
    if notes.is_empty() {
        Ok(notes)
    } else {
        Err(notes)
    }
}

fn has_tool(id: &str, name: &str) -> bool {
    let is_a_case = |path: &PathBuf| {
        ["in", "out", "ans"].iter().any(|end| path.extension() == Some(end.as_ref()))
    };
    paths_in(&format!("testdata/{id}"))
        .filter(|path| !is_a_case(path))
        .any(|path| stem(path) == name)
}

/// Returns the notes of the report.
fn passes(arguments: &[&str]) -> Result<String, String> {
    let Output { status, stdout, stderr } = hanoi(arguments);
    let report = String::from_utf8_lossy(&[stdout, stderr].concat()).into_owned();
    if !status.success() {
        return Err(report);
    }
    Ok(report.find("note: ").map_or("", |start| &report[start..]).into())
}

/// The name of the file in `bin/` that solves the problem. Two problems may share one.
fn submission_of(id: &str) -> Result<String, String> {
    let names = submissions();
    if names.contains(id) {
        return Ok(id.into());
    }
    let source = String::from_utf8_lossy(&hanoi(&["show", id]).stdout).into_owned();
    let name = names
        .into_iter()
        .find(|name| !source.is_empty() && read(&format!("bin/{name}.rs")) == source);
    name.ok_or(format!("testdata/{id}/ has no submission: write bin/{id}.rs, or remove it"))
}

/// An old binary may still lie in `target/`, so the manifest is what counts.
fn expect_an_entry(name: &str) -> Result<(), String> {
    let is_its_name = |line: &str| {
        line.trim_start().starts_with("name") && line.split(['"', '\'']).nth(1) == Some(name)
    };
    if read("Cargo.toml").lines().any(is_its_name) {
        return Ok(());
    }
    Err(format!(
        "bin/{name}.rs has no [[bin]] entry. Add this to Cargo.toml:\n\n\
         [[bin]]\nname = \"{name}\"\npath = \"bin/{name}.rs\"\ntest = false"
    ))
}

fn hanoi(arguments: &[&str]) -> Output {
    Command::new(HANOI).args(arguments).current_dir(PROJECT).output().expect("cargo built it")
}

fn submissions() -> BTreeSet<String> {
    paths_in("bin").filter(|path| path.extension() == Some("rs".as_ref())).map(stem).collect()
}

/// Without the hidden ones.
fn paths_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(Path::new(PROJECT).join(folder)).expect(folder).flatten();
    let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    shown.map(|entry| entry.path())
}

fn stem(path: PathBuf) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(PROJECT).join(path)).unwrap_or_default()
}
