//! `max.*` and `max_NAME.*`: generators of one large input each, on which the solution is timed.

use super::case::Case;
use super::generator;
use super::problem::{Named, Problem};
use super::roles::Role;
use super::slots::{ToolFile, ToolFiles};
use super::task::Task;
use super::tool::Tool;
use crate::error::Result;
use crate::languages::{with_room_for_a_sanitizer, BuildOptions, Checks, Kind};

const SEED: usize = 1;

pub fn build(file: &Named<ToolFile>, task: &Task) -> Result<Named<Tool>> {
    let tool = Tool::build(Role::Large, &file.content, task)?;
    Ok(Named::new(&file.name, tool))
}

/// A large case is timed with a plain build, and checked for overflow with another one. These are the
/// options of whichever of the two the other cases do not use.
pub fn second_build_options(task: &Task, tools: &ToolFiles) -> Option<BuildOptions> {
    let language = task.solution.language().filter(|_| !tools.large.is_empty())?;
    let options = task.build_options(Role::Solution, &task.solution);
    if options.checks == Checks::Sanitize && !language.sanitizer.is_empty() {
        return Some(BuildOptions { checks: Checks::AsOnTheSite, ..options });
    }
    // A reference judges the output, and so notices an overflow that matters.
    if language.kind != Kind::Rust || task.has_a_reference() {
        return None;
    }
    let limits = with_room_for_a_sanitizer(&options.limits);
    Some(BuildOptions { checks: Checks::Overflow, limits, ..options })
}

/// The case has an answer only if the problem itself gives one. No brute force ever sees it.
pub fn case(tool: &Tool, problem: &dyn Problem) -> Result<Case> {
    let input = generator::generate(tool, SEED, problem)?;
    Ok(problem.case(&input)?)
}
