//! The inputs of one stress run, numbered from 0. They come from the user's generator if there is
//! one, and else from the problem's own.

use crate::error::Result;
use crate::judge::built::Judge;
use crate::judge::generator;
use crate::judge::problem::{Generator, Problem, Sampling};
use crate::judge::tool::Tool;

pub struct Inputs<'a> {
    pub sampling: Sampling,
    pub problem: &'a dyn Problem,
    maker: Maker<'a>,
}

enum Maker<'a> {
    Tool(&'a Tool),
    BuiltIn(Box<dyn Generator + 'a>),
}

impl<'a> Inputs<'a> {
    pub fn new(judge: &'a Judge, sampling: Sampling) -> Option<Inputs<'a>> {
        let problem = judge.task.problem;
        let maker = match &judge.generator {
            Some(tool) => Maker::Tool(tool),
            None => Maker::BuiltIn(problem.generator(sampling)?),
        };
        Some(Inputs { sampling, problem, maker })
    }

    pub fn count(&self) -> usize {
        match &self.maker {
            Maker::Tool(_) => self.sampling.cases,
            Maker::BuiltIn(generator) => generator.count(),
        }
    }

    pub fn is_exhaustive(&self) -> bool {
        matches!(&self.maker, Maker::BuiltIn(generator) if generator.is_exhaustive())
    }

    /// The seed that the user's generator gets for this input.
    pub fn seed(&self, index: usize) -> usize {
        generator::seed(self.sampling.seed, index)
    }

    /// Names an input in an error.
    pub fn place(&self, index: usize) -> String {
        let place = format!("case {} of seed {}", index + 1, self.sampling.seed);
        match self.maker {
            Maker::Tool(_) => format!("{place}, for which the generator gets {}", self.seed(index)),
            Maker::BuiltIn(_) => place,
        }
    }

    pub fn text(&self, index: usize) -> Result<String> {
        match &self.maker {
            Maker::Tool(tool) => generator::generate(tool, self.seed(index), self.problem),
            Maker::BuiltIn(generator) => Ok(generator.input(index)),
        }
    }

    /// The user's generator, if the inputs come from one.
    pub fn generator(&self) -> Option<&'a Tool> {
        match self.maker {
            Maker::Tool(tool) => Some(tool),
            Maker::BuiltIn(_) => None,
        }
    }

    /// Whether the input is inside the statement, and has no n above `max_n`.
    pub fn allow(&self, input: &str) -> bool {
        let Ok(case) = self.problem.validate(input) else { return false };
        case.beyond_statement.is_none() && self.sampling.max_n.is_none_or(|most| case.n <= most)
    }
}
