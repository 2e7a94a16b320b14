//! Lists the cases that `test` runs.

use super::planned::{Folder, Planned};
use crate::harness::cases::{self, CaseFiles};
use crate::judge::problem::Named;
use crate::judge::slots::{self, ToolFile};
use crate::judge::task::Task;
use crate::notes::{NoteKind, Notes};
use crate::{files, text};
use std::path::{Path, PathBuf};

/// A note names this many of the cases that belong to other problems.
const OTHER_CASES_NAMED: usize = 3;

const NO_ANSWER: &str =
    "has no answer. Add its answer file, a brute force or a checker, or remove it";

/// Which cases the user asks for.
pub enum Selection {
    /// The files of `testdata/ID/`, and then the problem's own cases.
    Usual,
    Folder(PathBuf),
    Input(Vec<u8>),
}

#[derive(Default)]
pub struct Plan {
    pub cases: Vec<Named<Planned>>,
    /// These run last.
    pub large: Vec<Named<ToolFile>>,
    pub notes: Notes,
}

impl Plan {
    pub fn count(&self) -> usize {
        self.cases.len() + self.large.len()
    }

    fn keep_only(&mut self, name: &str) -> Result<(), String> {
        let names = self.cases.iter().map(|case| &case.name);
        let names = text::join(names.chain(self.large.iter().map(|case| &case.name)), ", ");
        self.cases.retain(|case| case.name == name);
        self.large.retain(|case| case.name == name);
        if self.count() == 0 {
            return Err(format!("there is no case \"{name}\". The cases are: {names}"));
        }
        Ok(())
    }
}

/// `only` is the name of one case. Faults of the user's files come out here, all at once.
pub fn plan(task: &Task, selection: &Selection, only: Option<&str>) -> Result<Plan, String> {
    let mut plan = match selection {
        Selection::Usual => {
            let mut plan = usual(task, only)?;
            if let Some(last) = task.problem.last_case(&task.solution) {
                plan.cases.push(Named::new(last.name, Planned::Ready(last.content)));
            }
            plan
        }
        Selection::Folder(path) => of_folder(task, path, Folder::Other, only)?,
        Selection::Input(input) => Plan {
            cases: vec![Named::new("input", Planned::Typed(input.clone()))],
            ..Plan::default()
        },
    };
    if let Some(only) = only {
        plan.keep_only(&text::escape(only))?;
    }
    let mut faults = Vec::new();
    for Named { content, .. } in &plan.cases {
        if matches!(content, Planned::Files { .. } | Planned::Typed(_)) {
            faults.extend(content.load(task.problem).err());
        }
    }
    if !faults.is_empty() {
        return Err(faults.join("\n"));
    }
    Ok(plan)
}

/// The golden files in `testdata/ID/`, and then the generated cases and the large ones.
pub fn usual(task: &Task, only: Option<&str>) -> Result<Plan, String> {
    let Plan { mut cases, notes, .. } = golden(task, only)?;
    for Named { name, content } in task.problem.test_inputs() {
        cases.push(Named { name, content: Planned::Generated(content) });
    }
    let mut large = task.tools.large.clone();
    for tool in &mut large {
        if cases.iter().any(|case| case.name == tool.name) {
            tool.name = tool.content.file_name();
        }
    }
    Ok(Plan { cases, large, notes })
}

/// The golden files alone.
pub fn golden(task: &Task, only: Option<&str>) -> Result<Plan, String> {
    let Some(path) = &task.testdata else {
        return Err("without an ID, give the cases with --dir or --input".into());
    };
    if !path.is_dir() {
        return Err(no_cases(task, path, Folder::Golden));
    }
    of_folder(task, path, Folder::Golden, only)
}

fn of_folder(task: &Task, path: &Path, folder: Folder, only: Option<&str>) -> Result<Plan, String> {
    let options_file = task.options_file()?.unwrap_or_default();
    let mut contents =
        cases::find(path, |file| slots::is_code(file) || files::are_one_file(&options_file, file))?;
    let mut refusals = Vec::new();
    let mut note = None;
    if let Some(only) = only.map(text::escape) {
        // A case that is picked by name, and has its answer, does not depend on the other files.
        if contents.cases.iter().any(|case| case.name == only && case.answer.is_none()) {
            refusals = contents.refusals();
        }
    } else {
        let mut left_out = Vec::new();
        if folder == Folder::Other {
            left_out = take_out_other_problems(&mut contents.cases, task);
        }
        left_out.extend(contents.not_run().map(text::path));
        if folder == Folder::Golden {
            for source in slots::unused_sources_named_like_max(path) {
                left_out.push(format!("{} (a max tool is called max_NAME)", text::path(source)));
            }
        }
        if !left_out.is_empty() {
            note = Some(format!("not run: {}", left_out.join("; ")));
        }
        refusals = contents.refusals();
    }
    let cases = contents.cases;
    if folder == Folder::Golden && !task.tools.can_judge_without_an_answer_file() {
        for case in cases.iter().filter(|case| case.answer.is_none()) {
            if only.is_none_or(|only| text::escape(only) == case.name) {
                refusals.push(format!("{} {NO_ANSWER}", text::path(&case.input)));
            }
        }
    }
    let picks_a_large_case = task.tools.large.iter().any(|tool| Some(&*tool.name) == only);
    if cases.is_empty() && refusals.is_empty() && !picks_a_large_case {
        refusals.push(no_cases(task, path, folder));
    }
    if !refusals.is_empty() {
        refusals.extend(note);
        return Err(refusals.join("\n"));
    }
    let mut plan = Plan::default();
    if let Some(note) = note {
        plan.notes.add(NoteKind::FilesNotRun(path.into()), note);
    }
    for CaseFiles { name, input, answer, .. } in cases {
        plan.cases.push(Named { name, content: Planned::Files { input, answer, folder } });
    }
    Ok(plan)
}

/// `stress` saves the cases of all problems in one folder, as ID-1, ID-2 and so on. This returns
/// the words that name those of other problems.
fn take_out_other_problems(cases: &mut Vec<CaseFiles>, task: &Task) -> Vec<String> {
    let mut others = Vec::new();
    for case in std::mem::take(cases) {
        match case.name.rsplit_once('-') {
            Some((id, _)) if task.other_ids.iter().any(|other| other == id) => {
                others.push(format!("{}, a case of {id}", text::path(&case.input)));
            }
            _ => cases.push(case),
        }
    }
    if others.len() > OTHER_CASES_NAMED + 1 {
        let more = others.split_off(OTHER_CASES_NAMED).len();
        others.push(format!("and {more} more"));
    }
    others
}

fn no_cases(task: &Task, path: &Path, folder: Folder) -> String {
    let path = text::path(path);
    match folder {
        Folder::Golden => format!("{path}/ holds no cases: add NAME.in with its NAME.out"),
        Folder::Other => {
            format!("{path} holds no test case for {}: expected NAME.in files", task.id)
        }
    }
}
