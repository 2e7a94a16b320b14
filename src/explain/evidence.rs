//! What several cases show together.
//!
//! One case can mislead: a program that always moves three disks looks, at n = 4, exactly like
//! one whose base case prints nothing. So a slip is named only if every case that could show it does.

use super::slips::{Diagnosis, LEAST_DISKS};
use super::{moves, Explanation};
use crate::judge::{Comparison, Ending, Trial};
use crate::problems::{Case, Form};

#[derive(Default)]
pub struct Evidence {
    /// From each transfer with enough disks in which the program ran to its end.
    diagnoses: Vec<Option<Diagnosis>>,
}

impl Evidence {
    pub fn add(&mut self, case: &Case, trial: &Trial) {
        let Form::Moves(list) = &case.answer.form else { return };
        if list.is_transfer() && trial.run.ending == Ending::Success && case.n >= LEAST_DISKS {
            let is_wrong = trial.comparison == Comparison::Wrong;
            self.diagnoses
                .push(is_wrong.then(|| moves::diagnose(list, &trial.run.output)).flatten());
        }
    }

    fn diagnosis(&self) -> Option<&Diagnosis> {
        let first = self.diagnoses.first()?.as_ref()?;
        let mut places = self.diagnoses.iter().map(|other| Some(other.as_ref()?.place));
        places.all(|place| place == Some(first.place)).then_some(first)
    }

    /// The name of the slip's place, for JSON.
    pub fn slip(&self) -> Option<&'static str> {
        self.diagnosis()?.place
    }

    /// The explanation of one failure, with what all cases agree on as its last word.
    pub fn complete(&self, mut explanation: Explanation) -> Explanation {
        let Some(diagnosis) = self.diagnosis() else { return explanation };
        // A diagnosis from several cases beats a guess from one.
        if self.diagnoses.len() > 1 {
            explanation.hint.clear();
        }
        explanation.with(diagnosis.text.clone())
    }
}
