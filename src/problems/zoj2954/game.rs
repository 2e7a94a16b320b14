//! One game, and the reference: a plain simulation on stacks.

use crate::puzzle::{Illegal, Move, Position};
use crate::text;
use std::fmt;

#[derive(Clone)]
pub struct Game {
    pub disks: usize,
    pub moves: Vec<Move>,
}

pub enum Outcome {
    Won,
    Lost(Illegal),
    Open,
}

pub struct Ruling {
    pub outcome: Outcome,
    /// The moves up to and including the deciding one.
    pub played: usize,
    /// After the last legal move.
    pub position: Position,
}

impl Ruling {
    pub fn answer(&self) -> i64 {
        match self.outcome {
            Outcome::Won => self.played as i64,
            Outcome::Lost(_) => -(self.played as i64),
            Outcome::Open => 0,
        }
    }

    pub fn legal_moves(&self) -> usize {
        self.played - usize::from(matches!(self.outcome, Outcome::Lost(_)))
    }
}

impl Game {
    pub fn referee(&self) -> Ruling {
        let mut position = Position::tower(self.disks, 1, 3);
        for (&step, played) in self.moves.iter().zip(1..) {
            let outcome = match position.play(step) {
                Err(illegal) => Outcome::Lost(illegal),
                Ok(_) if position.height(3) == self.disks => Outcome::Won,
                Ok(_) => continue,
            };
            return Ruling { outcome, played, position };
        }
        Ruling { outcome: Outcome::Open, played: self.moves.len(), position }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut lines = format!("{} {}\n", self.disks, self.moves.len());
        for step in &self.moves {
            text::push_number(&mut lines, step.from.into());
            lines.push(' ');
            text::push_number(&mut lines, step.to.into());
            lines.push('\n');
        }
        out.write_str(&lines)
    }
}
