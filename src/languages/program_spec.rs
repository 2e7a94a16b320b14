//! A program as the user names it.

use super::source::Source;
use super::table::{self, Language};
use crate::util::{files, text};
use std::ffi::OsString;
use std::fs::Metadata;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub enum ProgramSpec {
    /// A source or an executable.
    File(PathBuf),
    Command(Vec<OsString>),
}

impl ProgramSpec {
    /// The file, or the first word of the command.
    pub fn path(&self) -> &Path {
        match self {
            ProgramSpec::File(path) => path,
            ProgramSpec::Command(words) => words[0].as_ref(),
        }
    }

    /// Whether this is that file, or a command with that file among its words.
    pub fn names(&self, file: &Path) -> bool {
        match self {
            ProgramSpec::File(path) => files::is_same_file(path, file),
            ProgramSpec::Command(words) => {
                words.iter().any(|word| files::is_same_file(word.as_ref(), file))
            }
        }
    }

    /// `None` for an executable or a command.
    pub fn language(&self) -> Option<&'static Language> {
        let ProgramSpec::File(path) = self else { return None };
        table::of_file(path)
    }

    pub fn source(&self) -> Result<Option<Source>, String> {
        let Some(language) = self.language() else { return Ok(None) };
        Ok(Some(Source::read(language, self.path())?))
    }

    /// The words that start an executable or a command.
    pub(super) fn words(&self) -> Result<Vec<OsString>, String> {
        let path = match self {
            ProgramSpec::File(path) => path,
            ProgramSpec::Command(words) => return Ok(words.clone()),
        };
        let file = path.metadata().map_err(|error| files::io_error("read", path, error))?;
        if file.is_file() && may_run(path, &file) {
            return Ok(vec![files::absolute(path)?.into()]);
        }
        Err(format!(
            "{} is neither a source file nor an executable. The languages are {}. \
             To run anything else, end the command with: -- COMMAND ARG…",
            text::path(path),
            table::list()
        ))
    }
}

#[cfg(unix)]
fn may_run(_path: &Path, file: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::mode(file) & 0o111 != 0
}

#[cfg(not(unix))]
fn may_run(path: &Path, _file: &Metadata) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["exe", "com", "bat", "cmd"].iter().any(|kind| extension.eq_ignore_ascii_case(kind))
}
