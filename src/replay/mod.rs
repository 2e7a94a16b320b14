//! Replays the moves of any three-peg program, in whatever words it prints them.

mod reading;
#[cfg(test)]
mod tests;

use crate::puzzle::film::Frame;
use crate::puzzle::replay::{Ending, Replay};
use crate::puzzle::slips::{self, Diagnosis};
use crate::puzzle::{Move, Names, Peg, Position};
use crate::{text, Result};
use reading::Found;
use std::ops::Range;

/// A list of up to this many moves is drawn whole.
const SHORT: usize = 15;
/// Of a longer one, this many positions are drawn at the start and at the end.
const FRAMES_AT_EACH_END: usize = 4;
const LINES_AROUND: usize = 2;

pub struct Replayed {
    /// `shortest`, `longer`, `unfinished` or `illegal`.
    pub verdict: &'static str,
    pub reason: String,
    pub disks: usize,
    pub names: Names,
    pub moves: Vec<Move>,
    /// How many moves were legal.
    played: usize,
    /// The lines around an illegal move, as they were written.
    pub lines: String,
    pub diagnosis: Option<Diagnosis>,
    pub notes: Vec<String>,
}

/// `pegs` are the names of the start, spare and goal peg, if the user gave them.
pub fn replay(text: &str, disks: Option<usize>, pegs: Option<[&str; 3]>) -> Result<Replayed> {
    let text = &reading::without_colours(text);
    let (names, found, titles) = find_moves(text, pegs)?;
    let moves: Vec<Move> = found.iter().map(|found| found.step).collect();
    let least_disks = moves.len().ilog2() as usize + 1;
    let mut notes = Vec::new();
    for title in titles.iter().take(LINES_AROUND * 2) {
        notes.push(format!(
            "line {} is not taken as a move: {}",
            title.line(text),
            text::preview(title.as_written(text))
        ));
    }
    if disks.is_none() && !(moves.len() + 1).is_power_of_two() {
        notes.push(format!(
            "no tower takes exactly {} moves. If the disks are not {least_disks}, give --disks",
            moves.len()
        ));
    }
    let disks = disks.unwrap_or(least_disks);
    let goals: &[Peg] = if pegs.is_some() { &[3] } else { &[3, 2] };

    let mut replay = start(disks, names);
    let illegal = moves.iter().find_map(|&step| replay.play(step).err());
    if let Some(goal) = replay.position.tower_peg().filter(|peg| goals.contains(peg)) {
        replay.goal = Position::tower(disks, goal, 3);
    }
    let played = replay.played as usize;
    let mut lines = String::new();
    let (verdict, reason) = match (illegal, replay.ending()) {
        (Some(reason), _) => {
            lines = lines_around(text, &found, played);
            let written = text::preview(found[played].as_written(text).trim());
            ("illegal", format!("line {}, \"{written}\": {reason}", found[played].line(text)))
        }
        (None, (Ending::Shortest, reason)) => ("shortest", reason),
        (None, (Ending::Longer, reason)) => ("longer", reason),
        (None, (Ending::Unfinished, reason)) => ("unfinished", reason),
    };
    let diagnosis =
        if verdict == "shortest" { None } else { slips::diagnose(&moves, disks, goals) };
    if verdict != "shortest"
        && diagnosis.is_none()
        && slips::diagnose(&moves, disks, &[3]).is_some()
    {
        notes.push(
            "two slips fit, one for each goal. Name the goal with --pegs to learn which it is"
                .into(),
        );
    }
    Ok(Replayed { verdict, reason, disks, names, moves, played, lines, diagnosis, notes })
}

fn start(disks: usize, names: Names) -> Replay {
    let [position, goal] = [1, 3].map(|peg| Position::tower(disks, peg, 3));
    Replay { position, goal, shortest: (1 << disks) - 1, played: 0, names }
}

fn find_moves(text: &str, pegs: Option<[&str; 3]>) -> Result<(Names, Vec<Found>, Vec<Found>)> {
    let choices = match pegs {
        Some(pegs) => vec![(Names::Given(Vec::from(pegs.map(text::escape)).leak()), pegs)],
        None => vec![(Names::Letters, ["A", "B", "C"]), (Names::Numbers, ["1", "2", "3"])],
    };
    for (names, words) in &choices {
        let (moves, titles) = reading::read(text, words);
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

impl Replayed {
    /// The numbers of moves after which the position is drawn, in one stretch or two.
    pub fn stretches(&self) -> Vec<Range<usize>> {
        let all = 0..self.played + 1;
        if self.played <= SHORT {
            return Vec::from([all]);
        }
        vec![0..FRAMES_AT_EACH_END, all.end - FRAMES_AT_EACH_END..all.end]
    }

    pub fn frames(&self, stretch: Range<usize>) -> Vec<Frame> {
        let mut replay = start(self.disks, self.names);
        let mut frames = Vec::new();
        if stretch.start == 0 {
            frames.push(Frame {
                caption: "start".into(),
                position: replay.position.clone(),
                moved: None,
            });
        }
        for (&step, number) in self.moves.iter().zip(1..stretch.end) {
            let moved = replay.play(step).ok();
            if number >= stretch.start {
                let caption =
                    format!("{number}: {} -> {}", self.names.of(step.from), self.names.of(step.to));
                frames.push(Frame { caption, position: replay.position.clone(), moved });
            }
        }
        frames
    }
}
