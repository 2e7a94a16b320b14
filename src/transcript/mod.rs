//! Finds the moves in any program's output, whatever its words for them and for the pegs.

mod guess;
mod reading;
mod scan;

pub use reading::{Found, Step, NO_NUMBER};

use crate::puzzle::{routes, third, Move};
use crate::{text, Result};
use reading::{Likeness, Reading};
use std::ops::Range;

const LONGEST_LINE_MB: usize = 4;
const PROMPT_WORDS: [&str; 7] = ["?", "enter", "input", "many", "number", "输入", "입력"];

pub struct Transcript<'a> {
    bytes: &'a [u8],
    pub reading: Reading,
    /// All that may be moves, and those of them that are taken.
    all: Vec<Step>,
    taken: Range<usize>,
    /// A line that may or may not be a move, with the other reading, which is a shortest transfer.
    pub doubt: Option<(String, Box<Transcript<'a>>)>,
}

/// `pegs` are the names of the start, spare and goal peg, if the user gave them.
pub fn read<'a>(bytes: &'a [u8], pegs: Option<[&str; 3]>) -> Result<Option<Transcript<'a>>> {
    if text::is_utf16(bytes) {
        text::utf8(bytes).map_err(|error| format!("the move list {error}"))?;
    }
    if let Some((line, _)) = scan::lines(bytes).find(|line| line.1.len() > LONGEST_LINE_MB << 20) {
        return Err(format!("line {line} is longer than the limit of {LONGEST_LINE_MB} MB"));
    }
    let Some(reading) = guess::reading(bytes, pegs) else { return Ok(None) };
    let (mut transcript, odd_line) = Transcript::new(bytes, reading);
    // A remark between the moves can name two pegs as well.
    let is_short_of_it = !is_full(transcript.steps()) && !transcript.is_all_shortest();
    if let Some(line) = odd_line.filter(|_| is_short_of_it) {
        let reading = Reading { takes_main_only: true, ..transcript.reading.clone() };
        let (other, _) = Transcript::new(bytes, reading);
        if other.is_all_shortest() && other.steps().len() > 1 {
            transcript.doubt = Some((line.describe(), Box::new(other)));
        }
    }
    Ok(Some(transcript).filter(|transcript| !transcript.taken.is_empty()))
}

impl<'a> Transcript<'a> {
    /// Also returns the first line between the moves that is not in their main wording.
    fn new(bytes: &'a [u8], reading: Reading) -> (Self, Option<Found<'a>>) {
        let mut all = Vec::new();
        // The sure moves, and the lines right before and after them.
        let mut sure = 0..0;
        let mut before = None;
        let mut after = None;
        let mut odd_line = None;
        for found in reading.find(bytes) {
            all.push(found.step);
            match found.likeness {
                Likeness::Main | Likeness::Repeated => {
                    sure = if sure.is_empty() { all.len() - 1 } else { sure.start }..all.len();
                    let repeated = (found.likeness == Likeness::Repeated).then_some(found);
                    odd_line = odd_line.or(after.take()).or(repeated);
                }
                _ if sure.is_empty() => before = Some(found),
                _ => after = after.or(Some(found)),
            }
        }
        let mut transcript = Transcript { bytes, reading, all, taken: sure, doubt: None };
        if !transcript.taken.is_empty() {
            transcript.weigh_ends([before, after]);
        }
        (transcript, odd_line)
    }

