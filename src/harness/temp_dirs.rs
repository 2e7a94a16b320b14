//! Temporary folders that remove themselves.

use super::os;
use crate::messages::error::{Error, Result};
use crate::util::{files, text};
use std::ffi::OsString;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Once, RwLock};
use std::{env, process};

/// A process that is starting holds a copy of every open file for a moment. If that is an
/// executable which is open for writing, running it fails with "Text file busy". So the two must
/// not overlap.
pub static STARTING_A_PROCESS: RwLock<()> = RwLock::new(());

/// Where a program runs, one run after another. Its streams lie outside its folder.
pub struct RunDirectory {
    pub folder: TempDir,
    _streams: TempDir,
    pub stdin: PathBuf,
    pub stdout: PathBuf,
    pub stderr: PathBuf,
    pub answer: PathBuf,
    pub meter: PathBuf,
}

impl RunDirectory {
    pub fn new() -> Result<RunDirectory, String> {
        let folder = TempDir::new()?;
        let streams = TempDir::new()?;
        let [stdin, stdout, stderr, answer, meter] =
            ["stdin", "stdout", "stderr", "answer", "meter"].map(|name| streams.path.join(name));
        Ok(RunDirectory { folder, _streams: streams, stdin, stdout, stderr, answer, meter })
    }

    /// Prepares the next run. Returns the names of the files that the last run left in the folder.
    pub fn clean(&mut self) -> Result<Vec<OsString>, String> {
        // New files each time: a stray process that still holds these cannot spoil the next run.
        for path in [&self.stdin, &self.stdout, &self.answer, &self.meter] {
            _ = fs::remove_file(path);
        }
        // Creating a file or a folder is a good part of a quick run's cost, so unused ones stay.
        if self.stderr.metadata().is_ok_and(|file| file.len() > 0) {
            _ = fs::remove_file(&self.stderr);
        }
        let left = files::paths_in(&self.folder.path);
        if !left.is_empty() || !self.folder.path.is_dir() {
            self.folder = TempDir::new()?;
        }
        Ok(left.iter().filter_map(|path| path.file_name()).map(OsString::from).collect())
    }
}

pub struct TempDir {
    pub path: PathBuf,
}

impl TempDir {
    pub fn new() -> Result<TempDir, String> {
        static MADE: AtomicU32 = AtomicU32::new(0);
        static CATCH_SIGNALS: Once = Once::new();
        // Ctrl-C must no longer end the process at once, because there are files to remove.
        CATCH_SIGNALS.call_once(os::catch_signals);
        let mut parent = env::temp_dir();
        // The variable TMPDIR may be set, but empty.
        if parent.as_os_str().is_empty() {
            parent = PathBuf::from("/tmp");
        }
        let builder = &mut fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
        loop {
            let number = MADE.fetch_add(1, Ordering::Relaxed);
            let path = files::absolute(&parent.join(format!("hanoi-{}-{number}", process::id())))?;
            match builder.create(&path) {
                Ok(()) => return Ok(TempDir { path }),
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                Err(error) => return Err(files::io_error("create a folder in", &parent, error)),
            }
        }
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf, String> {
        let path = self.path.join(name);
        files::create_folder(path.parent().unwrap_or(&self.path))?;
        fs::write(&path, contents).map_err(|error| files::io_error("write", &path, error))?;
        Ok(path)
    }

    /// The path must be in this folder.
    pub fn write_executable(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let _no_process_starts = STARTING_A_PROCESS.write().expect("no thread panics");
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o700);
        options.write(true).create_new(true).open(path)?.write_all(bytes)
    }
}

impl Drop for TempDir {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.path);
    }
}

/// An error if the disk has no room for this many bytes of temporary files, and a few more.
pub fn check_disk_space(bytes: u64) -> Result<()> {
    let temp_dir = TempDir::new()?;
    let mut filler = io::repeat(b'.').take(bytes + (1 << 16));
    let file = File::create(temp_dir.path.join("filler"));
    let written = file.and_then(|mut file| io::copy(&mut filler, &mut file));
    written.map(drop).map_err(|error| disk_full_error(&error))
}

pub fn disk_full_error(cause: &dyn Display) -> Error {
    let folder = text::path(env::temp_dir());
    let fault = format!("the disk of the temporary folder {folder} has no room ({cause})");
    Error::Machine(fault + ". Free some space, or set TMPDIR")
}

/// Whether the file lies directly in a temporary folder of this process.
pub fn is_temporary(file: &Path) -> bool {
    let folder = file.parent().and_then(Path::file_name).unwrap_or_default();
    folder.to_string_lossy().starts_with(&format!("hanoi-{}-", process::id()))
}

pub fn noexec_error(cause: &dyn Display) -> Error {
    let folder = text::path(env::temp_dir());
    Error::Machine(format!(
        "no program can run in the temporary folder {folder} ({cause}). It may be mounted with \
         noexec. Set TMPDIR to another folder"
    ))
}
