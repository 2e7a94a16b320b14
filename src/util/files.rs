//! Users' files: read up to a limit, written whole or not at all, and named in every error.

use crate::util::text;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

pub const LARGEST_INPUT_MB: u64 = 64;
pub const LARGEST_OUTPUT_MB: u64 = 256;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub fn io_error(verb: &str, path: &Path, error: io::Error) -> String {
    format!("cannot {verb} {}: {error}", text::path(path))
}

/// Commands get absolute paths, since a bare name is looked up on the PATH and `-x` is an option.
pub fn absolute(path: &Path) -> Result<PathBuf, String> {
    let full = std::path::absolute(path).map_err(|error| io_error("find", path, error))?;
    // Compilers print paths with links resolved, so ours must match. On Windows, few programs
    // accept such a path.
    if cfg!(unix) {
        if let Some(real) = in_real_folder(&full) {
            return Ok(real);
        }
    }
    Ok(full)
}

/// The path with the links to its folder resolved. The file itself may still be a link.
fn in_real_folder(path: &Path) -> Option<PathBuf> {
    let folder = path.parent()?.canonicalize().ok()?;
    Some(folder.join(path.file_name()?))
}

/// `known_size` lets a file be refused without reading it. The byte-order mark that an editor may
/// have added is dropped.
fn read_from(source: impl Read, known_size: u64, most_mb: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let most = most_mb << 20;
    if known_size <= most {
        source.take(most + 1).read_to_end(&mut bytes)?;
    }
    if known_size > most || bytes.len() as u64 > most {
        return Err(io::Error::other(format!("it is larger than the limit of {most_mb} MB")));
    }
    if bytes.starts_with(BYTE_ORDER_MARK) {
        bytes.drain(..BYTE_ORDER_MARK.len());
    }
    bytes.shrink_to_fit();
    Ok(bytes)
}

pub fn read(path: &Path, most_mb: u64) -> Result<Vec<u8>, String> {
    read_file(path, most_mb).map_err(|error| io_error("read", path, error))
}

fn read_file(path: &Path, most_mb: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    read_from(&file, file.metadata()?.len(), most_mb)
}

pub fn read_text(path: &Path, most_mb: u64) -> Result<String, String> {
    let bytes = read(path, most_mb)?;
    let text = text::utf8(&bytes).map_err(|error| format!("{} {error}", text::path(path)))?;
    Ok(text.to_string())
}

pub fn read_stdin(most_mb: u64) -> Result<Vec<u8>, String> {
    read_from(io::stdin(), 0, most_mb).map_err(|error| format!("cannot read the input: {error}"))
}

/// The entries of a folder, sorted. A folder that cannot be read counts as empty.
pub fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let mut paths = Vec::from_iter(entries.flatten().map(|entry| entry.path()));
    paths.sort();
    paths
}

/// Two files that differ only in letter case are an error, since either could be meant.
pub fn find_in_any_letter_case(folder: &Path, name: &str) -> Result<Option<PathBuf>, String> {
    let mut paths = paths_in(folder);
    paths.retain(|path| path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name)));
    if let [one, other, ..] = &paths[..] {
        return Err(format!("both {} and {} exist: keep one", text::path(one), text::path(other)));
    }
    Ok(paths.pop())
}

pub fn create_folder(folder: &Path) -> Result<(), String> {
    fs::create_dir_all(folder).map_err(|error| io_error("create the folder", folder, error))
}

/// Whether something other than this text is already there.
pub fn holds_something_else(path: &Path, text: &str) -> bool {
    path.symlink_metadata().is_ok() && !holds(path, text)
}

fn holds(path: &Path, text: &str) -> bool {
    path.is_file() && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}

/// Creates the file unless it exists, and tells whether it now holds the text.
pub fn create_if_missing(path: &Path, text: &str) -> Result<bool, String> {
    if path.symlink_metadata().is_err() {
        publish(path, text.as_bytes(), link_unless_taken)?;
    }
    Ok(holds(path, text))
}

/// Unlike renaming, linking fails if another call has just taken the name.
fn link_unless_taken(draft: &Path, path: &Path) -> io::Result<()> {
    if fs::hard_link(draft, path).is_ok() || path.symlink_metadata().is_ok() {
        return Ok(());
    }
    // Some file systems have no links.
    fs::rename(draft, path)
}

/// Adds the text to the end of the file. If only a part of it fits on the disk, that is removed
/// again.
pub fn append(path: &Path, text: &str) -> Result<(), String> {
    append_whole(path, text).map_err(|error| io_error("write", path, error))
}

fn append_whole(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::options().append(true).open(path)?;
    let length = file.metadata()?.len();
    let written = file.write_all(text.as_bytes());
    if written.is_err() {
        File::options().write(true).open(path)?.set_len(length)?;
    }
    written
}

pub fn replace(path: &Path, text: impl AsRef<[u8]>) -> Result<(), String> {
    // A device, such as /dev/null, must be written to and not replaced.
    if path.exists() && !path.is_file() {
        return fs::write(path, text).map_err(|error| io_error("write", path, error));
    }
    let real = path.canonicalize().unwrap_or(path.into());
    publish(&real, text.as_ref(), |draft, path| fs::rename(draft, path))
}

/// Writes a hidden draft beside the file, which `give_name` turns into the file in one step.
fn publish(
    path: &Path,
    bytes: &[u8],
    give_name: fn(&Path, &Path) -> io::Result<()>,
) -> Result<(), String> {
    let draft = path.with_file_name(format!(".hanoi-{:x}", RandomState::new().hash_one(path)));
    let written = File::create_new(&draft).and_then(|mut file| file.write_all(bytes));
    let published = written.and_then(|()| give_name(&draft, path));
    _ = fs::remove_file(&draft);
    published.map_err(|error| io_error("write", path, error))
}

/// Whether both paths lead to the same file, even through a link.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    let own = identity(one);
    own.is_some() && own == identity(other)
}

#[cfg(unix)]
fn identity(path: &Path) -> Option<impl PartialEq> {
    use std::os::unix::fs::MetadataExt;
    let file = path.metadata().ok()?;
    Some((file.dev(), file.ino()))
}

#[cfg(not(unix))]
fn identity(path: &Path) -> Option<impl PartialEq> {
    path.canonicalize().ok()
}
