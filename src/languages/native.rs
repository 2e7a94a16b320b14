//! How to build Rust, C and C++.

use super::*;

pub fn cpp(build: &mut Build) -> Step<Vec<OsString>> {
    let fallback = build.folder.path.clone();
    build.folder.write(header_cache::FALLBACK_PATH, header_cache::FALLBACK)?;
    let plain = ["-pipe".as_ref(), "-idirafter".as_ref(), fallback.as_os_str()];

    let cache = header_cache::find_or_make(build);
    let header = cache.as_ref().map(|folder| folder.join(header_cache::HEADER));
    let mut shortcuts: Vec<&OsStr> = Vec::new();
    if let (Some(folder), Some(header)) = (&cache, &header) {
        shortcuts.extend(["-include".as_ref(), header.as_os_str()]);
        shortcuts.extend(["-idirafter".as_ref(), folder.as_os_str()]);
    }
    if can_use_gold(build) {
        shortcuts.push("-fuse-ld=gold".as_ref());
    }
    match compile(build, Some("c++"), &[&shortcuts[..], &plain].concat()) {
        // Wherever a shortcut may have a part in a failure, the plain build decides.
        Err(Stop::Refused(words)) if !shortcuts.is_empty() && !blames_the_source(build, &words) => {
            compile(build, Some("c++"), &plain)
        }
        outcome => outcome,
    }
}

fn blames_the_source(build: &Build, words: &str) -> bool {
    let is_error = |line: &str| line.starts_with(&build.source.name) && line.contains(": error: ");
    words.lines().any(is_error) && !words.contains(header_cache::HEADER)
}

/// That linker takes a third of the usual one's time. A build with options stays as given.
fn can_use_gold(build: &Build) -> bool {
    let settings = build.context.settings;
    let is_usual =
        settings.compiler.is_none() && settings.flags.is_empty() && build.sanitizer.is_empty();
    let path = env::var_os("PATH").unwrap_or_default();
    is_usual && env::split_paths(&path).any(|folder| folder.join("ld.gold").exists())
}

/// The user's flags follow the source, where a library has to be named.
pub fn compile(build: &mut Build, language: Option<&str>, last: &[&OsStr]) -> Step<Vec<OsString>> {
    let source = build.source_file()?;
    let main = build.driver_file()?.unwrap_or(source);
    let executable = build.executable();
    let mut first: Vec<&OsStr> = vec![main.as_ref(), "-o".as_ref(), executable.as_ref()];
    // The language holds for the source alone, so that an archive among the flags is linked.
    if let Some(language) = language {
        first.splice(0..0, ["-x", language].map(OsStr::new));
        first.extend(["-x", "none"].map(OsStr::new));
    }
    build.compile(&first, last)?;
    Ok(vec![executable.into()])
}
