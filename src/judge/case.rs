//! A case is an input with its answer. An outcome is a case with the solution's run and its
//! verdict.

use crate::harness::{self, CompareMode, CompareResult, RunRequest, RunResult, Verdict};
use crate::messages::explanation::{Diagnosis, Explanation};
use crate::messages::notes::{NoteKind, NoteList};
use crate::site::{LineEndPolicy, Site};
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone)]
pub struct Case {
    /// The input, exactly as the solution gets it.
    pub input: String,
    pub answer: Option<Answer>,
    /// If this is set, the output is not judged, not even by a checker. It says why.
    pub why_not_judged: Option<String>,
    /// The largest n in the input, or 0 if the format is unknown.
    pub n: usize,
    /// The statement's name for the last number of the input.
    pub last_number: Option<&'static str>,
    /// Says where the input breaks the statement's constraints, if it does.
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
    /// Explains the first mistake in a wrong output, in the words of the problem.
    pub fault: Option<OutputInspector<Explanation>>,
    /// Where several answers are right: gives the one with the output's words, in its proper
    /// layout.
    pub other_answer: Option<OutputInspector<String>>,
    /// Where the case is large enough to show it: gives the mistake behind a wrong output.
    pub diagnose: Option<OutputInspector<Diagnosis>>,
    /// The small inputs that show best what is wrong with a recursion.
    pub inputs_for_a_diagnosis: &'static [&'static str],
}

/// A function that reads an output beside its answer.
pub type OutputInspector<T> = Arc<dyn Fn(&str, &Answer) -> Option<T> + Send + Sync>;

impl Answer {
    pub fn plain(text: String) -> Answer {
        Answer {
            text,
            as_printed: None,
            rule: "",
            fault: None,
            other_answer: None,
            diagnose: None,
            inputs_for_a_diagnosis: &[],
        }
    }

    pub fn explained<F>(text: String, fault: F) -> Answer
    where
        F: Fn(&str, &Answer) -> Option<Explanation> + Send + Sync + 'static,
    {
        Answer { fault: Some(Arc::new(fault)), ..Answer::plain(text) }
    }

    pub fn fault_in(&self, output: &[u8]) -> Option<Explanation> {
        self.run_on(self.fault.as_ref()?, output)
    }

    pub fn other_answer_in(&self, output: &[u8]) -> Option<String> {
        self.run_on(self.other_answer.as_ref()?, output)
    }

    pub fn diagnosis_of(&self, output: &[u8]) -> Option<Diagnosis> {
        self.run_on(self.diagnose.as_ref()?, output)
    }

    fn run_on<T>(&self, inspect: &OutputInspector<T>, output: &[u8]) -> Option<T> {
        inspect(&String::from_utf8_lossy(output), self)
    }
}

/// Orders cases by how easy they are to follow: by n, unless one input is far longer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CaseSize {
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
            why_not_judged: None,
            n: 0,
            last_number: None,
            beyond_statement: None,
            hint_after_passes: None,
        }
    }

    pub fn with_answer(self, answer: Answer) -> Case {
        Case { answer: Some(answer), ..self }
    }

    pub fn notes(&self) -> NoteList {
        let mut notes = NoteList::default();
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

    /// If both are empty, their agreement shows little.
    pub fn answer_and_output_are_empty(&self, output: &[u8]) -> bool {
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
    pub fn request(&self) -> RunRequest<'_> {
        RunRequest::new(&self.input, 2 * self.answer_text().len() as u64 + (16 << 20))
    }

    pub fn size(&self) -> CaseSize {
        let input_bytes = self.input.len();
        let answer_bytes = self.answer_text().len();
        CaseSize {
            hundreds_of_input_bytes: input_bytes / 100,
            n: self.n,
            input_bytes,
            answer_bytes,
        }
    }

    /// Where several answers are right, an output that differs from this one may still be accepted.
    pub fn compare(&self, output: &[u8], compare_mode: CompareMode) -> CompareResult {
        let Some(answer) = &self.answer else { return CompareResult::NoAnswer };
        let comparison = harness::compare(&answer.text, output, compare_mode);
        if !matches!(comparison, CompareResult::WrongLine(_))
            || compare_mode == CompareMode::Identical
        {
            return comparison;
        }
        let Some(other) = answer.other_answer_in(output) else { return comparison };
        match harness::compare(&other, output, compare_mode) {
            CompareResult::Equal => CompareResult::OtherAnswer,
            another_layout => another_layout,
        }
    }
}

/// How to compare on this site, given what the user asked for.
pub fn compare_mode_on(site: &Site, asked: CompareMode) -> CompareMode {
    match (asked, site.line_ends) {
        (CompareMode::Usual, LineEndPolicy::NoTrailingSpaces) => CompareMode::NoTrailingSpaces,
        _ => asked,
    }
}

pub struct Outcome {
    pub case: Case,
    pub run: RunResult,
    pub comparison: CompareResult,
    /// The CPU time of the second solution, if `stress` has one.
    pub second_solution_time: Option<Duration>,
}

impl Outcome {
    /// Judges an output that comes from a file, and not from a run.
    pub fn of_output(case: Case, output: Vec<u8>, compare_mode: CompareMode) -> Outcome {
        let run = RunResult::of_output(output);
        let comparison = case.compare(&run.output, compare_mode);
        Outcome { case, run, comparison, second_solution_time: None }
    }

    pub fn verdict(&self) -> Verdict {
        self.comparison.verdict(self.run.exit_reason)
    }

    pub fn is_failure(&self) -> bool {
        self.verdict().is_failure()
    }
}
