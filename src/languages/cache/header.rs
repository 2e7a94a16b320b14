//! Keeps `<bits/stdc++.h>` precompiled, because it takes most of the time of a C++ build.
//!
//! There is an entry for each compiler and set of flags. A header takes 124 MB or more, and about 9
//! s to make. It is made without `ONLINE_JUDGE`, which it never uses, so that it serves every site.

use super::entry::{self, CacheEntry};
use super::inputs::{size_and_dates, BuildInputs};
use crate::languages::build::{Build, BuildError};
use crate::messages::error::Error;
use crate::util::files;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::hash::Hash;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// Our own `<bits/stdc++.h>`, for compilers that lack the header, as on every Mac.
pub const FALLBACK: &str = include_str!("stdc++.h");
pub const FALLBACK_PATH: &str = "bits/stdc++.h";
/// Given this with `-include`, GCC and Clang both look for its compiled form beside it.
pub const HEADER: &str = "precompiled.h";
const COMPILED: &str = "precompiled.h.gch";
const UNFINISHED: &str = "unfinished";
const HEADER_TEXT: &str = include_str!("precompiled.h");
/// While this file exists, nobody else makes the header. It stays if the compiler refuses.
const CLAIM: &str = "claim";
/// After this long, the run that was making the header must have been killed.
const MAKING_LASTS: Duration = Duration::from_secs(300);
/// After this long, a compiler that refused is asked again.
const REFUSAL_LASTS: Duration = Duration::from_secs(7 * 24 * 3600);
/// The room that is freed for one more header. GCC's takes a little less.
const ROOM_BYTES: u64 = 200_000_000;

pub struct PrecompiledHeader {
    pub folder: PathBuf,
    pub inputs: BuildInputs,
}

pub fn find_or_make(build: &Build) -> Option<PrecompiledHeader> {
    // Anything before the include, such as a macro, could change what the header means.
    let start = build.source.tokens().into_iter().take(11).collect::<String>();
    if start != "#include<bits/stdc++.h>" && build.source.driver.is_none() {
        return None;
    }
    let entry = CacheEntry::of(build, (HEADER_TEXT, FALLBACK))?;
    if let Some(inputs) = entry.check(build, state_of_the_files(&entry)) {
        return Some(PrecompiledHeader { folder: entry.folder, inputs });
    }
    claim(&entry).ok()?;
    entry::make_room(ROOM_BYTES);
    let made = make(build, &entry);
    _ = fs::remove_file(entry.folder.join(UNFINISHED));
    if !matches!(made, Ok(HeaderResult::Refused)) {
        _ = fs::remove_file(entry.folder.join(CLAIM));
    }
    match made {
        Ok(HeaderResult::Header(inputs)) => {
            Some(PrecompiledHeader { folder: entry.folder, inputs })
        }
        _ => None,
    }
}

/// The compiled header is too large to be compared by its content.
fn state_of_the_files(entry: &CacheEntry) -> impl Hash {
    [COMPILED, HEADER, FALLBACK_PATH].map(|name| size_and_dates(&entry.folder.join(name)))
}

/// Fails if another run is making the header, or if the compiler has refused it lately.
fn claim(entry: &CacheEntry) -> io::Result<()> {
    let claim = entry.folder.join(CLAIM);
    let lasts = if entry.folder.join(UNFINISHED).exists() { MAKING_LASTS } else { REFUSAL_LASTS };
    if age(&claim).is_some_and(|age| age > lasts) {
        _ = fs::remove_file(&claim);
    }
    entry.create_folder()?;
    fs::create_dir_all(entry.folder.join("bits"))?;
    File::create_new(&claim)?;
    Ok(())
}

fn age(path: &Path) -> Option<Duration> {
    path.metadata().ok()?.modified().ok()?.elapsed().ok()
}

enum HeaderResult {
    Header(BuildInputs),
    /// The compiler refused, or the disk is full.
    Refused,
}

fn make(build: &Build, entry: &CacheEntry) -> io::Result<HeaderResult> {
    let folder = &*entry.folder;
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
    let started = SystemTime::now();
    match build.run(build.command(&first, &last)) {
        Ok(_) => {}
        Err(BuildError::Other(Error::Interrupted)) => return Err(io::ErrorKind::Interrupted.into()),
        Err(_) => return Ok(HeaderResult::Refused),
    }
    let Some(inputs) = BuildInputs::of_build(build, &header, &sources, &[folder]) else {
        return Ok(HeaderResult::Refused);
    };
    // A power cut must not leave a good stamp on a file that never reached the disk.
    File::options().write(true).open(unfinished)?.sync_all()?;
    fs::rename(unfinished, folder.join(COMPILED))?;
    match entry.stamp(build, state_of_the_files(entry), &inputs, started) {
        Some(()) => Ok(HeaderResult::Header(inputs)),
        None => Err(io::Error::other("the header cannot be stamped")),
    }
}
