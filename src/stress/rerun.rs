//! The runs after shrinking: is the failure steady, and is it a known slip?

use super::{Failure, Inputs, Tester};
use crate::judge::{Diagnoses, Scratch, Verdict};
use crate::puzzle::slips::LEAST_DISKS;
use crate::text;
use std::time::{Duration, Instant};

const RERUNS: usize = 10;
/// A slow solution is run again less often.
const TIME_BUDGET: Duration = Duration::from_secs(2);

/// A note, if the solution does not fail on this input every time.
pub fn rerun(tester: &Tester, failure: &Failure) -> Option<String> {
    let scratch = Scratch::new().ok()?;
    let deadline = Instant::now() + TIME_BUDGET;
    let mut reruns = 0;
    let mut failures = 0;
    while reruns < RERUNS && Instant::now() < deadline {
        let trial = tester.solution.judge_quickly(&failure.case, &scratch).ok()?;
        reruns += 1;
        failures += usize::from(!trial.report.accepted());
    }
    (failures < reruns).then(|| {
        format!(
            "this input failed only {failures} of {}, so a replay may pass. \
             Look for something that differs from run to run, such as a variable with no value yet",
            text::count(reruns, "rerun")
        )
    })
}

/// The smallest failure may have too few disks to tell slips apart, so two more sizes are run.
pub fn diagnose(tester: &Tester, inputs: &Inputs, failure: &Failure) -> Diagnoses {
    let mut diagnoses = Diagnoses::default();
    diagnoses.add(&failure.case, &failure.report);
    let (Verdict::WrongAnswer, Ok(scratch)) = (failure.report.verdict, Scratch::new()) else {
        return diagnoses;
    };
    for n in LEAST_DISKS..=inputs.max_n.min(LEAST_DISKS + 1) {
        let case = inputs.problem.case(n.to_string());
        let Some(case) = case.ok().filter(|case| case.input.is_transfer()) else { break };
        if let Ok(trial) = tester.solution.judge_quickly(&case, &scratch) {
            diagnoses.add(&case, &trial.report);
        }
    }
    diagnoses
}
