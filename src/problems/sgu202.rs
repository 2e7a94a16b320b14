//! SGU 202: many pegs, with the moves. Any legal way of the Frame-Stewart length is right.
//! The reference needs no table: binomial coefficients tell what each further disk costs.

use super::formats::move_list::{Format, Frame, MoveList};
use super::{
    named, Bound, Candidates, Fault, Input, Limit, NamedInput, Problem, Reader, Rules, Site, Size,
    Space,
};
use crate::puzzle::{Move, Names, Peg, Position};
use crate::random::Random;
use crate::Result;
use std::fmt;

pub const PROBLEM: Problem = Problem {
    id: "sgu202",
    title: "many pegs, with the moves",
    source: include_str!("../../bin/sgu202.rs"),
    site: &Site::USUAL,
    seconds: Limit::SecondHand(2),
    megabytes: Limit::SecondHand(64),
    rules: &Boards,
};

const DISKS: Bound = Bound::new("n", 1..=64, 1..=99);
const PEGS: Bound = Bound::new("m", 4..=65, 4..=99);
const FORMAT: Format = Format {
    covering_line: Some("move {disk} from {from} to {to} atop {covered}"),
    has_one_answer: false,
    ..Format::new("move {disk} from {from} to {to}", Names::Numbers, Frame::CountFirst)
};

fn input(disks: usize, pegs: usize) -> String {
    format!("{disks} {pegs}\n")
}

struct Boards;

impl Rules for Boards {
    fn bounds(&self) -> Vec<Bound> {
        vec![DISKS, PEGS]
    }

    fn read(&self, reader: &mut Reader) -> Result<Box<dyn Input>> {
        let (disks, pegs) = (reader.number(&DISKS)?, reader.number(&PEGS)? as Peg);
        let [start, goal] = [1, pegs].map(|peg| Position::tower(disks, peg, pegs));
        Ok(Box::new(Board(MoveList { format: &FORMAT, start, goal })))
    }

    fn edge_cases(&self) -> Vec<NamedInput> {
        vec![
            named("a-peg-each", input(DISKS.max, PEGS.max)),
            named("one-peg-short", input(DISKS.max, PEGS.max - 1)),
            named("five-pegs", input(DISKS.max, 5)),
            named("largest", input(DISKS.max, PEGS.min)),
        ]
    }

    fn generate(&self, random: &mut Random, size: Size) -> String {
        // Few pegs make the long answers and the huge counts on the way.
        let disks = DISKS.pick(random, size);
        let pegs = [PEGS.min, random.within(PEGS.min..=8), PEGS.pick(random, size)];
        input(disks, if size.level == Size::FULL { PEGS.min } else { random.pick(&pegs) })
    }

    fn space(&self, max_n: usize) -> Option<Space> {
        let boards = PEGS.max - PEGS.min + 1;
        let nth = move |index| input(DISKS.min + index / boards, PEGS.min + index % boards);
        Some(Space { count: DISKS.max.min(max_n) * boards, nth: Box::new(nth) })
    }
}

/// The nth disk adds 2^level moves, and C(level + pegs - 2, level) disks are at or below a level.
fn level(nth_disk: usize, pegs: usize) -> usize {
    let (mut level, mut disks) = (0, 1);
    while disks < nth_disk {
        level += 1;
        disks = disks * (level + pegs - 2) / level;
    }
    level
}

/// Deals the disks to the parked top, which travels twice, or to the bottom, whichever costs less.
fn disks_to_park(disks: usize, pegs: usize) -> usize {
    (2..disks).fold(1, |top, dealt| {
        let top_is_cheaper =
            pegs == 3 || level(top + 1, pegs) + 1 < level(dealt - top + 1, pegs - 1);
        top + usize::from(top_is_cheaper)
    })
}

fn transfer(disks: usize, from: Peg, to: Peg, spares: &[Peg], moves: &mut Vec<Move>) {
    if disks == 1 {
        return moves.push(Move::new(from, to));
    }
    let (top, park, others) = (disks_to_park(disks, spares.len() + 2), spares[0], &spares[1..]);
    let and = |peg| {
        let mut spares = [others, &[peg]].concat();
        spares.sort();
        spares
    };
    transfer(top, from, park, &and(to), moves);
    transfer(disks - top, from, to, others, moves);
    transfer(top, park, to, &and(from), moves);
}

struct Board(MoveList);

impl Board {
    fn disks_and_pegs(&self) -> (usize, usize) {
        (self.0.start.disks(), self.0.start.stacks.len())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (disks, pegs) = self.disks_and_pegs();
        out.write_str(&input(disks, pegs))
    }
}

impl Input for Board {
    fn answer(&self) -> String {
        let ((disks, pegs), mut moves) = (self.disks_and_pegs(), Vec::new());
        transfer(disks, 1, pegs as Peg, &Vec::from_iter(2..pegs as Peg), &mut moves);
        self.0.write(moves)
    }

    fn explain(&self, output: &[u8], answer: &str) -> Option<Fault> {
        self.0.explain(output, answer)
    }

    fn other_answer(&self, output: &[u8], answer: &str) -> Option<String> {
        self.0.other_answer(output, answer)
    }

    fn smaller(&self) -> Candidates<'_> {
        let (disks, pegs) = self.disks_and_pegs();
        let fewer_pegs = PEGS.lesser(pegs).map(move |pegs| input(disks, pegs));
        Box::new(DISKS.lesser(disks).map(move |disks| input(disks, pegs)).chain(fewer_pegs))
    }
}
