//! What is to be judged, and the judge that has built it. `test` and `stress` share both.

use super::case::{Case, Outcome};
use super::checker::Checker;
use super::evidence::Evidence;
use super::failure::Failure;
use super::output;
use super::problem::Problem;
use super::tool::{self, Tool};
use super::with_tools::WithTools;
use crate::harness::{self, Ending, Job, Metering, Run, Scratch, Verdict};
use crate::languages::{self, BuildError, Kind, Program, Role, Settings, Setup, Submitted};
use crate::reason::Reason;
use crate::{notes, text, Result};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

pub const ALL_TOOLS: [Role; 3] = [Role::Generator, Role::Brute, Role::Checker];
const OWN_FILE: &str = "is the solution's own file, so nothing would be compared. Write a second \
    program, and give it as: --against FILE";

#[derive(Default)]
pub struct Task {
    pub id: String,
    pub problem: &'static dyn Problem,
    pub solution: Submitted,
    pub settings: Settings,
    /// The tools that the user named. They take the place of those in `testdata`.
    pub named_tools: BTreeMap<Role, PathBuf>,
    /// The folder `testdata/ID/`. A solution that is given without an ID has none.
    pub testdata: Option<PathBuf>,
    /// The temporary home of that folder, if it comes from the copy that is built into `hanoi`.
    pub unpacked: Option<Scratch>,
    /// The IDs of the other problems, whose saved cases may share a folder with this one's.
    pub other_ids: Vec<String>,
}

impl Task {
    pub fn options_file(&self) -> Option<PathBuf> {
        Some(self.testdata.as_ref()?.join("options.txt")).filter(|file| file.exists())
    }

    pub fn tool(&self, role: Role) -> Result<Option<PathBuf>> {
        match (self.named_tools.get(&role), &self.testdata) {
            (None, Some(folder)) => tool::find(role, folder),
            (named, _) => Ok(named.cloned()),
        }
    }

    fn build_tool(&self, mut role: Role, setup: &Setup) -> Result<Option<Tool>> {
        let Some(path) = self.tool(role)? else { return Ok(None) };
        if role == Role::Brute && self.problem.has_answers() {
            role = Role::Rival;
        } else if role == Role::Brute && self.solution.names(&path) {
            return Err(format!("the brute force {} {OWN_FILE}", text::path(path)));
        }
        Tool::build(self.problem, &path, &setup.for_tool(role)).map(Some)
    }
}

pub struct Judge<'a> {
    pub task: &'a Task,
    /// The task's problem, with the user's tools in place of some of its parts.
    pub problem: WithTools,
    pub solution: Program,
    pub rival: Option<Tool>,
}

