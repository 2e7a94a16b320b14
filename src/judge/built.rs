//! The judge of one task, with all its programs built. It judges one case at a time.

use super::case::{Case, Outcome};
use super::checker::Checker;
use super::explain::{self, Evidence, Failure};
use super::problem::Named;
use super::roles::Role;
use super::slots::{Answers, ToolFile, ToolFiles};
use super::task::Task;
use super::tool::Tool;
use super::{brute, large};
use crate::error::Result;
use crate::harness::{self, Comparison, Ending, Run, Strictness, Verdict};
use crate::languages::{self, Checks, Crash, LookFor, Program};
use crate::notes::{NoteKind, Notes};
use crate::text;
use std::thread::{self, ScopedJoinHandle};

const OWN_FILE: &str = "is the solution's own file, so nothing would be compared. Write a second \
    program, and give it as: --against FILE";

pub struct Judge<'a> {
    pub task: &'a Task,
    pub solution: Program,
    pub generator: Option<Tool>,
    pub answers: Answers<Tool>,
    pub checker: Option<Checker>,
    pub large: Vec<Named<Tool>>,
    /// A second build of the solution, for the large cases. See `large::second_build_options`.
    pub second_build: Option<Program>,
}

pub enum Built<'a> {
    Ready(Box<Judge<'a>>),
    /// The solution does not compile. A tool that does not compile is an error instead.
    Refused(Failure),
}

impl<'a> Judge<'a> {
    /// Builds the solution and, at the same time, these tools.
    pub fn build(task: &'a Task, tools: &ToolFiles) -> Result<Built<'a>> {
        Judge::build_and_meanwhile(task, tools, |_, _, _| {})
    }

    /// If the generator and the brute force are ready first, `meanwhile` gets them. Its last argument
    /// tells whether the solution is ready too.
    pub fn build_and_meanwhile(
        task: &'a Task,
        tools: &ToolFiles,
        meanwhile: impl FnOnce(&Tool, Option<&Tool>, &dyn Fn() -> bool),
    ) -> Result<Built<'a>> {
        let options = &task.build_options(Role::Solution, &task.solution);
        thread::scope(|scope| {
            let solution = scope.spawn(|| task.problem.build(&task.solution, options));
            let second_options = large::second_build_options(task, tools);
            let second_build = second_options
                .map(|options| scope.spawn(move || task.problem.build(&task.solution, &options)));
            let generator = scope.spawn(|| build_if_given(&tools.generator, Role::Generator, task));
            let answers = scope.spawn(|| build_answers(&tools.answers, task));
            let checker = scope.spawn(|| build_if_given(&tools.checker, Role::Checker, task));
            let large = Vec::from_iter(
                tools.large.iter().map(|file| scope.spawn(|| large::build(file, task))),
            );

            let generator = joined(generator);
            let answers = joined(answers);
            if let (Ok(Some(generator)), Ok(answers)) = (&generator, &answers) {
                meanwhile(generator, answers.brute(), &|| solution.is_finished());
            }
            // A compile error of the solution is reported before a fault of a tool.
            let solution = match joined(solution) {
                Ok(solution) => solution,
                Err(error) => return Ok(Built::Refused(Failure::of_build(error)?)),
            };
            let checker = joined(checker)?.map(Checker::new);
            let generator = generator?;
            let answers = answers?;
            let large = large.into_iter().map(joined).collect::<Result<_>>()?;
            let second_build = match second_build.map(joined).transpose() {
                Ok(program) => program,
                Err(error) => return Ok(Built::Refused(Failure::of_build(error)?)),
            };
            let judge = Judge { task, solution, generator, answers, checker, large, second_build };
            Ok(Built::Ready(Box::new(judge)))
        })
    }

    pub fn brute(&self) -> Option<&Tool> {
        self.answers.brute()
    }

    pub fn rival(&self) -> Option<&Tool> {
        match &self.answers {
            Answers::Reference { rival } => rival.as_ref(),
            _ => None,
        }
    }

    /// The case of a valid input, with its answer if anybody gives one.
    pub fn answer(&self, input: &str) -> Result<Case> {
        match &self.answers {
            Answers::Brute(tool) => brute::answer(tool, input),
            Answers::Reference { .. } | Answers::Nobody => Ok(self.task.problem.case(input)?),
        }
    }

    /// Runs the solution on the case, and checks that run.
    pub fn try_case(&self, case: Case) -> Result<Outcome> {
        let run = self.solution.run(case.job())?;
        self.check(case, run)
    }

    /// Gives a run of the solution its verdict. An error means that the solution is not to blame.
    pub fn check(&self, case: Case, run: Run) -> Result<Outcome> {
        self.check_run_of(&self.solution, case, run)
    }

    /// The same for another build of the solution, or for a second solution.
    pub fn check_run_of(&self, program: &Program, mut case: Case, run: Run) -> Result<Outcome> {
        program.check_the_machine(&run)?;
        case.take_identical_output_as_answer(&run.output);
        let comparison = self.compare(&case, &run)?;
        let mut outcome = Outcome { case, run, comparison, rival_time: None };
        // Few programs notice a full disk. The harness has checked it after any other ending.
        if outcome.is_failure() && outcome.run.ending == Ending::Success {
            harness::expect_room(outcome.run.stream_bytes)?;
        }
        if !outcome.run.stderr().is_empty() {
            outcome.run.ending = ending_after_reading_stderr(&outcome, program);
        }
        Ok(outcome)
    }

