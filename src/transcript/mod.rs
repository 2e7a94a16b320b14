//! Finds the moves in any program's output, whatever its words for them and for the pegs.
//!
//! It reads the text alone. Nothing here asks whether a move is legal or a list is shortest, so a
//! wrong list can never be read into a right one. Where the text leaves a choice, there are several
//! readings.
//!
//! `style` learns how the moves are written, `meaning` then tells what each line is, and this file
//! lists the choices that are left.

mod find;
mod layout;
mod meaning;
mod names;
mod parts;
mod scan;
mod style;
mod vocabulary;
mod words;

pub use find::Written;
pub use style::Style;
pub use words::{describe, shown};

use crate::puzzle::{third, Move, Peg, THREE_PEGS};
use crate::text::{self, Line};
use crate::Result;
use meaning::Standing;
use std::collections::BTreeMap;
use std::mem;
use std::ops::Range;
use std::rc::Rc;
use style::Unread;

const LONGEST_LINE_MB: usize = 4;
const NO_MOVES: &str = "there are no moves to be found. A move names the peg that it leaves and \
    the one that it goes to, and --pegs START,SPARE,GOAL tells what they are called";

#[derive(Clone)]
pub struct Reading<'a> {
    bytes: &'a [u8],
    pub style: &'a Style,
    pub moves: Rc<Vec<Written>>,
    /// Of all that may be moves, the indices of those that this reading leaves out.
    left_out: Rc<Vec<usize>>,
    pub towers: Vec<Tower>,
    /// What it takes for granted, where the text leaves a choice.
    pub choices: Vec<String>,
}

#[derive(Clone)]
pub struct Tower {
    pub moves: Range<usize>,
    /// Its start, and the other two pegs.
    pub pegs: [Peg; 3],
}

/// `pegs` are the names of the start, spare and goal peg, if the user gave them.
pub fn learn(bytes: &[u8], pegs: Option<[&str; 3]>) -> Result<Style> {
    if text::is_utf16(bytes) {
        text::utf8(bytes).map_err(|error| format!("the move list {error}"))?;
    }
    let may_have_a_long_line =
        bytes.chunks(LONGEST_LINE_MB << 19).any(|chunk| !chunk.contains(&b'\n'));
    let mut suspects = words::lines(if may_have_a_long_line { bytes } else { &[] });
    if let Some(line) = suspects.find(|line| line.text.len() > LONGEST_LINE_MB << 20) {
        return Err(format!(
            "line {} is longer than the limit of {LONGEST_LINE_MB} MB",
            line.number
        ));
    }
    let line = |number| {
        words::lines(bytes).find(|line| line.number == number).map(describe).unwrap_or_default()
    };
    style::learn(bytes, pegs).map_err(|unread| match unread {
        Unread::Nothing => NO_MOVES.into(),
        Unread::OnePeg(number) => format!(
            "the lines name one peg, such as {}. A move must also name the other, as in \"A -> C\"",
            line(number)
        ),
        Unread::ThreePegs(number) => format!(
            "the lines name three pegs, such as {}, and no word tells which is only the helper. \
             Print the move as \"A -> C\"",
            line(number)
        ),
    })
}

/// Every way to read the moves. There is none if there are no moves.
pub fn read<'a>(bytes: &'a [u8], style: &'a Style, is_start_given: bool) -> Vec<Reading<'a>> {
    let mut readings = Vec::new();
    for list in lists(bytes, style) {
        for reading in list.with_towers() {
            let own_start = reading.with_own_start().filter(|_| !is_start_given);
            readings.push(reading);
            readings.extend(own_start);
        }
    }
    readings
}

struct Selection {
    choices: Vec<String>,
    left_out: Vec<usize>,
}

/// With and without the doubtful lines before, between and after the sure ones.
fn lists<'a>(bytes: &'a [u8], style: &'a Style) -> Vec<Reading<'a>> {
    let mut all = Vec::from_iter(find::find(bytes, style).map(|found| found.written));
    // A pair of numbers that are no pegs may be a count or a total.
    let is_sure = |written: &Written| {
        let Move { from, to } = written.pegs();
        written.standing == Standing::Sure && !(style.scan.is_numeric && (from == 0 || to == 0))
    };
    let (Some(first), Some(last)) = (all.iter().position(is_sure), all.iter().rposition(is_sure))
    else {
        return Vec::new();
    };
    // A title tells where the whole tower goes.
    let whole_way = Move::new(all[first].pegs().from, all[last].pegs().to);
    let mut titles = Vec::new();
    let mut doubts = [Vec::new(), Vec::new(), Vec::new()];
    for (index, written) in all.iter().enumerate() {
        let region = usize::from(index >= first) + usize::from(index > last);
        let is_between = region == 1;
        match written.standing {
            Standing::Sure if is_between => {}
            Standing::Remark => titles.push(index),
            Standing::OwnWords if !is_between && written.pegs() == whole_way => titles.push(index),
            _ => doubts[region].push(index),
        }
    }
    let mut selections = vec![Selection { choices: Vec::new(), left_out: titles }];
    for doubt in doubts.iter().filter(|doubt| !doubt.is_empty()) {
        let line = find::find(bytes, style)
            .nth(doubt[0])
            .map(|found| describe(found.line))
            .unwrap_or_default();
        for Selection { choices, left_out } in mem::take(&mut selections) {
            let and = |choice: &str| [&choices[..], &[format!("{line} is {choice}")]].concat();
            selections.push(Selection { choices: and("a move"), left_out: left_out.clone() });
            selections.push(Selection {
                choices: and("no move"),
                left_out: [&left_out[..], doubt].concat(),
            });
        }
    }
    let mut lists = Vec::new();
    let count = selections.len();
    for Selection { choices, mut left_out } in selections {
        left_out.sort();
        let mut moves = if count == 1 { mem::take(&mut all) } else { all.clone() };
        leave_out(&mut moves, &left_out);
        let tower = Tower::new(&moves, 0..moves.len(), style.knows_start);
        lists.push(Reading {
            bytes,
            style,
            moves: moves.into(),
            left_out: left_out.into(),
            towers: vec![tower],
            choices,
        });
    }
    lists
}

