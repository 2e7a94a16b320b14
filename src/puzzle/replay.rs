//! Plays a list of moves towards a goal, and says how it went.

use super::{Move, Names, Position};
use crate::text::count;

pub struct Replay {
    pub position: Position,
    pub goal: Position,
    pub shortest: u64,
    pub played: u64,
    pub names: Names,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Shortest,
    Longer,
    Unfinished,
}

impl Replay {
    /// Returns the disk that moved. An illegal move changes nothing.
    pub fn play(&mut self, step: Move) -> Result<usize, String> {
        let disk = self.position.play(step);
        let disk = disk.map_err(|illegal| {
            format!("move {} {}", self.played + 1, illegal.describe(self.names))
        })?;
        self.played += 1;
        Ok(disk)
    }

    pub fn has_arrived_in_time(&self) -> bool {
        self.played == self.shortest && self.position == self.goal
    }

    /// Judges where the moves so far have led.
    pub fn ending(&self) -> (Ending, String) {
        let Replay { shortest, played, .. } = *self;
        let moves = count(played as usize, "move");
        if self.has_arrived_in_time() {
            return (
                Ending::Shortest,
                format!("the goal is reached in {moves}, and no way is shorter"),
            );
        }
        if self.position == self.goal {
            return (
                Ending::Longer,
                format!("legal but not shortest: {moves} instead of {shortest}"),
            );
        }
        let reason = match (self.position.tower_peg(), self.goal.tower_peg()) {
            (Some(peg), Some(goal)) if played > 0 => {
                format!(
                    "the tower ends on the wrong peg: {} instead of {}",
                    self.names.of(peg),
                    self.names.of(goal)
                )
            }
            _ if played < shortest => {
                format!("too few moves: they stop after {played} of {shortest}")
            }
            _ => format!(
                "the goal is not reached after {moves}, and the shortest way has {shortest}"
            ),
        };
        (Ending::Unfinished, reason)
    }
}
