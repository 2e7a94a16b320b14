//! Lists the cases that `test` runs.

use super::collection::Collection;
use super::examiner::Examiner;
use super::task::Task;
use crate::harness::cases::{self, CaseFiles};
use crate::notes::Notes;
use crate::problems::{Case, NamedInput};
use crate::site::Function;
use crate::{text, Result};
use std::path::{Path, PathBuf};

/// The name of the case that makes all calls of a function.
pub const ALL_CALLS: &str = "one-process";
/// A note names this many of the cases that are not run.
const SKIPPED_NAMED: usize = 3;

/// Which cases the user asks for.
pub enum Selection {
    /// The files of `testdata/ID/`, and then the reference's own.
    Usual,
    Folder(PathBuf),
    Input(String),
}

pub struct Planned {
    pub name: String,
    pub content: Content,
}

/// A case is loaded only when its turn comes, because answers can be large.
pub enum Content {
    Files {
        input: PathBuf,
        answer: Option<PathBuf>,
    },
    Typed(String),
    Generated(String),
    /// No input for a whole program.
    AllCalls(Function),
}

impl Planned {
    fn of_files(CaseFiles { name, input, answer }: CaseFiles) -> Planned {
        Planned { name, content: Content::Files { input, answer } }
    }

    pub fn load(&self, examiner: &Examiner) -> Result<Case> {
        match &self.content {
            Content::Files { input, answer } => examiner.read_case(input, answer.as_deref()),
            Content::Typed(input) => examiner.case(input, "bad input"),
            Content::Generated(input) => examiner.answer(input.clone()),
            Content::AllCalls(function) => Ok(Case::of_all_calls(*function)),
        }
    }

    pub fn needs_an_answer(&self) -> bool {
        matches!(self.content, Content::Files { answer: None, .. } | Content::Typed(_))
    }

    pub fn needs_a_function(&self) -> bool {
        matches!(self.content, Content::AllCalls(_))
    }
}

/// `only` is the name of one case.
pub fn plan(
    task: &Task,
    selection: &Selection,
    only: Option<&str>,
    notes: &Notes,
) -> Result<Vec<Planned>> {
    let mut plan = match selection {
        Selection::Usual => usual(task)?,
        Selection::Folder(folder) if only.is_some() => {
            cases::find(folder)?.cases.into_iter().map(Planned::of_files).collect()
        }
        Selection::Folder(folder) => of_folder(task, folder, notes)?,
        Selection::Input(input) => {
            vec![Planned { name: "input".into(), content: Content::Typed(input.clone()) }]
        }
    };
    if let Some(only) = only.map(text::escape) {
        let names = text::join(plan.iter().map(|case| &case.name), ", ");
        plan.retain(|case| case.name == only);
        if plan.is_empty() {
            return Err(format!("there is no case \"{only}\". The cases are: {names}"));
        }
    }
    Ok(plan)
}

/// Faults of the user's data come out before any verdict, and all at once.
pub fn check_data(plan: &[Planned], task: &Task) -> Result<()> {
    let mut faults = Vec::new();
    for case in plan {
        if matches!(case.content, Content::Files { .. } | Content::Typed(_)) {
            faults.extend(case.load(&Examiner::plain(task.reference)).err());
        }
    }
    if faults.is_empty() {
        return Ok(());
    }
    Err(faults.join("\n"))
}

/// The cases in `testdata/ID/`, where each must have its answer.
pub fn golden(task: &Task) -> Result<Vec<Planned>> {
    let folder = task.testdata().ok_or("without an ID, give the cases with --dir or --input")?;
    let found = if folder.is_dir() { cases::find(folder)?.all()? } else { Vec::new() };
    if found.is_empty() {
        let folder = text::path(folder);
        return Err(format!("{folder}/ holds no cases: add NAME.in with its NAME.out"));
    }
    if let Some(lonely) = found.iter().find(|case| case.answer.is_none()) {
        let input = text::path(&lonely.input);
        return Err(format!("{input} has no answer beside it: add one, or remove it"));
    }
    Ok(found.into_iter().map(Planned::of_files).collect())
}

pub fn usual(task: &Task) -> Result<Vec<Planned>> {
    let mut plan = golden(task)?;
    if let Some(problem) = task.reference {
        for NamedInput { name, text } in problem.rules.test_inputs() {
            plan.push(Planned { name, content: Content::Generated(text) });
        }
    }
    if let Some(function) = task.terms.site.function {
        plan.push(Planned { name: ALL_CALLS.into(), content: Content::AllCalls(function) });
    }
    Ok(plan)
}

fn of_folder(task: &Task, folder: &Path, notes: &Notes) -> Result<Vec<Planned>> {
    let ids = if task.shelf.is_some() { Collection::find().ids() } else { Vec::new() };
    let mut plan = Vec::new();
    let mut skipped = Vec::new();
    for case in cases::find(folder)?.all()? {
        // `stress` saves the cases of all problems in one folder, as ID-1, ID-2 and so on.
        let start = case.name.rsplit_once('-').map(|(start, _)| start);
        match ids.iter().find(|id| Some(id.as_str()) == start && **id != task.id) {
            Some(id) => skipped.push(format!("{}, a case of {id}", text::path(&case.input))),
            None => plan.push(Planned::of_files(case)),
        }
    }
    if skipped.len() > SKIPPED_NAMED + 1 {
        let others = skipped.split_off(SKIPPED_NAMED).len();
        skipped.push(format!("and {others} more"));
    }
    let mut error = format!(
        "{} holds no test case for {}: expected NAME.in files",
        text::path(folder),
        task.id
    );
    if !skipped.is_empty() {
        let note = format!("skipped {}", skipped.join("; "));
        error += &format!("\n{note}");
        notes.add(note);
    }
    if plan.is_empty() {
        return Err(error);
    }
    Ok(plan)
}
