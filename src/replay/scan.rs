//! Reduces a line to its wording: what is left without the pegs' names and the numbers.
//!
//! With the pegs A, B and C, `Move disk 2: A --> B.` has the wording `move disk № : # → #` and
//! three slots. Where the pegs are numbers, any number may be one, so every slot is a `#`.

use super::words;
use crate::puzzle::Peg;
use std::ops::RangeInclusive;

pub const PEG: char = '#';
pub const NUMBER: char = '№';
/// These Korean particles change with the word before them.
const PARTICLES: [&str; 3] = ["을", "를", "으"];
/// A line of several moves has at least two, and each has this many slots.
const SLOTS_OF_A_MOVE: RangeInclusive<usize> = 2..=4;
const LEAST_MOVES: usize = 2;
/// Drawings repeat themselves too, so moves that are only numbers or bare names must be this many.
const LEAST_BARE_MOVES: usize = 3;
/// The line "3 1 2 1 3 2 3" starts with the count of its moves, which looks like a peg.
const SLOTS_WITH_A_COUNT: usize = 7;
const LEFT_ARROWS: [&str; 5] = ["<-", "<=", "←", "⇐", "⟵"];
const ARROWHEADS: [char; 12] = ['>', '→', '⇒', '⟶', '⟹', '➔', '➜', '➝', '➞', '➡', '↦', '⇨'];

#[derive(Clone, Copy)]
pub struct Slot {
    /// 0 for a number that is no peg.
    pub peg: Peg,
    pub number: Option<u32>,
    /// The byte offset of the slot's mark in the wording.
    at: usize,
}

impl Slot {
    fn is_a_peg(&self) -> bool {
        self.peg != 0
    }
}

#[derive(Clone, Copy)]
struct Name {
    peg: Peg,
    length: usize,
}

/// A line, or one of the several moves on it.
pub struct Phrase<'a> {
    pub wording: &'a str,
    pub slots: &'a [Slot],
    pub shares_its_line: bool,
}

/// Where the pegs' names come from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Naming {
    /// The user gave them, in any letter case.
    Given,
    /// They are a usual set, such as A, B and C.
    Customary,
    /// They are words that change from line to line, in no known order.
    Guessed,
}

/// Reads one line after another, for one choice of the pegs' names.
#[derive(Clone)]
pub struct Scan {
    pub names: [String; 3],
    naming: Naming,
    pub is_numeric: bool,
    wording: String,
    slots: Vec<Slot>,
}

impl Scan {
    pub fn new(names: [&str; 3], naming: Naming) -> Scan {
        let is_numeric = names.concat().bytes().all(|byte| byte.is_ascii_digit());
        let names = names.map(String::from);
        Scan { names, naming, is_numeric, wording: String::new(), slots: Vec::new() }
    }

    /// Whether the first name is the start, by custom or because the user says so.
    pub fn knows_start(&self) -> bool {
        self.naming != Naming::Guessed
    }

    pub fn read(&mut self, line: &str) {
        self.wording.clear();
        self.slots.clear();
        let mut rest = line.trim_start();
        while !rest.is_empty() {
            let word = words::first_word(rest);
            let name = self.name_at(rest, word);
            if name.is_some() || words::is_number(word) {
                let number = words::is_number(word).then(|| words::value(word));
                let peg = name.map_or(0, |name| name.peg);
                self.slots.push(Slot { peg, number, at: self.wording.len() });
                self.wording.push(if peg != 0 || self.is_numeric { PEG } else { NUMBER });
                self.wording.push(' ');
            } else {
                self.push(word);
            }
            let length = name.map_or(0, |name| name.length).max(word.len());
            rest = rest[length..].trim_ascii_start();
            if !rest.starts_with(|next: char| next.is_ascii_graphic()) {
                rest = rest.trim_start();
            }
        }
    }

    fn push(&mut self, word: &str) {
        if word.as_bytes()[0].is_ascii_alphabetic() {
            let start = self.wording.len();
            self.wording += word;
            // A capital alone is a label, and not the Spanish "a".
            if word.len() > 1 {
                self.wording[start..].make_ascii_lowercase();
            }
        } else if word.starts_with([PEG, NUMBER]) || PARTICLES.contains(&word) {
            return;
        } else if word.ends_with(ARROWHEADS) {
            self.wording.push('→');
        } else if LEFT_ARROWS.iter().any(|arrow| word.starts_with(arrow)) {
            self.wording.push('←');
        } else if words::is_word(word) {
            self.wording += &word.to_lowercase();
        } else {
            // A row of one sign counts once, since padding changes its length from line to line.
            let sign = &word[..word.chars().next().map_or(0, char::len_utf8)];
            if self.wording.trim_end().ends_with(sign) {
                return;
            }
            self.wording += sign;
        }
        self.wording.push(' ');
    }

