//! What a built-in reference consists of.

use super::bound::{Bound, Size};
use super::reader::Reader;
use crate::judge::{Answer, Case, InputIterator, WithName};
use crate::site::SiteLimits;
use crate::util::random::Random;
use std::fmt::Display;

const EVERY_N_UP_TO: usize = 12;
const SEEDED_INPUTS: usize = 8;

pub struct Reference {
    pub id: &'static str,
    pub title: &'static str,
    pub site_limits: SiteLimits,
    pub rules: &'static dyn Rules,
}

/// How a problem's inputs are read and made. They are made as text, so that `read` checks each.
pub trait Rules: Sync {
    /// The ranges of the input's numbers. One of them is called n.
    fn bounds(&self) -> Vec<Bound>;
    fn read(&self, reader: &mut Reader) -> Result<Box<dyn Input>, String>;
    /// Named inputs that are made on purpose. `stress` mixes them in too, so none may be huge.
    fn edge_cases(&self) -> Vec<NamedInput>;
    /// The inputs of `hanoi test`, after the golden files.
    fn test_inputs(&self) -> Vec<NamedInput> {
        let mut inputs = self.edge_cases();
        let bound = self.bounds()[0].up_to(EVERY_N_UP_TO);
        for n in bound.min()..=bound.max() {
            let size = Size { max_n: n, ..Size::at(Size::FULL) };
            let text = self.generate(&mut Random::new(0, n), size);
            inputs.push(WithName::new(format!("n-{n:02}"), text));
        }
        inputs.extend(self.seeded_inputs());
        inputs
    }
    /// A few generated inputs, up to full size.
    fn seeded_inputs(&self) -> Vec<NamedInput> {
        let mut inputs = Vec::new();
        for number in 1..=SEEDED_INPUTS {
            let size = Size::at(Size::FULL * number.pow(2) / SEEDED_INPUTS.pow(2));
            let text = self.generate(&mut Random::new(0, number), size);
            inputs.push(WithName::new(format!("random-{number}"), text));
        }
        inputs
    }
    fn generate(&self, random: &mut Random, size: Size) -> String;
    /// Every input with n up to `max_n`, smallest first. None where they are far too many.
    fn every_input(&self, _max_n: usize) -> InputIterator<'_> {
        Box::new(std::iter::empty())
    }
}

pub type NamedInput = WithName<String>;

pub fn named(name: impl Display, input: impl Input) -> NamedInput {
    WithName::new(name, input.text())
}

/// One well-formed input.
pub trait Input {
    /// The input in the judge's usual layout.
    fn text(&self) -> String;
    fn answer(&self) -> Answer;
    /// Simpler inputs, the largest change first. The caller skips those outside the statement.
    fn smaller(&self) -> InputIterator<'_>;
}

/// A valid input, and its case, which still lacks the input's text and the answer.
pub struct Parsed {
    pub input: Box<dyn Input>,
    pub case: Case,
}

impl Reference {
    /// The bound of the quantity called n.
    pub fn n(&self) -> Bound {
        self.rules.bounds().into_iter().find(Bound::is_n).expect("every problem has an n")
    }

    pub fn read(&self, text: &str) -> Result<Parsed, String> {
        let mut reader = Reader::new(text.as_bytes());
        let input = self.read_to_the_end(&mut reader);
        let input = input.map_err(|error| format!("line {}: {error}", reader.line()))?;
        let last_number = self.rules.bounds().pop().map(|bound| bound.name);
        Ok(Parsed { input, case: Case { last_number, ..reader.case } })
    }

    fn read_to_the_end(&self, reader: &mut Reader) -> Result<Box<dyn Input>, String> {
        let input = self.rules.read(reader)?;
        match reader.word() {
            None => Ok(input),
            word => Err(Reader::unexpected("the input should end here", word)),
        }
    }
}
