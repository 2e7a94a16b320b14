//! What the values in one slot of a wording look like: pegs, disks or a count of the steps.

use super::scan::{Slot, NUMBER, PEG};
use super::vocabulary::{self, Cue};
use crate::puzzle::routes::{is_full, MOST_DISKS};

/// A column of fewer lines shows no pattern.
const LINES_OF_A_PATTERN: usize = 3;

/// One slot of a wording, through all the lines that have it.
pub struct Column {
    pub place: usize,
    pub cue: Option<Cue>,
    pub is_called_a_disk: bool,
    /// The word "disk" follows, as in "move 1 disk".
    counts_disks: bool,
    pub brackets: Brackets,
    values: Vec<Slot>,
}

/// The square brackets at a number.
#[derive(Clone, Copy, PartialEq)]
pub enum Brackets {
    None,
    /// As in "[3]".
    OfItsOwn,
    /// It is the first or the last in a list such as "[3, 2, 1]".
    OfAList,
}

/// Whether the part is at least three quarters of the whole.
pub fn is_most(part: usize, whole: usize) -> bool {
    4 * part >= 3 * whole
}

/// The pieces of a wording before, between and after its slots.
pub fn gaps(wording: &str) -> Vec<&str> {
    wording.split([PEG, NUMBER]).map(str::trim).collect()
}

pub fn columns(wording: &str, lines: &[Vec<Slot>]) -> Vec<Column> {
    let mut columns = Vec::new();
    let gaps = gaps(wording);
    for (place, around) in gaps.windows(2).enumerate() {
        let is_a_number = lines[0][place].number.is_some();
        columns.push(Column {
            place,
            cue: vocabulary::cue(around[0], around[1]),
            is_called_a_disk: vocabulary::labels_a_disk(around[0], around[1]),
            counts_disks: vocabulary::counts_disks(around[1]),
            brackets: if is_a_number { brackets(&gaps, place) } else { Brackets::None },
            values: lines.iter().map(|slots| slots[place]).collect(),
        });
    }
    columns
}

fn brackets(gaps: &[&str], place: usize) -> Brackets {
    let [before, after] = [gaps[place], gaps[place + 1]];
    let follows_an_item = place > 0 && matches!(before, "," | "");
    let precedes_an_item = place + 2 < gaps.len() && matches!(after, "," | "");
    let opens = before.ends_with('[');
    let closes = after.starts_with(']');
    if (opens && precedes_an_item) || (follows_an_item && closes) {
        Brackets::OfAList
    } else if opens || closes {
        Brackets::OfItsOwn
    } else {
        Brackets::None
    }
}

impl Column {
    pub fn is_word(&self) -> bool {
        self.values[0].number.is_none()
    }

    pub fn changes(&self) -> bool {
        let first = self.values[0];
        self.values.iter().any(|value| value.peg != first.peg || value.number != first.number)
    }

    pub fn always_differs_from(&self, other: &Column) -> bool {
        self.values.iter().zip(&other.values).all(|(own, its)| own.peg != its.peg)
    }

    /// A peg's name that never changes, and has no cue, may be only a word of the sentence.
    pub fn is_surely_meant(&self) -> bool {
        self.changes() || self.cue.is_some() || self.values.len() == 1
    }

    pub fn names_only_pegs(&self) -> bool {
        self.values.iter().all(|value| value.peg != 0)
    }

    pub fn holds_pegs(&self, wording: &str, columns: usize) -> bool {
        let is_bare_pair = columns == 2 && !wording.contains(char::is_alphabetic);
        let named = self.values.iter().filter(|value| value.peg != 0).count();
        let is_last = self.place + 1 == columns;
        if self.is_word() || self.cue == Some(Cue::From) || (self.cue == Some(Cue::To) && is_last) {
            return named >= self.values.len().div_ceil(2);
        }
        let is_the_disk = if self.values.len() < LINES_OF_A_PATTERN {
            self.is_called_a_disk
        } else {
            let mut others = self.values.iter().skip(1).step_by(2);
            self.every_second_is_the_first()
                && others.all(|value| value.number != self.values[0].number)
        };
        is_most(named, self.values.len())
            && (is_bare_pair || (!is_the_disk && !self.counts_steps()))
    }

    /// In a recursion, every second move is one of the smallest disk.
    fn every_second_is_the_first(&self) -> bool {
        self.values.iter().step_by(2).all(|value| value.number == self.values[0].number)
    }

    /// In one tower or several, one of any two moves is that of the smallest disk.
    pub fn changes_like_disks(&self) -> bool {
        let smallest = self.values[0].number;
        let mut pairs = self.values.windows(2);
        self.values.len() >= LINES_OF_A_PATTERN
            && self.changes()
            && pairs.all(|pair| pair[0].number == smallest || pair[1].number == smallest)
    }

    /// Whether a program with a mistake could mean these numbers as its disks.
    pub fn may_hold_disks(&self) -> bool {
        let are_small = self.values.iter().all(|value| value.number <= Some(MOST_DISKS as u32));
        let is_a_quantity = (self.counts_disks && !self.changes()) || self.holds_totals();
        self.values.len() >= LINES_OF_A_PATTERN
            && are_small
            && !is_a_quantity
            && self.cue != Some(Cue::Via)
    }

    /// As in "step 2 of 7", where the 7 stands in 7 lines for each tower.
    fn holds_totals(&self) -> bool {
        let mut runs = self.values.chunk_by(|one, next| one.number == next.number);
        runs.all(|lines| match lines[0].number {
            Some(total @ 2..) => lines.len() % total as usize == 0,
            Some(1) => lines.len() == 1,
            _ => false,
        })
    }

    /// Whether the numbers only rise or only fall, or do so anew for each of several towers.
    pub fn counts_steps(&self) -> bool {
        let mut numbers = Vec::from_iter(self.values.iter().filter_map(|value| value.number));
        if counts_up(&numbers) {
            return true;
        }
        numbers.reverse();
        counts_up(&numbers)
    }
}

/// Disks rise and fall too, as in 1, 2, 1, 3. But they never rise twice in a row.
fn counts_up(numbers: &[u32]) -> bool {
    let runs = Vec::from_iter(numbers.chunk_by(|one, next| one < next));
    // The sample may end within a tower.
    let whole = &runs[..runs.len().saturating_sub(1)];
    runs.iter().any(|run| run.len() >= LINES_OF_A_PATTERN)
        && runs.iter().all(|run| run[0] == numbers[0])
        && whole.iter().all(|run| is_full(run.len()))
}
