//! What is to be judged. `test` and `stress` both start from this.

use super::case::compare_mode_on;
use super::problem::{CustomProblem, Problem};
use super::roles::Role;
use super::tool_files::{AnswerSource, ToolSet};
use super::user_options::UserOptions;
use crate::harness::{CompareMode, TempDir};
use crate::languages::{BuildOptions, ProgramSpec};
use crate::messages::notes::NoteList;
use crate::site::Site;
use crate::util::files;
use std::path::PathBuf;

pub const OPTIONS_FILE: &str = "options.txt";

pub struct JudgingTask {
    pub id: String,
    pub problem: &'static dyn Problem,
    pub solution: ProgramSpec,
    pub user_options: UserOptions,
    pub tools: ToolSet,
    /// The folder `testdata/ID/`. A solution that is given without an ID has none.
    pub testdata: Option<PathBuf>,
    /// Outside a checkout, the copy that is built into `hanoi` is written to this folder.
    pub embedded_copy: Option<TempDir>,
    /// The IDs of the other problems, whose saved cases may share a folder with this one's.
    pub other_ids: Vec<String>,
    /// Notes on how the task was chosen.
    pub notes: NoteList,
}

impl JudgingTask {
    /// For a problem of the user's own, with no files yet but the solution.
    pub fn new(id: &str, solution: ProgramSpec) -> JudgingTask {
        JudgingTask {
            id: id.into(),
            problem: &CustomProblem,
            solution,
            user_options: UserOptions::default(),
            tools: ToolSet::none(AnswerSource::Nobody),
            testdata: None,
            embedded_copy: None,
            other_ids: Vec::new(),
            notes: NoteList::default(),
        }
    }

    pub fn with_reference(self, problem: &'static dyn Problem) -> JudgingTask {
        JudgingTask {
            problem,
            tools: ToolSet::none(AnswerSource::Reference { second_solution: None }),
            ..self
        }
    }

    pub fn with_testdata(mut self, folder: PathBuf) -> JudgingTask {
        self.tools.add_those_in(&folder);
        JudgingTask { testdata: Some(folder), ..self }
    }

    pub fn has_a_reference(&self) -> bool {
        matches!(self.tools.answers, AnswerSource::Reference { .. })
    }

    pub fn site(&self) -> &'static Site {
        self.problem.site_limits().site
    }

    pub fn compare_mode(&self) -> CompareMode {
        compare_mode_on(self.site(), self.user_options.compare_mode)
    }

    pub fn build_options(&self, role: Role, program: &ProgramSpec) -> BuildOptions {
        role.build_options(program, self.problem.site_limits(), &self.user_options)
    }

    pub fn options_file(&self) -> Result<Option<PathBuf>, String> {
        match &self.testdata {
            Some(folder) => files::find_in_any_letter_case(folder, OPTIONS_FILE),
            None => Ok(None),
        }
    }
}
