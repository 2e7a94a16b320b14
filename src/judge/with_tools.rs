//! The problem that the user's tools make. It stands on another problem, and each tool replaces one
//! part of that.

use super::case::{Answer, Case, Outcome};
use super::checker::Checker;
use super::generator::Seeded;
use super::problem::{Each, Generator, Named, Problem, Sampling};
use super::tool::{Tool, OUTPUT_CAP};
use crate::harness::{Comparison, Ending, Job, Run, Strictness};
use crate::languages::{BuildError, Program, Setup, Submitted};
use crate::notes::Notes;
use crate::reason::Reason;
use crate::site::Terms;
use crate::Result;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// How long a brute force that has printed nothing so far is tried on further inputs.
const WAIT_FOR_AN_ANSWER: Duration = Duration::from_secs(5);

pub struct WithTools {
    pub base: &'static dyn Problem,
    pub generator: Option<Tool>,
    pub brute: Option<Tool>,
    pub checker: Option<Checker>,
    pub notes: Notes,
    pub has_brute_printed: AtomicBool,
}

impl WithTools {
    /// An empty answer may be right, but not for every input. So until the brute force has printed
    /// something, it gets more inputs, a group at a time.
    pub fn expect_an_answer(&self, mut more: impl Iterator<Item = Vec<String>>) -> Result<()> {
        let Some(brute) = &self.brute else { return Ok(()) };
        let deadline = Instant::now() + WAIT_FOR_AN_ANSWER;
        let mut last_input = None;
        while !self.has_brute_printed.load(Relaxed) {
            let Some(mut inputs) = more.next().filter(|_| Instant::now() < deadline) else {
                let Some(input) = last_input.as_deref() else { break };
                let run = brute.program.run(Job::new(input, OUTPUT_CAP))?;
                let fault = "it printed nothing for any input. Its main function must be called, \
                             and print the answer to stdout";
                return Err(brute.blame_idleness(fault, |lines| lines.print, &run.files));
            };
            let group = Vec::from_iter(inputs.iter().map(String::as_str));
            self.answer(&group)
                .find(|_| self.has_brute_printed.load(Relaxed) || Instant::now() > deadline);
            last_input = inputs.pop().or(last_input);
        }
        Ok(())
    }
}

impl Problem for WithTools {
    fn generator(&self, sampling: Sampling) -> Option<Box<dyn Generator + '_>> {
        let Some(tool) = &self.generator else { return self.base.generator(sampling) };
        Some(Box::new(Seeded { tool, validator: self.base, sampling, seen: Mutex::default() }))
    }

    fn has_answers(&self) -> bool {
        self.brute.is_some() || self.base.has_answers()
    }

    fn answer<'a>(&'a self, inputs: &'a [&str]) -> Each<'a, Case> {
        let Some(brute) = &self.brute else { return self.base.answer(inputs) };
        let jobs = inputs.iter().map(|input| Job::new(input, OUTPUT_CAP)).collect();
        brute.outputs(jobs, |position, run, text| {
            let input = inputs[position];
            let names_a_file =
                || brute.program.source().is_some_and(|it| !it.named_files().is_empty());
            if !input.is_empty() && brute.program.ignored_its_input(run) && names_a_file() {
                let fault =
                    "it never read its input. It must read stdin, and print the answer to stdout";
                return Err(brute.blame_idleness(fault, |lines| lines.print, &run.files));
            }
            self.has_brute_printed.fetch_or(!text.trim().is_empty(), Relaxed);
            Ok(Case { input: input.into(), answer: Some(Answer::plain(text)), ..Case::default() })
        })
    }

    fn gains_from_batches(&self) -> bool {
        self.generator.iter().chain(&self.brute).any(|tool| tool.program.gains_from_batches())
    }

    fn check(&self, case: &Case, run: &Run, strictness: Strictness) -> Result<Comparison> {
        match &self.checker {
            Some(checker) if run.ending == Ending::Success => {
                checker.check(case, &run.output, &self.notes)
            }
            _ => self.base.check(case, run, strictness),
        }
    }

    fn explain(&self, reason: Reason, solution: &Program, outcome: &Outcome) -> Reason {
        self.base.explain(reason, solution, outcome)
    }

    fn terms(&self) -> Terms {
        self.base.terms()
    }

    fn build(&self, solution: &Submitted, setup: &Setup) -> Result<Program, BuildError> {
        self.base.build(solution, setup)
    }

    fn test_inputs(&self) -> Vec<Named<String>> {
        self.base.test_inputs()
    }

    fn closing_cases(&self, solution: &Submitted) -> Vec<Named<Case>> {
        self.base.closing_cases(solution)
    }

    fn validate(&self, input: &str) -> Result<Case> {
        self.base.validate(input)
    }

    fn offer_smaller(&self, input: &str, take: &mut dyn FnMut(String) -> bool) -> bool {
        self.base.offer_smaller(input, take)
    }
}
