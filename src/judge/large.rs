//! `max.*` and `max_NAME.*`: generators of one large input each, on which the solution is timed.

use super::case::Case;
use super::generator;
use super::problem::{Named, Problem};
use super::roles::Role;
use super::slots::ToolFile;
use super::task::Task;
use super::tool::Tool;
use crate::error::Result;

const SEED: usize = 1;

pub fn build(file: &Named<ToolFile>, task: &Task) -> Result<Named<Tool>> {
    let tool = Tool::build(Role::Large, &file.content, task)?;
    Ok(Named::new(&file.name, tool))
}

/// The case has an answer only if the problem itself gives one. No brute force ever sees it.
pub fn case(tool: &Tool, problem: &dyn Problem) -> Result<Case> {
    let input = generator::input_of(tool, &tool.run(generator::job(SEED))?, problem)?;
    Ok(problem.case(&input)?)
}
