//! The inputs of one stress run, numbered from 0. They come from the user's generator if there is
//! one, and else from the problem's own.

use crate::judge::generator;
use crate::judge::judging::Judge;
use crate::judge::problem::{BuiltInGenerator, Problem, SamplingOptions};
use crate::judge::tool::Tool;
use crate::messages::error::Result;

pub struct StressInputs<'a> {
    pub sampling: SamplingOptions,
    pub problem: &'a dyn Problem,
    source: InputSource<'a>,
}

enum InputSource<'a> {
    Tool(&'a Tool),
    BuiltIn(Box<dyn BuiltInGenerator + 'a>),
}

impl<'a> StressInputs<'a> {
    pub fn new(judge: &'a Judge, sampling: SamplingOptions) -> Option<StressInputs<'a>> {
        let problem = judge.task.problem;
        let source = match &judge.generator {
            Some(tool) => InputSource::Tool(tool),
            None => InputSource::BuiltIn(problem.generator(sampling)?),
        };
        Some(StressInputs { sampling, problem, source })
    }

    pub fn count(&self) -> usize {
        match &self.source {
            InputSource::Tool(_) => self.sampling.cases,
            InputSource::BuiltIn(generator) => generator.count(),
        }
    }

    pub fn is_exhaustive(&self) -> bool {
        matches!(&self.source, InputSource::BuiltIn(generator) if generator.is_exhaustive())
    }

    /// The seed that the user's generator gets for this input.
    pub fn seed(&self, index: usize) -> usize {
        generator::seed(self.sampling.seed, index)
    }

    /// Names an input in an error.
    pub fn place(&self, index: usize) -> String {
        let place = format!("case {} of seed {}", index + 1, self.sampling.seed);
        match self.source {
            InputSource::Tool(_) => {
                format!("{place}, for which the generator gets {}", self.seed(index))
            }
            InputSource::BuiltIn(_) => place,
        }
    }

    pub fn text(&self, index: usize) -> Result<String> {
        match &self.source {
            InputSource::Tool(tool) => generator::generate(tool, self.seed(index), self.problem),
            InputSource::BuiltIn(generator) => Ok(generator.input(index)),
        }
    }

    /// The user's generator, if the inputs come from one.
    pub fn generator(&self) -> Option<&'a Tool> {
        match self.source {
            InputSource::Tool(tool) => Some(tool),
            InputSource::BuiltIn(_) => None,
        }
    }

    /// Whether the input is inside the statement, and has no n above `max_n`.
    pub fn is_allowed(&self, input: &str) -> bool {
        let Ok(case) = self.problem.validate(input) else { return false };
        case.beyond_statement.is_none() && self.sampling.max_n.is_none_or(|most| case.n <= most)
    }
}
