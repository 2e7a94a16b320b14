//! Tests of the problems that need no process.

mod explanations;
mod generators;
mod other_answers;
mod small_inputs;

use super::{find, Case};

/// In these tests, as in the statements' samples, ` / ` stands for a line break.
fn lines(text: &str) -> String {
    text.replace(" / ", "\n") + "\n"
}

fn case(id: &str, input: &str) -> Case {
    find(id).unwrap().case(lines(input)).unwrap()
}
