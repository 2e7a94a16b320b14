//! Builds all the programs of one task, and judges one case at a time.

use super::case::{Case, Outcome};
use super::checker::Checker;
use super::explain::{self, CaseEvidence, Failure};
use super::problem::WithName;
use super::roles::Role;
use super::task::JudgingTask;
use super::tool::Tool;
use super::tool_files::{AnswerSource, ToolFile, ToolSet};
use super::{brute, max_tool};
use crate::harness::{self, CompareMode, CompareResult, ExitReason, RunResult, Verdict};
use crate::languages::{self, CrashKind, LookFor, Program, RuntimeChecks};
use crate::messages::error::Result;
use crate::messages::notes::{NoteKind, NoteList};
use crate::util::text;
use std::thread::{self, ScopedJoinHandle};

const OWN_FILE: &str = "is the solution's own file, so nothing would be compared. Write a second \
    program, and give it as: --against FILE";

pub struct Judge<'a> {
    pub task: &'a JudgingTask,
    pub solution: Program,
    pub generator: Option<Tool>,
    pub answers: AnswerSource<Tool>,
    pub checker: Option<Checker>,
    pub max_tools: Vec<WithName<Tool>>,
    /// A second build of the solution, for the `max` cases. See `max_tool::second_build_options`.
    pub second_build: Option<Program>,
}

pub enum BuildOutcome<'a> {
    Ready(Box<Judge<'a>>),
    /// The solution does not compile. A tool that does not compile is an error instead.
    CompileError(Failure),
}

impl<'a> Judge<'a> {
    /// Builds the solution and, at the same time, these tools.
    pub fn build(task: &'a JudgingTask, tools: &ToolSet) -> Result<BuildOutcome<'a>> {
        Judge::build_and_meanwhile(task, tools, |_, _, _| {})
    }

    /// If the generator and the brute force are ready first, `meanwhile` gets them. Its last
    /// argument tells whether the solution is ready too.
    pub fn build_and_meanwhile(
        task: &'a JudgingTask,
        tools: &ToolSet,
        meanwhile: impl FnOnce(&Tool, Option<&Tool>, &dyn Fn() -> bool),
    ) -> Result<BuildOutcome<'a>> {
        let options = &task.build_options(Role::Solution, &task.solution);
        thread::scope(|scope| {
            let solution = scope.spawn(|| task.problem.build(&task.solution, options));
            let second_options = max_tool::second_build_options(task, tools);
            let second_build = second_options
                .map(|options| scope.spawn(move || task.problem.build(&task.solution, &options)));
            let generator = scope.spawn(|| build_if_given(&tools.generator, Role::Generator, task));
            let answers = scope.spawn(|| build_answers(&tools.answers, task));
            let checker = scope.spawn(|| build_if_given(&tools.checker, Role::Checker, task));
            let max_tools = Vec::from_iter(
                tools.max_tools.iter().map(|file| scope.spawn(|| max_tool::build(file, task))),
            );

            let generator = joined(generator);
            let answers = joined(answers);
            if let (Ok(Some(generator)), Ok(answers)) = (&generator, &answers) {
                meanwhile(generator, answers.brute(), &|| solution.is_finished());
            }
            // A compile error of the solution is reported before a fault of a tool.
            let solution = match joined(solution) {
                Ok(solution) => solution,
                Err(error) => return Ok(BuildOutcome::CompileError(Failure::of_build(error)?)),
            };
            let checker = joined(checker)?.map(Checker::new);
            let generator = generator?;
            let answers = answers?;
            let max_tools = max_tools.into_iter().map(joined).collect::<Result<_>>()?;
            let second_build = match second_build.map(joined).transpose() {
                Ok(program) => program,
                Err(error) => return Ok(BuildOutcome::CompileError(Failure::of_build(error)?)),
            };
            let judge =
                Judge { task, solution, generator, answers, checker, max_tools, second_build };
            Ok(BuildOutcome::Ready(Box::new(judge)))
        })
    }

    pub fn brute(&self) -> Option<&Tool> {
        self.answers.brute()
    }

    pub fn second_solution(&self) -> Option<&Tool> {
        match &self.answers {
            AnswerSource::Reference { second_solution } => second_solution.as_ref(),
            _ => None,
        }
    }

    /// The case for a valid input, with its answer if there is a reference or a brute force.
    pub fn answer(&self, input: &str) -> Result<Case> {
        match &self.answers {
            AnswerSource::BruteForce(tool) => brute::answer(tool, input),
            AnswerSource::Reference { .. } | AnswerSource::Nobody => {
                Ok(self.task.problem.case(input)?)
            }
        }
    }

    /// Runs the solution on the case, and checks that run.
    pub fn try_case(&self, case: Case) -> Result<Outcome> {
        let run = self.solution.run(case.request())?;
        self.check(case, run)
    }

    /// Gives a run of the solution its verdict. An error means that something else is at fault.
    pub fn check(&self, case: Case, run: RunResult) -> Result<Outcome> {
        self.check_run_of(&self.solution, case, run)
    }

    /// The same for another build of the solution, or for a second solution.
    pub fn check_run_of(
        &self,
        program: &Program,
        mut case: Case,
        run: RunResult,
    ) -> Result<Outcome> {
        program.check_the_machine(&run)?;
        case.take_identical_output_as_answer(&run.output);
        let comparison = self.compare(&case, &run)?;
        let mut outcome = Outcome { case, run, comparison, second_solution_time: None };
        // Few programs notice a full disk. After a crash, the harness has checked the disk already.
        if outcome.is_failure() && outcome.run.exit_reason == ExitReason::Success {
            harness::check_disk_space(outcome.run.stream_bytes)?;
        }
        if !outcome.run.stderr().is_empty() {
            outcome.run.exit_reason = ending_after_reading_stderr(&outcome, program);
        }
        Ok(outcome)
    }

