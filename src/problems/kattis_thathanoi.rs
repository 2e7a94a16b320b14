//! Kattis thathanoi: is this position on the shortest path? The reference uses the formula for the
//! position after k moves, and finds k bit by bit.

use super::shared::{edges_and_generated, one_word, stacks};
use super::{Bound, Candidates, Convention, Fault, Input, Problem, Reader, Rules, Size};
use crate::puzzle::{Names, Peg, Position, THREE_PEGS};
use crate::random::Random;
use crate::Result;
use std::fmt;

pub const PROBLEM: Problem = Problem {
    id: "kattis_thathanoi",
    title: "is this position on the shortest path?",
    source: include_str!("../../bin/kattis_thathanoi.rs"),
    seconds: 1,
    megabytes: 128,
    convention: Convention::StandardStreams,
    rules: &Positions,
};

const DISKS: Bound = Bound::new("n", 1..=50, 0..=64);

/// Disk d first moves at step 2^(d-1), then every 2^d steps, always the same way round.
fn places_after(disks: usize, moves: u128) -> Vec<Peg> {
    let place = |disk: usize| {
        let (moved, stride) = ((moves >> (disk - 1)).div_ceil(2), 2 - (disks - disk) as u128 % 2);
        (moved * stride % 3) as Peg + 1
    };
    (1..=disks).map(place).collect()
}

struct Positions;

impl Rules for Positions {
    fn bounds(&self) -> Vec<Bound> {
        vec![DISKS]
    }

    fn read(&self, reader: &mut Reader) -> Result<Box<dyn Input>> {
        let position = stacks::read(reader, DISKS.tolerated.1)?;
        reader.hold(&DISKS, position.disks())?;
        Ok(Box::new(Snapshot(position)))
    }

    fn test_inputs(&self) -> Vec<(String, String)> {
        let after = |moves| stacks::write(&Position::new(&places_after(DISKS.max, moves), 3));
        let half = 1 << (DISKS.max - 1);
        let edges = vec![
            ("largest", after(0)),
            ("before-half", after(half - 1)),
            ("after-half", after(half)),
            ("finished", after(2 * half - 1)),
        ];
        edges_and_generated(self, edges)
    }

    fn generate(&self, random: &mut Random, size: Size) -> String {
        let disks = DISKS.pick(random, size);
        let bits: &[u128] =
            random.pick(&[&[0, 1], &[0, 1], &[0, 0, 0, 0, 0, 1], &[0, 1, 1, 1, 1, 1], &[0], &[1]]);
        let moves = random.picks(disks, bits).into_iter().fold(0, |moves, bit| 2 * moves + bit);
        let (mut places, any) = (places_after(disks, moves), random.below(disks));
        // Nearly all positions are off the path, so stay on it or spoil it in just one way.
        let spoil = random.below(8);
        match spoil {
            0 | 1 => places[random.pick(&[0, any, disks - 1])] = random.pick(&THREE_PEGS),
            2 => places = random.picks(disks, &THREE_PEGS),
            _ => {}
        }
        let mut position = Position::new(&places, 3);
        let stack = &mut position.stacks[usize::from(places[any]) - 1];
        if matches!(spoil, 3 | 4) && stack.len() > 1 {
            let lower = random.below(stack.len() - 1);
            stack.swap(lower, lower + 1);
        }
        stacks::write(&position)
    }
}

struct Snapshot(Position);

impl Snapshot {
    /// The moves made so far, or why the shortest transfer never gets here.
    fn moves_made(&self) -> Result<u128> {
        if let Some(disorder) = stacks::disorder(&self.0) {
            return Err(disorder);
        }
        let places = self.0.places();
        (0..places.len()).rev().try_fold(0, |moves, index| {
            let fits = |&moves: &u128| places_after(places.len(), moves)[index] == places[index];
            [moves, moves + (1 << index)].into_iter().find(fits).ok_or_else(|| {
                format!(
                    "with any larger disks where they are, disk {} is never on peg {}",
                    index + 1,
                    places[index]
                )
            })
        })
    }

    fn all_moves(&self) -> u128 {
        (1 << self.0.disks()) - 1
    }
}

impl fmt::Display for Snapshot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&stacks::write(&self.0))
    }
}

impl Input for Snapshot {
    fn answer(&self) -> String {
        self.moves_made()
            .map_or("No\n".to_string(), |made| format!("{}\n", self.all_moves() - made))
    }

    fn explain(&self, output: &[u8], answer: &str) -> Option<Fault> {
        let (all, left) = (self.all_moves(), answer.trim_end());
        one_word::explain(output, answer, self.0.draw(Names::Numbers), |word| {
            match self.moves_made() {
                Ok(made) if word == made.to_string() => {
                    format!("{made} counts the moves made, not the {left} that remain")
                }
                Ok(made) => {
                    format!("the transfer is here after {made} of {all} moves, so {left} remain")
                }
                Err(why) => format!("the answer is No: {why}"),
            }
        })
    }

    fn smaller(&self) -> Candidates<'_> {
        let disks = (1..=self.0.disks()).rev();
        let one_less = disks.clone().map(|disk| self.0.without(disk));
        // Dropping a pair keeps the direction in which the smaller disks go round.
        let two_less = disks.skip(1).map(|disk| self.0.without(disk).without(disk));
        Box::new(two_less.chain(one_less).map(|position| stacks::write(&position)))
    }
}
