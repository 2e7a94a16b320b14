//! Judges every reading of a list. The verdict stands only if they agree.

use super::play;
use super::reading::{self, Reading, Tower};
use super::result::{Options, ReplayResult};
use super::style::{self, Style};
use super::{disks, words};
use crate::puzzle::attempt::Grade;
use crate::puzzle::{routes, Move};
use std::ops::Range;

pub fn replay_list(bytes: &[u8], options: Options) -> Result<ReplayResult, String> {
    let style = style::learn(bytes, options.pegs)?;
    judge(bytes, &style, options)?.ok_or("there are no moves to be found".into())
}

/// The moves and the pegs' names, if the text has one reading with one tower.
pub fn only_tower(bytes: &[u8]) -> Option<(Vec<Move>, [String; 3])> {
    let style = style::learn(bytes, None).ok()?;
    let [reading] = &reading::read(bytes, &style)[..] else { return None };
    let [tower] = &reading.towers[..] else { return None };
    Some((reading.moves_of(tower).collect(), reading.names_of(tower)))
}

/// `None` if the output has no moves in this style.
pub fn judge(
    bytes: &[u8],
    style: &Style,
    options: Options,
) -> Result<Option<ReplayResult>, String> {
    let numbered = style.with_possible_disks();
    let mut ways = judge_each_reading(bytes, style, options);
    let has_a_pass = ways.iter().any(|way| !way.result.is_failure());
    if let (Some(numbered), true) = (&numbered, has_a_pass) {
        add_doubts_about_disks(&mut ways, judge_each_reading(bytes, numbered, options));
    }
    let Some(first) = ways.first() else { return Ok(None) };
    if ways.iter().all(|way| way.result.is_failure() == first.result.is_failure()) {
        return Ok(Some(ways.swap_remove(0).result));
    }
    match options.reading {
        Some(number) if number <= ways.len() => Ok(Some(ways.swap_remove(number - 1).result)),
        _ => Err(doubt(&ways)),
    }
}

/// One way to read the text, with its verdict.
struct Way<'a> {
    reading: Reading<'a>,
    result: ReplayResult,
}

impl Way<'_> {
    fn of<'a>(reading: Reading<'a>, options: Options) -> Way<'a> {
        Way { result: judge_reading(&reading, options), reading }
    }
}

fn judge_each_reading<'a>(bytes: &'a [u8], style: &'a Style, options: Options) -> Vec<Way<'a>> {
    let mut ways = Vec::new();
    for reading in reading::read(bytes, style) {
        let own_start = if options.pegs.is_none() { reading.with_own_start() } else { None };
        ways.push(Way::of(reading, options));
        ways.extend(own_start.map(|reading| Way::of(reading, options)));
    }
    if ways.len() == 1 && ways[0].result.grade() == Some(Grade::Illegal) {
        ways.extend(towers_in_a_row(&ways[0].reading).map(|towers| Way::of(towers, options)));
    }
    ways
}

/// `numbered` holds the same ways, with some numbers taken for disks. That may fail a right list.
fn add_doubts_about_disks<'a>(ways: &mut Vec<Way<'a>>, numbered: Vec<Way<'a>>) {
    let mut doubts = Vec::new();
    for (plain, mut numbered) in ways.iter_mut().zip(numbered) {
        if numbered.result.is_failure() && !plain.result.is_failure() {
            let line = plain.reading.lines().next().map(words::describe).unwrap_or_default();
            plain.reading.choices.push(format!("lines such as {line} name no disk"));
            let fault = &numbered.result.reason.headline;
            numbered.reading.choices.push(format!("they name their disks: {fault}"));
            doubts.push(numbered);
        }
    }
    ways.extend(doubts);
}

fn doubt(ways: &[Way]) -> String {
    let mut error =
        String::from("the text can be read in several ways, with different verdicts. Choose one:");
    for (index, Way { reading, result }) in ways.iter().enumerate() {
        let mut choices = reading.choices.join(", and ");
        if choices.is_empty() {
            let [start, ..] = reading.names_of(&reading.towers[0]);
            choices = format!("all moves are those of one tower, which starts on {start}");
        }
        let grade = result.grade().map(Grade::name).unwrap_or_default();
        error += &format!("\n  --reading {}  {grade}, if {choices}", index + 1);
    }
    error
}

/// Reports on the first wrong tower of the reading, or on its last tower if all are right.
fn judge_reading(reading: &Reading, options: Options) -> ReplayResult {
    let towers = &reading.towers;
    let mut index = 0;
    while index + 1 < towers.len() && is_right(reading, index, options) {
        index += 1;
    }
    let mut replayed = play::describe(reading, &towers[index], options_for(towers, index, options));
    if towers.len() > 1 {
        let which = format!("there are {} towers. This is number {}", towers.len(), index + 1);
        replayed.notes.push(which + ", and those before it are right");
    }
    if let Some(line) = reading.first_left_out() {
        replayed.notes.push(format!("this is not taken as a move: {}", words::describe(line)));
    }
    replayed
}

fn is_right(reading: &Reading, index: usize, options: Options) -> bool {
    let tower = &reading.towers[index];
    let given = options_for(&reading.towers, index, options).disks;
    let disks = given.unwrap_or(disks::fewest_for(tower.moves.len()));
    play::play(reading, tower, disks, options).grade == Grade::Shortest
}

/// Of several towers, only one must have the given number of disks: the last that may, or the last.
fn options_for<'a>(towers: &[Tower], index: usize, options: Options<'a>) -> Options<'a> {
    let fitting = towers
        .iter()
        .rposition(|tower| Some(disks::fewest_for(tower.moves.len())) == options.disks);
    if index == fitting.unwrap_or(towers.len() - 1) {
        return options;
    }
    Options { disks: None, ..options }
}

/// Towers may follow each other with nothing between them. No text shows that, so this reading
/// never stands alone: it only keeps such a list from being called wrong.
fn towers_in_a_row<'a>(reading: &Reading<'a>) -> Option<Reading<'a>> {
    let [whole] = &reading.towers[..] else { return None };
    let mut parts: Vec<Range<usize>> = Vec::new();
    let mut start = 0;
    while start < whole.moves.end {
        let end = end_of_a_transfer(reading, whole, start)?;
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

/// Where the longest transfer ends that starts at this move, and is not the whole list.
fn end_of_a_transfer(reading: &Reading, whole: &Tower, start: usize) -> Option<usize> {
    let mut longest = None;
    for disks in 1.. {
        let moves = start..start + (1 << disks) - 1;
        if moves.end > whole.moves.end || moves.len() >= whole.moves.len() {
            break;
        }
        let tower = Tower::new(&reading.moves, moves, reading.style);
        if routes::transferred(reading.moves_of(&tower)) == Some(disks) {
            longest = Some(tower.moves.end);
        }
    }
    longest
}
