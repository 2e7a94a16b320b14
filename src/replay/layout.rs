//! Which slots of a wording are the two pegs, and which is the disk.

use super::scan::{Slot, NUMBER, PEG};
use super::vocabulary::{self, Cue};
use crate::puzzle::Move;

/// A column of fewer lines shows no pattern.
const LINES_OF_A_PATTERN: usize = 3;

#[derive(Clone, Copy)]
pub struct Layout {
    pub from: usize,
    pub to: usize,
    pub disk: Option<usize>,
    /// The lines have numbers that are neither the pegs, nor the disk, nor a count of the steps.
    pub has_other_numbers: bool,
    /// An arrow or a word marks the move.
    pub is_cued: bool,
    /// How many slots name a peg. A third one is the helper.
    pub pegs: usize,
}

/// One slot of a wording, through all the lines that have it.
pub struct Column {
    place: usize,
    pub cue: Option<Cue>,
    is_called_a_disk: bool,
    values: Vec<Slot>,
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
    for (place, around) in gaps(wording).windows(2).enumerate() {
        columns.push(Column {
            place,
            cue: vocabulary::cue(around[0], around[1]),
            is_called_a_disk: vocabulary::labels_a_disk(around[0], around[1]),
            values: lines.iter().map(|slots| slots[place]).collect(),
        });
    }
    columns
}

impl Layout {
    /// The order is from, to, unless the words say otherwise.
    pub fn of(wording: &str, columns: &[Column]) -> Option<Layout> {
        let mut pegs = Vec::from_iter(columns);
        pegs.retain(|column| column.holds_pegs(wording, columns.len()));
        narrow(&mut pegs, |column| !column.is_called_a_disk || column.is_word());
        let count = pegs.iter().filter(|column| column.is_surely_meant()).count().max(2);
        narrow(&mut pegs, |column| column.cue != Some(Cue::Via));
        // A peg's name may also be a word of the sentence.
        narrow(&mut pegs, |column| !column.is_word() || column.changes());
        let [first, second] = cued_pair(&pegs).or_else(|| distinct_pair(pegs))?;
        let is_reversed = second.cue == Some(Cue::From) && first.cue != Some(Cue::From);
        let [from, to] = if is_reversed { [second, first] } else { [first, second] };
        let others =
            columns.iter().filter(|column| ![from.place, to.place].contains(&column.place));
        let link = gaps(wording)[second.place];
        // A line such as "1 -> [3, 2]" lists the disks of a peg, and is no move.
        if !second.is_word() && link.ends_with('[') && !link.contains(']') {
            return None;
        }
        let numbers =
            Vec::from_iter(others.filter(|column| !column.is_word() && !column.counts_steps()));
        let disk = disk_column(&numbers);
        // A number that never changes may be a part of the words, as in "move 1 disk".
        let has_words = wording.contains(char::is_alphabetic);
        let has_unexplained_numbers = numbers.iter().any(|column| {
            column.values.len() >= LINES_OF_A_PATTERN && (column.changes() || !has_words)
        });
        Some(Layout {
            has_other_numbers: disk.is_none() && has_unexplained_numbers,
            from: from.place,
            to: to.place,
            disk,
            is_cued: matches!(second.cue, Some(Cue::From | Cue::To))
                || (first.cue == Some(Cue::From) && !link.is_empty()),
            pegs: count,
        })
    }

    pub fn pegs_in(&self, slots: &[Slot]) -> Move {
        Move::new(slots[self.from].peg, slots[self.to].peg)
    }

    /// The layout of the same wording when this many other slots come before it.
    pub fn shifted(self, slots: usize) -> Layout {
        let disk = self.disk.map(|disk| disk + slots);
        Layout { from: self.from + slots, to: self.to + slots, disk, ..self }
    }
}

/// Keeps only the columns that pass the test, unless fewer than two would be left.
fn narrow(columns: &mut Vec<&Column>, keep: impl Fn(&Column) -> bool) {
    if columns.iter().filter(|column| keep(column)).count() >= 2 {
        columns.retain(|column| keep(column));
    }
}

/// The two pegs that words such as "from" and "to" mark, in the order of the line.
fn cued_pair<'a>(pegs: &[&'a Column]) -> Option<[&'a Column; 2]> {
    let mut tos = Vec::from_iter((0..pegs.len()).filter(|&index| pegs[index].cue == Some(Cue::To)));
    if let Some(from) = pegs.iter().position(|column| column.cue == Some(Cue::From)) {
        let to = *tos.iter().find(|&&to| to > from).or(tos.last())?;
        return Some([pegs[from.min(to)], pegs[from.max(to)]]);
    }
    // A "to" before the first peg is mostly another one, as in "steps to take".
    tos.retain(|&to| to > 0);
    let [to] = tos[..] else { return None };
    Some([pegs[to - 1], pegs[to]])
}

/// Without a word to go by, the two pegs are the neighbours that are never one and the same.
fn distinct_pair(mut pegs: Vec<&Column>) -> Option<[&Column; 2]> {
    narrow(&mut pegs, |column| column.changes());
    let mut pairs = Vec::from_iter(pegs.windows(2));
    if pairs.len() > 1 {
        pairs.retain(|pair| pair[0].always_differs_from(pair[1]));
    }
    let [&[first, second]] = pairs[..] else { return None };
    Some([first, second])
}

/// The column that is called a disk, or else the only one that changes like a recursion's disks.
fn disk_column(numbers: &[&Column]) -> Option<usize> {
    if let Some(labelled) = numbers.iter().find(|column| column.is_called_a_disk) {
        return Some(labelled.place);
    }
    let changing = Vec::from_iter(numbers.iter().filter(|column| column.changes()));
    let [only] = changing[..] else { return None };
    (only.values.len() >= LINES_OF_A_PATTERN && only.every_second_is_the_first())
        .then_some(only.place)
}

impl Column {
    fn is_word(&self) -> bool {
        self.values[0].number.is_none()
    }

    pub fn changes(&self) -> bool {
        let first = self.values[0];
        self.values.iter().any(|value| value.peg != first.peg || value.number != first.number)
    }

    fn always_differs_from(&self, other: &Column) -> bool {
        self.values.iter().zip(&other.values).all(|(own, its)| own.peg != its.peg)
    }

    /// A peg's name that never changes, and has no cue, may be only a word of the sentence.
    fn is_surely_meant(&self) -> bool {
        self.changes() || self.cue.is_some() || self.values.len() == 1
    }

    pub fn names_only_pegs(&self) -> bool {
        self.values.iter().all(|value| value.peg != 0)
    }

    fn holds_pegs(&self, wording: &str, columns: usize) -> bool {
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

    /// Whether the numbers only rise or only fall, as a count of the steps does.
    fn counts_steps(&self) -> bool {
        let rises = self.values.is_sorted_by(|one, next| one.number < next.number);
        let falls = self.values.is_sorted_by(|one, next| one.number > next.number);
        self.values.len() >= LINES_OF_A_PATTERN && (rises || falls)
    }
}
