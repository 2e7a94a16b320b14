//! Keeps `<bits/stdc++.h>` precompiled, because it takes most of the time of a C++ build.
//!
//! There is a folder for each compiler and set of flags. Its stamp holds a fingerprint of the
//! compiled header and of the headers that went into it, so a damaged or outdated one is made anew.
//! Whatever goes wrong here, the build simply goes without. A header takes 124 MB or more, and about
//! 9 s to make. It is made without `ONLINE_JUDGE`, which it never uses, so that it serves every site.

use super::build::{Build, BuildError};
use crate::error::Error;
use crate::files;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
#[cfg(unix)]
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, io};

/// Our own `<bits/stdc++.h>`, for compilers that lack the header, as on every Mac.
pub const FALLBACK: &str = include_str!("stdc++.h");
pub const FALLBACK_PATH: &str = "bits/stdc++.h";
/// Given this with `-include`, GCC and Clang both look for its compiled form beside it.
pub const HEADER: &str = "precompiled.h";
const COMPILED: &str = "precompiled.h.gch";
const UNFINISHED: &str = "unfinished";
const STAMP: &str = "stamp";
const HEADER_TEXT: &str = include_str!("precompiled.h");
/// While this file exists, nobody else makes the header. It stays if the compiler refuses.
const CLAIM: &str = "claim";
/// After this long, the run that was making the header must have been killed.
const MAKING_LASTS: Duration = Duration::from_secs(300);
/// After this long, a compiler that refused is asked again.
const REFUSAL_LASTS: Duration = Duration::from_secs(7 * 24 * 3600);
/// Room for the four or five sets of flags that one person goes back and forth between.
const CACHE_BYTES: u64 = 950_000_000;
/// The room that is freed for one more header. GCC's takes a little less.
const ROOM_BYTES: u64 = 200_000_000;

/// The folder with a good header for this build.
pub fn find_or_make(build: &Build) -> Option<PathBuf> {
    // Anything before the include, such as a macro, could change what the header means.
    let start = build.source.tokens().into_iter().take(11).collect::<String>();
    if start != "#include<bits/stdc++.h>" && build.source.driver.is_none() {
        return None;
    }
    let cache = cache_folder()?;
    let folder = cache.join(key(build)?);
    if !is_intact(&folder) {
        claim(&folder).ok()?;
        trim(&cache, CACHE_BYTES - ROOM_BYTES);
        let made = make(build, &folder);
        _ = fs::remove_file(folder.join(UNFINISHED));
        if matches!(made, Ok(Made::Refused)) {
            return None;
        }
        _ = fs::remove_file(folder.join(CLAIM));
        made.ok()?;
    }
    // The folders that were used longest ago are the first to go.
    _ = File::open(&folder).and_then(|folder| folder.set_modified(SystemTime::now()));
    Some(folder)
}

/// Fails if another run is making the header, or if the compiler has refused it lately.
fn claim(folder: &Path) -> io::Result<()> {
    let claim = folder.join(CLAIM);
    let lasts = if folder.join(UNFINISHED).exists() { MAKING_LASTS } else { REFUSAL_LASTS };
    if age(&claim).is_some_and(|age| age > lasts) {
        _ = fs::remove_file(&claim);
    }
    fs::create_dir_all(folder.join("bits"))?;
    File::create_new(&claim)?;
    Ok(())
}

fn age(path: &Path) -> Option<Duration> {
    path.metadata().ok()?.modified().ok()?.elapsed().ok()
}

fn folder_in(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute())
}

fn cache_folder() -> Option<PathBuf> {
    let caches = match folder_in("XDG_CACHE_HOME").or_else(|| folder_in("LOCALAPPDATA")) {
        Some(caches) => caches,
        None => folder_in("HOME")?.join(".cache"),
    };
    Some(caches.join("hanoi").join("headers"))
}

