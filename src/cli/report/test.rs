//! The report of `hanoi test`.

use super::{failure_text, Report, SCREEN_LINES};
use crate::cli::checkout;
use crate::cli::json::JsonObject;
use crate::cli::terminal::{coloured_verdict, note_lines};
use crate::harness::{os, Verdict};
use crate::judge::test::{CaseResult, CaseStatistics, CaseVerdict, TestResult};
use crate::judge::WithName;
use crate::util::{shell, text};

/// At most this many kinds of note on a case are shown.
const CASE_NOTES_SHOWN: usize = 3;

/// The explanation of a failure is shortened so that the report fits in `screen` lines.
pub fn report(tested: &TestResult, screen: usize) -> Report<'_> {
    let mut text = verdict_lines(tested) + &case_note_lines(tested) + &max_lines(tested);
    let smallest = tested.smallest_failure();
    if let (Some(streams), None) = (&tested.streams, smallest) {
        text += &format!("\n{streams}\n");
    }
    let notes = tested.notes.texts();
    text += &note_lines(&notes);
    if !tested.is_interrupted {
        text += &summary(tested);
    }
    let failure = smallest.and_then(CaseResult::failure);
    if let (Some(case @ CaseResult { problem, name, .. }), Some(failure)) = (smallest, failure) {
        let mut title = format!("on {problem} {name}");
        if tested.failures().count() > 1 {
            title += ", the smallest failing case";
        }
        let room = screen.saturating_sub(text.lines().count() + 1);
        text += &format!("\n{}", failure_text(&title, failure, room));
        if case.is_max {
            text += &how_to_get(case);
        }
    }
    let json = JsonObject::default()
        .with("verdict", tested.verdict().to_string())
        .with("cases", Vec::from_iter(tested.cases.iter().map(case_json)));
    Report { text, json, failure: failure.map(|failure| &failure.reason), notes }
}

fn how_to_get(CaseResult { problem, name, .. }: &CaseResult) -> String {
    let folder =
        checkout::checkout().unwrap_or_default().join("target").join("cases").join(problem);
    let call = shell::command_line(&[
        "hanoi".as_ref(),
        "cases".as_ref(),
        problem.as_ref(),
        folder.as_os_str(),
    ]);
    let file = text::path(folder.join(format!("{name}.in")));
    format!("\nTo get the input as the file {file}: {call}\n")
}

/// The time and the memory of each `max` case, beside the limits.
fn max_lines(tested: &TestResult) -> String {
    let mut lines = String::new();
    for case in tested.cases.iter().filter(|case| case.is_max) {
        let Some(statistics) = &case.statistics else { continue };
        lines += &format!("  {}: {}", case.name, time_of(statistics));
        if os::MEASURES_USAGE {
            lines += &format!(", {}", memory_of(statistics));
        }
        if case.verdict() == Verdict::Ran {
            lines += ". Its output is not judged";
        }
        lines += "\n";
    }
    lines
}

fn time_of(CaseStatistics { usage, limits, .. }: &CaseStatistics) -> String {
    format!("{:.3} s of {} s", usage.time.as_secs_f64(), limits.time.as_secs_f64())
}

fn memory_of(CaseStatistics { usage, limits, .. }: &CaseStatistics) -> String {
    format!("{:.1} MB of {} MB", usage.memory_kb as f64 / 1024.0, limits.memory_mb)
}

/// One line for all cases of a problem that have the same verdict.
fn verdict_lines(tested: &TestResult) -> String {
    let groups =
        grouped(&tested.cases, |a, b| a.problem == b.problem && a.verdict() == b.verdict());
    let explained = tested.smallest_failure().map(CaseResult::verdict);
    let id_width = groups.iter().map(|group| group[0].problem.len()).max().unwrap_or(0);
    let mut lines = String::new();
    for group in groups {
        let problem = &group[0].problem;
        let verdict = group[0].verdict();
        let cases = text::count(group.len(), "case");
        let time = group.iter().map(|result| result.usage().time).max().unwrap_or_default();
        let time = time.as_secs_f64();
        let names = text::join(group.iter().map(|result| &result.name), ", ");
        let names = text::cut(names.as_bytes(), 48usize.saturating_sub(id_width));
        let coloured_verdict = coloured_verdict(verdict);
        lines +=
            &format!("{problem:id_width$}  {coloured_verdict} {cases:>9}  {time:.3} s  {names}\n");
        if explained == Some(verdict) {
            continue;
        }
        if let Some(failure) = group[0].failure() {
            lines += &format!("  {}\n", text::cut(failure.reason.headline.as_bytes(), 77));
        }
    }
    lines
}

