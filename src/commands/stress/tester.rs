//! Tries one case, against the built-in reference or against another program.

use crate::explain::{self, Judged};
use crate::judge::{Trial, Verdict, Workspace};
use crate::languages::{self, Batches, Context, Solution, Submitted};
use crate::problems::Case;
use crate::{text, Result};
use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

const BLAME: &str = "the program given with --against is at fault, not the solution";

pub struct Tester<'a> {
    pub solution: Solution<'a>,
    against: Option<Solution<'a>>,
    /// None beside another program, whose times are compared case by case.
    pub batches: Option<Batches>,
    slowest: Mutex<[Duration; 2]>,
}

pub struct Failed {
    pub case: Case,
    pub trial: Trial,
}

impl<'a> Tester<'a> {
    /// Builds the other program, if there is one, in its own context.
    pub fn new(solution: Solution<'a>, other: Context<'a>, path: Option<&Path>) -> Result<Self> {
        let mut against = None;
        if let Some(path) = path {
            let compiled = languages::build(other, &Submitted::File(path.into()))?;
            against = Some(compiled.map_err(|error| blame(Judged::compile_error(&error), 0))?);
        }
        let batches = against.is_none().then(|| Batches::new(&solution)).flatten();
        Ok(Tester { solution, against, batches, slowest: Mutex::default() })
    }

    /// The longest time of each program on a case that passed.
    pub fn slowest(&self) -> [Duration; 2] {
        *self.slowest.lock().expect("no worker panics")
    }

    pub fn note(&self, passed: &Trial) {
        for remark in explain::remarks(passed, &self.solution) {
            self.solution.context.notes.add(remark);
        }
    }

    /// An error means that the solution is not to blame.
    pub fn test(&self, case: Case, workspace: &mut Workspace) -> Result<Option<Failed>> {
        let trial = self.solution.judge_quickly(&case, workspace)?;
        let mut time_against = Duration::ZERO;
        if let Some(against) = &self.against {
            let other = against.judge_quickly(&case, workspace)?;
            time_against = other.run.usage.time;
            let agree = || text::words(&trial.run.output).eq(text::words(&other.run.output));
            match other.verdict() {
                Verdict::Accepted | Verdict::PresentationError => {}
                // The same wrong answer from both is still the solution's failure.
                Verdict::WrongAnswer if agree() => {}
                _ => return Err(blame(Judged::new(&case, &other, against), case.n)),
            }
        }
        if !trial.is_accepted() {
            return Ok(Some(Failed { case, trial }));
        }
        self.note(&trial);
        let mut slowest = self.slowest.lock().expect("no worker panics");
        *slowest = [slowest[0].max(trial.run.usage.time), slowest[1].max(time_against)];
        Ok(None)
    }
}

fn blame(Judged { verdict, input, explanation }: Judged, n: usize) -> String {
    let mut message = format!("{BLAME}: {verdict} {}\n\n{input}", explanation.message());
    if matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit) && n > 1 {
        let n = n - 1;
        message += &format!("\nIf it is a brute force, keep the inputs small with --max-n {n}.");
    }
    message.trim_end().to_string()
}
