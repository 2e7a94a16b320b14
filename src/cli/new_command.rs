//! `hanoi new ID`: adds what is missing of a new submission, and overwrites nothing.

use super::arguments::Invocation;
use super::{checkout, manifest};
use crate::harness::os;
use crate::util::{files, text};
use std::path::Path;

/// Cargo keeps the first four for its folders in `target/`. The others are the judge's own targets.
const RESERVED_IDS: [&str; 9] = [
    "build",
    "deps",
    "examples",
    "incremental",
    "hanoi",
    "golden",
    "integration",
    "build-script-build",
    "build_script_build",
];
/// Cargo makes longer file names out of it, and those have a limit.
const LONGEST_ID_BYTES: usize = 100;
const NO_CHECKOUT: &str =
    "`hanoi new` works only inside a checkout of the project, which has bin/ and testdata/";

/// Returns the text to print.
pub fn new_problem(call: &Invocation) -> Result<String, String> {
    let id = call.operands[0].to_string_lossy();
    check_id(&id)?;
    let top = checkout::checkout().ok_or(NO_CHECKOUT)?;
    let source = top.join(format!("bin/{id}.rs"));
    let folder = top.join(format!("testdata/{id}"));
    let cargo_toml = top.join("Cargo.toml");
    // Whatever can be refused is looked at before anything is written.
    let entry = manifest::missing_entry(&cargo_toml, &id)?;
    let template =
        if source.symlink_metadata().is_ok() { None } else { Some(read_template(&top)?) };
    if folder.is_file() {
        return Err(format!(
            "{} is a file, so it cannot hold the cases. Move it away",
            text::path(folder)
        ));
    }

    os::catch_signals();
    let mut done = Vec::new();
    if let Some(template) = template {
        files::create_folder(&top.join("bin"))?;
        files::create_if_missing(&source, &template)?;
        done.push(format!("Created {}", text::path(&source)));
    }
    if !folder.is_dir() {
        files::create_folder(&folder)?;
        done.push(format!("Created {}/", text::path(&folder)));
    }
    if let Some(entry) = entry {
        files::append(&cargo_toml, &entry)?;
        done.push(format!("Added the [[bin]] entry to {}", text::path(&cargo_toml)));
    }
    if done.is_empty() {
        done.push(format!("{id} exists already, so nothing was changed"));
    }
    let [input, answer] = ["sample.in", "sample.out"].map(|name| text::path(folder.join(name)));
    Ok(format!(
        "{}\nSave the sample as {input} and {answer}.\nThen run: cargo test {id}\n",
        done.join("\n")
    ))
}

fn check_id(id: &str) -> Result<(), String> {
    let shown = text::preview(id);
    let is_a_name = id.starts_with(|first| first != '-')
        && id.chars().all(|letter| letter.is_alphanumeric() || letter == '_' || letter == '-');
    if !is_a_name {
        return Err(format!(
            "\"{shown}\" cannot be an ID. Use only letters, digits, _ and -, as in abc100_a"
        ));
    }
    if id.len() > LONGEST_ID_BYTES {
        return Err(format!(
            "\"{shown}\" is too long for an ID. The limit is {LONGEST_ID_BYTES} bytes"
        ));
    }
    // Windows and macOS do not tell `Hanoi` from `hanoi` in a file's name.
    if RESERVED_IDS.iter().any(|reserved| reserved.eq_ignore_ascii_case(id)) {
        return Err(format!(
            "the name {id} is taken by cargo or by the judge. Choose another ID, such as {id}1"
        ));
    }
    Ok(())
}

fn read_template(top: &Path) -> Result<String, String> {
    let template = files::read_text(&top.join("testdata/template.rs"), 16);
    template.map_err(|error| {
        format!("{error}\nThat file is the template for a new submission. Create it with any Rust code.")
    })
}
