//! Finds the cases in a folder and its subfolders.
//!
//! `pairing.rs` says which two files are a case. Every other file that could hold test data is
//! reported. In a folder with `1.in`, `1.out` and `notes.txt`, `1` is a case, and `notes.txt` is
//! reported as not run. A `2.out` without an input is an error. A `2.in` without an answer is a
//! case, but it is an error if there is an unknown file such as `notes.txt`, which may be its
//! answer.

use super::listing;
use super::pairing::{self, DataFile, FileKind, PairingResult};
use crate::util::text;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

const BACKUP_EXTENSIONS: [&str; 8] = ["bak", "bk", "orig", "old", "save", "swp", "tmp", "rej"];
/// Markdown, and the files that Kattis keeps beside a case only to show them to people.
const DESCRIPTION_EXTENSIONS: [&str; 6] =
    ["md", "desc", "hint", "statement", "download", "interaction"];
const MOST_NAMED: usize = 4;

#[derive(Debug)]
pub struct CaseFiles {
    /// The input's path within the folder. It has no extension, unless two names would then be
    /// equal.
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
    /// The answer is a file such as `1.out`, which may also be a program's own output.
    has_only_an_output_file: bool,
}

/// What a folder holds.
#[derive(Debug, Default)]
pub struct FolderContents {
    folder: PathBuf,
    /// Samples come first, and 2 comes before 10.
    pub cases: Vec<CaseFiles>,
    /// Inputs and answers that cannot run, because the other file of the case is missing.
    unpaired: Vec<PathBuf>,
    /// Files and unopened folders that belong to no case.
    unknown: Vec<PathBuf>,
    /// Files that look like test data, but are known not to be.
    ignored: Vec<PathBuf>,
}

/// `is_code` tells which files are tools or sources.
pub fn find(folder: &Path, is_code: impl Fn(&Path) -> bool) -> Result<FolderContents, String> {
    let mut contents = FolderContents { folder: folder.into(), ..FolderContents::default() };
    let mut data = Vec::new();
    let mut others = Vec::new();
    for path in listing::all_below(folder)? {
        let file = DataFile::new(&name_within(folder, &path), &path);
        if path.is_dir() {
            contents.unknown.push(path);
        } else if file.has_a_case_extension() || !(has_no_data(&file) || is_code(&path)) {
            data.push(file);
        } else {
            others.push(file);
        }
    }
    for paired in pairing::pair(data) {
        contents.add(paired);
    }
    // Sources that pair, as `t.in.c` and `t.out.c` do, may be meant as a case.
    for paired in pairing::pair(others) {
        if let PairingResult::Case { input, answer } = paired {
            contents.ignored.extend([input.path, answer.path]);
        }
    }
    contents.make_names_unique();
    contents
        .cases
        .sort_by_cached_key(|case| (!case.name.starts_with("sample"), natural_key(&case.name)));
    Ok(contents)
}

impl FolderContents {
    pub fn not_run(&self) -> impl Iterator<Item = &PathBuf> {
        self.ignored.iter().chain(&self.unknown)
    }

    /// One error message for each file that makes the set of cases unclear.
    pub fn errors(&self) -> Vec<String> {
        let mut errors = Vec::from_iter(self.missing_answers());
        for path in &self.unpaired {
            let fault =
                "looks like an input or an answer, but the other file of its case is missing";
            let remedy = "Add that file, or move this one away";
            errors.push(format!("{} {fault}. {remedy}", text::path(path)));
        }
        for path in self.unknown.iter().filter(|path| self.may_be_the_real_answer(path)) {
            let fault = "has an input's name, but an unknown extension";
            let remedy = "If it is the answer, call it NAME.ans. If not, move it away";
            errors.push(format!("{} {fault}. {remedy}", text::path(path)));
        }
        errors
    }

