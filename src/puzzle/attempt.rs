//! Plays a list of moves towards a goal, and says how it went.

use super::{Move, PegNames, Position};
use crate::util::text;

pub struct Attempt {
    pub position: Position,
    pub goal: Position,
    pub shortest: u64,
    pub played: u64,
    pub names: PegNames,
}

/// These names are the verdicts of `replay`, in its report and, in lower case, in JSON.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    Shortest,
    Longer,
    Unfinished,
    Illegal,
}

impl Grade {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

pub struct GradeWithReason {
    pub grade: Grade,
    pub reason: String,
}

impl Attempt {
    /// Returns the disk that moved. An illegal move changes nothing.
    pub fn play(&mut self, step: Move) -> Result<usize, String> {
        let number = self.played + 1;
        let disk = self.position.play(step);
        let disk = disk.map_err(|fault| format!("move {number} {}", fault.describe(self.names)))?;
        self.played = number;
        Ok(disk)
    }

    pub fn has_arrived_in_time(&self) -> bool {
        self.played == self.shortest && self.position == self.goal
    }

    /// Judges where the legal moves so far have led.
    pub fn grade(&self) -> GradeWithReason {
        let Attempt { shortest, played, .. } = *self;
        let moves = text::count(played as usize, "move");
        if self.has_arrived_in_time() {
            let reason = format!("the goal is reached in {moves}, and no way is shorter");
            return GradeWithReason { grade: Grade::Shortest, reason };
        }
        if self.position == self.goal {
            let reason = format!("legal but not shortest: {moves} instead of {shortest}");
            return GradeWithReason { grade: Grade::Longer, reason };
        }
        let reason = match (self.position.tower_peg(), self.goal.tower_peg()) {
            (Some(peg), Some(goal)) if played > 0 => {
                let [peg, goal] = [peg, goal].map(|peg| self.names.of(peg));
                format!("the tower ends on the wrong peg: {peg} instead of {goal}")
            }
            _ if played >= shortest => {
                format!("the goal is not reached after {moves}, and {shortest} are enough")
            }
            _ => format!("too few moves: they stop after {played} of {shortest}"),
        };
        GradeWithReason { grade: Grade::Unfinished, reason }
    }
}
