//! The loop over fixed cases, for `hanoi test` and `cargo test` alike.

mod pair;
mod plan;

pub use pair::read_case;
pub use plan::Plan;

use crate::judge::{Report, Scratch};
use crate::languages::{self, Compiled, Options, Solution};
use crate::problems::Case;
use crate::Result;

pub struct Judged<'a> {
    pub name: &'a str,
    /// `None` for a compile error.
    pub case: Option<&'a Case>,
    pub notes: Vec<String>,
    pub report: Report,
}

/// Judges every case, whatever happens on the earlier ones. Returns the notes on the solution.
pub fn run(
    plan: &Plan,
    solution: &Solution,
    options: &Options,
    mut show: impl FnMut(Judged) -> Result<()>,
) -> Result<Vec<String>> {
    let judge = match languages::build(plan.problem, solution, options)? {
        Compiled::Ready(judge) => judge,
        Compiled::CompileError(report) => {
            return show(Judged { name: "build", case: None, notes: Vec::new(), report })
                .map(|()| Vec::new())
        }
    };
    let scratch = Scratch::new()?;
    let mut all_accepted = true;
    for entry in &plan.entries {
        let case = entry.load(plan.problem)?;
        let report = judge.judge(&case, &scratch)?.report;
        all_accepted &= report.accepted();
        let notes = [entry.note(), case.beyond_statement.clone()].into_iter().flatten().collect();
        show(Judged { name: &entry.name, case: Some(&case), notes, report })?;
    }
    Ok([judge.notes, if all_accepted { judge.notes_if_accepted } else { Vec::new() }].concat())
}
