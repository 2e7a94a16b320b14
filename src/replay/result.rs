//! What `replay` is asked, and what it finds.

use crate::harness::Verdict;
use crate::judge::explain::Failure;
use crate::messages::explanation::Explanation;
use crate::puzzle::attempt::Grade;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'a> {
    pub disks: Option<usize>,
    /// The names of the start, spare and goal peg.
    pub pegs: Option<[&'a str; 3]>,
    /// The number of the reading to take, from 1, where the readings disagree.
    pub reading: Option<usize>,
}

#[derive(Debug)]
pub struct ReplayResult {
    pub judged: ReplayVerdict,
    pub reason: Explanation,
    pub disks: usize,
    pub notes: Vec<String>,
}

#[derive(Debug)]
pub enum ReplayVerdict {
    Moves(Replay),
    /// The program does not build, or does not end normally.
    Program(Verdict),
}

#[derive(Debug)]
pub struct Replay {
    pub grade: Grade,
    pub moves: usize,
    pub towers: usize,
    /// The moves are right so far, and end in the middle of the work.
    pub stops_early: bool,
    pub how_read: String,
    /// The positions after the legal moves.
    pub drawing: String,
    /// The lines around an illegal move, as they were written.
    pub lines: String,
}

impl ReplayResult {
    pub fn of_failure(Failure { verdict, reason, .. }: Failure, disks: usize) -> ReplayResult {
        ReplayResult { judged: ReplayVerdict::Program(verdict), reason, disks, notes: Vec::new() }
    }

    fn replay(&self) -> Option<&Replay> {
        match &self.judged {
            ReplayVerdict::Moves(replay) => Some(replay),
            ReplayVerdict::Program(_) => None,
        }
    }

    pub fn grade(&self) -> Option<Grade> {
        self.replay().map(|replay| replay.grade)
    }

    pub fn moves(&self) -> usize {
        self.replay().map_or(0, |replay| replay.moves)
    }

    pub fn towers(&self) -> usize {
        self.replay().map_or(0, |replay| replay.towers)
    }

    pub fn stops_early(&self) -> bool {
        self.replay().is_some_and(|replay| replay.stops_early)
    }

    pub fn has_wrong_moves(&self) -> bool {
        self.grade().is_some() && self.is_failure()
    }

    pub fn is_failure(&self) -> bool {
        self.grade() != Some(Grade::Shortest)
    }
}
