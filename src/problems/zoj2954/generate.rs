//! Builds games on purpose, because random moves are illegal within a few steps.
//!
//! A game is a few scenes. Each leads legally to a telling position and may end in an illegal move.
//! The scenes after the deciding move play on as if nothing had happened.

use super::game::{GameList, RefereedGame, DISKS, GAMES, MOVES};
use crate::problems::shared::{named, NamedInput, Size};
use crate::puzzle::routes::Route;
use crate::puzzle::{third, Move, Peg, Position, THREE_PEGS};
use crate::util::random::Random;

pub fn games(random: &mut Random, size: Size) -> GameList {
    let mut games = Vec::new();
    // Full-size inputs cost as much as a hundred others, so they are rare.
    if size.level == Size::FULL {
        for _ in 0..GAMES.max() {
            let disks = DISKS.pick(random, Size { level: Size::FULL - 1, ..size });
            games.push(game(random, disks, MOVES.max(), Fit::Padded));
        }
        return GameList(games);
    }
    let few = random.within(1..=2 + size.level / 250);
    let doublings = size.level / 70;
    let (count, doublings) = match random.below(30) {
        0 if size.level >= 300 => (GAMES.pick(random, Size::at(2 * size.level)), 3),
        0..10 => (few.min(2), doublings),
        _ => (few, random.within(0..=doublings.min(8))),
    };
    let longest = (4 << doublings).min(MOVES.max());
    for _ in 0..count {
        let disks = DISKS.pick(random, Size { level: size.level * 5 / 2, ..size });
        let is_longest = random.one_in(3);
        let length = if is_longest { longest } else { random.within(1..=longest) };
        let fit = if is_longest && length == MOVES.max() { Fit::Padded } else { Fit::Loose };
        games.push(game(random, disks, length, fit));
    }
    GameList(games)
}

#[derive(Clone, Copy, PartialEq)]
enum Fit {
    /// The game is filled up to its length.
    Padded,
    /// It may end sooner.
    Loose,
}

/// A game of about `length` moves, or as many as its scenes need.
fn game(random: &mut Random, disks: usize, length: usize, fit: Fit) -> RefereedGame {
    let mut play = GameBuilder::new(random, disks);
    for _ in 0..play.random.pick(&[1, 1, 2, 2, 3]) {
        if play.moves.len() >= MOVES.max() {
            break;
        }
        let anytime = play.random.within(0..=length);
        let deadline = play.random.pick(&[0, anytime, anytime, length]);
        play.scene(deadline);
    }
    let chance = play.random.below(6);
    let filled = if fit == Fit::Padded || chance == 0 {
        length
    } else if chance == 1 {
        play.moves.len() + play.random.within(1..=3)
    } else {
        1
    };
    let missing = filled.saturating_sub(play.moves.len());
    if play.random.one_in(2) {
        play.wander(missing);
    } else {
        play.moves.extend(play.random.picks(missing, &Move::ALL));
    }
    play.finish()
}

/// A game that reaches these places at about move `deadline`, and then makes the moves of `ending`.
fn staged(places: &[Peg], deadline: usize, ending: &[Move]) -> RefereedGame {
    let random = &mut Random::new(0, deadline);
    let mut play = GameBuilder::new(random, places.len());
    play.arrive(places, deadline);
    play.moves.extend(ending);
    play.finish()
}

pub fn edge_cases() -> Vec<NamedInput> {
    let wins = (DISKS.min()..=DISKS.max()).map(|disks| staged(&vec![3; disks], 0, &[]));
    let mut cases = vec![named("shortest-wins", GameList(wins.collect()))];
    cases.push(named("longest-games", GameList(longest())));
    // Long games that cross multiples of 64 kB, where a reader's buffer ends. Each is followed by a
    // tiny game, whose first line looks like a move.
    let tiny = RefereedGame { disks: 1, moves: vec![Move::new(1, 3)] };
    let pairs = longest().into_iter().cycle().take(6).flat_map(|game| [game, tiny.clone()]);
    cases.push(named("tiny-after-long", GameList(pairs.collect())));
    for step in Move::ALL {
        cases.push(named(format!("each-rule-{}-{}", step.from, step.to), each_rule(step)));
    }
    cases
}

/// Games that end in this move: from an empty peg, and with the extreme disks on top of both pegs.
fn each_rule(step: Move) -> GameList {
    let largest = DISKS.max();
    let on_top = [0, 1, 2, largest - 1, largest];
    let mut games = Vec::new();
    for moved in on_top {
        for covered in on_top.into_iter().filter(|&covered| covered != moved || moved == 0) {
            // Disk 0 stands for an empty peg.
            let mut places = vec![third(step.from, step.to); largest + 1];
            places[moved] = step.from;
            places[covered] = step.to;
            games.push(staged(&places[1..], 0, &[step]));
        }
    }
    GameList(games)
}

