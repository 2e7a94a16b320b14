//! What `cargo test ID` does: the fixed cases, and then a short stress run.

use super::arguments::Call;
use super::judging::{self, MOST_TIMEOUTS};
use super::{collection, report, terminal, usage};
use crate::harness::Strictness;
use crate::judge::plan::Selection;
use crate::judge::problem::{Problem, Sampling};
use crate::judge::task::ALL_TOOLS;
use crate::judge::{stress, test};
use crate::languages::Role;
use crate::notes::Notes;
use crate::{text, Result};
use std::ffi::OsString;
use std::slice;

/// `hanoi --golden ID` is internal, for the golden test. Without an ID it lists the IDs.
pub const FLAG: &str = "--golden";
const STRESS_OPTIONS: [&str; 4] = ["--seed", "1", "--cases", "100"];

pub fn golden(id: Option<&OsString>) -> Result<u8> {
    let Some(id) = id else { return terminal::print(&text::join(collection::present_ids(), "\n")) };
    let words = [slice::from_ref(id), &STRESS_OPTIONS.map(OsString::from)].concat();
    let call = Call::parse(usage::named("stress".as_ref()).expect("it is in the table"), &words)?;
    let notes = Notes::default();
    let mut task = judging::task(&call, &notes)?;
    let id = &text::escape(&task.id);
    if !task.solution.path().exists() {
        return Err(format!("testdata/{id}/ has no submission: write bin/{id}.rs, or remove it"));
    }
    let ships = collection::ships(task.solution.path());
    if ships {
        task.settings.strictness = Strictness::VeryBytes;
    }
    let has_a_generator = task.tool(Role::Generator)?.is_some();
    let options = test::Options {
        selection: Selection::Usual,
        only: None,
        fail_fast: ships,
        most_timeouts: MOST_TIMEOUTS,
        progress: terminal::progress,
        further_tools: if has_a_generator { &ALL_TOOLS } else { &[] },
    };
    let tested = test::test(slice::from_ref(&task), &options)?;
    let Some(judge) = tested.judge.as_ref().filter(|_| !tested.verdict().is_failure()) else {
        return report::print(&call, &notes, |notes| {
            report::test::report(&tested, &options, notes)
        });
    };
    let options = judging::stress_options(&call)?;
    // A problem with no more inputs than the test had cases has nothing more to try.
    let as_many =
        judge.problem.generator(Sampling { cases: tested.cases.len(), ..options.sampling });
    let mut stressed =
        format!("Nothing was stressed, because testdata/{id}/ has no generator, gen.*\n");
    if as_many.as_ref().is_some_and(|generator| generator.is_exhaustive()) {
        stressed = "Those cases were all the inputs that there are.".into();
    } else if as_many.is_some() {
        let result = stress::run(&task, judge, &options)?;
        if result.failure.is_some() {
            let sampling = options.sampling;
            return report::print(&call, &notes, |notes| {
                report::stress::report(&result, &task, sampling, &call, notes)
            });
        }
        stressed = format!("Stress: {}", report::stress::pass(&result, options.sampling, &call));
    }
    let summary = format!("{}\n{}", report::test::usage(&tested), stressed);
    let summary = if ships { String::new() } else { text::indent(&summary) };
    terminal::print(&(summary + &terminal::note_lines(&notes.list())))
}
