//! What is to be judged, and the judge that has built it. `test` and `stress` share both.

use super::case::{Case, Outcome};
use super::checker::Checker;
use super::failure::Failure;
use super::output;
use super::problem::{Problem, Unknown};
use super::tool::{self, Tool};
use super::with_tools::WithTools;
use crate::harness::{self, Ending, Job, Metering, Run, Scratch, Verdict};
use crate::languages::{self, BuildError, Kind, Program, Role, Settings, Setup, Submitted};
use crate::notes::Notes;
use crate::reason::Reason;
use crate::{text, Result};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

/// Takes a line that says how far the work has got.
pub type Progress = fn(&str);

pub const ALL_TOOLS: [Role; 3] = [Role::Generator, Role::Brute, Role::Checker];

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

    pub fn options_file(&self) -> Option<PathBuf> {
        Some(self.testdata.as_ref()?.join("options.txt")).filter(|file| file.exists())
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
    pub problem: WithTools,
    pub solution: Program,
    pub rival: Option<Tool>,
}

impl Judge {
    /// Builds the solution, and beside it those tools of these roles that the task has.
    pub fn build(task: &Task, roles: &[Role]) -> Result<Judge, BuildError> {
        let setup = Setup {
            role: Role::Solution,
            terms: task.problem.terms(),
            settings: task.settings.clone(),
            notes: task.notes.clone(),
        };
        let build_tool = |mut role| {
            let Some(path) = roles.contains(&role).then(|| task.tool(role)).transpose()?.flatten()
            else {
                return Ok(None);
            };
            if role == Role::Brute && task.problem.has_answers() {
                role = Role::Rival;
            } else if role == Role::Brute && task.solution.names(&path) {
                let fault = "is the solution's own file, so nothing would be compared";
                let advice = "Write a second program, and give it as: --against FILE";
                return Err(format!("the brute force {} {fault}. {advice}", text::path(path)));
            }
            Tool::build(task.problem, &path, &setup.for_tool(role)).map(Some)
        };
        let (solution, [generator, brute, checker]) = thread::scope(|scope| {
            let tools = ALL_TOOLS.map(|role| scope.spawn(move || build_tool(role)));
            let solution = task.problem.build(&task.solution, &setup);
            (solution, tools.map(|tool| tool.join().expect("no thread panics")))
        });
        let (solution, generator, mut brute) = (solution?, generator?, brute?);
        let rival = brute.take_if(|brute| brute.program.setup.role == Role::Rival);
        if rival.is_some() {
            solution.forbid_batches();
        }
        let problem = WithTools {
            base: task.problem,
            generator,
            brute,
            checker: checker?.map(Checker::new),
            notes: task.notes.clone(),
            has_brute_printed: false.into(),
        };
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
        if !self.problem.base.has_answers() && self.problem.checker.is_none() {
            let options =
                output::options_that_help(outcome, self.solution.setup.settings.strictness);
            failure.reason.add_hint(&options.unwrap_or_default());
        }
        if let Some(hint) = outcome.case.hint_after_passes {
            if others_passed && failure.verdict != Verdict::TimeLimit {
                failure.reason.hint = hint.into();
            }
        }
        Some(failure)
    }

    /// Rust lets an overflow wrap around, so a failing case is run once more with the checks on.
    pub fn hint_at_an_overflow(&self, task: &Task, case: &Case, reason: &mut Reason) -> Option<()> {
        let mut setup = Setup { notes: Notes::default(), ..self.solution.setup.clone() };
        self.solution
            .source()
            .filter(|it| it.language.kind == Kind::Rust && !setup.settings.sanitize)?;
        setup.settings.checks_overflow = true;
        let checked = self.problem.build(&task.solution, &setup).ok()?;
        let stderr = checked.stderr(&checked.run(Job::new(&case.input, case.output_cap())).ok()?);
        let panic = stderr.cause.filter(|_| stderr.text.contains(" with overflow\n"))?;
        reason.add_hint(&format!("With overflow checks on, this case ends in a {panic}."));
        Some(())
    }

    /// Once every case has passed. An error means that the pass cannot be trusted.
    pub fn after_a_pass(&self) -> Result<()> {
        let Setup { terms, notes, .. } = &self.solution.setup;
        if let Some(note) =
            self.solution.source().and_then(|it| languages::refused_by_the_site(it, terms.site))
        {
            notes.add(note);
        }
        self.problem.checker.as_ref().map_or(Ok(()), Checker::expect_a_rejection)
    }
}
