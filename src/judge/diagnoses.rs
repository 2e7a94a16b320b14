//! A slip is named only if every case that could show it does.
//!
//! One case can mislead: a program that always moves three disks looks, at n = 4, exactly like
//! one whose base case prints nothing.

use super::{Report, Verdict};
use crate::problems::Case;
use crate::puzzle::slips::{Diagnosis, LEAST_DISKS};

#[derive(Default)]
pub struct Diagnoses {
    /// From each case with enough disks in which the program ran to its end.
    found: Vec<Option<Diagnosis>>,
}

impl Diagnoses {
    pub fn add(&mut self, case: &Case, report: &Report) {
        let ended = matches!(
            report.verdict,
            Verdict::Accepted | Verdict::PresentationError | Verdict::WrongAnswer
        );
        if ended && case.input.is_transfer() && case.n >= LEAST_DISKS {
            self.found.push(report.diagnosis.clone());
        }
    }

    pub fn agreed(&self) -> Option<&Diagnosis> {
        let first = self.found.first()?.as_ref()?;
        let agrees = |other: &Option<Diagnosis>| {
            other.as_ref().is_some_and(|other| other.place == first.place)
        };
        self.found.iter().all(agrees).then_some(first)
    }

    /// The name of the slip's place, for JSON.
    pub fn slip(&self) -> Option<&'static str> {
        self.agreed()?.place
    }

    /// The report of a failure, with the diagnosis as its last word.
    pub fn added_to(&self, report: &Report) -> Report {
        let report = report.clone();
        let Some(diagnosis) = self.agreed() else { return report };
        // A diagnosis from several cases beats a guess from one.
        let hint = if self.found.len() > 1 { "" } else { &report.hint.clone() };
        report.with(&diagnosis.text).with_hint(hint)
    }
}