    fn compare(&self, case: &Case, run: &Run) -> Result<Comparison> {
        match &self.checker {
            Some(checker) if run.ending == Ending::Success && case.unanswered.is_none() => {
                checker.check(case, &run.output)
            }
            _ => Ok(case.compare(&run.output, self.task.strictness())),
        }
    }

    /// Runs the rival on the same case. If it fails in another way than the solution, it is blamed.
    pub fn compare_with_the_rival(&self, own: Outcome) -> Result<Outcome> {
        let Some(rival) = self.rival() else { return Ok(own) };
        let run = rival.program.run(own.case.job())?;
        let mut other = self.check_run_of(&rival.program, own.case.clone(), run)?;
        let agree = text::words(&own.run.output).eq(text::words(&other.run.output));
        let is_right = matches!(other.verdict(), Verdict::Accepted | Verdict::PresentationError);
        if is_right || (agree && other.verdict() == Verdict::WrongAnswer) {
            return Ok(Outcome { rival_time: Some(other.run.time()), ..own });
        }
        languages::diagnose(&rival.program, own.case.job(), &mut other.run, LookFor::Line);
        let mut fault = Failure::new(&other, &rival.program).message();
        if matches!(other.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit) && own.case.n > 1 {
            let n = own.case.n - 1;
            fault += &format!("\nKeep the inputs small, with --max-n {n} or in your generator.");
        }
        Err(rival.blame(&fault))
    }

    /// Why this failure cannot be held against the solution, if the tools contradict each other.
    pub fn dispute(&self, failed: &Outcome, notes: &mut Notes) -> Result<Option<String>> {
        match &self.checker {
            Some(checker) => checker.dispute(failed, notes),
            None => Ok(None),
        }
    }

    /// Puts the failure of this build of the solution into words.
    pub fn explain(&self, program: &Program, outcome: &Outcome) -> Failure {
        let mut failure = Failure::new(outcome, program);
        let hints = &mut failure.reason.hints;
        self.task.problem.add_hints(hints, program, &outcome.run);
        if failure.verdict == Verdict::PresentationError
            && self.task.strictness() == Strictness::NoStrayBlanks
        {
            hints.add_fact(format!("{} gives PE for any stray whitespace.", self.task.site().name));
        }
        if self.task.tools.decider().is_none() {
            if let Some(options) = explain::options_that_help(outcome, self.task.strictness()) {
                hints.add_fact(options);
            }
        }
        failure
    }

    /// The same for the one failure that the report shows in full, which is worth a diagnostic run.
    pub fn explain_fully(
        &self,
        program: &Program,
        outcome: &mut Outcome,
        evidence: &Evidence,
    ) -> Failure {
        let Outcome { case, run, .. } = outcome;
        let overflow = languages::diagnose(program, case.job(), run, LookFor::LineOrOverflow);
        let mut failure = self.explain(program, outcome);
        evidence.complete(&mut failure.reason);
        if let Some(panic) = overflow {
            let fact = format!("With overflow checks on, this case ends in a {panic}.");
            failure.reason.hints.add_fact(fact);
        }
        failure
    }

    /// The last checks, once every case has passed. An error means that the pass cannot be trusted.
    pub fn after_a_pass(&self, notes: &mut Notes) -> Result<()> {
        if let Some(source) = self.solution.source() {
            if let Some(refusal) = languages::refused_by_the_site(source, self.task.site()) {
                notes.add(NoteKind::JavaClassName, refusal);
            }
        }
        match &self.checker {
            Some(checker) => checker.expect_belief(),
            None => Ok(()),
        }
    }
}

/// The exit code decides, unless stderr has the report of a crash that the code does not show.
fn ending_after_reading_stderr(outcome: &Outcome, program: &Program) -> Ending {
    let ending = outcome.run.ending;
    // On a judge the output decides, even after the crash of a thread.
    let threads_count =
        outcome.verdict() == Verdict::Ran || program.options.checks == Checks::Sanitize;
    match program.stderr(&outcome.run).crash {
        Some(Crash::OutOfMemory) if outcome.is_failure() || threads_count => Ending::FullHeap,
        _ if ending != Ending::Success => ending,
        Some(Crash::SanitizerFinding) => Ending::SanitizerFinding,
        Some(Crash::InAThread | Crash::StackOverflow) if threads_count => Ending::CrashedThread,
        _ => ending,
    }
}

fn joined<T>(build: ScopedJoinHandle<T>) -> T {
    build.join().expect("no thread panics")
}

fn build_if_given(file: &Option<ToolFile>, role: Role, task: &Task) -> Result<Option<Tool>> {
    let Some(file) = file else { return Ok(None) };
    Ok(Some(Tool::build(role, file, task)?))
}

fn build_answers(files: &Answers<ToolFile>, task: &Task) -> Result<Answers<Tool>> {
    match files {
        Answers::Nobody => Ok(Answers::Nobody),
        Answers::Reference { rival: None } => Ok(Answers::Reference { rival: None }),
        Answers::Reference { rival: Some(file) } => {
            let rival = Tool::build(Role::Rival, file, task)?;
            Ok(Answers::Reference { rival: Some(rival) })
        }
        Answers::Brute(file) => {
            let path = file.path(Role::Brute)?;
            if task.solution.names(path) {
                return Err(format!("the brute force {} {OWN_FILE}", text::path(path)).into());
            }
            Ok(Answers::Brute(Tool::build(Role::Brute, file, task)?))
        }
    }
}
