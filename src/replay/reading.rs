//! Finds the moves in any program's output. A line's move is its last two peg names.

use crate::puzzle::{Move, Peg};
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

/// A line that names two pegs. It is kept small, because there can be tens of millions.
#[derive(Clone, Copy)]
pub struct Found {
    pub step: Move,
    /// Where the line starts in the text.
    pub offset: u32,
    wording_hash: u32,
}

#[derive(Default)]
struct Scan {
    pegs: Vec<Peg>,
    /// The line's letters, with `#` for each name and number.
    wording: String,
}

/// The moves, and the titles and closing lines that were passed over.
pub fn read(text: &str, names: &[&str]) -> (Vec<Found>, Vec<Found>) {
    let mut scan = Scan::default();
    let mut found = Vec::new();
    let mut offset = 0;
    for line in text.split_inclusive(['\n', '\r']) {
        scan.read(line, names);
        if let [.., from, to] = scan.pegs[..] {
            let mut hasher = DefaultHasher::new();
            scan.wording.hash(&mut hasher);
            found.push(Found {
                step: Move { from, to },
                offset,
                wording_hash: hasher.finish() as u32,
            });
        }
        offset += line.len() as u32;
    }
    let moves = Titles { text, names, found: &found }.moves_between();
    let titles = [&found[..moves.start], &found[moves.end..]].concat();
    found.truncate(moves.end);
    found.drain(..moves.start);
    (found, titles)
}

impl Found {
    pub fn as_written<'a>(&self, text: &'a str) -> &'a str {
        text[self.offset as usize..].split(['\n', '\r']).next().unwrap_or_default()
    }

    pub fn line(&self, text: &str) -> usize {
        text[..self.offset as usize].matches('\n').count() + 1
    }
}

fn is_latin(letter: char) -> bool {
    letter.is_ascii_alphabetic() || (('À'..='ɏ').contains(&letter) && letter.is_alphabetic())
}

/// Whether two neighbouring characters belong to one word or one number.
fn are_joined(left: char, right: char) -> bool {
    (is_latin(left) && is_latin(right)) || (left.is_ascii_digit() && right.is_ascii_digit())
}

impl Scan {
    fn read(&mut self, line: &str, names: &[&str]) {
        self.pegs.clear();
        self.wording.clear();
        let mut previous = ' ';
        let mut name_end = 0;
        // An ending such as that of "2nd", or a Korean particle, changes with the number before it.
        let mut is_ending = false;
        for (at, letter) in line.char_indices() {
            let starts_word = at >= name_end && !are_joined(previous, letter);
            previous = letter;
            if let Some((peg, length)) = starts_word.then(|| name_at(&line[at..], names)).flatten()
            {
                self.pegs.push(peg);
                name_end = at + length;
            }
            if at < name_end || letter.is_ascii_digit() {
                self.wording.extend(starts_word.then_some('#'));
                is_ending = true;
            } else if !letter.is_alphabetic() {
                is_ending = false;
            } else if !is_ending {
                self.wording.push(letter.to_ascii_lowercase());
            }
        }
    }
}

/// The peg whose name starts the text, and that name's length. Of two that fit, the longer counts.
fn name_at(text: &str, names: &[&str]) -> Option<(Peg, usize)> {
    let mut longest: Option<(Peg, usize)> = None;
    for (name, peg) in names.iter().zip(1..) {
        if !text
            .as_bytes()
            .get(..name.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(name.as_bytes()))
        {
            continue;
        }
        let ends = name.chars().next_back().zip(text[name.len()..].chars().next());
        let goes_on = ends.is_some_and(|(last, next)| are_joined(last, next));
        if !goes_on && longest.is_none_or(|(_, length)| length < name.len()) {
            longest = Some((peg, name.len()));
        }
    }
    longest
}

/// Tells the moves from the lines around them that name pegs in a wording of their own.
struct Titles<'a> {
    text: &'a str,
    names: &'a [&'a str],
    found: &'a [Found],
}

impl Titles<'_> {
    fn scan(&self, index: usize) -> Scan {
        let mut scan = Scan::default();
        scan.read(self.found[index].as_written(self.text), self.names);
        scan
    }

    fn moves_between(&self) -> Range<usize> {
        let mut uses: HashMap<u32, usize> = HashMap::new();
        for run in self.found.chunk_by(|one, next| one.wording_hash == next.wording_hash) {
            *uses.entry(run[0].wording_hash).or_default() += run.len();
        }
        let repeats = |found: &Found| uses[&found.wording_hash] > 1;
        let (Some(first), Some(last)) =
            (self.found.iter().position(repeats), self.found.iter().rposition(repeats))
        else {
            return self.without_a_usual_wording();
        };
        // A prompt can share the first move's line. Such a line holds the usual wording and more,
        // but so can a title: it is a move unless the list has a full count without it.
        let usual = [first, last, last - 1].map(|index| self.scan(index).wording);
        let holds_a_move = |index: usize| {
            index < self.found.len()
                && usual.iter().any(|usual| self.scan(index).wording.contains(usual))
        };
        let start = first - usize::from(first > 0 && holds_a_move(first - 1));
        let end = last + 1 + usize::from(holds_a_move(last + 1));
        let choices = [start..end, start..last + 1, first..end, first..last + 1];
        choices.into_iter().find(|moves| (moves.len() + 1).is_power_of_two()).unwrap_or(start..end)
    }

    /// With a single move, a title either names all three pegs or says that move again.
    fn without_a_usual_wording(&self) -> Range<usize> {
        let names_all = |index| (1..=3).all(|peg| self.scan(index).pegs.contains(&peg));
        let mut moves = 0..self.found.len();
        while moves.len() > 1 && names_all(moves.start) {
            moves.start += 1;
        }
        while moves.len() > 1 && names_all(moves.end - 1) {
            moves.end -= 1;
        }
        if self.found[moves.clone()].windows(2).all(|pair| pair[0].step == pair[1].step) {
            moves.start += moves.len().min(2) / 2;
            moves.end = moves.end.min(moves.start + 1);
        }
        moves
    }
}
