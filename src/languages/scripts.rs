//! How to check and run Python and JavaScript. A syntax error is CE.

use super::build::{Build, BuildError, Words};
use super::{crashes, settings};
use std::ffi::OsString;
use std::path::Path;

const NODES_OWN_STACK_KB: u64 = 984;

pub fn python(build: &mut Build) -> Result<Words, BuildError> {
    let source = build.source_file()?;
    let check = build.folder.write("check_for_hanoi.py", include_str!("check.py"))?;
    let interpreter = build.compile(&[], &[check.as_ref(), source.as_ref()])?;
    let main = build.driver_file()?.unwrap_or(source);
    let mut words = build.command(&[], &[main.as_ref()]);
    // Launchers such as pyenv's are slow, so go straight to the interpreter that they start.
    if build.setup.settings.compiler.is_none() {
        words[0] = interpreter.trim_end().into();
    }
    Ok(words)
}

pub fn python_batch(build: &Build) -> Result<Words, BuildError> {
    let mut command = build.words.clone();
    let script = build.folder.write("batch_for_hanoi.py", include_str!("batch.py"))?;
    command.insert(command.len() - 1, script.into());
    Ok(command)
}

pub fn javascript(build: &mut Build) -> Result<Words, BuildError> {
    let source = build.source_file()?;
    choose_module_kind(build, &source)?;
    let heap_mb = settings::heap_mb(&build.limits);
    let heap = format!("--max-old-space-size={heap_mb}");
    // Node must notice a full stack before the system does.
    let stack_kb = 1024 * heap_mb.min(build.limits.stack_mb.unwrap_or(0)) / 10 * 9;
    let stack = format!("--stack-size={}", stack_kb.max(NODES_OWN_STACK_KB));
    let mut options = vec![OsString::from(heap), stack.into()];
    if let Some(driver) = build.driver_file()? {
        options.extend(["--require".into(), driver.into()]);
    }
    let options = Vec::from_iter(options.iter().map(OsString::as_os_str));
    Ok(build.command(&options, &[source.as_ref()]))
}

/// A file that is no valid CommonJS is an ES module. Newer versions of Node decide so themselves. The
/// choice is written to a `package.json`, so that none in a folder further up can make it.
fn choose_module_kind(build: &mut Build, source: &Path) -> Result<String, BuildError> {
    let is_module = build.source.name.to_lowercase().ends_with(".mjs");
    let mut check_as = |kind: &str| {
        build.folder.write("package.json", format!("{{\"type\": \"{kind}\"}}"))?;
        build.compile(&[], &["--check".as_ref(), source.as_ref()])
    };
    if is_module {
        return check_as("module");
    }
    let as_script = match check_as("commonjs") {
        Err(BuildError::Refused { words, .. }) => words,
        checked => return checked,
    };
    let error = crashes::named_exception(&as_script).unwrap_or_default();
    let may_be_a_module = error.contains("module") || error.contains("export");
    match check_as("module") {
        Err(BuildError::Refused { .. }) if !may_be_a_module => Err(BuildError::refused(as_script)),
        checked => checked,
    }
}