impl<'a> Judge<'a> {
    /// Builds the solution and, at the same time, those tools of these roles that the task has.
    pub fn build(task: &'a Task, roles: &[Role]) -> Result<Judge<'a>, BuildError> {
        let settings = task.settings.clone();
        let setup = &Setup { role: Role::Solution, terms: task.problem.terms(), settings };
        let tool =
            |role| if roles.contains(&role) { task.build_tool(role, setup) } else { Ok(None) };
        let (solution, [generator, brute, checker]) = thread::scope(|scope| {
            let tools = ALL_TOOLS.map(|role| scope.spawn(move || tool(role)));
            let solution = task.problem.build(&task.solution, setup);
            (solution, tools.map(|tool| tool.join().expect("no thread panics")))
        });
        let solution = solution?;
        let checker = checker?.map(|tool| Checker { tool, record: Default::default() });
        let mut problem =
            WithTools { base: task.problem, generator: generator?, brute: brute?, checker };
        let rival = problem.brute.take_if(|brute| brute.program.setup.role == Role::Rival);
        if rival.is_some() {
            solution.forbid_batches();
        }
        Ok(Judge { task, problem, solution, rival })
    }

    /// `time` replaces the time limit. An error means that the solution is not to blame.
    pub fn run(&self, case: Case, metering: Metering, time: Option<Duration>) -> Result<Outcome> {
        let run = self.solution.run(Job { metering, time, ..case.job() })?;
        self.check(&self.solution, case, run)
    }

    /// Gives a run of the solution, or of its rival, its verdict.
    pub fn check(&self, program: &Program, case: Case, run: Run) -> Result<Outcome> {
        let comparison = self.problem.check(&case, &run, self.task.settings.strictness)?;
        let mut outcome = Outcome { case, run, comparison, rival_time: Duration::ZERO };
        if outcome.is_failure() {
            // Few programs notice a full disk. The harness has probed it after any other ending.
            if outcome.run.ending == Ending::Success {
                harness::expect_room(outcome.run.stream_bytes)?;
            }
            // One thread can die of a full heap while the program ends as if all were well.
            if program.stderr(&outcome.run).shows_a_full_heap {
                outcome.run.ending = Ending::FullHeap;
            }
        } else if program.setup.role == Role::Solution {
            output::remarks(&outcome, program).into_iter().for_each(notes::add);
        }
        Ok(outcome)
    }

    /// Runs the rival on the same case. If it fails in another way than the solution, it is blamed.
    pub fn compare_with_the_rival(&self, own: Outcome) -> Result<Outcome> {
        let Some(rival) = &self.rival else { return Ok(own) };
        let run = rival.program.run(own.case.job())?;
        let other = self.check(&rival.program, own.case.clone(), run)?;
        let agree = text::words(&own.run.output).eq(text::words(&other.run.output));
        let is_right = matches!(other.verdict(), Verdict::Accepted | Verdict::PresentationError);
        if is_right || (agree && other.verdict() == Verdict::WrongAnswer) {
            return Ok(Outcome { rival_time: other.run.usage.time, ..own });
        }
        let mut fault = Failure::new(&other, &rival.program).message();
        if matches!(other.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit) && own.case.n > 1 {
            let n = own.case.n - 1;
            fault += &format!("\nKeep the inputs small, with --max-n {n} or in your generator.");
        }
        Err(rival.blame(&fault))
    }

    /// Puts the failure of this outcome into words.
    pub fn explain(&self, outcome: &Outcome, others_passed: bool) -> Failure {
        let mut failure = Failure::new(outcome, &self.solution);
        self.problem.explain(&mut failure.reason, &self.solution, &outcome.run);
        if !self.task.problem.has_answers() && self.problem.checker.is_none() {
            let options = output::options_that_help(outcome, self.task.settings.strictness);
            failure.reason.add_hint(&options.unwrap_or_default());
        }
        let fails_alone = others_passed && failure.verdict != Verdict::TimeLimit;
        if let Some(hint) = outcome.case.hint_after_passes.filter(|_| fails_alone) {
            failure.reason.hint = hint.into();
        }
        failure
    }

    /// Completes the reason for the one failure that the report shows in full.
    pub fn conclude(&self, reason: &mut Reason, case: &Case, evidence: &Evidence) {
        evidence.complete(reason);
        if let Some(panic) = self.overflow_on(case) {
            reason.add_hint(&format!("With overflow checks on, this case ends in a {panic}."));
        }
    }

    /// Rust lets an overflow wrap around, so the case is run once more with the checks on.
    fn overflow_on(&self, case: &Case) -> Option<String> {
        let mut setup = self.solution.setup.clone();
        setup.settings.checks_overflow = true;
        if self.solution.source()?.language.kind != Kind::Rust || setup.settings.sanitize {
            return None;
        }
        let checked = self.problem.build(&self.task.solution, &setup).ok()?;
        let stderr = checked.stderr(&checked.run(case.job()).ok()?);
        stderr.cause.filter(|_| stderr.text.contains(" with overflow\n"))
    }

    /// The last checks, once every case has passed. An error means that the pass cannot be trusted.
    pub fn after_a_pass(&self) -> Result<()> {
        let site = self.problem.terms().site;
        let refusal =
            self.solution.source().and_then(|it| languages::refused_by_the_site(it, site));
        refusal.into_iter().for_each(notes::add);
        self.problem.checker.as_ref().map_or(Ok(()), Checker::expect_a_rejection)
    }
}
