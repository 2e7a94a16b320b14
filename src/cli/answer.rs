//! `hanoi answer`

use super::{terminal, Call};
use crate::{files, Result};

pub fn run(call: &Call) -> Result<u8> {
    let problem = call.problem()?;
    let input = files::read_stdin(files::LARGEST_INPUT_MB)?;
    let case = problem.case(input).map_err(|error| format!("bad input, {error}"))?;
    terminal::notes(&case.beyond_statement);
    terminal::print(&case.answer).map(|()| 0)
}
