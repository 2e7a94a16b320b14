//! A case is an input with its answer. An outcome is what a solution made of a case.

use crate::harness::{self, Comparison, Job, Run, Strictness, Verdict};
use crate::notes::{NoteKind, Notes};
use crate::reason::{Diagnosis, Reason};
use crate::site::{Leniency, Site};
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone)]
pub struct Case {
    /// The input, exactly as the solution gets it.
    pub input: String,
    pub answer: Option<Answer>,
    /// Why the brute force has given no answer. The output is then not judged, not even by a checker.
    pub unanswered: Option<String>,
    /// The largest n in the input, or 0 if the format is unknown.
    pub n: usize,
    /// The statement's name for the last number of the input.
    pub last_number: Option<&'static str>,
    /// Says where the input leaves the statement, if it does.
    pub beyond_statement: Option<String>,
    /// The likely cause, if this case fails after all the others have passed.
    pub hint_after_passes: Option<&'static str>,
}

/// An answer from a file or from a brute force is only its text. A reference adds the rest.
#[derive(Clone)]
pub struct Answer {
    pub text: String,
    /// What the brute force really printed, if that had other line ends than `text` has.
    pub as_printed: Option<String>,
    /// The statement's rule for when the answer has more than one line, if it has such a rule.
    pub rule: &'static str,
    /// Gives the first fault of a wrong output, in the terms of the problem.
    pub fault: Option<Inspect<Reason>>,
    /// Where several answers are right: gives the one with the output's words, in its proper layout.
    pub other_answer: Option<Inspect<String>>,
    /// Where the case is large enough to show it: gives the mistake behind a wrong output.
    pub diagnose: Option<Inspect<Diagnosis>>,
    /// The small inputs of the problem on which a diagnosis rests.
    pub telling_inputs: &'static [&'static str],
}

/// A function that reads an output beside its answer.
pub type Inspect<T> = Arc<dyn Fn(&str, &Answer) -> Option<T> + Send + Sync>;

impl Answer {
    pub fn plain(text: String) -> Answer {
        Answer {
            text,
            as_printed: None,
            rule: "",
            fault: None,
            other_answer: None,
            diagnose: None,
            telling_inputs: &[],
        }
    }

    pub fn explained<F>(text: String, fault: F) -> Answer
    where
        F: Fn(&str, &Answer) -> Option<Reason> + Send + Sync + 'static,
    {
        Answer { fault: Some(Arc::new(fault)), ..Answer::plain(text) }
    }

    pub fn fault_in(&self, output: &[u8]) -> Option<Reason> {
        self.ask(self.fault.as_ref()?, output)
    }

    pub fn other_answer_in(&self, output: &[u8]) -> Option<String> {
        self.ask(self.other_answer.as_ref()?, output)
    }

    pub fn diagnosis_of(&self, output: &[u8]) -> Option<Diagnosis> {
        self.ask(self.diagnose.as_ref()?, output)
    }

    fn ask<T>(&self, inspect: &Inspect<T>, output: &[u8]) -> Option<T> {
        inspect(&String::from_utf8_lossy(output), self)
    }
}

/// Orders cases by how easy they are to follow: by n, unless one input is far longer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bulk {
    hundreds_of_input_bytes: usize,
    n: usize,
    input_bytes: usize,
    answer_bytes: usize,
}

impl Case {
    /// A case of which only the input is known.
    pub fn new(input: String) -> Case {
        Case {
            input,
            answer: None,
            unanswered: None,
            n: 0,
            last_number: None,
            beyond_statement: None,
            hint_after_passes: None,
        }
    }

    pub fn with_answer(self, answer: Answer) -> Case {
        Case { answer: Some(answer), ..self }
    }

    pub fn notes(&self) -> Notes {
        let mut notes = Notes::default();
        if let Some(place) = &self.beyond_statement {
            notes.add(NoteKind::InputBeyondStatement, place);
        }
        notes
    }

    /// Empty if there is no answer.
    pub fn answer_text(&self) -> &str {
        self.answer.as_ref().map_or("", |answer| &answer.text)
    }

    pub fn has_an_empty_answer(&self) -> bool {
        self.answer.as_ref().is_some_and(|answer| answer.text.trim().is_empty())
    }

    /// Whether both the answer and this output are empty, so that their agreement shows little.
    pub fn is_empty_like(&self, output: &[u8]) -> bool {
        self.has_an_empty_answer() && output.trim_ascii().is_empty()
    }

    /// An output that is identical to the brute force's is right, whatever its line ends are.
    pub fn take_identical_output_as_answer(&mut self, output: &[u8]) {
        let Some(answer) = &mut self.answer else { return };
        if let Some(printed) = answer.as_printed.take_if(|printed| printed.as_bytes() == output) {
            answer.text = printed;
        }
    }

    /// A solution may print twice the answer, and 16 MB more.
    pub fn job(&self) -> Job<'_> {
        Job::new(&self.input, 2 * self.answer_text().len() as u64 + (16 << 20))
    }

    pub fn bulk(&self) -> Bulk {
        let input_bytes = self.input.len();
        let answer_bytes = self.answer_text().len();
        Bulk { hundreds_of_input_bytes: input_bytes / 100, n: self.n, input_bytes, answer_bytes }
    }

    /// The harness's comparison, and a second look where several answers are right.
    pub fn compare(&self, output: &[u8], strictness: Strictness) -> Comparison {
        let Some(answer) = &self.answer else { return Comparison::NoAnswer };
        let comparison = harness::compare(&answer.text, output, strictness);
        if !matches!(comparison, Comparison::WrongLine(_)) || strictness == Strictness::VeryBytes {
            return comparison;
        }
        let Some(other) = answer.other_answer_in(output) else { return comparison };
        match harness::compare(&other, output, strictness) {
            Comparison::Same => Comparison::OtherAnswer,
            another_layout => another_layout,
        }
    }
}

/// How to compare on this site, given what the user asked for.
pub fn strictness_on(site: &Site, asked: Strictness) -> Strictness {
    match (asked, site.leniency) {
        (Strictness::Usual, Leniency::NoStrayBlanks) => Strictness::NoStrayBlanks,
        _ => asked,
    }
}

pub struct Outcome {
    pub case: Case,
    pub run: Run,
    pub comparison: Comparison,
    /// The processor time of the rival, where `stress` has one.
    pub rival_time: Option<Duration>,
}

impl Outcome {
    /// Judges an output that comes from a file, and not from a run.
    pub fn of_output(case: Case, output: Vec<u8>, strictness: Strictness) -> Outcome {
        let run = Run::of_output(output);
        let comparison = case.compare(&run.output, strictness);
        Outcome { case, run, comparison, rival_time: None }
    }

    pub fn verdict(&self) -> Verdict {
        self.comparison.verdict(self.run.ending)
    }

    pub fn is_failure(&self) -> bool {
        self.verdict().is_failure()
    }
}
