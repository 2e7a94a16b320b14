//! One game, and the reference: a plain simulation on stacks.

use super::*;
use crate::puzzle::Illegal;

#[derive(Clone)]
pub struct Game {
    pub disks: usize,
    pub moves: Vec<Move>,
}

pub enum Decision {
    Won,
    Lost(Illegal),
    Open,
}

pub struct Ruling {
    pub decision: Decision,
    /// The moves up to and including the deciding one.
    pub played: usize,
    pub unplayed: usize,
    /// After the last legal move.
    pub position: Position,
}

impl Ruling {
    pub fn answer(&self) -> i64 {
        match self.decision {
            Decision::Won => self.played as i64,
            Decision::Lost(_) => -(self.played as i64),
            Decision::Open => 0,
        }
    }

    pub fn reason(&self) -> String {
        let played = self.played;
        match self.decision {
            Decision::Won => format!("move {played} completes the tower on peg 3"),
            Decision::Lost(fault) => format!("move {played} {}", fault.describe(Names::Numbers)),
            Decision::Open => "no move is illegal and the tower never stands on peg 3".into(),
        }
    }

    pub fn legal_moves(&self) -> usize {
        self.played - usize::from(matches!(self.decision, Decision::Lost(_)))
    }
}

impl Game {
    pub fn referee(&self) -> Ruling {
        let mut position = Position::tower(self.disks, 1, 3);
        for (&step, played) in self.moves.iter().zip(1..) {
            let decision = match position.play(step) {
                Err(illegal) => Decision::Lost(illegal),
                Ok(_) if position.height(3) == self.disks => Decision::Won,
                Ok(_) => continue,
            };
            return Ruling { decision, played, unplayed: self.moves.len() - played, position };
        }
        Ruling { decision: Decision::Open, played: self.moves.len(), unplayed: 0, position }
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
