//! What `cargo test ID` does: the fixed cases, and then a short stress run.

use super::arguments::Call;
use super::{collection, judging, report, terminal, usage};
use crate::harness::Strictness;
use crate::judge::{stress, test, Problem, Sampling, ALL_TOOLS};
use crate::languages::Role;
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
    let mut task = judging::task(&call)?;
    let id = &text::escape(&task.id);
    if !task.solution.path().exists() {
        return Err(format!("testdata/{id}/ has no submission: write bin/{id}.rs, or remove it"));
    }
    let ships = collection::ships(task.solution.path());
    if ships {
        task.settings.strictness = Strictness::VeryBytes;
    }
    let further_tools = if task.tool(Role::Generator)?.is_some() { &ALL_TOOLS[..] } else { &[] };
    let options = test::Options { fail_fast: ships, further_tools, ..Default::default() };
    let tested = test::test(slice::from_ref(&task), &options)?;
    let Some(judge) = tested.judge.as_ref().filter(|_| !tested.verdict().is_failure()) else {
        return report::print(&call, report::test::report(&tested, &options));
    };
    let options = judging::stress_options(&call)?;
    // A problem with no more inputs than the test had cases has nothing more to try.
    let as_many = Sampling { cases: tested.cases.len(), ..options.sampling };
    let stressed = match judge.problem.generator(as_many) {
        None => format!("Nothing was stressed, because testdata/{id}/ has no generator, gen.*"),
        Some(generator) if generator.is_exhaustive() => "Every input was tried.".into(),
        Some(_) => {
            let result = stress::run(judge, &options)?;
            if result.failure.is_some() {
                return report::print(&call, report::stress::report(&result, &task, &call));
            }
            format!("Stress: {}", report::stress::pass(&result, &call))
        }
    };
    let summary = text::indent(&format!("{}\n{stressed}", report::test::usage(&tested)));
    terminal::print(&(if ships { String::new() } else { summary } + &terminal::note_lines()))
}
