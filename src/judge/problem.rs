//! What the judge needs of a problem.

use super::case::Case;
use crate::harness::{cases, RunResult};
use crate::languages::{BuildError, BuildOptions, Program, ProgramSpec};
use crate::messages::hints::Hints;
use crate::site::SiteLimits;

/// Inputs that are made only as they are asked for.
pub type InputIterator<'a> = Box<dyn Iterator<Item = String> + 'a>;

/// What `hanoi` itself knows about a problem. The default methods are for a problem of the user's
/// own.
pub trait Problem: Sync {
    /// The limits, and the rules of the site.
    fn site_limits(&self) -> SiteLimits {
        SiteLimits::GENEROUS
    }

    fn build(&self, solution: &ProgramSpec, options: &BuildOptions) -> Result<Program, BuildError> {
        Program::build(solution, options)
    }

    /// The inputs that `test` runs after the golden files.
    fn test_inputs(&self) -> Vec<WithName<String>> {
        Vec::new()
    }

    /// A case that depends on the form of the solution. Both `test` and `stress` run it last.
    fn last_case(&self, _solution: &ProgramSpec) -> Option<WithName<Case>> {
        None
    }

    fn generator(&self, _sampling: SamplingOptions) -> Option<Box<dyn BuiltInGenerator + '_>> {
        None
    }

    /// Takes an input in any layout, and gives a case in the judge's layout that has no answer yet.
    fn validate(&self, input: &str) -> Result<Case, String> {
        Ok(Case::new(cases::normalize_line_ends(input)))
    }

    /// The case of a valid input, with the answer if the problem knows it.
    fn case(&self, input: &str) -> Result<Case, String> {
        Ok(Case::new(input.into()))
    }

    /// `None` if the format is unknown, so that cutting the input could make it invalid.
    fn shrinkable(&self, _input: &str) -> Option<Box<dyn SmallerInputs>> {
        None
    }

    /// Adds what the problem can tell about a failing run.
    fn add_hints(&self, _hints: &mut Hints, _solution: &Program, _run: &RunResult) {}
}

/// A problem that only the user's files describe.
pub struct CustomProblem;

impl Problem for CustomProblem {}

pub trait SmallerInputs {
    /// Simpler inputs, the largest change first. Some may lie outside the statement.
    fn smaller(&self) -> InputIterator<'_>;
}

/// A problem's own inputs for one stress run, numbered from 0.
pub trait BuiltInGenerator: Sync {
    fn count(&self) -> usize;

    fn input(&self, index: usize) -> String;

    /// Whether these are all the inputs that the problem has.
    fn is_exhaustive(&self) -> bool;
}

/// Which inputs a stress run asks for.
#[derive(Clone, Copy, Debug)]
pub struct SamplingOptions {
    pub seed: u64,
    pub cases: usize,
    pub max_n: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct WithName<T> {
    pub name: String,
    pub content: T,
}

impl<T> WithName<T> {
    pub fn new(name: impl ToString, content: T) -> WithName<T> {
        WithName { name: name.to_string(), content }
    }
}
