//! HackerRank "Gena Playing Hanoi": four pegs, from any position. The reference searches all
//! positions breadth first from the goal, once for each n.

use super::shared::{
    named, word, Bound, Input, InputIterator, NamedInput, Reader, Reference, Rules, Size,
};
use crate::judge::Answer;
use crate::messages::explanation::Explanation;
use crate::puzzle::{Move, Peg, PegNames, Position};
use crate::site::{second_hand, Site, SiteLimits};
use crate::util::random::Random;
use crate::util::text;
use std::collections::VecDeque;
use std::sync::OnceLock;

pub const PROBLEM: Reference = Reference {
    id: "hackerrank_gena",
    title: "four pegs, from any position",
    site_limits: SiteLimits {
        site: &Site::HACKERRANK,
        seconds: second_hand(3),
        megabytes: second_hand(512),
    },
    rules: &FourPegPositions,
};

const DISKS: Bound = Bound::new("n", 1..=10, 0..=12);
const PEG: Bound = Bound::new("a peg", 1..=4, 1..=4);
const PEGS: [Peg; 4] = [1, 2, 3, 4];

struct FourPegPositions;

impl Rules for FourPegPositions {
    fn bounds(&self) -> Vec<Bound> {
        vec![DISKS]
    }

    fn read(&self, reader: &mut Reader) -> Result<Box<dyn Input>, String> {
        let mut places = Vec::new();
        for _ in 0..reader.number(&DISKS)? {
            places.push(reader.number(&PEG)? as Peg);
        }
        Ok(Box::new(Scattered(places)))
    }

    fn edge_cases(&self) -> Vec<NamedInput> {
        let mut cases = vec![
            named("at-home", tower(1)),
            named("home-is-taken", largest_apart(1, 4)),
            named("largest-at-home", largest_apart(3, 1)),
            named("largest", tower(4)),
        ];
        for peg in [2, 3, 4] {
            cases.push(named(format!("one-disk-on-{peg}"), Scattered(vec![peg])));
            cases.push(named(format!("smallest-on-{peg}"), Scattered(vec![peg, 1, 1])));
            let small_tower = Scattered(vec![peg; 3 + usize::from(peg)]);
            cases.push(named(format!("small-tower-on-{peg}"), small_tower));
        }
        cases
    }

    fn generate(&self, random: &mut Random, size: Size) -> String {
        let disks = DISKS.pick(random, size);
        let pegs = if random.one_in(2) { PEGS.to_vec() } else { random.picks(2, &PEGS) };
        Scattered(random.picks(disks, &pegs)).text()
    }

    fn every_input(&self, max_n: usize) -> InputIterator<'_> {
        Box::new((DISKS.min()..=DISKS.max().min(max_n)).flat_map(every_position))
    }
}

fn tower(peg: Peg) -> Scattered {
    Scattered(vec![peg; DISKS.max()])
}

fn largest_apart(rest: Peg, largest: Peg) -> Scattered {
    let mut places = vec![rest; DISKS.max() - 1];
    places.push(largest);
    Scattered(places)
}

fn every_position(disks: usize) -> impl Iterator<Item = String> {
    (0..1usize << (2 * disks)).map(move |code| {
        let places = (0..disks).map(|disk| PEGS[code >> (2 * disk) & 3]);
        Scattered(places.collect()).text()
    })
}

/// A position's code has two bits for each disk, disk 1 lowest. The goal is 0.
/// Returns each pair of pegs, as a move, with the code after it. Two empty pegs change nothing.
fn neighbours(code: usize, disks: usize) -> [(Move, usize); 6] {
    let mut top = [disks; 4];
    for disk in (0..disks).rev() {
        top[(code >> (2 * disk)) & 3] = disk;
    }
    let between = |one: usize, other: usize| {
        let (from, to) = if top[one] < top[other] { (one, other) } else { (other, one) };
        let change = if top[from] < disks { (from ^ to) << (2 * top[from]) } else { 0 };
        (Move { from: PEGS[from], to: PEGS[to] }, code ^ change)
    };
    [between(0, 1), between(0, 2), between(0, 3), between(1, 2), between(1, 3), between(2, 3)]
}

fn distances(disks: usize) -> &'static [u8] {
    const SIZES: usize = DISKS.most_tolerated as usize + 1;
    static TABLES: [OnceLock<Vec<u8>>; SIZES] = [const { OnceLock::new() }; SIZES];
    TABLES[disks].get_or_init(|| {
        let mut table = vec![u8::MAX; 1 << (2 * disks)];
        let distances = table.as_mut_slice();
        distances[0] = 0;
        let mut queue = VecDeque::from([0]);
        while let Some(code) = queue.pop_front() {
            for &(_, next) in &neighbours(code, disks) {
                if distances[next] == u8::MAX {
                    distances[next] = distances[code] + 1;
                    queue.push_back(next);
                }
            }
        }
        table
    })
}

/// The peg of each disk.
struct Scattered(Vec<Peg>);

impl Scattered {
    /// The same position with one disk replaced by none, or by one on another peg.
    fn with(&self, disk: usize, instead: &[Peg]) -> Scattered {
        Scattered([&self.0[..disk], instead, &self.0[disk + 1..]].concat())
    }
    fn shortest_way(&self) -> Vec<Move> {
        let disks = self.0.len();
        let mut way = Vec::new();
        let distances = distances(disks);
        let mut code = self.0.iter().rev().fold(0, |code, &peg| 4 * code + usize::from(peg) - 1);
        while code != 0 {
            let is_nearer = |&(_, next): &(Move, usize)| distances[next] < distances[code];
            let (step, next) =
                neighbours(code, disks).into_iter().find(is_nearer).expect("a way exists");
            way.push(step);
            code = next;
        }
        way
    }
}

impl Input for Scattered {
    fn text(&self) -> String {
        format!("{}\n{}\n", self.0.len(), text::join(&self.0, " "))
    }

    fn answer(&self) -> Answer {
        let start = Position::new(&self.0, 4);
        let way = self.shortest_way();
        word::answer(way.len(), move |word| {
            let mut picture = start.draw(PegNames::Numbers);
            if !way.is_empty() {
                let moves = text::join(way.iter().map(|it| format!("{}→{}", it.from, it.to)), " ");
                picture += &text::paragraph(&format!("One shortest way: {moves}"));
            }
            let fewest = text::count(way.len(), "move");
            let too_few = "is too few: gathering the disks on peg 1 takes";
            let reason = match word.parse::<usize>() {
                Ok(got) if got < way.len() => format!("{got} {too_few} {fewest}"),
                _ => format!("the disks can be gathered on peg 1 in {fewest}"),
            };
            Explanation::new(reason).with(picture)
        })
    }

    fn smaller(&self) -> InputIterator<'_> {
        let disks = (0..self.0.len()).rev();
        let lower_pegs =
            disks.clone().flat_map(move |disk| PEGS.map(|peg| self.with(disk, &[peg])));
        let one_less = disks.map(move |disk| self.with(disk, &[]));
        Box::new(one_less.chain(lower_pegs).map(|smaller| smaller.text()))
    }
}
