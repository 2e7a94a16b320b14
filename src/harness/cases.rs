//! Finds the cases in a folder and its subfolders.
//!
//! Two files are a case if their paths are the same, except that words of input become words of
//! output: `1.in` and `1.out`, `input/a.txt` and `output/a.txt`. So are Polygon's `01` and `01.a`.
//! No other file that could hold data is passed over in silence.

use crate::{files, text, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// An input without an answer is run only if its ending says that it is plain text.
const TEXT_ENDINGS: [&str; 6] = ["txt", "dat", "data", "csv", "tsv", "json"];
/// Backups, Markdown, and the descriptions that Kattis keeps beside a case.
const ENDINGS_WITHOUT_DATA: [&str; 11] =
    ["bak", "bk", "orig", "old", "save", "swp", "tmp", "rej", "md", "desc", "hint"];
const FOLDERS_WITHOUT_CASES: [&str; 4] = ["wrong", "target", "node_modules", "__pycache__"];
/// A limit on the depth of subfolders, since links can make a folder contain itself.
const DEEPEST: usize = 8;

pub struct CaseFiles {
    /// The input's path within the folder, without its ending unless two names would clash.
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

#[derive(Default)]
pub struct Found {
    /// Samples come first, and 2 comes before 10.
    pub cases: Vec<CaseFiles>,
    /// A sentence for each file that belongs to a case, but cannot be used.
    pub refusals: Vec<String>,
    /// The files that belong to no case.
    pub not_run: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Input,
    Answer,
    /// The answer, unless the case has an `Answer` too. Then this may be a program's own output.
    Output,
}

/// A file that may be a part of a case.
struct Part {
    path: PathBuf,
    /// Its path within the folder, cut into words, numbers and signs.
    words: Vec<String>,
    /// The file's extension, in lower case.
    ending: String,
}

/// Two parts that could be a case. The likeliest pair comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Pair {
    differing_words: usize,
    is_only_an_output: bool,
    first_difference: usize,
    input: usize,
    answer: usize,
}

/// `is_code` tells which files are tools or sources.
pub fn find(folder: &Path, is_code: impl Fn(&Path) -> bool) -> Result<Found> {
    let name_of =
        |path: &Path| text::join(path.iter().skip(folder.iter().count()).map(text::path), "/");
    let stem_of = |path: &Path| name_of(&path.with_extension(""));
    let mut groups: BTreeMap<String, Vec<Part>> = BTreeMap::new();
    for path in list(folder, DEEPEST)? {
        let part = Part::new(&name_of(&path), &path);
        let is_a_readme = path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("readme"));
        let has_no_data = is_a_readme || ENDINGS_WITHOUT_DATA.contains(&&*part.ending);
        if side_of(&part.ending).is_some() || !(has_no_data || is_code(&path)) {
            groups.entry(part.key()).or_default().push(part);
        }
    }
    let mut found = Found::default();
    for group in groups.values() {
        found.add_group(group);
    }
    let mut stems: BTreeMap<String, usize> = BTreeMap::new();
    for case in &found.cases {
        *stems.entry(stem_of(&case.input)).or_default() += 1;
    }
    for CaseFiles { name, input, .. } in &mut found.cases {
        *name = if stems[&stem_of(input)] > 1 { name_of(input) } else { stem_of(input) };
    }
    for path in found.not_run.iter().filter(|path| stems.contains_key(&stem_of(path))) {
        if side_of(&Part::new("", path).ending).is_none() && !is_a_program(path) {
            let fault = "has an input's name, but an unknown ending";
            let remedy = "If it is the answer, call it NAME.out. If not, move it away";
            found.refusals.push(format!("{} {fault}. {remedy}", text::path(path)));
        }
    }
    let order = |case: &CaseFiles| (!case.name.starts_with("sample"), natural_key(&case.name));
    found.cases.sort_by_cached_key(order);
    Ok(found)
}

