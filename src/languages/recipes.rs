//! How each language is built. The recipes of Rust, C and C++ are in `native.rs`, and those of
//! Java and Kotlin in `jvm.rs`.

use super::build::{Build, BuildError, CommandLine};
use super::options::{heap_mb, BuildOptions};
use super::source::Source;
use super::table::{self, LanguageKind};
use super::{crashes, jvm, native};
use crate::util::files;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const NODES_OWN_STACK_KB: u64 = 984;

/// `sanitizer` holds the compiler's flags for the checks that are on.
pub fn build(
    options: &BuildOptions,
    source: Source,
    sanitizer: &'static str,
) -> Result<Build, BuildError> {
    let mut build = Build::new(options, source, sanitizer)?;
    build.run_command = match build.source.language.kind {
        LanguageKind::Rust | LanguageKind::C | LanguageKind::Cpp => native::build(&mut build)?,
        LanguageKind::Go => go(&mut build)?,
        LanguageKind::Python => python(&mut build)?,
        LanguageKind::JavaScript => javascript(&mut build)?,
        LanguageKind::Java => jvm::java(&mut build)?,
        LanguageKind::Kotlin => jvm::kotlin(&mut build)?,
    };
    Ok(build)
}

fn go(build: &mut Build) -> Result<CommandLine, BuildError> {
    // Go grows a stack by copying it into one twice as large, so it gets half the memory limit.
    let stack = format!(
        "package main\nimport hanoiDebug \"runtime/debug\"\n\
         func init() {{ hanoiDebug.SetMaxStack({}) }}",
        build.limits.memory_mb.min(2048) << 19
    );
    let mut files = vec![build.write_copy("Solution", build.source.code.clone())?];
    files.push(build.folder.write("stack.go", stack)?);
    files.extend(build.driver_file()?);
    let alone = compile_go(build, &files);
    let Err(BuildError::CompileError { .. }) = alone else { return alone };
    let Some(folder) = build.own_folder().map(PathBuf::from) else { return alone };
    // A tool may need the files beside it, but not those that are programs themselves.
    let mut files = vec![build.source_file()?];
    files.extend(files::paths_in(&folder).into_iter().filter(|path| is_a_go_library(path)));
    compile_go(build, &files)
}

fn is_a_go_library(path: &Path) -> bool {
    let Some(go) = table::of_file(path).filter(|language| language.kind == LanguageKind::Go) else {
        return false;
    };
    let Ok(source) = Source::read(go, path) else { return false };
    !source.tokens().windows(2).any(|pair| pair == ["func", "main"])
}

fn compile_go(build: &mut Build, files: &[PathBuf]) -> Result<CommandLine, BuildError> {
    let executable = build.executable();
    let files = Vec::from_iter(files.iter().map(|path| path.as_os_str()));
    build.compile(&["-o".as_ref(), executable.as_ref()], &files)?;
    Ok(vec![executable.into()])
}

/// A script is checked before it runs, so that a syntax error is CE.
fn python(build: &mut Build) -> Result<CommandLine, BuildError> {
    let source = build.source_file()?;
    let check = build.folder.write("check_for_hanoi.py", include_str!("check.py"))?;
    let interpreter = build.compile(&[], &[check.as_ref(), source.as_ref()])?;
    let main = build.driver_file()?.unwrap_or(source);
    let mut words = build.command(&[], &[main.as_ref()]);
    // Launchers such as pyenv's are slow, so go straight to the interpreter that they start.
    if build.options.compiler.is_none() {
        words[0] = interpreter.trim_end().into();
    }
    Ok(words)
}

pub fn python_batch(build: &Build) -> Result<CommandLine, BuildError> {
    let mut command = build.run_command.clone();
    let script = build.folder.write("batch_for_hanoi.py", include_str!("batch.py"))?;
    command.insert(command.len() - 1, script.into());
    Ok(command)
}

fn javascript(build: &mut Build) -> Result<CommandLine, BuildError> {
    let source = build.source_file()?;
    choose_module_kind(build, &source)?;
    let heap_mb = heap_mb(&build.limits);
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

/// A file that is not valid CommonJS is an ES module, as newer versions of Node decide themselves.
/// The choice is written to a `package.json`, so that none in a folder further up can make it.
fn choose_module_kind(build: &mut Build, source: &Path) -> Result<(), BuildError> {
    if build.source.name.to_lowercase().ends_with(".mjs") {
        return check_as("module", build, source);
    }
    let as_script = match check_as("commonjs", build, source) {
        Err(BuildError::CompileError { message, .. }) => message,
        checked => return checked,
    };
    let error = crashes::named_exception(&as_script).unwrap_or_default();
    let may_be_a_module = error.contains("module") || error.contains("export");
    match check_as("module", build, source) {
        Err(BuildError::CompileError { .. }) if !may_be_a_module => {
            Err(BuildError::compile_error(as_script))
        }
        checked => checked,
    }
}

fn check_as(kind: &str, build: &mut Build, source: &Path) -> Result<(), BuildError> {
    build.folder.write("package.json", format!("{{\"type\": \"{kind}\"}}"))?;
    build.compile(&[], &["--check".as_ref(), source.as_ref()])?;
    Ok(())
}
