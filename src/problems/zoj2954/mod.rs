//! ZOJ 2954: referee games. The reference is a plain simulation on stacks.

mod game;
mod generate;
mod shrink;

use super::shared::{
    named, Bound, Input, InputIterator, NamedInput, Reader, Reference, Rules, Size,
};
use crate::judge::Answer;
use crate::messages::explanation::Explanation;
use crate::puzzle::{Move, Peg, PegNames};
use crate::site::{published, Site, SiteLimits};
use crate::util::random::Random;
use crate::util::text;
use game::{GameList, GameResult, RefereedGame, DISKS, GAMES, MOVES};

pub const PROBLEM: Reference = Reference {
    id: "zoj2954",
    title: "referee a game",
    site_limits: SiteLimits { site: &Site::ZOJ, seconds: published(2), megabytes: published(64) },
    rules: &Referee,
};

const PEG: Bound = Bound::new("a peg", 1..=3, 0..=Peg::MAX as u64);

struct Referee;

impl Rules for Referee {
    fn bounds(&self) -> Vec<Bound> {
        vec![GAMES, DISKS, MOVES]
    }

    fn read(&self, reader: &mut Reader) -> Result<Box<dyn Input>, String> {
        let mut games = Vec::new();
        for number in 1..=reader.number(&GAMES)? {
            games.push(read_game(reader).map_err(|error| format!("game {number}: {error}"))?);
        }
        Ok(Box::new(GameList(games)))
    }

    fn edge_cases(&self) -> Vec<NamedInput> {
        generate::edge_cases()
    }

    fn test_inputs(&self) -> Vec<NamedInput> {
        let largest = vec![named("largest", generate::largest())];
        [self.edge_cases(), largest, self.seeded_inputs()].concat()
    }

    fn generate(&self, random: &mut Random, size: Size) -> String {
        generate::games(random, size).text()
    }
}

fn read_game(reader: &mut Reader) -> Result<RefereedGame, String> {
    let disks = reader.number(&DISKS)?;
    let count = reader.number(&MOVES)?;
    let mut moves = Vec::with_capacity(count.min(MOVES.max()));
    for _ in 0..count {
        let step = Move::new(reader.number(&PEG)? as Peg, reader.number(&PEG)? as Peg);
        if step.from == step.to {
            reader.note(|| "a move from a peg to itself is beyond the statement".into());
        }
        moves.push(step);
    }
    Ok(RefereedGame { disks, moves })
}

impl Input for GameList {
    fn text(&self) -> String {
        let all_lines: usize = self.0.iter().map(|game| game.moves.len() + 3).sum();
        let mut lines = String::with_capacity(all_lines * "1 3\n".len());
        lines += &format!("{}\n", self.0.len());
        for RefereedGame { disks, moves } in &self.0 {
            lines += &format!("{disks} {}\n", moves.len());
            for step in moves {
                text::push_number(&mut lines, step.from.into());
                lines.push(' ');
                text::push_number(&mut lines, step.to.into());
                lines.push('\n');
            }
        }
        lines
    }

    fn answer(&self) -> Answer {
        let rulings: Vec<GameResult> = self.0.iter().map(RefereedGame::referee).collect();
        let text = rulings.iter().map(|ruling| format!("{}\n", ruling.answer)).collect();
        Answer::explained(text, move |output, _| first_fault(&rulings, output))
    }

    fn smaller(&self) -> InputIterator<'_> {
        Box::new(shrink::smaller(&self.0).map(|games| GameList(games).text()))
    }
}

fn first_fault(rulings: &[GameResult], output: &str) -> Option<Explanation> {
    let mut lines = text::filled_lines(output.as_bytes());
    for (index, ruling) in rulings.iter().enumerate() {
        let line = lines.next();
        let answer = ruling.answer;
        if line.is_some_and(|line| line.says(answer.to_string())) {
            continue;
        }
        let got = line.map_or("nothing".to_string(), |line| text::preview(line.text));
        let number = index + 1;
        let why = &ruling.reason;
        let reason = format!("game {number}: {why}, so the answer is {answer} (got {got})");
        let mut picture = ruling.position.draw(PegNames::Numbers);
        if index > 0 && rulings[index - 1].unplayed > 0 {
            let left = text::count(rulings[index - 1].unplayed, "move");
            picture +=
                &format!("  Game {index} was decided with {left} to go. Was all of it read?\n");
        }
        return Some(Explanation::new(reason).at(line.map(|line| line.number)).with(picture));
    }
    let reason = format!("the output goes on after the {}", text::count(rulings.len(), "game"));
    lines.next().map(|line| Explanation::new(reason).at(Some(line.number)))
}
