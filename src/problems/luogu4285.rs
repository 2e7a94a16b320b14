//! Luogu P4285: moves chosen by priority. The reference plays towers of one, two and three disks,
//! and continues their counts by the rule "next = a × last + b".

use super::shared::{
    word, Bound, Input, InputIterator, NamedInput, Reader, Reference, Rules, Size,
};
use crate::judge::{Answer, WithName};
use crate::messages::explanation::Explanation;
use crate::puzzle::{Move, PegNames, Position, THREE_PEGS};
use crate::site::{ours, Site, SiteLimits};
use crate::util::random::Random;
use crate::util::text;
use std::collections::BTreeMap;

pub const PROBLEM: Reference = Reference {
    id: "luogu4285",
    title: "moves chosen by priority",
    site_limits: SiteLimits { site: &Site::LUOGU, seconds: ours(1), megabytes: ours(128) },
    rules: &Rankings,
};

const DISKS: Bound = Bound::new("n", 1..=30, 1..=40);
const RANKINGS: usize = 720;

fn name(step: &Move) -> String {
    format!("{}{}", PegNames::Letters.of(step.from), PegNames::Letters.of(step.to))
}

struct Rankings;

impl Rules for Rankings {
    fn bounds(&self) -> Vec<Bound> {
        vec![DISKS]
    }

    fn read(&self, reader: &mut Reader) -> Result<Box<dyn Input>, String> {
        let disks = reader.number(&DISKS)?;
        let mut unranked = Move::ALL.to_vec();
        let mut ranking = Vec::new();
        while !unranked.is_empty() {
            let word = reader.word();
            let is_named = |step: &Move| word == Some(name(step).as_bytes());
            let Some(index) = unranked.iter().position(is_named) else {
                let choices = text::join(unranked.iter().map(name), " ");
                let rule = format!("the next move must be one of {choices}");
                return Err(Reader::unexpected(&rule, word));
            };
            ranking.push(unranked.remove(index));
        }
        Ok(Box::new(RankedGame { disks, ranking }))
    }

    fn edge_cases(&self) -> Vec<NamedInput> {
        let game = |name, disks, ranking| WithName::new(name, format!("{disks}\n{ranking}\n"));
        let mut cases = vec![
            game("doubling", DISKS.max(), "AB BC CA BA CB AC"),
            game("tripling", DISKS.max(), "AB BC CB AC BA CA"),
            game("largest", DISKS.max(), "AB BA CA BC CB AC"),
            game("past-31-bits", 20, "AB BA CA BC CB AC"),
            game("past-31-bits-tripling", 21, "AB BC CB AC BA CA"),
            game("past-32-bits", 21, "AB BA CA BC CB AC"),
        ];
        // Only the best move out of each peg matters, so there are eight kinds of ranking.
        let mut kinds = BTreeMap::new();
        let mut random = Random::new(0, 0);
        for disks in [2, 3, DISKS.max() - 1].repeat(60) {
            let game = RankedGame::new(disks, random.below(RANKINGS));
            let best_from = |peg| game.ranking.iter().find(|step| step.from == peg).map(name);
            let kind = text::join(THREE_PEGS.into_iter().filter_map(best_from), "-");
            kinds.insert(format!("{kind}-{disks:02}"), game.text());
        }
        cases.extend(kinds.into_iter().map(|(name, content)| WithName::new(name, content)));
        cases
    }

    fn generate(&self, random: &mut Random, size: Size) -> String {
        RankedGame::new(DISKS.pick(random, size), random.below(RANKINGS)).text()
    }

    fn every_input(&self, max_n: usize) -> InputIterator<'_> {
        let games = |disks| (0..RANKINGS).map(move |number| RankedGame::new(disks, number).text());
        Box::new((DISKS.min()..=DISKS.max().min(max_n)).flat_map(games))
    }
}

#[derive(Clone)]
struct RankedGame {
    disks: usize,
    ranking: Vec<Move>,
}

/// One more disk turns m moves into `factor * m + extra`.
struct Growth {
    factor: i128,
    extra: i128,
}

impl RankedGame {
    fn new(disks: usize, mut ranking_number: usize) -> RankedGame {
        let mut unranked = Move::ALL.to_vec();
        let mut ranking = Vec::new();
        for choices in (1..=unranked.len()).rev() {
            ranking.push(unranked.remove(ranking_number % choices));
            ranking_number /= choices;
        }
        RankedGame { disks, ranking }
    }

    fn play(&self, disks: usize) -> impl Iterator<Item = Move> + '_ {
        let mut position = Position::tower(disks, 1, 3);
        let mut last_disk = 0;
        std::iter::from_fn(move || {
            if position.tower_peg().is_some_and(|peg| peg != 1) {
                return None;
            }
            let mut ranked = self.ranking.iter().copied();
            let step =
                ranked.find(|&step| position.check(step).is_ok_and(|disk| disk != last_disk))?;
            last_disk = position.play(step).ok()?;
            Some(step)
        })
    }

    fn growth(&self) -> Growth {
        let [one, two, three] = [1, 2, 3].map(|disks| self.play(disks).count() as i128);
        let factor = (three - two) / (two - one);
        Growth { factor, extra: two - factor * one }
    }
}

impl Input for RankedGame {
    fn text(&self) -> String {
        format!("{}\n{}\n", self.disks, text::join(self.ranking.iter().map(name), " "))
    }

    fn answer(&self) -> Answer {
        const SHOWN: usize = 20;
        let Growth { factor, extra } = self.growth();
        let moves = (1..self.disks).fold(1, |moves, _| factor * moves + extra);
        let game = self.clone();
        word::answer(moves, move |_| {
            let opening = game.play(game.disks).take(SHOWN).map(|step| name(&step));
            let more = if moves > SHOWN as i128 { " …" } else { "" };
            let growth = format!("here one more disk turns m moves into {factor}m + {extra}");
            let played = format!("  The ranking plays {}{more}\n", text::join(opening, " "));
            Explanation::new(format!("the count is {moves}: {growth}")).with(played)
        })
    }

    fn smaller(&self) -> InputIterator<'_> {
        let fewer =
            DISKS.lesser_counts(self.disks).map(|disks| RankedGame { disks, ..self.clone() });
        let tidier = (1..self.ranking.len()).map(|place| {
            let mut ranking = self.ranking.clone();
            ranking.swap(place - 1, place);
            RankedGame { disks: self.disks, ranking }
        });
        Box::new(fewer.chain(tidier).map(|game| game.text()))
    }
}
