//! `hanoi check`, with testlib's arguments, exit codes and report file.

use super::arguments::Invocation;
use super::exit_code::CommandExitCode;
use super::terminal;
use crate::harness::{self, os, CompareMode, Verdict};
use crate::judge::explain::{self, CaseEvidence};
use crate::judge::test::{CaseSource, FolderKind};
use crate::judge::{compare_mode_on, Outcome};
use crate::languages;
use crate::messages::notes::NoteList;
use crate::util::files::{self, LARGEST_OUTPUT_MB};
use crate::util::text;
use std::path::Path;

const REPORT_STARTS: [&str; 5] = ["AC", "WA ", "PE ", "FAIL ", "note: "];

struct CheckResult {
    verdict: Verdict,
    message: String,
    notes: NoteList,
}

pub fn check(call: &Invocation) -> Result<CommandExitCode, String> {
    let paths = Vec::from_iter(call.operands[1..].iter().map(Path::new));
    let report = paths.get(3).copied();
    if let Some(report) = report {
        check_that_nothing_is_overwritten(report, &paths[..3])?;
    }
    let checked = judge_the_output(call, &paths);
    if report.is_some() {
        os::catch_signals();
    }
    // The arguments may be in the wrong places, so a call that fails replaces nothing.
    if let (Err(error), Some(report)) = (&checked, report) {
        _ = files::create_if_missing(report, &format!("FAIL {error}\n"));
    }
    let CheckResult { verdict, message, notes } = checked?;
    let line = format!("{verdict}  {message}");
    let message = format!("{}{}\n", terminal::note_lines(&notes.texts()), line.trim_end());
    if let Some(report) = report {
        files::replace(report, &message)?;
    }
    terminal::warn(&message);
    Ok(match verdict {
        Verdict::Accepted => CommandExitCode::Success,
        Verdict::PresentationError => CommandExitCode::WrongLayout,
        _ => CommandExitCode::Failure,
    })
}

/// `paths` are those of the input, the output and perhaps the answer.
fn judge_the_output(call: &Invocation, paths: &[&Path]) -> Result<CheckResult, String> {
    let problem = call.problem()?;
    let answer = paths.get(2).map(|&path| path.into());
    let files = CaseSource::Files { input: paths[0].into(), answer, folder: FolderKind::Other };
    let case = files.load(problem)?;
    let notes = case.notes();
    let output = files::read(paths[1], LARGEST_OUTPUT_MB)?;
    let compare_mode = compare_mode_on(problem.site_limits.site, CompareMode::Usual);
    let outcome = Outcome::of_output(case, output, compare_mode);
    if !outcome.is_failure() {
        let message =
            explain::notes_on_a_pass(&outcome, problem.site_limits.site).texts().join(". ");
        return Ok(CheckResult { verdict: outcome.verdict(), message, notes });
    }
    let mut reason = explain::wrong_output(&outcome);
    let mut evidence = CaseEvidence::default();
    evidence.add_failure(&outcome, &reason);
    evidence.complete(&mut reason);
    Ok(CheckResult { verdict: outcome.verdict(), message: reason.message(), notes })
}

/// With `t/*` as the arguments, the fourth of the user's files lands in the report's place.
fn check_that_nothing_is_overwritten(report: &Path, others: &[&Path]) -> Result<(), String> {
    let name = text::path(report);
    if others.iter().any(|other| *other == report || files::is_same_file(other, report)) {
        return Err(format!("{name} cannot be the report too"));
    }
    let is_a_users_file =
        harness::is_named_like_a_case(report) || languages::of_file(report).is_some();
    if !is_a_users_file || !report.is_file() {
        return Ok(());
    }
    let old = files::read(report, LARGEST_OUTPUT_MB)?;
    if old.is_empty() || REPORT_STARTS.iter().any(|start| old.starts_with(start.as_bytes())) {
        return Ok(());
    }
    let refusal =
        format!("{name} looks like a case or a source, so it is not overwritten with the report");
    Err(refusal + ". `hanoi check` takes one output at a time")
}
