//! Lists the cases that `test` runs, and loads each when its turn comes.

use super::{output, tool, Answer, Case, Named, Outcome, Problem, Task};
use crate::files::{self, LARGEST_INPUT_MB, LARGEST_OUTPUT_MB};
use crate::harness::cases::{self, CaseFiles, Found};
use crate::harness::{Strictness, Verdict};
use crate::{notes, text, Result};
use std::path::{Path, PathBuf};

/// A note names this many of the cases that belong to other problems.
const OTHER_CASES_NAMED: usize = 3;

/// Which cases the user asks for.
#[derive(Default)]
pub enum Selection {
    /// The files of `testdata/ID/`, and then the problem's own cases.
    #[default]
    Usual,
    Folder(PathBuf),
    Input(Vec<u8>),
}

pub type Plan = Vec<Named<Planned>>;

/// Where a case comes from. Answers can be large, so they are not all held at once. A golden case
/// must have its answer file, and an output is compared with that very file.
pub enum Planned {
    Files { input: PathBuf, answer: Option<PathBuf>, is_golden: bool },
    Typed(Vec<u8>),
    Generated(String),
    Ready(Case),
}

impl Planned {
    /// However the files were saved, the case has the judge's usual layout.
    pub fn load(&self, problem: &dyn Problem) -> Result<Case> {
        let (case, path, is_golden) = match self {
            Planned::Ready(case) => return Ok(case.clone()),
            Planned::Generated(input) => return problem.answer_one(input),
            Planned::Typed(input) => {
                let input = text::utf8(input).map_err(|error| format!("bad input, it {error}"))?;
                (problem.validate(input).map_err(|it| format!("bad input, {it}"))?, &None, false)
            }
            Planned::Files { input, answer: None, is_golden: true } => {
                return Err(format!("{} has no answer: add one, or remove it", text::path(input)));
            }
            Planned::Files { input, answer, is_golden } => {
                let case = problem.validate(&files::read_text(input, LARGEST_INPUT_MB)?);
                let blame = |error| format!("bad test data: {}, {error}", text::path(input));
                (case.map_err(blame)?, answer, *is_golden)
            }
        };
        let mut case = Case { answer: problem.answer_one(&case.input)?.answer, ..case };
        let Some(path) = path else { return Ok(case) };
        let mut given = cases::clean(&files::read_text(path, LARGEST_OUTPUT_MB)?);
        let Some(right) = case.answer.clone() else {
            return Ok(Case { answer: Some(Answer::plain(given)), ..case });
        };
        if is_golden {
            // No built-in answer has a blank line, so such a line only comes from saving the file.
            given = given.split_inclusive('\n').filter(|line| !line.trim().is_empty()).collect();
        }
        let outcome = Outcome::of_output(case.clone(), given.clone().into(), Strictness::Usual);
        if outcome.verdict() == Verdict::WrongAnswer || (is_golden && outcome.is_failure()) {
            let fault = output::wrong_output(&outcome).message();
            let path = text::path(path);
            return Err(format!("bad test data: the reference contradicts {path}, {fault}"));
        }
        case.answer = Some(if is_golden { Answer { text: given, ..right } } else { right });
        Ok(case)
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
        Selection::Input(input) => vec![Named::new("input", Planned::Typed(input.clone()))],
    };
    if let (Selection::Usual, Some(last)) = (selection, task.problem.last_case(&task.solution)) {
        plan.push(Named::new(last.name, Planned::Ready(last.content)));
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
    let options_file = task.options_file().unwrap_or_default();
    let is_code = |path: &Path| tool::is_code(path) || files::are_one_file(&options_file, path);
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
    note.into_iter().for_each(notes::add);
    Ok(plan)
}
