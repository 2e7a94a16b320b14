//! The report of `hanoi stress`.

use super::{failure_text, Report, SCREEN_LINES};
use crate::cli::arguments::Call;
use crate::cli::json::Object;
use crate::cli::terminal;
use crate::cli::usage::{AGAINST, CASE, CASES, CHECKER, DIR, GEN, MAX_N, OUT, SEED, SETTINGS};
use crate::commands::collection::Shelf;
use crate::commands::plan::ALL_CALLS;
use crate::commands::stress::{Failure, Finding, Options, Reduction, Stressed};
use crate::commands::task::Task;
use crate::harness::Verdict;
use crate::text;

/// What follows the explanation of a failure takes this many lines.
const CLOSING_LINES: usize = 7;

pub fn report<'a>(
    stressed: &'a Stressed,
    task: &Task,
    options: &Options,
    call: &Call,
    notes: &str,
) -> Report<'a> {
    let Stressed { cases_run, finding } = stressed;
    let id = &task.id;
    let seed = options.seed;
    let failure = stressed.failure();
    let mut json = Object::default()
        .with("verdict", failure.map_or(Verdict::Accepted, |judged| judged.verdict).to_string())
        .with("seed", seed)
        .with("cases_run", *cases_run);
    let mut text = String::new();
    let mut input = None;
    let mut saved = None;
    match finding {
        Finding::Passed { is_exhaustive, slowest } => {
            let scope = match options.max_n {
                _ if !is_exhaustive && *cases_run < options.cases => {
                    format!(", not counting {}", text::count(options.cases - cases_run, "repeat"))
                }
                _ if !is_exhaustive => String::new(),
                None => ": that is the whole input space".into(),
                Some(max_n) => format!(": every input with n up to {max_n}"),
            };
            let badge = terminal::badge(Verdict::Accepted);
            let cases = text::count(*cases_run, "case");
            text += &format!("{notes}{id}  {badge} {cases} passed with seed {seed}{scope}\n");
            if let Some(slowest) = slowest {
                let other = options.against.as_ref().map_or("the brute force".into(), text::path);
                let own = slowest.solution.as_secs_f64();
                let others = slowest.against.as_secs_f64();
                text += &format!(
                    "Slowest case: {own:.3} s for the solution, {others:.3} s for {other}\n"
                );
            }
        }
        Finding::CompileError(judged) => {
            text += notes;
            text += &failure_text(&format!("on {id}"), judged, SCREEN_LINES);
        }
        Finding::Failure(found) => {
            let title = format!("on {id}, found at case {cases_run} with seed {seed}");
            text += &failure_text(&title, &found.judged, SCREEN_LINES - CLOSING_LINES);
            text += &format!("\n{notes}{}", closing(found, task, seed, call));
            input = Some(&*found.input);
            saved = found.saved.as_ref().map(|path| path.display().to_string());
        }
    }
    if let Some(judged) = failure {
        json =
            json.with("input", input).with("message", judged.reason.message()).with("saved", saved);
    }
    Report { text, json, failure }
}

/// What became of the failing input, and how to get it again.
fn closing(failure: &Failure, task: &Task, seed: u64, call: &Call) -> String {
    let Failure { input, found_bytes, reduction, saved, .. } = failure;
    let bytes = input.len();
    let mut text = match reduction {
        Reduction::Shrunk if bytes < *found_bytes => {
            format!("Shrunk from {found_bytes} to {bytes} bytes.\n")
        }
        Reduction::Shrunk => String::new(),
        Reduction::AllCalls => {
            let case = call.retyped("test", &[CASE.name.as_ref(), ALL_CALLS.as_ref()], SETTINGS);
            format!("Repeat the case: {case}\n")
        }
        Reduction::Generated { seed } => format!(
            "The shortest failure found: {bytes} bytes, from the generator's seed {seed}.\n"
        ),
    };
    if let Some(path) = saved {
        let folder = path.parent().unwrap_or(path).as_os_str();
        let name = path.file_stem().unwrap_or_default();
        text += &format!("Saved as {} and .out\n", text::path(path));
        let home = match &task.shelf {
            Some(Shelf { testdata, unpacked: None, .. }) => text::path(testdata) + "/",
            _ => "your folder for `hanoi test --dir`".into(),
        };
        text += &format!("To keep it as a golden case, move both into {home}\n");
        let picks = [DIR.name.as_ref(), folder, CASE.name.as_ref(), name];
        let case = call.retyped("test", &picks, &[&[CHECKER], SETTINGS].concat());
        text += &format!("Repeat the case: {case}\n");
    }
    let flags = [&[GEN, AGAINST, CHECKER, CASES, MAX_N, OUT], SETTINGS].concat();
    let run = call.retyped("stress", &[SEED.name.as_ref(), seed.to_string().as_ref()], &flags);
    format!("{text}Repeat the run:  {run}\n")
}
