//! A source file, and the little that has to be understood of its text.

use super::table::Language;
use super::tokens;
use crate::util::files;
use std::ops::Range;
use std::path::{Path, PathBuf};

const LARGEST_SOURCE_MB: u64 = 16;
const DATA_EXTENSIONS: [&str; 6] = [".in", ".inp", ".out", ".ans", ".txt", ".dat"];

#[derive(Clone)]
pub struct Source {
    pub language: &'static Language,
    /// The absolute path. A built-in source has none.
    pub path: Option<PathBuf>,
    /// The file's name, without its folder.
    pub name: String,
    pub bytes: Vec<u8>,
    pub code: String,
    pub driver: Option<Driver>,
}

/// A second file that holds the entry point, for a source that has none of its own.
///
/// The driver finds the source beside itself, as `Solution.EXTENSION`. It gets each line of the
/// input as an argument, and writes the output to the file that the variable `HANOI_RESULT` names.
#[derive(Clone)]
pub struct Driver {
    pub code: String,
    /// Text that was added to a line of the source, and that error messages must not show.
    pub added: &'static str,
    /// Compiler flags for a sanitizer that is on even without `--sanitize`.
    pub sanitizer: &'static str,
}

pub struct PackageLine {
    pub name: String,
    pub place: Range<usize>,
}

impl Source {
    pub fn read(language: &'static Language, path: &Path) -> Result<Source, String> {
        let bytes = files::read(path, LARGEST_SOURCE_MB)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let code = String::from_utf8_lossy(&bytes).into_owned();
        Ok(Source { language, path: Some(files::absolute(path)?), name, bytes, code, driver: None })
    }

    pub fn built_in(language: &'static Language, code: &str) -> Source {
        let name = format!("submission.{}", language.extensions[0]);
        Source { language, path: None, name, bytes: code.into(), code: code.into(), driver: None }
    }

    /// A program of this language that does nothing.
    pub fn empty(language: &'static Language) -> Source {
        Source::built_in(language, language.empty_program)
    }

    pub fn tokens(&self) -> Vec<&str> {
        tokens::tokens(&self.code, self.language.line_comment)
    }

    /// The `package` line of Java, Kotlin or Go.
    pub fn package(&self) -> Option<PackageLine> {
        let tokens = self.tokens();
        let first = tokens.iter().position(|&token| token == "package")?;
        let mut last = first + 1;
        while tokens.get(last + 1) == Some(&".") {
            last += 2;
        }
        let name = tokens.get(first + 1..=last)?.concat().replace('`', "");
        if tokens.get(last + 1) == Some(&";") {
            last += 1;
        }
        let place = self.offset(tokens[first])..self.offset(tokens[last]) + tokens[last].len();
        Some(PackageLine { name, place })
    }

    /// The byte offset of a token that `tokens` returned.
    fn offset(&self, token: &str) -> usize {
        token.as_ptr() as usize - self.code.as_ptr() as usize
    }

    pub fn line_of(&self, token: &str) -> &str {
        let start = self.code[..self.offset(token)].rfind('\n').map_or(0, |end| end + 1);
        self.code[start..].lines().next().unwrap_or_default()
    }

    /// The strings that look like names of data files.
    pub fn named_files(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for string in self.tokens().into_iter().filter(|token| token.starts_with(['"', '\''])) {
            let name = string.trim_matches(['"', '\'']);
            if DATA_EXTENSIONS.iter().any(|extension| name.to_lowercase().ends_with(extension)) {
                names.push(name);
            }
        }
        names
    }

    /// Whether the program may read its input in a way that does not move the position of stdin.
    pub fn may_reopen_stdin(&self) -> bool {
        let ways = ["/dev/stdin", "/dev/fd", "/proc/self", "mmap", "pread"];
        ways.iter().any(|way| self.code.contains(way))
    }
}
