//! Tries generated inputs until one fails, and then examines that one.

pub mod drawn;
mod examine;
mod first_failure;
mod inputs;
mod save;
mod search;
mod shorten;
mod shrink;
mod tester;

pub use examine::{Failure, Reduction};
pub use tester::Times;

use super::examiner::Examiner;
use super::task::Task;
use super::tool::{Role, Tool};
use super::Progress;
use crate::explain::{self, Judged};
use crate::harness::{self, os};
use crate::languages::{CompileError, Settings, Submitted};
use crate::notes::Notes;
use crate::{text, Result};
use drawn::Drawn;
use first_failure::Stop;
use inputs::{Generator, Inputs};
use std::path::PathBuf;
use tester::Tester;

pub struct Options {
    /// Without one, the task's own submission is judged.
    pub solution: Option<Submitted>,
    pub settings: Settings,
    pub generator: Option<PathBuf>,
    pub against: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    pub seed: u64,
    pub cases: usize,
    pub max_n: Option<usize>,
    pub jobs: usize,
    /// Where a failing case is saved.
    pub out: PathBuf,
    pub progress: Progress,
}

pub struct Stressed {
    /// Up to and including the failing case. Of a generator's passing cases, the different ones.
    pub cases_run: usize,
    pub finding: Finding,
}

pub enum Finding {
    Passed {
        /// They were all the inputs that there are, up to `max_n`.
        is_exhaustive: bool,
        /// Only beside a reference is another program timed.
        slowest: Option<Times>,
    },
    CompileError(Judged),
    Failure(Failure),
}

impl Stressed {
    pub fn failure(&self) -> Option<&Judged> {
        match &self.finding {
            Finding::Passed { .. } => None,
            Finding::CompileError(judged) | Finding::Failure(Failure { judged, .. }) => {
                Some(judged)
            }
        }
    }
}

/// All that a run needs, built.
struct Bench {
    tester: Tester,
    inputs: Inputs,
}

pub fn stress(task: &Task, options: &Options, notes: &Notes) -> Result<Stressed> {
    os::catch_signals();
    let Bench { tester, inputs } = match build(task, options, notes) {
        Ok(Ok(bench)) => bench,
        Ok(Err(error)) => {
            let finding = Finding::CompileError(Judged::compile_error(&error));
            return Ok(Stressed { cases_run: 0, finding });
        }
        Err(_) if os::caught_signal().is_some() => return Err("interrupted while building".into()),
        Err(error) => return Err(error),
    };
    let (count, is_exhaustive) = match &inputs {
        Inputs::Drawn(drawn) => (drawn.count, drawn.all.is_some()),
        Inputs::Generated(_) => (options.cases, false),
    };
    let seed = options.seed;
    let searched = first_failure::find(&tester, &inputs, count, &task.id, options);
    if let Some(Stop { index, failure }) = searched.stop {
        let cases_run = index + 1;
        let mut place = format!("case {cases_run} of seed {seed}");
        if let Some(generator) = inputs.generator() {
            place += &format!(", for which the generator gets {}", generator.seed(index));
        }
        let failed = failure.map_err(|fault| format!("{place}: {fault}"))?;
        // The other threads may have filled the disk, and freed it since.
        let bytes = failed.case.input.len() + failed.case.answer.text.len();
        harness::expect_room((options.jobs * bytes).min(1 << 28) as u64)?;
        (options.progress)(&format!("case {cases_run} fails: looking for a smaller one"));
        let failure = examine::examine(failed, index, task, &tester, &inputs, options);
        return Ok(Stressed { cases_run, finding: Finding::Failure(failure) });
    }
    if os::caught_signal().is_some() {
        let passed = searched.passed;
        return Err(format!(
            "interrupted after {passed} of {count} cases, none failing (seed {seed})"
        ));
    }
    if let Some(failure) = examine::all_calls_in_one_process(task, &tester)? {
        return Ok(Stressed { cases_run: count + 1, finding: Finding::Failure(failure) });
    }
    let mut cases_run = count;
    if let Some(generator) = inputs.generator() {
        cases_run = searched.different_inputs.len();
        if 2 * cases_run <= count {
            let name = text::path(&generator.tool.path);
            let different = text::count(cases_run, "different input");
            notes.add(format!(
                "the generator {name} repeats itself: {count} seeds gave only {different}. \
                 Does it seed its random numbers with its argument?"
            ));
        }
    }
    explain::note_site_differences(&tester.solution);
    let slowest = tester.against.is_some().then_some(searched.slowest);
    Ok(Stressed { cases_run, finding: Finding::Passed { is_exhaustive, slowest } })
}

fn build(task: &Task, options: &Options, notes: &Notes) -> Result<Result<Bench, CompileError>> {
    let generator = task.tool(Role::Generator, options.generator.as_deref())?;
    let brute = task.tool(Role::Brute, options.against.as_deref())?;
    let checker = task.tool(Role::Checker, options.checker.as_deref())?;
    if task.reference.is_none() && (generator.is_none() || brute.is_none()) {
        return Err(tools_needed(task));
    }
    if generator.is_some() && options.max_n.is_some() {
        return Err("--max-n cannot steer your own generator: keep n small in there".into());
    }
    let context = task.context(&options.settings, notes);
    let solution = match task.build(options.solution.as_ref(), &context)? {
        Ok(solution) => solution,
        Err(error) => return Ok(Err(error)),
    };
    let tool = |role, path: Option<PathBuf>| {
        path.map(|path| Tool::build(role, &path, &context)).transpose()
    };
    let inputs = match (tool(Role::Generator, generator)?, task.reference) {
        (Some(tool), reference) => {
            Inputs::Generated(Generator::new(tool, reference, options.seed).into())
        }
        (None, Some(problem)) => {
            let max_n = options.max_n.unwrap_or(usize::MAX);
            Inputs::Drawn(Drawn::new(problem, options.seed, options.cases, max_n))
        }
        (None, None) => return Err(tools_needed(task)),
    };
    let mut brute = tool(Role::Brute, brute)?;
    let against = brute.take_if(|_| task.reference.is_some());
    let examiner = Examiner {
        reference: task.reference,
        brute,
        checker: tool(Role::Checker, checker)?,
        strictness: options.settings.strictness,
    };
    Ok(Ok(Bench { tester: Tester { solution, against, examiner }, inputs }))
}

fn tools_needed(task: &Task) -> String {
    let need = "stress needs a generator and a brute force: give --gen and --against";
    match task.testdata() {
        Some(folder) => format!("{need}, or put gen.* and brute.* in {}/", text::path(folder)),
        None => need.into(),
    }
}
