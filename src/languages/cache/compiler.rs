//! Which compiler a build uses, and what that takes from its environment.

use crate::harness::{ExitReason, LaunchConfig};
use crate::languages::build::{Build, CommandLine};
use crate::languages::table::LanguageKind;
use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

const INCLUDE_VARIABLES: [&str; 3] = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"];
/// These change what a C compiler or a linker makes, without showing in its list of dependencies.
const OTHER_VARIABLES: [&str; 7] = [
    "LIBRARY_PATH",
    "LD_RUN_PATH",
    "COMPILER_PATH",
    "GCC_EXEC_PREFIX",
    "SDKROOT",
    "DEVELOPER_DIR",
    "MACOSX_DEPLOYMENT_TARGET",
];
const VERSION_SECONDS: u64 = 30;

/// The file that the compiler's name leads to.
pub fn file(build: &Build) -> Option<PathBuf> {
    let name = PathBuf::from(build.options.compiler(build.source.language));
    let folders = env::var_os("PATH").unwrap_or_default();
    // Joining leaves an absolute path as it is.
    for path in env::split_paths(&folders).map(|folder| folder.join(&name)) {
        for path in [path.clone(), path.with_extension(env::consts::EXE_EXTENSION)] {
            if path.is_file() {
                return path.canonicalize().ok();
            }
        }
    }
    None
}

pub fn version_query(build: &Build) -> LaunchConfig {
    let mut words = build.options.compiler_command(build.source.language);
    words.push(
        if build.source.language.kind == LanguageKind::Rust { "-vV" } else { "--version" }.into(),
    );
    build.compiler_launch(words)
}

/// A launcher such as rustup's may start another compiler tomorrow, so its file does not tell
/// enough.
pub fn version(query: LaunchConfig) -> Option<Vec<u8>> {
    // All the builds of one call share the answer, because rustup takes 20 ms to give it.
    static VERSIONS: Mutex<BTreeMap<CommandLine, Option<Vec<u8>>>> = Mutex::new(BTreeMap::new());
    let mut versions = VERSIONS.lock().expect("no thread panics");
    let version = versions.entry(query.words.clone()).or_insert_with(|| {
        let run = query.run_without_a_verdict("", VERSION_SECONDS).ok()?;
        (run.exit_reason == ExitReason::Success).then_some(run.output)
    });
    version.clone()
}

pub fn variables(build: &Build) -> Vec<Option<OsString>> {
    let launch = build.compiler_launch(CommandLine::new());
    INCLUDE_VARIABLES.iter().chain(&OTHER_VARIABLES).map(|name| launch.variable(name)).collect()
}

/// The folders in which a C compiler looks for a header before it looks in the system's.
pub fn include_folders(build: &Build) -> Vec<PathBuf> {
    let mut folders = vec![PathBuf::from("/usr/local/include")];
    for flag in build.options.user_flags(build.source.language).others {
        folders.extend(flag.to_str().and_then(|flag| flag.strip_prefix("-I")).map(PathBuf::from));
    }
    let launch = build.compiler_launch(CommandLine::new());
    for list in INCLUDE_VARIABLES.iter().filter_map(|name| launch.variable(name)) {
        folders.extend(env::split_paths(&list));
    }
    folders
}

/// Whether the header comes with the system or with this compiler.
pub fn is_a_system_header(path: &Path, compiler: &Path) -> bool {
    let bin = compiler.parent().filter(|folder| folder.ends_with("bin"));
    let mut roots = ["/usr", "/Library", "/Applications"].map(Path::new).to_vec();
    roots.extend(bin.and_then(Path::parent).filter(|root| root.join("lib").is_dir()));
    let is_in_include = path.iter().any(|part| part == "include" || part == "include-fixed");
    is_in_include && roots.iter().any(|root| path.starts_with(root))
}
