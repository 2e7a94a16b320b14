//! `hanoi replay`

use super::{terminal, Call, Json};
use crate::puzzle::film;
use crate::replay::{self, Replayed};
use crate::{files, text, Result};
use std::io::{self, IsTerminal};

pub fn run(call: &Call) -> Result<u8> {
    let disks = call.count("--disks", 1..=63)?;
    let pegs = call.value("--pegs").map(|pegs| pegs.to_string_lossy());
    let pegs = pegs.as_deref().map(three_names).transpose()?;
    let bytes = match call.operands.first().filter(|&path| path != "-") {
        Some(path) => files::read(path.as_ref(), files::LARGEST_OUTPUT_MB)?,
        None => {
            if io::stdin().is_terminal() {
                let key = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                terminal::warn(&format!("Type or paste the moves, then end them with {key}.\n"));
            }
            files::read_stdin(files::LARGEST_OUTPUT_MB)?
        }
    };
    let list = text::utf8(&bytes).map_err(|error| format!("the move list {error}"))?;
    let replayed = replay::replay(list, disks, pegs)?;
    if call.has("--json") {
        json(&replayed).print()?;
    } else {
        terminal::print(&report(&replayed, disks.is_some()))?;
    }
    Ok((replayed.verdict != "shortest").into())
}

fn three_names(list: &str) -> Result<[&str; 3]> {
    let names: Vec<&str> = list.split(',').map(str::trim).collect();
    let differ = |one: &str, other: &str| !one.is_empty() && !one.eq_ignore_ascii_case(other);
    match names[..] {
        [start, spare, goal]
            if differ(start, spare) && differ(spare, goal) && differ(goal, start) =>
        {
            Ok([start, spare, goal])
        }
        _ => Err(format!(
            "--pegs must be three different names, as START,SPARE,GOAL, found \"{}\"",
            text::preview(list)
        )),
    }
}

fn report(replayed: &Replayed, disks_were_given: bool) -> String {
    let moves = text::count(replayed.moves.len(), "move");
    let disks = text::count(replayed.disks, "disk");
    let why = if disks_were_given { "as given" } else { "the fewest that need so many" };
    let mut page =
        format!("Read {moves}, and took {disks} ({why}) on peg {}.\n\n", replayed.names.of(1));
    let mut drawn = 0;
    for stretch in replayed.stretches() {
        if stretch.start > drawn {
            page += &format!("  … {} …\n\n", text::count(stretch.start - drawn, "move"));
        }
        drawn = stretch.end;
        page += &film::draw(&replayed.frames(stretch), replayed.names, terminal::highlight);
    }
    if !replayed.lines.is_empty() {
        page += &format!("{}\n", replayed.lines);
    }
    page += &terminal::note_lines(&replayed.notes);
    let label = replayed.verdict[..1].to_uppercase() + &replayed.verdict[1..];
    page += text::paragraph(&format!("{label}: {}", replayed.reason)).trim_start();
    page + &diagnosis(replayed)
}

fn diagnosis(replayed: &Replayed) -> String {
    replayed.diagnosis.as_ref().map_or(String::new(), |diagnosis| format!("\n{}", diagnosis.text))
}

fn json(replayed: &Replayed) -> Json {
    let message = format!("{}\n{}", replayed.reason, diagnosis(replayed));
    let slip = replayed.diagnosis.as_ref().and_then(|diagnosis| diagnosis.place);
    Json::Object(vec![
        ("verdict", replayed.verdict.into()),
        ("disks", Json::Number(replayed.disks as u64)),
        ("moves", Json::Number(replayed.moves.len() as u64)),
        ("message", message.trim_end().into()),
        ("notes", Json::texts(&replayed.notes)),
        ("slip", slip.map_or(Json::Null, Json::from)),
    ])
}
