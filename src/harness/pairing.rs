//! Which file is the answer to which input, by their names alone.
//!
//! Two files are a case if their paths differ only in words such as `in` and `out`: `1.in` and
//! `1.out`, or `input/a.txt` and `output/a.txt`. Polygon's `01` and `01.a` are a case too.
//!
//! A path without those words is its key: `input/a.txt` and `output/a.txt` both give `a.txt`. Among
//! the files with the same key, the most similar names are paired first.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// An input without an answer is run only if its extension is one of plain text.
const TEXT_EXTENSIONS: [&str; 6] = ["txt", "dat", "data", "csv", "tsv", "json"];

/// What a word in a path says that the file is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileKind {
    Input,
    Answer,
    /// The answer, unless the case has an `Answer` too. Then this may be a program's own output.
    Output,
}

/// A file that may be the input or the answer of a case.
#[derive(Clone, Debug)]
pub struct DataFile {
    pub path: PathBuf,
    /// Its path within the folder, cut into words, numbers and signs.
    words: Vec<String>,
    /// The file's extension, in lower case.
    pub extension: String,
}

#[derive(Debug)]
pub enum PairingResult {
    Case {
        input: DataFile,
        answer: DataFile,
    },
    /// An output beside a case that has its answer already, as `1.out` beside `1.in` and `1.ans`.
    SpareOutput(DataFile),
    /// Only its extension keeps it from being an answer, as with `out/1.in` beside `in/1.in`.
    WrongExtension(DataFile),
    Unpaired(DataFile),
}

/// Two files that could be a case. The likeliest pair comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct PossiblePair {
    differing_words: usize,
    is_only_an_output: bool,
    first_difference: usize,
    input: usize,
    answer: usize,
}

pub fn pair(files: Vec<DataFile>) -> Vec<PairingResult> {
    let mut groups: BTreeMap<String, Vec<DataFile>> = BTreeMap::new();
    for file in files {
        groups.entry(file.key()).or_default().push(file);
    }
    groups.values().flat_map(|group| pair_within(group)).collect()
}

/// Takes the likeliest pairs, and removes their files from the free ones.
fn choose<'a>(candidates: &'a [PossiblePair], free: &mut BTreeSet<usize>) -> Vec<&'a PossiblePair> {
    let mut chosen = Vec::new();
    for candidate in candidates {
        if free.contains(&candidate.input) && free.contains(&candidate.answer) {
            free.remove(&candidate.input);
            free.remove(&candidate.answer);
            chosen.push(candidate);
        }
    }
    // A file that is called an answer replaces one that is called an output, even if its name is
    // less similar.
    for other in candidates.iter().filter(|other| !other.is_only_an_output) {
        let Some(choice) = chosen.iter_mut().find(|it| it.input == other.input) else { continue };
        if choice.is_only_an_output && free.remove(&other.answer) {
            free.insert(choice.answer);
            *choice = other;
        }
    }

    chosen
}

/// The paths of a group differ only in letter case, and in words of input and output.
fn pair_within(group: &[DataFile]) -> Vec<PairingResult> {
    let candidates = candidates(group);
    let mut free = BTreeSet::from_iter(0..group.len());
    let chosen = choose(&candidates, &mut free);
    let mut paired = Vec::new();
    for choice in &chosen {
        let input = group[choice.input].clone();
        paired.push(PairingResult::Case { input, answer: group[choice.answer].clone() });
    }
    let has_an_answer = chosen.iter().any(|choice| !choice.is_only_an_output);
    for &index in &free {
        let file = group[index].clone();
        if has_an_answer && file.kind() == Some(FileKind::Output) {
            paired.push(PairingResult::SpareOutput(file));
        } else if free.iter().any(|&other| group[other].has_the_words_of_an_input_to(&file)) {
            paired.push(PairingResult::WrongExtension(file));
        } else {
            paired.push(PairingResult::Unpaired(file));
        }
    }
    paired
}

