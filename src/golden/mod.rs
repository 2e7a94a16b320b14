//! The loop over fixed cases, for `hanoi test` and `cargo test` alike.

mod pair;
mod plan;

pub use pair::read_case;
pub use plan::Plan;

use crate::judge::{Judge, Scratch, Trial};
use crate::problems::Case;
use crate::Result;
use std::sync::mpsc;
use std::thread;

pub struct Judged {
    pub name: String,
    pub case: Case,
    /// Remarks on the case itself.
    pub notes: Vec<String>,
    pub trial: Trial,
}

/// Judges the cases in order: all of them, or with `fail_fast` up to the first failure.
pub fn run(
    plan: &Plan,
    judge: &Judge,
    fail_fast: bool,
    mut show: impl FnMut(Judged) -> Result<()>,
) -> Result<()> {
    let scratch = Scratch::new()?;
    thread::scope(|scope| {
        // The reference answers the next case while the solution runs.
        let (sender, cases) = mpsc::sync_channel(0);
        scope.spawn(move || {
            for entry in &plan.entries {
                if sender.send(entry.load(plan.problem)).is_err() {
                    break;
                }
            }
        });
        for (entry, case) in plan.entries.iter().zip(cases) {
            let case = case?;
            let trial = judge.judge(&case, &scratch)?;
            let stop = fail_fast && !trial.report.accepted();
            let notes =
                [entry.note(), case.beyond_statement.clone()].into_iter().flatten().collect();
            show(Judged { name: entry.name.clone(), case, notes, trial })?;
            if stop {
                break;
            }
        }
        Ok(())
    })
}