    fn compare(&self, case: &Case, run: &RunResult) -> Result<CompareResult> {
        match &self.checker {
            Some(checker)
                if run.exit_reason == ExitReason::Success && case.why_not_judged.is_none() =>
            {
                checker.check(case, &run.output)
            }
            _ => Ok(case.compare(&run.output, self.task.compare_mode())),
        }
    }

    /// Runs the second solution on the same case. It is an error if that fails in another way than
    /// the first.
    pub fn run_the_second_solution(&self, own: Outcome) -> Result<Outcome> {
        let Some(second_solution) = self.second_solution() else { return Ok(own) };
        let run = second_solution.program.run(own.case.request())?;
        let mut other = self.check_run_of(&second_solution.program, own.case.clone(), run)?;
        let agree = text::words(&own.run.output).eq(text::words(&other.run.output));
        let is_right = matches!(other.verdict(), Verdict::Accepted | Verdict::PresentationError);
        if is_right || (agree && other.verdict() == Verdict::WrongAnswer) {
            return Ok(Outcome { second_solution_time: Some(other.run.time()), ..own });
        }
        languages::diagnose(
            &second_solution.program,
            own.case.request(),
            &mut other.run,
            LookFor::Line,
        );
        let mut fault = Failure::new(&other, &second_solution.program).message();
        if matches!(other.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit) && own.case.n > 1 {
            let n = own.case.n - 1;
            fault += &format!("\nKeep the inputs small, with --max-n {n} or in your generator.");
        }
        Err(second_solution.error(&fault))
    }

    /// An error message if the checker and the answer contradict each other on this failure.
    pub fn contradiction(&self, failed: &Outcome, notes: &mut NoteList) -> Result<Option<String>> {
        match &self.checker {
            Some(checker) => checker.contradiction(failed, notes),
            None => Ok(None),
        }
    }

    /// Puts the failure of this build of the solution into words.
    pub fn explain(&self, program: &Program, outcome: &Outcome) -> Failure {
        let mut failure = Failure::new(outcome, program);
        let hints = &mut failure.reason.hints;
        self.task.problem.add_hints(hints, program, &outcome.run);
        if failure.verdict == Verdict::PresentationError
            && self.task.compare_mode() == CompareMode::NoTrailingSpaces
        {
            hints.add_fact(format!("{} gives PE for any stray whitespace.", self.task.site().name));
        }
        if self.task.tools.who_compares().is_none() {
            if let Some(options) = explain::options_that_help(outcome, self.task.compare_mode()) {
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
        evidence: &CaseEvidence,
    ) -> Failure {
        let Outcome { case, run, .. } = outcome;
        let overflow = languages::diagnose(program, case.request(), run, LookFor::LineOrOverflow);
        let mut failure = self.explain(program, outcome);
        evidence.complete(&mut failure.reason);
        if let Some(panic) = overflow {
            let fact = format!("With overflow checks on, this case ends in a {panic}.");
            failure.reason.hints.add_fact(fact);
        }
        failure
    }

    /// The last checks, once every case has passed. An error means that the pass cannot be trusted.
    pub fn final_checks(&self, notes: &mut NoteList) -> Result<()> {
        if let Some(source) = self.solution.source() {
            if let Some(refusal) = languages::java_class_note(source, self.task.site()) {
                notes.add(NoteKind::JavaClassName, refusal);
            }
        }
        match &self.checker {
            Some(checker) => checker.check_that_it_rejects(),
            None => Ok(()),
        }
    }
}

/// The exit code decides, unless stderr has the report of a crash that the code does not show.
fn ending_after_reading_stderr(outcome: &Outcome, program: &Program) -> ExitReason {
    let exit_reason = outcome.run.exit_reason;
    // On a judge the output decides, even after the crash of a thread.
    let threads_count =
        outcome.verdict() == Verdict::Ran || program.options.checks == RuntimeChecks::Sanitize;
    match program.stderr(&outcome.run).crash {
        Some(CrashKind::OutOfMemory) if outcome.is_failure() || threads_count => {
            ExitReason::OutOfMemory
        }
        _ if exit_reason != ExitReason::Success => exit_reason,
        Some(CrashKind::SanitizerFinding) => ExitReason::SanitizerFinding,
        Some(CrashKind::InAThread | CrashKind::StackOverflow) if threads_count => {
            ExitReason::CrashedThread
        }
        _ => exit_reason,
    }
}

fn joined<T>(build: ScopedJoinHandle<T>) -> T {
    build.join().expect("no thread panics")
}

fn build_if_given(file: &Option<ToolFile>, role: Role, task: &JudgingTask) -> Result<Option<Tool>> {
    let Some(file) = file else { return Ok(None) };
    Ok(Some(Tool::build(role, file, task)?))
}

fn build_answers(files: &AnswerSource<ToolFile>, task: &JudgingTask) -> Result<AnswerSource<Tool>> {
    match files {
        AnswerSource::Nobody => Ok(AnswerSource::Nobody),
        AnswerSource::Reference { second_solution: None } => {
            Ok(AnswerSource::Reference { second_solution: None })
        }
        AnswerSource::Reference { second_solution: Some(file) } => {
            let second_solution = Tool::build(Role::SecondSolution, file, task)?;
            Ok(AnswerSource::Reference { second_solution: Some(second_solution) })
        }
        AnswerSource::BruteForce(file) => {
            let path = file.path(Role::BruteForce)?;
            if task.solution.names(path) {
                return Err(format!("the brute force {} {OWN_FILE}", text::path(path)).into());
            }
            Ok(AnswerSource::BruteForce(Tool::build(Role::BruteForce, file, task)?))
        }
    }
}