fn leave_out(moves: &mut Vec<Written>, indices: &[usize]) {
    for &index in indices {
        let lines = moves[index].gap.saturating_add(1);
        if let Some(next) = moves.get_mut(index + 1) {
            next.gap = next.gap.saturating_add(lines);
        }
    }
    let mut index = 0..;
    moves.retain(|_| index.next().is_some_and(|index| indices.binary_search(&index).is_err()));
}

impl Tower {
    /// Unless the first peg is known to be the start, that is where the first move starts.
    pub fn new(all: &[Written], moves: Range<usize>, knows_start: bool) -> Tower {
        let mut between_pegs =
            all[moves.clone()].iter().map(Written::pegs).filter(Move::is_between_pegs);
        let Some(first) = between_pegs.next().filter(|_| !knows_start) else {
            return Tower { moves, pegs: THREE_PEGS };
        };
        let goal = between_pegs.rfind(|step| step.to != first.from).unwrap_or(first).to;
        Tower { moves, pegs: [first.from, third(first.from, goal), goal] }
    }
}

impl<'a> Reading<'a> {
    /// With the tower's start as peg 1.
    pub fn moves_of(&self, tower: &Tower) -> impl Iterator<Item = Move> + Clone + '_ {
        let mut numbers = [0; 4];
        for (peg, number) in tower.pegs.into_iter().zip(THREE_PEGS) {
            numbers[usize::from(peg)] = number;
        }
        let moves = self.moves[tower.moves.clone()].iter().map(Written::pegs);
        moves.map(move |step| {
            Move::new(numbers[usize::from(step.from)], numbers[usize::from(step.to)])
        })
    }

    /// In that numbering.
    pub fn names_of(&self, tower: &Tower) -> [String; 3] {
        tower.pegs.map(|peg| text::escape(&self.style.scan.names[usize::from(peg) - 1]))
    }

    /// The line of each move.
    pub fn lines(&self) -> impl Iterator<Item = Line<'a>> + '_ {
        let all = find::find(self.bytes, self.style).enumerate();
        all.filter(|(index, _)| self.left_out.binary_search(index).is_err())
            .map(|(_, found)| found.line)
    }

    /// The first line that names two pegs, and is not taken as a move.
    pub fn first_left_out(&self) -> Option<Line<'a>> {
        Some(find::find(self.bytes, self.style).nth(*self.left_out.first()?)?.line)
    }

    pub fn choosing(mut self, choice: String) -> Reading<'a> {
        self.choices.push(choice);
        self
    }

    /// The same moves as several towers.
    pub fn split_into(&self, parts: &[Range<usize>]) -> Reading<'a> {
        let tower = |part: &Range<usize>| {
            Tower::new(&self.moves, part.clone(), self.style.knows_start && part.start == 0)
        };
        Reading { towers: parts.iter().map(tower).collect(), ..self.clone() }
    }

    fn with_towers(self) -> Vec<Reading<'a>> {
        let Some(parts) = parts::split(&self.moves) else { return vec![self] };
        let is_an_end =
            |index: usize| parts.iter().any(|part| part.start == index || part.end == index + 1);
        let ends =
            BTreeMap::from_iter(self.lines().enumerate().filter(|(index, _)| is_an_end(*index)));
        let spans = Vec::from_iter(
            parts.iter().map(|part| ends[&part.start].number..=ends[&(part.end - 1)].number),
        );
        let is_framed = parts::are_framed_alike(self.bytes, &spans);
        let start = |part: &Range<usize>| self.moves[part.start].pegs().from;
        let start_alike = parts.iter().all(|part| start(part) == start(&parts[0]));
        let towers = self.split_into(&parts);
        let second = describe(ends[&parts[1].start]);
        match (is_framed, start_alike) {
            (true, true) => vec![towers],
            (false, false) => vec![self],
            _ => vec![
                self.choosing(format!("{second} goes on with the same tower")),
                towers.choosing(format!("{second} begins a new tower")),
            ],
        }
    }

    /// A list whose first move does not leave A or 1 may be meant to start elsewhere.
    fn with_own_start(&self) -> Option<Reading<'a>> {
        let own = Tower::new(&self.moves, self.towers[0].moves.clone(), false);
        if own.pegs[0] == self.towers[0].pegs[0] {
            return None;
        }
        let names = self.names_of(&own);
        let first = describe(self.lines().next()?);
        let mut reading = self.clone();
        reading.towers[0] = own;
        Some(
            reading
                .choosing(format!("{first} leaves the start, as with --pegs {}", names.join(","))),
        )
    }
}
