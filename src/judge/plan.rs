//! Lists the cases that `test` runs, and loads each when its turn comes.

use super::case::{Answer, Case, Outcome};
use super::problem::{Named, Problem};
use super::task::Task;
use super::{output, tool};
use crate::files::{self, LARGEST_INPUT_MB, LARGEST_OUTPUT_MB};
use crate::harness::cases::{self, CaseFiles, Found};
use crate::harness::{Strictness, Verdict};
use crate::{text, Result};
use std::path::{Path, PathBuf};

/// A note names this many of the cases that belong to other problems.
const OTHER_CASES_NAMED: usize = 3;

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
    /// A golden case must have its answer file, and an output is compared with that very file.
    Files {
        input: PathBuf,
        answer: Option<PathBuf>,
        is_golden: bool,
    },
    Typed(String),
    Generated(String),
    Ready(Case),
}

impl Planned {
    /// However the files were saved, the case has the judge's usual layout.
    pub fn load(&self, problem: &dyn Problem) -> Result<Case> {
        let answered =
            |case: Case| Ok(Case { answer: problem.answer_one(&case.input)?.answer, ..case });
        let (input, answer, is_golden) = match self {
            Planned::Ready(case) => return Ok(case.clone()),
            Planned::Generated(input) => return problem.answer_one(input),
            Planned::Typed(input) => {
                return answered(problem.validate(input).map_err(|it| format!("bad input, {it}"))?)
            }
            Planned::Files { input, answer, is_golden } => (input, answer, *is_golden),
        };
        let name = text::path(input);
        let case = problem.validate(&files::read_text(input, LARGEST_INPUT_MB)?);
        let case = case.map_err(|error| format!("bad test data: {name}, {error}"))?;
        let path = match answer {
            Some(path) => path,
            None if is_golden => {
                return Err(format!("{name} has no answer: add one, or remove it"))
            }
            None => return answered(case),
        };
        let mut given = cases::clean(&files::read_text(path, LARGEST_OUTPUT_MB)?);
        if !problem.has_answers() {
            return Ok(Case { answer: Some(Answer::plain(given)), ..case });
        }
        if is_golden {
            // No built-in answer has a blank line, so such a line only comes from saving the file.
            given = given.split_inclusive('\n').filter(|line| !line.trim().is_empty()).collect();
        }
        let mut outcome =
            Outcome::of_output(answered(case)?, given.clone().into(), Strictness::Usual);
        if outcome.verdict() == Verdict::WrongAnswer || (is_golden && outcome.is_failure()) {
            let message = output::wrong_output(&outcome).message();
            let path = text::path(path);
            return Err(format!("bad test data: the reference contradicts {path}, {message}"));
        }
        if let Some(answer) = outcome.case.answer.as_mut().filter(|_| is_golden) {
            answer.text = given;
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
        Selection::Usual => usual(task, only)?,
        Selection::Folder(folder) => of_folder(task, folder, only, false)?,
        Selection::Input(input) => {
            vec![Named { name: "input".into(), content: Planned::Typed(input.clone()) }]
        }
    };
    if matches!(selection, Selection::Usual) {
        for Named { name, content } in task.problem.closing_cases(&task.solution) {
            plan.push(Named { name, content: Planned::Ready(content) });
        }
    }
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
    faults.is_empty().then_some(plan).ok_or(faults.join("\n"))
}

/// The golden files in `testdata/ID/`, and then the generated cases.
pub fn usual(task: &Task, only: Option<&str>) -> Result<Plan> {
    let folder =
        task.testdata.as_ref().ok_or("without an ID, give the cases with --dir or --input")?;
    let mut plan = of_folder(task, folder, only, true)?;
    for Named { name, content } in task.problem.test_inputs() {
        plan.push(Named { name, content: Planned::Generated(content) });
    }
    Ok(plan)
}

fn of_folder(task: &Task, folder: &Path, only: Option<&str>, is_golden: bool) -> Result<Plan> {
    let is_missing = is_golden && !folder.is_dir();
    let is_options =
        |path: &Path| task.options_file().is_some_and(|it| files::are_one_file(&it, path));
    let is_code =
        |path: &Path| tool::is_code(path) || (path.ends_with("options.txt") && is_options(path));
    let found = if is_missing { Found::default() } else { cases::find(folder, is_code)? };
    let mut refusals = found.refusals;
    // A case that is picked by name, and has its answer, does not depend on the other files.
    let is_picked = |case: &CaseFiles| only.is_some_and(|only| text::escape(only) == case.name);
    if only.is_some() && found.cases.iter().all(|case| !is_picked(case) || case.answer.is_some()) {
        refusals.clear();
    }
    let mut plan = Plan::new();
    let mut not_run = Vec::new();
    for CaseFiles { name, input, answer } in found.cases {
        // `stress` saves the cases of all problems in one folder, as ID-1, ID-2 and so on.
        let start = name.rsplit_once('-').filter(|_| !is_golden && only.is_none());
        match task.other_ids.iter().find(|id| start.is_some_and(|(start, _)| start == *id)) {
            Some(id) => not_run.push(format!("{}, a case of {id}", text::path(&input))),
            None => plan.push(Named { name, content: Planned::Files { input, answer, is_golden } }),
        }
    }
    if not_run.len() > OTHER_CASES_NAMED + 1 {
        let others = not_run.split_off(OTHER_CASES_NAMED).len();
        not_run.push(format!("and {others} more"));
    }
    not_run.extend(found.not_run.iter().map(text::path));
    let note =
        (!not_run.is_empty() && only.is_none()).then(|| format!("not run: {}", not_run.join("; ")));
    if plan.is_empty() && refusals.is_empty() {
        let folder = text::path(folder);
        refusals.push(match is_golden {
            true => format!("{folder}/ holds no cases: add NAME.in with its NAME.out"),
            false => format!("{folder} holds no test case for {}: expected NAME.in files", task.id),
        });
    }
    if !refusals.is_empty() {
        return Err(text::join(refusals.iter().chain(&note), "\n"));
    }
    note.into_iter().for_each(|note| task.notes.add(note));
    Ok(plan)
}