/// One line for each kind of note, with the first case that has it.
pub fn case_note_lines(tested: &TestResult) -> String {
    let mut notes = Vec::new();
    for result in &tested.cases {
        notes.extend(result.notes.iter().map(|note| WithName::new(&result.name, note)));
    }
    let mut lines = String::new();
    let kinds = grouped(&notes, |one, other| one.content.kind == other.content.kind);
    for kind in kinds.iter().take(CASE_NOTES_SHOWN) {
        let more = if kind.len() > 1 { &format!(" and {} more", kind.len() - 1) } else { "" };
        lines += &text::paragraph(&format!("{}{more}: {}", kind[0].name, kind[0].content.text));
    }
    lines
}

/// The groups of similar items, in the order of their first members.
fn grouped<T>(items: &[T], are_alike: impl Fn(&T, &T) -> bool) -> Vec<Vec<&T>> {
    let mut groups: Vec<Vec<&T>> = Vec::new();
    for item in items {
        match groups.iter_mut().find(|group| are_alike(group[0], item)) {
            Some(group) => group.push(item),
            None => groups.push(vec![item]),
        }
    }
    groups
}

/// The slowest case and the peak of memory, each beside its limit.
pub fn usage(tested: &TestResult) -> String {
    let Some(slowest) = tested.cases.iter().max_by_key(|result| result.usage().time) else {
        return String::new();
    };
    let Some(statistics) = &slowest.statistics else { return String::new() };
    let mut line = format!("Slowest: {}, {}.", slowest.name, time_of(statistics));
    if os::MEASURES_USAGE {
        let statistics = tested.cases.iter().filter_map(|result| result.statistics.as_ref());
        if let Some(largest) = statistics.max_by_key(|statistics| statistics.usage.memory_kb) {
            line += &format!(" Peak memory: {}.", memory_of(largest));
        }
    }
    line
}

fn summary(tested: &TestResult) -> String {
    let TestResult { cases: results, planned, .. } = tested;
    let usage = usage(tested);
    if usage.is_empty() {
        return usage;
    }
    let unjudged = tested.with_verdict(Verdict::Ran).count();
    let mut count = if tested.verdict() == Verdict::Ran {
        format!("{unjudged} of {} not judged", text::count(results.len(), "case"))
    } else {
        let accepted = tested.with_verdict(Verdict::Accepted).count();
        format!("{accepted} of {} accepted", text::count(results.len() - unjudged, "case"))
    };
    if unjudged > 0 && tested.verdict() != Verdict::Ran {
        count += &format!(", and {unjudged} more not judged");
    }
    if *planned > results.len() {
        count += &format!(", {} not run", planned - results.len());
        if let Some(largest) =
            tested.with_verdict(Verdict::Accepted).max_by_key(|result| result.size())
        {
            count += &format!(". Largest passed: {}", largest.name);
        }
    }
    format!("{usage}\n{} {count}\n", coloured_verdict(tested.verdict()))
}

fn case_json(result: &CaseResult) -> JsonObject {
    let message = match &result.case_verdict {
        CaseVerdict::Failed(failure) => failure.reason.message_within(SCREEN_LINES),
        CaseVerdict::Passed { notes, .. } => notes.texts().join("\n\n"),
    };
    let message = format!("{message}\n{}", result.notes.texts().join("\n"));
    JsonObject::default()
        .with("problem", result.problem.clone())
        .with("name", result.name.clone())
        .with("verdict", result.verdict().to_string())
        .with("time_ms", result.usage().time.as_millis() as u64)
        .with("memory_kb", result.usage().memory_kb)
        .with("message", message.trim().to_string())
}
