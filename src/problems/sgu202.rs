//! SGU 202: many pegs, with the moves. Any legal way of the Frame-Stewart length is right.
//! The reference needs no table: binomial coefficients tell what each further disk costs.

use super::shared::{review, Bound, FewNumbers, Format, Frame, Reference, Trap};
use crate::judge::Answer;
use crate::puzzle::{Move, Peg, PegNames, Position};
use crate::site::{second_hand, Site, SiteLimits};

pub const PROBLEM: Reference = Reference {
    id: "sgu202",
    title: "many pegs, with the moves",
    site_limits: SiteLimits {
        site: &Site::USUAL,
        seconds: second_hand(2),
        megabytes: second_hand(64),
    },
    rules: &FewNumbers {
        bounds: &[Bound::new("n", 1..=64, 1..=99), Bound::new("m", 4..=65, 4..=99)],
        traps: &[
            Trap { name: "a-peg-each", numbers: &[64, 65] },
            Trap { name: "one-peg-short", numbers: &[64, 64] },
            Trap { name: "five-pegs", numbers: &[64, 5] },
            Trap { name: "largest", numbers: &[64, 4] },
        ],
        answer: |numbers| answer(numbers[0] as usize, numbers[1] as Peg),
    },
};

const FORMAT: Format = Format {
    atop_line: Some("move {disk} from {from} to {to} atop {covered}"),
    is_transfer: false,
    ..Format::new("move {disk} from {from} to {to}", PegNames::Numbers, Frame::CountFirst)
};

/// The nth disk adds 2^level moves, and C(level + pegs - 2, level) disks are at or below a level.
fn level(nth_disk: usize, pegs: usize) -> usize {
    let mut level = 0;
    let mut disks = 1;
    while disks < nth_disk {
        level += 1;
        disks = disks * (level + pegs - 2) / level;
    }
    level
}

/// How many top disks are parked on a spare peg. Each disk in turn joins the top, which travels
/// twice, or the bottom, whichever costs less.
fn disks_to_park(disks: usize, pegs: usize) -> usize {
    let mut top = 1;
    for dealt in 2..disks {
        if pegs == 3 || level(top + 1, pegs) + 1 < level(dealt - top + 1, pegs - 1) {
            top += 1;
        }
    }
    top
}

fn transfer(disks: usize, from: Peg, to: Peg, spares: &[Peg], moves: &mut Vec<Move>) {
    if disks == 1 {
        return moves.push(Move::new(from, to));
    }
    let top = disks_to_park(disks, spares.len() + 2);
    let (&park, others) = spares.split_first().expect("a tower has a spare peg");
    transfer(top, from, park, &sorted_with(others, to), moves);
    transfer(disks - top, from, to, others, moves);
    transfer(top, park, to, &sorted_with(others, from), moves);
}

fn sorted_with(pegs: &[Peg], one_more: Peg) -> Vec<Peg> {
    let mut pegs = [pegs, &[one_more]].concat();
    pegs.sort();
    pegs
}

fn answer(disks: usize, pegs: Peg) -> Answer {
    let [start, goal] = [1, pegs].map(|peg| Position::tower(disks, peg, pegs));
    let mut moves = Vec::new();
    transfer(disks, 1, pegs, &Vec::from_iter(2..pegs), &mut moves);
    review::answer(&FORMAT, start, goal, moves)
}
