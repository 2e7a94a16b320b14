//! What `test` has found.

use crate::harness::os::Usage;
use crate::harness::{Limits, Verdict};
use crate::judge::case::{Bulk, Outcome};
use crate::judge::explain::Failure;
use crate::languages::Program;
use crate::notes::Notes;

pub struct TestResult {
    pub planned: usize,
    pub cases: Vec<CaseResult>,
    /// The input and outputs of a watched case that did not fail, or of the first without an answer.
    pub streams: Option<String>,
    /// After Ctrl-C there is no verdict on the whole, but a failure so far is still explained.
    pub is_interrupted: bool,
    pub notes: Notes,
}

pub struct CaseResult {
    pub problem: String,
    pub name: String,
    pub judgement: Judgement,
    /// A compile error is a case called `build`, of which nothing was measured.
    pub measured: Option<Measured>,
    /// Notes on the case itself, such as where its answer comes from.
    pub notes: Notes,
    /// The input came from `max.*`, and is there to be timed.
    pub is_large: bool,
}

pub enum Judgement {
    /// AC or RAN, with the notes on the output.
    Passed {
        verdict: Verdict,
        notes: Notes,
    },
    Failed(Failure),
}

pub struct Measured {
    pub bulk: Bulk,
    pub usage: Usage,
    pub limits: Limits,
}

impl Measured {
    pub fn of(outcome: &Outcome, program: &Program) -> Measured {
        Measured {
            bulk: outcome.case.bulk(),
            usage: outcome.run.observed.usage,
            limits: program.limits.clone(),
        }
    }
}

impl TestResult {
    pub fn new(planned: usize) -> TestResult {
        TestResult {
            planned,
            cases: Vec::new(),
            streams: None,
            is_interrupted: false,
            notes: Notes::default(),
        }
    }

    pub fn add_compile_error(&mut self, problem: &str, failure: Failure) {
        self.cases.push(CaseResult {
            problem: problem.into(),
            name: "build".into(),
            judgement: Judgement::Failed(failure),
            measured: None,
            notes: Notes::default(),
            is_large: false,
        });
    }

    pub fn with_verdict(&self, verdict: Verdict) -> impl Iterator<Item = &CaseResult> {
        self.cases.iter().filter(move |case| case.verdict() == verdict)
    }

    pub fn failures(&self) -> impl Iterator<Item = &CaseResult> {
        self.cases.iter().filter(|case| case.failure().is_some())
    }

    /// The verdict of the first failure. It is AC only if every case is, apart from large ones.
    pub fn verdict(&self) -> Verdict {
        if let Some(first) = self.failures().next() {
            return first.verdict();
        }
        let has_compared = self.with_verdict(Verdict::Accepted).next().is_some();
        if !has_compared || self.with_verdict(Verdict::Ran).any(|case| !case.is_large) {
            return Verdict::Ran;
        }
        Verdict::Accepted
    }

    pub fn smallest_failure(&self) -> Option<&CaseResult> {
        self.failures().min_by_key(|case| case.bulk())
    }
}

impl CaseResult {
    pub fn verdict(&self) -> Verdict {
        match &self.judgement {
            Judgement::Passed { verdict, .. } => *verdict,
            Judgement::Failed(failure) => failure.verdict,
        }
    }

    pub fn failure(&self) -> Option<&Failure> {
        match &self.judgement {
            Judgement::Passed { .. } => None,
            Judgement::Failed(failure) => Some(failure),
        }
    }

    pub fn bulk(&self) -> Option<Bulk> {
        self.measured.as_ref().map(|measured| measured.bulk)
    }

    pub fn usage(&self) -> Usage {
        self.measured.as_ref().map_or(Usage::default(), |measured| measured.usage)
    }
}
