//! Plays the moves of one tower.

use super::{Options, Replayed};
use crate::explain::{slips, Judged};
use crate::harness::Verdict;
use crate::notes::Notes;
use crate::puzzle::attempt::{Attempt, Grade};
use crate::puzzle::drawing::side_by_side;
use crate::puzzle::{third, Move, Names, Peg, Position};
use crate::reason::Reason;
use crate::text::{self, count};
use crate::transcript::{self, Step, Transcript, NO_NUMBER};
use crate::Result;

/// A list of up to this many moves is drawn whole.
const SHORT: usize = 15;
/// Of a longer one, this many positions are drawn at the start and at the end.
const PICTURES_AT_EACH_END: usize = 4;
const LINES_AROUND: usize = 2;

pub fn tower(
    transcript: &Transcript,
    range: std::ops::Range<usize>,
    options: Options,
    notes: &Notes,
) -> Result<Replayed> {
    let steps = &transcript.steps()[range.clone()];
    let moves = steps.iter().map(Step::pegs);
    let names =
        Names::Given(Vec::from(transcript.reading.scan.names.each_ref().map(text::escape)).leak());
    let line_of = |index: usize| {
        let found = transcript.lines_from(range.start + index).next();
        found.map(|found| found.describe()).unwrap_or_default()
    };
    let first = steps[0].pegs();
    let last = steps[steps.len() - 1].pegs();
    if first.from != 1 && options.pegs.is_none() && transcript::is_shortest(steps) {
        let [usual, own] = [[1, 2, 3], [first.from, third(first.from, last.to), last.to]]
            .map(|pegs| pegs.map(|peg| names.of(peg)).join(","));
        return Err(format!(
            "it is unclear where the tower starts: {}. The moves are right for --pegs {own}, \
             and wrong for --pegs {usual}. Give the one that is meant",
            line_of(0)
        ));
    }
    let (disks, why) = number_of_disks(steps, options.disks, line_of, notes)?;
    let goals: &[Peg] = if options.pegs.is_some() { &[3] } else { &[3, 2] };
    let [position, goal] = [1, 3].map(|peg| Position::tower(disks, peg, 3));
    let mut attempt = Attempt { position, goal, shortest: (1 << disks) - 1, played: 0, names };
    let illegal = moves.clone().find_map(|step| attempt.play(step).err());
    if let Some(goal) = attempt.position.tower_peg().filter(|peg| goals.contains(peg)) {
        attempt.goal = Position::tower(disks, goal, 3);
    }
    let played = attempt.played as usize;
    let (mut grade, mut headline) = attempt.grade();
    let mut lines = String::new();
    if let Some(fault) = illegal {
        grade = Grade::Illegal;
        headline = format!("{}: {fault}", line_of(played));
        let first = played.saturating_sub(LINES_AROUND);
        let written = transcript.lines_from(range.start + first).zip(first..=played + LINES_AROUND);
        for (found, index) in written {
            let mark = if index == played { '>' } else { ' ' };
            lines += &format!("{mark} {:>4}  {}\n", found.line, found.shown());
        }
    }

    let meant = &slips::ORDERS[..if transcript.reading.knows_start { goals.len() } else { 6 }];
    let diagnose =
        |meant| (grade != Grade::Shortest).then(|| slips::diagnose(moves.clone(), disks, meant))?;
    let mut reason = Reason::new(headline);
    if let Some(diagnosis) = diagnose(meant) {
        reason.diagnosis = diagnosis;
    } else if diagnose(&meant[..1]).is_some() {
        notes.add("several slips fit. To learn which it is, name the pegs with --pegs");
    } else if let Some((_, sentence)) = slips::first_wrong_move(moves.clone(), disks, goals, names)
    {
        reason.hint = sentence;
    }

    let [a, b, c] = [1, 2, 3].map(|peg| names.of(peg));
    let all = count(steps.len(), "move");
    let tower = count(disks, "disk");
    let mut reading =
        format!("Read {all} on the pegs {a}, {b} and {c}, and took {tower} ({why}) on {a}.");
    if first.is_between_pegs() {
        let [from, to] = [first.from, first.to].map(|peg| names.of(peg));
        reading += &format!(" The first move is {from} -> {to}, from {}.", line_of(0));
    }
    let drawing = draw(&steps[..played], disks, names);
    let verdict = if grade == Grade::Shortest { Verdict::Accepted } else { Verdict::WrongAnswer };
    let judged = Judged { verdict, reason, ..Judged::default() };
    let grade = Some(grade);
    let moves = steps.len();
    Ok(Replayed { grade, judged, disks, moves, reading, drawing, lines })
}

