//! ZOJ 2954: referee games. This file reads them and explains wrong answers.

mod game;
mod generate;
mod shrink;

use super::{
    named, Bound, Candidates, Fault, Input, Limit, NamedInput, Problem, Reader, Rules, Site, Size,
};
use crate::puzzle::{Move, Names, Peg};
use crate::random::Random;
use crate::{text, Result};
use game::{Game, Outcome};
use std::fmt;

pub const PROBLEM: Problem = Problem {
    id: "zoj2954",
    title: "referee a game",
    source: include_str!("../../../bin/zoj2954.rs"),
    site: &Site::USUAL,
    seconds: Limit::Published(2),
    megabytes: Limit::Published(64),
    rules: &Referee,
};

const GAMES: Bound = Bound::new("T", 1..=55, 0..=1_000_000);
const DISKS: Bound = Bound::new("n", 1..=10, 1..=16);
const MOVES: Bound = Bound::new("m", 1..=12_000, 0..=10_000_000);
const PEG: Bound = Bound::new("a peg", 1..=3, 0..=Peg::MAX as u64);

struct Referee;

impl Rules for Referee {
    fn bounds(&self) -> Vec<Bound> {
        vec![GAMES, DISKS, MOVES]
    }

    fn read(&self, reader: &mut Reader) -> Result<Box<dyn Input>> {
        let games = (1..=reader.number(&GAMES)?)
            .map(|number| read_game(reader).map_err(|error| format!("game {number}: {error}")));
        Ok(Box::new(Games(games.collect::<Result<_>>()?)))
    }

    fn edge_cases(&self) -> Vec<NamedInput> {
        let mut cases = vec![
            named("shortest-wins", generate::shortest_wins()),
            named("longest-games", generate::longest()),
        ];
        for step in Move::ALL {
            cases.push(named(
                format!("each-rule-{}-{}", step.from, step.to),
                generate::each_rule(step),
            ));
        }
        cases
    }

    fn test_inputs(&self) -> Vec<NamedInput> {
        let largest = vec![named("largest", generate::largest())];
        [self.edge_cases(), largest, self.seeded_inputs()].concat()
    }

    fn generate(&self, random: &mut Random, size: Size) -> String {
        generate::games(random, size).to_string()
    }
}

fn read_game(reader: &mut Reader) -> Result<Game> {
    let disks = reader.number(&DISKS)?;
    let mut moves = Vec::new();
    for _ in 0..reader.number(&MOVES)? {
        let step = Move::new(reader.number(&PEG)? as Peg, reader.number(&PEG)? as Peg);
        if step.from == step.to {
            reader.note(|| "a move from a peg to itself is beyond the statement".into());
        }
        moves.push(step);
    }
    Ok(Game { disks, moves })
}

struct Games(Vec<Game>);

impl fmt::Display for Games {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", self.0.len())?;
        self.0.iter().try_for_each(|game| game.fmt(out))
    }
}

impl Input for Games {
    fn answer(&self) -> String {
        self.0.iter().map(|game| format!("{}\n", game.referee().answer())).collect()
    }

    fn explain(&self, output: &[u8], _answer: &str) -> Option<Fault> {
        let mut rows = text::rows(output);
        let mut unplayed = 0;
        for (game, number) in self.0.iter().zip(1..) {
            let ruling = game.referee();
            let row = rows.next();
            if row.is_some_and(|row| row.says(ruling.answer().to_string())) {
                unplayed = game.moves.len() - ruling.played;
                continue;
            }
            let why = match ruling.outcome {
                Outcome::Won => format!("move {} completes the tower on peg 3", ruling.played),
                Outcome::Lost(illegal) => {
                    format!("move {} {}", ruling.played, illegal.describe(Names::Numbers))
                }
                Outcome::Open => {
                    "no move is illegal and the tower never stands on peg 3".to_string()
                }
            };
            let got = row.map_or("nothing".to_string(), |row| text::preview(row.text));
            let reason =
                format!("game {number}: {why}, so the answer is {} (got {got})", ruling.answer());
            let mut picture = ruling.position.draw(Names::Numbers);
            if unplayed > 0 {
                let earlier = number - 1;
                let unplayed = text::count(unplayed, "move");
                picture += &format!(
                    "\n  Game {earlier} was decided with {unplayed} to go. Was all of it read?\n"
                );
            }
            return Some(Fault::new(row.map(|row| row.line), reason).with(picture));
        }
        let reason = format!("the output goes on after the {}", text::count(self.0.len(), "game"));
        rows.next().map(|row| Fault::new(Some(row.line), reason))
    }

    fn smaller(&self) -> Candidates<'_> {
        Box::new(shrink::smaller(&self.0).map(|games| Games(games).to_string()))
    }
}
