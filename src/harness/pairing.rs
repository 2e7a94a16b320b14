//! Which file is the answer to which input, by their names alone.
//!
//! Two files are a case if their paths are the same, except that words of input become words of
//! output: `1.in` and `1.out`, or `input/a.txt` and `output/a.txt`. So are Polygon's `01` and `01.a`.
//!
//! A path is cut into words. Without its words of input and output it is a key: `input/a.txt` and
//! `output/a.txt` both give `a.txt`. Among the files of one key, the closest names pair first.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// An input without an answer is run only if its ending says that it is plain text.
const TEXT_ENDINGS: [&str; 6] = ["txt", "dat", "data", "csv", "tsv", "json"];

/// What a word in a path says that the file is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Input,
    Answer,
    /// The answer, unless the case has an `Answer` too. Then this may be a program's own output.
    Output,
}

/// A file that may be a part of a case.
#[derive(Clone, Debug)]
pub struct Part {
    pub path: PathBuf,
    /// Its path within the folder, cut into words, numbers and signs.
    words: Vec<String>,
    /// The file's extension, in lower case.
    pub ending: String,
}

#[derive(Debug)]
pub enum Paired {
    Case {
        input: Part,
        answer: Part,
    },
    /// An output beside a case that has its answer already, as `1.out` beside `1.in` and `1.ans`.
    SpareOutput(Part),
    /// It would be the answer of an input that has none, but for its ending: `out/1.in` beside `in/1.in`.
    Doubtful(Part),
    Alone(Part),
}

/// Two parts that could be a case. The likeliest pair comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    differing_words: usize,
    is_only_an_output: bool,
    first_difference: usize,
    input: usize,
    answer: usize,
}

pub fn pair(parts: Vec<Part>) -> Vec<Paired> {
    let mut groups: BTreeMap<String, Vec<Part>> = BTreeMap::new();
    for part in parts {
        groups.entry(part.key()).or_default().push(part);
    }
    groups.values().flat_map(|group| pair_within(group)).collect()
}

/// Takes the likeliest pairs, and removes their parts from the free ones.
fn choose<'a>(candidates: &'a [Candidate], free: &mut BTreeSet<usize>) -> Vec<&'a Candidate> {
    let mut chosen = Vec::new();
    for candidate in candidates {
        if free.contains(&candidate.input) && free.contains(&candidate.answer) {
            free.remove(&candidate.input);
            free.remove(&candidate.answer);
            chosen.push(candidate);
        }
    }
    // An answer that is left over takes the place of a mere output, even if its name is less alike.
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
fn pair_within(group: &[Part]) -> Vec<Paired> {
    let candidates = candidates(group);
    let mut free = BTreeSet::from_iter(0..group.len());
    let chosen = choose(&candidates, &mut free);
    let mut paired = Vec::new();
    for choice in &chosen {
        let input = group[choice.input].clone();
        paired.push(Paired::Case { input, answer: group[choice.answer].clone() });
    }
    let has_an_answer = chosen.iter().any(|choice| !choice.is_only_an_output);
    for &index in &free {
        let part = group[index].clone();
        if has_an_answer && part.side() == Some(Side::Output) {
            paired.push(Paired::SpareOutput(part));
        } else if free.iter().any(|&other| group[other].has_the_words_of_an_input_to(&part)) {
            paired.push(Paired::Doubtful(part));
        } else {
            paired.push(Paired::Alone(part));
        }
    }
    paired
}

fn candidates(group: &[Part]) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for (input, one) in group.iter().enumerate() {
        for (answer, other) in group.iter().enumerate() {
            if !one.is_input_of(other) {
                continue;
            }
            let pairs = one.words.iter().zip(&other.words);
            let are_same = Vec::from_iter(pairs.map(|(own, its)| own == its));
            let words = one.words.len().max(other.words.len());
            candidates.push(Candidate {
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

impl Part {
    /// `name` is the path within the folder of cases.
    pub fn new(name: &str, path: &Path) -> Part {
        let letters = Vec::from_iter(name.chars());
        let words = letters.chunk_by(are_in_one_word).map(String::from_iter).collect();
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        Part { path: path.into(), words, ending }
    }

    /// What the last word of input or output in the path says.
    pub fn side(&self) -> Option<Side> {
        self.sides().last()
    }

    /// Whether the extension is a word of input or output.
    pub fn has_a_cases_ending(&self) -> bool {
        side_of(&self.ending).is_some()
    }

    /// Whether the path says "answer", and not only "output".
    pub fn is_called_an_answer(&self) -> bool {
        self.count(Side::Answer) > 0
    }

    pub fn is_text(&self) -> bool {
        let ending = self.ending.trim_end_matches(|letter: char| letter.is_ascii_digit());
        ending.is_empty() || side_of(ending).is_some() || TEXT_ENDINGS.contains(&ending)
    }

    fn side_at(&self, index: usize) -> Option<Side> {
        let is_polygons_answer = index + 1 == self.words.len() && self.ending == "a";
        if is_polygons_answer {
            return Some(Side::Answer);
        }
        side_of(self.words.get(index)?)
    }

    fn sides(&self) -> impl Iterator<Item = Side> + '_ {
        (0..self.words.len()).filter_map(|index| self.side_at(index))
    }

    fn count(&self, side: Side) -> usize {
        self.sides().filter(|&own| own == side).count()
    }

    fn words_of_output(&self) -> usize {
        self.count(Side::Answer) + self.count(Side::Output)
    }

    /// The path without its words of input and output, and without a sign between two of them.
    fn key(&self) -> String {
        let mut key = String::new();
        for (index, word) in self.words.iter().enumerate() {
            let follows_a_side = index > 0 && self.side_at(index - 1).is_some();
            let joins_two_sides =
                follows_a_side && self.side_at(index + 1).is_some() && "/._- ".contains(word);
            if self.side_at(index).is_none() && !joins_two_sides {
                key += &word.to_lowercase();
            }
        }
        key.trim_start_matches('/').trim_end_matches('.').into()
    }

    fn is_input_of(&self, other: &Part) -> bool {
        let endings_agree = matches!(side_of(&self.ending), None | Some(Side::Input))
            && side_of(&other.ending) != Some(Side::Input);
        endings_agree && self.has_the_words_of_an_input_to(other)
    }

    fn has_the_words_of_an_input_to(&self, other: &Part) -> bool {
        let says_input = self.count(Side::Input) > other.count(Side::Input) || other.ending == "a";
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

pub fn side_of(word: &str) -> Option<Side> {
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
    part.side().is_some() || (part.is_text() && is_numbered)
}
