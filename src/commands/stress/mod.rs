//! Tries generated inputs until one fails, then shrinks it, runs it again and saves it.

mod search;
mod shrink;

pub use search::Inputs;

use super::*;
use search::{Failed, Tester};

const RERUNS: usize = 10;
/// A slow solution is run again less often.
const RERUN_BUDGET: Duration = Duration::from_secs(2);

pub struct Options<'a> {
    pub inputs: Inputs,
    pub against: Option<Settings>,
    pub jobs: usize,
    /// Where a failing case is saved.
    pub out: &'a Path,
    pub progress: Progress,
}

#[derive(Default)]
pub struct Stressed {
    pub problem: &'static str,
    pub seed: u64,
    /// Up to and including the failing case.
    pub cases_run: usize,
    /// Set if they were all the inputs that there are, with n up to this.
    pub all_up_to: Option<usize>,
    /// The longest time of the solution, and of the other program.
    pub slowest: [Duration; 2],
    pub judged: Judged,
    /// The failing one, shrunk. A compile error has none.
    pub input: Option<String>,
    /// The length of the input before shrinking.
    pub found_bytes: usize,
    /// False if a budget or a signal ended the search while candidates were left.
    pub is_finished: bool,
    /// The `.in` file.
    pub saved: Option<PathBuf>,
}

pub fn stress(settings: &Settings, options: &Options) -> Result<Outcome> {
    let Inputs { problem, seed, count, max_n, .. } = options.inputs;
    let notes = &Notes::default();
    let context = Context { problem, settings, notes };
    let all_up_to = options.inputs.all.as_ref().map(|_| max_n);
    let mut stressed = Stressed { problem: problem.id, seed, all_up_to, ..Stressed::default() };
    os::catch_signals();
    let found = find_failure(context, options, &mut stressed);
    if os::caught_signal().is_some() && stressed.input.is_none() {
        let passed = stressed.cases_run.saturating_sub(1);
        let so_far = format!("{passed} of {count} cases, none failing (seed {seed})");
        return Err(format!("interrupted after {so_far}"));
    }
    found.map(|()| Outcome { findings: Findings::Stress(stressed), notes: notes.list() })
}

/// Fills in what is found.
fn find_failure(context: Context, options: &Options, stressed: &mut Stressed) -> Result<()> {
    let solution = match languages::build(context)? {
        Ok(solution) => solution,
        Err(error) => {
            stressed.judged = Judged::compile_error(&error);
            return Ok(());
        }
    };
    let notes = &Notes::default();
    let other = options.against.as_ref().map(|settings| Context { settings, notes, ..context });
    let mut tester = Tester::new(solution, other)?;

    let (cases_run, found) = search::search(&tester, options);
    stressed.cases_run = cases_run;
    stressed.slowest = *tester.slowest.lock().expect("no worker panics");
    let place = |error| format!("case {cases_run} of seed {}: {error}", stressed.seed);
    let Some(mut failed) = found.map_err(place)? else {
        explain::note_site_differences(&tester.solution);
        return Ok(());
    };

    (options.progress)(&format!("case {cases_run} fails: shrinking it"));
    // A case that is only just too slow would pass next time, so shrinking allows twice the time.
    tester.solution.program.limits.time *= 2;
    if failed.trial.verdict() == Verdict::TimeLimit {
        let inputs = [failed.case.text.clone(), options.inputs.nth(options.inputs.count - 1)];
        let mut cases = inputs.into_iter().flat_map(|input| context.problem.generated_case(input));
        failed = cases.find_map(|case| tester.test(case).ok()?).unwrap_or(failed);
    }
    stressed.found_bytes = failed.case.text.len();
    (failed, stressed.is_finished) = shrink::shrink(&tester, &options.inputs, failed);
    tester.solution.program.limits.time /= 2;
    rerun(&tester.solution, &failed);
    let evidence = gather_evidence(&tester.solution, &failed, &options.inputs);
    stressed.judged = Judged::new(&failed.case, &failed.trial, &tester.solution);
    evidence.complete(&mut stressed.judged.explanation, context.problem);
    match save(options.out, stressed.problem, &failed.case) {
        Ok(path) => stressed.saved = Some(path),
        Err(error) => context.notes.add(format!("the case was not saved: {error}")),
    }
    stressed.input = Some(failed.case.text);
    Ok(())
}

/// Adds a note if the solution does not fail on this input every time.
fn rerun(solution: &Solution, failed: &Failed) {
    let deadline = Instant::now() + RERUN_BUDGET;
    let (mut reruns, mut failures) = (0, 0);
    while reruns < RERUNS && Instant::now() < deadline {
        let Ok(trial) = solution.judge_quickly(&failed.case) else { return };
        reruns += 1;
        failures += usize::from(!trial.is_accepted());
    }
    if failures < reruns {
        let why = match failed.trial.verdict() {
            Verdict::TimeLimit => "Its time is close to the limit",
            _ => "Look for what differs from run to run, such as a variable with no value yet",
        };
        let reruns = text::count(reruns, "rerun");
        let note = format!("this input failed only {failures} of {reruns}, so it may pass. {why}");
        solution.context.notes.add(note);
    }
}

/// The smallest failure may not show its cause. So a transfer is also run with enough disks to tell
/// slips apart, and any other problem on a large input.
fn gather_evidence(solution: &Solution, failed: &Failed, inputs: &Inputs) -> Evidence {
    let mut evidence = Evidence::default();
    evidence.add(&failed.case, &failed.trial);
    let more = match &failed.case.answer.form {
        _ if failed.trial.verdict() != Verdict::WrongAnswer => Vec::new(),
        Form::Moves(list) if list.format.is_transfer => {
            (LEAST_DISKS..=inputs.max_n.min(LEAST_DISKS + 1)).map(|n| format!("{n}\n")).collect()
        }
        _ => vec![inputs.nth(inputs.count - 1)],
    };
    for case in more.into_iter().flat_map(|input| inputs.problem.generated_case(input)) {
        let Ok(trial) = solution.judge_quickly(&case) else { break };
        evidence.add(&case, &trial);
    }
    evidence
}

/// Takes the first name ID-1, ID-2, … that is free or holds this very case. Returns the `.in` file.
fn save(folder: &Path, id: &str, case: &Case) -> Result<PathBuf> {
    files::create_folder(folder)?;
    let mut number = 0;
    loop {
        number += 1;
        let [input, output, answer] =
            ["in", "out", "ans"].map(|kind| folder.join(format!("{id}-{number}.{kind}")));
        if [&output, &answer].iter().any(|path| files::clashes(path, &case.answer.text)) {
            continue;
        }
        if files::claim(&input, &case.text)? && files::claim(&output, &case.answer.text)? {
            return Ok(input);
        }
    }
}
