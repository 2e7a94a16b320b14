//! What the judge needs of a problem.

use super::case::Case;
use crate::harness::{cases, Comparison, Run, Strictness};
use crate::languages::{BuildError, Program, Setup, Submitted};
use crate::reason::Reason;
use crate::site::Terms;
use crate::Result;

/// One result for each request, worked out when it is asked for.
pub type Each<'a, T> = Box<dyn Iterator<Item = Result<T>> + 'a>;

/// A built-in reference is a problem, and so are the user's tools. What a problem does not define,
/// it takes from its base. Without a base, it does what is right for an unknown problem.
pub trait Problem: Sync {
    fn base(&self) -> Option<&dyn Problem> {
        None
    }

    /// The limits, and the habits of the site.
    fn terms(&self) -> Terms {
        self.base().map_or(Terms::GENEROUS, |base| base.terms())
    }

    fn build(&self, solution: &Submitted, setup: &Setup) -> Result<Program, BuildError> {
        self.base().map_or_else(|| Program::build(solution, setup), |it| it.build(solution, setup))
    }

    /// The inputs that `test` runs after the golden files.
    fn test_inputs(&self) -> Vec<Named<String>> {
        self.base().map_or(Vec::new(), |base| base.test_inputs())
    }

    /// A case that depends on the form of the solution. Both `test` and `stress` run it last.
    fn last_case(&self, solution: &Submitted) -> Option<Named<Case>> {
        self.base()?.last_case(solution)
    }

    fn generator(&self, sampling: Sampling) -> Option<Box<dyn Generator + '_>> {
        self.base()?.generator(sampling)
    }

    /// The validator. It takes an input in any layout, and gives a case that has no answer yet.
    fn validate(&self, input: &str) -> Result<Case> {
        let unknown = || Ok(Case { input: cases::clean(input), ..Case::default() });
        self.base().map_or_else(unknown, |base| base.validate(input))
    }

    fn has_answers(&self) -> bool {
        false
    }

    /// Answers valid inputs. It takes many at once, so that a brute force can run in batches.
    fn answer<'a>(&'a self, inputs: &'a [&str]) -> Each<'a, Case> {
        Box::new(inputs.iter().map(|input| self.validate(input)))
    }

    fn answer_one(&self, input: &str) -> Result<Case> {
        self.answer(&[input]).next().expect("each input gets a case")
    }

    /// The checker. An error means that the output got no verdict.
    fn check(&self, case: &Case, run: &Run, strictness: Strictness) -> Result<Comparison> {
        Ok(case.compare(&run.output, strictness))
    }

    /// Adds what the problem knows to the reason for a failure.
    fn explain(&self, reason: &mut Reason, solution: &Program, run: &Run) {
        self.base().inspect(|base| base.explain(reason, solution, run));
    }

    /// Offers simpler inputs until `take` accepts one. Returns false if the format is unknown.
    fn offer_smaller(&self, input: &str, take: &mut dyn FnMut(String) -> bool) -> bool {
        self.base().is_some_and(|base| base.offer_smaller(input, take))
    }
}

/// A problem that only the user's files describe.
struct Unknown;

impl Problem for Unknown {}

impl Default for &dyn Problem {
    fn default() -> Self {
        &Unknown
    }
}

#[derive(Clone)]
pub struct Named<T> {
    pub name: String,
    pub content: T,
}

impl<T> Named<T> {
    pub fn new(name: impl ToString, content: T) -> Named<T> {
        Named { name: name.to_string(), content }
    }
}

/// Which inputs a stress run asks for.
#[derive(Clone, Copy, Default)]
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

    /// After a pass, how many inputs count as cases. An error if they hardly differed.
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
