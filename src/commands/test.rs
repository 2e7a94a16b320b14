//! The loop over fixed cases, for `hanoi test` and `cargo test` alike.

use super::plan::{Entry, Plan};
use super::{Findings, Outcome, Progress};
use crate::explain::{self, Evidence, Judged};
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
    /// The streams of a watched case that passed.
    pub streams: String,
    /// After Ctrl-C there is no verdict on the whole, but a failure so far is still explained.
    pub is_interrupted: bool,
}

#[derive(Default)]
pub struct Row {
    pub problem: &'static str,
    pub name: String,
    pub judged: Judged,
    /// How hard the case is to follow.
    size: [usize; 4],
    pub usage: Usage,
    /// A compile error has none.
    pub limits: Option<Limits>,
    /// On the case itself, such as where its answer comes from.
    pub remarks: Vec<String>,
}

impl Tested {
    pub fn failures(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| !row.judged.is_accepted())
    }

    /// That of the first failure.
    pub fn verdict(&self) -> Verdict {
        self.failures().next().map_or(Verdict::Accepted, |row| row.judged.verdict)
    }

    pub fn smallest_failure(&self) -> Option<&Row> {
        self.failures().min_by_key(|row| row.size)
    }

    pub fn largest_passed(&self) -> Option<&Row> {
        self.rows.iter().filter(|row| row.judged.is_accepted()).max_by_key(|row| row.size)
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
    let mut tally = Tally { options, tested, evidence: Evidence::default() };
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
    let failures = tested.rows.iter_mut().filter(|row| !row.judged.is_accepted());
    if let Some(Row { judged, .. }) = failures.min_by_key(|row| row.size) {
        judged.explanation = evidence.complete(judged.explanation.clone(), plans[0].problem);
    }
    Ok(Outcome { findings: Findings::Test(tested), slip: evidence.slip(), notes: notes.list() })
}

struct Tally<'a> {
    options: &'a Options,
    tested: Tested,
    evidence: Evidence,
}

impl Tally<'_> {
    fn should_stop(&self) -> bool {
        let timeouts =
            self.tested.failures().filter(|row| row.judged.verdict == Verdict::TimeLimit);
        timeouts.count() >= self.options.most_timeouts
            || (self.options.fail_fast && self.tested.verdict() != Verdict::Accepted)
    }

    fn judge_plan(&mut self, plan: &Plan, submitted: &Submitted, context: Context) -> Result<()> {
        let solution = match languages::build(context, submitted)? {
            Ok(solution) => solution,
            Err(error) => {
                let (problem, judged) = (plan.problem.id, Judged::compile_error(&error));
                self.tested.rows.push(Row {
                    problem,
                    name: "build".into(),
                    judged,
                    ..Row::default()
                });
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
            if self.tested.verdict() == Verdict::Accepted {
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
        let mut judged = Judged::new(case, &trial, solution);
        let is_wrong = ![Verdict::Accepted, Verdict::TimeLimit].contains(&judged.verdict);
        let others_passed = number > 1 && self.tested.verdict() == Verdict::Accepted;
        if entry.needs_a_function() && is_wrong && others_passed {
            judged.explanation.hint = STATE_IS_KEPT.into();
        }
        for remark in explain::remarks(&trial, solution) {
            solution.context.notes.add(&remark);
            judged.explanation.details.push(remark);
        }
        let remarks = entry.remark().into_iter().chain(case.beyond_statement.clone()).collect();
        let (size, usage) = (case.size(), trial.run.usage);
        let limits = Some(solution.program.limits.clone());
        self.tested.rows.push(Row { problem, name, judged, size, usage, limits, remarks });
        Ok(())
    }
}