fn candidates(group: &[DataFile]) -> Vec<PossiblePair> {
    let mut candidates = Vec::new();
    for (input, one) in group.iter().enumerate() {
        for (answer, other) in group.iter().enumerate() {
            if !one.is_input_of(other) {
                continue;
            }
            let pairs = one.words.iter().zip(&other.words);
            let are_same = Vec::from_iter(pairs.map(|(own, its)| own == its));
            let words = one.words.len().max(other.words.len());
            candidates.push(PossiblePair {
                differing_words: words - are_same.iter().filter(|&&is_same| is_same).count(),
                is_only_an_output: !other.is_called_an_answer(),
                first_difference: are_same.iter().take_while(|&&is_same| is_same).count(),
                input,
                answer,
            });
        }
    }
    candidates.sort();
    candidates
}

impl DataFile {
    /// `name` is the path within the folder of cases.
    pub fn new(name: &str, path: &Path) -> DataFile {
        let letters = Vec::from_iter(name.chars());
        let words = letters.chunk_by(are_in_one_word).map(String::from_iter).collect();
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        DataFile { path: path.into(), words, extension }
    }

    /// What the last word of input or output in the path says.
    pub fn kind(&self) -> Option<FileKind> {
        self.kinds().last()
    }

    /// Whether the extension is a word of input or output.
    pub fn has_a_case_extension(&self) -> bool {
        kind_of(&self.extension).is_some()
    }

    /// Whether the path says "answer", and not only "output".
    pub fn is_called_an_answer(&self) -> bool {
        self.count(FileKind::Answer) > 0
    }

    pub fn is_text(&self) -> bool {
        let extension = self.extension.trim_end_matches(|letter: char| letter.is_ascii_digit());
        extension.is_empty() || kind_of(extension).is_some() || TEXT_EXTENSIONS.contains(&extension)
    }

    fn kind_at(&self, index: usize) -> Option<FileKind> {
        let is_polygons_answer = index + 1 == self.words.len() && self.extension == "a";
        if is_polygons_answer {
            return Some(FileKind::Answer);
        }
        kind_of(self.words.get(index)?)
    }

    fn kinds(&self) -> impl Iterator<Item = FileKind> + '_ {
        (0..self.words.len()).filter_map(|index| self.kind_at(index))
    }

    fn count(&self, kind: FileKind) -> usize {
        self.kinds().filter(|&own| own == kind).count()
    }

    fn words_of_output(&self) -> usize {
        self.count(FileKind::Answer) + self.count(FileKind::Output)
    }

    /// The path without its words of input and output, and without a sign between two of them.
    fn key(&self) -> String {
        let mut key = String::new();
        for (index, word) in self.words.iter().enumerate() {
            let follows_a_case_word = index > 0 && self.kind_at(index - 1).is_some();
            let joins_two_case_words =
                follows_a_case_word && self.kind_at(index + 1).is_some() && "/._- ".contains(word);
            if self.kind_at(index).is_none() && !joins_two_case_words {
                key += &word.to_lowercase();
            }
        }
        key.trim_start_matches('/').trim_end_matches('.').into()
    }

    fn is_input_of(&self, other: &DataFile) -> bool {
        let extensions_agree = matches!(kind_of(&self.extension), None | Some(FileKind::Input))
            && kind_of(&other.extension) != Some(FileKind::Input);
        extensions_agree && self.has_the_words_of_an_input_to(other)
    }

    fn has_the_words_of_an_input_to(&self, other: &DataFile) -> bool {
        let says_input =
            self.count(FileKind::Input) > other.count(FileKind::Input) || other.extension == "a";
        says_input && other.words_of_output() > self.words_of_output()
    }
}

/// A capital after a small letter starts a word, as in `bigInput`.
fn are_in_one_word(one: &char, next: &char) -> bool {
    match one {
        'a'..='z' => next.is_ascii_lowercase(),
        'A'..='Z' => next.is_ascii_alphabetic(),
        _ => one.is_ascii_digit() && next.is_ascii_digit(),
    }
}

pub fn kind_of(word: &str) -> Option<FileKind> {
    match &*word.to_lowercase() {
        "in" | "inp" | "input" | "inputs" | "stdin" => Some(FileKind::Input),
        "ans" | "answer" | "answers" | "expected" => Some(FileKind::Answer),
        "out" | "output" | "outputs" | "stdout" => Some(FileKind::Output),
        _ => None,
    }
}

pub fn is_named_like_a_case(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let file = DataFile::new(&name, path);
    let is_numbered = name.contains(|letter: char| letter.is_ascii_digit());
    file.kind().is_some() || (file.is_text() && is_numbered)
}
