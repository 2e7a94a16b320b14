//! Finds the cases in a folder and its subfolders.
//!
//! A case is `NAME.in` with `NAME.ans` or `NAME.out`, or a pair such as `input1.txt` and
//! `output1.txt`, in any letter case. Whatever else looks like a case is refused by name.

use crate::{files, text, Result};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// Extensions that say nothing of a file's role, so that its name has to.
const DATA_EXTENSIONS: [&str; 14] =
    ["", "txt", "dat", "data", "csv", "tsv", "json", "a", "i", "exp", "ok", "res", "result", "sol"];
const BACKUP_EXTENSIONS: [&str; 8] = ["bak", "bk", "orig", "old", "save", "swp", "tmp", "rej"];
const FOLDERS_WITHOUT_CASES: [&str; 4] = ["wrong", "target", "node_modules", "__pycache__"];
const NOTES: [&str; 4] = ["note", "readme", "todo", "licen"];
/// Links can make a folder contain itself.
const DEEPEST: usize = 8;

pub struct CaseFiles {
    /// The input's path within the folder, without its extension.
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Input,
    Answer,
    /// The answer too, unless there is one: then it may be a program's own output.
    Output,
}

enum Kind {
    /// The files of one case have the same key.
    Part {
        key: String,
        role: Role,
    },
    LooksLikeACase,
    /// Such as `big.in.gz` or `input1.xml`.
    InputInAnotherFormat,
    NoCase,
}

pub struct Found {
    /// Samples come first, and 2 comes before 10.
    pub cases: Vec<CaseFiles>,
    /// A sentence for each file that looks like a part of a case, and cannot be run.
    refusals: Vec<String>,
}

impl Found {
    /// The cases, unless that would leave something out.
    pub fn all(self) -> Result<Vec<CaseFiles>> {
        if self.refusals.is_empty() {
            return Ok(self.cases);
        }
        Err(self.refusals.join("\n"))
    }
}

pub fn find(folder: &Path) -> Result<Found> {
    let mut parts: BTreeMap<String, BTreeMap<Role, PathBuf>> = BTreeMap::new();
    let mut refusals = Vec::new();
    let name_of =
        |path: &Path| text::join(path.iter().skip(folder.iter().count()).map(text::path), "/");
    for path in list(folder, DEEPEST)? {
        let shown = text::path(&path);
        match kind_of(&name_of(&path)) {
            Kind::Part { key, role } => {
                if let Some(twin) = parts.entry(key).or_default().insert(role, path) {
                    refusals.push(format!("{} and {shown} are one case twice", text::path(twin)));
                }
            }
            Kind::LooksLikeACase if !is_a_program(&path) => refusals.push(format!(
                "{shown} looks like a case, but not which part: call it NAME.in or NAME.out"
            )),
            Kind::InputInAnotherFormat => refusals.push(format!(
                "{shown} looks like an input in an unknown format: save it as text, in NAME.in"
            )),
            _ => {}
        }
    }
    let mut cases = Vec::new();
    for mut files in parts.into_values() {
        let answer = files.remove(&Role::Answer).or(files.remove(&Role::Output));
        if let Some(input) = files.remove(&Role::Input) {
            cases.push(CaseFiles { name: name_of(&input.with_extension("")), input, answer });
        } else if let Some(answer) = answer.filter(|answer| !is_a_program(answer)) {
            let answer = text::path(answer);
            refusals.push(format!("{answer} has no input beside it: add one, or remove it"));
        }
    }
    cases.sort_by_cached_key(|case| (!case.name.starts_with("sample"), natural_key(&case.name)));
    Ok(Found { cases, refusals })
}

pub fn is_named_like_a_case(name: &str) -> bool {
    !matches!(kind_of(name), Kind::NoCase)
}

/// A file's text as a judge would have it: every line ends in one LF.
pub fn clean(text: &str) -> String {
    text.lines().flat_map(|line| [line, "\n"]).collect()
}

/// Without hidden files and editors' backups.
fn list(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    let cannot_read = |error| files::cannot("read the folder", folder, error);
    if depth == 0 {
        return Err(cannot_read(io::Error::other("it lies too deep")));
    }
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(cannot_read)? {
        let path = entry.map_err(cannot_read)?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.') || name.ends_with(['~', '#']) {
            continue;
        }
        if !path.is_dir() {
            paths.push(path);
        } else if !FOLDERS_WITHOUT_CASES.contains(&&*name) {
            paths.extend(list(&path, depth - 1)?);
        }
    }
    paths.sort();
    Ok(paths)
}

fn kind_of(path: &str) -> Kind {
    let (folders, file) = path.rsplit_once('/').unwrap_or(("", path));
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
    if let Some(role) = role_of(extension) {
        return Kind::Part { key: format!("{}/{stem}", without_roles(folders)), role };
    }
    let extension = extension.to_lowercase();
    let lowered = stem.to_lowercase();
    if BACKUP_EXTENSIONS.contains(&&*extension) || NOTES.iter().any(|note| lowered.contains(note)) {
        return Kind::NoCase;
    }
    let is_numbered = file.contains(|letter: char| letter.is_ascii_digit());
    if !DATA_EXTENSIONS.contains(&&*extension) && !extension.bytes().all(|b| b.is_ascii_digit()) {
        // A source may well be called `input.h`, but hardly `input1.h`.
        let says_input = words(stem).any(|word| role_of(word) == Some(Role::Input));
        let is_an_input = says_input && (is_numbered || lowered.ends_with(".in"));
        return if is_an_input { Kind::InputInAnotherFormat } else { Kind::NoCase };
    }
    if let Some(role) = words(path).rev().find_map(role_of) {
        return Kind::Part { key: without_roles(path), role };
    }
    if is_numbered
        || ["sample", "example", "test", "case"].iter().any(|word| lowered.starts_with(word))
    {
        return Kind::LooksLikeACase;
    }
    Kind::NoCase
}

fn role_of(word: &str) -> Option<Role> {
    match &*word.to_lowercase() {
        "in" | "inp" | "input" | "inputs" | "stdin" => Some(Role::Input),
        "ans" | "answer" | "answers" | "expected" => Some(Role::Answer),
        "out" | "output" | "outputs" | "stdout" => Some(Role::Output),
        _ => None,
    }
}

/// The runs of ASCII letters, and what stands between them.
fn words(name: &str) -> impl DoubleEndedIterator<Item = &str> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_alphabetic() == b.is_ascii_alphabetic());
    runs.filter_map(|run| std::str::from_utf8(run).ok())
}

fn without_roles(name: &str) -> String {
    words(name).filter(|word| role_of(word).is_none()).collect::<String>().to_lowercase()
}

/// Compilers call their results `a.out` or `1234`.
fn is_a_program(path: &Path) -> bool {
    let mut start = Vec::new();
    _ = File::open(path).and_then(|file| file.take(64).read_to_end(&mut start));
    start.starts_with(b"#!") || (start.contains(&0) && !text::is_utf16(&start))
}

/// The name with its numbers padded to one width.
fn natural_key(name: &str) -> Vec<u8> {
    let mut key = Vec::new();
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.resize(key.len() + 40usize.saturating_sub(run.len()), b'0');
        }
        key.extend(run.to_ascii_lowercase());
    }
    key
}
