//! The problem that the user's tools make. It stands on another problem, and each tool replaces one
//! part of that.

use super::case::{Answer, Case, Outcome};
use super::failure;
use super::problem::{Each, Generator, Named, Problem, Sampling};
use super::tool::{Tool, OUTPUT_CAP};
use crate::harness::{Comparison, Ending, Job, Run, Strictness};
use crate::languages::{BuildError, Program, Setup, Submitted};
use crate::notes::Notes;
use crate::random::Random;
use crate::reason::Reason;
use crate::site::Terms;
use crate::{text, Result};
use std::collections::HashSet;
use std::sync::Mutex;

/// Every seed of a generator is below this, so that it fits a C `int`.
const SEEDS: usize = 1 << 31;

pub struct WithTools {
    pub base: &'static dyn Problem,
    pub generator: Option<Tool>,
    pub brute: Option<Tool>,
    pub checker: Option<Tool>,
    pub notes: Notes,
}

impl Problem for WithTools {
    fn generator(&self, sampling: Sampling) -> Option<Box<dyn Generator + '_>> {
        let Some(tool) = &self.generator else { return self.base.generator(sampling) };
        Some(Box::new(Seeded { tool, problem: self, sampling, seen: Mutex::default() }))
    }

    fn has_answers(&self) -> bool {
        self.brute.is_some() || self.base.has_answers()
    }

    fn answer<'a>(&'a self, inputs: &'a [&str]) -> Each<'a, Case> {
        let Some(brute) = &self.brute else { return self.base.answer(inputs) };
        let jobs = inputs.iter().map(|input| Job::new(input, OUTPUT_CAP)).collect();
        brute.outputs(jobs, |job, text| {
            Ok(Case {
                input: job.input.into(),
                answer: Some(Answer::plain(text)),
                ..Case::default()
            })
        })
    }

    fn gains_from_batches(&self) -> bool {
        self.generator.iter().chain(&self.brute).any(|tool| tool.program.gains_from_batches())
    }

    fn check(&self, case: &Case, run: &Run, strictness: Strictness) -> Result<Comparison> {
        match &self.checker {
            Some(checker) if run.ending == Ending::Success && case.answer.is_some() => {
                checker.check(&case.input, &run.output, case.answer_text())
            }
            _ => self.base.check(case, run, strictness),
        }
    }

    fn explain(&self, reason: Reason, solution: &Program, outcome: &Outcome) -> Reason {
        let Outcome { case, comparison, .. } = outcome;
        let is_rejected =
            |comparison: &Comparison| matches!(comparison, Comparison::Rejected { .. });
        if let Some(checker) = self.checker.as_ref().filter(|_| is_rejected(comparison)) {
            // This is only a note, because an answer need not have the form of an output.
            let answer = case.answer_text();
            if checker
                .check(&case.input, answer.as_bytes(), answer)
                .is_ok_and(|own| is_rejected(&own))
            {
                self.notes.add(format!(
                    "{} rejects the answer itself too, so it or the answer may be what is wrong",
                    text::path(&checker.path)
                ));
            }
        }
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

/// The user's generator, which gets one seed for each input.
struct Seeded<'a> {
    tool: &'a Tool,
    problem: &'a WithTools,
    sampling: Sampling,
    /// The hash of each input so far.
    seen: Mutex<HashSet<u64>>,
}

impl Seeded<'_> {
    fn validated(&self, input: String) -> Result<String> {
        match self.problem.validate(&input) {
            Ok(Case { beyond_statement: Some(fault), .. }) | Err(fault) => {
                let shown = failure::show_input(&input);
                Err(self.tool.blame(&format!("its input is invalid, {fault}\n{shown}")))
            }
            Ok(case) => {
                self.seen.lock().expect("no thread panics").insert(text::hash(&case.input));
                Ok(case.input)
            }
        }
    }
}

impl Generator for Seeded<'_> {
    fn count(&self) -> usize {
        self.sampling.cases
    }

    fn seed(&self, index: usize) -> Option<usize> {
        Some((Random::new(self.sampling.seed, 0).below(SEEDS) + index) % SEEDS)
    }

    fn inputs<'a>(&'a self, indices: &'a [usize]) -> Each<'a, String> {
        let seeds = indices.iter().filter_map(|&index| self.seed(index));
        let job = |seed: usize| Job {
            arguments: vec![seed.to_string().into()],
            ..Job::new("", OUTPUT_CAP)
        };
        self.tool.outputs(seeds.map(job).collect(), |_, input| self.validated(input))
    }

    fn different_inputs(&self) -> Result<usize> {
        let different = self.seen.lock().expect("no thread panics").len();
        if 2 * different <= self.count() {
            self.problem.notes.add(format!(
                "the generator {} repeats itself: {} seeds gave only {}. \
                 Does it seed its random numbers with its argument?",
                text::path(&self.tool.path),
                self.count(),
                text::count(different, "different input")
            ));
        }
        Ok(different)
    }
}
