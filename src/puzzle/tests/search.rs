//! The plain search with which tests compare the cleverer methods.

use crate::puzzle::{Move, Peg, Position};
use std::collections::{HashMap, VecDeque};

pub fn neighbours(position: &Position) -> Vec<(Move, Position)> {
    let pegs = position.stacks.len() as Peg;
    let mut neighbours = Vec::new();
    for from in (1..=pegs).filter(|&from| position.height(from) > 0) {
        for to in 1..=pegs {
            let step = Move::new(from, to);
            if position.check(step).is_ok() {
                let mut next = position.clone();
                next.play(step).unwrap();
                neighbours.push((step, next));
            }
        }
    }
    neighbours
}

/// The least price from `start` to every position. With equal prices this is breadth first.
pub fn cheapest(start: &Position, price: impl Fn(Move) -> usize) -> HashMap<Position, usize> {
    let mut best = HashMap::from([(start.clone(), 0)]);
    let mut queue = VecDeque::from([start.clone()]);
    while let Some(position) = queue.pop_front() {
        let so_far = best[&position];
        for (step, next) in neighbours(&position) {
            let total = so_far + price(step);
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
