//! Replays the moves of any three-peg program, in whatever words it prints them.

use super::{Findings, Outcome};
use crate::explain::{slips, Explanation};
use crate::puzzle::attempt::{Attempt, Grade};
use crate::puzzle::drawing::Picture;
use crate::puzzle::{Move, Names, Peg, Position};
use crate::text::{self, Notes};
use crate::transcript::{self, Found};
use crate::Result;

/// A list of up to this many moves is drawn whole.
const SHORT: usize = 15;
/// Of a longer one, this many positions are drawn at the start and at the end.
const PICTURES_AT_EACH_END: usize = 4;
const LINES_AROUND: usize = 2;

pub struct Replayed {
    pub grade: Grade,
    pub explanation: Explanation,
    pub disks: usize,
    pub moves: usize,
    /// How the list was read.
    pub reading: String,
    /// The positions at the start and, if moves are left out after them, at the end.
    pub pictures: [Vec<Picture>; 2],
    pub moves_left_out: usize,
    /// The lines around an illegal move, as they were written.
    pub lines: String,
}

/// `pegs` are the names of the start, spare and goal peg, if the user gave them.
pub fn replay(text: &str, given_disks: Option<usize>, pegs: Option<[&str; 3]>) -> Result<Outcome> {
    let text = &transcript::without_colours(text);
    let (names, found, titles) = find_moves(text, pegs)?;
    let moves: Vec<Move> = found.iter().map(|found| found.step).collect();
    let disks = given_disks.unwrap_or(moves.len().ilog2() as usize + 1);
    let notes = Notes::default();
    for title in titles.iter().take(LINES_AROUND * 2) {
        let (line, written) = (title.line(text), text::preview(title.as_written(text)));
        notes.add(format!("line {line} is not taken as a move: {written}"));
    }
    let count = text::count(moves.len(), "move");
    if given_disks.is_none() && !(moves.len() + 1).is_power_of_two() {
        notes.add(format!(
            "no tower takes exactly {count}. If the disks are not {disks}, give --disks"
        ));
    }
    let why = if given_disks.is_some() { "as given" } else { "the fewest that need so many" };
    let tower = text::count(disks, "disk");
    let reading = format!("Read {count}, and took {tower} ({why}) on peg {}.", names.of(1));
    let goals: &[Peg] = if pegs.is_some() { &[3] } else { &[3, 2] };

    let [position, goal] = [1, 3].map(|peg| Position::tower(disks, peg, 3));
    let mut attempt = Attempt { position, goal, shortest: (1 << disks) - 1, played: 0, names };
    let illegal = moves.iter().find_map(|&step| attempt.play(step).err());
    if let Some(goal) = attempt.position.tower_peg().filter(|peg| goals.contains(peg)) {
        attempt.goal = Position::tower(disks, goal, 3);
    }
    let played = attempt.played as usize;
    let (mut grade, mut reason) = attempt.grade();
    let mut lines = String::new();
    if let Some(fault) = illegal {
        let written = text::preview(found[played].as_written(text).trim());
        reason = format!("line {}, \"{written}\": {fault}", found[played].line(text));
        (grade, lines) = (Grade::Illegal, lines_around(text, &found, played));
    }
    let diagnose =
        |goals| slips::diagnose(&moves, disks, goals).filter(|_| grade != Grade::Shortest);
    let diagnosis = diagnose(goals);
    if diagnosis.is_none() && diagnose(&[3]).is_some() {
        notes.add(
            "two slips fit, one for each goal. Name the goal with --pegs to learn which it is",
        );
    }
    let slip = diagnosis.as_ref().and_then(|diagnosis| diagnosis.place);
    let explanation =
        Explanation::new(reason).with(diagnosis.map(|found| found.text).unwrap_or_default());
    let (pictures, moves_left_out) = pictures(&moves[..played], disks, names);
    let moves = moves.len();
    let replayed =
        Replayed { grade, explanation, disks, moves, reading, pictures, moves_left_out, lines };
    Ok(Outcome { findings: Findings::Replay(replayed), slip, notes: notes.list() })
}

/// Draws these legal moves, and tells how many it leaves out in the middle.
fn pictures(moves: &[Move], disks: usize, names: Names) -> ([Vec<Picture>; 2], usize) {
    let left_out = match moves.len() {
        ..=SHORT => 0..0,
        count => PICTURES_AT_EACH_END..count + 1 - PICTURES_AT_EACH_END,
    };
    let mut position = Position::tower(disks, 1, 3);
    let mut pictures = [vec![position.picture("start", None, names)], Vec::new()];
    for (&step, number) in moves.iter().zip(1..) {
        let moved = position.play(step).ok();
        if !left_out.contains(&number) {
            let caption = format!("{number}: {} -> {}", names.of(step.from), names.of(step.to));
            let part = usize::from(!left_out.is_empty() && number >= left_out.end);
            pictures[part].push(position.picture(&caption, moved, names));
        }
    }
    (pictures, left_out.len())
}

fn find_moves(text: &str, pegs: Option<[&str; 3]>) -> Result<(Names, Vec<Found>, Vec<Found>)> {
    let choices = match pegs {
        Some(pegs) => vec![(Names::Given(Vec::from(pegs.map(text::escape)).leak()), pegs)],
        None => vec![(Names::Letters, ["A", "B", "C"]), (Names::Numbers, ["1", "2", "3"])],
    };
    for (names, words) in &choices {
        let (moves, titles) = transcript::read(text, words);
        if !moves.is_empty() {
            return Ok((*names, moves, titles));
        }
    }
    let tried = text::join(choices.iter().map(|(_, words)| text::escape(words.join(", "))), " or ");
    Err(format!(
        "there are no moves: no line names two of the pegs {tried}. \
         Other names go in --pegs START,SPARE,GOAL"
    ))
}

fn lines_around(text: &str, found: &[Found], fault: usize) -> String {
    let mut lines = String::new();
    let shown = fault.saturating_sub(LINES_AROUND)..found.len().min(fault + LINES_AROUND + 1);
    for index in shown {
        let mark = if index == fault { '>' } else { ' ' };
        lines += &format!(
            "{mark} {:>4}  {}\n",
            found[index].line(text),
            text::preview(found[index].as_written(text))
        );
    }
    lines
}
