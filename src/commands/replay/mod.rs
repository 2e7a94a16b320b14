//! Judges and draws the moves of any three-peg program, in whatever words it prints them.

mod disks;
mod list;
mod other_input;
mod play;
mod program;
mod sizes;

pub use program::replay_program;

use crate::explain::Judged;
use crate::puzzle::attempt::Grade;
use crate::{transcript, Result};

#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    pub disks: Option<usize>,
    /// The names of the start, spare and goal peg.
    pub pegs: Option<[&'a str; 3]>,
    /// Which one to take, from 1, where the readings disagree.
    pub reading: Option<usize>,
}

#[derive(Default)]
pub struct Replayed {
    /// A program that does not build, or does not end well, has a verdict alone.
    pub grade: Option<Grade>,
    pub judged: Judged,
    pub disks: usize,
    pub moves: usize,
    pub how_read: String,
    /// The positions after the legal moves.
    pub drawing: String,
    /// The lines around an illegal move, as they were written.
    pub lines: String,
    pub notes: Vec<String>,
}

pub fn replay_list(bytes: &[u8], options: Options) -> Result<Replayed> {
    let style = transcript::learn(bytes, options.pegs)?;
    list::judge(bytes, &style, options)?.ok_or("there are no moves to be found".into())
}
