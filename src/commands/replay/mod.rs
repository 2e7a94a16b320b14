//! Judges and draws the moves of any three-peg program, in whatever words it prints them.

mod play;

use crate::explain::slips::LEAST_DISKS;
use crate::explain::Judged;
use crate::files::LARGEST_OUTPUT_MB;
use crate::harness::{os, Ending, Metering};
use crate::languages::{self, Context, Placement, Settings, Submitted};
use crate::notes::Notes;
use crate::puzzle::attempt::Grade;
use crate::site::{Stated, Terms};
use crate::transcript::{self, Transcript};
use crate::{text, Result};
use std::path::PathBuf;

const NO_MOVES: &str = "there are no moves to be found. A move names the peg that it leaves and \
    the one that it goes to, and --pegs START,SPARE,GOAL tells what they are called";

pub enum Moves {
    List(Vec<u8>),
    /// A source file that prints them.
    Program {
        path: PathBuf,
        settings: Settings,
    },
}

#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub disks: Option<usize>,
    /// The names of the start, spare and goal peg.
    pub pegs: Option<[&'a str; 3]>,
}

#[derive(Default)]
pub struct Replayed {
    /// A program that does not build, or does not end well, has a verdict alone.
    pub grade: Option<Grade>,
    pub judged: Judged,
    pub disks: usize,
    pub moves: usize,
    /// How the list was read.
    pub reading: String,
    /// The positions after the legal moves.
    pub drawing: String,
    /// The lines around an illegal move, as they were written.
    pub lines: String,
}

pub fn replay(moves: Moves, options: Options, notes: &Notes) -> Result<Replayed> {
    match moves {
        Moves::List(bytes) => judge(read(&bytes, options)?, options, notes),
        Moves::Program { path, settings } => run_program(path, settings, options, notes),
    }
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
                .is_ok_and(|replayed| replayed.judged.reason.diagnosis.place.is_some());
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
        let all = towers.len();
        let number = index + 1;
        notes.add(format!(
            "there are {all} towers. This is number {number}, and those before it are right"
        ));
        options.disks = None;
    }
    play::tower(&transcript, towers.swap_remove(index), options, notes)
}

/// Builds and runs a program to get its moves.
fn run_program(
    path: PathBuf,
    settings: Settings,
    options: Options,
    notes: &Notes,
) -> Result<Replayed> {
    let disks = options.disks.unwrap_or(LEAST_DISKS);
    let failed = |judged| Replayed { judged, disks, ..Replayed::default() };
    let terms = Terms { seconds: Stated::ours(4), ..Terms::GENEROUS };
    let context = Context { terms, settings, notes: notes.clone(), placement: Placement::Alone };
    os::catch_signals();
    let solution = match languages::build(&Submitted::File(path), &context)? {
        Ok(solution) => solution,
        Err(error) => return Ok(failed(Judged::compile_error(&error))),
    };
    let run = |disks: usize| {
        solution.run(&format!("{disks}\n"), LARGEST_OUTPUT_MB << 20, Metering::Exact)
    };
    let first = run(disks)?;
    if first.ending != Ending::Success {
        return Ok(failed(Judged::bad_ending(&first, &solution)));
    }
    let transcript = read(&first.output, options)?;
    // Reading stdin proves nothing, so see whether another number changes the moves.
    let moves_in =
        |output: &[u8]| read(output, options).map(|transcript| transcript.steps().len()).ok();
    let moves = transcript.steps().len();
    let is_right = moves as u64 == (1 << disks) - 1 && transcript::is_shortest(transcript.steps());
    let takes_n = is_right || moves_in(&run(disks % 4 + 2)?.output) != Some(moves);
    if !takes_n {
        notes.add(format!("the program has its own number of disks, not the {disks} on stdin"));
        let settles = options.disks.filter(|_| transcript.doubt.is_some());
        return judge(transcript, Options { disks: settles, ..options }, notes);
    }
    let is_settled = options.disks.is_some() || transcript.doubt.is_none();
    let mut replayed =
        judge(transcript, Options { disks: is_settled.then_some(disks), ..options }, notes)?;
    if replayed.judged.is_failure() && replayed.judged.reason.diagnosis.place.is_none() {
        let fails = |disks: usize| {
            let options = Options { disks: Some(disks), ..options };
            let judged = run(disks)
                .and_then(|run| judge(read(&run.output, options)?, options, &Notes::default()));
            judged.is_ok_and(|replayed| replayed.judged.is_failure())
        };
        let smallest = text::count((1..disks).find(|&disks| fails(disks)).unwrap_or(disks), "disk");
        replayed.judged.reason.hint += &format!(" The smallest tower that fails has {smallest}.");
    }
    Ok(replayed)
}
