//! Finds what the pegs may be called: they are the words that change from one line to the next.

use super::scan::{Naming, Scan};
use super::vocabulary::{self, Cue};
use super::words;
use crate::puzzle::THREE_PEGS;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::iter;
use std::ops::Range;

/// These names are tried on every output. In each set, the first is the start by custom.
pub const USUAL: [[&str; 3]; 4] =
    [["A", "B", "C"], ["a", "b", "c"], ["1", "2", "3"], ["0", "1", "2"]];
/// A faulty program may never name its third peg.
const UNUSED: &str = "(unused)";
const LINES_COMPARED: usize = 30;
const WORDS_COMPARED: usize = 60;
const LONGEST_NAME: usize = 5;
const MOST_CANDIDATES: usize = 10;
const MOST_CHOICES: usize = 16;
/// A prompt is looked for in this many lines, at this many of each line's signs.
const PROMPT_LINES: usize = 4;
const PROMPT_SIGNS: usize = 3;
/// A line that is one move has at most this many words and signs for each name, and a few more.
const SIGNS_FOR_A_NAME: usize = 3;
const FURTHER_SIGNS: usize = 4;

struct Sentence<'a> {
    text: &'a str,
    /// The place of each word, number and sign.
    words: Vec<Range<usize>>,
}

/// The choices of three names that leave the fewest different wordings.
pub fn likeliest<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<[&'a str; 3]> {
    let mut sentences: Vec<Sentence> = Vec::new();
    let mut last_numbers = Vec::new();
    for (index, line) in lines.enumerate() {
        let mut numbers = line.split(|sign: char| !sign.is_ascii_digit());
        last_numbers.extend(numbers.rfind(|digits| digits.len() > 1));
        // The first move may follow a prompt.
        let signs = line.match_indices([':', '?', '=', '：', '？']);
        let prompts = signs.take(if index < PROMPT_LINES { PROMPT_SIGNS } else { 0 });
        let after_prompts = prompts.map(|(at, sign)| &line[at + sign.len()..]);
        for sentence in iter::once(line).chain(after_prompts).map(Sentence::new) {
            let is_new = !sentences.iter().any(|other| other.words().eq(sentence.words()));
            if is_new && sentence.words().any(words::is_word) && sentences.len() < LINES_COMPARED {
                sentences.push(sentence);
            }
        }
    }
    let mut candidates = candidates(&sentences);
    candidates.push(UNUSED);
    let mut choices = Vec::new();
    for (last, &c) in candidates.iter().enumerate() {
        for (middle, &b) in candidates[..last].iter().enumerate() {
            choices.extend(candidates[..middle].iter().map(|&a| [a, b, c]));
        }
    }
    choices.retain(|names| !names.iter().any(|name| has_one_as_a_word(name, names)));
    choices.sort_by_cached_key(|&names| variety(&sentences, names));
    choices.truncate(MOST_CHOICES);
    // A letter that is printed as a number gives names such as 65, 66 and 67.
    choices.extend(by_frequency(last_numbers).first_chunk::<3>());
    choices
}

fn has_one_as_a_word(name: &str, others: &[&str]) -> bool {
    name.split(' ').any(|word| word != name && others.contains(&word))
}

/// Whether the name starts with another of them, and ends with one.
fn spans_two(name: &str, all: &BTreeSet<&str>) -> bool {
    let mut rests = all.iter().filter_map(|start| name.strip_prefix(start));
    rests.any(|rest| all.iter().any(|end| rest.ends_with(end)))
}

/// The words that may be a peg's name, the likeliest first.
fn candidates<'a>(sentences: &[Sentence<'a>]) -> Vec<&'a str> {
    let mut differences = Vec::new();
    let mut others = Vec::new();
    for sentence in sentences {
        for other in sentences {
            differences.extend(sentence.only_difference_from(other));
            others.extend(sentence.differing_columns(other).unwrap_or_default());
        }
        others.extend(sentence.ends_of_a_move());
    }
    // Where two lines differ in both pegs, their difference spans a whole move and is no name.
    let all = BTreeSet::from_iter(differences.iter().copied());
    differences.retain(|name| !spans_two(name, &all));
    let mut candidates = by_frequency(differences);
    candidates.truncate(MOST_CANDIDATES - THREE_PEGS.len());
    for name in by_frequency(others) {
        if candidates.len() < MOST_CANDIDATES && !candidates.contains(&name) {
            candidates.push(name);
        }
    }
    candidates
}

fn by_frequency(names: Vec<&str>) -> Vec<&str> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for name in names {
        *counts.entry(name).or_default() += 1;
    }
    let mut names = Vec::from_iter(counts.keys().copied());
    names.sort_by_key(|name| (Reverse(counts[name]), name.len()));
    names
}

