//! How to check and run Python and JavaScript. A syntax error is CE.

use super::build::{Build, BuildResult};
use super::settings;
use std::ffi::OsString;

const NODES_OWN_STACK_KB: u64 = 984;

pub fn python(build: &mut Build) -> BuildResult<Vec<OsString>> {
    let source = build.source_file()?;
    let check = build.folder.write("check_for_hanoi.py", include_str!("check.py"))?;
    let interpreter = build.compile(&[], &[check.as_ref(), source.as_ref()])?;
    let main = build.driver_file()?.unwrap_or(source);
    let mut words = build.command(&[], &[main.as_ref()]);
    // Launchers such as pyenv's are slow, so go straight to the interpreter that they start.
    if build.context.settings.compiler.is_none() {
        words[0] = interpreter.trim_end().into();
    }
    Ok(words)
}

pub fn python_batch(build: &Build, command: &[OsString]) -> BuildResult<Vec<OsString>> {
    let mut command = command.to_vec();
    let script = build.folder.write("batch_for_hanoi.py", include_str!("batch.py"))?;
    command.insert(command.len() - 1, script.into());
    Ok(command)
}

pub fn javascript(build: &mut Build) -> BuildResult<Vec<OsString>> {
    // A `package.json` above a file decides what kind of module it is, so a copy gets its own.
    let tokens = build.source.tokens();
    let has_imports = tokens.windows(2).any(|pair| pair[0] == "import" && pair[1] != "(");
    let is_module = has_imports || build.source.name.to_lowercase().ends_with(".mjs");
    let kind = if is_module && build.driver.is_none() { "module" } else { "commonjs" };
    build.folder.write("package.json", format!("{{\"type\": \"{kind}\"}}"))?;
    let needs_neighbours = tokens.windows(3).any(|three| {
        (three[0] == "require" || three[1] == "from")
            && three[2].trim_start_matches(['"', '\'']).starts_with('.')
    });
    let source = match needs_neighbours || build.own_folder().is_some() {
        true => build.source_file()?,
        false => build.write_copy("Solution", build.source.bytes.clone())?,
    };
    build.compile(&[], &["--check".as_ref(), source.as_ref()])?;
    let main = build.driver_file()?.unwrap_or(source);
    let heap_mb = settings::heap_mb(&build.limits);
    let heap = format!("--max-old-space-size={heap_mb}");
    // Node must notice a full stack before the system does.
    let stack_kb = 1024 * heap_mb.min(build.limits.stack_mb.unwrap_or(0)) / 10 * 9;
    let stack = format!("--stack-size={}", stack_kb.max(NODES_OWN_STACK_KB));
    Ok(build.command(&[heap.as_ref(), stack.as_ref()], &[main.as_ref()]))
}
