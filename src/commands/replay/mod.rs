//! Judges and draws the moves of any three-peg program, in whatever words it prints them.

mod play;
mod program;

use super::{Findings, Outcome};
use crate::explain::Judged;
use crate::languages::Settings;
use crate::puzzle::attempt::Grade;
use crate::puzzle::drawing::Picture;
use crate::text::{self, Notes};
use crate::transcript::{self, Transcript};
use crate::Result;
use std::path::Path;

const NO_MOVES: &str = "there are no moves to be found. A move names the peg that it leaves and \
    the one that it goes to, and --pegs START,SPARE,GOAL tells what they are called";

pub enum Moves<'a> {
    List(&'a [u8]),
    /// A source file that prints them.
    Program(&'a Path, &'a Settings),
}

#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub disks: Option<usize>,
    /// The names of the start, spare and goal peg.
    pub pegs: Option<[&'a str; 3]>,
}

#[derive(Default)]
pub struct Replayed {
    /// A program that does not build, or does not end well, has a verdict instead.
    pub grade: Option<Grade>,
    pub judged: Judged,
    pub slip: Option<&'static str>,
    pub disks: usize,
    pub moves: usize,
    pub played: Played,
}

/// What is shown before the verdict.
#[derive(Default)]
pub struct Played {
    /// How the list was read.
    pub reading: String,
    /// The positions at the start and, if moves are left out after them, at the end.
    pub pictures: [Vec<Picture>; 2],
    pub moves_left_out: usize,
    /// The lines around an illegal move, as they were written.
    pub lines: String,
}

pub fn replay(moves: Moves, options: Options) -> Result<Outcome> {
    let notes = Notes::default();
    let replayed = match moves {
        Moves::List(bytes) => judge(read(bytes, options)?, options, &notes)?,
        Moves::Program(path, settings) => program::run(path, settings, options, &notes)?,
    };
    Ok(Outcome { slip: replayed.slip, findings: Findings::Replay(replayed), notes: notes.list() })
}

fn read<'a>(bytes: &'a [u8], options: Options) -> Result<Transcript<'a>> {
    transcript::read(bytes, options.pegs)?.ok_or(NO_MOVES.into())
}

fn judge(mut transcript: Transcript, mut options: Options, notes: &Notes) -> Result<Replayed> {
    if let Some((line, other)) = transcript.doubt.take() {
        let disks = play::fewest_disks(other.steps().len());
        // A known slip that gives just these lines is evidence that they are all moves.
        let is_a_slip =
            play::tower(&transcript, 0..transcript.steps().len(), options, &Notes::default())
                .is_ok_and(|replayed| replayed.slip.is_some());
        if !is_a_slip && options.disks.is_none() {
            return Err(format!(
                "it is unclear whether this is a move: {line}. One reading is a shortest transfer \
                 of {}, and the other is none. To take the first, give --disks {disks}",
                text::count(disks, "disk")
            ));
        } else if !is_a_slip && options.disks == Some(disks) {
            notes.add(format!("--disks has decided whether this is a move: {line}"));
            transcript = *other;
        }
    }
    for title in transcript.titles() {
        notes.add(format!("this is not taken as a move: {}", title.describe()));
    }
    let mut towers = transcript.towers();
    let is_wrong = |tower| !transcript::is_shortest(&transcript.steps()[tower]);
    let index = towers.iter().cloned().position(is_wrong).unwrap_or(towers.len() - 1);
    if towers.len() > 1 {
        let (all, number) = (towers.len(), index + 1);
        notes.add(format!(
            "there are {all} towers. This is number {number}, and those before it are right"
        ));
        options.disks = None;
    }
    play::tower(&transcript, towers.swap_remove(index), options, notes)
}
