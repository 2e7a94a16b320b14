//! Plays the moves of one tower.

use super::disks::{self, Height, Misnamed};
use super::reading::{Reading, Tower};
use super::words;
use crate::harness::Verdict;
use crate::puzzle::attempt::{Attempt, Grade, Graded};
use crate::puzzle::routes::{self, is_between_neighbours};
use crate::puzzle::{drawing, slips, Move, Names, Peg, Position, THREE_PEGS};
use crate::reason::Reason;
use crate::text::count;

const LINES_AROUND: usize = 2;
const OTHER_NUMBERS: &str =
    "the numbers in the lines are neither steps nor disks, so they were not judged";
const SEVERAL_FIT: &str = "several mistakes fit. To learn which it is, name the pegs with --pegs";
const NEIGHBOURS: &str = "This is the shortest transfer between neighbouring pegs, where no disk \
    may go straight from the start to the goal. In the classic puzzle it may.";

#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    pub disks: Option<usize>,
    /// The names of the start, spare and goal peg.
    pub pegs: Option<[&'a str; 3]>,
    /// The number of the reading to take, from 1, where the readings disagree.
    pub reading: Option<usize>,
}

#[derive(Default)]
pub struct ReplayResult {
    /// A program that does not build, or does not end normally, has a verdict but no grade.
    pub grade: Option<Grade>,
    pub verdict: Verdict,
    pub reason: Reason,
    pub disks: usize,
    pub moves: usize,
    pub towers: usize,
    pub how_read: String,
    /// The positions after the legal moves.
    pub drawing: String,
    /// The lines around an illegal move, as they were written.
    pub lines: String,
    pub notes: Vec<String>,
}

/// How the moves of one tower went.
pub struct Played {
    pub grade: Grade,
    /// For an illegal move, this does not name its line yet.
    headline: String,
    legal_moves: usize,
    goal: Peg,
    /// The moves are the shortest transfer, though a line may give its disk the wrong number.
    are_pegs_right: bool,
}

/// Unless the user names the goal, either other peg will do.
fn goals(options: Options) -> &'static [Peg] {
    options.pegs.map_or(&[3, 2], |_| &[3])
}

pub fn play(reading: &Reading, tower: &Tower, disks: usize, options: Options) -> Played {
    let names = Names::Given(Vec::from(reading.names_of(tower)).leak());
    let [position, goal] = [1, 3].map(|peg| Position::tower(disks, peg, 3));
    let mut attempt = Attempt { position, goal, shortest: (1 << disks) - 1, played: 0, names };
    let illegal = reading.moves_of(tower).find_map(|step| attempt.play(step).err());
    let goal = attempt.position.tower_peg().filter(|peg| goals(options).contains(peg)).unwrap_or(3);
    attempt.goal = Position::tower(disks, goal, 3);
    let Graded { grade, reason: headline } = match illegal {
        Some(reason) => Graded { grade: Grade::Illegal, reason },
        None => attempt.grade(),
    };
    let are_pegs_right = grade == Grade::Shortest;
    let played =
        Played { grade, headline, legal_moves: attempt.played as usize, goal, are_pegs_right };
    let written = &reading.moves[tower.moves.clone()];
    let misnamed = are_pegs_right.then(|| disks::first_misnamed(written, disks)).flatten();
    let Some(Misnamed { index, named, on_top }) = misnamed else { return played };
    let number = index as u64 + 1;
    let from = names.of(routes::kth_move(disks, goal, number).from);
    let headline =
        format!("move {number} names disk {named}, but the top of peg {from} is disk {on_top}");
    Played { grade: Grade::Illegal, headline, legal_moves: index, ..played }
}

/// Plays the tower, and describes what happened. That takes another look at the text.
pub fn describe(reading: &Reading, tower: &Tower, options: Options) -> ReplayResult {
    let written = &reading.moves[tower.moves.clone()];
    let moves = reading.moves_of(tower);
    let names = Names::Given(Vec::from(reading.names_of(tower)).leak());
    let lines_from = |index: usize| reading.lines().skip(tower.moves.start + index);
    let line_of = |index: usize| lines_from(index).next().map(words::describe).unwrap_or_default();
    let mut notes = Vec::new();
    let Height { disks, source } = match options.disks {
        Some(disks) => Height { disks, source: "as given" },
        None => disks::height(written, moves.clone(), &mut notes),
    };
    let Played { grade, mut headline, legal_moves, goal, are_pegs_right } =
        play(reading, tower, disks, options);
    let mut lines = String::new();
    if grade == Grade::Illegal {
        headline = format!("{}: {headline}", line_of(legal_moves));
        let first = legal_moves.saturating_sub(LINES_AROUND);
        for (line, index) in lines_from(first).zip(first..=legal_moves + LINES_AROUND) {
            let mark = if index == legal_moves { '>' } else { ' ' };
            lines += &format!("{mark} {:>4}  {}\n", line.number, words::shown(line));
        }
    } else if grade == Grade::Shortest && options.disks.is_none() {
        headline = format!("for {}, {headline}", count(disks, "disk"));
    }

    if grade == Grade::Shortest && reading.style.wordings[0].layout.has_other_numbers {
        notes.push(OTHER_NUMBERS.into());
    }
    let goals = goals(options);
    let mut reason = Reason::new(headline);
    if !are_pegs_right {
        let meant = &slips::ORDERS[..if reading.style.knows_start { goals.len() } else { 6 }];
        if let Some(diagnosis) = slips::diagnose(moves.clone(), disks, meant) {
            reason.diagnosis = diagnosis;
        } else if slips::diagnose(moves.clone(), disks, &meant[..1]).is_some() {
            notes.push(SEVERAL_FIT.into());
        } else if grade == Grade::Longer && is_between_neighbours(moves.clone(), disks, goal) {
            reason.hint = NEIGHBOURS.into();
        } else {
            reason.hint =
                slips::first_wrong(moves.clone(), disks, goals, names).unwrap_or_default();
        }
    }

    let [a, b, c] = THREE_PEGS.map(|peg| names.of(peg));
    let all = count(written.len(), "move");
    let height = count(disks, "disk");
    let mut how_read =
        format!("Read {all} on the pegs {a}, {b} and {c}, and took {height} ({source}) on {a}.");
    if let Some(first) = moves.clone().next().filter(Move::is_between_pegs) {
        let [from, to] = [first.from, first.to].map(|peg| names.of(peg));
        how_read += &format!(" The first move is {from} -> {to}, from {}.", line_of(0));
    }
    let verdict = if grade == Grade::Shortest { Verdict::Accepted } else { Verdict::WrongAnswer };
    ReplayResult {
        grade: Some(grade),
        verdict,
        reason,
        disks,
        moves: written.len(),
        towers: reading.towers.len(),
        how_read,
        drawing: drawing::game(moves, legal_moves, disks, names),
        lines,
        notes,
    }
}
