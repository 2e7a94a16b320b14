//! The report of `hanoi stress`.

use super::{failure_text, Report, SCREEN_LINES};
use crate::cli::arguments::Call;
use crate::cli::json::Object;
use crate::cli::terminal::{badge, note_lines};
use crate::cli::usage::{AGAINST, CASE, CASES, CHECKER, DIR, GEN, MAX_N, OUT, SEED, SETTINGS};
use crate::harness::Verdict;
use crate::judge::stress::{Counterexample, Origin, StressResult};
use crate::judge::{Sampling, Task};
use crate::text::{self, count};

/// What follows the explanation of a failure takes this many lines.
const CLOSING_LINES: usize = 7;

pub fn report<'a>(result: &'a StressResult, task: &Task, call: &Call) -> Report<'a> {
    let StressResult { verdict, cases_run, failure, counterexample, sampling, .. } = result;
    let id = &task.id;
    let seed = sampling.seed;
    let notes = note_lines();
    let json = Object::default().with("verdict", verdict.to_string()).with("seed", seed);
    let json = json.with("cases_run", *cases_run as u64);
    let Some(failure) = failure else {
        let text = format!("{notes}{id}  {} {}", badge(*verdict), pass(result, call));
        return Report { text, json, failure: None };
    };
    let text = match counterexample {
        None => notes + &failure_text(&format!("on {id}"), failure, SCREEN_LINES),
        Some(counterexample) => {
            let title = format!("on {id}, found at case {cases_run} with seed {seed}");
            let explanation = failure_text(&title, failure, SCREEN_LINES - CLOSING_LINES);
            format!("{explanation}\n{notes}{}", closing(counterexample, task, seed, call))
        }
    };
    let saved = counterexample.as_ref().and_then(|example| example.saved.as_ref());
    let json = json
        .with("input", counterexample.as_ref().map(|example| example.input.clone()))
        .with("message", failure.reason.message())
        .with("saved", saved.map(|path| path.display().to_string()));
    Report { text, json, failure: Some(&failure.reason) }
}

pub fn pass(result: &StressResult, call: &Call) -> String {
    let StressResult { verdict, cases_run, is_exhaustive, slowest, .. } = *result;
    let Sampling { seed, cases, max_n } = result.sampling;
    let scope = match (is_exhaustive, max_n) {
        (true, None) => ": that is the whole input space".into(),
        (true, Some(max_n)) => format!(": every input with n up to {max_n}"),
        _ if cases_run < cases => format!(", not counting {}", count(cases - cases_run, "repeat")),
        _ => String::new(),
    };
    let how = if verdict == Verdict::Ran { "ran within the limits" } else { "passed" };
    let mut text = format!("{} {how} with seed {seed}{scope}\n", count(cases_run, "case"));
    if verdict == Verdict::Ran {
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
    let Counterexample { input, origin, saved, lacks_an_answer, is_unrepeatable } = counterexample;
    let bytes = input.len();
    let shortest = format!("The shortest failure found: {bytes} bytes");
    let mut text = match origin {
        Origin::Shrunk(from) if bytes < *from => format!("Shrunk from {from} to {bytes} bytes.\n"),
        Origin::Shrunk(_) => String::new(),
        Origin::Fixed(name) => {
            let case = call.retyped("test", &[CASE.name.as_ref(), name.as_ref()], SETTINGS);
            format!("Repeat the case: {case}\n")
        }
        Origin::Generated(seed) => format!("{shortest}, from the generator's seed {seed}.\n"),
        Origin::Unknown => format!("{shortest}.\n"),
    };
    if let Some(path) = saved {
        let folder = path.parent().unwrap_or(path).as_os_str();
        let name = path.file_stem().unwrap_or_default();
        let out =
            if *lacks_an_answer { ", without an answer: write its .out" } else { " and .out" };
        text += &format!("Saved as {}{out}\n", text::path(path));
        let home = match &task.testdata {
            Some(testdata) if task.unpacked.is_none() => text::path(testdata) + "/",
            _ => "your folder for `hanoi test --dir`".into(),
        };
        text += &format!("To keep it as a golden case, move both into {home}\n");
        let picks = [DIR.name.as_ref(), folder, CASE.name.as_ref(), name];
        let case = call.retyped("test", &picks, &[&[CHECKER], SETTINGS].concat());
        text += &format!("Repeat the case: {case}\n");
    }
    if *is_unrepeatable {
        return text + "The generator ignores its seed, so only the saved case repeats this.\n";
    }
    let flags = [&[GEN, AGAINST, CHECKER, CASES, MAX_N, OUT], SETTINGS].concat();
    let run = call.retyped("stress", &[SEED.name.as_ref(), seed.to_string().as_ref()], &flags);
    format!("{text}Repeat the run:  {run}\n")
}
