//! The four steps of a stress test: generate an input, answer it, run the solution, check its
//! output.

use super::head_start::HeadStart;
use super::inputs::StressInputs;
use crate::harness::{RunRequest, RunResult};
use crate::judge::case::{Case, Outcome};
use crate::judge::judging::Judge;
use crate::messages::error::{Error, Result};
use std::time::Duration;

/// What a search looks for. All threads call it, each with the index of an input.
pub trait SearchGoal: Sync {
    /// Whether this input and all later ones are no longer needed.
    fn can_skip(&self, index: usize) -> bool;

    fn wants(&self, index: usize, input: &str) -> bool;

    fn record(&self, index: usize, outcome: Outcome);

    /// The solution got no verdict, because a tool or the machine is at fault.
    fn record_error(&self, index: usize, message: String);
}

/// A failure, and the index of the input that the generator made for it.
pub struct FailedInput {
    pub index: usize,
    pub outcome: Outcome,
}

#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub judge: &'a Judge<'a>,
    pub inputs: &'a StressInputs<'a>,
    pub head_start: &'a HeadStart,
    pub jobs: usize,
    /// Replaces the solution's time limit.
    pub time: Option<Duration>,
}

/// The results of steps 2 and 3, if a batch has given them already.
#[derive(Default)]
pub struct DoneSteps {
    pub answered: Option<Case>,
    pub run: Option<RunResult>,
}

impl Search<'_> {
    /// All four steps, each in a new process. The only error is an interruption.
    pub fn generate_and_try(&self, index: usize, goal: &dyn SearchGoal) -> Result<()> {
        let Some(input) = value_or_record_error(self.inputs.text(index), index, goal)? else {
            return Ok(());
        };
        if !goal.wants(index, &input) {
            return Ok(());
        }
        record(self.try_input(&input, DoneSteps::default(), &|| goal.can_skip(index)), index, goal)
    }

    /// Steps 2 to 4. A solution that hangs is stopped early once `is_cancelled` says so.
    pub fn try_input(
        &self,
        input: &str,
        done: DoneSteps,
        is_cancelled: &(dyn Fn() -> bool + Sync),
    ) -> Result<Outcome> {
        let case = match done.answered {
            Some(case) => case,
            None => self.judge.answer(input)?,
        };
        let run = match done.run {
            Some(run) => run,
            None => self.judge.solution.run(RunRequest {
                time: self.time,
                is_cancelled,
                ..case.request()
            })?,
        };
        let outcome = self.judge.check(case, run)?;
        self.judge.run_the_second_solution(outcome)
    }

    /// How the solution fails on this input, if it does and nothing else is at fault.
    pub fn failure_on(&self, input: &str) -> Option<Outcome> {
        self.try_input(input, DoneSteps::default(), &|| false).ok().filter(Outcome::is_failure)
    }
}

pub fn record(outcome: Result<Outcome>, index: usize, goal: &dyn SearchGoal) -> Result<()> {
    if let Some(outcome) = value_or_record_error(outcome, index, goal)? {
        goal.record(index, outcome);
    }
    Ok(())
}

/// Gives an error to the goal, and returns only an interruption to the caller.
pub fn value_or_record_error<T>(
    result: Result<T>,
    index: usize,
    goal: &dyn SearchGoal,
) -> Result<Option<T>> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Error::Interrupted) => Err(Error::Interrupted),
        Err(Error::Message(message) | Error::Machine(message)) => {
            goal.record_error(index, message);
            Ok(None)
        }
    }
}