    /// Decides whether the lines at the two ends are moves, or a title and a closing remark.
    fn weigh_ends(&mut self, ends: [Option<Found>; 2]) {
        let sure = self.taken.clone();
        let with =
            |takes: [bool; 2]| sure.start - usize::from(takes[0])..sure.end + usize::from(takes[1]);
        let has = |found: &Found, words: &[&str]| {
            let [line, main] =
                [&*scan::readable(found.text), &self.reading.main.wording].map(str::to_lowercase);
            words.iter().any(|word| line.contains(word) && !main.contains(word))
        };
        let glued = ends.map(|end| end.filter(|end| end.likeness == Likeness::Glued));
        let is_prompted = glued.map(|end| end.is_some_and(|end| has(&end, &PROMPT_WORDS)));
        let is_sentence = |end: &Found| has(end, &["from"]) && !has(end, &PROMPT_WORDS);
        let usual = glued.map(|end| end.is_some_and(|end| !is_sentence(&end)));
        let is_possible = |takes: &[bool; 2]| {
            (0..2).all(|side| if takes[side] { ends[side].is_some() } else { !is_prompted[side] })
        };
        let mut choices =
            [[true; 2], [true, false], [false, true], [false; 2]].into_iter().filter(is_possible);
        let Some(takes) = choices.find(|&takes| is_shortest(&self.all[with(takes)])) else {
            self.taken = with(usual);
            return;
        };
        self.taken = with(takes);
        let whole = Move::new(self.steps()[0].pegs().from, self.all[self.taken.end - 1].pegs().to);
        for (side, end) in ends.iter().enumerate() {
            let Some(end) = end.filter(|end| takes[side] || end.likeness != Likeness::Faint) else {
                continue;
            };
            // A title tells where the whole tower goes.
            let may_be_title = end.step.pegs() == whole && !usual[side];
            if takes[side] == may_be_title {
                let reading = self.reading.clone();
                let all = self.all.clone();
                let taken = with(takes);
                let other = Transcript { reading, all, taken, doubt: None, bytes: self.bytes };
                self.doubt = Some((end.describe(), Box::new(other)));
                self.taken = with([0, 1].map(|each| takes[each] != (each == side)));
            }
        }
    }

    pub fn steps(&self) -> &[Step] {
        &self.all[self.taken.clone()]
    }

    /// The lines of the moves, from the one with this index on.
    pub fn lines_from(&self, index: usize) -> impl Iterator<Item = Found<'a>> + '_ {
        self.reading.find(self.bytes).take(self.taken.end).skip(self.taken.start + index)
    }

    /// The lines next to the moves that name pegs, and are taken as a title or a closing remark.
    pub fn titles(&self) -> impl Iterator<Item = Found<'a>> + '_ {
        let next_to = [self.taken.start.wrapping_sub(1), self.taken.end];
        let indices = next_to.into_iter().filter(|&index| index < self.all.len());
        indices.filter_map(|index| self.reading.find(self.bytes).nth(index))
    }

    /// The moves of each tower. There are several if headings part the moves into whole transfers.
    pub fn towers(&self) -> Vec<Range<usize>> {
        let steps = self.steps();
        let usual_gap = steps.iter().skip(1).map(|step| step.gap).min();
        let mut towers = Vec::new();
        let mut start = 0;
        for tower in steps.chunk_by(|_, next| Some(next.gap) == usual_gap).take(1000) {
            let is_last = start + tower.len() == steps.len();
            if tower[0].pegs().from != steps[0].pegs().from || !(is_last || is_full(tower)) {
                break;
            }
            towers.push(start..start + tower.len());
            start += tower.len();
        }
        if start < steps.len() || is_full(steps) || towers.iter().all(|tower| tower.len() < 3) {
            return Vec::from_iter(Some(0..steps.len()));
        }
        towers
    }

    fn is_all_shortest(&self) -> bool {
        self.towers().into_iter().all(|tower| is_shortest(&self.steps()[tower]))
    }
}

/// Whether some tower takes exactly this many moves.
pub fn is_full(steps: &[Step]) -> bool {
    !steps.is_empty() && (steps.len() + 1).is_power_of_two()
}

/// From any peg to any other.
pub fn is_shortest(steps: &[Step]) -> bool {
    is_full(steps) && shortest_start(steps) == steps.len()
}

/// How many moves are those that a shortest transfer starts with. The first decides all the others.
fn shortest_start(steps: &[Step]) -> usize {
    let Some(Move { from, to }) = steps.first().map(Step::pegs).filter(Move::is_between_pegs)
    else {
        return 0;
    };
    let pegs = [0, from, third(from, to), to];
    let is_due = |(step, k): &(&Step, u64)| {
        let Move { from, to } = routes::kth_move(1, 3, *k);
        step.pegs() == Move::new(pegs[usize::from(from)], pegs[usize::from(to)])
    };
    steps.iter().zip(1..).take_while(is_due).count()
}
