//! Luogu P4285: moves chosen by priority. The reference plays towers of one, two and three disks,
//! and continues their counts by the rule "next = a × last + b".

use super::shared::{edges_and_generated, one_word};
use super::{Bound, Candidates, Convention, Fault, Input, Problem, Reader, Rules, Size, Space};
use crate::puzzle::{Move, Names, Position};
use crate::random::Random;
use crate::{text, Result};
use std::fmt;

pub const PROBLEM: Problem = Problem {
    id: "luogu4285",
    title: "moves chosen by priority",
    source: include_str!("../../bin/luogu4285.rs"),
    seconds: 1,
    megabytes: 128,
    convention: Convention::StandardStreams,
    rules: &Rankings,
};

const DISKS: Bound = Bound::new("n", 1..=30, 1..=40);
const RANKINGS: usize = 720;

fn name(step: &Move) -> String {
    format!("{}{}", Names::Letters.of(step.from), Names::Letters.of(step.to))
}

struct Rankings;

impl Rules for Rankings {
    fn bounds(&self) -> Vec<Bound> {
        vec![DISKS]
    }

    fn read(&self, reader: &mut Reader) -> Result<Box<dyn Input>> {
        let disks = reader.number(&DISKS)?;
        let (mut unranked, mut ranking) = (Move::ALL.to_vec(), Vec::new());
        while !unranked.is_empty() {
            let word = reader.word();
            let Some(index) = unranked.iter().position(|step| word == Some(name(step).as_bytes()))
            else {
                let choices = text::join(unranked.iter().map(name), " ");
                return Err(Reader::unexpected(
                    &format!("the next move must be one of {choices}"),
                    word,
                ));
            };
            ranking.push(unranked.remove(index));
        }
        Ok(Box::new(RankedGame { disks, ranking }))
    }

    fn test_inputs(&self) -> Vec<(String, String)> {
        let tallest = |ranking| format!("{}\n{ranking}\n", DISKS.max);
        let edges = vec![
            ("doubling", tallest("AB BC CA BA CB AC")),
            ("tripling", tallest("AB BC CB AC BA CA")),
            ("largest", tallest("AB BA CA BC CB AC")),
        ];
        edges_and_generated(self, edges)
    }

    fn generate(&self, random: &mut Random, size: Size) -> String {
        RankedGame::new(DISKS.pick(random, size), random.below(RANKINGS)).to_string()
    }

    fn space(&self) -> Option<Space> {
        let nth =
            |index| RankedGame::new(DISKS.min + index / RANKINGS, index % RANKINGS).to_string();
        Some(Space { count: DISKS.max * RANKINGS, nth: Box::new(nth) })
    }
}

struct RankedGame {
    disks: usize,
    ranking: Vec<Move>,
}

impl RankedGame {
    fn new(disks: usize, mut ranking_number: usize) -> RankedGame {
        let mut unranked = Move::ALL.to_vec();
        let ranking = (1..=unranked.len()).rev().map(|choices| {
            let index = ranking_number % choices;
            ranking_number /= choices;
            unranked.remove(index)
        });
        RankedGame { disks, ranking: ranking.collect() }
    }

    fn play(&self, disks: usize) -> impl Iterator<Item = Move> + '_ {
        let (mut position, mut last_disk) = (Position::tower(disks, 1, 3), 0);
        std::iter::from_fn(move || {
            let allowed = |&&step: &&Move| position.check(step).is_ok_and(|disk| disk != last_disk);
            let finished = position.tower_peg().is_some_and(|peg| peg != 1);
            let step = *self.ranking.iter().find(allowed).filter(|_| !finished)?;
            last_disk = position.play(step).ok()?;
            Some(step)
        })
    }

    fn growth(&self) -> (i128, i128) {
        let [one, two, three] = [1, 2, 3].map(|disks| self.play(disks).count() as i128);
        let factor = (three - two) / (two - one);
        (factor, two - factor * one)
    }
}

impl fmt::Display for RankedGame {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}\n{}", self.disks, text::join(self.ranking.iter().map(name), " "))
    }
}

impl Input for RankedGame {
    fn answer(&self) -> String {
        let (factor, extra) = self.growth();
        format!("{}\n", (1..self.disks).fold(1, |moves, _| factor * moves + extra))
    }

    fn explain(&self, output: &[u8], answer: &str) -> Option<Fault> {
        const SHOWN: usize = 20;
        let opening = text::join(self.play(self.disks).take(SHOWN).map(|step| name(&step)), " ");
        let more = self.play(self.disks).nth(SHOWN).map_or("", |_| " …");
        let ((factor, extra), moves) = (self.growth(), answer.trim_end());
        one_word::explain(output, answer, format!("  The ranking plays {opening}{more}\n"), |_| {
            format!(
                "the count is {moves}: here one more disk turns m moves into {factor}m + {extra}"
            )
        })
    }

    fn smaller(&self) -> Candidates<'_> {
        let fewer = DISKS
            .lesser(self.disks)
            .map(|disks| RankedGame { disks, ranking: self.ranking.clone() });
        let tidier = (1..self.ranking.len()).map(|place| {
            let mut ranking = self.ranking.clone();
            ranking.swap(place - 1, place);
            RankedGame { disks: self.disks, ranking }
        });
        Box::new(fewer.chain(tidier).map(|game| game.to_string()))
    }
}
