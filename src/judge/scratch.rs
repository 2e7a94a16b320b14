//! A temporary folder that removes itself.

use super::os;
use crate::{files, Result};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::{env, fs, io, process};

pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Result<Scratch> {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let mut parent = env::temp_dir();
        // The variable TMPDIR may be set, but empty.
        if parent.as_os_str().is_empty() {
            parent = PathBuf::from("/tmp");
        }
        let explain = |error| files::cannot("create a folder in", &parent, error);
        let parent = std::path::absolute(&parent).map_err(explain)?;
        loop {
            let path = parent.join(format!(
                "hanoi-{}-{}",
                process::id(),
                MADE.fetch_add(1, Ordering::Relaxed)
            ));
            match os::create_private_dir(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                created => return created.map(|()| Scratch(path)).map_err(explain),
            }
        }
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.0.join(name);
        let folder = path.parent().unwrap_or(&self.0);
        fs::create_dir_all(folder)
            .and_then(|()| fs::write(&path, contents))
            .map_err(|error| files::cannot("write", &path, error))?;
        Ok(path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}
