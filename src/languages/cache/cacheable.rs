//! Whether the compiler's list of dependencies names all that goes into an executable.

use crate::languages::build::Build;
use crate::languages::options::BuildPurpose;
use crate::languages::table::LanguageKind;

/// The starts of the flags that are known to read no file of their own. A library is none of them.
const RUST_FLAGS: [&str; 14] = [
    "--cfg=",
    "-A",
    "-W",
    "-D",
    "-g",
    "-Cdebuginfo=",
    "-Coverflow-checks",
    "-Cdebug-assertions",
    "-Cpanic=",
    "-Ccodegen-units=",
    "-Ctarget-feature=",
    "-Ctarget-cpu=",
    "-Clto",
    "-Cstrip=",
];
const C_FLAGS: [&str; 14] = [
    "-D",
    "-U",
    "-I/",
    "-O",
    "-g",
    "-W",
    "-w",
    "-f",
    "-m",
    "-pedantic",
    "-pipe",
    "-pthread",
    "-stdlib=",
    "-ansi",
];
/// A flag with one of these in it passes arguments on, reads or writes a file, or depends on the
/// processor.
const DOUBTFUL_IN_A_FLAG: [&str; 12] = [
    "-Wl,",
    "-Wp,",
    "-Wa,",
    "plugin",
    "profile",
    "coverage",
    "module",
    "list=",
    "use-ld",
    "split-dwarf",
    "native",
    "-mllvm",
];
/// With these, a source depends on the time, on a library, or on a file that the list does not
/// name.
const DOUBTFUL_IN_A_SOURCE: [&str; 6] =
    ["__has_include", "__has_embed", "__DATE__", "__TIME", ".incbin", "#[link"];

pub fn has_a_known_command(build: &Build) -> bool {
    // A trial and an empty program are built to learn whether the compiler works now.
    if build.options.purpose == BuildPurpose::Trial || build.source.path.is_none() {
        return false;
    }
    // Elsewhere, debug information lies in files beside the executable.
    if has_debug_information(build) && !cfg!(target_os = "linux") {
        return false;
    }
    let known: &[&str] =
        if build.source.language.kind == LanguageKind::Rust { &RUST_FLAGS } else { &C_FLAGS };
    let flags = build.options.user_flags(build.source.language).others;
    flags.iter().all(|flag| {
        let flag = flag.to_string_lossy();
        let is_a_name =
            flag.starts_with("-D") || flag.starts_with("-I") || flag.starts_with("--cfg");
        let is_doubtful = !is_a_name && DOUBTFUL_IN_A_FLAG.iter().any(|word| flag.contains(word));
        known.iter().any(|start| flag.starts_with(start)) && !is_doubtful && has_known_inputs(&flag)
    })
}

pub fn has_debug_information(build: &Build) -> bool {
    let command = build.command(&[], &[]);
    let mut flags = command.iter().map(|flag| flag.to_string_lossy());
    flags.any(|flag| flag.starts_with("-g") || flag.starts_with("-Cdebuginfo="))
}

pub fn has_known_inputs(code: &str) -> bool {
    !DOUBTFUL_IN_A_SOURCE.iter().any(|word| code.contains(word))
}
