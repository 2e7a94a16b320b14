//! The commands that run no solution. Each returns its exit status.

use super::arguments::Call;
use super::collection;
use super::terminal::{self, print};
use super::usage::SEED;
use crate::files::{self, LARGEST_INPUT_MB};
use crate::harness::os;
use crate::judge::plan::{self, Planned};
use crate::problems::{self, Reference, Size};
use crate::random::Random;
use crate::site::Terms;
use crate::{notes, text, Result};
use std::path::Path;

pub fn list() -> Result<u8> {
    let mut lines = String::new();
    for Reference { id, title, terms, rules } in problems::ALL {
        let limits = format!("{} s  {:4} MB", terms.seconds.amount, terms.megabytes.amount);
        let bounds = text::join(rules.bounds(), ", ");
        lines += &format!("{id:18}{title:41}{limits}  {bounds}\n");
    }
    for id in &collection::ids()[problems::ALL.len()..] {
        lines += &format!("{:17} your own submission\n", text::escape(id));
    }
    print(&lines)
}

pub fn show(call: &Call) -> Result<u8> {
    let task = collection::task(&call.id()?)?;
    print(&files::read_text(task.solution.path(), LARGEST_INPUT_MB)?)
}

/// What `hanoi info` prints.
pub fn describe(problem: &'static Reference) -> Result<String> {
    let task = collection::task(problem.id)?;
    let source = files::read_text(task.solution.path(), LARGEST_INPUT_MB).unwrap_or_default();
    let mut text = String::new();
    // The submission's header states the task and the formats, before it gives the idea away.
    let header = source.split("// Idea:").next().unwrap_or_default();
    for line in header.lines().take_while(|line| line.starts_with("//")) {
        text += line.strip_prefix("// ").unwrap_or_default();
        text.push('\n');
    }
    let Reference { id, terms: Terms { seconds, megabytes, .. }, .. } = problem;
    text += &format!("Limits of {id}\n  time: {} s ({})\n", seconds.amount, seconds.origin);
    text += &format!("  memory: {} MB ({})\n", megabytes.amount, megabytes.origin);
    for bound in problem.rules.bounds() {
        text += &format!("  {bound}{}\n", bound.stretch("your own inputs may have"));
    }
    let sample = plan::usual(&task, None)?[0].content.load(problem)?;
    let input = text::indent(&sample.input);
    let output = text::indent(sample.answer_text());
    Ok(format!("{text}\nSample input\n{input}\nSample output\n{output}"))
}

pub fn cases(call: &Call) -> Result<u8> {
    let task = collection::task(&call.id()?)?;
    let plan = plan::usual(&task, None)?;
    let folder = Path::new(&call.operands[1]);
    let mut contents = Vec::new();
    for planned in &plan {
        let case = planned.content.load(task.problem)?;
        let answer = case.answer_text().to_string();
        contents.push((folder.join(format!("{}.in", planned.name)), case.input));
        contents.push((folder.join(format!("{}.out", planned.name)), answer));
    }
    let taken = |path| text::path(path) + " exists with other contents, and is never overwritten";
    if let Some((path, _)) = contents.iter().find(|(path, text)| files::clashes(path, text)) {
        return Err(format!("{}. Nothing was written", taken(path)));
    }
    os::catch_signals();
    for (path, text) in &contents {
        if os::caught_signal().is_some() {
            return Err("interrupted: the same call writes the rest".into());
        }
        files::create_folder(path.parent().unwrap_or(folder))?;
        if !files::claim(path, text)? {
            return Err(taken(path));
        }
    }
    let cases = text::count(plan.len(), "case");
    print(&format!("{cases} of {} are in {}\n", task.id, text::path(folder)))
}

pub fn answer(call: &Call) -> Result<u8> {
    let problem = call.problem()?;
    let case = Planned::Typed(files::read_stdin(LARGEST_INPUT_MB)?).load(problem)?;
    case.beyond_statement.iter().for_each(notes::add);
    terminal::warn(&terminal::note_lines());
    print(case.answer_text())
}

pub fn generate(call: &Call) -> Result<u8> {
    let problem = call.problem()?;
    let seed = call.seed()?;
    if !call.has(SEED) {
        terminal::warn(&format!("seed {seed}\n"));
    }
    let mut random = Random::new(seed, 0);
    let size = Size::at(random.within(0..=Size::FULL));
    print(&problem.rules.generate(&mut random, size))
}
