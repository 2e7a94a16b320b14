//! Lists the cases that `test` runs, and loads each when its turn comes.

use super::case::{Answer, Case, Outcome};
use super::output;
use super::problem::{Named, Problem};
use super::task::Task;
use crate::files::{self, LARGEST_INPUT_MB, LARGEST_OUTPUT_MB};
use crate::harness::cases::{self, CaseFiles};
use crate::harness::{Strictness, Verdict};
use crate::{text, Result};
use std::path::{Path, PathBuf};

/// A note names this many of the cases that belong to other problems.
const SKIPPED_NAMED: usize = 3;

/// Which cases the user asks for.
pub enum Selection {
    /// The files of `testdata/ID/`, and then the problem's own cases.
    Usual,
    Folder(PathBuf),
    Input(String),
}

pub type Plan = Vec<Named<Planned>>;

/// Where a case comes from. Answers can be large, so they are not all held at once.
pub enum Planned {
    Files { input: PathBuf, answer: Option<PathBuf> },
    Typed(String),
    Generated(String),
    Ready(Case),
}

impl Planned {
    /// However the files were saved, the case has the judge's usual layout.
    pub fn load(&self, problem: &dyn Problem) -> Result<Case> {
        let (case, answer_file) = match self {
            Planned::Ready(case) => return Ok(case.clone()),
            Planned::Generated(input) => return problem.answer_one(input),
            Planned::Typed(input) => {
                (problem.validate(input).map_err(|error| format!("bad input, {error}"))?, &None)
            }
            Planned::Files { input, answer } => {
                let case = problem.validate(&files::read_text(input, LARGEST_INPUT_MB)?);
                (
                    case.map_err(|error| format!("bad test data: {}, {error}", text::path(input)))?,
                    answer,
                )
            }
        };
        let Some(path) = answer_file else {
            return Ok(Case { answer: problem.answer_one(&case.input)?.answer, ..case });
        };
        let given = files::read_text(path, LARGEST_OUTPUT_MB)?;
        if !problem.has_answers() {
            return Ok(Case { answer: Some(Answer::plain(cases::clean(&given))), ..case });
        }
        let case = Case { answer: problem.answer_one(&case.input)?.answer, ..case };
        let outcome = Outcome::of_output(case, given.into(), Strictness::Usual);
        if outcome.verdict() == Verdict::WrongAnswer {
            let message = output::wrong_output(&outcome).message();
            let path = text::path(path);
            return Err(format!("bad test data: the reference contradicts {path}, {message}"));
        }
        Ok(outcome.case)
    }

    pub fn lacks_an_answer(&self) -> bool {
        matches!(self, Planned::Files { answer: None, .. } | Planned::Typed(_))
    }
}

/// `only` is the name of one case. Faults of the user's files come out here, all at once.
pub fn plan(task: &Task, selection: &Selection, only: Option<&str>) -> Result<Plan> {
    let mut plan = match selection {
        Selection::Usual => {
            let mut plan = usual(task)?;
            for Named { name, content } in task.problem.closing_cases(&task.solution) {
                plan.push(Named { name, content: Planned::Ready(content) });
            }
            plan
        }
        Selection::Folder(folder) if only.is_some() => of_files(cases::find(folder)?.cases),
        Selection::Folder(folder) => of_folder(task, folder)?,
        Selection::Input(input) => {
            vec![Named { name: "input".into(), content: Planned::Typed(input.clone()) }]
        }
    };
    if let Some(only) = only.map(text::escape) {
        let names = text::join(plan.iter().map(|case| &case.name), ", ");
        plan.retain(|case| case.name == only);
        if plan.is_empty() {
            return Err(format!("there is no case \"{only}\". The cases are: {names}"));
        }
    }
    let mut faults = Vec::new();
    for Named { content, .. } in &plan {
        if matches!(content, Planned::Files { .. } | Planned::Typed(_)) {
            faults.extend(content.load(task.problem).err());
        }
    }
    if faults.is_empty() {
        Ok(plan)
    } else {
        Err(faults.join("\n"))
    }
}

/// The cases in `testdata/ID/`, where each must have its answer, and then the generated ones.
pub fn usual(task: &Task) -> Result<Plan> {
    let folder =
        task.testdata.as_ref().ok_or("without an ID, give the cases with --dir or --input")?;
    let found = if folder.is_dir() { cases::find(folder)?.all()? } else { Vec::new() };
    if found.is_empty() {
        let folder = text::path(folder);
        return Err(format!("{folder}/ holds no cases: add NAME.in with its NAME.out"));
    }
    if let Some(lonely) = found.iter().find(|case| case.answer.is_none()) {
        let input = text::path(&lonely.input);
        return Err(format!("{input} has no answer beside it: add one, or remove it"));
    }
    let mut plan = of_files(found);
    for Named { name, content } in task.problem.test_inputs() {
        plan.push(Named { name, content: Planned::Generated(content) });
    }
    Ok(plan)
}

fn of_files(found: Vec<CaseFiles>) -> Plan {
    let named = |CaseFiles { name, input, answer }| Named {
        name,
        content: Planned::Files { input, answer },
    };
    found.into_iter().map(named).collect()
}

fn of_folder(task: &Task, folder: &Path) -> Result<Plan> {
    let mut own = Vec::new();
    let mut skipped = Vec::new();
    for case in cases::find(folder)?.all()? {
        // `stress` saves the cases of all problems in one folder, as ID-1, ID-2 and so on.
        let start = case.name.rsplit_once('-').map(|(start, _)| start);
        match task.other_ids.iter().find(|id| Some(id.as_str()) == start) {
            Some(id) => skipped.push(format!("{}, a case of {id}", text::path(&case.input))),
            None => own.push(case),
        }
    }
    if skipped.len() > SKIPPED_NAMED + 1 {
        let others = skipped.split_off(SKIPPED_NAMED).len();
        skipped.push(format!("and {others} more"));
    }
    let folder = text::path(folder);
    let mut error = format!("{folder} holds no test case for {}: expected NAME.in files", task.id);
    if !skipped.is_empty() {
        let note = format!("skipped {}", skipped.join("; "));
        error += &format!("\n{note}");
        task.notes.add(note);
    }
    if own.is_empty() {
        return Err(error);
    }
    Ok(of_files(own))
}
