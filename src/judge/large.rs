//! `max.*` and `max_NAME.*`: generators of one large input each, on which the solution is timed.

use super::case::Case;
use super::generator;
use super::problem::{Named, Problem, Unknown};
use super::slots::ToolFile;
use super::tool::Tool;
use crate::error::Result;
use crate::languages::{Role, Setup};

const SEED: usize = 1;

/// `setup` is the solution's.
pub fn build(file: &Named<ToolFile>, setup: &Setup) -> Result<Named<Tool>> {
    let tool = Tool::build(&Unknown, &file.content, &setup.for_tool(Role::Large))?;
    Ok(Named::new(&file.name, tool))
}

/// The case has an answer only if the problem itself gives one. No brute force ever sees it.
pub fn case(tool: &Tool, problem: &dyn Problem) -> Result<Case> {
    let input = generator::input_of(tool, &tool.run(generator::job(SEED))?, problem)?;
    Ok(problem.case(&input)?)
}
