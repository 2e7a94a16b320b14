//! Keeps the executables that are built from Rust, C and C++.

use super::entry::{self, CacheEntry};
use super::inputs::BuildInputs;
use super::{cacheable, compiler, header};
use crate::languages::build::{Build, BuildError, CommandLine};
use crate::languages::table::LanguageKind;
use crate::util::files;
use std::ffi::OsString;
use std::path::Path;
use std::time::SystemTime;
use std::{fs, thread};

/// This file holds the folder of the build, a NUL, its warnings, a NUL and the executable.
const RESULT: &str = "result";
const DEPENDENCY_FILE: &str = "dependencies.d";
/// A larger executable is not kept.
const LARGEST_BYTES: u64 = 20_000_000;

/// Runs the compiler with these further flags. Returns the inputs of a precompiled header that it
/// used.
pub type CompileFunction = fn(&mut Build, &[OsString]) -> Result<BuildInputs, BuildError>;

/// Puts the executable into the build's folder, from the cache or else by compiling it.
pub fn reuse_or_compile(build: &mut Build, compile: CompileFunction) -> Result<(), BuildError> {
    let Some(entry) = entry_of(build) else { return compile(build, &[]).map(drop) };
    if reuse(&entry, build).is_some() {
        return Ok(());
    }
    let started = SystemTime::now();
    let version = compiler::version_query(build);
    let header_inputs = thread::scope(|scope| {
        // Storing needs both, and the compiler leaves time for them.
        scope.spawn(move || compiler::version(version));
        scope.spawn(|| entry::make_room(LARGEST_BYTES));
        compile(build, &flags_for_the_cache(build))
    })?;
    store(&entry, build, header_inputs, started);
    Ok(())
}

fn entry_of(build: &Build) -> Option<CacheEntry> {
    // rustc's `--emit` would cut the path of its list at a comma.
    let has_a_comma = build.folder.path.to_string_lossy().contains(',');
    if has_a_comma
        || !cacheable::has_a_known_command(build)
        || !cacheable::has_known_inputs(&build.source.code)
    {
        return None;
    }
    let source = &build.source;
    let driver = source.driver.as_ref().map(|driver| &driver.code);
    let rules = (build.defines_online_judge, build.options.rules.takes_any_edition);
    CacheEntry::of(
        build,
        (&source.name, &source.bytes, driver, build.own_folder(), rules, header::FALLBACK),
    )
}

fn flags_for_the_cache(build: &Build) -> CommandLine {
    let list = build.folder.path.join(DEPENDENCY_FILE);
    if build.source.language.kind != LanguageKind::Rust {
        return vec!["-MD".into(), "-MF".into(), list.into()];
    }
    let mut emit = OsString::from("--emit=link,dep-info=");
    emit.push(list);
    let mut flags = vec![emit];
    // The debug information of std would be nine tenths of the file. Rust 1.56 has no `-Cstrip`.
    if cfg!(target_os = "linux") && !cacheable::has_debug_information(build) {
        flags.push("-Clink-arg=-Wl,--strip-debug".into());
    }
    flags
}

/// The result is checked after it is read, so no other call can change it in between.
fn reuse(entry: &CacheEntry, build: &mut Build) -> Option<()> {
    let result = fs::read(entry.folder.join(RESULT)).ok()?;
    entry.check(build, &result)?;
    let mut parts = result.splitn(3, |&byte| byte == 0);
    let folder = String::from_utf8_lossy(parts.next()?);
    let warnings = String::from_utf8_lossy(parts.next()?);
    build.folder.write_executable(&build.executable(), parts.next()?).ok()?;
    build.warnings = warnings.into_owned();
    build.compiled_in = Path::new(&*folder).into();
    Some(())
}

fn store(
    entry: &CacheEntry,
    build: &Build,
    header_inputs: BuildInputs,
    started: SystemTime,
) -> Option<()> {
    let list = build.folder.path.join(DEPENDENCY_FILE);
    let mut inputs = BuildInputs::of_build(
        build,
        &build.compiled_path,
        &list,
        &[&build.folder.path, &entry::cache_folder()?],
    )?;
    for path in &inputs.user_files {
        if !cacheable::has_known_inputs(&String::from_utf8_lossy(&fs::read(path).ok()?)) {
            return None;
        }
    }
    inputs.add_all(header_inputs);
    if build.executable().metadata().ok()?.len() > LARGEST_BYTES || build.warnings.contains('\0') {
        return None;
    }
    let mut result = format!("{}\0{}\0", build.folder.path.to_str()?, build.warnings).into_bytes();
    result.extend(fs::read(build.executable()).ok()?);
    _ = fs::remove_dir_all(&entry.folder);
    entry.create_folder().ok()?;
    files::replace(&entry.folder.join(RESULT), &result).ok()?;
    entry.stamp(build, &result, &inputs, started)
}
