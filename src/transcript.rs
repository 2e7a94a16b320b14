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

/// Reads one line after another.
struct Scan<'a> {
    names: &'a [&'a str],
    /// Which bytes can start a name. Most of a line is passed over with this alone.
    starts: [bool; 256],
    /// The names in the line, each with its place.
    pegs: Vec<(Peg, Range<usize>)>,
    /// The line's letters, with `#` for each name and number. Set only if it names two pegs.
    wording: String,
}

/// The moves, and the titles and closing lines that were passed over.
pub fn read(text: &str, names: &[&str]) -> (Vec<Found>, Vec<Found>) {
    let mut scan = Scan::new(names);
    let mut found = Vec::new();
    let mut offset = 0;
    for line in text.split_inclusive('\n').flat_map(|line| line.split_inclusive('\r')) {
        scan.read(line);
        if let [.., (from, _), (to, _)] = scan.pegs[..] {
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

/// A colour code such as `ESC[1;31m` would add numbers to a line, and a letter to a peg's name.
pub fn without_colours(text: &str) -> String {
    let mut parts = text.split("\x1b[");
    let mut plain = parts.next().unwrap_or_default().to_string();
    for part in parts {
        let rest = part.trim_start_matches(|sign: char| sign.is_ascii_digit() || sign == ';');
        plain += rest.strip_prefix('m').unwrap_or(part);
    }
    plain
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

/// Whether the characters on both sides of this place belong to one word or one number.
fn is_inside_a_word(text: &str, at: usize) -> bool {
    let (Some(left), Some(right)) = (text[..at].chars().next_back(), text[at..].chars().next())
    else {
        return false;
    };
    (is_latin(left) && is_latin(right)) || (left.is_ascii_digit() && right.is_ascii_digit())
}

impl<'a> Scan<'a> {
    fn new(names: &'a [&'a str]) -> Scan<'a> {
        let mut starts = [false; 256];
        for first in names.iter().map(|name| name.as_bytes()[0]) {
            starts[usize::from(first.to_ascii_lowercase())] = true;
            starts[usize::from(first.to_ascii_uppercase())] = true;
        }
        Scan { names, starts, pegs: Vec::new(), wording: String::new() }
    }

    fn read(&mut self, line: &str) {
        self.pegs.clear();
        let mut name_end = 0;
        for (at, byte) in line.bytes().enumerate() {
            if !self.starts[usize::from(byte)] || at < name_end || is_inside_a_word(line, at) {
                continue;
            }
            if let Some((peg, length)) = name_at(&line[at..], self.names) {
                name_end = at + length;
                self.pegs.push((peg, at..name_end));
            }
        }
        if self.pegs.len() >= 2 {
            self.wording.clear();
            let mut done = 0;
            for (_, name) in &self.pegs {
                add_wording(&line[done..name.start], done > 0, &mut self.wording);
                self.wording.push('#');
                done = name.end;
            }
            add_wording(&line[done..], true, &mut self.wording);
        }
    }
}

/// An ending such as that of "2nd", or a Korean particle, changes with the number or name before
/// it, and so is left out.
fn add_wording(text: &str, mut is_ending: bool, wording: &mut String) {
    let mut is_in_number = false;
    for letter in text.chars() {
        if letter.is_ascii_digit() {
            wording.extend((!is_in_number).then_some('#'));
            is_ending = true;
        } else if !letter.is_alphabetic() {
            is_ending = false;
        } else if !is_ending {
            wording.push(letter.to_ascii_lowercase());
        }
        is_in_number = letter.is_ascii_digit();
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
        if !is_inside_a_word(text, name.len())
            && longest.is_none_or(|(_, length)| length < name.len())
        {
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
    fn scan(&self, index: usize) -> Scan<'_> {
        let mut scan = Scan::new(self.names);
        scan.read(self.found[index].as_written(self.text));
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
        let names_all =
            |index| (1..=3).all(|peg| self.scan(index).pegs.iter().any(|named| named.0 == peg));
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
