//! What several cases show together.

use crate::harness::{CompareResult, ExitReason, Verdict};
use crate::judge::case::Outcome;
use crate::messages::explanation::{DiagnosisVotes, Explanation};
use crate::util::text;

#[derive(Default)]
pub struct CaseEvidence {
    diagnoses: DiagnosisVotes,
    /// The first wrong number that looks overflowed or rounded, in words.
    symptom: Option<String>,
    /// The last number of each input that got WA or RE, and the statement's name for it.
    failing_numbers: Vec<u64>,
    number_name: Option<&'static str>,
    has_passed: bool,
}

impl CaseEvidence {
    pub fn add_pass(&mut self, outcome: &Outcome) {
        self.has_passed = true;
        self.diagnoses.has_one_disk_passed |= outcome.case.n == 1;
        self.add_diagnosis(outcome);
    }

    pub fn add_failure(&mut self, outcome: &Outcome, reason: &Explanation) {
        let case = &outcome.case;
        if matches!(outcome.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError) {
            let last = text::words(case.input.as_bytes()).last().and_then(text::whole_number);
            self.failing_numbers.push(last.unwrap_or(0));
            self.number_name = case.last_number;
        }
        if reason.is_symptom && self.symptom.is_none() {
            let input = text::cut(case.input.trim().replace('\n', " / ").as_bytes(), 40);
            self.symptom =
                Some(format!("The input {input} tells more, in its {}", reason.headline));
        }
        self.add_diagnosis(outcome);
    }

    fn add_diagnosis(&mut self, Outcome { case, run, comparison, .. }: &Outcome) {
        let Some(answer) = &case.answer else { return };
        if answer.diagnose.is_none() || run.exit_reason != ExitReason::Success {
            return;
        }
        self.diagnoses.of_cases.push(match comparison {
            CompareResult::WrongLine(_) => answer.diagnosis_of(&run.output),
            _ => None,
        });
    }

    /// Adds to the reason for one failure what all the cases agree on.
    pub fn complete(&self, reason: &mut Explanation) {
        reason.take_agreed_diagnosis(&self.diagnoses);
        if reason.is_symptom {
            return;
        }
        if let Some(fact) = self.narrow_type().or_else(|| self.symptom.clone()) {
            reason.hints.add_fact(fact);
        }
    }

    /// If the failures begin exactly at the limit of an `i32`, a `u32` or an `f64`, that type is
    /// the likely cause.
    fn narrow_type(&self) -> Option<String> {
        let name = self.number_name?;
        let bits = self.failing_numbers.iter().min()?.checked_ilog2()?;
        if !self.has_passed || !matches!(bits, 31 | 32 | 53) {
            return None;
        }
        Some(format!("Every failing {name} is 2^{bits} or more: is its type wide enough?"))
    }
}
