//! `hanoi list`

use super::{terminal, Call};
use crate::{problems, text, Result};

pub fn run(_call: &Call) -> Result<u8> {
    let lines = problems::ALL.iter().map(|problem| {
        let problems::Problem { id, title, seconds, megabytes, .. } = problem;
        format!(
            "{id:18}{title:41}{} s  {:4} MB  {}\n",
            seconds.amount(),
            megabytes.amount(),
            text::join(problem.rules.bounds(), ", ")
        )
    });
    terminal::print(&lines.collect::<String>()).map(|()| 0)
}
