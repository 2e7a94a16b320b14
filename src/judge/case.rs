//! A case is an input with its answer. An outcome is what a solution made of a case.

use crate::harness::{self, Comparison, Run, Strictness, Verdict};
use crate::reason::{Diagnosis, Reason};
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone, Default)]
pub struct Case {
    /// As the solution gets it.
    pub input: String,
    pub answer: Option<Answer>,
    /// The largest n in the input, or 0 if the format is unknown.
    pub n: usize,
    /// The statement's name for the last number of the input.
    pub last_number: Option<&'static str>,
    /// Says where the input leaves the statement, if it does.
    pub beyond_statement: Option<String>,
    /// The likely cause, if this case fails after all the others have passed.
    pub hint_after_passes: Option<&'static str>,
}

#[derive(Clone)]
pub struct Answer {
    pub text: String,
    /// The statement's rule for when the answer has more than one line, if it has such a rule.
    pub rule: &'static str,
    /// An answer from a file or from a brute force comes without any.
    pub reasoning: Option<Arc<dyn Reasoning>>,
}

/// What a reference knows about one answer, beyond its text.
pub trait Reasoning: Send + Sync {
    /// The first fault of a wrong output, in the terms of the problem.
    fn fault(&self, output: &str, answer: &Answer) -> Option<Reason>;

    fn has_other_answers(&self) -> bool {
        false
    }

    /// If the output has the words of another right answer, that answer in its proper layout.
    fn other_answer(&self, _output: &[u8]) -> Option<String> {
        None
    }

    /// Whether this case is large enough for a wrong output to show the mistake behind it.
    fn can_diagnose(&self) -> bool {
        false
    }

    fn diagnose(&self, _wrong_output: &[u8]) -> Option<Diagnosis> {
        None
    }

    /// The smallest inputs of the problem that can be diagnosed.
    fn telling_inputs(&self) -> Vec<String> {
        Vec::new()
    }
}

/// A function that explains a wrong output is enough for most problems.
impl<F: Fn(&str) -> Option<Reason> + Send + Sync> Reasoning for F {
    fn fault(&self, output: &str, _answer: &Answer) -> Option<Reason> {
        self(output)
    }
}

impl Answer {
    pub fn plain(text: String) -> Answer {
        Answer { text, rule: "", reasoning: None }
    }

    pub fn explained(text: String, reasoning: impl Reasoning + 'static) -> Answer {
        Answer { text, rule: "", reasoning: Some(Arc::new(reasoning)) }
    }
}

/// Orders cases by how easy they are to follow: by n, unless one input is far longer.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bulk {
    hundreds_of_input_bytes: usize,
    n: usize,
    input_bytes: usize,
    answer_bytes: usize,
}

impl Case {
    /// Empty if there is no answer.
    pub fn answer_text(&self) -> &str {
        self.answer.as_ref().map_or("", |answer| &answer.text)
    }

    pub fn reasoning(&self) -> Option<&dyn Reasoning> {
        self.answer.as_ref()?.reasoning.as_deref()
    }

    /// How many bytes a solution may print.
    pub fn output_cap(&self) -> u64 {
        2 * self.answer_text().len() as u64 + (16 << 20)
    }

    pub fn bulk(&self) -> Bulk {
        Bulk {
            hundreds_of_input_bytes: self.input.len() / 100,
            n: self.n,
            input_bytes: self.input.len(),
            answer_bytes: self.answer_text().len(),
        }
    }

    /// The harness's comparison, and a second look where several answers are right.
    pub fn compare(&self, output: &[u8], strictness: Strictness) -> Comparison {
        let Some(answer) = &self.answer else { return Comparison::NoAnswer };
        let comparison = harness::compare(&answer.text, output, strictness);
        let reasoning = self.reasoning().filter(|_| comparison == Comparison::Wrong);
        let Some(other) = reasoning.and_then(|reasoning| reasoning.other_answer(output)) else {
            return comparison;
        };
        match harness::compare(&other, output, strictness) {
            Comparison::Same => Comparison::OtherAnswer,
            another_layout => another_layout,
        }
    }
}

pub struct Outcome {
    pub case: Case,
    pub run: Run,
    pub comparison: Comparison,
    /// The processor time of a second solution, where `stress` compares two.
    pub rival_time: Duration,
}

impl Outcome {
    pub fn new(case: Case, run: Run, comparison: Comparison) -> Outcome {
        Outcome { case, run, comparison, rival_time: Duration::ZERO }
    }

    /// For an output that comes from a file.
    pub fn of_output(case: Case, output: Vec<u8>, strictness: Strictness) -> Outcome {
        let run = Run::of_output(output);
        let comparison = case.compare(&run.output, strictness);
        Outcome::new(case, run, comparison)
    }

    pub fn verdict(&self) -> Verdict {
        self.comparison.verdict(self.run.ending)
    }

    pub fn is_failure(&self) -> bool {
        self.verdict().is_failure()
    }
}
