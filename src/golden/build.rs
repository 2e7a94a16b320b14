//! Asks cargo for `hanoi`, which cargo does not build for an example by itself.

use std::env;
use std::io::{self, BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

/// Returns the path of the executable.
pub fn build_hanoi() -> Result<PathBuf, String> {
    let output = run_cargo().map_err(|error| format!("cannot run cargo: {error}"))?;
    if !output.status.success() {
        return Err("the judge in src/ does not build".into());
    }
    let messages = String::from_utf8_lossy(&output.stdout);
    let (_, path) = messages.rsplit_once(r#""executable":""#).ok_or("cargo names no executable")?;
    Ok(json_string_at_start(path).into())
}

fn run_cargo() -> io::Result<Output> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or(env!("CARGO").into()));
    cargo.args(["build", "--profile", "test", "--bin", "hanoi"]);
    cargo.arg("--message-format=json-render-diagnostics");
    let mut child = cargo.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    for line in BufReader::new(child.stderr.take().expect("it is piped")).lines() {
        let line = line?;
        if line.contains("Compiling") {
            eprintln!("    Building the judge. This happens once, and takes some seconds");
        } else if !line.contains("Finished") && !line.contains("Fresh") {
            eprintln!("{line}");
        }
    }
    child.wait_with_output()
}

/// The text starts after the opening quote. A path needs no other escapes than `\\` and `\"`.
fn json_string_at_start(text: &str) -> String {
    let mut string = String::new();
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        match character {
            '"' => break,
            '\\' => string.extend(characters.next()),
            _ => string.push(character),
        }
    }
    string
}
