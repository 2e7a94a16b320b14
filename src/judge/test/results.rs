//! What `test` has found.

use crate::harness::os::ResourceUsage;
use crate::harness::{Limits, Verdict};
use crate::judge::case::{CaseSize, Outcome};
use crate::judge::explain::Failure;
use crate::languages::Program;
use crate::messages::notes::NoteList;

pub struct TestResult {
    pub planned: usize,
    pub cases: Vec<CaseResult>,
    /// The input and the output of a case that the user picked, or of the first one without an
    /// answer.
    pub streams: Option<String>,
    /// After Ctrl-C there is no verdict on the whole, but a failure so far is still explained.
    pub is_interrupted: bool,
    pub notes: NoteList,
}

pub struct CaseResult {
    pub problem: String,
    pub name: String,
    pub case_verdict: CaseVerdict,
    /// A compile error is a case called `build`, of which nothing was measured.
    pub statistics: Option<CaseStatistics>,
    /// Notes on the case itself, such as where its answer comes from.
    pub notes: NoteList,
    /// The input came from `max.*`, and is there to be timed.
    pub is_max: bool,
}

pub enum CaseVerdict {
    /// AC or RAN, with the notes on the output.
    Passed {
        verdict: Verdict,
        notes: NoteList,
    },
    Failed(Failure),
}

pub struct CaseStatistics {
    pub size: CaseSize,
    pub usage: ResourceUsage,
    pub limits: Limits,
}

impl CaseStatistics {
    pub fn of(outcome: &Outcome, program: &Program) -> CaseStatistics {
        CaseStatistics {
            size: outcome.case.size(),
            usage: outcome.run.measurements.usage,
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
            notes: NoteList::default(),
        }
    }

    pub fn add_compile_error(&mut self, problem: &str, failure: Failure) {
        self.cases.push(CaseResult {
            problem: problem.into(),
            name: "build".into(),
            case_verdict: CaseVerdict::Failed(failure),
            statistics: None,
            notes: NoteList::default(),
            is_max: false,
        });
    }

    pub fn with_verdict(&self, verdict: Verdict) -> impl Iterator<Item = &CaseResult> {
        self.cases.iter().filter(move |case| case.verdict() == verdict)
    }

    pub fn failures(&self) -> impl Iterator<Item = &CaseResult> {
        self.cases.iter().filter(|case| case.failure().is_some())
    }

    /// The verdict of the first failure. It is AC only if every case is AC, apart from the `max`
    /// cases.
    pub fn verdict(&self) -> Verdict {
        if let Some(first) = self.failures().next() {
            return first.verdict();
        }
        let has_compared = self.with_verdict(Verdict::Accepted).next().is_some();
        if !has_compared || self.with_verdict(Verdict::Ran).any(|case| !case.is_max) {
            return Verdict::Ran;
        }
        Verdict::Accepted
    }

    pub fn smallest_failure(&self) -> Option<&CaseResult> {
        self.failures().min_by_key(|case| case.size())
    }
}

impl CaseResult {
    pub fn verdict(&self) -> Verdict {
        match &self.case_verdict {
            CaseVerdict::Passed { verdict, .. } => *verdict,
            CaseVerdict::Failed(failure) => failure.verdict,
        }
    }

    pub fn failure(&self) -> Option<&Failure> {
        match &self.case_verdict {
            CaseVerdict::Passed { .. } => None,
            CaseVerdict::Failed(failure) => Some(failure),
        }
    }

    pub fn size(&self) -> Option<CaseSize> {
        self.statistics.as_ref().map(|statistics| statistics.size)
    }

    pub fn usage(&self) -> ResourceUsage {
        self.statistics.as_ref().map_or(ResourceUsage::default(), |statistics| statistics.usage)
    }
}
