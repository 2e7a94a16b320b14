//! What is to be judged. `test` and `stress` both start from this.

use super::case::strictness_on;
use super::problem::{Problem, Unknown};
use super::roles::Role;
use super::settings::Settings;
use super::slots::{Answers, ToolFiles};
use crate::files;
use crate::harness::{Scratch, Strictness};
use crate::languages::{BuildOptions, Submitted};
use crate::notes::Notes;
use crate::site::Site;
use std::path::PathBuf;

pub const OPTIONS_FILE: &str = "options.txt";

pub struct Task {
    pub id: String,
    pub problem: &'static dyn Problem,
    pub solution: Submitted,
    pub settings: Settings,
    pub tools: ToolFiles,
    /// The folder `testdata/ID/`. A solution that is given without an ID has none.
    pub testdata: Option<PathBuf>,
    /// The temporary home of that folder, if it comes from the copy that is built into `hanoi`.
    pub unpacked: Option<Scratch>,
    /// The IDs of the other problems, whose saved cases may share a folder with this one's.
    pub other_ids: Vec<String>,
    /// Notes on how the task was chosen.
    pub notes: Notes,
}

impl Task {
    /// For a problem of the user's own, with no files yet but the solution.
    pub fn new(id: &str, solution: Submitted) -> Task {
        Task {
            id: id.into(),
            problem: &Unknown,
            solution,
            settings: Settings::default(),
            tools: ToolFiles::none(Answers::Nobody),
            testdata: None,
            unpacked: None,
            other_ids: Vec::new(),
            notes: Notes::default(),
        }
    }

    pub fn with_reference(self, problem: &'static dyn Problem) -> Task {
        Task { problem, tools: ToolFiles::none(Answers::Reference { rival: None }), ..self }
    }

    pub fn with_testdata(mut self, folder: PathBuf) -> Task {
        self.tools.add_those_in(&folder);
        Task { testdata: Some(folder), ..self }
    }

    pub fn has_a_reference(&self) -> bool {
        matches!(self.tools.answers, Answers::Reference { .. })
    }

    pub fn site(&self) -> &'static Site {
        self.problem.terms().site
    }

    pub fn strictness(&self) -> Strictness {
        strictness_on(self.site(), self.settings.strictness)
    }

    pub fn build_options(&self, role: Role, program: &Submitted) -> BuildOptions {
        role.build_options(program, self.problem.terms(), &self.settings)
    }

    pub fn options_file(&self) -> Result<Option<PathBuf>, String> {
        match &self.testdata {
            Some(folder) => files::find_in_any_letter_case(folder, OPTIONS_FILE),
            None => Ok(None),
        }
    }
}
