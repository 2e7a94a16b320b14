//! `hanoi check`, with testlib's arguments, statuses and report file.

use super::arguments::Call;
use super::status::Status;
use super::terminal;
use crate::files::{self, LARGEST_OUTPUT_MB};
use crate::harness::{self, os, Strictness, Verdict};
use crate::judge::explain::{self, Evidence};
use crate::judge::test::{Folder, Planned};
use crate::judge::{strictness_on, Outcome};
use crate::notes::Notes;
use crate::{languages, text};
use std::path::Path;

const REPORT_STARTS: [&str; 5] = ["AC", "WA ", "PE ", "FAIL ", "note: "];

struct Checked {
    verdict: Verdict,
    message: String,
    notes: Notes,
}

pub fn check(call: &Call) -> Result<Status, String> {
    let paths = Vec::from_iter(call.operands[1..].iter().map(Path::new));
    let report = paths.get(3).copied();
    if let Some(report) = report {
        refuse_to_lose(report, &paths[..3])?;
    }
    let checked = judge_the_output(call, &paths);
    if report.is_some() {
        os::catch_signals();
    }
    // The arguments may be in the wrong places, so a call that fails replaces nothing.
    if let (Err(error), Some(report)) = (&checked, report) {
        _ = files::claim(report, &format!("FAIL {error}\n"));
    }
    let Checked { verdict, message, notes } = checked?;
    let line = format!("{verdict}  {message}");
    let message = format!("{}{}\n", terminal::note_lines(&notes.texts()), line.trim_end());
    if let Some(report) = report {
        files::replace(report, &message)?;
    }
    terminal::warn(&message);
    Ok(match verdict {
        Verdict::Accepted => Status::Success,
        Verdict::PresentationError => Status::WrongLayout,
        _ => Status::Failure,
    })
}

/// `paths` are those of the input, the output and perhaps the answer.
fn judge_the_output(call: &Call, paths: &[&Path]) -> Result<Checked, String> {
    let problem = call.problem()?;
    let answer = paths.get(2).map(|&path| path.into());
    let files = Planned::Files { input: paths[0].into(), answer, folder: Folder::Other };
    let case = files.load(problem)?;
    let notes = case.notes();
    let output = files::read(paths[1], LARGEST_OUTPUT_MB)?;
    let strictness = strictness_on(problem.terms.site, Strictness::Usual);
    let outcome = Outcome::of_output(case, output, strictness);
    if !outcome.is_failure() {
        let message = explain::notes_on_a_pass(&outcome, problem.terms.site).texts().join(". ");
        return Ok(Checked { verdict: outcome.verdict(), message, notes });
    }
    let mut reason = explain::wrong_output(&outcome);
    let mut evidence = Evidence::default();
    evidence.add_failure(&outcome, &reason);
    evidence.complete(&mut reason);
    Ok(Checked { verdict: outcome.verdict(), message: reason.message(), notes })
}

/// With `t/*` as the arguments, the fourth of the user's files lands in the report's place.
fn refuse_to_lose(report: &Path, others: &[&Path]) -> Result<(), String> {
    let name = text::path(report);
    if others.iter().any(|other| *other == report || files::are_one_file(other, report)) {
        return Err(format!("{name} cannot be the report too"));
    }
    let is_precious = harness::is_named_like_a_case(report) || languages::of_file(report).is_some();
    if !is_precious || !report.is_file() {
        return Ok(());
    }
    let old = files::read(report, LARGEST_OUTPUT_MB)?;
    if old.is_empty() || REPORT_STARTS.iter().any(|start| old.starts_with(start.as_bytes())) {
        return Ok(());
    }
    let refusal = format!("{name} looks like a case or a source, so no report replaces it");
    Err(refusal + ". A call checks one output")
}
