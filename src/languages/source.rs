//! A source file, and the little that has to be understood of its text.

use super::table::Language;
use crate::{files, Result};
use std::path::{Path, PathBuf};

const LARGEST_SOURCE_MB: u64 = 16;
const DATA_EXTENSIONS: [&str; 6] = [".in", ".inp", ".out", ".ans", ".txt", ".dat"];

#[derive(Clone)]
pub struct Source {
    pub language: &'static Language,
    /// Absolute. A built-in source has none.
    pub path: Option<PathBuf>,
    /// The file's name, without its folder.
    pub name: String,
    pub bytes: Vec<u8>,
    pub code: String,
}

impl Source {
    pub fn read(language: &'static Language, path: &Path) -> Result<Source> {
        let bytes = files::read(path, LARGEST_SOURCE_MB)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let code = String::from_utf8_lossy(&bytes).into_owned();
        Ok(Source { language, path: Some(files::absolute(path)?), name, bytes, code })
    }

    pub fn built_in(language: &'static Language, code: &str) -> Source {
        let name = format!("submission.{}", language.extensions[0]);
        Source { language, path: None, name, bytes: code.into(), code: code.into() }
    }

    /// Names, quoted strings and single punctuation marks, without the comments.
    pub fn tokens(&self) -> Vec<&str> {
        let is_name = |character: char| character.is_alphanumeric() || "_$".contains(character);
        let mut tokens = Vec::new();
        let mut rest = self.code.trim_start();
        while let Some(first) = rest.chars().next() {
            let past = |from: usize, end: &str| {
                rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len())
            };
            let (length, is_comment) = match first {
                _ if rest.starts_with(self.language.line_comment) => (past(0, "\n"), true),
                _ if rest.starts_with("/*") => (past(2, "*/"), true),
                _ if rest.starts_with("\"\"\"") || rest.starts_with("'''") => {
                    (past(3, &rest[..3]), true)
                }
                '"' | '\'' => (quoted_length(rest), false),
                _ if is_name(first) => {
                    (rest.find(|next| !is_name(next)).unwrap_or(rest.len()), false)
                }
                _ => (first.len_utf8(), false),
            };
            if !is_comment {
                tokens.push(&rest[..length]);
            }
            rest = rest[length..].trim_start();
        }
        tokens
    }

    /// The code without its `package` line, which an editor adds and a judge has no use for.
    pub fn without_package(&self) -> String {
        let tokens = self.tokens();
        let Some(first) = tokens.iter().position(|&token| token == "package") else {
            return self.code.clone();
        };
        let mut last = first + 1;
        while tokens.get(last + 1) == Some(&".") {
            last += 2;
        }
        last += usize::from(tokens.get(last + 1) == Some(&";"));
        let last = tokens[last.min(tokens.len() - 1)];
        let offset = |token: &str| token.as_ptr() as usize - self.code.as_ptr() as usize;
        [&self.code[..offset(tokens[first])], &self.code[offset(last) + last.len()..]].concat()
    }

    /// A string that looks like the name of a data file, preferably of the output.
    pub fn named_file(&self) -> Option<String> {
        let strings = self.tokens().into_iter().filter(|token| token.starts_with(['"', '\'']));
        let mut names = strings.map(|string| string.trim_matches(['"', '\'']));
        names
            .rfind(|name| DATA_EXTENSIONS.iter().any(|end| name.to_lowercase().ends_with(end)))
            .map(String::from)
    }

    /// A file beside this one that defines a name which the compiler says that it cannot find.
    pub fn helper_file(&self, errors: &str) -> Option<PathBuf> {
        let says_missing = |line: &&str| line.contains("undefined: ") || line.contains("symbol: ");
        let name = errors.lines().find(says_missing)?.split_whitespace().last()?;
        let definitions = ["class", "func", "type"].map(|kind| format!("{kind} {name}"));
        let own = self.path.as_ref()?;
        let mut paths = own.parent()?.read_dir().ok()?.flatten().map(|entry| entry.path());
        paths.find(|path| {
            let defines =
                |other: Source| definitions.iter().any(|words| other.code.contains(words));
            path != own
                && path.extension() == own.extension()
                && Source::read(self.language, path).is_ok_and(defines)
        })
    }

    /// Whether it may get at its input in a way that leaves stdin itself untouched.
    pub fn may_reopen_stdin(&self) -> bool {
        ["/dev/", "/proc/", "mmap", "pread"].iter().any(|way| self.code.contains(way))
    }
}

/// Up to the closing quote. Without one on the line, as in Rust's `'a`, only the opening one.
fn quoted_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let mut at = 1;
    while at < bytes.len() && bytes[at] != b'\n' {
        if bytes[at] == bytes[0] {
            return at + 1;
        }
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    1
}
