//! A game, and the referee's ruling on it.

use crate::problems::shared::Bound;
use crate::puzzle::{Move, PegNames, Position};

pub const GAMES: Bound = Bound::new("T", 1..=55, 0..=1_000_000);
pub const DISKS: Bound = Bound::new("n", 1..=10, 1..=16);
pub const MOVES: Bound = Bound::new("m", 1..=12_000, 0..=10_000_000);

#[derive(Clone)]
pub struct RefereedGame {
    pub disks: usize,
    pub moves: Vec<Move>,
}

pub struct GameResult {
    pub answer: i64,
    pub reason: String,
    /// The moves up to and including the deciding one.
    pub played: usize,
    pub unplayed: usize,
    /// The position after the last legal move.
    pub position: Position,
}

impl RefereedGame {
    pub fn referee(&self) -> GameResult {
        let mut position = Position::tower(self.disks, 1, 3);
        for (&step, played) in self.moves.iter().zip(1..) {
            let (sign, what) = match position.play(step) {
                Err(illegal) => (-1, illegal.describe(PegNames::Numbers)),
                Ok(_) if position.height(3) < self.disks => continue,
                Ok(_) => (1, "completes the tower on peg 3".into()),
            };
            let answer = sign * played as i64;
            let reason = format!("move {played} {what}");
            let unplayed = self.moves.len() - played;
            return GameResult { answer, reason, played, unplayed, position };
        }
        let reason = "no move is illegal and the tower never stands on peg 3".into();
        GameResult { answer: 0, reason, played: self.moves.len(), unplayed: 0, position }
    }
}

pub struct GameList(pub Vec<RefereedGame>);
