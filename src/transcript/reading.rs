//! One way to read an output: the pegs' names, their places in a line, and the words around them.

use super::scan::{self, Scan};
use crate::puzzle::Move;
use crate::text;
use std::collections::VecDeque;
use std::ops::Range;

/// One move. It is kept small, because there can be tens of millions.
#[derive(Clone, Copy)]
pub struct Step {
    pegs: u8,
    /// How many other lines stand between it and the move before.
    pub gap: u8,
    /// The number of its disk, or `NO_NUMBER`.
    pub disk: u8,
}

pub const NO_NUMBER: u8 = u8::MAX;

impl Step {
    pub fn pegs(&self) -> Move {
        Move::new((self.pegs / 4).into(), (self.pegs % 4).into())
    }
}

/// How much a line is like the moves.
#[derive(Clone, Copy, PartialEq)]
pub enum Likeness {
    Main,
    /// It has another wording that comes again and again.
    Repeated,
    /// It has the main wording, with more words before or after, such as a prompt.
    Glued,
    /// It names two pegs as the moves do, in words of its own.
    Alike,
    /// It names just as many pegs, or it names more and has a word of the arrow.
    Faint,
    /// It has the main wording, but something else in a peg's place.
    Stranger,
}

#[derive(Clone, Copy)]
pub struct Found<'a> {
    pub step: Step,
    pub likeness: Likeness,
    pub line: usize,
    pub text: &'a [u8],
}

impl Found<'_> {
    pub fn shown(&self) -> String {
        text::preview(scan::readable(self.text).trim())
    }

    pub fn describe(&self) -> String {
        format!("line {}, \"{}\"", self.line, self.shown())
    }
}

/// A line, or its part that may be one move, as a reading takes it apart.
pub struct Record<'a> {
    pub wording: &'a str,
    /// The words between the two pegs.
    pub arrow: &'a str,
    pub slots: usize,
    /// A peg is 0 where its slot holds another number.
    pub pegs: Move,
    /// The slots of the two pegs.
    places: [usize; 2],
}

/// The wording that most moves have.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Main {
    pub wording: String,
    pub arrow: String,
    pub slots: usize,
}

#[derive(Clone, Default)]
pub struct Reading {
    pub scan: Scan,
    /// The slots of `from` and `to`. Negative ones count from the end, where no prompt shifts them.
    pub places: [isize; 2],
    pub main: Main,
    /// Further wordings that repeat, each with whether its lines may be moves.
    pub others: Vec<(String, bool)>,
    /// Whether peg 1 is the start by its name, and not just because the first move leaves it.
    pub knows_start: bool,
    pub takes_main_only: bool,
    /// Which of a line's other numbers is the disk's, counted from the end.
    pub disk_column: Option<usize>,
}

impl Reading {
    pub fn record<'a>(&self, scan: &'a Scan, slots: Range<usize>) -> Option<Record<'a>> {
        let slot = |place: isize| {
            let from_here = if place < 0 { slots.end } else { slots.start };
            from_here.checked_add_signed(place).filter(|slot| slots.contains(slot))
        };
        let places = [slot(self.places[0])?, slot(self.places[1])?];
        let wording = scan.words(slots.clone());
        let arrow = scan.between(places[0], places[1]);
        let mut pegs = Move::new(scan.slots[places[0]].peg, scan.slots[places[1]].peg);
        if arrow.starts_with('<') || arrow == "from" || arrow.starts_with("from ") {
            pegs = pegs.reversed();
        }
        Some(Record { wording, arrow, slots: slots.len(), pegs, places })
    }

    /// Everything that is or may be a move, in order.
    pub fn find<'a>(&self, bytes: &'a [u8]) -> impl Iterator<Item = Found<'a>> + use<'a, '_> {
        let mut scan = self.scan.clone();
        let mut lines = scan::lines(bytes);
        let mut ready = VecDeque::new();
        let mut gap = 0u8;
        std::iter::from_fn(move || {
            while ready.is_empty() {
                let (line, text) = lines.next()?;
                scan.read(&scan::readable(text));
                let mut add = |Move { from, to }, disk, likeness| {
                    let step = Step { pegs: (4 * from + to) as u8, gap, disk };
                    ready.push_back(Found { step, likeness, line, text });
                    gap = 0;
                };
                for record in scan.records().filter_map(|slots| self.record(&scan, slots)) {
                    let Some(likeness) = self.likeness(&record) else { continue };
                    // A prompt has numbers of its own.
                    let disk = self.disk(&scan, &record).filter(|_| likeness != Likeness::Glued);
                    add(record.pegs, disk.unwrap_or(NO_NUMBER), likeness);
                }
                if self.has_another_name(&scan) {
                    add(Move::new(0, 0), NO_NUMBER, Likeness::Stranger);
                }
                gap = gap.saturating_add(ready.is_empty().into());
            }
            ready.pop_front()
        })
    }

    fn likeness(&self, record: &Record) -> Option<Likeness> {
        let Main { wording, arrow, slots } = &self.main;
        let names_pegs = record.pegs.from != 0 && record.pegs.to != 0;
        if record.wording == wording {
            return Some(if names_pegs { Likeness::Main } else { Likeness::Stranger });
        }
        let other = self.others.iter().find(|(other, _)| other == record.wording);
        if !names_pegs || self.takes_main_only || other.is_some_and(|other| !other.1) {
            return None;
        }
        let has_as_many = record.slots == *slots;
        let shares_a_word = |word| arrow.split(' ').any(|own| own == word && own != "#");
        let has_the_arrow = match arrow.is_empty() {
            true => record.arrow.is_empty() && has_as_many,
            false => record.wording.split(' ').any(shares_a_word),
        };
        // Drawings are full of numbers, so those need a likeness in words.
        let is_alike = has_the_arrow || (has_as_many && !self.scan.is_numeric);
        let is_part = |own: &str| record.wording.ends_with(own) || record.wording.starts_with(own);
        let mut wordings = self.others.iter().filter(|other| other.1).map(|other| &*other.0);
        let has_words = record.wording.contains(char::is_alphabetic);
        match other {
            Some(_) => is_alike.then_some(Likeness::Repeated),
            None if has_words && (is_part(wording) || (is_alike && wordings.any(is_part))) => {
                Some(Likeness::Glued)
            }
            None if record.arrow == arrow && has_as_many => Some(Likeness::Alike),
            None => is_alike.then_some(Likeness::Faint),
        }
    }

    /// Whether the line is the main wording but for one word where a peg should be.
    fn has_another_name(&self, scan: &Scan) -> bool {
        // Two bare words are too little to go by.
        if scan.slots.len() + 1 != self.main.slots || scan.is_numeric || self.main.wording == "# #"
        {
            return false;
        }
        let [words, main] =
            [scan.words(0..scan.slots.len()), &self.main.wording].map(|all| all.split(' '));
        words.clone().count() == main.clone().count()
            && words.zip(main).all(|(word, main)| word == main || main == "#")
    }

    fn disk(&self, scan: &Scan, record: &Record) -> Option<u8> {
        let column = self.disk_column?;
        let is_other = |slot: Option<usize>| slot.is_none_or(|slot| !record.places.contains(&slot));
        let mut others = scan.numbers.iter().rev().filter(|number| is_other(number.1));
        // More numbers than a step's and a disk's are a drawing, or belong to other moves.
        let is_clear = record.slots == scan.slots.len() && others.clone().count() <= 2;
        others.nth(column).filter(|_| is_clear).map(|number| number.0)
    }
}
