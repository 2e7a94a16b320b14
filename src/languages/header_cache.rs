//! Keeps `<bits/stdc++.h>` precompiled, because it takes most of the time of a C++ build.
//!
//! There is a folder for each compiler and set of flags. Its stamp holds a fingerprint of the
//! compiled header and of the headers that went into it, so a damaged or outdated one is made anew.
//! Whatever goes wrong here, the build simply goes without.

use super::build::Build;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read};
#[cfg(unix)]
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, process};

/// For compilers that lack the header, as on every Mac.
pub const FALLBACK: &str = include_str!("stdc++.h");
pub const FALLBACK_PATH: &str = "bits/stdc++.h";
/// Given this with `-include`, GCC and Clang both look for its compiled form beside it.
pub const HEADER: &str = "precompiled.h";
const COMPILED: &str = "precompiled.h.gch";
const STAMP: &str = "stamp";
const HEADER_TEXT: &str = include_str!("precompiled.h");
const CACHE_BYTES: u64 = 490_000_000;
/// GCC's compiled header takes a little less.
const ROOM_BYTES: u64 = 200_000_000;

/// The folder with a good header for this build.
pub fn find_or_make(build: &Build) -> Option<PathBuf> {
    // Anything before the include, such as a macro, could change what the header means.
    let start = build.source.tokens().into_iter().take(11).collect::<String>();
    if start != "#include<bits/stdc++.h>" && build.driver.is_none() {
        return None;
    }
    let cache = cache_folder()?;
    let folder = cache.join(key(build)?);
    if !is_intact(&folder) {
        trim(&cache, CACHE_BYTES - ROOM_BYTES);
        let unfinished = folder.join(format!("unfinished-{}", process::id()));
        let made = make(build, &folder, &unfinished);
        _ = fs::remove_file(unfinished);
        trim(&cache, CACHE_BYTES);
        made?;
    }
    // The folders that were used longest ago are the first to go.
    _ = File::open(&folder).and_then(|folder| folder.set_modified(SystemTime::now()));
    Some(folder)
}

fn cache_folder() -> Option<PathBuf> {
    let named =
        |variable| env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    let home = || Some(named("HOME")?.join(".cache"));
    let caches = named("XDG_CACHE_HOME").or_else(|| named("LOCALAPPDATA")).or_else(home)?;
    Some(caches.join("hanoi").join("headers"))
}

fn key(build: &Build) -> Option<String> {
    let (version, _) = build.run(vec![build.tool().ok()?, "--version".into()]).ok()?;
    let search_paths = ["CPATH", "CPLUS_INCLUDE_PATH"].map(env::var_os);
    let mut hasher = DefaultHasher::new();
    (build.command(&[], &[]).ok()?, version, search_paths, HEADER_TEXT, FALLBACK).hash(&mut hasher);
    Some(format!("{:016x}", hasher.finish()))
}

fn is_intact(folder: &Path) -> bool {
    let stamp = fs::read_to_string(folder.join(STAMP)).unwrap_or_default();
    let Some((expected, sources)) = stamp.split_once('\n') else { return false };
    fingerprint(folder, sources) == expected
}

fn make(build: &Build, folder: &Path, unfinished: &Path) -> Option<()> {
    fs::create_dir_all(folder.join("bits")).ok()?;
    // Find out now, and not after ten seconds of work, whether the disk has room.
    io::copy(
        &mut io::repeat(0).take(ROOM_BYTES),
        &mut io::BufWriter::with_capacity(1 << 20, File::create(unfinished).ok()?),
    )
    .ok()?;
    for (name, text) in [(HEADER, HEADER_TEXT), (FALLBACK_PATH, FALLBACK)] {
        // Another run may be relying on the file's date.
        if fs::read(folder.join(name)).ok().as_deref() != Some(text.as_bytes()) {
            fs::write(folder.join(name), text).ok()?;
        }
    }
    if let Some(announce) = build.context.settings.announce {
        announce("precompiling <bits/stdc++.h>. This happens once, and later builds are quicker");
    }
    let header = folder.join(HEADER);
    let sources = build.folder.path().join("sources.d");
    let first = ["-c", "-MD", "-x", "c++-header"].map(OsStr::new);
    let last = [
        header.as_ref(),
        "-o".as_ref(),
        unfinished.as_ref(),
        "-MF".as_ref(),
        sources.as_ref(),
        "-idirafter".as_ref(),
        folder.as_ref(),
    ];
    build.run(build.command(&first, &last).ok()?).ok()?;
    let sources = fs::read_to_string(sources).ok()?;
    // A power cut must not leave a good stamp on a file that never reached the disk.
    File::options().write(true).open(unfinished).and_then(|file| file.sync_all()).ok()?;
    fs::rename(unfinished, folder.join(COMPILED)).ok()?;
    fs::write(folder.join(STAMP), format!("{}\n{sources}", fingerprint(folder, &sources))).ok()
}

/// Changes whenever the compiled header is written to, or a file in this rule for `make`.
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
    let entries = |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten();
    let mut folders: Vec<_> = entries(cache).collect();
    folders
        .sort_by_cached_key(|folder| folder.metadata().and_then(|folder| folder.modified()).ok());
    let mut bytes = 0;
    for folder in folders.iter().rev() {
        bytes += entries(&folder.path())
            .filter_map(|file| Some(file.metadata().ok()?.len()))
            .sum::<u64>();
        if bytes > most_bytes {
            _ = fs::remove_dir_all(folder.path());
        }
    }
}
