//! The three-peg puzzle seen from its largest disk.
//!
//! That disk can move only while all others form one tower. So nine positions matter, the
//! "corners", and the cheapest way between any two is a search in a graph of nine nodes.

use super::{third, Move, Peg, THREE_PEGS};

const NO_WAY: u128 = u128::MAX / 2;

#[derive(Clone, Copy, PartialEq)]
pub struct Corner {
    pub largest: Peg,
    pub rest: Peg,
}

impl Corner {
    pub fn tower(peg: Peg) -> Corner {
        Corner { largest: peg, rest: peg }
    }

    fn index(self) -> usize {
        usize::from(3 * (self.largest - 1) + self.rest - 1)
    }
}

pub struct Corners {
    cost: [[u128; 9]; 9],
    /// The corner to head for first.
    next: [[Corner; 9]; 9],
}

impl Corners {
    /// Takes what it costs to bring the other disks, and the largest, from one peg to another.
    pub fn new(rest: impl Fn(Peg, Peg) -> u128, largest: impl Fn(Peg, Peg) -> u128) -> Corners {
        let mut cost = [[NO_WAY; 9]; 9];
        let mut next = [[Corner::tower(1); 9]; 9];
        for (corner, costs) in cost.iter_mut().enumerate() {
            costs[corner] = 0;
        }
        let mut connect = |from: Corner, to: Corner, price: u128| {
            cost[from.index()][to.index()] = price;
            next[from.index()][to.index()] = to;
        };
        for Move { from, to } in Move::ALL {
            let corner = |largest, rest| Corner { largest, rest };
            let spare = third(from, to);
            connect(corner(from, spare), corner(to, spare), largest(from, to));
            for peg in THREE_PEGS {
                connect(corner(peg, from), corner(peg, to), rest(from, to));
            }
        }
        // Floyd and Warshall's search.
        for via in 0..9 {
            for from in 0..9 {
                if cost[from][via] == NO_WAY {
                    continue;
                }
                for to in 0..9 {
                    let detour = cost[from][via] + cost[via][to];
                    if detour < cost[from][to] {
                        cost[from][to] = detour;
                        next[from][to] = next[from][via];
                    }
                }
            }
        }
        Corners { cost, next }
    }

    pub fn cost(&self, from: Corner, to: Corner) -> u128 {
        self.cost[from.index()][to.index()]
    }

    /// The corners along the cheapest way, both ends included.
    pub fn way(&self, from: Corner, to: Corner) -> Vec<Corner> {
        let next = |&at: &Corner| (at != to).then(|| self.next[at.index()][to.index()]);
        std::iter::successors(Some(from), next).collect()
    }
}
