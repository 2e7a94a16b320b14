//! What several cases show together.
//!
//! One case can mislead: a program that always moves three disks looks, at n = 4, exactly like
//! one whose base case prints nothing. So a slip is named only if all cases that can show it do.

use super::moves;
use super::output::wrong_output;
use super::slips::LEAST_DISKS;
use crate::harness::{Comparison, Ending, Trial, Verdict};
use crate::problems::{Case, Form, Problem};
use crate::reason::{Diagnosis, Reason};
use crate::text;

#[derive(Default)]
pub struct Evidence {
    /// From each transfer with enough disks in which the program ran to its end.
    diagnoses: Vec<Option<Diagnosis>>,
    /// From the first wrong number that looks overflowed or rounded.
    symptom: Option<String>,
    /// The last number of each input that failed, and not for its time.
    failing_numbers: Vec<u64>,
    has_passed: bool,
}

impl Evidence {
    pub fn add(&mut self, case: &Case, trial: &Trial) {
        self.has_passed |= !trial.is_failure();
        if matches!(trial.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError) {
            let last = text::words(case.input.as_bytes()).last().and_then(text::whole_number);
            self.failing_numbers.push(last.unwrap_or(0));
        }
        let is_word = matches!(case.answer.form, Form::Word(_));
        if is_word && self.symptom.is_none() && trial.verdict() == Verdict::WrongAnswer {
            let Reason { headline, is_symptom, .. } = wrong_output(case, trial);
            let input = text::cut(case.input.trim().replace('\n', " / ").as_bytes(), 40);
            self.symptom =
                is_symptom.then(|| format!("The input {input} tells more, in its {headline}"));
        }
        let Form::Moves(list) = &case.answer.form else { return };
        if list.format.is_transfer && trial.run.ending == Ending::Success && case.n >= LEAST_DISKS {
            let is_wrong = trial.comparison == Comparison::Wrong;
            self.diagnoses
                .push(is_wrong.then(|| moves::diagnose(list, &trial.run.output)).flatten());
        }
    }

    /// Gives the explanation of one failure its last word: what all cases agree on.
    pub fn complete(&self, reason: &mut Reason, reference: Option<&Problem>) {
        let place = |found: &Option<Diagnosis>| found.as_ref().map(|found| found.place);
        let agree = self.diagnoses.windows(2).all(|pair| place(&pair[0]) == place(&pair[1]));
        if let (Some(Some(diagnosis)), true) = (self.diagnoses.first(), agree) {
            // A diagnosis from several cases beats a guess from one.
            if self.diagnoses.len() > 1 {
                reason.hint.clear();
            }
            reason.diagnosis = diagnosis.clone();
        }
        let least = self.failing_numbers.iter().min().and_then(|least| least.checked_ilog2());
        let last_bound = reference.and_then(|problem| problem.rules.bounds().pop());
        let more = match (least, last_bound.map(|bound| bound.name)) {
            _ if reason.is_symptom => return,
            (Some(bits @ (31 | 32 | 53)), Some(name)) if self.has_passed => {
                format!("Every failing {name} is 2^{bits} or more: is its type wide enough?")
            }
            _ => self.symptom.clone().unwrap_or_default(),
        };
        reason.hint = format!("{} {more}", reason.hint).trim().to_string();
    }
}
