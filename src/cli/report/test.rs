//! The report of `hanoi test`.

use super::{failure_text, Report, SCREEN_LINES};
use crate::cli::json::Object;
use crate::cli::terminal::{badge, note_lines};
use crate::harness::{os, Verdict};
use crate::judge::test::{CaseResult, Options, TestResult};
use crate::judge::Named;
use crate::text;

/// At most this many kinds of remark are shown.
const REMARKS_SHOWN: usize = 3;

pub fn report<'a>(tested: &'a TestResult, options: &Options) -> Report<'a> {
    let mut text = verdict_lines(tested) + &remark_lines(tested);
    if !tested.streams.is_empty() && tested.failures().next().is_none() {
        text += &format!("\n{}\n", tested.streams);
    }
    text += &note_lines();
    if !tested.is_interrupted {
        text += &summary(tested);
    }
    let smallest = tested.smallest_failure();
    if let Some(CaseResult { problem, name, failure: Some(failure), .. }) = smallest {
        let mut title = format!("on {problem} {name}");
        if tested.failures().count() > 1 {
            title += ", the smallest failing case";
        }
        let screen = if options.watches_one_case() { usize::MAX } else { SCREEN_LINES };
        let room = screen.saturating_sub(text.lines().count() + 1);
        text += &format!("\n{}", failure_text(&title, failure, room));
    }
    let json = Object::default()
        .with("verdict", tested.verdict().to_string())
        .with("cases", Vec::from_iter(tested.cases.iter().map(case_json)));
    let failure = smallest.and_then(|result| Some(&result.failure.as_ref()?.reason));
    Report { text, json, failure }
}

/// One line for all cases of a problem that have the same verdict.
fn verdict_lines(tested: &TestResult) -> String {
    let groups = grouped(&tested.cases, |a, b| a.problem == b.problem && a.verdict == b.verdict);
    let explained = tested.smallest_failure().map(|result| result.verdict);
    let id_width = groups.iter().map(|group| group[0].problem.len()).max().unwrap_or(0);
    let mut lines = String::new();
    for group in groups {
        let CaseResult { problem, verdict, failure, .. } = group[0];
        let cases = text::count(group.len(), "case");
        let time = group.iter().map(|result| result.usage.time).max().unwrap_or_default();
        let time = time.as_secs_f64();
        let names = text::join(group.iter().map(|result| &result.name), ", ");
        let names = text::cut(names.as_bytes(), 48usize.saturating_sub(id_width));
        let badge = badge(*verdict);
        lines += &format!("{problem:id_width$}  {badge} {cases:>9}  {time:.3} s  {names}\n");
        if let Some(failure) = failure.as_ref().filter(|_| explained != Some(*verdict)) {
            lines += &format!("  {}\n", text::cut(failure.reason.headline.as_bytes(), 77));
        }
    }
    lines
}

/// One line for each kind of remark, with the first case that has it.
fn remark_lines(tested: &TestResult) -> String {
    let mut remarks = Vec::new();
    for result in &tested.cases {
        remarks.extend(result.remarks.iter().map(|remark| Named::new(&result.name, remark)));
    }
    let mut lines = String::new();
    let kinds = grouped(&remarks, |one, other| text::alike(one.content, other.content));
    for kind in kinds.iter().take(REMARKS_SHOWN) {
        let more = if kind.len() > 1 { &format!(" and {} more", kind.len() - 1) } else { "" };
        lines += &format!("  {}{more}: {}\n", kind[0].name, kind[0].content);
    }
    lines
}

/// The groups of like items, in the order of their first members.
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
    let ran = || tested.cases.iter().filter_map(|result| Some((result, result.limits.as_ref()?)));
    let Some((slowest, limits)) = ran().max_by_key(|(result, _)| result.usage.time) else {
        return String::new();
    };
    let time = slowest.usage.time.as_secs_f64();
    let limit = limits.time.as_secs_f64();
    let mut usage = format!("Slowest: {}, {time:.3} s of {limit} s.", slowest.name);
    let largest = ran().max_by_key(|(result, _)| result.usage.memory_kb);
    if let Some((result, limits)) = largest.filter(|_| os::MEASURES_USAGE) {
        let megabytes = result.usage.memory_kb as f64 / 1024.0;
        usage += &format!(" Peak memory: {megabytes:.1} MB of {} MB.", limits.memory_mb);
    }
    usage
}

fn summary(tested: &TestResult) -> String {
    let TestResult { cases: results, planned, .. } = tested;
    let usage = usage(tested);
    if usage.is_empty() {
        return usage;
    }
    let with = |verdict| results.iter().filter(move |result| result.verdict == verdict);
    let all = text::count(results.len(), "case");
    let mut count = match with(Verdict::Ran).count() {
        0 => format!("{} of {all} accepted", with(Verdict::Accepted).count()),
        unjudged => format!("{unjudged} of {all} not judged"),
    };
    if *planned > results.len() {
        count += &format!(", {} not run", planned - results.len());
        if let Some(largest) = with(Verdict::Accepted).max_by_key(|result| result.bulk) {
            count += &format!(". Largest passed: {}", largest.name);
        }
    }
    format!("{usage}\n{} {count}\n", badge(tested.verdict()))
}

fn case_json(result: &CaseResult) -> Object {
    let message = match &result.failure {
        Some(failure) => failure.reason.message_within(SCREEN_LINES),
        None => result.remarks_on_the_output.join("\n\n"),
    };
    let message = format!("{message}\n{}", result.remarks.join("\n"));
    Object::default()
        .with("problem", result.problem.clone())
        .with("name", result.name.clone())
        .with("verdict", result.verdict.to_string())
        .with("time_ms", result.usage.time.as_millis() as u64)
        .with("memory_kb", result.usage.memory_kb)
        .with("message", message.trim().to_string())
}
