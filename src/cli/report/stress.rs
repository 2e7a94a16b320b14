//! The report of `hanoi stress`.

use super::{failure_text, Report, SCREEN_LINES};
use crate::cli::arguments::Invocation;
use crate::cli::json::JsonObject;
use crate::cli::terminal::{coloured_verdict, note_lines};
use crate::cli::usage::{AGAINST, CASE, CASES, CHECKER, DIR, GEN, MAX_N, OUT, SEED, SETTINGS};
use crate::harness::Verdict;
use crate::judge::explain::Failure;
use crate::judge::stress::{
    Counterexample, InputOrigin, SavedCase, StressPass, StressResult, WhatWasCompared,
};
use crate::judge::{JudgingTask, SamplingOptions};
use crate::messages::notes::NoteList;
use crate::util::text::{self, count};

/// What follows the explanation of a failure takes this many lines.
const HOW_TO_REPEAT_LINES: usize = 7;

/// An interrupted run has no verdict to report, and so is an error.
pub fn report<'a>(
    result: &'a StressResult,
    sampling: SamplingOptions,
    task: &JudgingTask,
    call: &Invocation,
    notes: &NoteList,
) -> Result<Report<'a>, String> {
    let id = &task.id;
    let seed = sampling.seed;
    let notes = notes.texts();
    let note_lines = note_lines(&notes);
    match result {
        StressResult::Passed(passed) => Ok(Report {
            text: format!(
                "{note_lines}{id}  {} {}",
                coloured_verdict(passed.verdict()),
                pass(passed, sampling, call)
            ),
            json: json(passed.verdict(), seed, passed.cases_run),
            failure: None,
            notes,
        }),
        StressResult::DidNotCompile(failure) => Ok(Report {
            text: note_lines + &failure_text(&format!("on {id}"), failure, SCREEN_LINES),
            json: with_failure(json(failure.verdict, seed, 0), failure, None),
            failure: Some(&failure.reason),
            notes,
        }),
        StressResult::Failed { cases_run, failure, counterexample } => {
            let title = format!("on {id}, found at case {cases_run} with seed {seed}");
            let explanation = failure_text(&title, failure, SCREEN_LINES - HOW_TO_REPEAT_LINES);
            let json = json(failure.verdict, seed, *cases_run);
            Ok(Report {
                text: format!(
                    "{explanation}\n{note_lines}{}",
                    how_to_repeat(counterexample, task, seed, call)
                ),
                json: with_failure(json, failure, Some(counterexample)),
                failure: Some(&failure.reason),
                notes,
            })
        }
        StressResult::Interrupted { passed, planned } => Err(format!(
            "interrupted after {passed} of {planned} cases, none failing (seed {seed})"
        )),
    }
}

fn json(verdict: Verdict, seed: u64, cases_run: usize) -> JsonObject {
    JsonObject::default()
        .with("verdict", verdict.to_string())
        .with("seed", seed)
        .with("cases_run", cases_run as u64)
}

fn with_failure(
    json: JsonObject,
    failure: &Failure,
    example: Option<&Counterexample>,
) -> JsonObject {
    let saved = example.and_then(|example| example.saved.as_ref());
    json.with("input", example.map(|example| example.input.clone()))
        .with("message", failure.reason.message())
        .with("saved", saved.map(|saved| saved.path.display().to_string()))
}

fn pass(
    pass: &StressPass,
    SamplingOptions { seed, cases, max_n }: SamplingOptions,
    call: &Invocation,
) -> String {
    let StressPass { compared, cases_run, is_exhaustive, slowest } = *pass;
    let scope = if is_exhaustive {
        match max_n {
            None => ": that is the whole input space".into(),
            Some(max_n) => format!(": every input with n up to {max_n}"),
        }
    } else if cases_run < cases {
        format!(", not counting {}", count(cases - cases_run, "repeat"))
    } else {
        String::new()
    };
    let how = if compared == WhatWasCompared::Outputs { "passed" } else { "ran within the limits" };
    let mut text = format!("{} {how} with seed {seed}{scope}\n", count(cases_run, "case"));
    text += match compared {
        WhatWasCompared::Outputs => "",
        WhatWasCompared::Nothing => {
            "No output was compared, because there is neither a brute force nor a checker.\n"
        }
        WhatWasCompared::OnlyEmptyAnswers => {
            "Every answer of the brute force was empty, and so was every output.\n"
        }
    };
    let own = slowest.solution.as_secs_f64();
    if let Some(others) = slowest.second_solution {
        let second_solution = call.path(AGAINST).map_or("the second solution".into(), text::path);
        let others = others.as_secs_f64();
        text += &format!(
            "Slowest case: {own:.3} s for the solution, {others:.3} s for {second_solution}\n"
        );
    } else if compared != WhatWasCompared::Outputs {
        text += &format!("Slowest case: {own:.3} s\n");
    }
    text
}

/// What became of the failing input, and how to get it again.
fn how_to_repeat(
    counterexample: &Counterexample,
    task: &JudgingTask,
    seed: u64,
    call: &Invocation,
) -> String {
    let mut text = origin(counterexample, call);
    if let Some(saved) = &counterexample.saved {
        text += &how_to_keep(saved, task, call);
    }
    if !counterexample.is_repeatable {
        return text + "The generator ignores its seed, so only the saved case repeats this.\n";
    }
    let flags = [&[GEN, AGAINST, CHECKER, CASES, MAX_N, OUT], SETTINGS].concat();
    let run =
        call.to_command_line("stress", &[SEED.name.as_ref(), seed.to_string().as_ref()], &flags);
    format!("{text}Repeat the run:  {run}\n")
}

fn origin(counterexample: &Counterexample, call: &Invocation) -> String {
    let bytes = counterexample.input.len();
    match &counterexample.origin {
        InputOrigin::Shrunk { from_bytes } if bytes < *from_bytes => {
            format!("Shrunk from {from_bytes} to {bytes} bytes.\n")
        }
        InputOrigin::Shrunk { .. } => String::new(),
        InputOrigin::Generated { seed } if counterexample.is_repeatable => {
            format!(
                "The shortest failure found: {bytes} bytes, from the generator's seed {seed}.\n"
            )
        }
        InputOrigin::Generated { .. } => format!("The shortest failure found: {bytes} bytes.\n"),
        InputOrigin::Fixed { name } => {
            let case = call.to_command_line("test", &[CASE.name.as_ref(), name.as_ref()], SETTINGS);
            format!("Repeat the case: {case}\n")
        }
    }
}

fn how_to_keep(
    SavedCase { path, has_an_answer_file }: &SavedCase,
    task: &JudgingTask,
    call: &Invocation,
) -> String {
    let mut text = format!("Saved as {}", text::path(path));
    let home = match &task.testdata {
        Some(testdata) if task.embedded_copy.is_none() => text::path(testdata) + "/",
        _ => "your folder for `hanoi test --dir`".into(),
    };
    if *has_an_answer_file {
        text += &format!(" and .out\nTo keep it as a golden case, move both into {home}\n");
    } else {
        let answer = text::path(path.with_extension("out"));
        text += ", without an answer\nTo keep it as a golden case, write its answer to ";
        text += &format!("{answer},\nand then move that and the input into {home}\n");
    }
    let folder = path.parent().unwrap_or(path).as_os_str();
    let name = path.file_stem().unwrap_or_default();
    let picks = [DIR.name.as_ref(), folder, CASE.name.as_ref(), name];
    let case = call.to_command_line("test", &picks, &[&[CHECKER], SETTINGS].concat());
    text + &format!("Repeat the case: {case}\n")
}
