//! The report of `cargo test` on one submission.

use super::{failure_text, stress, test, SCREEN_LINES};
use crate::cli::arguments::Invocation;
use crate::cli::checkout;
use crate::cli::terminal::note_lines;
use crate::cli::usage::CASES;
use crate::harness::Verdict;
use crate::judge::golden::{GoldenResult, ShortStress, SAMPLING};
use crate::judge::stress::{StressResult, WhatWasCompared};
use crate::judge::test::TestResult;
use crate::judge::{JudgingTask, UnitTestResult};
use crate::util::text::{self, count};

/// The messages of failing `#[test]` functions may take this many lines.
const UNIT_TEST_LINES: usize = 120;

pub fn report(result: &GoldenResult, task: &JudgingTask) -> Result<String, String> {
    if !result.is_failure() {
        return Ok(pass(result, task));
    }
    let GoldenResult { cases, unit_tests, stress } = result;
    let mut parts = Vec::new();
    if cases.verdict().is_failure() {
        parts.push(test::report(cases, SCREEN_LINES).text);
    }
    if let ShortStress::Ran(stressed) = stress {
        if !matches!(**stressed, StressResult::Passed(_)) {
            let to_repeat = Invocation::of_id(&task.id).with(CASES, SAMPLING.cases.to_string());
            parts.push(stress::report(stressed, SAMPLING, task, &to_repeat, &cases.notes)?.text);
        }
    }
    // A compile error would only be shown twice.
    if let (UnitTestResult::Failed(failure), false) =
        (unit_tests, cases.verdict() == Verdict::CompileError)
    {
        let title = format!("in the #[test] functions of {}", text::path(task.solution.path()));
        parts.push(failure_text(&title, failure, UNIT_TEST_LINES));
    }
    Ok(parts.join("\n"))
}

/// A file that comes with the project passes in silence, so that the user's own stand out.
fn pass(result: &GoldenResult, task: &JudgingTask) -> String {
    let cases = &result.cases;
    let mut lines = String::new();
    if !checkout::comes_with_the_project(task.solution.path())
        || cases.cases.iter().any(|case| case.is_max)
    {
        lines = text::indent(&format!("{}\n{}", what_ran(result), test::usage(cases)));
    }
    lines + &test::case_note_lines(cases) + &note_lines(&cases.notes.texts())
}

/// Such as "1 case and 100 generated cases passed. Output not judged: max."
fn what_ran(GoldenResult { cases, unit_tests, stress }: &GoldenResult) -> String {
    let mut passed = vec![count(cases.with_verdict(Verdict::Accepted).count(), "case")];
    let mut not_judged = names_not_judged(cases);
    if let UnitTestResult::Passed(tests @ 1..) = unit_tests {
        passed.push(count(*tests, "#[test] function"));
    }
    let mut last_sentence = "";
    match stress {
        ShortStress::Ran(result) => {
            if let StressResult::Passed(pass) = &**result {
                let list = if pass.compared == WhatWasCompared::Outputs {
                    &mut passed
                } else {
                    &mut not_judged
                };
                list.push(count(pass.cases_run, "generated case"));
            }
        }
        ShortStress::NoGenerator => {
            last_sentence = " No stress test: there is no generator, gen.rs."
        }
        ShortStress::NothingLeftToTry => last_sentence = " Every input was tried.",
        ShortStress::NotReached => {}
    }
    let mut line = format!("{} passed.", list_with_and(passed));
    if !not_judged.is_empty() {
        line += &format!(" Output not judged: {}.", not_judged.join(", "));
    }
    line + last_sentence
}

fn names_not_judged(cases: &TestResult) -> Vec<String> {
    cases.with_verdict(Verdict::Ran).map(|case| case.name.clone()).collect()
}

fn list_with_and(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        return last;
    }
    format!("{} and {last}", items.join(", "))
}
