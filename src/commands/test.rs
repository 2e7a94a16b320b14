//! The loop over fixed cases, for `hanoi test` and `cargo test` alike.

use super::examiner::Examiner;
use super::plan::{self, Content, Planned, Selection};
use super::task::Task;
use super::tool::{Role, Tool};
use super::Progress;
use crate::explain::{self, Evidence, Judged};
use crate::harness::os::{self, Usage};
use crate::harness::{Limits, Metering, Trial, Verdict};
use crate::languages::{Settings, Solution, Submitted};
use crate::notes::Notes;
use crate::problems::{Bulk, Case, Form};
use crate::Result;
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;

pub struct Options {
    /// Without one, each task's own submission is judged.
    pub solution: Option<Submitted>,
    pub settings: Settings,
    pub checker: Option<PathBuf>,
    pub selection: Selection,
    /// The name of the only case to run.
    pub only: Option<String>,
    pub fail_fast: bool,
    /// Stop after this many TLEs, which all take long and tell the same.
    pub most_timeouts: usize,
    pub progress: Progress,
}

impl Options {
    /// Who picks one case wants to see the program at work on it.
    pub fn watches_one_case(&self) -> bool {
        self.only.is_some() || matches!(self.selection, Selection::Input(_))
    }
}

#[derive(Default)]
pub struct Tested {
    pub planned: usize,
    pub results: Vec<CaseResult>,
    /// Those of a watched case that did not fail, or of the first that has no answer.
    pub streams: String,
    /// After Ctrl-C there is no verdict on the whole, but a failure so far is still explained.
    pub is_interrupted: bool,
    evidence: Evidence,
}

#[derive(Default)]
pub struct CaseResult {
    pub problem: String,
    pub name: String,
    pub judged: Judged,
    pub bulk: Bulk,
    pub usage: Usage,
    /// A compile error has none.
    pub limits: Option<Limits>,
    /// On the case itself, such as where its answer comes from.
    pub remarks: Vec<String>,
}

pub fn test(tasks: &[Task], options: &Options, notes: &Notes) -> Result<Tested> {
    let mut plans = Vec::new();
    for task in tasks {
        plans.push(plan::plan(task, &options.selection, options.only.as_deref(), notes)?);
    }
    let mut tested = Tested { planned: plans.iter().map(Vec::len).sum(), ..Tested::default() };
    os::catch_signals();
    for (task, plan) in tasks.iter().zip(plans) {
        let outcome = tested.run_task(task, plan, options, notes);
        tested.is_interrupted = os::caught_signal().is_some();
        if tested.is_interrupted {
            break;
        }
        outcome?;
        if tested.should_stop(options) {
            break;
        }
    }
    let failures = tested.results.iter_mut().filter(|result| result.judged.is_failure());
    if let (Some(smallest), [task]) = (failures.min_by_key(|result| result.bulk), tasks) {
        tested.evidence.complete(&mut smallest.judged.reason, task.reference);
    }
    Ok(tested)
}

impl Tested {
    pub fn failures(&self) -> impl Iterator<Item = &CaseResult> {
        self.results.iter().filter(|result| result.judged.is_failure())
    }

    /// That of the first failure. It is AC only if every case is.
    pub fn verdict(&self) -> Verdict {
        let unjudged = || self.results.iter().find(|result| result.judged.verdict == Verdict::Ran);
        let first = self.failures().next().or_else(unjudged);
        first.map_or(Verdict::Accepted, |result| result.judged.verdict)
    }

    pub fn smallest_failure(&self) -> Option<&CaseResult> {
        self.failures().min_by_key(|result| result.bulk)
    }

    fn should_stop(&self, options: &Options) -> bool {
        let timeouts = self.failures().filter(|result| result.judged.verdict == Verdict::TimeLimit);
        timeouts.count() >= options.most_timeouts
            || (options.fail_fast && self.verdict().is_failure())
    }

