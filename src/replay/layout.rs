//! Which slots of a wording are the two pegs, and which is the disk.

use super::column::{gaps, Brackets, Column};
use super::scan::Slot;
use super::vocabulary::Cue;
use crate::puzzle::Move;

#[derive(Clone, Copy)]
pub struct Layout {
    pub from: usize,
    pub to: usize,
    pub disk: Option<usize>,
    /// Where nothing shows which slot is the disk, this one may be.
    pub possible_disk: Option<usize>,
    /// The lines have several numbers that may be the disk, or ones that cannot be.
    pub has_other_numbers: bool,
    /// An arrow or a word marks the move.
    pub is_cued: bool,
    /// How many slots name a peg. A third one is the helper.
    pub pegs: usize,
}

impl Layout {
    /// The order is from, to, unless the words say otherwise.
    pub fn of(wording: &str, columns: &[Column]) -> Option<Layout> {
        let mut pegs = Vec::from_iter(columns);
        pegs.retain(|column| {
            column.holds_pegs(wording, columns.len()) || is_a_peg_beside_a_helper(column, columns)
        });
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
        let possible_disk = possible_disk_column(&numbers).filter(|_| disk.is_none());
        Some(Layout {
            has_other_numbers: disk.or(possible_disk).is_none()
                && numbers.iter().any(|column| column.changes()),
            possible_disk,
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
        let possible_disk = self.possible_disk.map(|disk| disk + slots);
        Layout { from: self.from + slots, to: self.to + slots, disk, possible_disk, ..self }
    }
}

/// Numbered pegs can change just as disks do. But a line that names a helper names the two other pegs
/// too, and without them the helper would be taken for one of them.
fn is_a_peg_beside_a_helper(column: &Column, columns: &[Column]) -> bool {
    let helper =
        columns.iter().find(|other| other.cue == Some(Cue::Via) && other.names_only_pegs());
    let Some(helper) = helper else { return false };
    let could_be_a_peg = column.names_only_pegs() && !column.is_called_a_disk;
    could_be_a_peg && (column.cue == Some(Cue::To) || column.always_differs_from(helper))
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
    only.changes_like_disks().then_some(only.place)
}

/// The only column that may hold disks. One that changes goes before one that does not.
fn possible_disk_column(numbers: &[&Column]) -> Option<usize> {
    // A line may end in the disks that lie on a peg, as in "A -> C [3, 1]".
    if numbers.iter().any(|column| column.brackets != Brackets::None) {
        return None;
    }
    let mut possible = Vec::from_iter(numbers.iter().filter(|column| column.may_hold_disks()));
    if possible.iter().any(|column| column.changes()) {
        possible.retain(|column| column.changes());
    }
    let [only] = possible[..] else { return None };
    Some(only.place)
}
