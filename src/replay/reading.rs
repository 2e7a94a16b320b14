//! The ways to read a text. A reading says which lines are moves, and which towers they belong to.

use super::find::{self, Written};
use super::parts;
use super::style::Style;
use super::wording::{own_words, Standing};
use super::words::{self, describe};
use crate::puzzle::{third, Move, Peg, THREE_PEGS};
use crate::util::text::{self, Line};
use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone)]
pub struct Reading<'a> {
    bytes: &'a [u8],
    pub style: &'a Style,
    pub moves: Rc<Vec<Written>>,
    /// The indices, among all lines that may be moves, of those that this reading leaves out.
    left_out: Rc<Vec<usize>>,
    pub towers: Vec<Tower>,
    /// The assumptions that this reading makes where the text is ambiguous, in words.
    pub choices: Vec<String>,
}

#[derive(Clone)]
pub struct Tower {
    pub moves: Range<usize>,
    /// The start, spare and goal peg.
    pub pegs: [Peg; 3],
}

/// Every way to read the moves. There is none if there are no moves.
pub fn read<'a>(bytes: &'a [u8], style: &'a Style) -> Vec<Reading<'a>> {
    let mut readings = Vec::new();
    let mut all = Vec::from_iter(find::find(bytes, style).map(|found| found.written));
    let first = all.iter_mut().find(|written| !written.standing.may_be_a_title());
    if let Some(first) = first.filter(|first| first.standing == Standing::Prompted) {
        first.standing = Standing::Sure;
    }
    let mut selections = selections(&all, bytes, style).into_iter().peekable();
    while let Some(selection) = selections.next() {
        // The list may be huge, and mostly has one reading.
        let all = if selections.peek().is_some() { all.clone() } else { mem::take(&mut all) };
        readings.extend(Reading::new(bytes, style, all, selection).with_towers());
    }
    readings
}

struct Selection {
    choices: Vec<String>,
    /// The indices of the lines that are no moves.
    left_out: Vec<usize>,
}

/// The ways to take or leave the doubtful lines before, between and after the sure moves.
fn selections(all: &[Written], bytes: &[u8], style: &Style) -> Vec<Selection> {
    let Some(first) = all.iter().position(|written| is_sure(written, style)) else {
        return Vec::new();
    };
    let last = all.iter().rposition(|written| is_sure(written, style)).unwrap_or(first);
    // A title tells where the whole tower goes.
    let whole_way = Move::new(all[first].pegs().from, all[last].pegs().to);
    let has_remarks = all[first..last].iter().any(|written| written.standing == Standing::Remark);
    let strays =
        if has_remarks { stray_remarks(bytes, style, first..last) } else { BTreeSet::new() };
    let mut titles = Vec::new();
    let mut before = Vec::new();
    let mut between = Vec::new();
    let mut after = Vec::new();
    for (index, written) in all.iter().enumerate() {
        let is_between = (first..=last).contains(&index);
        // A legend, such as "start -> A", comes before the moves.
        let is_a_legend = index < first && written.pegs() == Move::NOWHERE;
        let is_a_title = match written.standing {
            Standing::Sure if is_between => continue,
            Standing::Sure | Standing::Prompted => false,
            Standing::Remark => !is_between || !strays.contains(&index),
            Standing::EmptyForm => !is_between,
            Standing::OwnWords => !is_between && written.pegs() == whole_way,
            Standing::Doubtful => is_a_legend,
        };
        if is_a_title {
            titles.push(index);
        } else if is_between {
            between.push(index);
        } else if index < first {
            before.push(index);
        } else {
            after.push(index);
        }
    }
    let mut selections = vec![Selection { choices: Vec::new(), left_out: titles }];
    for doubt in [before, between, after].iter().filter(|doubt| !doubt.is_empty()) {
        let found = find::find(bytes, style).nth(doubt[0]);
        let line = found.map(|found| describe(found.line)).unwrap_or_default();
        for selection in mem::take(&mut selections) {
            selections.push(selection.and(format!("{line} is a move"), &[]));
            selections.push(selection.and(format!("{line} is no move"), doubt));
        }
    }
    selections
}

impl Selection {
    fn and(&self, choice: String, left_out: &[usize]) -> Selection {
        Selection {
            choices: [&self.choices[..], &[choice]].concat(),
            left_out: [&self.left_out, left_out].concat(),
        }
    }
}

/// A pair of numbers that are no pegs may be a count or a total.
fn is_sure(written: &Written, style: &Style) -> bool {
    let Move { from, to } = written.pegs();
    written.standing == Standing::Sure && !(style.scan.is_numeric && (from == 0 || to == 0))
}

