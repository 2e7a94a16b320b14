//! Cuts an output into lines and words, and finds the places where a line may name a peg.

use crate::puzzle::Peg;
use crate::text;
use std::borrow::Cow;
use std::ops::Range;

/// Each line with its number. A lone CR also ends one.
pub fn lines(bytes: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    text::numbered_lines(bytes).flat_map(|row| {
        row.text.trim_ascii_end().split(|&byte| byte == b'\r').map(move |part| (row.number, part))
    })
}

/// The line as text, without the codes that colour or clear a terminal.
pub fn readable(line: &[u8]) -> Cow<'_, str> {
    let line = String::from_utf8_lossy(line);
    let Some((start, codes)) = line.split_once('\x1b') else { return line };
    let mut plain = start.to_string();
    for code in codes.split('\x1b') {
        let end = match code.strip_prefix('[') {
            Some(rest) => rest.trim_start_matches(|sign| sign < '@'),
            None if code.starts_with(']') => code.trim_start_matches(|sign| sign != '\x07'),
            None => code.trim_start_matches(|sign| sign < '0'),
        };
        plain.extend(end.chars().skip(1));
    }
    plain.into()
}

/// Chinese, Japanese and Thai have no spaces, and Korean glues its particles on. So each of their
/// characters is a word.
pub fn stands_alone(letter: char) -> bool {
    let is_caseless = || !letter.is_lowercase() && !letter.is_uppercase();
    letter >= '\u{1f000}' || (letter >= '\u{e00}' && letter.is_alphanumeric() && is_caseless())
}

/// The number, word or single sign at the start of the text.
pub fn first_word(text: &str) -> &str {
    let Some(first) = text.chars().next() else { return text };
    let is_small = |letter: char| {
        let is_small_elsewhere =
            || letter.is_alphabetic() && !letter.is_uppercase() && !stands_alone(letter);
        let is_same_script = (letter < 'ɐ') == (first < 'ɐ');
        is_same_script
            && (letter.is_ascii_lowercase() || (!letter.is_ascii() && is_small_elsewhere()))
    };
    let rest = &text[first.len_utf8()..];
    let after = if first.is_ascii_digit() {
        rest.trim_start_matches(|digit: char| digit.is_ascii_digit())
    } else if is_small(first) {
        rest.trim_start_matches(is_small)
    } else if first.is_uppercase() {
        // In `AtoB`, `AB` and `CMove` the first capital is a word of its own, but not in `II`.
        let after_small = rest.trim_start_matches(is_small);
        let after_capitals = after_small.trim_start_matches(char::is_uppercase);
        let capitals = after_small[..after_small.len() - after_capitals.len()].chars().count();
        match (after_small.len() < rest.len(), capitals) {
            (true, 1 | 2) if !after_capitals.starts_with(is_small) => rest,
            (true, _) => after_small,
            (false, 0 | 1) if !rest.starts_with(first) => rest,
            (false, _) => after_capitals,
        }
    } else {
        rest
    };
    &text[..text.len() - after.len()]
}

/// A place that may name a peg. Where the pegs are numbers, every number is one.
#[derive(Clone, Copy)]
pub struct Slot {
    /// 0 for a number that is no peg.
    pub peg: Peg,
    /// Where its `#` stands in the wording.
    pub at: usize,
}

/// Reads one line after another, for one choice of the pegs' names.
#[derive(Clone, Default)]
pub struct Scan {
    pub names: [String; 3],
    pub ignores_case: bool,
    pub is_numeric: bool,
    /// The line's words and signs, with `#` for each slot and without other numbers.
    pub wording: String,
    pub slots: Vec<Slot>,
    /// Every number, with its slot if it is one.
    pub numbers: Vec<(u8, Option<usize>)>,
}

impl Scan {
    pub fn new(names: [&str; 3], ignores_case: bool) -> Scan {
        let is_numeric = names.concat().bytes().all(|byte| byte.is_ascii_digit());
        Scan { names: names.map(String::from), ignores_case, is_numeric, ..Scan::default() }
    }

