//! Shortest ways on three pegs. None uses recursion, so that they check the recursive submissions.
//!
//! Positions are given as places: the peg of disk 1, of disk 2, and so on.

use super::{third, Move, MoveIterator, Peg, Position, THREE_PEGS};

const NO_WAY: u128 = u128::MAX / 2;
/// The moves of a taller tower cannot be counted in 64 bits.
pub const MOST_DISKS: usize = 63;

/// Move k, counted from 1, of the shortest transfer from peg 1. The bits of k tell both pegs.
pub fn kth_move(disks: usize, to: Peg, k: u64) -> Move {
    let spare = third(1, to);
    let pegs = if disks % 2 == 1 { [1, spare, to] } else { [1, to, spare] };
    let before = k & (k - 1);
    let after = (k | (k - 1)) + 1;
    Move { from: pegs[(before % 3) as usize], to: pegs[(after % 3) as usize] }
}

pub fn transfer(disks: usize, to: Peg) -> impl Iterator<Item = Move> {
    (1..1 << disks).map(move |k| kth_move(disks, to, k))
}

/// Takes a tower from peg 1 to peg 3 between neighbours, where any other move would undo the last.
pub fn neighbour_transfer(disks: usize) -> Vec<Move> {
    let mut position = Position::tower(disks, 1, 3);
    let mut moves = Vec::new();
    while position.height(3) < disks {
        let end_peg = if moves.len() % 2 == 0 { 1 } else { 3 };
        let step = position.move_between(end_peg, 2).expect("the two pegs are never both empty");
        position.play(step).expect("the move is legal");
        moves.push(step);
    }
    moves
}

/// Whether legal moves that reach the goal are the shortest transfer between neighbouring pegs.
pub fn is_between_neighbours(mut moves: impl MoveIterator, disks: usize, goal: Peg) -> bool {
    let middle = third(1, goal);
    3usize.checked_pow(disks as u32) == Some(moves.clone().count() + 1)
        && moves.all(|step| step.from == middle || step.to == middle)
}

/// Whether some tower takes exactly this many moves.
pub fn is_full(moves: usize) -> bool {
    (moves + 1).is_power_of_two()
}

/// How many disks these moves take legally from peg 1 to one other peg, if they do.
pub fn transferred(moves: impl Iterator<Item = Move>) -> Option<usize> {
    let mut position = Position::tower(MOST_DISKS, 1, 3);
    let mut largest = 0;
    for step in moves {
        largest = largest.max(position.play(step).ok()?);
    }
    (position.height(2).max(position.height(3)) == largest).then_some(largest)
}

/// The disks that must move to form a tower on `peg`, largest first, each with where it must go.
fn misplaced(places: &[Peg], mut peg: Peg) -> Vec<(usize, Peg)> {
    let mut misplaced = Vec::new();
    for (index, &place) in places.iter().enumerate().rev() {
        if place != peg {
            misplaced.push((index, peg));
            peg = third(place, peg);
        }
    }
    misplaced
}

pub fn moves_to_gather(places: &[Peg], peg: Peg) -> u128 {
    misplaced(places, peg).iter().map(|(index, _)| 1 << index).sum()
}

/// Each misplaced disk moves in turn, the smallest first, and the smaller tower follows it.
fn gather(places: &[Peg], peg: Peg) -> Vec<Move> {
    let mut moves = Vec::new();
    for (index, to) in misplaced(places, peg).into_iter().rev() {
        let from = places[index];
        moves.push(Move::new(from, to));
        // These stand for pegs 1, 2 and 3 of the usual transfer.
        let pegs = [third(from, to), from, to];
        for step in transfer(index, 3) {
            moves.push(Move::new(pegs[step.from as usize - 1], pegs[step.to as usize - 1]));
        }
    }
    moves
}

/// The shortest way between two positions. On a tie the largest misplaced disk moves once.
pub struct Route {
    pub length: u128,
    /// The places of the disks below the largest misplaced one, at both ends.
    ends: [Vec<Peg>; 2],
    corners: Vec<Corner>,
}

