//! What the judge needs of a problem.

use super::case::Case;
use crate::harness::{cases, Run};
use crate::hints::Hints;
use crate::languages::{BuildError, BuildOptions, Program, Submitted};
use crate::site::Terms;

/// Inputs that are made only as they are asked for.
pub type Texts<'a> = Box<dyn Iterator<Item = String> + 'a>;

/// What `hanoi` itself knows of a problem. Each default is right for one of which it knows nothing.
pub trait Problem: Sync {
    /// The limits, and the habits of the site.
    fn terms(&self) -> Terms {
        Terms::GENEROUS
    }

    fn build(&self, solution: &Submitted, options: &BuildOptions) -> Result<Program, BuildError> {
        Program::build(solution, options)
    }

    /// The inputs that `test` runs after the golden files.
    fn test_inputs(&self) -> Vec<Named<String>> {
        Vec::new()
    }

    /// A case that depends on the form of the solution. Both `test` and `stress` run it last.
    fn last_case(&self, _solution: &Submitted) -> Option<Named<Case>> {
        None
    }

    fn generator(&self, _sampling: Sampling) -> Option<Box<dyn Generator + '_>> {
        None
    }

    /// Takes an input in any layout, and gives a case in the judge's layout that has no answer yet.
    fn validate(&self, input: &str) -> Result<Case, String> {
        Ok(Case::new(cases::clean(input)))
    }

    /// The case of a valid input, with the answer if the problem knows it.
    fn case(&self, input: &str) -> Result<Case, String> {
        Ok(Case::new(input.into()))
    }

    /// `None` if the format is unknown, so that cutting the input could make it invalid.
    fn shrinkable(&self, _input: &str) -> Option<Box<dyn Shrinkable>> {
        None
    }

    /// Adds what the problem can tell about a failing run.
    fn add_hints(&self, _hints: &mut Hints, _solution: &Program, _run: &Run) {}
}

/// A problem that only the user's files describe.
pub struct Unknown;

impl Problem for Unknown {}

pub trait Shrinkable {
    /// Simpler inputs, the largest change first. Some may lie outside the statement.
    fn smaller(&self) -> Texts<'_>;
}

/// A problem's own inputs for one stress run, numbered from 0.
pub trait Generator: Sync {
    fn count(&self) -> usize;

    fn input(&self, index: usize) -> String;

    /// Whether these are all the inputs that the problem has.
    fn is_exhaustive(&self) -> bool;
}

/// Which inputs a stress run asks for.
#[derive(Clone, Copy, Debug)]
pub struct Sampling {
    pub seed: u64,
    pub cases: usize,
    pub max_n: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Named<T> {
    pub name: String,
    pub content: T,
}

impl<T> Named<T> {
    pub fn new(name: impl ToString, content: T) -> Named<T> {
        Named { name: name.to_string(), content }
    }
}
