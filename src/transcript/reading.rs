//! One way to read a list: its moves, and the towers that they belong to.

use super::doubts::Selection;
use super::find::{self, Written};
use super::parts;
use super::style::Style;
use super::words::describe;
use crate::puzzle::{third, Move, Peg, THREE_PEGS};
use crate::text::{self, Line};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::rc::Rc;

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
    /// `all` is all that may be moves.
    pub fn new(
        bytes: &'a [u8],
        style: &'a Style,
        mut all: Vec<Written>,
        selection: Selection,
    ) -> Self {
        let Selection { choices, mut left_out } = selection;
        left_out.sort();
        leave_out(&mut all, &left_out);
        let towers = vec![Tower::new(&all, 0..all.len(), style.knows_start)];
        Reading { bytes, style, moves: all.into(), left_out: left_out.into(), towers, choices }
    }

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

    /// The readings that its interruptions leave open.
    pub fn with_towers(self) -> Vec<Reading<'a>> {
        let Some(parts) = parts::split(&self.moves) else { return vec![self] };
        let indices = BTreeSet::from_iter(parts.iter().flat_map(|part| [part.start, part.end - 1]));
        let ends = BTreeMap::from_iter(
            self.lines().enumerate().filter(|(index, _)| indices.contains(index)),
        );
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
    pub fn with_own_start(&self) -> Option<Reading<'a>> {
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