    /// The peg's name with which the text starts, given its first word. The longest match wins.
    fn name_at(&self, text: &str, mut word: &str) -> Option<Name> {
        if self.is_numeric {
            if !words::is_number(word) {
                return None;
            }
            // As in "the 2nd peg".
            word = word.trim_end_matches(char::is_alphabetic);
        }
        let mut longest: Option<Name> = None;
        for (name, peg) in self.names.iter().zip(1..) {
            if !name.as_bytes()[0].eq_ignore_ascii_case(&text.as_bytes()[0]) {
                continue;
            }
            let Some((start, rest)) = text.split_at_checked(name.len()) else { continue };
            let ignores_case = self.naming == Naming::Given;
            let is_same = start == name || (ignores_case && start.eq_ignore_ascii_case(name));
            let goes_on = rest.starts_with(|next: char| next.is_ascii_alphanumeric());
            let is_whole = name.len() == word.len() || (name.len() > word.len() && !goes_on);
            if is_same && is_whole && longest.is_none_or(|other| other.length < name.len()) {
                longest = Some(Name { peg, length: name.len() });
            }
        }
        longest
    }

    /// The wording of the whole line, without the signs at its ends, which may be an indent.
    pub fn wording(&self) -> &str {
        self.wording
            .trim_matches(|sign: char| !sign.is_alphabetic() && sign != PEG && sign != NUMBER)
    }

    /// A line is one phrase, or several if its wording repeats itself.
    pub fn phrases(&self) -> impl Iterator<Item = Phrase<'_>> {
        let parts = self.repetitions();
        let whole = Phrase { wording: self.wording(), slots: &self.slots, shares_its_line: false };
        let whole = parts.is_empty().then_some(whole);
        whole.into_iter().chain(parts.into_iter().map(|part| {
            let wording = &self.wording[self.slots[*part.start()].at..=self.slots[*part.end()].at];
            Phrase { wording, slots: &self.slots[part], shares_its_line: true }
        }))
    }

    /// The wording between two slots.
    fn between(&self, one: usize, other: usize) -> &str {
        &self.wording[self.slots[one].at + 1..self.slots[other].at]
    }

    /// The slots of each repetition.
    fn repetitions(&self) -> Vec<RangeInclusive<usize>> {
        let named = self.slots.iter().filter(|slot| slot.is_a_peg()).count();
        if named < LEAST_MOVES * SLOTS_OF_A_MOVE.start() {
            return Vec::new();
        }
        // A count before the moves, or a total after them, belongs to no move.
        let first = self.slots.iter().position(Slot::is_a_peg).unwrap_or(0);
        let last = self.slots.iter().rposition(Slot::is_a_peg).unwrap_or(0);
        let mut places = Vec::from_iter(first..=last);
        places.retain(|&place| self.is_numeric || self.slots[place].is_a_peg());
        if self.is_numeric && places.len() == SLOTS_WITH_A_COUNT {
            places.remove(0);
        }
        let gaps = Vec::from_iter(places.windows(2).map(|pair| self.between(pair[0], pair[1])));
        for size in SLOTS_OF_A_MOVE {
            // A closing remark may end the repetitions.
            let repeated =
                gaps.iter().zip(gaps.iter().skip(size)).take_while(|(one, next)| one == next);
            let run = &places[..places.len().min(repeated.count() + size + 1)];
            let least =
                if self.is_numeric || gaps[0] == " " { LEAST_BARE_MOVES } else { LEAST_MOVES };
            if run.len() >= size * least && run.len() > places.len() / 2 {
                // A number before each move may name its disk.
                let numbers = usize::from(run[0] > 0 && run[size] - run[size - 1] > 1);
                let parts = run.chunks_exact(size);
                return parts.map(|part| part[0] - numbers..=part[size - 1]).collect();
            }
        }
        Vec::new()
    }
}
