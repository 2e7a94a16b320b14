//! How to check and run Python and JavaScript. A syntax error is CE.

use super::build::{Build, Step};
use super::settings::heap_mb;
use std::ffi::OsString;

pub fn python(build: &mut Build) -> Step<Vec<OsString>> {
    let source = build.source_file()?;
    let check = build.folder.write("check_for_hanoi.py", include_str!("check.py"))?;
    let interpreter = build.compile(&[], &[check.as_ref(), source.as_ref()])?;
    let main = build.driver_file()?.unwrap_or(source);
    let mut words = build.command(&[], &[main.as_ref()])?;
    // Launchers such as pyenv's are slow, so go straight to the interpreter that they start.
    if build.context.settings.compiler.is_none() {
        words[0] = interpreter.trim_end().into();
    }
    Ok(words)
}

pub fn python_batch(build: &Build, command: &[OsString]) -> Step<Vec<OsString>> {
    let mut command = command.to_vec();
    let script = build.folder.write("batch_for_hanoi.py", include_str!("batch.py"))?;
    command.insert(command.len() - 1, script.into());
    Ok(command)
}

pub fn javascript(build: &mut Build) -> Step<Vec<OsString>> {
    let source = build.source_file()?;
    build.compile(&[], &["--check".as_ref(), source.as_ref()])?;
    let main = build.driver_file()?.unwrap_or(source);
    let heap_mb = heap_mb(&build.limits);
    let heap = format!("--max-old-space-size={heap_mb}");
    // Node must notice a full stack before the system does.
    let stack_kb = 1024 * heap_mb.min(build.limits.stack_mb.unwrap_or(1)) / 10 * 9;
    let stack = format!("--stack-size={stack_kb}");
    Ok(build.command(&[heap.as_ref(), stack.as_ref()], &[main.as_ref()])?)
}
