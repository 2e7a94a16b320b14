//! Lists the cases that `test` runs.

use super::case_source::{CaseSource, FolderKind};
use crate::harness::cases::{self, CaseFiles};
use crate::judge::case::Case;
use crate::judge::problem::WithName;
use crate::judge::task::JudgingTask;
use crate::judge::tool_files::{self, ToolFile};
use crate::messages::notes::{NoteKind, NoteList};
use crate::util::{files, text};
use std::path::{Path, PathBuf};

/// A note names this many of the cases that belong to other problems.
const OTHER_CASES_NAMED: usize = 3;

const NO_ANSWER: &str =
    "has no answer. Add its answer file, a brute force or a checker, or remove it";

/// Which cases the user asks for.
pub enum CaseSelection {
    /// The files of `testdata/ID/`, and then the problem's own cases.
    Usual,
    Folder(PathBuf),
    Input(Vec<u8>),
}

#[derive(Default)]
pub struct TestPlan {
    pub cases: Vec<WithName<CaseSource>>,
    /// These run last.
    pub max_tools: Vec<WithName<ToolFile>>,
    pub notes: NoteList,
}

impl TestPlan {
    pub fn count(&self) -> usize {
        self.cases.len() + self.max_tools.len()
    }

    fn keep_only(&mut self, name: &str) -> Result<(), String> {
        let names = self.cases.iter().map(|case| &case.name);
        let names = text::join(names.chain(self.max_tools.iter().map(|case| &case.name)), ", ");
        self.cases.retain(|case| case.name == name);
        self.max_tools.retain(|case| case.name == name);
        if self.count() == 0 {
            return Err(format!("there is no case \"{name}\". The cases are: {names}"));
        }
        Ok(())
    }
}

/// `only` is the name of one case. Faults of the user's files come out here, all at once.
pub fn plan(
    task: &JudgingTask,
    selection: &CaseSelection,
    only: Option<&str>,
) -> Result<TestPlan, String> {
    let mut plan = match selection {
        CaseSelection::Usual => {
            let mut plan = usual(task, only)?;
            if let Some(last) = task.problem.last_case(&task.solution) {
                plan.cases.push(WithName::new(last.name, CaseSource::Ready(last.content)));
            }
            plan
        }
        CaseSelection::Folder(path) => of_folder(task, path, FolderKind::Other, only)?,
        CaseSelection::Input(input) => TestPlan {
            cases: vec![WithName::new("input", CaseSource::Text(input.clone()))],
            ..TestPlan::default()
        },
    };
    if let Some(only) = only {
        plan.keep_only(&text::escape(only))?;
    }
    let mut faults = Vec::new();
    for WithName { content, .. } in &plan.cases {
        if matches!(content, CaseSource::Files { .. } | CaseSource::Text(_)) {
            faults.extend(content.load(task.problem).err());
        }
    }
    if !faults.is_empty() {
        return Err(faults.join("\n"));
    }
    Ok(plan)
}

/// The golden files in `testdata/ID/`, and then the generated cases and the large ones.
pub fn usual(task: &JudgingTask, only: Option<&str>) -> Result<TestPlan, String> {
    let TestPlan { mut cases, notes, .. } = golden(task, only)?;
    for WithName { name, content } in task.problem.test_inputs() {
        cases.push(WithName { name, content: CaseSource::Generated(content) });
    }
    let mut max_tools = task.tools.max_tools.clone();
    for tool in &mut max_tools {
        if cases.iter().any(|case| case.name == tool.name) {
            tool.name = tool.content.file_name();
        }
    }
    Ok(TestPlan { cases, max_tools, notes })
}

/// The golden files alone.
pub fn golden(task: &JudgingTask, only: Option<&str>) -> Result<TestPlan, String> {
    let Some(path) = &task.testdata else {
        return Err("without an ID, give the cases with --dir or --input".into());
    };
    if !path.is_dir() {
        return Err(no_cases(task, path, FolderKind::Golden));
    }
    of_folder(task, path, FolderKind::Golden, only)
}

/// The golden cases that have an answer. Faulty files are skipped, because the user may have asked
/// for other cases.
pub fn golden_cases_with_answers(task: &JudgingTask) -> impl Iterator<Item = Case> + '_ {
    let planned = golden(task, None).unwrap_or_default().cases;
    let cases = planned.into_iter().flat_map(|case| case.content.load(task.problem));
    cases.filter(|case| case.answer.is_some())
}

fn of_folder(
    task: &JudgingTask,
    path: &Path,
    folder: FolderKind,
    only: Option<&str>,
) -> Result<TestPlan, String> {
    let options_file = task.options_file()?.unwrap_or_default();
    let mut contents = cases::find(path, |file| {
        tool_files::is_code(file) || files::is_same_file(&options_file, file)
    })?;
    let mut errors = Vec::new();
    let mut note = None;
    if let Some(only) = only.map(text::escape) {
        // A case that is picked by name, and has its answer, does not depend on the other files.
        if contents.cases.iter().any(|case| case.name == only && case.answer.is_none()) {
            errors = contents.errors();
        }
    } else {
        let mut left_out = Vec::new();
        if folder == FolderKind::Other {
            left_out = take_out_other_problems(&mut contents.cases, task);
        }
        left_out.extend(contents.not_run().map(text::path));
        if folder == FolderKind::Golden {
            for source in tool_files::unused_sources_named_like_max(path) {
                left_out.push(format!(
                    "{} (to run it as a max tool, name it max_NAME)",
                    text::path(source)
                ));
            }
        }
        if !left_out.is_empty() {
            note = Some(format!("not run: {}", left_out.join("; ")));
        }
        errors = contents.errors();
    }
    let cases = contents.cases;
    if folder == FolderKind::Golden && !task.tools.can_judge_without_an_answer_file() {
        for case in cases.iter().filter(|case| case.answer.is_none()) {
            if only.is_none_or(|only| text::escape(only) == case.name) {
                errors.push(format!("{} {NO_ANSWER}", text::path(&case.input)));
            }
        }
    }
    let picks_a_max_case = task.tools.max_tools.iter().any(|tool| Some(&*tool.name) == only);
    if cases.is_empty() && errors.is_empty() && !picks_a_max_case {
        errors.push(no_cases(task, path, folder));
    }
    if !errors.is_empty() {
        errors.extend(note);
        return Err(errors.join("\n"));
    }
    let mut plan = TestPlan::default();
    if let Some(note) = note {
        plan.notes.add(NoteKind::FilesNotRun(path.into()), note);
    }
    for CaseFiles { name, input, answer, .. } in cases {
        plan.cases.push(WithName { name, content: CaseSource::Files { input, answer, folder } });
    }
    Ok(plan)
}

/// `stress` saves the cases of all problems in one folder, as ID-1, ID-2 and so on. This returns
/// the words that name those of other problems.
fn take_out_other_problems(cases: &mut Vec<CaseFiles>, task: &JudgingTask) -> Vec<String> {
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

fn no_cases(task: &JudgingTask, path: &Path, folder: FolderKind) -> String {
    let path = text::path(path);
    match folder {
        FolderKind::Golden => format!("{path}/ holds no cases: add NAME.in with its NAME.out"),
        FolderKind::Other => {
            format!("{path} holds no test case for {}: expected NAME.in files", task.id)
        }
    }
}
