//! The stress loop: generate an input, answer it, run the solution, check its output.
//!
//! Some programs can run many cases from one start, in a batch. **A batch can only pass a case.**
//! Whatever else comes of it is done again in new processes, and only that counts. `generate` and
//! `try_with_batches` are the only code that takes anything from a batch.

use super::inputs::Inputs;
use super::threads::{Share, Shares};
use crate::error::{Error, Result};
use crate::harness::{self, Job, Run};
use crate::judge::brute;
use crate::judge::built::Judge;
use crate::judge::case::{Case, Outcome};
use std::ops::Range;
use std::time::Duration;

/// A thread holds about this many bytes of inputs at once.
const HELD_BYTES: usize = 1 << 20;

/// What a search looks for. All threads call it, each with the index of an input.
pub trait Goal: Sync {
    /// Whether this input, and all later ones, are of no more use.
    fn is_over(&self, index: usize) -> bool;

    fn wants(&self, index: usize, input: &str) -> bool;

    fn record(&self, index: usize, outcome: Outcome);

    /// The solution got no verdict, because a tool or the machine is at fault.
    fn record_fault(&self, index: usize, message: String);
}

/// A failure, and the index of the input that the generator made for it.
pub struct Failing {
    pub index: usize,
    pub outcome: Outcome,
}

#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub judge: &'a Judge<'a>,
    pub inputs: &'a Inputs<'a>,
    pub jobs: usize,
    /// Replaces the solution's time limit.
    pub time: Option<Duration>,
}

struct Input {
    index: usize,
    text: String,
}

impl Search<'_> {
    /// Tries these inputs until the goal is over. The only error is an interruption.
    pub fn run(&self, indices: Range<usize>, goal: &dyn Goal) -> Result<()> {
        let shares = Shares::new(indices, self.jobs);
        shares.on_each_thread(|| self.work(&shares, goal))
    }

    fn work(&self, shares: &Shares, goal: &dyn Goal) -> Result<()> {
        while let Some(share) = self.take_from(shares) {
            if goal.is_over(share.starts_at()) {
                break;
            }
            for &index in &share.fresh {
                self.generate_and_try(&[index], goal)?;
            }
            self.generate_and_try(&share.together, goal)?;
        }
        Ok(())
    }

    fn take_from(&self, shares: &Shares) -> Option<Share> {
        if self.judge.gains_from_batches() {
            shares.take_many()
        } else {
            shares.take_one()
        }
    }

    /// Step 1 for all these indices, and then the other steps for the inputs that the goal wants.
    fn generate_and_try(&self, indices: &[usize], goal: &dyn Goal) -> Result<()> {
        let mut held = Vec::new();
        let mut held_bytes = 0;
        let wanted = indices.iter().copied().take_while(|&index| !goal.is_over(index));
        for (index, text) in wanted.zip(self.generate(indices)) {
            harness::expect_no_signal()?;
            let Some(text) = unless_faulty(text, index, goal)? else { continue };
            if goal.wants(index, &text) {
                held_bytes += text.len();
                held.push(Input { index, text });
            }
            if held_bytes > HELD_BYTES {
                self.try_each(&held, goal)?;
                held.clear();
                held_bytes = 0;
            }
        }
        self.try_each(&held, goal)
    }

    /// Step 1. Each input is made when it is asked for.
    pub fn generate<'a>(
        &'a self,
        indices: &'a [usize],
    ) -> impl Iterator<Item = Result<String>> + 'a {
        indices.iter().zip(self.inputs.batches(indices)).map(|(&index, batched)| match batched {
            Some(text) => Ok(text),
            None => self.inputs.text(index),
        })
    }

    fn try_each(&self, inputs: &[Input], goal: &dyn Goal) -> Result<()> {
        let jobs = Vec::from_iter(inputs.iter().map(|input| brute::job(&input.text)));
        let mut answers = self.judge.brute().map(|brute| brute.program.batches(jobs.clone()));
        let timed_jobs = jobs.into_iter().map(|job| Job { time: self.time, ..job });
        let mut runs = self.judge.solution.batches(timed_jobs.collect());
        for Input { index, text } in inputs {
            if goal.is_over(*index) {
                break;
            }
            let answer = answers.as_mut().and_then(Iterator::next).flatten();
            let run = runs.next().flatten();
            let outcome = self.try_with_batches(text, answer, run);
            if let Some(outcome) = unless_faulty(outcome, *index, goal)? {
                goal.record(*index, outcome);
            }
        }
        Ok(())
    }

    /// Steps 2 to 4, each in a new process.
    pub fn try_alone(&self, input: &str) -> Result<Outcome> {
        let case = self.judge.answer(input)?;
        let run = self.run_solution(&case)?;
        let outcome = self.judge.check(case, run)?;
        self.judge.compare_with_the_rival(outcome)
    }

    /// The same steps, with the runs that the brute force and the solution have had in batches.
    fn try_with_batches(
        &self,
        input: &str,
        answer: Option<Run>,
        run: Option<Run>,
    ) -> Result<Outcome> {
        let case = match self.case_with(input, answer) {
            Some(case) => case,
            None if run.is_none() => return self.try_alone(input),
            None => self.judge.answer(input)?,
        };
        let ran_alone = run.is_none();
        let run = match run {
            Some(run) => run,
            None => self.run_solution(&case)?,
        };
        match self.judge.check(case, run) {
            Ok(outcome) if !outcome.is_failure() => Ok(outcome),
            // The run stands, since a second one might pass by chance. Only the answer is in doubt.
            Ok(outcome) if ran_alone => self.judge.check(self.judge.answer(input)?, outcome.run),
            _ => self.try_alone(input),
        }
    }

    fn case_with(&self, input: &str, answer: Option<Run>) -> Option<Case> {
        brute::case_of(self.judge.brute()?, input, &answer?).ok()
    }

    fn run_solution(&self, case: &Case) -> Result<Run> {
        self.judge.solution.run(Job { time: self.time, ..case.job() })
    }

    /// How the solution fails on this input, if it does and nothing else is at fault.
    pub fn failure_on(&self, input: &str) -> Option<Outcome> {
        self.try_alone(input).ok().filter(Outcome::is_failure)
    }
}

/// Hands a fault to the goal, and an interruption to the caller.
fn unless_faulty<T>(result: Result<T>, index: usize, goal: &dyn Goal) -> Result<Option<T>> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Error::Interrupted) => Err(Error::Interrupted),
        Err(Error::Message(message) | Error::Machine(message)) => {
            goal.record_fault(index, message);
            Ok(None)
        }
    }
}