    pub fn read(&mut self, line: &str) {
        self.wording.clear();
        self.slots.clear();
        self.numbers.clear();
        // The name or number that the next word is glued to.
        let mut stem: Option<char> = None;
        let mut rest = line.trim_start();
        while let Some(first) = rest.chars().next() {
            let word = first_word(rest);
            let name = self.name_at(rest, word);
            let is_number = first.is_ascii_digit();
            let is_slot = name.is_some() || (is_number && self.is_numeric);
            if is_number {
                let slot = is_slot.then_some(self.slots.len());
                self.numbers.push((word.parse().unwrap_or(u8::MAX), slot));
            }
            if is_slot {
                let peg = name.map_or(0, |name| name.0);
                self.slots.push(Slot { peg, at: self.wording.len() });
                self.wording += "# ";
            }
            if is_slot || is_number {
                stem = Some(first);
            } else if stem.is_some_and(|stem| is_ending(stem, word, first)) {
                // A name of one character has no ending, so that of a longer name leaves no mark.
                if !self.wording.ends_with("~ ") && !stem.is_some_and(stands_alone) {
                    self.wording += "~ ";
                }
            } else if word == ","
                && !self.is_numeric
                && stem.is_some_and(|stem| stem.is_ascii_digit())
            {
                // A list of disks is no other wording for being longer.
                stem = None;
            } else {
                self.wording += if word == "#" { "№" } else { word };
                self.wording.push(' ');
                stem = None;
            }
            let after = &rest[name.map_or(word.len(), |name| name.1)..];
            rest = after.trim_start();
            stem = stem.filter(|_| rest.len() == after.len());
        }
    }

    /// The peg whose name starts the text, and that name's length. Of two, the longer counts.
    fn name_at(&self, text: &str, word: &str) -> Option<(Peg, usize)> {
        let mut longest = None;
        for (name, peg) in self.names.iter().zip(1..) {
            if !name.as_bytes()[0].eq_ignore_ascii_case(&text.as_bytes()[0]) {
                continue;
            }
            let Some((start, rest)) = text.split_at_checked(name.len()) else { continue };
            let is_same = start == name || (self.ignores_case && start.eq_ignore_ascii_case(name));
            let goes_on = || rest.starts_with(|next: char| next.is_ascii_alphanumeric());
            let is_whole = name.len() == word.len() || (name.len() > word.len() && !goes_on());
            if is_same && is_whole && longest.is_none_or(|(_, length)| length < name.len()) {
                longest = Some((peg, name.len()));
            }
        }
        longest
    }

    /// The wording of these slots, without the signs at its ends: those may be an indent.
    pub fn words(&self, slots: Range<usize>) -> &str {
        if slots.len() < self.slots.len() {
            return &self.wording[self.slots[slots.start].at..=self.slots[slots.end - 1].at];
        }
        self.wording.trim_matches(|sign: char| !sign.is_alphabetic() && sign != '#')
    }

    pub fn between(&self, one: usize, other: usize) -> &str {
        self.wording[self.slots[one].at + 1..self.slots[other].at].trim_ascii()
    }

    /// The slots of each move in the line. There are several where its wording repeats itself.
    pub fn records(&self) -> impl Iterator<Item = Range<usize>> {
        let names = || self.slots.iter().enumerate().filter(|(_, slot)| slot.peg != 0);
        let first = names().next().map_or(0, |(at, _)| at);
        let end = names().next_back().map_or(0, |(at, _)| at + 1);
        // The count of a small tower, in front of its moves, looks like a peg.
        let start = first + usize::from(self.is_numeric && end == 7);
        let repeats = |&size: &usize| {
            let is_like_next =
                |at| self.between(at, at + 1) == self.between(at + size, at + size + 1);
            // Drawings repeat themselves too, so numbers and bare names must do so more often.
            let is_weak = || self.is_numeric || self.between(start, start + 1).is_empty();
            end >= start + 2 * size
                && (end >= start + 3 * size || !is_weak())
                && (start..end - size - 1).all(is_like_next)
        };
        let (start, count, size) = match (2..=4).find(repeats) {
            Some(size) => (start, (end - start) / size, size),
            None => (0, 1, self.slots.len()),
        };
        (0..count).map(move |index| start + index * size..start + (index + 1) * size)
    }
}

/// The ending of "2nd", a Korean particle and the rest of a Chinese name change with their stem.
fn is_ending(stem: char, word: &str, first: char) -> bool {
    let is_ordinal = stem.is_ascii_digit() && ["st", "nd", "rd", "th"].contains(&word);
    is_ordinal || ('가'..='힣').contains(&first) || (stands_alone(stem) && stands_alone(first))
}
