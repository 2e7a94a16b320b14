//! Finds the cases in a folder and its subfolders.
//!
//! `pairing.rs` says which two files are a case. No other file that could hold data is passed over
//! in silence. In a folder with `1.in`, `1.out`, `2.in`, `3.out` and `notes.txt`, `1` is a case, `2`
//! is a case without an answer, `3.out` is refused, and `notes.txt` is named as not run.

use super::pairing::{self, Paired, Part, Side};
use crate::{files, text};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
/// Backups, Markdown, and the descriptions that Kattis keeps beside a case.
const ENDINGS_WITHOUT_DATA: [&str; 11] =
    ["bak", "bk", "orig", "old", "save", "swp", "tmp", "rej", "md", "desc", "hint"];
const FOLDERS_WITHOUT_CASES: [&str; 4] = ["wrong", "target", "node_modules", "__pycache__"];
/// A limit on the depth of subfolders, since links can make a folder contain itself.
const DEEPEST: usize = 8;

#[derive(Debug)]
pub struct CaseFiles {
    /// The input's path within the folder, without its ending unless two names would clash.
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

/// What a folder holds.
#[derive(Debug, Default)]
pub struct Contents {
    /// Samples come first, and 2 comes before 10.
    pub cases: Vec<CaseFiles>,
    /// A sentence for each file that belongs to a case, but cannot be used.
    pub refusals: Vec<String>,
    /// The files that belong to no case.
    pub not_run: Vec<PathBuf>,
}

/// `is_code` tells which files are tools or sources.
pub fn find(folder: &Path, is_code: impl Fn(&Path) -> bool) -> Result<Contents, String> {
    let mut parts = Vec::new();
    for path in list(folder, DEEPEST)? {
        let part = Part::new(&name_within(folder, &path), &path);
        let is_a_readme = path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("readme"));
        let has_no_data = is_a_readme || ENDINGS_WITHOUT_DATA.contains(&&*part.ending);
        if part.has_a_cases_ending() || !(has_no_data || is_code(&path)) {
            parts.push(part);
        }
    }
    let mut contents = Contents::default();
    for paired in pairing::pair(parts) {
        match paired {
            Paired::Case { input, answer } => contents.add_case(folder, input, Some(answer.path)),
            Paired::SpareOutput(part) => contents.not_run.push(part.path),
            Paired::Alone(part) => contents.add_lone_file(folder, part),
        }
    }
    contents.refuse_unknown_endings(folder);
    contents.keep_names_apart(folder);
    contents
        .cases
        .sort_by_cached_key(|case| (!case.name.starts_with("sample"), natural_key(&case.name)));
    Ok(contents)
}

impl Contents {
    fn add_case(&mut self, folder: &Path, input: Part, answer: Option<PathBuf>) {
        let name = name_within(folder, &input.path.with_extension(""));
        self.cases.push(CaseFiles { name, input: input.path, answer });
    }

    fn add_lone_file(&mut self, folder: &Path, part: Part) {
        if part.side() == Some(Side::Input) && part.is_text() {
            self.add_case(folder, part, None);
        } else if is_half_a_case(&part) {
            let fault = "is a part of a case, but no file pairs with it";
            let remedy = "Add the other part, or move it away";
            self.refusals.push(format!("{} {fault}. {remedy}", text::path(&part.path)));
        } else {
            self.not_run.push(part.path);
        }
    }

    /// A file such as `1.sol` beside `1.in` may be meant as the answer.
    fn refuse_unknown_endings(&mut self, folder: &Path) {
        for path in &self.not_run {
            let stem = name_within(folder, &path.with_extension(""));
            let has_an_inputs_name = self.cases.iter().any(|case| case.name == stem);
            let has_a_cases_ending = Part::new("", path).has_a_cases_ending();
            if has_an_inputs_name && !has_a_cases_ending && !is_a_program(path) {
                let fault = "has an input's name, but an unknown ending";
                let remedy = "If it is the answer, call it NAME.out. If not, move it away";
                self.refusals.push(format!("{} {fault}. {remedy}", text::path(path)));
            }
        }
    }

    /// Cases that would share a name keep their endings.
    fn keep_names_apart(&mut self, folder: &Path) {
        let mut uses: BTreeMap<String, usize> = BTreeMap::new();
        for case in &self.cases {
            *uses.entry(case.name.clone()).or_default() += 1;
        }
        for case in &mut self.cases {
            if uses[&case.name] > 1 {
                case.name = name_within(folder, &case.input);
            }
        }
    }
}

fn is_half_a_case(part: &Part) -> bool {
    // Polygon's inputs are named by a number alone.
    let name = part.path.file_name().unwrap_or_default();
    let is_a_number = text::whole_number(name.as_encoded_bytes()).is_some();
    match part.side() {
        Some(Side::Input) => true,
        Some(Side::Answer | Side::Output) => !is_a_program(&part.path),
        None => is_a_number && !is_a_program(&part.path),
    }
}

/// The path from the folder on, with a slash between its parts on any system.
fn name_within(folder: &Path, path: &Path) -> String {
    text::join(path.iter().skip(folder.iter().count()).map(text::path), "/")
}

/// A file's text as a judge would have it: every line ends in one LF.
pub fn clean(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len() + 1);
    for line in text.lines() {
        cleaned += line;
        cleaned.push('\n');
    }
    cleaned
}

/// All files below the folder, except hidden ones and editors' backups.
fn list(folder: &Path, depth: usize) -> Result<Vec<PathBuf>, String> {
    let entries = entries(folder, depth);
    let mut paths = Vec::new();
    for path in entries.map_err(|error| files::cannot("read the folder", folder, error))? {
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

fn entries(folder: &Path, depth: usize) -> io::Result<Vec<PathBuf>> {
    if depth == 0 {
        return Err(io::Error::other("it lies too deep"));
    }
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

/// A compiled program may be called `a.out` or `1234`, like a part of a case.
pub fn is_a_program(path: &Path) -> bool {
    let mut start = Vec::new();
    if let Ok(file) = File::open(path) {
        _ = file.take(64).read_to_end(&mut start);
    }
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