impl Found {
    /// The paths of a group differ only in letter case, and in words of input and output.
    fn add_group(&mut self, parts: &[Part]) {
        let mut pairs = Vec::new();
        for (input, one) in parts.iter().enumerate() {
            for (answer, other) in parts.iter().enumerate().filter(|(_, it)| one.is_input_of(it)) {
                let same = || one.words.iter().zip(&other.words).map(|(own, its)| own == its);
                let words = one.words.len().max(other.words.len());
                pairs.push(Pair {
                    differing_words: words - same().filter(|&is_same| is_same).count(),
                    is_only_an_output: other.sides().all(|side| side != Side::Answer),
                    first_difference: same().take_while(|&is_same| is_same).count(),
                    input,
                    answer,
                });
            }
        }
        pairs.sort();
        let mut lone = BTreeSet::from_iter(0..parts.len());
        let mut has_an_answer = false;
        for Pair { input, answer, is_only_an_output, .. } in pairs {
            if lone.contains(&input) && lone.remove(&answer) {
                lone.remove(&input);
                has_an_answer |= !is_only_an_output;
                self.add_case(&parts[input], Some(parts[answer].path.clone()));
            }
        }
        for part @ Part { path, .. } in lone.into_iter().map(|index| &parts[index]) {
            let side = part.sides().last();
            // Polygon's inputs are named by a number alone.
            let name = path.file_name().unwrap_or_default().as_encoded_bytes();
            let belongs_to_no_case = match side {
                Some(Side::Input) => false,
                Some(side) => (side == Side::Output && has_an_answer) || is_a_program(path),
                None => text::whole_number(name).is_none() || is_a_program(path),
            };
            if side == Some(Side::Input) && part.is_text() {
                self.add_case(part, None);
            } else if belongs_to_no_case {
                self.not_run.push(path.clone());
            } else {
                let fault =
                    format!("{} is a part of a case, but no file pairs with it", text::path(path));
                self.refusals.push(fault + ". Add the other part, or move it away");
            }
        }
    }

    fn add_case(&mut self, input: &Part, answer: Option<PathBuf>) {
        self.cases.push(CaseFiles { name: String::new(), input: input.path.clone(), answer });
    }
}

impl Part {
    /// A capital after a small letter starts a word, as in `bigInput`.
    fn new(name: &str, path: &Path) -> Part {
        let letters = Vec::from_iter(name.chars());
        let words = letters.chunk_by(|one, next| match one {
            'a'..='z' => next.is_ascii_lowercase(),
            'A'..='Z' => next.is_ascii_alphabetic(),
            _ => one.is_ascii_digit() && next.is_ascii_digit(),
        });
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        Part { path: path.into(), words: words.map(String::from_iter).collect(), ending }
    }

    fn side_at(&self, index: usize) -> Option<Side> {
        let is_polygons_answer = index + 1 == self.words.len() && self.ending == "a";
        side_of(self.words.get(index)?).or(is_polygons_answer.then_some(Side::Answer))
    }

    fn sides(&self) -> impl Iterator<Item = Side> + '_ {
        (0..self.words.len()).filter_map(|index| self.side_at(index))
    }

    /// The path without its words of input and output, and without a sign between two of them.
    fn key(&self) -> String {
        let mut key = String::new();
        for (index, word) in self.words.iter().enumerate() {
            let is_between =
                index > 0 && self.side_at(index - 1).and(self.side_at(index + 1)).is_some();
            if self.side_at(index).is_none() && !(is_between && "/._- ".contains(word)) {
                key += &word.to_lowercase();
            }
        }
        key.trim_start_matches('/').trim_end_matches('.').into()
    }

    fn is_input_of(&self, other: &Part) -> bool {
        let inputs = |part: &Part| part.sides().filter(|&side| side == Side::Input).count();
        let outputs = |part: &Part| part.sides().count() - inputs(part);
        let endings_agree = side_of(&self.ending).is_none_or(|side| side == Side::Input)
            && side_of(&other.ending) != Some(Side::Input);
        let says_input = inputs(self) > inputs(other) || other.ending == "a";
        endings_agree && says_input && outputs(other) > outputs(self)
    }

    fn is_text(&self) -> bool {
        let ending = self.ending.trim_end_matches(|letter: char| letter.is_ascii_digit());
        ending.is_empty() || side_of(ending).is_some() || TEXT_ENDINGS.contains(&ending)
    }
}

fn side_of(word: &str) -> Option<Side> {
    match &*word.to_lowercase() {
        "in" | "inp" | "input" | "inputs" | "stdin" => Some(Side::Input),
        "ans" | "answer" | "answers" | "expected" => Some(Side::Answer),
        "out" | "output" | "outputs" | "stdout" => Some(Side::Output),
        _ => None,
    }
}

pub fn is_named_like_a_case(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let part = Part::new(&name, path);
    let is_numbered = name.contains(|letter: char| letter.is_ascii_digit());
    part.sides().next().is_some() || (part.is_text() && is_numbered)
}

/// A file's text as a judge would have it: every line ends in one LF.
pub fn clean(text: &str) -> String {
    text.lines().flat_map(|line| [line, "\n"]).collect()
}

/// All files below the folder, except hidden ones and editors' backups.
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

/// A compiled program may be called `a.out` or `1234`, like a part of a case.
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
