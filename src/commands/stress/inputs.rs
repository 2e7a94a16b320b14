//! Where the inputs of a stress run come from.

use super::drawn::Drawn;
use crate::commands::tool::Tool;
use crate::problems::{Parsed, Problem};
use crate::random::Random;
use crate::{explain, Result};
use std::time::Duration;

/// Every seed of a generator is below this, so that it fits a C `int`.
const SEEDS: usize = 1 << 31;

pub enum Inputs {
    Drawn(Drawn),
    Generated(Box<Generator>),
}

pub struct Generator {
    pub tool: Tool,
    /// It holds the generator to the statement.
    reference: Option<&'static Problem>,
    first_seed: usize,
}

impl Inputs {
    pub fn nth(&self, index: usize) -> Result<String> {
        match self {
            Inputs::Drawn(drawn) => Ok(drawn.nth(index)),
            Inputs::Generated(generator) => generator.nth(index),
        }
    }

    pub fn generator(&self) -> Option<&Generator> {
        match self {
            Inputs::Drawn(_) => None,
            Inputs::Generated(generator) => Some(generator),
        }
    }
}

impl Generator {
    pub fn new(tool: Tool, reference: Option<&'static Problem>, seed: u64) -> Generator {
        Generator { tool, reference, first_seed: Random::new(seed, 0).below(SEEDS) }
    }

    pub fn with_time_at_most(&self, time: Duration) -> Generator {
        Generator { tool: self.tool.with_time_at_most(time), ..*self }
    }

    pub fn seed(&self, index: usize) -> usize {
        (self.first_seed + index) % SEEDS
    }

    pub fn nth(&self, index: usize) -> Result<String> {
        self.validated(self.tool.output(&[self.seed(index).to_string().into()], "")?)
    }

    /// For an output that comes from a batch.
    pub fn input_from(&self, output: &[u8]) -> Result<String> {
        self.validated(self.tool.text_of(output)?)
    }

    fn validated(&self, input: String) -> Result<String> {
        let Some(problem) = self.reference else { return Ok(input) };
        let fault = match problem.read(&input) {
            Ok(Parsed { beyond_statement: Some(fault), .. }) | Err(fault) => fault,
            Ok(parsed) => return Ok(parsed.input.text()),
        };
        let shown = explain::show_input(&input);
        Err(self.tool.blame(&format!("its input is invalid, {fault}\n{shown}")))
    }
}