fn key(build: &Build) -> Option<String> {
    let tool = build.options.compiler(build.source.language);
    let version = build.run(vec![tool, "--version".into()]).ok()?.stdout;
    let mut search_paths = Vec::new();
    if build.own_folder().is_some() {
        search_paths.extend(["CPATH", "CPLUS_INCLUDE_PATH"].into_iter().filter_map(env::var_os));
    }
    let mut hasher = DefaultHasher::new();
    (build.command(&[], &[]), version, search_paths, HEADER_TEXT, FALLBACK).hash(&mut hasher);
    Some(format!("{:016x}", hasher.finish()))
}

fn is_intact(folder: &Path) -> bool {
    let stamp = fs::read_to_string(folder.join(STAMP)).unwrap_or_default();
    let Some((expected, sources)) = stamp.split_once('\n') else { return false };
    fingerprint(folder, sources) == expected
}

enum Made {
    Header,
    /// The compiler refused, or the disk is full.
    Refused,
}

fn make(build: &Build, folder: &Path) -> io::Result<Made> {
    let unfinished = &*folder.join(UNFINISHED);
    File::create(unfinished)?;
    for (name, text) in [(HEADER, HEADER_TEXT), (FALLBACK_PATH, FALLBACK)] {
        // Another run may be relying on the file's date.
        if fs::read(folder.join(name)).ok().as_deref() != Some(text.as_bytes()) {
            files::replace(&folder.join(name), text).map_err(io::Error::other)?;
        }
    }
    if let Some(announce) = build.options.announce {
        announce("precompiling <bits/stdc++.h>. This happens once, and later builds are quicker");
    }
    let header = folder.join(HEADER);
    let sources = build.folder.path.join("sources.d");
    let first = ["-c", "-MD", "-x", "c++-header"].map(OsStr::new);
    let mut last = vec![header.as_os_str()];
    for (option, path) in [("-o", unfinished), ("-MF", &sources), ("-idirafter", folder)] {
        last.extend([option.as_ref(), path.as_os_str()]);
    }
    match build.run(build.command(&first, &last)) {
        Ok(_) => {}
        Err(BuildError::Fault(Error::Interrupted)) => return Err(io::ErrorKind::Interrupted.into()),
        Err(_) => return Ok(Made::Refused),
    }
    let sources = fs::read_to_string(sources)?;
    // A power cut must not leave a good stamp on a file that never reached the disk.
    File::options().write(true).open(unfinished)?.sync_all()?;
    fs::rename(unfinished, folder.join(COMPILED))?;
    let stamp = format!("{}\n{sources}", fingerprint(folder, &sources));
    files::replace(&folder.join(STAMP), &stamp).map_err(io::Error::other)?;
    Ok(Made::Header)
}

/// Changes when the compiled header or one of its sources does. `sources` is the compiler's list.
fn fingerprint(folder: &Path, sources: &str) -> String {
    let sources = sources.replace("\\ ", "\0");
    let paths = sources.split_whitespace().map(|word| PathBuf::from(word.replace('\0', " ")));
    let mut hasher = DefaultHasher::new();
    for path in paths.chain([folder.join(COMPILED)]) {
        let Ok(file) = fs::metadata(&path) else { continue };
        (path, file.len(), file.modified().ok()).hash(&mut hasher);
        // Unlike the date above, this one cannot be set back.
        #[cfg(unix)]
        (file.ctime(), file.ctime_nsec()).hash(&mut hasher);
    }
    hasher.finish().to_string()
}

/// Keeps the most recently used folders that fit.
fn trim(cache: &Path, most_bytes: u64) {
    let mut folders = files::paths_in(cache);
    folders.sort_by_cached_key(|folder| folder.metadata().and_then(|it| it.modified()).ok());
    let mut bytes = 0;
    for folder in folders.iter().rev() {
        for file in files::paths_in(folder) {
            bytes += file.metadata().map_or(0, |file| file.len());
        }
        if bytes > most_bytes {
            _ = fs::remove_dir_all(folder);
        }
    }
}
