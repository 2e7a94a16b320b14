//! A temporary folder that removes itself.

use super::os;
use crate::{files, text, Result};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::{env, fs, io, process};

pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Result<Scratch> {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let explain =
            |error| format!("cannot create a folder in {}: {error}", text::path(env::temp_dir()));
        let parent = std::path::absolute(env::temp_dir()).map_err(explain)?;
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
        fs::write(&path, contents).map_err(|error| files::cannot("write", &path, error))?;
        Ok(path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}