impl Route {
    pub fn new(start: &[Peg], goal: &[Peg]) -> Route {
        let Some(rest) = (0..start.len()).rfind(|&index| start[index] != goal[index]) else {
            return Route { length: 0, ends: Default::default(), corners: vec![Corner::tower(1)] };
        };
        // Costs are in quarter moves, and the largest disk pays a quarter more to break ties.
        let graph = CornerGraph::new(|_, _| 4 * ((1 << rest) - 1), |_, _| 5);
        let gathering = |places: &[Peg], peg| 4 * moves_to_gather(&places[..rest], peg);
        // A route gathers the smaller disks at one corner, and spreads them out from another.
        let mut least = u128::MAX;
        let mut corners = Vec::new();
        for first in THREE_PEGS.map(|peg| Corner { largest: start[rest], rest: peg }) {
            let lead_in = gathering(start, first.rest);
            for last in THREE_PEGS.map(|peg| Corner { largest: goal[rest], rest: peg }) {
                let cost = lead_in + graph.cost(first, last) + gathering(goal, last.rest);
                if cost < least {
                    least = cost;
                    corners = graph.way(first, last);
                }
            }
        }
        let ends = [start, goal].map(|places| places[..rest].to_vec());
        Route { length: least / 4, ends, corners }
    }

    pub fn moves(self) -> Vec<Move> {
        let [start, goal] = self.ends;
        let mut at = self.corners[0];
        let mut moves = gather(&start, at.rest);
        for next in self.corners {
            if next.largest == at.largest {
                moves.extend(gather(&vec![at.rest; goal.len()], next.rest));
            } else {
                moves.push(Move::new(at.largest, next.largest));
            }
            at = next;
        }
        moves.extend(gather(&goal, at.rest).into_iter().rev().map(Move::reversed));
        moves
    }
}

/// The largest disk can move only while all others form one tower. So nine positions matter, the
/// "corners", and the cheapest way between any two is a search in a graph of nine nodes.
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

pub struct CornerGraph {
    cost: [[u128; 9]; 9],
    /// The corner to head for first.
    next: [[Corner; 9]; 9],
}

impl CornerGraph {
    /// Takes what it costs to bring the other disks, and the largest, from one peg to another.
    pub fn new(rest: impl Fn(Peg, Peg) -> u128, largest: impl Fn(Peg, Peg) -> u128) -> CornerGraph {
        let mut cost = [[NO_WAY; 9]; 9];
        let next = [[Corner::tower(1); 9]; 9];
        for (corner, costs) in cost.iter_mut().enumerate() {
            costs[corner] = 0;
        }
        let mut graph = CornerGraph { cost, next };
        for Move { from, to } in Move::ALL {
            let spare = third(from, to);
            let [one, other] = [from, to].map(|peg| Corner { largest: peg, rest: spare });
            graph.connect(one, other, largest(from, to));
            for largest in THREE_PEGS {
                let [one, other] = [from, to].map(|peg| Corner { largest, rest: peg });
                graph.connect(one, other, rest(from, to));
            }
        }
        graph.add_detours();
        graph
    }

    fn connect(&mut self, from: Corner, to: Corner, price: u128) {
        self.cost[from.index()][to.index()] = price;
        self.next[from.index()][to.index()] = to;
    }

    /// Floyd and Warshall's search.
    fn add_detours(&mut self) {
        let CornerGraph { cost, next } = self;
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
    }

    pub fn cost(&self, from: Corner, to: Corner) -> u128 {
        self.cost[from.index()][to.index()]
    }

    /// The corners along the cheapest way, both ends included.
    pub fn way(&self, from: Corner, to: Corner) -> Vec<Corner> {
        let mut way = vec![from];
        let mut at = from;
        while at != to {
            at = self.next[at.index()][to.index()];
            way.push(at);
        }
        way
    }
}