    fn add(&mut self, paired: PairingResult) {
        match paired {
            PairingResult::Case { input, answer } => self.add_case(input, Some(answer)),
            PairingResult::SpareOutput(file) => self.ignored.push(file.path),
            PairingResult::Unpaired(file)
                if file.kind() == Some(FileKind::Input) && file.is_text() =>
            {
                self.add_case(file, None);
            }
            PairingResult::Unpaired(file) if is_part_of_a_case(&file) => {
                self.unpaired.push(file.path)
            }
            PairingResult::Unpaired(file) | PairingResult::WrongExtension(file) => {
                self.unknown.push(file.path)
            }
        }
    }

    fn add_case(&mut self, input: DataFile, answer: Option<DataFile>) {
        self.cases.push(CaseFiles {
            name: name_within(&self.folder, &input.path.with_extension("")),
            input: input.path,
            has_only_an_output_file: answer
                .as_ref()
                .is_some_and(|file| !file.is_called_an_answer()),
            answer: answer.map(|answer| answer.path),
        });
    }

    /// An unknown file may be the answer of an input that has none.
    fn missing_answers(&self) -> Option<String> {
        let lone = Vec::from_iter(self.cases.iter().filter(|case| case.answer.is_none()));
        if lone.is_empty() {
            return None;
        }
        let mut suspects = Vec::new();
        for path in &self.unknown {
            // A packed answer, such as `1.out.gz`, looks like a program.
            let name = name_within(&self.folder, path);
            let is_alike = lone.iter().any(|case| name.starts_with(&format!("{}.", case.name)));
            if is_alike || !is_a_program(path) {
                suspects.push(path);
            }
        }
        if suspects.is_empty() {
            return None;
        }
        let inputs = list_of_paths(&Vec::from_iter(lone.iter().map(|case| &case.input)));
        Some(format!(
            "no answer was found for {inputs}, and these files belong to no case: {}. \
             Call an input NAME.in and its answer NAME.out, and move any other file away",
            list_of_paths(&suspects)
        ))
    }

    /// For example `1.sol` beside `1.in` and `1.out`.
    fn may_be_the_real_answer(&self, path: &Path) -> bool {
        let stem = name_within(&self.folder, &path.with_extension(""));
        let is_alike =
            self.cases.iter().any(|case| case.name == stem && case.has_only_an_output_file);
        is_alike && path.is_file() && !is_a_program(path)
    }

    /// If two cases would have the same name, both keep their extensions.
    fn make_names_unique(&mut self) {
        let mut uses: BTreeMap<String, usize> = BTreeMap::new();
        for case in &self.cases {
            *uses.entry(case.name.clone()).or_default() += 1;
        }
        for case in &mut self.cases {
            if uses[&case.name] > 1 {
                case.name = name_within(&self.folder, &case.input);
            }
        }
    }
}

fn list_of_paths(paths: &[&PathBuf]) -> String {
    let names = text::join(paths.iter().take(MOST_NAMED).map(text::path), ", ");
    match paths.len().saturating_sub(MOST_NAMED) {
        0 => names,
        more => format!("{names} and {more} more"),
    }
}

fn has_no_data(file: &DataFile) -> bool {
    let is_a_readme = file.path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("readme"));
    is_a_readme
        || BACKUP_EXTENSIONS.contains(&&*file.extension)
        || DESCRIPTION_EXTENSIONS.contains(&&*file.extension)
}

fn is_part_of_a_case(file: &DataFile) -> bool {
    // Polygon's inputs are named by a number alone.
    let name = file.path.file_name().unwrap_or_default();
    let is_a_number = text::whole_number(name.as_encoded_bytes()).is_some();
    match file.kind() {
        Some(FileKind::Input) => true,
        Some(FileKind::Answer | FileKind::Output) => !is_a_program(&file.path),
        None => is_a_number && !is_a_program(&file.path),
    }
}

/// The path from the folder on, with a slash between its parts on any system.
fn name_within(folder: &Path, path: &Path) -> String {
    text::join(path.iter().skip(folder.iter().count()).map(text::path), "/")
}

/// A file's text as a judge would have it: every line ends in one LF.
pub fn normalize_line_ends(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len() + 1);
    for line in text.lines() {
        cleaned += line;
        cleaned.push('\n');
    }
    cleaned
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
