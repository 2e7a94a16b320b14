//! What the judge needs of a problem.

use super::case::{Case, Outcome};
use crate::harness::{cases, Comparison, Run, Strictness};
use crate::languages::{BuildError, Program, Setup, Submitted};
use crate::reason::Reason;
use crate::site::Terms;
use crate::Result;

/// One result for each request, worked out when it is asked for.
pub type Each<'a, T> = Box<dyn Iterator<Item = Result<T>> + 'a>;

/// A built-in reference is a problem, and so are the user's tools. Each default is what holds for a
/// problem of which nothing is known.
pub trait Problem: Sync {
    /// The limits, and the habits of the site.
    fn terms(&self) -> Terms {
        Terms::GENEROUS
    }

    fn build(&self, solution: &Submitted, setup: &Setup) -> Result<Program, BuildError> {
        Program::build(solution, setup)
    }

    /// The inputs that `test` runs after the golden files.
    fn test_inputs(&self) -> Vec<Named<String>> {
        Vec::new()
    }

    /// Cases that depend on the form of the solution. Both `test` and `stress` run them last.
    fn closing_cases(&self, _solution: &Submitted) -> Vec<Named<Case>> {
        Vec::new()
    }

    fn generator(&self, _sampling: Sampling) -> Option<Box<dyn Generator + '_>> {
        None
    }

    /// The validator. It takes an input in any layout, and gives a case that has no answer yet.
    fn validate(&self, input: &str) -> Result<Case> {
        Ok(Case { input: cases::clean(input), ..Case::default() })
    }

    fn has_answers(&self) -> bool {
        false
    }

    /// Answers valid inputs. It takes many at once, so that a brute force can run in batches.
    fn answer<'a>(&'a self, inputs: &'a [&str]) -> Each<'a, Case> {
        Box::new(inputs.iter().map(|input| self.validate(input)))
    }

    /// Whether many inputs at once are generated or answered more quickly than one at a time.
    fn gains_from_batches(&self) -> bool {
        false
    }

    /// The checker. An error means that the output got no verdict.
    fn check(&self, case: &Case, run: &Run, strictness: Strictness) -> Result<Comparison> {
        Ok(case.compare(&run.output, strictness))
    }

    /// Adds what the problem knows about a failure.
    fn explain(&self, reason: Reason, _solution: &Program, _outcome: &Outcome) -> Reason {
        reason
    }

    /// Offers simpler inputs, the boldest first, until one is taken. False if the format is unknown.
    fn offer_smaller(&self, _input: &str, _take: &mut dyn FnMut(String) -> bool) -> bool {
        false
    }

    fn answer_one(&self, input: &str) -> Result<Case> {
        self.answer(&[input]).next().expect("each input gets a case")
    }
}

/// A problem that only the user's files describe.
pub struct Unknown;

impl Problem for Unknown {}

#[derive(Clone)]
pub struct Named<T> {
    pub name: String,
    pub content: T,
}

/// Which inputs a stress run asks for.
#[derive(Clone, Copy)]
pub struct Sampling {
    pub seed: u64,
    pub cases: usize,
    pub max_n: Option<usize>,
}

/// The inputs of one stress run, numbered from 0.
pub trait Generator: Sync {
    fn count(&self) -> usize;

    fn inputs<'a>(&'a self, indices: &'a [usize]) -> Each<'a, String>;

    /// Whether these are all the inputs that the problem has.
    fn is_exhaustive(&self) -> bool {
        false
    }

    /// The seed that the user's generator gets for this input.
    fn seed(&self, _index: usize) -> Option<usize> {
        None
    }

    /// How many of the inputs count as cases, once all have passed. An error if the pass means nothing.
    fn different_inputs(&self) -> Result<usize> {
        Ok(self.count())
    }

    /// Whether another run with the same sampling would give this input again.
    fn repeats(&self, _index: usize, _input: &str) -> bool {
        true
    }

    fn input(&self, index: usize) -> Result<String> {
        self.inputs(&[index]).next().expect("each index gets an input")
    }
}
