//! The commands that run no solution. Each returns the text to print.

use super::arguments::Invocation;
use super::checkout;
use super::usage::SEED;
use super::{terminal, user_options};
use crate::harness::os;
use crate::judge::test::{plan, CaseSource};
use crate::judge::{max_tool, Case, JudgingTask};
use crate::messages::error::Result;
use crate::problems::{self, Reference, Size};
use crate::site::SiteLimits;
use crate::util::files::{self, LARGEST_INPUT_MB};
use crate::util::random::Random;
use crate::util::text;
use std::path::{Path, PathBuf};

struct FileToWrite {
    path: PathBuf,
    text: String,
}

pub fn list() -> String {
    let mut lines = String::new();
    for Reference { id, title, site_limits, rules } in problems::ALL {
        let limits =
            format!("{} s  {:4} MB", site_limits.seconds.amount, site_limits.megabytes.amount);
        let bounds = text::join(rules.bounds(), ", ");
        lines += &format!("{id:18}{title:41}{limits}  {bounds}\n");
    }
    for id in &checkout::ids()[problems::ALL.len()..] {
        lines += &format!("{:17} your own submission\n", text::escape(id));
    }
    lines
}

pub fn show(call: &Invocation) -> Result<String, String> {
    let task = checkout::task(&call.id()?)?;
    files::read_text(task.solution.path(), LARGEST_INPUT_MB)
}

/// What `hanoi info` prints.
pub fn describe(problem: &'static Reference) -> Result<String, String> {
    let task = checkout::task(problem.id)?;
    let source = files::read_text(task.solution.path(), LARGEST_INPUT_MB).unwrap_or_default();
    let mut text = String::new();
    // The submission's header states the task and the formats, before it gives the idea away.
    let header = source.split("// Idea:").next().unwrap_or_default();
    for line in header.lines().take_while(|line| line.starts_with("//")) {
        text += line.strip_prefix("// ").unwrap_or_default();
        text.push('\n');
    }
    let Reference { id, site_limits: SiteLimits { seconds, megabytes, .. }, .. } = problem;
    text += &format!("Limits of {id}\n  time: {} s ({})\n", seconds.amount, seconds.source);
    text += &format!("  memory: {} MB ({})\n", megabytes.amount, megabytes.source);
    for bound in problem.rules.bounds() {
        text += &format!("  {bound}{}\n", bound.stretch("your own inputs may have"));
    }
    let sample = plan::golden(&task, None)?.cases[0].content.load(problem)?;
    let input = text::indent(&sample.input);
    let output = text::indent(sample.answer_text());
    Ok(format!("{text}\nSample input\n{input}\nSample output\n{output}"))
}

pub fn cases(call: &Invocation) -> Result<String> {
    let task =
        JudgingTask { user_options: user_options::of_call(call)?, ..checkout::task(&call.id()?)? };
    let plan = plan::usual(&task, None)?;
    let folder = Path::new(&call.operands[1]);
    let mut contents = Vec::new();
    for planned in &plan.cases {
        contents.extend(files_of(planned.content.load(task.problem)?, folder, &planned.name));
    }
    for file in &plan.max_tools {
        let tool = max_tool::build(file, &task)?;
        contents.extend(files_of(max_tool::case(&tool.content, task.problem)?, folder, &file.name));
    }
    if let Some(file) =
        contents.iter().find(|file| files::holds_something_else(&file.path, &file.text))
    {
        return Err(format!("{}. Nothing was written", exists_error(&file.path)).into());
    }
    os::catch_signals();
    for FileToWrite { path, text } in &contents {
        if os::caught_signal().is_some() {
            return Err("interrupted: the same command writes the rest".into());
        }
        files::create_folder(path.parent().unwrap_or(folder))?;
        if !files::create_if_missing(path, text)? {
            return Err(exists_error(path).into());
        }
    }
    let cases = text::count(plan.count(), "case");
    Ok(format!("{cases} of {} are in {}\n", task.id, text::path(folder)))
}

fn files_of(case: Case, folder: &Path, name: &str) -> Vec<FileToWrite> {
    let mut files = vec![FileToWrite { path: folder.join(format!("{name}.in")), text: case.input }];
    if let Some(answer) = case.answer {
        files.push(FileToWrite { path: folder.join(format!("{name}.out")), text: answer.text });
    }
    files
}

fn exists_error(path: &Path) -> String {
    format!("{} exists with other contents, and is never overwritten", text::path(path))
}

pub fn answer(call: &Invocation) -> Result<String, String> {
    let problem = call.problem()?;
    let case = CaseSource::Text(files::read_stdin(LARGEST_INPUT_MB)?).load(problem)?;
    terminal::warn(&terminal::note_lines(&case.notes().texts()));
    Ok(case.answer_text().into())
}

pub fn generate(call: &Invocation) -> Result<String, String> {
    let problem = call.problem()?;
    let seed = call.seed()?;
    if !call.has(SEED) {
        terminal::warn(&format!("seed {seed}\n"));
    }
    let mut random = Random::new(seed, 0);
    let size = Size::at(random.within(0..=Size::FULL));
    Ok(problem.rules.generate(&mut random, size))
}
