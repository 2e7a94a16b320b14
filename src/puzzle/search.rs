//! The plain search with which tests compare the cleverer methods.

use super::{Move, Peg, Position};
use std::collections::{HashMap, VecDeque};

pub fn neighbours(position: &Position) -> impl Iterator<Item = (Move, Position)> + '_ {
    let pegs = 1..=position.stacks.len() as Peg;
    let moves = pegs.clone().flat_map(move |from| pegs.clone().map(move |to| Move::new(from, to)));
    moves.filter_map(|step| {
        position.check(step).ok()?;
        let mut next = position.clone();
        next.play(step).ok().and(Some((step, next)))
    })
}

/// The least price from `start` to every position. With equal prices this is breadth first.
pub fn cheapest(start: &Position, price: impl Fn(Move) -> usize) -> HashMap<Position, usize> {
    let mut best = HashMap::from([(start.clone(), 0)]);
    let mut queue = VecDeque::from([start.clone()]);
    while let Some(position) = queue.pop_front() {
        for (step, next) in neighbours(&position) {
            let total = best[&position] + price(step);
            if best.get(&next).is_none_or(|&known| total < known) {
                best.insert(next.clone(), total);
                queue.push_back(next);
            }
        }
    }
    best
}

pub fn distances(start: &Position) -> HashMap<Position, usize> {
    cheapest(start, |_| 1)
}
