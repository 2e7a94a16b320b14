//! What is to be judged, and the judge that has built it. `test` and `stress` share both.

use super::case::{Case, Outcome};
use super::failure::Failure;
use super::output;
use super::problem::{Problem, Unknown};
use super::tool::{self, Tool};
use super::with_tools::WithTools;
use crate::harness::{self, Ending, Job, Metering, Run, Scratch, Verdict};
use crate::languages::{self, BuildError, Program, Role, Settings, Setup, Submitted};
use crate::notes::Notes;
use crate::{text, Result};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

/// Takes a line that says how far the work has got.
pub type Progress = fn(&str);

pub struct Task {
    pub id: String,
    pub problem: &'static dyn Problem,
    pub solution: Submitted,
    pub settings: Settings,
    /// The tools that the user named. They take the place of those in `testdata`.
    pub named_tools: BTreeMap<Role, PathBuf>,
    /// The folder `testdata/ID/`. A solution that is given without an ID has none.
    pub testdata: Option<PathBuf>,
    /// Holds that folder, if it comes from the copy that is built into `hanoi`.
    pub unpacked: Option<Scratch>,
    /// The IDs of the other problems, whose saved cases may share a folder with this one's.
    pub other_ids: Vec<String>,
    pub notes: Notes,
}

impl Task {
    /// For a problem of which nothing is known.
    pub fn new(id: String, solution: Submitted, notes: &Notes) -> Task {
        Task {
            id,
            problem: &Unknown,
            solution,
            settings: Settings::default(),
            named_tools: BTreeMap::new(),
            testdata: None,
            unpacked: None,
            other_ids: Vec::new(),
            notes: notes.clone(),
        }
    }

    pub fn tool(&self, role: Role) -> Result<Option<PathBuf>> {
        match (self.named_tools.get(&role), &self.testdata) {
            (None, Some(folder)) => tool::find(role, folder),
            (named, _) => Ok(named.cloned()),
        }
    }
}

pub struct Judge {
    /// The task's problem, with the user's tools in place of some of its parts.
    pub problem: Box<dyn Problem>,
    pub solution: Program,
    /// A brute force for a problem that has answers already. It is judged like the solution.
    pub rival: Option<Tool>,
}

impl Judge {
    /// Builds the solution, and those tools of these roles that the task has.
    pub fn build(task: &Task, roles: &[Role]) -> Result<Judge, BuildError> {
        let setup = Setup {
            role: Role::Solution,
            terms: task.problem.terms(),
            settings: task.settings.clone(),
            notes: task.notes.clone(),
        };
        let solution = task.problem.build(&task.solution, &setup)?;
        let build_tool = |role| match roles.contains(&role).then(|| task.tool(role)).transpose()? {
            Some(Some(path)) => Tool::build(task.problem, &path, &setup.for_tool(role)).map(Some),
            _ => Ok(None),
        };
        let generator = build_tool(Role::Generator)?;
        let mut brute = build_tool(Role::Brute)?;
        let checker = build_tool(Role::Checker)?;
        let rival = brute.take_if(|_| task.problem.has_answers());
        if rival.is_some() {
            solution.forbid_batches();
        }
        let notes = task.notes.clone();
        let problem = Box::new(WithTools { base: task.problem, generator, brute, checker, notes });
        Ok(Judge { problem, solution, rival })
    }

    /// `time` replaces the time limit. An error means that the solution is not to blame.
    pub fn run(&self, case: Case, metering: Metering, time: Option<Duration>) -> Result<Outcome> {
        let job = Job { metering, time, ..Job::new(&case.input, case.output_cap()) };
        let run = self.solution.run(job)?;
        self.check(case, run)
    }

    /// Gives a run of the solution its verdict.
    pub fn check(&self, case: Case, run: Run) -> Result<Outcome> {
        let outcome = self.check_run_of(&self.solution, case, run)?;
        for remark in output::remarks(&outcome, &self.solution) {
            self.solution.setup.notes.add(remark);
        }
        Ok(outcome)
    }

    fn check_run_of(&self, program: &Program, case: Case, run: Run) -> Result<Outcome> {
        let comparison =
            self.problem.check(&case, &run, self.solution.setup.settings.strictness)?;
        let mut outcome = Outcome::new(case, run, comparison);
        if outcome.is_failure() {
            // A full disk cuts an output short, and few programs notice.
            harness::expect_room(outcome.run.stream_bytes)?;
            // One thread can die of a full heap while the program ends as if all were well.
            if program.stderr(&outcome.run).shows_a_full_heap {
                outcome.run.ending = Ending::FullHeap;
            }
        }
        Ok(outcome)
    }

    /// Runs the rival on the same case. If it fails in another way than the solution, it is blamed.
    pub fn compare_with_the_rival(&self, own: Outcome) -> Result<Outcome> {
        let Some(rival) = &self.rival else { return Ok(own) };
        let run = rival.program.run(Job::new(&own.case.input, own.case.output_cap()))?;
        let other = self.check_run_of(&rival.program, own.case.clone(), run)?;
        let agree = || text::words(&own.run.output).eq(text::words(&other.run.output));
        let rival_time = other.run.usage.time;
        let advice = match other.verdict() {
            Verdict::Accepted | Verdict::PresentationError => {
                return Ok(Outcome { rival_time, ..own })
            }
            Verdict::WrongAnswer if agree() => return Ok(Outcome { rival_time, ..own }),
            Verdict::TimeLimit | Verdict::MemoryLimit if own.case.n > 1 => {
                let max_n = own.case.n - 1;
                format!("\nKeep the inputs small, with --max-n {max_n} or in your generator.")
            }
            _ => String::new(),
        };
        Err(rival.blame(&(Failure::new(&other, &rival.program).message() + &advice)))
    }

    /// `None` if the outcome is no failure.
    pub fn explain(&self, outcome: &Outcome, others_passed: bool) -> Option<Failure> {
        let mut failure = outcome.is_failure().then(|| Failure::new(outcome, &self.solution))?;
        failure.reason = self.problem.explain(failure.reason, &self.solution, outcome);
        if let Some(hint) = outcome.case.hint_after_passes {
            if others_passed && failure.verdict != Verdict::TimeLimit {
                failure.reason.hint = hint.into();
            }
        }
        Some(failure)
    }

    /// What is left to say once every case has passed.
    pub fn after_a_pass(&self) {
        let Setup { terms, notes, .. } = &self.solution.setup;
        let source = self.solution.source();
        if let Some(note) =
            source.and_then(|source| languages::refused_by_the_site(source, terms.site))
        {
            notes.add(note);
        }
    }
}
