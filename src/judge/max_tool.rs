//! The `max` tools, such as `max.rs`. Each prints one large input, on which the solution is timed.

use super::case::Case;
use super::generator;
use super::problem::{Problem, WithName};
use super::roles::Role;
use super::task::JudgingTask;
use super::tool::Tool;
use super::tool_files::{ToolFile, ToolSet};
use crate::languages::{limits_with_a_sanitizer, BuildOptions, LanguageKind, RuntimeChecks};
use crate::messages::error::Result;

const SEED: usize = 1;

pub fn build(file: &WithName<ToolFile>, task: &JudgingTask) -> Result<WithName<Tool>> {
    let tool = Tool::build(Role::Max, &file.content, task)?;
    Ok(WithName::new(&file.name, tool))
}

/// A `max` case is timed with a plain build, and checked for overflow with another build. The other
/// cases use one of the two, and this returns the options of the other.
pub fn second_build_options(task: &JudgingTask, tools: &ToolSet) -> Option<BuildOptions> {
    let language = task.solution.language().filter(|_| !tools.max_tools.is_empty())?;
    let options = task.build_options(Role::Solution, &task.solution);
    if options.checks == RuntimeChecks::Sanitize && !language.sanitizer.is_empty() {
        return Some(BuildOptions { checks: RuntimeChecks::AsOnTheSite, ..options });
    }
    // A reference judges the output, and so notices an overflow that matters.
    if language.kind != LanguageKind::Rust || task.has_a_reference() {
        return None;
    }
    let limits = limits_with_a_sanitizer(&options.limits);
    Some(BuildOptions { checks: RuntimeChecks::Overflow, limits, ..options })
}

/// The case has an answer only if the problem itself gives one. No brute force ever sees it.
pub fn case(tool: &Tool, problem: &dyn Problem) -> Result<Case> {
    let input = generator::generate(tool, SEED, problem)?;
    Ok(problem.case(&input)?)
}
