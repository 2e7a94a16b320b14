//! HackerRank "Gena Playing Hanoi": four pegs, from any position. The reference searches all
//! positions breadth first from the goal, once for each n.

use super::shared::{edges_and_generated, one_word};
use super::{Bound, Candidates, Convention, Fault, Input, Problem, Reader, Rules, Size, Space};
use crate::puzzle::{Move, Names, Peg, Position};
use crate::random::Random;
use crate::{text, Result};
use std::collections::VecDeque;
use std::fmt;
use std::sync::OnceLock;

pub const PROBLEM: Problem = Problem {
    id: "hackerrank_gena",
    title: "four pegs, from any position",
    source: include_str!("../../bin/hackerrank_gena.rs"),
    seconds: 1,
    megabytes: 128,
    convention: Convention::OutputFile("OUTPUT_PATH"),
    rules: &Positions,
};

const DISKS: Bound = Bound::new("n", 1..=10, 0..=12);
const PEG: Bound = Bound::new("a peg", 1..=4, 1..=4);
const PEGS: [Peg; 4] = [1, 2, 3, 4];

struct Positions;

impl Rules for Positions {
    fn bounds(&self) -> Vec<Bound> {
        vec![DISKS]
    }

    fn read(&self, reader: &mut Reader) -> Result<Box<dyn Input>> {
        let places = (0..reader.number(&DISKS)?).map(|_| Ok(reader.number(&PEG)? as Peg));
        Ok(Box::new(Scattered(places.collect::<Result<_>>()?)))
    }

    fn test_inputs(&self) -> Vec<(String, String)> {
        let tower = |peg| Scattered(vec![peg; DISKS.max]).to_string();
        let buried = Scattered([vec![1; DISKS.max - 1], vec![4]].concat()).to_string();
        edges_and_generated(
            self,
            vec![("at-home", tower(1)), ("home-is-taken", buried), ("largest", tower(4))],
        )
    }

    fn generate(&self, random: &mut Random, size: Size) -> String {
        let disks = DISKS.pick(random, size);
        let pegs = if random.one_in(2) { PEGS.to_vec() } else { random.picks(2, &PEGS) };
        Scattered(random.picks(disks, &pegs)).to_string()
    }

    fn space(&self) -> Option<Space> {
        let with_fewer_than =
            |disks: usize| (DISKS.min..disks).map(|disks| 1 << (2 * disks)).sum::<usize>();
        let nth = move |index| {
            let disks = (DISKS.min..)
                .find(|&disks| index < with_fewer_than(disks + 1))
                .unwrap_or(DISKS.max);
            let code = index - with_fewer_than(disks);
            Scattered((0..disks).map(|disk| PEGS[code >> (2 * disk) & 3]).collect()).to_string()
        };
        Some(Space { count: with_fewer_than(DISKS.max + 1), nth: Box::new(nth) })
    }
}

/// A position's code has two bits a disk, disk 1 lowest. The goal is 0.
fn neighbours(code: usize, disks: usize) -> impl Iterator<Item = (Move, usize)> {
    let mut top = [disks; 4];
    (0..disks).rev().for_each(|disk| top[code >> (2 * disk) & 3] = disk);
    let pairs =
        (0..16).map(|pair| (pair / 4, pair % 4)).filter(move |&(from, to)| top[from] < top[to]);
    pairs.map(move |(from, to)| {
        (Move::new(PEGS[from], PEGS[to]), code ^ (from ^ to) << (2 * top[from]))
    })
}

fn distances(disks: usize) -> &'static [u8] {
    const SIZES: usize = DISKS.tolerated.1 + 1;
    static TABLES: [OnceLock<Vec<u8>>; SIZES] = [const { OnceLock::new() }; SIZES];
    TABLES[disks].get_or_init(|| {
        let (mut distances, mut queue) = (vec![u8::MAX; 1 << (2 * disks)], VecDeque::from([0]));
        distances[0] = 0;
        while let Some(code) = queue.pop_front() {
            for (_, next) in neighbours(code, disks) {
                if distances[next] == u8::MAX {
                    distances[next] = distances[code] + 1;
                    queue.push_back(next);
                }
            }
        }
        distances
    })
}

/// The peg of each disk.
struct Scattered(Vec<Peg>);

impl Scattered {
    fn shortest_way(&self) -> Vec<Move> {
        let (disks, mut way) = (self.0.len(), Vec::new());
        let distances = distances(disks);
        let mut code = self.0.iter().rev().fold(0, |code, &peg| 4 * code + usize::from(peg) - 1);
        while let Some((step, next)) =
            neighbours(code, disks).find(|&(_, next)| distances[next] < distances[code])
        {
            way.push(step);
            code = next;
        }
        way
    }
}

impl fmt::Display for Scattered {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}\n{}", self.0.len(), text::join(&self.0, " "))
    }
}

impl Input for Scattered {
    fn answer(&self) -> String {
        format!("{}\n", self.shortest_way().len())
    }

    fn explain(&self, output: &[u8], answer: &str) -> Option<Fault> {
        let way = self.shortest_way();
        let mut picture = Position::new(&self.0, 4).draw(Names::Numbers);
        if !way.is_empty() {
            let moves =
                text::join(way.iter().map(|step| format!("{}→{}", step.from, step.to)), " ");
            picture += &format!("\n  One shortest way: {moves}\n");
        }
        let fewest = text::count(way.len(), "move");
        one_word::explain(output, answer, picture, |word| match word.parse::<usize>() {
            Ok(got) if got < way.len() => {
                format!("{got} is too few: gathering the disks on peg 1 takes {fewest}")
            }
            _ => format!("the disks can be gathered on peg 1 in {fewest}"),
        })
    }

    fn smaller(&self) -> Candidates<'_> {
        let with = |disk: usize, instead: &[Peg]| {
            Scattered([&self.0[..disk], instead, &self.0[disk + 1..]].concat())
        };
        let disks = (0..self.0.len()).rev();
        let lower_pegs = disks.clone().flat_map(move |disk| PEGS.map(|peg| with(disk, &[peg])));
        Box::new(
            disks
                .map(move |disk| with(disk, &[]))
                .chain(lower_pegs)
                .map(|smaller| smaller.to_string()),
        )
    }
}