    fn run_task(
        &mut self,
        task: &Task,
        mut plan: Vec<Planned>,
        options: &Options,
        notes: &Notes,
    ) -> Result<()> {
        let context = task.context(&options.settings, notes);
        plan::check_data(&plan, task)?;
        let solution = match task.build(options.solution.as_ref(), &context)? {
            Ok(solution) => solution,
            Err(error) => {
                self.results.push(CaseResult {
                    problem: task.id.clone(),
                    name: "build".into(),
                    judged: Judged::compile_error(&error),
                    ..CaseResult::default()
                });
                return Ok(());
            }
        };
        if let Some(calls) =
            plan.last().filter(|last| last.needs_a_function() && !solution.is_a_function())
        {
            if plan.len() == 1 {
                return Err(format!(
                    "the case {} needs a function, not a whole program",
                    calls.name
                ));
            }
            plan.pop();
            self.planned -= 1;
        }
        let tool = |role, named| {
            task.tool(role, named)?.map(|path| Tool::build(role, &path, &context)).transpose()
        };
        let needs_brute = task.reference.is_none() && plan.iter().any(Planned::needs_an_answer);
        let examiner = Examiner {
            reference: task.reference,
            brute: if needs_brute { tool(Role::Brute, None)? } else { None },
            checker: tool(Role::Checker, options.checker.as_deref())?,
            strictness: options.settings.strictness,
        };
        self.run_cases(task, &plan, &solution, &examiner, options)?;
        if !self.verdict().is_failure() {
            explain::note_site_differences(&solution);
        }
        Ok(())
    }

    fn run_cases(
        &mut self,
        task: &Task,
        plan: &[Planned],
        solution: &Solution,
        examiner: &Examiner,
        options: &Options,
    ) -> Result<()> {
        thread::scope(|scope| {
            // The next case is loaded and answered while the solution runs.
            let (sender, cases) = mpsc::sync_channel(0);
            scope.spawn(move || plan.iter().all(|next| sender.send(next.load(examiner)).is_ok()));
            for (planned, case) in plan.iter().zip(cases) {
                let case = case?;
                let place = format!("case {} of {}", self.results.len() + 1, self.planned);
                (options.progress)(&format!("{}  {place}: {}", task.id, planned.name));
                let trial = examiner.judge(solution, &case, Metering::Exact)?;
                let is_shown = options.watches_one_case() || trial.verdict() == Verdict::Ran;
                if is_shown && !trial.is_failure() && self.streams.is_empty() {
                    self.streams = explain::streams(&case, &trial, solution);
                }
                self.add(task, planned, &case, &trial, solution);
                if self.should_stop(options) {
                    break;
                }
            }
            Ok(())
        })
    }

    fn add(
        &mut self,
        task: &Task,
        planned: &Planned,
        case: &Case,
        trial: &Trial,
        solution: &Solution,
    ) {
        self.evidence.add(case, trial);
        let mut judged = Judged::new(case, trial, solution);
        let others_passed = !self.results.is_empty() && self.verdict() == Verdict::Accepted;
        if planned.needs_a_function() && others_passed {
            judged = judged.after_single_calls_passed();
        }
        for remark in explain::note_remarks(trial, solution) {
            judged.reason = judged.reason.with(remark);
        }
        let mut remarks = Vec::new();
        match (&case.answer.form, &planned.content) {
            (Form::Missing, _) => {
                remarks.push("there is no answer, so the output is not judged".into())
            }
            (_, Content::Files { answer: None, .. }) => {
                let who = if task.reference.is_some() { "reference" } else { "brute force" };
                remarks.push(format!("no answer file: answered by the {who}"))
            }
            _ => {}
        }
        remarks.extend(case.beyond_statement.clone());
        self.results.push(CaseResult {
            problem: task.id.clone(),
            name: planned.name.clone(),
            judged,
            bulk: case.bulk(),
            usage: trial.run.usage,
            limits: Some(solution.program.limits.clone()),
            remarks,
        });
    }
}
