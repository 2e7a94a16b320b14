//! Runs the inputs of the `max` tools. They have no answer, unless the problem has a reference.
//!
//! The plain build gives the time and the memory. A build with checks runs at the same time, and
//! fails the case if it finds an overflow, or under `--sanitize` anything else.

use super::plan;
use super::recorder::Recorder;
use super::results::CaseStatistics;
use crate::harness::{CompareResult, Metering, RunRequest, RunResult, Verdict};
use crate::judge::case::{Case, Outcome};
use crate::judge::explain::HOW_TO_WRAP;
use crate::judge::judging::Judge;
use crate::judge::max_tool;
use crate::languages::{Program, RuntimeChecks};
use crate::messages::error::Result;
use crate::messages::notes::{NoteKind, NoteList};
use crate::util::files::LARGEST_OUTPUT_MB;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

/// The checker is tried without ANSWER on this many outputs that it has accepted.
const OUTPUTS_FOR_THE_CHECKER: usize = 10;
const NOT_JUDGED: &str = "the input has no answer, and the checker needs one";
const WRAPS_ON_PURPOSE: &str = "overflow was not checked, because an accepted case overflows too.";
const TOO_SLOW: &str = "the build with checks broke its limits, so overflow was not checked";

struct MaxCases<'a> {
    judge: &'a Judge<'a>,
    plain: &'a Program,
    checked: Option<&'a Program>,
    /// The saved cases that the solution has passed.
    accepted: Vec<Outcome>,
}

pub fn run<'a>(judge: &'a Judge, recorder: &mut Recorder<'a>) -> Result<()> {
    if judge.max_tools.is_empty() || recorder.must_stop() {
        return Ok(());
    }
    let (plain, checked) = match &judge.second_build {
        Some(second) if judge.solution.options.checks == RuntimeChecks::Sanitize => {
            (second, Some(&judge.solution))
        }
        second => (&judge.solution, second.as_ref()),
    };
    let accepted = match recorder.take_accepted() {
        Some(accepted) => accepted,
        None => accepted_saved_cases(judge)?,
    };
    let cases = MaxCases { judge, plain, checked, accepted };
    let checker_judges = cases.checker_judges(recorder.has_a_failure())?;
    for tool in &judge.max_tools {
        if recorder.must_stop() {
            break;
        }
        recorder.show_progress(&tool.name);
        let mut case = max_tool::case(&tool.content, judge.task.problem)?;
        if judge.checker.is_some() && !checker_judges {
            case.why_not_judged = Some(NOT_JUDGED.into());
        }
        cases.run_one(&tool.name, case, recorder)?;
    }
    Ok(())
}

/// With `--case max` no other case has run, but `max` must get the same verdict as after them.
fn accepted_saved_cases(judge: &Judge) -> Result<Vec<Outcome>> {
    let mut accepted = Vec::new();
    for case in plan::golden_cases_with_answers(judge.task) {
        let outcome = judge.try_case(case)?;
        if outcome.is_failure() {
            break;
        }
        accepted.push(outcome);
    }
    Ok(accepted)
}

impl<'a> MaxCases<'a> {
    fn checker_judges(&self, has_a_failure: bool) -> Result<bool> {
        let Some(checker) = &self.judge.checker else { return Ok(false) };
        let with_output = self.accepted.iter().filter(|it| !it.run.output.trim_ascii().is_empty());
        let accepted = Vec::from_iter(with_output.take(OUTPUTS_FOR_THE_CHECKER));
        if accepted.is_empty() {
            // A crash of the checker must not hide a failure that is known already.
            let has_a_brute_force = self.judge.task.tools.answers.brute().is_some();
            return Ok(!has_a_brute_force && !has_a_failure);
        }
        checker.needs_no_answer(&accepted)
    }

    fn run_one(&self, name: &str, case: Case, recorder: &mut Recorder<'a>) -> Result<()> {
        let is_judged = case.answer.is_some()
            || (self.judge.checker.is_some() && case.why_not_judged.is_none());
        let checked =
            self.checked.filter(|it| !is_judged || it.options.checks == RuntimeChecks::Sanitize);
        let has_failed = AtomicBool::new(false);
        thread::scope(|scope| {
            let checked_run = checked.map(|program| {
                scope.spawn(|| {
                    program.run(RunRequest {
                        is_cancelled: &|| has_failed.load(Relaxed),
                        ..request(&case)
                    })
                })
            });
            let plain = self.run_plain(&case);
            has_failed.store(!plain.as_ref().is_ok_and(|plain| !plain.is_failure()), Relaxed);
            let plain = plain?;
            let statistics = CaseStatistics::of(&plain, self.plain);
            let mut notes = NoteList::default();
            if let (Some(program), Some(run), false) = (checked, checked_run, plain.is_failure()) {
                let run = run.join().expect("no thread panics")?;
                if let Some(failed) = self.finding_of(program, &case, run, &mut notes)? {
                    return recorder.add_max_case(name, program, failed, statistics, notes);
                }
            }
            recorder.add_max_case(name, self.plain, plain, statistics, notes)
        })
    }

    fn run_plain(&self, case: &Case) -> Result<Outcome> {
        let run = self.plain.run(RunRequest { metering: Metering::Exact, ..request(case) })?;
        let mut outcome = self.judge.check_run_of(self.plain, case.clone(), run)?;
        // A checker may accept an output at once if it equals ANSWER, which is empty here.
        let is_empty = case.answer.is_none() && outcome.run.output.trim_ascii().is_empty();
        if is_empty && outcome.verdict() == Verdict::Accepted {
            outcome.comparison = CompareResult::NoAnswer;
        }
        Ok(outcome)
    }

    /// The failure that the run of the build with checks shows, if there is one.
    fn finding_of(
        &self,
        checked: &Program,
        case: &Case,
        run: RunResult,
        notes: &mut NoteList,
    ) -> Result<Option<Outcome>> {
        let unjudged =
            Case { answer: None, why_not_judged: Some(NOT_JUDGED.into()), ..case.clone() };
        let outcome = self.judge.check_run_of(checked, unjudged, run)?;
        if outcome.run.exit_reason.broke_a_limit() {
            notes.add(NoteKind::MaxNotChecked, TOO_SLOW);
            return Ok(None);
        }
        if !outcome.is_failure() {
            return Ok(None);
        }
        let may_be_meant = checked.options.checks == RuntimeChecks::Overflow
            && checked.stderr(&outcome.run).is_an_overflow();
        if may_be_meant && self.overflows_on_an_accepted_case(checked)? {
            notes.add(NoteKind::MaxNotChecked, format!("{WRAPS_ON_PURPOSE} {HOW_TO_WRAP}"));
            return Ok(None);
        }
        Ok(Some(outcome))
    }

    /// A solution that overflows and is still right wraps on purpose, as a hash does.
    fn overflows_on_an_accepted_case(&self, checked: &Program) -> Result<bool> {
        for outcome in &self.accepted {
            if checked.stderr(&checked.run(outcome.case.request())?).is_an_overflow() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn request(case: &Case) -> RunRequest<'_> {
    RunRequest { output_cap: LARGEST_OUTPUT_MB << 20, ..case.request() }
}
