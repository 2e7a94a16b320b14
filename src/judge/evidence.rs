//! What several cases show together.
//!
//! One case can mislead. A program that always moves three disks looks, at n = 4, exactly like one
//! whose base case prints nothing. So a diagnosis is given only if all cases that can show it do.

use super::case::Outcome;
use crate::harness::{Comparison, Ending, Verdict};
use crate::reason::{Diagnosis, Reason};
use crate::text;

#[derive(Default)]
pub struct Evidence {
    /// One for each case that can be diagnosed, and on which the program ended normally.
    diagnoses: Vec<Diagnosis>,
    /// The first wrong number that looks overflowed or rounded, in words.
    symptom: Option<String>,
    /// The last number of each input that got WA or RE, and the statement's name for it.
    failing_numbers: Vec<u64>,
    number_name: Option<&'static str>,
    has_passed: bool,
    has_n_1_passed: bool,
}

impl Evidence {
    /// `reason` is given if the outcome is a failure.
    pub fn add(&mut self, outcome: &Outcome, reason: Option<&Reason>) {
        let Outcome { case, run, comparison, .. } = outcome;
        self.has_passed |= !outcome.is_failure();
        self.has_n_1_passed |= case.n == 1 && !outcome.is_failure();
        if matches!(outcome.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError) {
            let last = text::words(case.input.as_bytes()).last().and_then(text::whole_number);
            self.failing_numbers.push(last.unwrap_or(0));
            self.number_name = case.last_number;
        }
        if let Some(Reason { headline, is_symptom: true, .. }) = reason {
            let input = text::cut(case.input.trim().replace('\n', " / ").as_bytes(), 40);
            self.symptom.get_or_insert(format!("The input {input} tells more, in its {headline}"));
        }
        let Some(answer) = &case.answer else { return };
        if answer.diagnose.is_some() && run.ending == Ending::Success {
            let diagnosis = (*comparison == Comparison::Wrong)
                .then(|| answer.ask(&answer.diagnose, &run.output));
            self.diagnoses.push(diagnosis.flatten().unwrap_or_default());
        }
    }

    /// Adds to the reason for one failure what all the cases agree on.
    pub fn complete(&self, reason: &mut Reason) {
        reason.take_agreed_diagnosis(&self.diagnoses, self.has_n_1_passed);
        let least = self.failing_numbers.iter().min().and_then(|least| least.checked_ilog2());
        match (least, self.number_name) {
            _ if reason.is_symptom => {}
            (Some(bits @ (31 | 32 | 53)), Some(name)) if self.has_passed => {
                let fact = format!("Every failing {name} is 2^{bits} or more");
                reason.add_hint(&format!("{fact}: is its type wide enough?"));
            }
            _ => reason.add_hint(self.symptom.as_deref().unwrap_or_default()),
        }
    }
}
