//! Judges one output file, as a checker does.

use super::examiner::Examiner;
use crate::explain::{self, Evidence};
use crate::files::{self, LARGEST_OUTPUT_MB};
use crate::harness::{Run, Strictness, Verdict};
use crate::notes::Notes;
use crate::problems::Problem;
use crate::Result;
use std::path::Path;

pub struct Files<'a> {
    pub input: &'a Path,
    pub output: &'a Path,
    pub answer: Option<&'a Path>,
}

pub struct Checked {
    pub verdict: Verdict,
    pub message: String,
}

pub fn check(problem: &'static Problem, files: &Files, notes: &Notes) -> Result<Checked> {
    let case = Examiner::plain(Some(problem)).read_case(files.input, files.answer)?;
    if let Some(note) = &case.beyond_statement {
        notes.add(note);
    }
    let output = files::read(files.output, LARGEST_OUTPUT_MB)?;
    let trial = case.judge(Run::of_output(output), Strictness::Usual);
    let verdict = trial.verdict();
    if !verdict.is_failure() {
        let remark = explain::remark(&trial, problem.site).unwrap_or_default();
        return Ok(Checked { verdict, message: remark.into() });
    }
    let mut evidence = Evidence::default();
    evidence.add(&case, &trial);
    let mut reason = explain::wrong_output(&case, &trial);
    evidence.complete(&mut reason, Some(problem));
    Ok(Checked { verdict, message: reason.message() })
}
