//! The commands that run no solution.

use super::{terminal, Call};
use crate::judge::{self, Verdict};
use crate::problems::{self, Case, Size};
use crate::random::Random;
use crate::{files, golden, text, Result};
use std::path::Path;

pub fn list(_call: &Call) -> Result<u8> {
    let lines = problems::ALL.iter().map(|problem| {
        let (id, title, seconds, megabytes) =
            (problem.id, problem.title, problem.seconds, problem.megabytes);
        format!(
            "{id:18}{title:40}{seconds} s  {megabytes:3} MB  {}\n",
            text::join(problem.rules.bounds(), ", ")
        )
    });
    terminal::print(&lines.collect::<String>()).map(|()| 0)
}

pub fn show(call: &Call) -> Result<u8> {
    terminal::print(call.problem()?.source).map(|()| 0)
}

pub fn answer(call: &Call) -> Result<u8> {
    let problem = call.problem()?;
    let input = files::read_from(std::io::stdin(), files::LARGEST_INPUT_MB);
    let input = input.map_err(|error| format!("cannot read the input: {error}"))?;
    let case = problem.case(input).map_err(|error| format!("bad input, {error}"))?;
    note_range(&case);
    terminal::print(&case.answer).map(|()| 0)
}

pub fn check(call: &Call) -> Result<u8> {
    let paths: Vec<&Path> = call.operands.iter().map(Path::new).collect();
    let case = golden::read_case(call.problem()?, paths[1], paths.get(3).copied())?;
    note_range(&case);
    let output = files::read(paths[2], files::LARGEST_OUTPUT_MB)?;
    let report = judge::compare(&case, text::without_bom(&output), false);
    terminal::warn(
        &(format!("{}  {}", report.verdict, report.message()).trim_end().to_string() + "\n"),
    );
    Ok(match report.verdict {
        Verdict::Accepted => 0,
        Verdict::PresentationError => 2,
        _ => 1,
    })
}

pub fn generate(call: &Call) -> Result<u8> {
    let (problem, seed) = (call.problem()?, call.seed()?);
    if !call.has("--seed") {
        terminal::warn(&format!("seed {seed}\n"));
    }
    let mut random = Random::new(seed, 0);
    let size = Size::at(random.within(0..=Size::FULL));
    terminal::print(&problem.rules.generate(&mut random, size)).map(|()| 0)
}

fn note_range(case: &Case) {
    if let Some(note) = &case.beyond_statement {
        terminal::warn(&format!("note: {note}\n"));
    }
}
