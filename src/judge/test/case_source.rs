//! Where a case of `test` comes from. Answers can be large, so each is loaded when its turn comes.

use crate::harness::{cases, CompareMode, Verdict};
use crate::judge::case::{Answer, Case, Outcome};
use crate::judge::explain;
use crate::judge::problem::Problem;
use crate::util::files::{self, LARGEST_INPUT_MB, LARGEST_OUTPUT_MB};
use crate::util::text;
use std::path::{Path, PathBuf};

pub enum CaseSource {
    Files { input: PathBuf, answer: Option<PathBuf>, folder: FolderKind },
    Text(Vec<u8>),
    Generated(String),
    Ready(Case),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FolderKind {
    /// `testdata/ID/`. An output is compared with the answer file itself.
    Golden,
    /// Any other. If there is a reference, its answer takes the place of the file's.
    Other,
}

impl CaseSource {
    /// However the files were saved, the case has the judge's usual layout.
    pub fn load(&self, problem: &dyn Problem) -> Result<Case, String> {
        match self {
            CaseSource::Ready(case) => Ok(case.clone()),
            CaseSource::Generated(input) => problem.case(input),
            CaseSource::Text(input) => {
                let input = text::utf8(input).map_err(|error| format!("bad input, it {error}"))?;
                case_of(input, problem).map_err(|error| format!("bad input, {error}"))
            }
            CaseSource::Files { input, answer, folder } => {
                let case = case_of(&files::read_text(input, LARGEST_INPUT_MB)?, problem)
                    .map_err(|error| format!("bad test data: {}, {error}", text::path(input)))?;
                match answer {
                    Some(path) => with_answer_file(case, path, *folder),
                    None => Ok(case),
                }
            }
        }
    }

    pub fn lacks_an_answer(&self) -> bool {
        matches!(self, CaseSource::Files { answer: None, .. } | CaseSource::Text(_))
    }
}

fn case_of(input: &str, problem: &dyn Problem) -> Result<Case, String> {
    let valid = problem.validate(input)?;
    Ok(Case { answer: problem.case(&valid.input)?.answer, ..valid })
}

/// If the case has a reference's answer already, the file must agree with that.
fn with_answer_file(case: Case, path: &Path, folder: FolderKind) -> Result<Case, String> {
    let mut given = cases::normalize_line_ends(&files::read_text(path, LARGEST_OUTPUT_MB)?);
    let Some(right) = case.answer.clone() else {
        return Ok(case.with_answer(Answer::plain(given)));
    };
    if folder == FolderKind::Golden {
        // No built-in answer has a blank line, so such a line only comes from saving the file.
        given = given.split_inclusive('\n').filter(|line| !line.trim().is_empty()).collect();
    }
    let outcome = Outcome::of_output(case, given.clone().into(), CompareMode::Usual);
    let is_contradicted = match folder {
        FolderKind::Golden => outcome.is_failure(),
        FolderKind::Other => outcome.verdict() == Verdict::WrongAnswer,
    };
    if is_contradicted {
        let fault = explain::wrong_output(&outcome).message();
        let path = text::path(path);
        return Err(format!("bad test data: the reference contradicts {path}, {fault}"));
    }
    match folder {
        FolderKind::Golden => Ok(outcome.case.with_answer(Answer { text: given, ..right })),
        FolderKind::Other => Ok(outcome.case),
    }
}
