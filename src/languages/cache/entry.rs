//! The cache's folder has one folder for each entry. An entry's stamp lists the inputs of its
//! build, under a fingerprint of them and of the result. So a damaged entry looks like an outdated
//! one.

use super::compiler;
use super::inputs::BuildInputs;
use crate::languages::build::Build;
use crate::util::files;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, io};

const STAMP: &str = "stamp";
/// The rest of 1 GB is for entries that other calls are writing at the same time.
const CACHE_BYTES: u64 = 950_000_000;

pub struct CacheEntry {
    pub folder: PathBuf,
}

/// What an entry, or any other file or folder in the cache, takes up.
struct DiskUse {
    bytes: u64,
    last_used: SystemTime,
}

impl CacheEntry {
    /// The entry for this build's command. `more` is whatever else selects it.
    pub fn of(build: &Build, more: impl Hash) -> Option<CacheEntry> {
        let mut hasher = DefaultHasher::new();
        (env!("CARGO_PKG_VERSION"), build.command(&[], &[]), more).hash(&mut hasher);
        (compiler::file(build)?, compiler::variables(build)).hash(&mut hasher);
        Some(CacheEntry { folder: cache_folder()?.join(format!("{:016x}", hasher.finish())) })
    }

    /// The inputs of the entry's build, if they and its result are as they were when it was
    /// stamped.
    pub fn check(&self, build: &Build, result: impl Hash) -> Option<BuildInputs> {
        let path = self.folder.join(STAMP);
        let stamp = fs::read_to_string(&path).ok()?;
        let (expected, list) = stamp.split_once('\n')?;
        let inputs = BuildInputs::parse(list)?;
        if fingerprint(&inputs, build, result)? != expected {
            return None;
        }
        // The entries that were used longest ago are the first to go.
        _ = File::options()
            .write(true)
            .open(path)
            .and_then(|it| it.set_modified(SystemTime::now()));
        Some(inputs)
    }

    /// Marks the entry as good, unless an input was edited after the build had started.
    pub fn stamp(
        &self,
        build: &Build,
        result: impl Hash,
        inputs: &BuildInputs,
        started: SystemTime,
    ) -> Option<()> {
        let stamp = format!("{}\n{}", fingerprint(inputs, build, result)?, inputs.to_text()?);
        // This comes second, so that it also notices an edit while the fingerprint was taken.
        if inputs.were_edited_since(started) {
            return None;
        }
        files::replace(&self.folder.join(STAMP), stamp).ok()
    }

    pub fn create_folder(&self) -> io::Result<()> {
        // After damage, a file may be in the folder's place, or a folder in the stamp's.
        _ = fs::remove_file(&self.folder);
        _ = fs::remove_dir_all(self.folder.join(STAMP));
        fs::create_dir_all(&self.folder)
    }
}

fn fingerprint(inputs: &BuildInputs, build: &Build, result: impl Hash) -> Option<String> {
    let mut hasher = DefaultHasher::new();
    (inputs.fingerprint(build)?, result).hash(&mut hasher);
    Some(hasher.finish().to_string())
}

pub fn cache_folder() -> Option<PathBuf> {
    let caches = match folder_in("XDG_CACHE_HOME").or_else(|| folder_in("LOCALAPPDATA")) {
        Some(caches) => caches,
        None => folder_in("HOME")?.join(".cache"),
    };
    Some(caches.join("hanoi"))
}

fn folder_in(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute())
}

/// Removes the entries that were used longest ago, until this many more bytes fit.
pub fn make_room(bytes: u64) {
    let Some(cache) = cache_folder() else { return };
    let mut entries =
        Vec::from_iter(files::paths_in(&cache).into_iter().map(|path| (disk_use(&path), path)));
    entries.sort_by_key(|(disk_use, _)| disk_use.last_used);
    let mut total = bytes + entries.iter().map(|(disk_use, _)| disk_use.bytes).sum::<u64>();
    for (disk_use, path) in entries {
        if total <= CACHE_BYTES {
            return;
        }
        _ = fs::remove_dir_all(&path).or_else(|_| fs::remove_file(&path));
        total -= disk_use.bytes;
    }
}

fn disk_use(path: &Path) -> DiskUse {
    let mut all = DiskUse { bytes: 0, last_used: SystemTime::UNIX_EPOCH };
    let Ok(metadata) = path.symlink_metadata() else { return all };
    all.bytes = metadata.len();
    all.last_used = metadata.modified().unwrap_or(all.last_used);
    if metadata.is_dir() {
        for part in files::paths_in(path).iter().map(|path| disk_use(path)) {
            all.bytes += part.bytes;
            all.last_used = all.last_used.max(part.last_used);
        }
    }
    all
}
