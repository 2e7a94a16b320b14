//! The loop over fixed cases, for `hanoi test` and `cargo test` alike.

use super::plan::{Entry, Plan};
use super::*;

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
    evidence: Evidence,
}

#[derive(Default)]
pub struct Row {
    pub problem: &'static str,
    pub name: String,
    pub judged: Judged,
    /// How hard the case is to follow.
    pub size: [usize; 4],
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

    fn should_stop(&self, options: &Options) -> bool {
        let timeouts = self.failures().filter(|row| row.judged.verdict == Verdict::TimeLimit);
        timeouts.count() >= options.most_timeouts
            || (options.fail_fast && self.verdict() != Verdict::Accepted)
    }

    fn judge_plan(&mut self, plan: &Plan, context: Context, options: &Options) -> Result<()> {
        let problem = plan.problem.id;
        plan.note.iter().for_each(|note| context.notes.add(note));
        let solution = match languages::build(context)? {
            Ok(solution) => solution,
            Err(error) => {
                let (name, judged) = ("build".into(), Judged::compile_error(&error));
                self.rows.push(Row { problem, name, judged, ..Row::default() });
                return Ok(());
            }
        };
        let is_function = solution.build.as_ref().is_some_and(|build| build.driver.is_some());
        let mut entries = Vec::from_iter(&plan.entries);
        entries.retain(|entry| is_function || !entry.needs_a_function);
        self.planned -= plan.entries.len() - entries.len();
        if let ([], [Entry { name, .. }]) = (&entries[..], &plan.entries[..]) {
            return Err(format!("the case {name} needs a function, not a whole program"));
        }
        thread::scope(|scope| {
            // The reference answers the next case while the solution runs.
            let (sender, cases) = mpsc::sync_channel(0);
            let mut loaded = entries.iter().map(|entry| (entry.load)());
            scope.spawn(move || loaded.all(|case| sender.send(case).is_ok()));
            for (entry, case) in entries.iter().zip(cases) {
                let (case, name, number) = (case?, &entry.name, self.rows.len() + 1);
                let planned = self.planned;
                (options.progress)(&format!("{problem}  case {number} of {planned}: {name}"));
                let trial = solution.judge(&case)?;
                if options.watch && trial.is_accepted() {
                    self.streams = explain::streams(&case, &trial, &solution);
                }
                self.add(entry, &case, &trial, &solution);
                if self.should_stop(options) {
                    break;
                }
            }
            if self.verdict() == Verdict::Accepted {
                explain::note_site_differences(&solution);
            }
            Ok(())
        })
    }

    fn add(&mut self, entry: &Entry, case: &Case, trial: &Trial, solution: &Solution) {
        self.evidence.add(case, trial);
        let mut judged = Judged::new(case, trial, solution);
        let is_wrong = ![Verdict::Accepted, Verdict::TimeLimit].contains(&judged.verdict);
        let others_passed = !self.rows.is_empty() && self.verdict() == Verdict::Accepted;
        if entry.needs_a_function && is_wrong && others_passed {
            judged.explanation.hint = STATE_IS_KEPT.into();
        }
        judged.explanation.details.extend(explain::note_remarks(trial, solution));
        let (problem, name) = (solution.context.problem.id, entry.name.clone());
        let remarks = entry.remark.iter().chain(&case.beyond_statement).cloned().collect();
        let (size, usage) = (case.size(), trial.run.usage);
        let limits = Some(solution.program.limits.clone());
        self.rows.push(Row { problem, name, judged, size, usage, limits, remarks });
    }
}

pub fn test(plans: &[Plan], settings: &Settings, options: &Options) -> Result<Outcome> {
    let notes = &Notes::default();
    let planned = plans.iter().map(|plan| plan.entries.len()).sum();
    let mut tested = Tested { planned, ..Tested::default() };
    os::catch_signals();
    for plan in plans {
        let context = Context { problem: plan.problem, settings, notes };
        let judged = tested.judge_plan(plan, context, options);
        tested.is_interrupted = os::caught_signal().is_some();
        if tested.is_interrupted || judged.map(|()| tested.should_stop(options))? {
            break;
        }
    }
    let failures = tested.rows.iter_mut().filter(|row| !row.judged.is_accepted());
    if let Some(Row { judged, .. }) = failures.min_by_key(|row| row.size) {
        tested.evidence.complete(&mut judged.explanation, plans[0].problem);
    }
    Ok(Outcome { findings: Findings::Test(tested), notes: notes.list() })
}
