//! The loop over fixed cases, for `hanoi test` and `cargo test` alike.

use super::plan::{Entry, Plan};
use super::{Failure, Findings, Outcome, Progress};
use crate::explain::{self, Evidence, Explanation};
use crate::judge::os::{self, Usage};
use crate::judge::{Limits, Verdict, Workspace};
use crate::languages::{self, Context, Settings, Solution, Submitted};
use crate::problems::Case;
use crate::text::Notes;
use crate::Result;
use std::sync::mpsc;
use std::thread;

const STATE_IS_KEPT: &str = "Every call is right alone. But LeetCode makes all its calls in one \
    process, so a global or static variable still holds what the calls before left in it.";

pub struct Options {
    pub fail_fast: bool,
    /// Stop after this many TLEs, which all take long and tell the same.
    pub most_timeouts: usize,
    /// The user picked one case, and wants to see the program at work on it.
    pub watch: bool,
    pub progress: Progress,
}

#[derive(Default)]
pub struct Tested {
    pub planned: usize,
    pub rows: Vec<Row>,
    /// The smallest failing case, with its place among the rows.
    pub failure: Option<(usize, Failure)>,
    /// The largest case that passed.
    pub largest_passed: Option<([usize; 4], String)>,
    /// The streams of a watched case that passed.
    pub streams: String,
    /// After Ctrl-C there is no verdict on the whole, but a failure so far is still explained.
    pub is_interrupted: bool,
}

pub struct Row {
    pub problem: &'static str,
    pub name: String,
    pub verdict: Verdict,
    pub usage: Usage,
    /// A compile error has none.
    pub limits: Option<Limits>,
    pub explanation: Explanation,
    /// On the case itself, such as where its answer comes from.
    pub remarks: Vec<String>,
}

impl Tested {
    /// That of the first failure.
    pub fn verdict(&self) -> Verdict {
        let mut verdicts = self.rows.iter().map(|row| row.verdict);
        verdicts.find(|&verdict| verdict != Verdict::Accepted).unwrap_or(Verdict::Accepted)
    }
}

pub fn test(
    plans: &[Plan],
    submitted: &Submitted,
    settings: &Settings,
    options: &Options,
    notes: &Notes,
) -> Result<Outcome> {
    let planned = plans.iter().map(|plan| plan.entries.len()).sum();
    let tested = Tested { planned, ..Tested::default() };
    let mut tally = Tally { options, tested, evidence: Evidence::default(), smallest: None };
    os::catch_signals();
    for plan in plans {
        let context = Context { problem: plan.problem, settings, notes };
        let judged = tally.judge_plan(plan, submitted, context);
        tally.tested.is_interrupted = os::caught_signal().is_some();
        if tally.tested.is_interrupted {
            break;
        }
        judged?;
        if tally.should_stop() {
            break;
        }
    }
    let Tally { mut tested, evidence, .. } = tally;
    if let Some((index, failure)) = &mut tested.failure {
        failure.explanation = evidence.complete(failure.explanation.clone(), plans[0].problem);
        tested.rows[*index].explanation = failure.explanation.clone();
    }
    Ok(Outcome { findings: Findings::Test(tested), slip: evidence.slip(), notes: notes.list() })
}

struct Tally<'a> {
    options: &'a Options,
    tested: Tested,
    evidence: Evidence,
    /// How hard the failure that is kept is to follow.
    smallest: Option<[usize; 4]>,
}

impl Tally<'_> {
    fn should_stop(&self) -> bool {
        let timeouts =
            self.tested.rows.iter().filter(|row| row.verdict == Verdict::TimeLimit).count();
        timeouts >= self.options.most_timeouts
            || (self.options.fail_fast && self.tested.failure.is_some())
    }

    fn judge_plan(&mut self, plan: &Plan, submitted: &Submitted, context: Context) -> Result<()> {
        let solution = match languages::build(context, submitted)? {
            Ok(solution) => solution,
            Err(error) => {
                let row = Row {
                    problem: plan.problem.id,
                    name: "build".into(),
                    verdict: Verdict::CompileError,
                    usage: Usage::default(),
                    limits: None,
                    explanation: explain::compile_error(&error),
                    remarks: Vec::new(),
                };
                self.add(row, None);
                return Ok(());
            }
        };
        let mut workspace = Workspace::new()?;
        thread::scope(|scope| {
            // The reference answers the next case while the solution runs.
            let (sender, cases) = mpsc::sync_channel(0);
            let mut loaded = plan.entries.iter().map(|entry| entry.load(plan.problem));
            scope.spawn(move || loaded.all(|case| sender.send(case).is_ok()));
            for (entry, case) in plan.entries.iter().zip(cases) {
                self.judge(entry, &case?, &solution, &mut workspace)?;
                if self.should_stop() {
                    break;
                }
            }
            if self.tested.failure.is_none() {
                explain::note_site_differences(&solution);
            }
            Ok(())
        })
    }

    fn judge(
        &mut self,
        entry: &Entry,
        case: &Case,
        solution: &Solution,
        workspace: &mut Workspace,
    ) -> Result<()> {
        if entry.needs_a_function()
            && solution.build.as_ref().is_none_or(|build| build.driver.is_none())
        {
            self.tested.planned -= 1;
            return match self.tested.planned {
                0 => Err(format!("the case {} needs a function, not a whole program", entry.name)),
                _ => Ok(()),
            };
        }
        let (problem, name) = (solution.context.problem.id, entry.name.clone());
        let (number, all) = (self.tested.rows.len() + 1, self.tested.planned);
        (self.options.progress)(&format!("{problem}  case {number} of {all}: {name}"));
        let trial = solution.judge(case, workspace)?;
        self.evidence.add(case, &trial);
        if self.options.watch && trial.is_accepted() {
            self.tested.streams = explain::streams(case, &trial, solution);
        }
        let mut explanation = explain::failure(case, &trial, solution);
        if entry.needs_a_function()
            && !trial.is_accepted()
            && self.tested.failure.is_none()
            && number > 1
            && trial.verdict() != Verdict::TimeLimit
        {
            explanation.hint = STATE_IS_KEPT.into();
        }
        if trial.is_accepted() {
            self.tested.largest_passed =
                self.tested.largest_passed.take().max(Some((case.size(), name.clone())));
        }
        for remark in explain::remarks(&trial, solution) {
            solution.context.notes.add(&remark);
            explanation.details.push(remark);
        }
        let remarks =
            [entry.remark(), case.beyond_statement.clone()].into_iter().flatten().collect();
        let (verdict, usage) = (trial.verdict(), trial.run.usage);
        let limits = Some(solution.program.limits.clone());
        self.add(Row { problem, name, verdict, usage, limits, explanation, remarks }, Some(case));
        Ok(())
    }

    fn add(&mut self, row: Row, case: Option<&Case>) {
        let size = case.map(Case::size).unwrap_or_default();
        if row.verdict != Verdict::Accepted && self.smallest.is_none_or(|smallest| size < smallest)
        {
            let input = case.map(explain::input).unwrap_or_default();
            let failure =
                Failure { verdict: row.verdict, input, explanation: row.explanation.clone() };
            self.tested.failure = Some((self.tested.rows.len(), failure));
            self.smallest = Some(size);
        }
        self.tested.rows.push(row);
    }
}
