//! How many disks a list is about, and whether its lines give them the right numbers.

use super::find::Written;
use crate::puzzle::routes::{self, transferred, MOST_DISKS};
use crate::puzzle::Move;
use crate::util::text;

pub struct Height {
    pub disks: usize,
    /// Where the number of disks comes from, in words for the report.
    pub source: &'static str,
}

pub struct Misnamed {
    pub index: usize,
    pub named: usize,
    /// The disk that really moves, numbered as the earlier lines number theirs.
    pub on_top: i64,
}

/// The smallest disk has the number `first`, and each larger one `step` more.
#[derive(Clone, Copy)]
struct Numbering {
    first: i64,
    step: i64,
}

pub fn fewest_for(moves: usize) -> usize {
    moves.max(1).ilog2() as usize + 1
}

/// Works out the number of disks, for a list that comes without it.
pub fn height(
    written: &[Written],
    moves: impl Iterator<Item = Move>,
    notes: &mut Vec<String>,
) -> Height {
    let fewest = fewest_for(written.len());
    let by_count = Height { disks: fewest, source: "the fewest that need so many" };
    let largest = written.iter().filter_map(Written::disk).max().unwrap_or(0);
    let is_full = routes::is_full(written.len());
    let arrived = transferred(moves);
    if is_full && arrived == Some(fewest) {
        // The smallest disks may be there, and never move.
        let from_above = Numbering { first: largest as i64 - fewest as i64 + 1, step: 1 };
        let are_left_out = (fewest + 1..=MOST_DISKS).contains(&largest)
            && from_above.first_miss(written).is_none();
        return if are_left_out { by_numbers(largest) } else { by_count };
    }
    if let Some(disks @ 2..) = arrived {
        return Height { disks, source: "as many as arrive" };
    }
    if (2..MOST_DISKS).contains(&largest) {
        let counts_from_zero = written.iter().any(|written| written.disk() == Some(0));
        return by_numbers(if counts_from_zero { largest + 1 } else { largest });
    }
    if !is_full {
        let oddity = format!("no tower takes exactly {}", text::count(written.len(), "move"));
        notes.push(format!("{oddity}. If the disks are not {fewest}, give --disks"));
    }
    by_count
}

fn by_numbers(disks: usize) -> Height {
    Height { disks, source: "by the disks' numbers" }
}

/// Checks the disk numbers of a shortest transfer. They may count from 0 or 1, and from either end.
pub fn first_misnamed(written: &[Written], disks: usize) -> Option<Misnamed> {
    let disks = disks as i64;
    let mut numberings = vec![
        Numbering { first: disks - 1, step: -1 },
        Numbering { first: disks, step: -1 },
        Numbering { first: 0, step: 1 },
        Numbering { first: 1, step: 1 },
    ];
    // Disks may also be named by their widths, such as 1, 3 and 5.
    if let [first, second, ..] = written {
        if let (Some(first), Some(second)) = (first.disk(), second.disk()) {
            if disks > 2 && second > first + 1 {
                let step = (second - first) as i64;
                numberings.insert(0, Numbering { first: first as i64, step });
            }
        }
    }
    let mut misses = Vec::new();
    for numbering in numberings {
        misses.push(numbering.first_miss(written)?);
    }
    // The numbering that holds longest is the one that was meant.
    misses.into_iter().max_by_key(|miss| miss.index)
}

impl Numbering {
    fn first_miss(self, written: &[Written]) -> Option<Misnamed> {
        for (index, written) in written.iter().enumerate() {
            let Some(named) = written.disk() else { continue };
            let on_top = self.first + self.step * i64::from(index.trailing_ones());
            if named as i64 != on_top {
                return Some(Misnamed { index, named, on_top });
            }
        }
        None
    }
}