pub fn fewest_disks(moves: usize) -> usize {
    moves.max(1).ilog2() as usize + 1
}

/// Also tells how that is known.
fn number_of_disks(
    steps: &[Step],
    given: Option<usize>,
    line_of: impl Fn(usize) -> String,
    notes: &Notes,
) -> Result<(usize, &'static str)> {
    let fewest = fewest_disks(steps.len());
    let usual = given.map_or((fewest, "the fewest that need so many"), |disks| (disks, "as given"));
    // Each line's index and number, with the disk that a shortest transfer moves there.
    let numbered = steps.iter().enumerate().filter(|(_, step)| step.disk != NO_NUMBER);
    let numbered = numbered
        .map(|(index, step)| (index, usize::from(step.disk), index.trailing_ones() as usize + 1));
    let largest = numbered.clone().map(|(_, named, _)| named).max().unwrap_or(0);
    if !transcript::is_shortest(steps) {
        let from_zero = usize::from(numbered.clone().any(|(_, named, _)| named == 0));
        return Ok(match (given, disks_transferred(steps)) {
            (Some(_), _) => usual,
            (None, Some(disks @ 2..)) => (disks, "as many as arrive"),
            _ if (2..63).contains(&largest) => (largest + from_zero, "by the disks' numbers"),
            _ if transcript::is_full(steps) => usual,
            _ => {
                let moves = count(steps.len(), "move");
                notes.add(format!(
                    "no tower takes exactly {moves}. If the disks are not {fewest}, give --disks"
                ));
                usual
            }
        });
    }
    // Disks are counted from 1 or from 0, and from either end. "Move 1 disk" and "of 7" name none.
    let numberings: [&dyn Fn(usize) -> usize; 6] = [
        &|disk| disk,
        &|disk| disk - 1,
        &|disk| fewest + 1 - disk,
        &|disk| fewest - disk,
        &|_| 1,
        &|_| steps.len(),
    ];
    let first_miss = |number: &dyn Fn(usize) -> usize| {
        numbered.clone().find(|&(_, named, disk)| named != number(disk))
    };
    let misses: Option<Vec<_>> = numberings.into_iter().map(first_miss).collect();
    let Some((index, named, _)) = misses.and_then(|misses| misses.into_iter().max()) else {
        return Ok(usual);
    };
    let wrong = format!("{}, names disk {named}", line_of(index));
    if given.is_some() || largest <= fewest {
        if usual.0 == fewest {
            notes.add(format!("the pegs are right, but not the disks' numbers: {wrong}"));
        }
        return Ok(usual);
    }
    // The smallest disks may be there, and never move.
    if largest < 64 && first_miss(&|disk| disk + largest - fewest).is_none() {
        return Ok((largest, "by the disks' numbers"));
    }
    Err(format!(
        "it is unclear how many disks there are. The moves are those of {fewest}, but the numbers \
         go up to {largest}: {wrong}. Say which it is with --disks"
    ))
}

/// How many disks these moves take legally from peg 1 to one other peg, if they do.
fn disks_transferred(steps: &[Step]) -> Option<usize> {
    let mut position = Position::tower(63, 1, 3);
    let mut largest = 0;
    for step in steps {
        largest = largest.max(position.play(step.pegs()).ok()?);
    }
    (position.height(2).max(position.height(3)) == largest).then_some(largest)
}

/// Draws these legal moves. Of a long list, it leaves out the middle.
fn draw(steps: &[Step], disks: usize, names: Names) -> String {
    let left_out = match steps.len() {
        ..=SHORT => 0..0,
        count => PICTURES_AT_EACH_END..count + 1 - PICTURES_AT_EACH_END,
    };
    let mut position = Position::tower(disks, 1, 3);
    let mut pictures = vec![position.picture("start", None, names)];
    for (step @ Move { from, to }, number) in steps.iter().map(Step::pegs).zip(1..) {
        let moved = position.play(step).ok();
        if !left_out.contains(&number) {
            let caption = format!("{number}: {} -> {}", names.of(from), names.of(to));
            pictures.push(position.picture(&caption, moved, names));
        }
    }
    match pictures.split_at(left_out.start) {
        ([], all) => side_by_side(all),
        (start, end) => {
            let gap = count(left_out.len(), "move");
            format!("{}\n  … {gap} …\n\n{}", side_by_side(start), side_by_side(end))
        }
    }
}
