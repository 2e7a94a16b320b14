//! The problem that the user's tools make. It stands on another problem, and each tool replaces one
//! part of that.

use super::case::{Answer, Case};
use super::checker::Checker;
use super::generator::Seeded;
use super::problem::{Each, Generator, Problem, Sampling};
use super::tool::{Tool, OUTPUT_CAP};
use crate::harness::{Comparison, Ending, Job, Run, Strictness};
use crate::Result;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

/// How long a brute force that has printed nothing so far is tried on further inputs.
const WAIT_FOR_AN_ANSWER: Duration = Duration::from_secs(5);
const NO_ANSWER: &str = "it printed nothing for any input. Its main function must be called, and \
    print the answer to stdout";
const NO_INPUT: &str = "it never read its input. It must read stdin, and print its answer";

pub struct WithTools {
    pub base: &'static dyn Problem,
    pub generator: Option<Tool>,
    pub brute: Option<Tool>,
    pub checker: Option<Checker>,
}

impl WithTools {
    /// An empty answer may be right, but not for every input. So a brute force that has printed
    /// nothing yet gets these further inputs.
    pub fn expect_an_answer(&self, inputs: impl Iterator<Item = String>) -> Result<()> {
        let Some(brute) = self.brute.as_ref().filter(|it| !it.has_printed.load(Relaxed)) else {
            return Ok(());
        };
        let deadline = Instant::now() + WAIT_FOR_AN_ANSWER;
        let mut verdict = Ok(());
        for input in inputs.take_while(|_| Instant::now() < deadline) {
            let run = brute.program.run(Job::new(&input, OUTPUT_CAP))?;
            if run.ending != Ending::Success || !run.output.trim_ascii().is_empty() {
                return Ok(());
            }
            verdict = Err(run.files);
        }
        verdict.map_err(|files| brute.blame_idleness(NO_ANSWER, &files))
    }

    /// Whether many inputs at once are generated or answered more quickly than one at a time.
    pub fn gains_from_batches(&self) -> bool {
        self.generator.iter().chain(&self.brute).any(|tool| tool.program.gains_from_batches())
    }
}

impl Problem for WithTools {
    fn base(&self) -> Option<&dyn Problem> {
        Some(self.base)
    }

    fn generator(&self, sampling: Sampling) -> Option<Box<dyn Generator + '_>> {
        let Some(tool) = &self.generator else { return self.base.generator(sampling) };
        Some(Box::new(Seeded { tool, validator: self.base, sampling, seen: Default::default() }))
    }

    fn has_answers(&self) -> bool {
        self.brute.is_some() || self.base.has_answers()
    }

    fn answer<'a>(&'a self, inputs: &'a [&str]) -> Each<'a, Case> {
        let Some(brute) = &self.brute else { return self.base.answer(inputs) };
        let jobs = inputs.iter().map(|input| Job::new(input, OUTPUT_CAP)).collect();
        brute.outputs(jobs, |position, run, text| {
            let input = inputs[position].to_string();
            let is_unread = !input.is_empty() && brute.program.ignored_its_input(run);
            if is_unread && !brute.program.named_files().is_empty() {
                return Err(brute.blame_idleness(NO_INPUT, &run.files));
            }
            Ok(Case { input, answer: Some(Answer::plain(text)), ..Case::default() })
        })
    }

    fn check(&self, case: &Case, run: &Run, strictness: Strictness) -> Result<Comparison> {
        match &self.checker {
            Some(checker) if run.ending == Ending::Success => checker.check(case, &run.output),
            _ => self.base.check(case, run, strictness),
        }
    }
}