fn variety(sentences: &[Sentence], names: [&str; 3]) -> usize {
    let mut scan = Scan::new(names, Naming::Guessed);
    let mut wordings = BTreeSet::new();
    for sentence in sentences {
        scan.read(sentence.text);
        wordings.extend(scan.phrases().map(|phrase| phrase.wording.to_string()));
    }
    wordings.len()
}

/// The text without the signs and numbers at its ends, if that could be a peg's name.
fn as_a_name(text: &str) -> Option<&str> {
    let name = text.trim_matches(|sign: char| !sign.is_alphabetic() && !words::stands_alone(sign));
    let is_short = (1..=LONGEST_NAME).contains(&Sentence::new(name).words.len());
    let ends_in_a_cue =
        name.rsplit_once(' ').is_some_and(|(_, last)| vocabulary::cue(last, "") == Some(Cue::To));
    let is_plain = !name.contains(|sign: char| ":,[|>".contains(sign) || sign.is_ascii_digit());
    let is_a_title = vocabulary::speaks_of_a_tower(&name.to_lowercase(), "");
    (is_short && is_plain && !ends_in_a_cue && !is_a_title).then_some(name)
}

impl<'a> Sentence<'a> {
    fn new(line: &'a str) -> Sentence<'a> {
        let mut words: Vec<Range<usize>> = Vec::new();
        let mut rest = line.trim_start();
        while !rest.is_empty() && words.len() < WORDS_COMPARED {
            let start = line.len() - rest.len();
            words.push(start..start + words::first_word(rest).len());
            rest = line[words[words.len() - 1].end..].trim_start();
        }
        Sentence { text: &line[..line.len() - rest.len()], words }
    }

    /// Every number becomes "0", so that lines which differ only in numbers compare equal.
    fn words(&self) -> impl DoubleEndedIterator<Item = &'a str> + '_ {
        let words = self.words.iter().map(|place| &self.text[place.clone()]);
        words.map(|word| if words::is_number(word) { "0" } else { word })
    }

    /// This line's words at the one place where the two lines differ, if there is only one.
    fn only_difference_from(&self, other: &Sentence) -> Option<&'a str> {
        let start = common_length(self.words(), other.words());
        let end = common_length(self.words().rev(), other.words().rev());
        if start + end == 0 || start + end >= self.words.len().min(other.words.len()) {
            return None;
        }
        as_a_name(&self.text[self.words[start].start..self.words[self.words.len() - end - 1].end])
    }

    /// The words that differ between two lines of one shape, where several change at once.
    fn differing_columns(&self, other: &Sentence) -> Option<Vec<&'a str>> {
        let own = Vec::from_iter(self.columns());
        let others = Vec::from_iter(other.columns());
        let mut differing = Vec::new();
        for (own, other) in own.iter().zip(&others) {
            if own != other {
                differing.push(*own);
            }
        }
        let are_alike = own.len() == others.len() && differing.len() <= THREE_PEGS.len();
        are_alike.then_some(differing)
    }

    /// The runs of letters.
    fn columns(&self) -> impl Iterator<Item = &'a str> {
        self.text.split(|sign: char| !sign.is_alphabetic()).filter_map(as_a_name)
    }

    /// The words at both ends of an arrow, which is the only way to find a peg that never changes.
    /// Where one line holds all the moves, any word that is not in every move may be a peg.
    fn ends_of_a_move(&self) -> Vec<&'a str> {
        let columns = Vec::from_iter(self.columns());
        let arrows = self.arrows();
        if arrows.len() > 1 {
            let mut rarer = columns.clone();
            rarer.retain(|word| {
                columns.iter().filter(|other| *other == word).count() < arrows.len()
            });
            return rarer;
        }
        if self.words.len() > SIGNS_FOR_A_NAME * columns.len() + FURTHER_SIGNS {
            return columns;
        }
        let Some(arrow) = arrows.first() else { return Vec::new() };
        let before = Sentence::new(&self.text[..arrow.start]);
        let after = Sentence::new(&self.text[arrow.end..]);
        if before.words().last().is_some_and(words::is_number) {
            return Vec::new();
        }
        let ends = [before.columns().last(), after.columns().next(), after.columns().last()];
        ends.into_iter().flatten().collect()
    }

    /// The places of the arrows. In a line with a "from", a "to" is one too.
    fn arrows(&self) -> Vec<Range<usize>> {
        let has_from = self.words().any(|word| cue_of(word) == Some(Cue::From));
        let mut arrows = Vec::new();
        for (word, place) in self.words().zip(&self.words) {
            if word.ends_with(['>', '→']) || (has_from && cue_of(word) == Some(Cue::To)) {
                arrows.push(place.clone());
            }
        }
        arrows
    }
}

fn cue_of(word: &str) -> Option<Cue> {
    vocabulary::cue(&word.to_lowercase(), "")
}

fn common_length<'a>(
    one: impl Iterator<Item = &'a str>,
    other: impl Iterator<Item = &'a str>,
) -> usize {
    one.zip(other).take_while(|(own, its)| own == its).count()
}
