//! An input with its right output, and what is known of the reasons for it.

use super::shared::move_list::MoveList;
use crate::harness::{self, Comparison, Run, Strictness, Trial};
use crate::reason::Reason;
use crate::site::{Call, Function};
use std::fmt::Display;

pub struct Answer {
    pub text: String,
    pub form: Form,
    /// The statement's rule for when there are more lines than one, if it has such a rule.
    pub rule: &'static str,
}

/// What kind of text an answer is. A function gets a wrong output, and says why it is wrong.
pub enum Form {
    Moves(MoveList),
    Word(Why<Reason>),
    Other(Why<Option<Reason>>),
    /// Text from a file or a program, of which nothing more is known.
    Plain,
    /// There is no answer.
    Missing,
}

type Why<T> = Box<dyn Fn(&str) -> T + Send>;

impl Answer {
    pub fn word(word: impl Display, why: impl Fn(&str) -> Reason + Send + 'static) -> Answer {
        Answer { text: format!("{word}\n"), form: Form::Word(Box::new(why)), rule: "" }
    }

    pub fn other(text: String, why: impl Fn(&str) -> Option<Reason> + Send + 'static) -> Answer {
        Answer { text, form: Form::Other(Box::new(why)), rule: "" }
    }
}

/// An input with its right output.
pub struct Case {
    /// As solutions get it.
    pub input: String,
    pub answer: Answer,
    /// The largest n in the input, or 0 if its format is unknown.
    pub n: usize,
    /// Says where the input leaves the statement, if it does.
    pub beyond_statement: Option<String>,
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
    /// For a problem whose rules are unknown.
    pub fn plain(input: String, answer: Option<String>) -> Case {
        let form = if answer.is_some() { Form::Plain } else { Form::Missing };
        let answer = Answer { text: answer.unwrap_or_default(), form, rule: "" };
        Case { input, answer, n: 0, beyond_statement: None }
    }

    /// All the calls that a site makes of a function, in one process.
    pub fn of_all_calls(function: Function) -> Case {
        let calls = (function.all_calls)();
        let input = calls.iter().map(|call| format!("{}\n", call.argument)).collect();
        let values = calls.iter().map(|call| format!("{}\n", call.value)).collect();
        let answer = Answer::other(values, move |output| {
            let mut results = output.lines().zip(&calls);
            let index = results.position(|(got, call)| got != call.value.to_string())?;
            let Call { argument, value } = calls[index];
            let call = format!("call {} in one process, {}({argument})", index + 1, function.name);
            Some(Reason::new(format!("{call}, must return {value}")))
        });
        Case { input, answer, n: usize::MAX, beyond_statement: None }
    }

    pub fn bulk(&self) -> Bulk {
        Bulk {
            hundreds_of_input_bytes: self.input.len() / 100,
            n: self.n,
            input_bytes: self.input.len(),
            answer_bytes: self.answer.text.len(),
        }
    }

    /// The harness's comparison, and a second look where several answers are right.
    pub fn judge(&self, run: Run, strictness: Strictness) -> Trial {
        let mut trial = Trial::new(run, &self.answer.text, strictness);
        match &self.answer.form {
            Form::Missing => trial.comparison = Comparison::NoAnswer,
            Form::Moves(list) if trial.comparison == Comparison::Wrong => {
                if let Some(other) = list.other_answer(&trial.run.output) {
                    trial.comparison = match harness::compare(&other, &trial.run.output, strictness)
                    {
                        Comparison::Same => Comparison::OtherAnswer,
                        loose_or_misshapen => loose_or_misshapen,
                    };
                }
            }
            _ => {}
        }
        trial
    }
}