/// Games with the most moves there may be, decided by the first move, the last move or none.
fn longest() -> Vec<RefereedGame> {
    let mut nearly_won = vec![3; DISKS.max()];
    nearly_won[0] = 1;
    let mut opening = staged(&nearly_won, MOVES.max() - 9, &[]).moves;
    // Disk 1 goes to peg 2 and back, until one move is left.
    let mut peg = 1;
    while opening.len() < MOVES.max() - 1 {
        opening.push(Move::new(peg, 3 - peg));
        peg = 3 - peg;
    }
    let game = |parts: [&[Move]; 2]| RefereedGame { disks: DISKS.max(), moves: parts.concat() };
    vec![
        game([&opening, &[Move::new(peg, 3 - peg)]]),
        game([&opening, &[Move::new(peg, 3)]]),
        game([&opening, &[Move::new(3, peg)]]),
        game([&[Move::new(2, 3)], &opening]),
    ]
}

pub fn largest() -> GameList {
    let mut win = staged(&[3; DISKS.max()], MOVES.max(), &[]);
    win.moves.resize(MOVES.max(), Move::ALL[0]);
    GameList(vec![win; GAMES.max()])
}

struct GameBuilder<'a> {
    random: &'a mut Random,
    disks: usize,
    position: Position,
    moves: Vec<Move>,
}

impl GameBuilder<'_> {
    fn new(random: &mut Random, disks: usize) -> GameBuilder<'_> {
        GameBuilder { random, disks, position: Position::tower(disks, 1, 3), moves: Vec::new() }
    }

    fn finish(mut self) -> RefereedGame {
        self.moves.truncate(MOVES.max());
        RefereedGame { disks: self.disks, moves: self.moves }
    }

    /// Plays one scene, whose last move comes at about move `deadline` if there is time.
    fn scene(&mut self, deadline: usize) {
        let before_last = deadline.saturating_sub(1);
        match self.random.below(10) {
            0..=2 => self.arrive(&vec![3; self.disks], deadline),
            3..=4 if self.disks > 1 => self.clash(before_last),
            3..=6 => {
                let places = self.landmark();
                self.arrive(&places, before_last);
                let mut illegal = Move::ALL.to_vec();
                illegal.retain(|&step| self.position.check(step).is_err());
                self.moves.push(self.random.pick(&illegal));
            }
            _ => {
                let places = self.landmark();
                self.arrive(&places, deadline);
            }
        }
    }

    /// A position short of a win, of a kind that sloppy referees misjudge.
    fn landmark(&mut self) -> Vec<Peg> {
        let disks = self.disks;
        let random = &mut *self.random;
        let mut places = match random.below(7) {
            0 => self.position.places(),
            1 => random.picks(disks, &THREE_PEGS),
            2 => vec![1; disks],
            3 => vec![2; disks],
            4 => {
                let Move { from, to } = random.pick(&Move::ALL);
                random.picks(disks, &[from, to])
            }
            _ => vec![3; disks],
        };
        if places.iter().all(|&peg| peg == 3) {
            let any = random.below(disks);
            places[random.pick(&[0, any, disks - 1])] = random.pick(&[1, 2]);
        }
        places
    }

    /// Brings two chosen disks to the top by the deadline, and then puts the larger on the smaller.
    fn clash(&mut self, deadline: usize) {
        let disks = self.disks;
        let random = &mut *self.random;
        let larger = if random.one_in(3) { disks } else { random.within(2..=disks) };
        let smaller = if random.one_in(2) { larger - 1 } else { random.within(1..=larger - 1) };
        let clash @ Move { from, to } = random.pick(&Move::ALL);
        let mut places = vec![third(from, to); smaller - 1];
        places.push(to);
        places.extend(random.picks(larger - smaller - 1, &[to, third(from, to)]));
        places.push(from);
        places.extend(random.picks(disks - larger, &THREE_PEGS));
        self.arrive(&places, deadline);
        self.moves.push(clash);
    }

    /// Wanders for as long as the deadline allows, then takes the shortest way.
    fn arrive(&mut self, places: &[Peg], deadline: usize) {
        loop {
            let route = Route::new(&self.position.places(), places);
            // Each step away may have to be walked back.
            let spare = deadline.saturating_sub(self.moves.len() + route.length as usize) / 2;
            if spare == 0 {
                for step in route.moves() {
                    self.play(step);
                }
                return;
            }
            self.wander(spare);
        }
    }

    /// Random legal moves that never win.
    fn wander(&mut self, moves: usize) {
        let end = self.moves.len() + moves;
        while self.moves.len() < end {
            let Move { from, to } = self.random.pick(&Move::ALL);
            let Some(step) = self.position.move_between(from, to) else { continue };
            let wins = step.to == 3 && self.position.height(3) + 1 == self.disks;
            if !wins {
                self.play(step);
            }
        }
    }

    fn play(&mut self, step: Move) {
        self.position.play(step).expect("only legal moves are played");
        self.moves.push(step);
    }
}
