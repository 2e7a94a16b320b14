//! `hanoi info`

use super::{terminal, Call};
use crate::golden::Plan;
use crate::problems::Problem;
use crate::{text, Result};

pub fn run(call: &Call) -> Result<u8> {
    terminal::print(&describe(call.problem()?)?).map(|()| 0)
}

pub fn describe(problem: &'static Problem) -> Result<String> {
    let mut text = String::new();
    // The submission's header states the task and the formats, before it gives the idea away.
    for line in problem.source.lines().take_while(|line| !line.starts_with("// Idea:")) {
        text += line.strip_prefix("// ").unwrap_or_default();
        text.push('\n');
    }
    let Problem { id, seconds, megabytes, .. } = problem;
    text += &format!("Limits of {id}\n  time: {} s ({})\n", seconds.amount(), seconds.origin());
    text += &format!("  memory: {} MB ({})\n", megabytes.amount(), megabytes.origin());
    for bound in problem.rules.bounds() {
        text += &format!("  {}\n", bound.describe());
    }
    let sample = Plan::new(problem, None, None)?.entries[0].load(problem)?;
    let [input, output] = [sample.text, sample.answer].map(|lines| text::indent(&lines));
    Ok(format!("{text}\nSample input\n{input}\nSample output\n{output}"))
}
