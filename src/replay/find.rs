//! Goes through a whole output, and finds every line that is, or may be, a move.

use super::meaning::{self, Meaning};
use super::scan::Slot;
use super::style::Style;
use super::wording::Standing;
use super::words;
use crate::puzzle::Move;
use crate::text::Line;
use std::collections::{BTreeMap, VecDeque};
use std::iter;

/// The meanings of at most this many wordings are cached, since drawings can have any number.
const REMEMBERED: usize = 10_000;
const NO_DISK: u8 = u8::MAX;

/// One move as it is written. It is kept small, because there can be tens of millions.
#[derive(Clone, Copy)]
pub struct Written {
    pegs: u8,
    disk: u8,
    /// How many other lines stand between it and the move before.
    pub gap: u8,
    pub standing: Standing,
}

impl Written {
    /// A peg is 0 where the line has something else in its place.
    pub fn pegs(&self) -> Move {
        Move::new((self.pegs / 4).into(), (self.pegs % 4).into())
    }

    /// The number that the line gives its disk.
    pub fn disk(&self) -> Option<usize> {
        (self.disk != NO_DISK).then_some(self.disk.into())
    }
}

#[derive(Clone, Copy)]
pub struct Found<'a> {
    pub written: Written,
    pub line: Line<'a>,
}

pub fn find<'a, 's>(
    bytes: &'a [u8],
    style: &'s Style,
) -> impl Iterator<Item = Found<'a>> + use<'a, 's> {
    let mut scan = style.scan.clone();
    let mut meanings: BTreeMap<String, Option<Meaning>> = BTreeMap::new();
    let mut lines = words::lines(bytes);
    let mut ready = VecDeque::new();
    let mut gap = 0u8;
    let has_bare_moves = !style.wordings[0].layout.is_cued;
    iter::from_fn(move || {
        while ready.is_empty() {
            let line = lines.next()?;
            scan.read(&words::readable(line.text));
            for phrase in scan.phrases().filter(|phrase| meaning::may_have_one(phrase, style)) {
                // A long row of a drawing also splits into pairs of numbers, which are no moves.
                if has_bare_moves && phrase.shares_its_line && !style.shares_lines {
                    continue;
                }
                let meaning = meanings.get(phrase.wording).copied().unwrap_or_else(|| {
                    let meaning = meaning::of(&phrase, style);
                    if meanings.len() < REMEMBERED {
                        meanings.insert(phrase.wording.into(), meaning);
                    }
                    meaning
                });
                if let Some(written) = meaning.and_then(|it| written(it, phrase.slots, gap)) {
                    ready.push_back(Found { written, line });
                    gap = 0;
                }
            }
            gap = gap.saturating_add(ready.is_empty().into());
        }
        ready.pop_front()
    })
}

fn written(Meaning { layout, standing }: Meaning, slots: &[Slot], gap: u8) -> Option<Written> {
    let Some(layout) = layout else {
        return Some(Written { pegs: 0, disk: NO_DISK, gap, standing });
    };
    let Move { from, to } = layout.pegs_in(slots);
    if (from == 0 || to == 0) && standing != Standing::Sure {
        return None;
    }
    let number = layout.disk.and_then(|disk| slots[disk].number);
    let disk = number.map_or(NO_DISK, |number| number.min(u32::from(NO_DISK) - 1) as u8);
    Some(Written { pegs: (4 * from + to) as u8, disk, gap, standing })
}