/// A remark among the moves is a heading, or a trace of the calls, only if a line with its words
/// also stands before or after them. Any other may be meant as a move.
fn stray_remarks(bytes: &[u8], style: &Style, moves: Range<usize>) -> BTreeSet<usize> {
    let mut scan = style.scan.clone();
    let mut outside = BTreeSet::new();
    let mut inside: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    let all = find::find(bytes, style).enumerate();
    for (index, found) in all.filter(|(_, found)| found.written.standing != Standing::Sure) {
        scan.read(&words::readable(found.line.text));
        let singulars =
            own_words(scan.wording()).into_iter().map(|word| word.trim_end_matches('s'));
        let words = BTreeSet::from_iter(singulars.map(String::from));
        if moves.contains(&index) {
            inside.entry(words).or_default().push(index);
        } else {
            outside.insert(words);
        }
    }
    inside.retain(|words, _| !outside.iter().any(|others| words.is_subset(others)));
    inside.into_values().flatten().collect()
}

impl Tower {
    /// The first peg's name may say that the first tower starts there. No later one has to.
    pub fn new(all: &[Written], moves: Range<usize>, style: &Style) -> Tower {
        if moves.start == 0 && style.scan.knows_start() {
            return Tower { moves, pegs: THREE_PEGS };
        }
        Tower::by_its_moves(all, moves)
    }

    /// The tower starts where its first move does.
    fn by_its_moves(all: &[Written], moves: Range<usize>) -> Tower {
        let mut between_pegs =
            all[moves.clone()].iter().map(Written::pegs).filter(Move::is_between_pegs);
        let Some(first) = between_pegs.next() else {
            return Tower { moves, pegs: THREE_PEGS };
        };
        let goal = between_pegs.rfind(|step| step.to != first.from).unwrap_or(first).to;
        Tower { moves, pegs: [first.from, third(first.from, goal), goal] }
    }
}

impl<'a> Reading<'a> {
    /// `all` holds every line that may be a move.
    fn new(bytes: &'a [u8], style: &'a Style, mut all: Vec<Written>, selection: Selection) -> Self {
        let Selection { choices, mut left_out } = selection;
        left_out.sort();
        leave_out(&mut all, &left_out);
        let towers = vec![Tower::new(&all, 0..all.len(), style)];
        Reading { bytes, style, moves: all.into(), left_out: left_out.into(), towers, choices }
    }

    /// The tower's moves, renumbered so that its start is peg 1.
    pub fn moves_of(&self, tower: &Tower) -> impl Iterator<Item = Move> + Clone + '_ {
        let mut numbers = [0; 4];
        for (peg, number) in tower.pegs.into_iter().zip(THREE_PEGS) {
            numbers[usize::from(peg)] = number;
        }
        let moves = self.moves[tower.moves.clone()].iter().map(Written::pegs);
        moves.map(move |Move { from, to }| Move::new(numbers[from as usize], numbers[to as usize]))
    }

    /// The names of the tower's start, spare and goal peg.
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
        let towers = parts.iter().map(|part| Tower::new(&self.moves, part.clone(), self.style));
        Reading { towers: towers.collect(), ..self.clone() }
    }

    /// Where other lines interrupt the moves, they may be one tower or several. This lists which.
    pub fn with_towers(self) -> Vec<Reading<'a>> {
        let Some(parts) = parts::split(&self.moves) else { return vec![self] };
        let indices = BTreeSet::from_iter(parts.iter().flat_map(|part| [part.start, part.end - 1]));
        let ends = self.lines().enumerate().filter(|(index, _)| indices.contains(index));
        let ends = BTreeMap::from_iter(ends);
        let spans =
            parts.iter().map(|part| ends[&part.start].number..=ends[&(part.end - 1)].number);
        let is_framed = parts::are_framed_alike(self.bytes, &Vec::from_iter(spans));
        let first_peg = self.moves[0].pegs().from;
        let start_alike = parts.iter().all(|part| self.moves[part.start].pegs().from == first_peg);
        let towers = self.split_into(&parts);
        if is_framed && start_alike {
            return vec![towers];
        }
        let second = describe(ends[&parts[1].start]);
        vec![
            self.choosing(format!("{second} goes on with the same tower")),
            towers.choosing(format!("{second} begins a new tower")),
        ]
    }

    /// A list whose first move does not leave A or 1 may be meant to start elsewhere.
    pub fn with_own_start(&self) -> Option<Reading<'a>> {
        let own = Tower::by_its_moves(&self.moves, self.towers[0].moves.clone());
        if own.pegs[0] == self.towers[0].pegs[0] {
            return None;
        }
        let names = self.names_of(&own).join(",");
        let first = describe(self.lines().next()?);
        let mut reading = self.clone();
        reading.towers[0] = own;
        Some(reading.choosing(format!("{first} leaves the start, as with --pegs {names}")))
    }
}

fn leave_out(moves: &mut Vec<Written>, indices: &[usize]) {
    for &index in indices {
        let lines = moves[index].gap.saturating_add(1);
        if let Some(next) = moves.get_mut(index + 1) {
            next.gap = next.gap.saturating_add(lines);
        }
    }
    let mut index = 0;
    moves.retain(|_| {
        let is_kept = indices.binary_search(&index).is_err();
        index += 1;
        is_kept
    });
}
