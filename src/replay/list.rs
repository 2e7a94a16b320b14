//! Judges every reading of a list. The verdict stands only if they agree.

use super::play::{self, Options, ReplayResult};
use super::reading::{self, Reading, Tower};
use super::style::{self, Style};
use super::{disks, words};
use crate::puzzle::attempt::Grade;
use crate::puzzle::{routes, Move};
use crate::Result;
use std::ops::Range;

pub fn replay_list(bytes: &[u8], options: Options) -> Result<ReplayResult> {
    let style = style::learn(bytes, options.pegs)?;
    judge(bytes, &style, options)?.ok_or("there are no moves to be found".into())
}

/// The moves and the pegs' names, if the text has one reading with one tower.
pub fn only_tower(bytes: &[u8]) -> Option<(Vec<Move>, [String; 3])> {
    let style = style::learn(bytes, None).ok()?;
    let [reading] = &reading::read(bytes, &style, true)[..] else { return None };
    let [tower] = &reading.towers[..] else { return None };
    Some((reading.moves_of(tower).collect(), reading.names_of(tower)))
}

/// `None` if the output has no moves in this style.
pub fn judge(bytes: &[u8], style: &Style, options: Options) -> Result<Option<ReplayResult>> {
    let mut readings = reading::read(bytes, style, options.pegs.is_some());
    let mut results =
        Vec::from_iter(readings.iter().map(|reading| judge_reading(reading, options)));
    let is_illegal = results.len() == 1 && results[0].grade == Some(Grade::Illegal);
    if let Some(towers) = readings.first().filter(|_| is_illegal).and_then(towers_in_a_row) {
        results.push(judge_reading(&towers, options));
        readings.push(towers);
    }
    let Some(first) = results.first() else { return Ok(None) };
    let agree =
        results.iter().all(|result| result.verdict.is_failure() == first.verdict.is_failure());
    let chosen = if agree { Some(1) } else { options.reading };
    if let Some(number) = chosen.filter(|&number| number <= results.len()) {
        return Ok(Some(results.swap_remove(number - 1)));
    }
    let mut error =
        String::from("the text can be read in several ways, with different verdicts. Choose one:");
    for ((reading, result), number) in readings.iter().zip(&results).zip(1..) {
        let mut choices = reading.choices.join(", and ");
        if choices.is_empty() {
            let [start, ..] = reading.names_of(&reading.towers[0]);
            choices = format!("all moves are those of one tower, which starts on {start}");
        }
        let grade = result.grade.map_or(String::new(), |grade| format!("{grade:?}").to_lowercase());
        error += &format!("\n  --reading {number}  {grade}, if {choices}");
    }
    Err(error)
}

/// Reports on the first wrong tower of the reading, or on its last tower if all are right.
fn judge_reading(reading: &Reading, options: Options) -> ReplayResult {
    let towers = &reading.towers;
    // Of several towers, one must have the given number of disks.
    let fits = |tower: &Tower| Some(disks::fewest_for(tower.moves.len())) == options.disks;
    let held = towers.iter().rposition(fits).unwrap_or(towers.len() - 1);
    let options_for = |index| Options { disks: options.disks.filter(|_| index == held), ..options };
    let is_wrong = |&index: &usize| {
        let fewest = disks::fewest_for(towers[index].moves.len());
        let disks = options_for(index).disks.unwrap_or(fewest);
        play::play(reading, &towers[index], disks, options).grade != Grade::Shortest
    };
    let index = (0..towers.len() - 1).find(is_wrong).unwrap_or(towers.len() - 1);
    let mut replayed = play::describe(reading, &towers[index], options_for(index));
    if towers.len() > 1 {
        let which = format!("there are {} towers. This is number {}", towers.len(), index + 1);
        replayed.notes.push(which + ", and those before it are right");
    }
    if let Some(line) = reading.first_left_out() {
        replayed.notes.push(format!("this is not taken as a move: {}", words::describe(line)));
    }
    replayed
}

/// Towers may follow each other with nothing between them. No text shows that, so this reading
/// never stands alone: it only keeps such a list from being called wrong.
fn towers_in_a_row<'a>(reading: &Reading<'a>) -> Option<Reading<'a>> {
    let [whole] = &reading.towers[..] else { return None };
    let mut parts: Vec<Range<usize>> = Vec::new();
    let mut start = 0;
    while start < whole.moves.end {
        let is_a_transfer = |end: &usize| {
            let moves = reading.moves_of(&Tower { moves: start..*end, pegs: whole.pegs });
            routes::transferred(moves) == Some(disks::fewest_for(end - start))
        };
        let ends = (1..usize::BITS - 1).map(|disks| start + (1 << disks) - 1);
        let fits = |&end: &usize| end <= whole.moves.end && end - start < whole.moves.len();
        let end = ends.take_while(fits).filter(is_a_transfer).last()?;
        let is_a_stray_move = end - start == 1 && reading.moves[start].gap == 0;
        if parts.last().is_some_and(|last| last.len() > end - start || is_a_stray_move) {
            return None;
        }
        parts.push(start..end);
        start = end;
    }
    // One move before a tower is far more likely a fault.
    if parts.len() == 2 && parts[0].len() == 1 && parts[1].len() > 1 {
        return None;
    }
    let second = words::describe(reading.lines().nth(parts.get(1)?.start)?);
    Some(reading.split_into(&parts).choosing(format!("{second} begins a new tower")))
}
