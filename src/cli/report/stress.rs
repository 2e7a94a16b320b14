//! The report of `hanoi stress`.

use super::{failure_text, Report, SCREEN_LINES};
use crate::cli::arguments::Call;
use crate::cli::json::Object;
use crate::cli::terminal;
use crate::cli::usage::{AGAINST, CASE, CASES, CHECKER, DIR, GEN, MAX_N, OUT, SEED, SETTINGS};
use crate::harness::Verdict;
use crate::judge::problem::Sampling;
use crate::judge::stress::{Counterexample, Origin, StressResult};
use crate::judge::task::Task;
use crate::text;

/// What follows the explanation of a failure takes this many lines.
const CLOSING_LINES: usize = 7;

pub fn report<'a>(
    result: &'a StressResult,
    task: &Task,
    sampling: Sampling,
    call: &Call,
    notes: &str,
) -> Report<'a> {
    let StressResult { cases_run, failure, counterexample, .. } = result;
    let id = &task.id;
    let seed = sampling.seed;
    let clean = if result.compared_nothing { Verdict::Ran } else { Verdict::Accepted };
    let verdict = failure.as_ref().map_or(clean, |failure| failure.verdict);
    let json = Object::default()
        .with("verdict", verdict.to_string())
        .with("seed", seed)
        .with("cases_run", *cases_run);
    let Some(failure) = failure else {
        let text =
            format!("{notes}{id}  {} {}", terminal::badge(verdict), pass(result, sampling, call));
        return Report { text, json, failure: None };
    };
    let text = match counterexample {
        None => notes.to_string() + &failure_text(&format!("on {id}"), failure, SCREEN_LINES),
        Some(counterexample) => {
            let title = format!("on {id}, found at case {cases_run} with seed {seed}");
            let explanation = failure_text(&title, failure, SCREEN_LINES - CLOSING_LINES);
            format!("{explanation}\n{notes}{}", closing(counterexample, task, seed, call))
        }
    };
    let saved = counterexample.as_ref().and_then(|example| example.saved.as_ref());
    let json = json
        .with("input", counterexample.as_ref().map(|example| &*example.input))
        .with("message", failure.reason.message())
        .with("saved", saved.map(|path| path.display().to_string()));
    Report { text, json, failure: Some(&failure.reason) }
}

pub fn pass(
    result: &StressResult,
    Sampling { seed, cases, max_n }: Sampling,
    call: &Call,
) -> String {
    let StressResult { cases_run, is_exhaustive, slowest, .. } = *result;
    let scope = match (is_exhaustive, max_n) {
        (true, None) => ": that is the whole input space".into(),
        (true, Some(max_n)) => format!(": every input with n up to {max_n}"),
        _ if cases_run < cases => {
            format!(", not counting {}", text::count(cases - cases_run, "repeat"))
        }
        _ => String::new(),
    };
    let cases = text::count(cases_run, "case");
    let mut text = format!("{cases} passed with seed {seed}{scope}\n");
    if result.compared_nothing {
        text = format!("{cases} ran within the limits with seed {seed}{scope}\n");
        text += "No output was compared, because there is neither a brute force nor a checker.\n";
    }
    if let Some(slowest) = slowest {
        let rival = call.path(AGAINST).map_or("the brute force".into(), text::path);
        let [own, others] = [slowest.solution, slowest.rival].map(|time| time.as_secs_f64());
        text += &format!("Slowest case: {own:.3} s for the solution, {others:.3} s for {rival}\n");
    }
    text
}

/// What became of the failing input, and how to get it again.
fn closing(counterexample: &Counterexample, task: &Task, seed: u64, call: &Call) -> String {
    let Counterexample { input, origin, saved, has_an_answer, is_repeatable } = counterexample;
    let bytes = input.len();
    let mut text = match origin {
        Origin::Shrunk { from_bytes } if bytes < *from_bytes => {
            format!("Shrunk from {from_bytes} to {bytes} bytes.\n")
        }
        Origin::Shrunk { .. } => String::new(),
        Origin::Fixed { name } => {
            let case = call.retyped("test", &[CASE.name.as_ref(), name.as_ref()], SETTINGS);
            format!("Repeat the case: {case}\n")
        }
        Origin::Generated { .. } if !is_repeatable => {
            format!("The shortest failure found: {bytes} bytes.\n")
        }
        Origin::Generated { seed } => format!(
            "The shortest failure found: {bytes} bytes, from the generator's seed {seed}.\n"
        ),
    };
    if let Some(path) = saved {
        let folder = path.parent().unwrap_or(path).as_os_str();
        let name = path.file_stem().unwrap_or_default();
        let (out, write) =
            if *has_an_answer { (" and .out", "") } else { ("", " write its .out and") };
        text += &format!("Saved as {}{out}\n", text::path(path));
        let home = match &task.testdata {
            Some(testdata) if task.unpacked.is_none() => text::path(testdata) + "/",
            _ => "your folder for `hanoi test --dir`".into(),
        };
        text += &format!("To keep it as a golden case,{write} move both into {home}\n");
        let picks = [DIR.name.as_ref(), folder, CASE.name.as_ref(), name];
        let case = call.retyped("test", &picks, &[&[CHECKER], SETTINGS].concat());
        text += &format!("Repeat the case: {case}\n");
    }
    if !is_repeatable {
        return text
            + "The generator does not follow its seed, so only the saved case repeats this.\n";
    }
    let flags = [&[GEN, AGAINST, CHECKER, CASES, MAX_N, OUT], SETTINGS].concat();
    let run = call.retyped("stress", &[SEED.name.as_ref(), seed.to_string().as_ref()], &flags);
    format!("{text}Repeat the run:  {run}\n")
}
